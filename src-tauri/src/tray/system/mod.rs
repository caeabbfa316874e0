//! What differs between desktops for the tray, behind the same names.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod platform;

#[cfg_attr(target_os = "linux", path = "linux/main_loop.rs")]
mod main_loop;

pub(crate) use self::{main_loop::MainLoop, platform::*};
