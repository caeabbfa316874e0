use std::{
    env,
    path::PathBuf,
    process::{Child, Command},
};

use serde_json::Value;

use crate::eventually_some;

/// A program of this workspace, from the same target folder and profile as the test.
pub fn program(name: &str) -> PathBuf {
    let test = env::current_exe().unwrap();
    let path = test.ancestors().nth(2).unwrap().join(format!("{name}{}", env::consts::EXE_SUFFIX));
    assert!(path.is_file(), "{} is missing: run `cargo build --workspace` first", path.display());
    path
}

/// What a finished program left.
#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits_with(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits_with(0)
    }

    #[track_caller]
    pub fn fails_saying(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "expected {words:?} in {self:#?}");
        self.exits_with(3)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|cause| panic!("{cause} in {self:#?}"))
    }
}

/// A process that is killed (SIGKILL) when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|cause| panic!("cannot start {command:?}: {cause}")))
    }

    /// By its name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        Outcome::of(Command::new("sh").args(["-c", r#"kill -s "$0" "$1""#, name, &self.0.id().to_string()])).succeeds();
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        eventually_some("the process ends", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
