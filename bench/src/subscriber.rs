//! The users whom the benchmark measures.

use std::{
    cell::RefCell,
    process::{Command, Stdio},
};

use tellwatch_tests::{
    Coin, Kind, LiveBeacon, MAILBOX, OfficialClient, Running, StandInQmail, User, desktop::Desktop, eventually, program,
};

use crate::archive::Archive;

/// How many Tells RAIDA 11 keeps in today's case.
pub(crate) const KEPT: u32 = 100;
/// The file in a subscriber's home with the authorities that their tray app trusts.
pub(crate) const CERTIFICATES: &str = "certificates.pem";

/// A user who has added mailboxes on two beacons of their own.
pub(crate) struct Subscriber {
    pub(crate) beacons: [LiveBeacon; 2],
    pub(crate) qmail: OfficialClient,
    program: RefCell<StandInQmail>,
    pub(crate) archive: Archive,
    pub(crate) user: User,
    case: Case,
}

enum Case {
    Wait {
        mailboxes: u32,
    },
    /// QMail is open at the watcher's first start, until the main beacon has been proved.
    Today,
    Untested {
        is_qmail_open: bool,
    },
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

    /// Today's case, which is the default path: RAIDA 11 is proved and on Ping with Tells kept, the empty RAIDA 14 is
    /// on standby, and QMail is closed, with this much mail.
    pub(crate) fn of_today(mails: u32) -> Self {
        Self::without_status(mails, Case::Today)
    }

    /// The same, while it waits for the test. A QMail that is open watches nothing, so the test cannot run.
    pub(crate) fn untested(mails: u32, is_qmail_open: bool) -> Self {
        let subscriber = Self::without_status(mails, Case::Untested { is_qmail_open });
        subscriber.program.borrow().watch_nothing();
        subscriber
    }

    fn without_status(mails: u32, case: Case) -> Self {
        let subscriber = Self::with_qmail(Kind::Retaining, case, Archive::of(mails));
        subscriber.archive.write_to(&subscriber.qmail);
        subscriber.archive.newest(KEPT).for_each(|mail| subscriber.beacons[0].publish(MAILBOX, &mail));
        subscriber.user.add(&subscriber.qmail.folder, &[]).succeeds();
        subscriber
    }

    fn with_qmail(kind: Kind, case: Case, archive: Archive) -> Self {
        let (user, beacons) = (User::new(), LiveBeacon::pair(kind));
        let qmail = OfficialClient::install(&user.path("QMail"), MAILBOX, &beacons);
        let program = RefCell::new(StandInQmail::beside(&qmail));
        // The database's log then stays, as it does after QMail has been ended by force.
        qmail.close_after_each_use(false);
        qmail.start();
        Self { beacons, qmail, program, archive, user, case }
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

    /// Returns once the beacons are in the modes of this case.
    pub(crate) fn start(&self, mut command: Command) -> Running {
        self.open_qmail_if_due();
        let running = Running::start(command.stdout(Stdio::null()));
        self.close_qmail_after_the_test();
        self.wait_until_watched();
        running
    }

    fn open_qmail_if_due(&self) {
        let mut program = self.program.borrow_mut();
        if matches!(self.case, Case::Today | Case::Untested { is_qmail_open: true }) && program.starts() == 0 {
            program.open();
        }
    }

    fn close_qmail_after_the_test(&self) {
        let mut program = self.program.borrow_mut();
        if matches!(self.case, Case::Today) && program.is_running() {
            eventually("the main beacon is proved", || self.beacons[0].parked_polls() == 1);
            program.close();
        }
    }

    pub(crate) fn wait_until_watched(&self) {
        match self.case {
            Case::Wait { mailboxes } => {
                let is_full = |beacon: &LiveBeacon| beacon.parked_polls() == mailboxes as usize;
                eventually("every poll is parked", || self.beacons.iter().all(is_full));
            }
            Case::Today => {
                // Asking the beacon first spares the watcher most of the questions.
                eventually("the Ping is parked", || self.beacons[0].parked_polls() == 1);
                self.user.status_when("the main beacon is on Ping, and the backup on standby", |status| {
                    let (mailbox, has_caught_up) =
                        (&status["mailboxes"][0], status["verdict"]["claim"] != "catching_up");
                    has_caught_up && mailbox["beacons"][0]["mode"] == "ping" && mailbox["standby"] == true
                });
            }
            Case::Untested { is_qmail_open } => {
                let test = if is_qmail_open { "running" } else { "open_qmail" };
                self.user.status_when("it waits for the test", |status| status["mailboxes"][0]["beacon_test"] == test);
            }
        }
    }
}

/// Starts a tray app for each, side by side, since each of today's takes 5 s to test its beacon.
pub(crate) fn start_trays<const N: usize>(subscribers: &[Subscriber; N], desktop: &Desktop) -> [Running; N] {
    subscribers.iter().for_each(Subscriber::open_qmail_if_due);
    let trays = subscribers.each_ref().map(|subscriber| Running::start(&mut subscriber.tray(desktop)));
    subscribers.iter().for_each(Subscriber::close_qmail_after_the_test);
    subscribers.iter().for_each(Subscriber::wait_until_watched);
    trays
}

pub(crate) fn add_coin(user: &User, coin: Coin, beacons: &[LiveBeacon], options: &[&str]) {
    beacons.iter().for_each(|beacon| beacon.accept(coin));
    let file = user.write(format!("coins/{}/coin.bin", coin.serial), Coin::file(&[coin]));
    let choices: Vec<_> = beacons.iter().map(LiveBeacon::option).collect();
    user.add(file, &choices.iter().map(String::as_str).chain(options.iter().copied()).collect::<Vec<_>>()).succeeds();
}
