use std::{
    fs::{self, File, Permissions},
    io,
    os::{
        fd::AsRawFd,
        unix::fs::{PermissionsExt, symlink},
    },
    path::Path,
};

use crate::home::Home;

pub(super) type Stream = std::os::unix::net::UnixStream;

const SOCKET: &str = "control.sock";
/// The longest path of a socket that macOS takes, in bytes. Linux takes four more.
const LONGEST_PATH: usize = 103;

/// Gives `open` a path to the socket that is short enough, however deep its folder lies.
fn at_socket<T>(home: &Home, open: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let path = home.state.join(SOCKET);
    if path.as_os_str().len() <= LONGEST_PATH {
        open(&path)
    } else if cfg!(target_os = "linux") {
        // This needs no folder that can be written, which a service may lack.
        let folder = File::open(&home.state)?;
        open(format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd()).as_ref())
    } else {
        through_a_link(&home.state, open)
    }
}

fn through_a_link<T>(folder: &Path, open: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    // The user's own temporary folder can have a long path too.
    let short = tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir_in("/tmp")?;
    let link = short.path().join("state");
    symlink(std::path::absolute(folder)?, &link)?;
    open(&link.join(SOCKET))
}

pub(super) fn connect(home: &Home) -> io::Result<Stream> {
    at_socket(home, |path| Stream::connect(path))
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

#[cfg(test)]
mod tests {
    use std::os::unix::net::UnixListener;

    use super::*;

    #[test]
    fn a_socket_in_a_deep_folder_is_made_and_reached_in_either_way() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(&folder.path().join("deep".repeat(40)));
        home.create().unwrap();
        let _listener = through_a_link(&home.state, |path| UnixListener::bind(path)).unwrap();
        assert!(Listener::is_reachable(&home));
        through_a_link(&home.state, |path| Stream::connect(path)).unwrap();
        connect(&home).unwrap();
    }
}
