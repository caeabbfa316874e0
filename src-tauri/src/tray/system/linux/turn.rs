//! One user can be logged in twice, as at the desk and from afar, and only one watcher can run. So the tray programs
//! of the logins take turns: the one that watches holds a lock on a file, and writes its displays' names in it.

use std::{
    env,
    fs::{File, TryLockError},
    io::{self, Write},
};

pub(crate) struct Turn {
    file: File,
    displays: Vec<String>,
}

impl Turn {
    pub(crate) fn new(file: File) -> Self {
        let names = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().filter_map(|name| env::var(name).ok());
        Self { file, displays: names.filter(|name| !name.is_empty()).map(|name| without_screen(&name)).collect() }
    }

    /// Takes the turn if it is free. True if another login has it.
    pub(crate) fn is_taken_elsewhere(&self) -> io::Result<bool> {
        match self.file.try_lock() {
            Ok(()) => self.sign().map(|()| false),
            Err(TryLockError::WouldBlock) => Ok(is_other_login(&io::read_to_string(&self.file)?, &self.displays)),
            Err(TryLockError::Error(cause)) => Err(cause),
        }
    }

    pub(crate) fn wait_for_it(&self) -> io::Result<()> {
        self.file.lock()?;
        self.sign()
    }

    /// The file is open for appending, so it does not matter how far it has been read.
    fn sign(&self) -> io::Result<()> {
        self.file.set_len(0)?;
        (&self.file).write_all(self.displays.join("\n").as_bytes())
    }
}

/// ":0.1" is a screen of the display ":0".
fn without_screen(display: &str) -> String {
    match display.rsplit_once('.') {
        Some((name, screen)) if name.contains(':') && !screen.contains(':') => name.into(),
        _ => display.into(),
    }
}

/// A Wayland login has an X11 display too, and a launcher may pass on only one of the two.
fn is_other_login(theirs: &str, ours: &[String]) -> bool {
    !theirs.is_empty() && !theirs.lines().any(|name| ours.iter().any(|own| own == name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logins_differ_only_if_they_share_no_display() {
        let is_other = |theirs, ours| is_other_login(theirs, &[without_screen(ours)]);
        assert!(is_other("wayland-0\n:0", ":1"));
        assert!(is_other(":0", "desk.example:0.0"));
        assert!(!is_other("wayland-0\n:0", ":0.1"));
        assert!(!is_other("desk.example:0", "desk.example:0"));
        // The other has only just taken the lock.
        assert!(!is_other("", ":0"));
    }
}
