//! Whether QMail runs. It leaves no lock or pid file, so its processes are the only sign.

use std::{ffi::OsStr, path::Path};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use crate::{
    model::{Connection, Daemon},
    platform,
};

/// Linux keeps this many bytes of a process's name.
const KEPT_OF_A_NAME: usize = 15;

/// The processes of a QMail that runs on one data folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Running {
    /// The daemon, which collects the mail.
    pub(crate) daemon: Option<Daemon>,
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
    let daemon = processes().filter(|process| is_daemon_on(process, data_folder)).max_by_key(|one| one.start_time());
    let is_program = |process: &&Process| process.cmd().iter().take(2).any(|word| Some(word.as_ref()) == program);
    let parent =
        daemon.and_then(|daemon| system.process(daemon.parent()?).filter(|parent| has_started(parent, daemon)));
    let window = processes().filter(is_program).chain(parent).map(Process::pid).map(Pid::as_u32);
    Running { daemon: daemon.map(identity), window: window.collect() }
}

/// Like `running`, but the processes are searched only if the daemon that was found last time has ended.
pub(super) fn daemon(data_folder: &Path, known: Option<Daemon>) -> Option<Daemon> {
    known.filter(|&known| is_alive(known)).or_else(|| running(data_folder, None).daemon)
}

/// `None` if the daemon has ended.
pub(super) fn connections(daemon: Daemon) -> Option<Vec<Connection>> {
    let connection =
        |(local_port, remote): (u16, std::net::SocketAddr)| Connection { local_port, remote: remote.into() };
    is_alive(daemon).then(|| platform::connections::established(daemon.pid).into_iter().map(connection).collect())
}

fn is_alive(daemon: Daemon) -> bool {
    let (Ok(mut system), pid) = (System::new(), Pid::from_u32(daemon.pid)) else { return false };
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[pid]),
        true,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    system.process(pid).is_some_and(|process| identity(process) == daemon && process.status() != ProcessStatus::Zombie)
}

fn identity(process: &Process) -> Daemon {
    Daemon { pid: process.pid().as_u32(), started: process.start_time() }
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
