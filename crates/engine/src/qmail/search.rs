//! A shallow, bounded look for QMail's data folders.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::layout;

const DEEPEST: usize = 4;
const MOST_ENTRIES: usize = 50_000;
const LONGEST: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    ByUser,
    /// macOS prompts for access to Desktop, Downloads and Documents, so there these are left alone.
    ByNobody,
}

/// `near` is searched too: a zip is usually unpacked where it lies.
pub(crate) fn data_folders(asked: Asked, near: Option<&Path>) -> Vec<PathBuf> {
    let user = directories::UserDirs::new();
    let home = user.as_ref().map(directories::UserDirs::home_dir);
    let mut roots = installed_folders();
    if asked == Asked::ByUser || !cfg!(target_os = "macos") {
        roots.extend(near.map(Path::to_owned));
        let known = user.iter().flat_map(|user| [user.desktop_dir(), user.download_dir(), user.document_dir()]);
        roots.extend(known.flatten().map(Path::to_owned));
        roots
            .extend(home.iter().flat_map(|home| ["Desktop", "Downloads", "Documents", ""].map(|name| home.join(name))));
        roots.extend(removable_drives(home));
    }
    walk(roots)
}

/// Where a QMail that cannot write beside its program keeps `Client_Data`.
pub(super) fn installed_folders() -> Vec<PathBuf> {
    let base = directories::BaseDirs::new();
    base.iter().flat_map(|base| ["q-mail", "QMail"].map(|name| base.config_dir().join(name))).collect()
}

fn removable_drives(home: Option<&Path>) -> Vec<PathBuf> {
    if cfg!(windows) {
        ('D'..='Z').map(|letter| format!("{letter}:\\").into()).collect()
    } else {
        let user = home.and_then(Path::file_name);
        user.iter().flat_map(|user| ["/media", "/run/media"].map(|mounts| Path::new(mounts).join(user))).collect()
    }
}

/// Those in a folder that the user chose, such as Downloads.
pub(crate) fn data_folders_in(folder: &Path) -> Vec<PathBuf> {
    walk(vec![folder.to_owned()])
}

/// Breadth first, so that one huge folder cannot use up the search before a shallow find.
fn walk(roots: Vec<PathBuf>) -> Vec<PathBuf> {
    let started = Instant::now();
    let mut queue: VecDeque<_> = roots.into_iter().map(|root| (root, 0)).collect();
    let mut visited = std::collections::HashSet::new();
    let mut found = Vec::new();
    let mut budget = MOST_ENTRIES;
    while let Some((folder, depth)) = queue.pop_front() {
        if !visited.insert(folder.components().collect::<PathBuf>()) {
            continue;
        }
        if (depth == 0 || layout::is_named(&folder, "Client_Data")) && layout::is_data_folder(&folder) {
            found.push(folder.clone());
        }
        if depth == DEEPEST || started.elapsed() > LONGEST {
            continue;
        }
        for entry in folder.read_dir().into_iter().flatten().flatten().take(budget.min(MOST_ENTRIES / 10)) {
            budget -= 1;
            let name = entry.file_name().to_string_lossy().into_owned();
            let barren = name.starts_with('.') || ["node_modules", "AppData", "Library", "Wallets"].contains(&&*name);
            if !barren && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                queue.push_back((entry.path(), depth + 1));
            }
        }
    }
    found
}
