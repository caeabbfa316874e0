//! The real `tellwatch-tray` on a real desktop.
#![cfg(target_os = "linux")]

mod accessibility;
mod bad_day;
mod hands;
mod lifetimes;
mod mail;
mod main_job;
mod marking;
mod menu;
mod notifications;
mod panel;
mod popover;
mod push;
mod scene;
mod set_up;
mod starting;
mod tour;
mod window;
