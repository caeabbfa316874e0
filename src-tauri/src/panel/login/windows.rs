//! A value under the user's Run key. The library also minds Task Manager's own switch for it.

use std::path::PathBuf;

use auto_launch::{AutoLaunch, WindowsEnableMode};
use tellwatch_desktop::NAME;

use super::ARGUMENT;

const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";

fn entry(program: &str) -> AutoLaunch {
    AutoLaunch::new(NAME, &format!("\"{program}\""), WindowsEnableMode::CurrentUser, &[ARGUMENT])
}

pub(super) fn enable(program: &str) -> anyhow::Result<()> {
    Ok(entry(program).enable()?)
}

pub(super) fn disable() -> anyhow::Result<()> {
    Ok(entry("").disable()?)
}

pub(super) fn program_to_start() -> Option<PathBuf> {
    let command = windows_registry::CURRENT_USER.open(RUN).and_then(|key| key.get_string(NAME)).ok()?;
    let program = command.trim_end_matches(ARGUMENT).trim().trim_matches('"');
    entry(program).is_enabled().ok()?.then(|| program.into())
}
