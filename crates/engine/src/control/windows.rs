use std::{
    fs::{self, File},
    io,
    os::windows::fs::OpenOptionsExt,
    path::PathBuf,
    time::Duration,
};

use tokio::net::windows::named_pipe::{NamedPipeServer, ServerOptions};
use windows_sys::Win32::{Foundation::ERROR_PIPE_BUSY, Storage::FileSystem::SECURITY_IDENTIFICATION};

use crate::home::Home;

pub(super) type Stream = File;

/// Pipes share one name space among all users, so the name is random and is kept in the user's own folder.
fn name_file(home: &Home) -> PathBuf {
    home.state.join("control.pipe")
}

fn pipe(name: &str) -> String {
    format!(r"\\.\pipe\tellwatch-{name}")
}

pub(super) fn connect(home: &Home) -> io::Result<Stream> {
    let path = pipe(&fs::read_to_string(name_file(home))?);
    // Another user could take the name after the watcher has ended, and must not get to act as this one.
    let open = || File::options().read(true).write(true).security_qos_flags(SECURITY_IDENTIFICATION).open(&path);
    // The pipe is busy between one client's arrival and the opening of the next instance.
    for _ in 0..250 {
        match open() {
            Err(cause) if cause.raw_os_error() == Some(ERROR_PIPE_BUSY.cast_signed()) => {
                std::thread::sleep(Duration::from_millis(20))
            }
            outcome => return outcome,
        }
    }
    open()
}

pub(crate) struct Listener {
    path: String,
    next: NamedPipeServer,
}

impl Listener {
    pub(crate) fn open(home: &Home) -> io::Result<Self> {
        let name = format!("{:032x}", fastrand::u128(..));
        let next = ServerOptions::new().first_pipe_instance(true).create(pipe(&name))?;
        fs::write(name_file(home), &name)?;
        Ok(Self { path: pipe(&name), next })
    }

    /// Whether others can still find it.
    pub(crate) fn is_reachable(home: &Home) -> bool {
        name_file(home).exists()
    }

    pub(super) async fn accept(&mut self) -> io::Result<NamedPipeServer> {
        let connected = self.next.connect().await;
        let stream = std::mem::replace(&mut self.next, ServerOptions::new().create(&self.path)?);
        connected.map(|()| stream)
    }
}
