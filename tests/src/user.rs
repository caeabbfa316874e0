use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Outcome, PATIENCE, Watch, program, waiting::poll};

/// Someone with an empty home, which is deleted on drop. Nothing that they run can leave this machine.
pub struct User {
    _folder: TempDir,
    home: PathBuf,
}

impl Default for User {
    fn default() -> Self {
        Self::new()
    }
}

impl User {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("tellwatch-test-").tempdir().unwrap();
        // macOS reaches its temporary folder through a link, and Tellwatch reports real paths.
        let root = if cfg!(unix) { folder.path().canonicalize().unwrap() } else { folder.path().to_owned() };
        let user = Self { home: root.join("made-up-user"), _folder: folder };
        fs::create_dir_all(user.path(".tmp")).unwrap();
        fs::create_dir_all(user.path(".run")).unwrap();
        #[cfg(unix)]
        fs::set_permissions(user.path(".run"), std::os::unix::fs::PermissionsExt::from_mode(0o700)).unwrap();
        user
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn path(&self, in_home: impl AsRef<Path>) -> PathBuf {
        // On Windows this turns each `/` into `\`, as Tellwatch reports paths.
        self.home.join(in_home).components().collect()
    }

    pub fn tellwatch_home(&self) -> PathBuf {
        self.path(".tellwatch")
    }

    /// The first folder in their `PATH`.
    pub fn programs(&self) -> PathBuf {
        self.path(".local/bin")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.tellwatch_home().join("settings.toml")
    }

    /// Makes the folders above it too.
    pub fn write(&self, in_home: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(in_home);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// For `Command::envs`.
    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let others = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        let folders = [
            ("PATH", env::join_paths([vec![self.programs()], others].concat()).unwrap().into()),
            ("HOME", self.home.clone()),
            ("TELLWATCH_HOME", self.tellwatch_home()),
            ("TMPDIR", self.path(".tmp")),
            ("XDG_CACHE_HOME", self.path(".cache")),
            ("XDG_CONFIG_HOME", self.path(".config")),
            ("XDG_DATA_HOME", self.path(".local/share")),
            ("XDG_RUNTIME_DIR", self.path(".run")),
            ("XDG_STATE_HOME", self.path(".local/state")),
        ];
        let folders = folders.into_iter().map(|(name, folder)| (name, folder.into()));
        // English, whoever runs the tests. An empty `LANGUAGE` gives way to `LC_ALL`.
        let others = [("TELLWATCH_LOOPBACK_ONLY", "1"), ("LC_ALL", "C.UTF-8"), ("LANG", "C.UTF-8"), ("LANGUAGE", "")];
        folders.chain(others.map(|(name, value)| (name, value.into()))).collect()
    }

    /// Any program as this user, in their home, with no terminal.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment()).env_remove("CLICOLOR_FORCE").current_dir(&self.home).stdin(Stdio::null());
        command
    }

    pub fn tellwatch(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(program("tellwatch"));
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.tellwatch(arguments))
    }

    /// `tellwatch add PATH OPTIONS`.
    pub fn add(&self, path: impl AsRef<Path>, options: &[&str]) -> Outcome {
        Outcome::of(self.tellwatch(&["add"]).arg(path.as_ref()).args(options))
    }

    /// `tellwatch watch --json OPTIONS`.
    pub fn watch(&self, options: &[&str]) -> Watch {
        Watch::start(self.tellwatch(&["watch", "--json"]).args(options))
    }

    /// The first `status --json` of a running watcher for which `holds` is true.
    #[track_caller]
    pub fn status_when(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let mut last = Value::Null;
        let found = poll(PATIENCE, || {
            last = serde_json::from_str(&self.run(&["status", "--json"]).stdout).unwrap_or_default();
            (last["running"] == true && holds(&last)).then_some(())
        });
        assert!(found.is_some(), "gave up waiting until {what}; the last status was {last:#}");
        last
    }
}
