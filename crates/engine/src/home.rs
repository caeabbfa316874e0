use std::{
    fs::{DirBuilder, File, OpenOptions, TryLockError},
    path::{Path, PathBuf},
};

use crate::{Error, Result, error::error};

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
            .ok_or_else(|| error!("This user has no home folder. Set {} to a folder of yours.", Self::VARIABLE))?;
        Ok(Self { config: folders.config_dir().to_owned(), ..Self::at(folders.data_local_dir()) })
    }

    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), state: folder.join("state"), logs: folder.join("logs") }
    }

    /// For the files that the panel's web view keeps.
    pub fn web_view_folder(&self) -> PathBuf {
        self.state.join("web-view")
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The file that a link in its place leads to.
    pub(crate) fn real_settings_file(&self) -> PathBuf {
        let path = self.settings_file();
        path.is_symlink().then(|| dunce::canonicalize(&path).ok()).flatten().unwrap_or(path)
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.state.join("tellwatch.db")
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

    /// The lock that makes one watcher per home, or `None` while another holds it.
    pub(crate) fn claim(&self) -> Result<Option<File>> {
        let (file, path) = self.lock_file("watcher.lock")?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(Error::writing(&path, &cause)),
        }
    }

    /// Held from reading the settings to writing them, so that two changes cannot lose one.
    pub(crate) fn lock_settings(&self) -> Result<File> {
        let (file, path) = self.lock_file("settings.lock")?;
        file.lock().map_err(|cause| Error::writing(&path, &cause))?;
        Ok(file)
    }

    fn lock_file(&self, name: &str) -> Result<(File, PathBuf)> {
        self.create()?;
        let path = self.state.join(name);
        Ok((private_file().open(&path).map_err(|cause| Error::writing(&path, &cause))?, path))
    }
}

/// Opens or creates a file that only this user can read.
pub(crate) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true).read(true).append(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
