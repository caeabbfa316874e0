//! Whether QMail runs. It leaves no lock or pid file, so its processes are the only sign.

use std::{ffi::OsStr, path::Path};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Linux keeps this many bytes of a process's name.
const KEPT_OF_A_NAME: usize = 15;

/// The processes of a QMail that runs on one data folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Running {
    /// The daemon, which collects the mail.
    pub(crate) daemon: Option<u32>,
    /// Those that may own its window. There are none if the daemon has outlived it.
    pub(crate) window: Vec<u32>,
}

/// `program` is looked for too, since one that has just been started has no daemon yet.
pub(crate) fn running(data_folder: &Path, program: Option<&Path>) -> Running {
    let Ok(mut system) = System::new() else { return Running::default() };
    let names = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, names);
    // On Windows the details come from the process's own memory, so no other program's are read.
    let is_named =
        |process: &Process| is_core(process.name()) || program.is_some_and(|path| is_named_after(process, path));
    let named: Vec<_> = system.processes().values().filter(|process| is_named(process)).map(Process::pid).collect();
    let details = names.with_cmd(UpdateKind::Always).with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&named), true, details);

    let processes = || named.iter().filter_map(|&pid| system.process(pid));
    let daemon = processes().find(|process| is_daemon_on(process, data_folder));
    let is_program = |process: &&Process| process.cmd().iter().take(2).any(|word| Some(word.as_ref()) == program);
    let parent =
        daemon.and_then(|daemon| system.process(daemon.parent()?).filter(|parent| has_started(parent, daemon)));
    let window = processes().filter(is_program).chain(parent).map(Process::pid).map(Pid::as_u32);
    Running { daemon: daemon.map(|daemon| daemon.pid().as_u32()), window: window.collect() }
}

fn is_core(name: &OsStr) -> bool {
    name == "core" || name.eq_ignore_ascii_case("core.exe")
}

fn is_named_after(process: &Process, program: &Path) -> bool {
    let (name, file) = (process.name().as_encoded_bytes(), program.file_name().unwrap_or_default().as_encoded_bytes());
    name == file || Some(name) == file.get(..KEPT_OF_A_NAME)
}

/// `core -port N -data-dir DIR`, where `DIR` holds the data folder.
fn is_daemon_on(process: &Process, data_folder: &Path) -> bool {
    let given = process.cmd().iter().skip_while(|word| *word != "-data-dir").nth(1);
    let Some(given) = given.filter(|_| is_core(process.name())) else { return false };
    let real = |folder: &Path| dunce::canonicalize(folder).ok();
    let given = real(&process.cwd().unwrap_or(Path::new("")).join(given));
    given.is_some() && given == data_folder.parent().and_then(real)
}

/// An orphan is adopted by the first process, or by the session's service manager, which is in another group.
#[cfg(unix)]
fn has_started(parent: &Process, daemon: &Process) -> bool {
    let group_of = |process: &Process| {
        rustix::process::getpgid(rustix::process::Pid::from_raw(process.pid().as_u32().cast_signed())).ok()
    };
    let name = parent.name().to_string_lossy().to_lowercase().replace('-', "");
    name.starts_with("qmail") || parent.pid().as_u32() != 1 && group_of(parent) == group_of(daemon)
}

/// An orphan keeps its parent's id, which a later process may be given.
#[cfg(windows)]
fn has_started(parent: &Process, daemon: &Process) -> bool {
    parent.start_time() <= daemon.start_time()
}
