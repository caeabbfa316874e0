//! A launch agent. From macOS 13, Login Items in System Settings has a switch for it, which is not kept in its file.

#![allow(unsafe_code)]

use std::{fs, path::PathBuf};

use objc2::available;
use objc2_foundation::NSURL;
use objc2_service_management::{SMAppService, SMAppServiceStatus};
use tellwatch_desktop::NAME;

use super::{file, launch_agent};

fn path() -> Option<PathBuf> {
    Some(dirs::home_dir()?.join(format!("Library/LaunchAgents/{NAME}.plist")))
}

/// Only the user can turn the switch in Login Items back on, so this opens that page.
pub(super) fn enable(program: &str) -> anyhow::Result<()> {
    file::write(path(), &launch_agent::entry(program)?)?;
    if is_off_in_login_items() {
        // SAFETY: it takes nothing, and a system that has the switch has this call.
        unsafe { SMAppService::openSystemSettingsLoginItems() };
    }
    Ok(())
}

pub(super) fn disable() -> anyhow::Result<()> {
    file::remove(path())
}

pub(super) fn program_to_start() -> Option<PathBuf> {
    let program = launch_agent::program_in(&fs::read(path()?).ok()?)?;
    (!is_off_in_login_items()).then(|| program.into())
}

fn is_off_in_login_items() -> bool {
    let Some(agent) = path().and_then(NSURL::from_file_path) else { return false };
    // SAFETY: the class exists from macOS 13, and the call only reads its argument.
    available!(macos = 13.0)
        && unsafe { SMAppService::statusForLegacyURL(&agent) } == SMAppServiceStatus::RequiresApproval
}
