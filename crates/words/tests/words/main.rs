//! The catalogues in `locales/`, and the rules by which numbers and times are written.

mod catalogue;
#[cfg(target_os = "linux")]
mod formats;
mod translations;
mod use_in_code;
