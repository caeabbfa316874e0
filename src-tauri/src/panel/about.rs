//! The version, the manual, and the folders that the About page opens. The page names a place, and never a path.

use std::{
    env, io,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tellwatch_desktop::VERSION;
use tellwatch_engine::Home;
use tellwatch_words::text;

/// From the program's folder: on Windows, on Linux, on macOS, and where it was built.
const MANUALS: [&str; 4] = ["tellwatch-manual", "../share/doc/tellwatch", "../Resources/manual", "../manual"];
/// The system's launcher fails at once, or else may run for as long as the program that it started.
const LAUNCH_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    Settings,
    Logs,
}

#[derive(Serialize)]
pub(crate) struct About {
    version: &'static str,
    folders: [(Place, String); 2],
}

impl About {
    pub(crate) fn of(home: &Home) -> Self {
        let folders = [Place::Settings, Place::Logs].map(|place| (place, place.folder(home).display().to_string()));
        Self { version: VERSION, folders }
    }
}

impl Place {
    fn folder(self, home: &Home) -> &Path {
        match self {
            Self::Settings => home.settings_folder(),
            Self::Logs => home.log_folder(),
        }
    }

    pub(crate) fn open(self, home: &Home) -> Result<(), String> {
        launch(self.folder(home).into()).map_err(|_| text!("tray-folder-failed"))
    }
}

/// Opens the manual in the web browser: at its start, or at the entry for this code of a warning or a fault.
pub(crate) fn open_manual(code: Option<&str>) -> Result<(), String> {
    let program = env::current_exe().unwrap_or_default();
    let mut folders = MANUALS.into_iter().filter_map(|manual| dunce::canonicalize(program.with_file_name(manual)).ok());
    let folder =
        folders.find(|folder| folder.join("index.html").is_file()).ok_or_else(|| text!("tray-manual-missing"))?;
    let page = match code {
        None => folder.join("docs").join("using.html"),
        Some(code) => {
            // Launchers drop what follows a `#` in a file's address, so each code has a page that leads to its entry.
            let is_code = code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            let entry = Some(folder.join("help").join(format!("{code}.html"))).filter(|page| is_code && page.is_file());
            entry.unwrap_or_else(|| folder.join("docs").join("troubleshooting.html"))
        }
    };
    launch(page.clone()).map_err(|_| text!("tray-manual-failed", path = page.display().to_string()))
}

fn launch(path: PathBuf) -> io::Result<()> {
    let (done, outcome) = mpsc::channel();
    // On Windows the detached call is the one that needs no console, and it does report a failure.
    thread::spawn(move || done.send(if cfg!(windows) { open::that_detached(path) } else { open::that(path) }));
    outcome.recv_timeout(LAUNCH_TIME).unwrap_or(Ok(()))
}
