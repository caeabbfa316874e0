//! A desktop entry in the autostart folder.

use std::{env, fs, path::PathBuf};

use tellwatch_desktop::NAME;

use super::{ARGUMENT, file};

fn path() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(format!("autostart/{NAME}.desktop")))
}

pub(super) fn enable(program: &str) -> anyhow::Result<()> {
    file::write(path(), entry(program).as_bytes())
}

pub(super) fn disable() -> anyhow::Result<()> {
    file::remove(path())
}

/// A bare name is looked for in `PATH`. Joining leaves a whole path as it is.
pub(super) fn program_to_start() -> Option<PathBuf> {
    let program = program_in(&fs::read_to_string(path()?).ok()?)?;
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).map(|folder| folder.join(&program)).find(|program| program.is_file())
}

/// `Exec` is unescaped twice: once as a string, and once as a command line.
fn entry(program: &str) -> String {
    let quoted = ['\\', '"', '`', '$'].iter().fold(program.to_owned(), |text, c| text.replace(*c, &format!("\\{c}")));
    let escaped = quoted.replace('\\', r"\\").replace('%', "%%");
    format!("[Desktop Entry]\nType=Application\nName={NAME}\nIcon=tellwatch-tray\nExec=\"{escaped}\" {ARGUMENT}\n")
}

/// `None` for an entry that the desktop's own settings have switched off.
fn program_in(entry: &str) -> Option<String> {
    let value = |key: &str| {
        let mut pairs = entry.lines().filter_map(|line| line.split_once('='));
        pairs.find(|(name, _)| name.trim() == key).map(|(_, value)| value.trim())
    };
    if value("Hidden") == Some("true") || value("X-GNOME-Autostart-enabled") == Some("false") {
        return None;
    }
    let command = value("Exec")?.replace(r"\\", "\\").replace("%%", "%");
    shlex::Shlex::new(&command).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_path_is_read_back() {
        let program = r#"/home/a b/50% "$x" `y` \z=/tellwatch-tray"#;
        assert_eq!(program_in(&entry(program)).as_deref(), Some(program));
    }

    #[test]
    fn an_entry_that_is_switched_off_starts_nothing() {
        let with = |line: &str| program_in(&format!("[Desktop Entry]\nExec=tellwatch-tray --hidden\n{line}\n"));
        assert_eq!(with("Hidden=false").as_deref(), Some("tellwatch-tray"));
        assert_eq!(with("Hidden = true"), None);
        assert_eq!(with("X-GNOME-Autostart-enabled=false"), None);
    }
}
