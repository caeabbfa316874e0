//! QMail's program: where it is, whether it runs, and starting it.

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
};

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::platform::children;

/// The processes of a QMail that runs on one data folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Running {
    /// The daemon, which collects the mail.
    pub(crate) daemon: Option<u32>,
    /// Those that may own its window. On Windows a daemon can outlive them.
    pub(crate) window: Vec<u32>,
}

/// The newest program beside the data folder, or on macOS among the applications.
pub(super) fn find(data_folder: &Path) -> Option<PathBuf> {
    let applications = [Some("/Applications".into()), std::env::home_dir().map(|home| home.join("Applications"))];
    let folders =
        applications.into_iter().filter(|_| cfg!(target_os = "macos")).chain([data_folder.parent().map(PathBuf::from)]);
    let entries = folders.flatten().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let programs = entries.filter(|entry| is_named_like_it(&entry.file_name()));
    programs.max_by_key(|entry| entry.metadata().and_then(|file| file.modified()).ok()).map(|entry| entry.path())
}

fn is_named_like_it(name: &OsStr) -> bool {
    let (ending, dated) = match std::env::consts::OS {
        "windows" => (".exe", "qmail-windows-"),
        "macos" => (".app", "qmail-mac"),
        _ => (".appimage", "qmail-linux-desktop-"),
    };
    let name = name.to_string_lossy().to_lowercase();
    name.strip_suffix(ending).is_some_and(|stem| ["qmail", "qmail-intl"].contains(&stem) || stem.starts_with(dated))
}

/// QMail leaves no lock or pid file, so its processes are the only sign.
pub(crate) fn running(data_folder: &Path, program: Option<&Path>) -> Running {
    let Ok(mut system) = System::new() else { return Running::default() };
    let details =
        ProcessRefreshKind::nothing().without_tasks().with_cmd(UpdateKind::Always).with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    let daemon = system.processes().values().find(|process| is_daemon_on(process, data_folder));

    // A program that has just been started has no daemon yet.
    let is_program = |process: &&Process| process.cmd().iter().take(2).any(|word| Some(word.as_ref()) == program);
    let has_parent = |parent: &sysinfo::Pid| !cfg!(windows) || system.process(*parent).is_some();
    let parent = daemon.and_then(Process::parent).filter(has_parent);
    let window = system.processes().values().filter(is_program).map(Process::pid).chain(parent);
    Running { daemon: daemon.map(|daemon| daemon.pid().as_u32()), window: window.map(sysinfo::Pid::as_u32).collect() }
}

/// `core -port N -data-dir DIR`, where `DIR` holds the data folder.
fn is_daemon_on(process: &Process, data_folder: &Path) -> bool {
    let program = process.cmd().first().and_then(|word| Path::new(word).file_name());
    let is_core = |name: &OsStr| name == "core" || name.eq_ignore_ascii_case("core.exe");
    let given = process.cmd().iter().skip_while(|word| *word != "-data-dir").nth(1);
    let Some(given) = given.filter(|_| is_core(process.name()) || program.is_some_and(is_core)) else { return false };
    let real = |folder: &Path| dunce::canonicalize(folder).ok();
    let given = real(&process.cwd().unwrap_or(Path::new("")).join(given));
    given.is_some() && given == data_folder.parent().and_then(real)
}

pub(crate) fn start(program: &Path) -> io::Result<()> {
    let is_bundle = program.is_dir() && cfg!(target_os = "macos");
    let mut command = children::command(if is_bundle { Path::new("/usr/bin/open") } else { program });
    command.args(is_bundle.then_some(program)).current_dir(program.parent().unwrap_or(program));
    children::start_detached(command)
}
