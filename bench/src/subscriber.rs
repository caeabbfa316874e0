//! The users whom the benchmark measures.

use std::process::{Command, Stdio};

use tellwatch_tests::{
    Coin, Kind, LiveBeacon, MAILBOX, OfficialClient, Running, User, desktop::Desktop, eventually, program,
};

use crate::archive::Archive;

/// How many Tells RAIDA 11 keeps in today's case.
pub(crate) const KEPT: u32 = 100;
/// The file in a subscriber's home with the authorities that their tray app trusts.
pub(crate) const CERTIFICATES: &str = "certificates.pem";
pub(crate) const LIMITED: &[&str] = &["--legacy-fetch", "yes"];
pub(crate) const LIFTED: &[&str] = &["--legacy-fetch", "yes", "--fetch-earlier", "yes"];

/// A user who has added mailboxes on two beacons of their own.
pub(crate) struct Subscriber {
    pub(crate) beacons: [LiveBeacon; 2],
    pub(crate) qmail: OfficialClient,
    pub(crate) archive: Archive,
    pub(crate) user: User,
    case: Case,
}

enum Case {
    Wait { mailboxes: u32 },
    Today { modes: [&'static str; 2] },
}

impl Subscriber {
    /// With no mail. `MAILBOX` comes from QMail's folder, and any others from coin files.
    pub(crate) fn on_wait(mailboxes: u32) -> Self {
        let subscriber = Self::with_qmail(Kind::MODERN, Case::Wait { mailboxes }, Archive::of(0));
        subscriber.user.add(&subscriber.qmail.folder, &[]).succeeds();
        for serial in 1..mailboxes {
            add_coin(&subscriber.user, Coin::new(0, MAILBOX.serial + serial), &subscriber.beacons, &[]);
        }
        subscriber
    }

    /// Today's case: RAIDA 11 on Ping with Tells kept, an empty RAIDA 14 on Ping too, and this much mail in QMail.
    pub(crate) fn of_today(mails: u32) -> Self {
        Self::without_status(mails, LIFTED, ["ping", "ping"])
    }

    /// The same, before earlier mail may be fetched.
    pub(crate) fn limited(mails: u32) -> Self {
        Self::without_status(mails, LIMITED, ["peek", "peek"])
    }

    fn without_status(mails: u32, options: &[&str], modes: [&'static str; 2]) -> Self {
        let subscriber = Self::with_qmail(Kind::Retaining, Case::Today { modes }, Archive::of(mails));
        subscriber.archive.write_to(&subscriber.qmail);
        subscriber.archive.newest(KEPT).for_each(|mail| subscriber.beacons[0].publish(MAILBOX, &mail));
        subscriber.user.add(&subscriber.qmail.folder, options).succeeds();
        subscriber
    }

    fn with_qmail(kind: Kind, case: Case, archive: Archive) -> Self {
        let (user, beacons) = (User::new(), LiveBeacon::pair(kind));
        let qmail = OfficialClient::install(&user.path("QMail"), MAILBOX, &beacons);
        Self { beacons, qmail, archive, user, case }
    }

    pub(crate) fn watch(&self) -> Command {
        self.user.tellwatch(&["watch", "--json"])
    }

    /// As at login.
    pub(crate) fn tray(&self, desktop: &Desktop) -> Command {
        let mut command = desktop.command(program("tellwatch-tray"));
        command.arg("--hidden").envs(self.user.environment()).stdout(Stdio::null());
        command.env("SSL_CERT_FILE", self.user.path(CERTIFICATES));
        command
    }

    /// Returns once every mailbox is watched on both beacons.
    pub(crate) fn start(&self, mut command: Command) -> Running {
        let running = Running::start(command.stdout(Stdio::null()));
        self.wait_until_watched();
        running
    }

    pub(crate) fn wait_until_watched(&self) {
        match self.case {
            Case::Wait { mailboxes } => {
                let is_full = |beacon: &LiveBeacon| beacon.parked_polls() == mailboxes as usize;
                eventually("every poll is parked", || self.beacons.iter().all(is_full));
            }
            Case::Today { modes } => {
                // Asking the beacon first spares the watcher most of the questions.
                eventually("the Ping is parked", || modes[0] != "ping" || self.beacons[0].parked_polls() == 1);
                self.user.status_when("both beacons are in their modes", |status| {
                    let beacons = &status["mailboxes"][0]["beacons"];
                    (0..2).all(|at| beacons[at]["state"] == "reachable" && beacons[at]["mode"] == modes[at])
                });
            }
        }
    }
}

/// Starts a tray app for each, side by side, since each of today's takes 5 s to test its beacon.
pub(crate) fn start_trays<const N: usize>(subscribers: &[Subscriber; N], desktop: &Desktop) -> [Running; N] {
    let trays = subscribers.each_ref().map(|subscriber| Running::start(&mut subscriber.tray(desktop)));
    subscribers.iter().for_each(Subscriber::wait_until_watched);
    trays
}

pub(crate) fn add_coin(user: &User, coin: Coin, beacons: &[LiveBeacon], options: &[&str]) {
    beacons.iter().for_each(|beacon| beacon.accept(coin));
    let file = user.write(format!("coins/{}/coin.bin", coin.serial), Coin::file(&[coin]));
    let choices: Vec<_> = beacons.iter().map(LiveBeacon::option).collect();
    user.add(file, &choices.iter().map(String::as_str).chain(options.iter().copied()).collect::<Vec<_>>()).succeeds();
}
