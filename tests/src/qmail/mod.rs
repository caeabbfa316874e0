use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use crate::{OfficialClient, Outcome, Running, eventually};

/// The processes of the QMail program. `OfficialClient` does its work. Every copy ends when this is dropped.
pub struct StandInQmail {
    /// What the user, or Tellwatch, starts.
    pub program: PathBuf,
    records: PathBuf,
    lifeline: Option<File>,
    opened_by_user: Vec<Running>,
}

impl StandInQmail {
    pub fn beside(client: &OfficialClient) -> Self {
        Self::named(client, "QMail.AppImage")
    }

    pub fn named(client: &OfficialClient, name: &str) -> Self {
        Self::at(client.folder.with_file_name(name), client)
    }

    /// The data folder is in `~/.config/q-mail`, and the program is elsewhere, with a link in the user's `PATH`.
    #[cfg(unix)]
    pub fn as_the_deb(user: &crate::User, beacons: &[crate::LiveBeacon]) -> (OfficialClient, Self) {
        let client = OfficialClient::install(&user.path(".config/q-mail"), crate::MAILBOX, beacons);
        let qmail = Self::at(user.path(".opt/QMail/q-mail"), &client);
        fs::create_dir_all(user.programs()).unwrap();
        std::os::unix::fs::symlink(&qmail.program, user.programs().join("q-mail")).unwrap();
        (client, qmail)
    }

    fn at(program: PathBuf, client: &OfficialClient) -> Self {
        let records = program.with_file_name(".stand-in");
        fs::create_dir_all(records.join("running")).unwrap();
        fs::write(records.join("data-dir"), client.folder.parent().unwrap().to_str().unwrap()).unwrap();
        install("window.sh", &program);
        install("core.sh", &records.join("core"));
        Outcome::of(Command::new("mkfifo").arg(records.join("lifeline"))).succeeds();
        Self { program, lifeline: Some(hold_lifeline(&records)), records, opened_by_user: Vec::new() }
    }

    /// As the user would. It returns once the daemon runs.
    pub fn open(&mut self) {
        self.opened_by_user.push(Running::start(&mut Command::new(&self.program)));
        eventually("QMail's daemon runs", || self.is_running());
    }

    /// Whoever started it. It can be started again.
    pub fn close(&mut self) {
        self.lifeline = None;
        eventually("QMail's daemon has ended", || !self.is_running());
        self.opened_by_user.clear();
        self.lifeline = Some(hold_lifeline(&self.records));
    }

    /// The window that `open` started dies, and its daemon lives on.
    pub fn crash_window(&mut self) {
        self.opened_by_user.clear();
    }

    pub fn is_running(&self) -> bool {
        fs::read_dir(self.records.join("running")).unwrap().next().is_some()
    }

    /// How often it has been started, by anyone.
    pub fn starts(&self) -> usize {
        fs::read_to_string(self.records.join("starts")).unwrap_or_default().lines().count()
    }

    /// That of its last start, as `env` prints it.
    pub fn environment(&self) -> String {
        fs::read_to_string(self.records.join("environment")).unwrap()
    }
}

impl Drop for StandInQmail {
    fn drop(&mut self) {
        // A daemon that is only now starting would wait for ever on a pipe that nobody holds.
        let _ = fs::remove_file(self.records.join("lifeline"));
    }
}

/// By another process: a file that this one had open for writing could be "busy" when it is run.
fn install(script: &str, to: &Path) {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/qmail").join(script);
    Outcome::of(Command::new("install").arg(script).arg(to)).succeeds();
}

/// For reading too, so that opening it does not wait for a reader.
fn hold_lifeline(records: &Path) -> File {
    File::options().read(true).write(true).open(records.join("lifeline")).unwrap()
}
