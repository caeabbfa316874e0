//! Expected bytes are captured from a real server or spelled out in hex, never made by the code under test.

mod addresses;
mod captures;
mod headers;
mod lists;
mod properties;
mod records;
mod requests;
mod secrets;
mod status;
mod support;
mod type_4;
