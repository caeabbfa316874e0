//! Whether polls, reconnects and mail leave anything behind in the tray app, over equal rounds.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{LiveBeacon, MAILBOX, Mail, PATIENCE, desktop::Desktop};

use super::{FLAT, SETTLING, TODAYS_MAILS};
use crate::{
    archive::subject,
    samples::Trend,
    subscriber::{KEPT, Subscriber, start_trays},
    table::{Row, grouped},
    usage::Usage,
};

/// Tellwatch polls a beacon once a second at most for each, so it takes many.
const MAILBOXES: u32 = 400;
/// For each of the two beacons' turns to hang up.
const POLLS_A_TURN: u64 = 10_000;
const MAILS_A_TURN: u32 = 40;
const BETWEEN_MAILS: Duration = Duration::from_millis(300);
/// After one more, which fills the caches. `SOAK_ROUNDS` asks for more, of which the last half count.
const ROUNDS: u32 = 6;
/// Memory is read in whole pages, so a smaller slope cannot be told from none.
const PAGE_KIB: f64 = 4.0;

/// Taken at rest, with every poll parked and no notification waiting for a click.
struct Reading {
    kib: f64,
    files: usize,
}

pub(crate) fn measure() -> Vec<Row> {
    let desktop = Desktop::complete();
    let subscribers = [Subscriber::on_wait(MAILBOXES), Subscriber::of_today(TODAYS_MAILS)];
    let trays = start_trays(&subscribers, &desktop);
    let [on_wait, today] = &subscribers;
    let mut readings = [Vec::new(), Vec::new()];
    let mut requests = Vec::new();
    let asked = std::env::var("SOAK_ROUNDS").ok().map(|text| text.parse::<u32>().expect("SOAK_ROUNDS is a number"));
    let rounds = asked.unwrap_or(ROUNDS).max(ROUNDS);
    for round in 0..=rounds {
        set_hold(&on_wait.beacons, 1);
        for turn in [2 * round, 2 * round + 1] {
            take_turn(on_wait, today, turn);
        }
        set_hold(&on_wait.beacons, 900);
        sleep(SETTLING + Duration::from_secs(2));
        desktop.run("dunstctl", &["close-all"]).succeeds();
        subscribers.iter().for_each(Subscriber::wait_until_watched);
        sleep(Duration::from_secs(1));
        for (readings, usage) in readings.iter_mut().zip(trays.iter().map(Usage::of)) {
            readings.push(Reading { kib: usage.anonymous_mib() * 1024.0, files: usage.open_files() });
        }
        requests.push((polls(&on_wait.beacons), today.beacons.iter().map(|one| one.traffic().requests).sum::<u64>()));
    }

    let (first, last) = (requests[0], requests[rounds as usize]);
    let [polls, requests] = [last.0 - first.0, last.1 - first.1].map(|count| grouped(count as f64));
    let (reconnects, mails) = (grouped(rounds * 2 * MAILBOXES), grouped(rounds * 2 * MAILS_A_TURN));
    vec![
        row(format!("Soak on Wait: {polls} polls, {reconnects} reconnects and {mails} Tells"), &readings[0]),
        row(format!("Soak in today's case: {requests} requests, and {mails} mails in QMail"), &readings[1]),
    ]
}

fn take_turn(on_wait: &Subscriber, today: &Subscriber, turn: u32) {
    let (enough, started) = (polls(&on_wait.beacons) + POLLS_A_TURN, Instant::now());
    on_wait.beacons[turn as usize % 2].hang_up();
    today.beacons[0].hang_up();
    for number in turn * MAILS_A_TURN..(turn + 1) * MAILS_A_TURN {
        let mail = Mail::numbered(TODAYS_MAILS + number);
        on_wait.beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, &mail));
        // An edit ends the Ping as a new Tell does, and leaves the beacon's list as long as it was.
        let kept = today.archive.mail(TODAYS_MAILS - 1 - number % KEPT);
        today.beacons[0].publish(MAILBOX, &Mail { sent: None, ..kept });
        today.qmail.receive(&mail);
        today.qmail.download(&mail, &subject(TODAYS_MAILS + number));
        sleep(BETWEEN_MAILS);
        today.qmail.read(&mail);
    }
    while polls(&on_wait.beacons) < enough {
        assert!(started.elapsed() < 2 * PATIENCE, "the polls have stopped");
        sleep(BETWEEN_MAILS);
    }
}

fn row(name: String, readings: &[Reading]) -> Row {
    let kib: Vec<_> = readings.iter().map(|reading| reading.kib).collect();
    let counted_from = if readings.len() > ROUNDS as usize + 1 { readings.len() / 2 } else { 0 };
    let Trend { slope, standard_error } = Trend::of(&kib[counted_from..]);
    let (first, last) = (&readings[counted_from], &readings[readings.len() - 1]);
    let is_flat = last.kib <= first.kib * FLAT && last.files <= first.files;
    let each: Vec<_> = kib.iter().map(|kib| format!("{:.2}", kib / 1024.0)).collect();
    let result = format!("{slope:+.0} ± {standard_error:.0} KiB a round; {} files, then {}", first.files, last.files);
    Row::new(name, result)
        .beside(format!("MiB after each: {}", each.join(", ")))
        .target("Flat, with no slope", is_flat && slope <= PAGE_KIB.max(2.0 * standard_error))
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
