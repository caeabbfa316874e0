//! Starting at login. The system's own entry is the setting, and it counts only if it would really start a program.

// The entries of Linux and macOS are plain files, so their tests run on every system.
#[cfg(any(target_os = "macos", test))]
mod launch_agent;
#[cfg(any(target_os = "linux", test))]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use tellwatch_desktop::programs;

#[cfg(target_os = "linux")]
use self::linux as platform;
#[cfg(target_os = "macos")]
use self::macos as platform;
#[cfg(windows)]
use self::windows as platform;

const ARGUMENT: &str = "--hidden";

pub(crate) fn is_enabled() -> bool {
    platform::program_to_start().is_some_and(|program| program.is_file())
}

pub(crate) fn set_enabled(enabled: bool) -> anyhow::Result<()> {
    if enabled { platform::enable(&programs::launcher()?.to_string_lossy()) } else { platform::disable() }
}

#[cfg(any(unix, test))]
mod file {
    use std::{fs, io, path::PathBuf};

    pub(super) fn write(path: Option<PathBuf>, content: &[u8]) -> anyhow::Result<()> {
        let path = path.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        path.parent().map(fs::create_dir_all).transpose()?;
        // Some desktops put a link to the installed entry there, which must not be written through.
        remove(Some(path.clone()))?;
        Ok(fs::write(path, content)?)
    }

    pub(super) fn remove(path: Option<PathBuf>) -> anyhow::Result<()> {
        match path.map(fs::remove_file) {
            Some(Err(cause)) if cause.kind() != io::ErrorKind::NotFound => Err(cause.into()),
            _ => Ok(()),
        }
    }
}
