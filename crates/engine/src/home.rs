use std::{
    fs::{self, DirBuilder, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use tellwatch_wire::Address;

use crate::error::{Error, Result, error};

const ALARM_ID_FILE: &str = "alarm-id";
const RENAME_TRIES: u32 = 50;
const RENAME_PAUSE: Duration = Duration::from_millis(20);

/// Where settings, state and logs are kept.
#[derive(Clone, Debug)]
pub struct Home {
    pub(crate) config: PathBuf,
    // State and logs have folders of their own, so that writing them never wakes the watch on the settings.
    pub(crate) state: PathBuf,
    pub(crate) logs: PathBuf,
}

impl Home {
    pub const VARIABLE: &str = "TELLWATCH_HOME";

    pub fn from_environment() -> Result<Self> {
        if let Some(folder) = std::env::var_os(Self::VARIABLE).filter(|folder| !folder.is_empty()) {
            let folder = Path::new(&folder);
            return Ok(Self::at(&std::path::absolute(folder).map_err(|cause| Error::reading(folder, &cause))?));
        }
        let folders = directories::ProjectDirs::from("", "", "Tellwatch")
            .ok_or_else(|| error!("error-no-home", variable = Self::VARIABLE))?;
        Ok(Self { config: folders.config_dir().to_owned(), ..Self::at(folders.data_local_dir()) })
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), state: folder.join("state"), logs: folder.join("logs") }
    }

    pub fn settings_folder(&self) -> &Path {
        &self.config
    }

    pub fn log_folder(&self) -> &Path {
        &self.logs
    }

    /// For the files that the panel's web view keeps.
    pub fn web_view_folder(&self) -> PathBuf {
        self.state.join("web-view")
    }

    /// The lock by which the tray programs of two logins take turns. The file is opened, but not yet locked.
    pub fn tray_lock(&self) -> Result<File> {
        self.open_lock(&self.state.join("tray.lock"))
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The settings file, or its target if it is a link. The target need not exist.
    pub(crate) fn real_settings_file(&self) -> PathBuf {
        let path = self.settings_file();
        let Ok(target) = path.read_link() else { return path };
        dunce::canonicalize(&path).unwrap_or_else(|_| self.config.join(target))
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.state.join("tellwatch.db")
    }

    /// Beside the settings, since a ban must outlive the database and its whole folder.
    pub(crate) fn policies_file(&self) -> PathBuf {
        self.config.join("beacons.json")
    }

    /// Holds the time until which the user has been notified of all mail. If it exists, a missing database was lost.
    pub(crate) fn notified_until_file(&self) -> PathBuf {
        self.config.join("told-until")
    }

    /// An empty file that `add` leaves. Without it, the mailbox came with settings that were copied here.
    pub(crate) fn added_mark(&self, mailbox: Address) -> PathBuf {
        self.state.join(format!("added-{mailbox}"))
    }

    /// Beside the settings, so that it outlasts the loss of `state/`.
    pub(crate) fn watcher_lock_file(&self) -> PathBuf {
        self.config.join("watcher.lock")
    }

    /// The sequence id of this computer's alarm on the ntfy server. It is not among the settings, which may be copied
    /// to a second computer.
    pub(crate) fn alarm_id(&self) -> String {
        let stored = fs::read_to_string(self.state.join(ALARM_ID_FILE)).ok();
        let is_valid = |id: &String| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        stored.filter(is_valid).unwrap_or_else(|| self.draw_alarm_id())
    }

    pub(crate) fn draw_alarm_id(&self) -> String {
        let id = format!("{:016x}", fastrand::u64(..));
        // If this fails, the next start draws another id, and cancels this one's alarm.
        let _ = self.create();
        let file = private_file().append(false).write(true).truncate(true).open(self.state.join(ALARM_ID_FILE));
        let _ = file.and_then(|mut file| file.write_all(id.as_bytes()));
        id
    }

    pub(crate) fn log_file(&self) -> PathBuf {
        self.logs.join("tellwatch.log")
    }

    pub(crate) fn create(&self) -> Result<()> {
        let mut builder = DirBuilder::new();
        builder.recursive(true);
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        [&self.config, &self.state, &self.logs]
            .into_iter()
            .try_for_each(|folder| builder.create(folder).map_err(|cause| Error::writing(folder, &cause)))
    }

    /// The lock that allows one watcher for each home. Returns `None` while another watcher holds it.
    pub(crate) fn claim(&self) -> Result<Option<File>> {
        let path = self.watcher_lock_file();
        let file = self.open_lock(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(Error::writing(&path, &cause)),
        }
    }

    /// Held from reading a file to writing it, so that two changes cannot lose one.
    pub(crate) fn lock(&self, name: &str) -> Result<File> {
        let path = self.state.join(format!("{name}.lock"));
        let file = self.open_lock(&path)?;
        file.lock().map_err(|cause| Error::writing(&path, &cause))?;
        Ok(file)
    }

    fn open_lock(&self, path: &Path) -> Result<File> {
        self.create()?;
        private_file().open(path).map_err(|cause| Error::writing(path, &cause))
    }
}

/// Readers see the old content or the new, never a part. The file is private from the start.
pub(crate) fn replace_file(path: &Path, content: &str) -> Result<()> {
    let replace = || {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(content.as_bytes())?;
        file.as_file().sync_all()?;
        let draft = file.into_temp_path().keep()?;
        // Windows refuses while an editor, a backup or a virus scanner has the file open.
        let tries = if cfg!(windows) { RENAME_TRIES } else { 1 };
        retried(tries, || fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    replace().map_err(|cause| Error::writing(path, &cause))
}

fn retried(tries: u32, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 1..tries {
        if attempt().is_ok() {
            return Ok(());
        }
        std::thread::sleep(RENAME_PAUSE);
    }
    attempt()
}

/// Opens or creates a file that only this user can read.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true).read(true).append(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_rename_is_tried_again_a_limited_number_of_times() {
        for (tries, is_ok) in [(1, false), (2, false), (3, true), (RENAME_TRIES, true)] {
            let mut outcomes = [Err(io::Error::other("in use")), Err(io::Error::other("in use")), Ok(())].into_iter();
            assert_eq!(retried(tries, || outcomes.next().unwrap()).is_ok(), is_ok);
        }
    }

    #[test]
    fn a_file_is_replaced_while_it_is_open_and_a_failure_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let [file, in_the_way] = ["file", "folder"].map(|name| folder.path().join(name));
        replace_file(&file, "old").unwrap();
        let _reader = File::open(&file).unwrap();
        replace_file(&file, "new").unwrap();
        fs::create_dir_all(in_the_way.join("content")).unwrap();
        assert!(replace_file(&in_the_way, "new").is_err());
        assert_eq!((&*fs::read_to_string(file).unwrap(), folder.path().read_dir().unwrap().count()), ("new", 2));
    }
}
