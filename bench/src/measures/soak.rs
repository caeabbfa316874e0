//! Whether polls, reconnects and mail leave anything behind in the tray app.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{LiveBeacon, MAILBOX, Mail, PATIENCE, desktop::Desktop};

use super::{FLAT, SETTLING};
use crate::{subscriber::Subscriber, table::Row, usage::Usage};

/// Tellwatch polls a beacon once a second at most for each, so it takes many.
const MAILBOXES: u32 = 400;
const POLLS_A_ROUND: u64 = 10_000;
const FIRST_ROUNDS: u32 = 2;
/// Memory still rises by about 5% over these, so the table gives the reading before them too.
const WARM_UP_ROUNDS: u32 = 10;
const ROUNDS: u32 = 10;

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, subscriber) = (Desktop::complete(), Subscriber::with_mailboxes(MAILBOXES));
    let tray = subscriber.start(subscriber.tray(&desktop));
    let beacons = &subscriber.beacons;
    let (mut mails, mut reconnects) = (0, 0);
    let mut soak = |rounds| {
        let before = (polls(beacons), reconnects, mails);
        set_hold(beacons, 1);
        for round in 0..rounds {
            let (enough, started) = (polls(beacons) + POLLS_A_ROUND, Instant::now());
            let beacon = &beacons[round as usize % 2];
            reconnects += beacon.parked_polls();
            beacon.hang_up();
            while polls(beacons) < enough {
                assert!(started.elapsed() < 2 * PATIENCE, "the polls have stopped");
                mails += 1;
                beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, &Mail::numbered(mails)));
                sleep(Duration::from_secs(1));
            }
        }
        // Both readings are taken at rest, with every poll parked and no notification waiting for a click.
        set_hold(beacons, 900);
        sleep(SETTLING + Duration::from_secs(2));
        desktop.run("dunstctl", &["close-all"]).succeeds();
        sleep(Duration::from_secs(1));
        subscriber.wait_until_parked();
        let usage = Usage::of(&tray);
        (
            usage.anonymous_mib(),
            usage.open_files(),
            (polls(beacons) - before.0, reconnects - before.1, mails - before.2),
        )
    };
    let (mib_at_first, ..) = soak(FIRST_ROUNDS);
    let (mib_before, files_before, _) = soak(WARM_UP_ROUNDS);
    let (mib, files, (polls, reconnects, mails)) = soak(ROUNDS);
    vec![
        Row::new(
            format!("Soak: {polls} polls, {reconnects} reconnects, {mails} Tells"),
            format!("{mib_before:.1} to {mib:.1} MiB; {files_before} to {files} files"),
        )
        .beside(format!("{mib_at_first:.1} MiB before the warm-up"))
        .target("flat (≤ 2%; no more files)", mib <= mib_before * FLAT && files <= files_before),
    ]
}

fn polls(beacons: &[LiveBeacon]) -> u64 {
    beacons.iter().map(|beacon| beacon.traffic().waits).sum()
}

/// The hang-up makes every watcher ask for Status, which tells it of the new hold.
fn set_hold(beacons: &[LiveBeacon], seconds: u16) {
    for beacon in beacons {
        beacon.configure(|config| (config.max_hold_seconds, config.sweep_seconds) = (seconds, 0));
        beacon.hang_up();
    }
}
