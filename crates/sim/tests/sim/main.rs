//! These tests lay out their own packets. With `tellwatch-wire` they would show only that the two crates agree.

mod captures;
mod faults;
mod inboxes;
mod kinds;
mod layouts;
mod lists;
mod parking;
mod qmail;
mod refusals;
mod sockets;
mod support;
mod type_4;
mod waiting;
