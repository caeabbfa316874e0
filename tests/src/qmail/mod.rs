use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use crate::{OfficialClient, Outcome, Running, User, eventually, program};

/// The processes of the QMail program. Every copy ends when this is dropped.
///
/// Its daemon keeps a Ping parked at each beacon and collects the Tells. `OfficialClient` does the rest of its work,
/// such as downloading.
pub struct StandInQmail {
    /// What the user, or Tellwatch, starts.
    pub program: PathBuf,
    records: PathBuf,
    /// The daemon ends when this is unlocked, however the test ends.
    lifeline: File,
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
    pub fn as_the_deb(user: &User, beacons: &[crate::LiveBeacon]) -> (OfficialClient, Self) {
        let client = OfficialClient::install(&user.path(".config/q-mail"), crate::MAILBOX, beacons);
        let qmail = Self::at(user.path(".opt/QMail/q-mail"), &client);
        fs::create_dir_all(user.programs()).unwrap();
        std::os::unix::fs::symlink(&qmail.program, user.programs().join("q-mail")).unwrap();
        (client, qmail)
    }

    fn at(window: PathBuf, client: &OfficialClient) -> Self {
        let records = window.with_file_name(".stand-in");
        fs::create_dir_all(records.join("running")).unwrap();
        fs::write(records.join("data-dir"), client.folder.parent().unwrap().to_str().unwrap()).unwrap();
        fs::write(records.join("daemon"), program("core").to_str().unwrap()).unwrap();
        // By another process: a file that this one had open for writing could be "busy" when it is run.
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/qmail/window.sh");
        Outcome::of(Command::new("install").arg(script).arg(&window)).succeeds();
        client.take_turns(&records.join("turn")).unwrap();
        client.close_after_each_use(true);
        let lifeline = File::create(records.join("lifeline")).unwrap();
        lifeline.lock().unwrap();
        Self { program: window, lifeline, records, opened_by_user: Vec::new() }
    }

    /// From its next start the daemon opens its database and no connection, as before its identity is loaded.
    pub fn watch_nothing(&self) {
        fs::write(self.records.join("watches-nothing"), "").unwrap();
    }

    /// Undoes `watch_nothing`, from its next start.
    pub fn watch_again(&self) {
        fs::remove_file(self.records.join("watches-nothing")).unwrap();
    }

    /// Opens QMail until the user's running watcher has proved the first mailbox's main beacon, and closes it.
    /// That beacon must hold a mail. It takes a little over five seconds.
    #[track_caller]
    pub fn pass_the_test(&mut self, user: &User) {
        self.open();
        user.status_when("the main beacon is proved", |status| status["mailboxes"][0]["beacon_test"] == "done");
        self.close();
    }

    /// As the user would. It returns once the daemon runs.
    pub fn open(&mut self) {
        self.opened_by_user.push(Running::start(&mut Command::new(&self.program)));
        eventually("QMail's daemon runs", || self.is_running());
    }

    /// Whoever started it. It can be started again.
    pub fn close(&mut self) {
        self.lifeline.unlock().unwrap();
        eventually("QMail's daemon has ended", || !self.is_running());
        self.opened_by_user.clear();
        self.lifeline.lock().unwrap();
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
        let _ = self.lifeline.unlock();
        let failures = fs::read_to_string(self.records.join("failures")).unwrap_or_default();
        assert!(thread::panicking() || failures.is_empty(), "QMail's daemon failed: {failures}");
    }
}
