//! Reading both files for a running watcher.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    load,
    policies::{self, Loaded},
};
use crate::{
    error::{Error, Result},
    home::Home,
    model::Settings,
};

/// Tells a folder from a later one of the same name, by its time of creation and its inode.
pub(crate) type FolderId = (Option<SystemTime>, u64);

pub(crate) struct OwnReading {
    pub(crate) settings: Result<Settings>,
    pub(crate) settings_file: PathBuf,
    pub(crate) settings_folder: Option<FolderId>,
    pub(crate) policies: Result<Loaded>,
}

impl OwnReading {
    pub(crate) fn of(home: &Home, had_settings: bool) -> Self {
        let settings_file = home.real_settings_file();
        let settings = match load(home) {
            // A file that is being replaced or restored must not make the watcher forget every mailbox.
            Ok(loaded) if had_settings && loaded == Settings::default() && !settings_file.exists() => {
                Err(Error::reading(&settings_file, &ErrorKind::NotFound.into()))
            }
            outcome => outcome,
        };
        let settings_folder = folder_of(&settings_file);
        Self { settings, settings_file, settings_folder, policies: policies::load_with_origin(home) }
    }
}

fn folder_of(file: &Path) -> Option<FolderId> {
    let folder = file.parent().filter(|_| file.exists())?.metadata().ok()?;
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(&folder);
    #[cfg(not(unix))]
    let inode = 0;
    Some((folder.created().ok(), inode))
}
