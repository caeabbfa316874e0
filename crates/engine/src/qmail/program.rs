//! QMail's program: where it is, and starting it.

use std::{
    env,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::ExitStatus,
    time::Duration,
};

use super::search;
use crate::platform::children;

/// The program of the deb and of the tar.gz, and the process of every build for Linux.
const LINUX_PROGRAM: &str = "q-mail";
const DEB_FOLDER: &str = "/opt/QMail";
/// A program that cannot run here, as for want of a library, has ended by then.
const FAILS_WITHIN: Duration = Duration::from_millis(1500);

/// The newest program beside the data folder, or else the installed one that uses that folder.
pub(super) fn find(data_folder: &Path) -> Option<PathBuf> {
    let parent = data_folder.parent()?;
    if cfg!(target_os = "macos") {
        let applications = [Some("/Applications".into()), env::home_dir().map(|home| home.join("Applications"))];
        return newest_in(applications.into_iter().flatten().chain([parent.to_owned()]));
    }
    newest_in([parent.to_owned()]).or_else(|| of_the_deb(parent))
}

fn newest_in(folders: impl IntoIterator<Item = PathBuf>) -> Option<PathBuf> {
    let entries = folders.into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let mut programs: Vec<_> = entries.filter(|entry| is_named_like_it(&entry.file_name(), env::consts::OS)).collect();
    // On Linux `q-mail` is also the name of a folder.
    programs.retain(|entry| cfg!(target_os = "macos") || entry.path().is_file());
    programs.iter().max_by_key(|entry| entry.metadata().and_then(|file| file.modified()).ok()).map(|entry| entry.path())
}

fn of_the_deb(parent: &Path) -> Option<PathBuf> {
    let is_parent = |folder: PathBuf| dunce::canonicalize(&folder).is_ok_and(|real| real == parent || folder == parent);
    let path = env::var_os("PATH").filter(|_| search::installed_folders().into_iter().any(is_parent))?;
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute()).chain([DEB_FOLDER.into()]);
    folders.map(|folder| folder.join(LINUX_PROGRAM)).find(|program| program.is_file())
}

fn is_named_like_it(name: &OsStr, system: &str) -> bool {
    let (ending, dated) = match system {
        "windows" => (".exe", "qmail-windows-"),
        "macos" => (".app", "qmail-mac"),
        _ if name == LINUX_PROGRAM => return true,
        _ => (".appimage", "qmail-linux-desktop-"),
    };
    let name = name.to_string_lossy().to_lowercase();
    let Some(stem) = name.strip_suffix(ending) else { return false };
    // Browsers number a second download: `QMail (1)`, `QMail(1)`, `QMail-2`.
    let stem = stem.trim_end_matches(|letter: char| letter.is_ascii_digit() || " ()-".contains(letter));
    ["qmail", "qmail-intl"].contains(&stem) || name.starts_with(dated)
}

/// Returns how it ended, if it failed at once.
pub(crate) fn start(program: &Path) -> io::Result<Option<ExitStatus>> {
    let is_bundle = program.is_dir() && cfg!(target_os = "macos");
    let mut command = children::command(if is_bundle { Path::new("/usr/bin/open") } else { program });
    command.args(is_bundle.then_some(program)).current_dir(program.parent().unwrap_or(program));
    Ok(children::start_detached(command, FAILS_WITHIN)?.filter(|status| !status.success()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_build_is_known_by_its_name_and_so_is_a_second_download() {
        let builds = [
            ("windows", &["QMail.exe", "QMail-intl (2).exe", "qmail(1).EXE", "qmail-windows-latest (1).exe"][..]),
            (
                "linux",
                &["QMail (1).AppImage", "QMail-intl.AppImage", "qmail-linux-desktop-2026-08-01.AppImage", "q-mail"],
            ),
            ("macos", &["QMail.app", "QMail 2.app"]),
        ];
        for (system, names) in builds {
            assert!(names.iter().all(|name| is_named_like_it(name.as_ref(), system)), "{system}");
            let others = ["QMail notes.exe", "Uninstall QMail.exe", "QMail.AppImage.part", "q-mail.txt", "Mail.app"];
            assert!(!others.iter().any(|name| is_named_like_it(name.as_ref(), system)), "{system}");
        }
    }
}
