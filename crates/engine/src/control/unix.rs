use std::{
    fs::{self, File, Permissions},
    io,
    os::{fd::AsRawFd, unix::fs::PermissionsExt},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::home::Home;

pub(super) type Stream = std::os::unix::net::UnixStream;

const SOCKET: &str = "control.sock";
/// Longer than a search for mailboxes takes.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);

/// A socket's path holds about 100 bytes, so Linux reaches it through the open folder, however deep that lies.
fn at_socket<T>(home: &Home, open: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let folder = File::open(&home.state)?;
    let folder_path = if cfg!(target_os = "linux") {
        PathBuf::from(format!("/proc/self/fd/{}", folder.as_raw_fd()))
    } else {
        home.state.clone()
    };
    open(&folder_path.join(SOCKET))
}

pub(super) fn connect(home: &Home, expects_prompt_answer: bool) -> io::Result<Stream> {
    let stream = at_socket(home, |path| Stream::connect(path))?;
    stream.set_read_timeout(expects_prompt_answer.then_some(ANSWER_TIMEOUT))?;
    Ok(stream)
}

pub(crate) struct Listener(tokio::net::UnixListener);

impl Listener {
    /// The caller holds the watcher's lock, so a socket that is there is a dead one.
    pub(crate) fn open(home: &Home) -> io::Result<Self> {
        at_socket(home, |path| {
            let _ = fs::remove_file(path);
            let listener = tokio::net::UnixListener::bind(path)?;
            fs::set_permissions(path, Permissions::from_mode(0o600))?;
            Ok(Self(listener))
        })
    }

    /// Whether others can still find it.
    pub(crate) fn is_reachable(home: &Home) -> bool {
        home.state.join(SOCKET).exists()
    }

    pub(super) async fn accept(&mut self) -> io::Result<tokio::net::UnixStream> {
        Ok(self.0.accept().await?.0)
    }
}
