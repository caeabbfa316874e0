//! The version, and the folders that the About page opens. The page names a place, and never a path.

use std::{env, path::PathBuf};

use serde::{Deserialize, Serialize};
use tellwatch_desktop::VERSION;
use tellwatch_engine::Home;

/// From the program's folder: on Windows, on Linux, on macOS, and where it was built.
const MANUALS: [&str; 4] =
    ["tellwatch-manual/docs", "../share/doc/tellwatch/docs", "../Resources/manual/docs", "../../docs"];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    Manual,
    Settings,
    Logs,
}

#[derive(Serialize)]
pub(crate) struct About {
    version: &'static str,
    folders: Vec<(Place, String)>,
}

impl About {
    pub(crate) fn of(home: &Home) -> Self {
        let folder = |place: Place| Some((place, place.folder(home)?.display().to_string()));
        let folders = [Place::Manual, Place::Settings, Place::Logs].into_iter().filter_map(folder).collect();
        Self { version: VERSION, folders }
    }
}

impl Place {
    pub(crate) fn folder(self, home: &Home) -> Option<PathBuf> {
        match self {
            Self::Settings => Some(home.settings_folder().into()),
            Self::Logs => Some(home.log_folder().into()),
            Self::Manual => {
                let program = env::current_exe().ok()?;
                let mut folders = MANUALS.into_iter().map(|manual| program.with_file_name(manual));
                dunce::canonicalize(folders.find(|folder| folder.join("using.md").is_file())?).ok()
            }
        }
    }
}
