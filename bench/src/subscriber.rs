use std::process::{Command, Stdio};

use tellwatch_tests::{
    Coin, Kind, LiveBeacon, MAILBOX, OfficialClient, Running, User, desktop::Desktop, eventually, program,
};

/// A user who has added mailboxes on two beacons of their own.
pub(crate) struct Subscriber {
    pub(crate) beacons: [LiveBeacon; 2],
    pub(crate) user: User,
    mailboxes: u32,
}

impl Subscriber {
    /// `MAILBOX` comes from the official client's folder, and any others from coin files.
    pub(crate) fn with_mailboxes(mailboxes: u32) -> Self {
        let (user, beacons) = (User::new(), LiveBeacon::pair(Kind::MODERN));
        user.add(&OfficialClient::install(&user.path("QMail"), MAILBOX, &beacons).folder, &[]).succeeds();
        for serial in 1..mailboxes {
            add_coin(&user, Coin::new(0, MAILBOX.serial + serial), &beacons, &[]);
        }
        Self { beacons, user, mailboxes }
    }

    pub(crate) fn watch(&self) -> Command {
        self.user.tellwatch(&["watch", "--json"])
    }

    /// As at login.
    pub(crate) fn tray(&self, desktop: &Desktop) -> Command {
        let mut command = desktop.command(program("tellwatch-tray"));
        command.arg("--hidden").envs(self.user.environment()).stdout(Stdio::null());
        command
    }

    /// Returns once every mailbox is watched on both beacons.
    pub(crate) fn start(&self, mut command: Command) -> Running {
        let running = Running::start(command.stdout(Stdio::null()));
        self.wait_until_parked();
        running
    }

    pub(crate) fn wait_until_parked(&self) {
        let is_full = |beacon: &LiveBeacon| beacon.parked_polls() == self.mailboxes as usize;
        eventually("every poll is parked", || self.beacons.iter().all(is_full));
    }
}

pub(crate) fn add_coin(user: &User, coin: Coin, beacons: &[LiveBeacon], options: &[&str]) {
    beacons.iter().for_each(|beacon| beacon.accept(coin));
    let file = user.write(format!("coins/{}/coin.bin", coin.serial), Coin::file(&[coin]));
    let choices: Vec<_> = beacons.iter().map(LiveBeacon::option).collect();
    user.add(file, &choices.iter().map(String::as_str).chain(options.iter().copied()).collect::<Vec<_>>()).succeeds();
}
