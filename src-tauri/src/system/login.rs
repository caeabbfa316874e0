//! Starting at login. The system's own entry is the setting, so the two cannot disagree.

use std::{env, path::PathBuf};

use anyhow::Context;
use auto_launch::{AutoLaunch, AutoLaunchBuilder, WindowsEnableMode};

pub(crate) fn is_enabled() -> bool {
    entry().is_ok_and(|entry| entry.is_enabled().unwrap_or(false))
}

pub(crate) fn set_enabled(enabled: bool) -> anyhow::Result<()> {
    let entry = entry()?;
    if enabled { entry.enable() } else { entry.disable() }
        .context("Starting at login could not be changed. Use the system's settings for start-up programs")
}

/// An AppImage is unpacked to a new place at each run, so it is the image that must be started.
pub(crate) fn launcher() -> std::io::Result<PathBuf> {
    env::var_os("APPIMAGE").map_or_else(env::current_exe, |image| Ok(image.into()))
}

fn entry() -> anyhow::Result<AutoLaunch> {
    Ok(AutoLaunchBuilder::new()
        .set_app_name(crate::NAME)
        .set_app_path(&super::login_command(&launcher()?.to_string_lossy()))
        .set_args(&["--hidden"])
        .set_windows_enable_mode(WindowsEnableMode::CurrentUser)
        .build()?)
}
