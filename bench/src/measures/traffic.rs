//! What one idle user costs one beacon in a day, in each mode, with the default settings.

use std::{
    fs,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use tellwatch_tests::{Kind, LiveBeacon, MAILBOX, Outcome, Running, User};

use super::SETTLING;
use crate::{
    archive::Archive,
    subscriber::{KEPT, Subscriber, add_coin},
    table::{Columns, Row, grouped},
    this_program,
};

pub(crate) const COLUMNS: Columns =
    &["[Mode](protocol.md#modes)", "Requests", "kB", "With TCP/IP", "A million users: requests a second", "Mbit/s"];
pub(crate) const ROLE: &str = "--count-traffic";
const FAST_CLOCK: &str = "+0 x200";
const DAY: Duration = Duration::from_secs(86_400);
/// A whole number of holds and of health intervals.
const COUNTED: Duration = Duration::from_secs(4 * 3600);
/// Past the start and the test of whether a beacon keeps mail, and halfway between two checks.
const WARM_UP: Duration = Duration::from_secs(1050);
/// One interval of the keep-alive.
const KEEP_ALIVE_WINDOW: Duration = Duration::from_secs(30);

struct Case {
    name: &'static str,
    mode: &'static str,
    kind: Kind,
    start: Start,
    kept: u32,
}

/// What the user does at the start.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    Nothing,
    /// The test beside QMail cannot keep up with the fast clock, so the beacon is proved by a Tell that it keeps.
    FetchesEarlierMail,
    SetsLegacyFetch,
}

const CASES: [Case; 7] = {
    let (today, pings) = (Kind::Retaining, Kind::Group22 { wait: false, retains: true });
    [
        Case { name: "", mode: "wait", kind: Kind::MODERN, start: Start::Nothing, kept: KEPT },
        Case { name: ", with Status", mode: "ping", kind: pings, start: Start::Nothing, kept: KEPT },
        Case {
            name: ", proved, with 1 Tell kept",
            mode: "ping",
            kind: today,
            start: Start::FetchesEarlierMail,
            kept: 1,
        },
        Case {
            name: ", proved, with 100 kept",
            mode: "ping",
            kind: today,
            start: Start::FetchesEarlierMail,
            kept: KEPT,
        },
        Case { name: ", with `legacy_fetch`", mode: "peek", kind: today, start: Start::SetsLegacyFetch, kept: KEPT },
        Case { name: "", mode: "count", kind: Kind::COUNT_ONLY, start: Start::Nothing, kept: KEPT },
        Case { name: ", untested or on standby", mode: "health", kind: today, start: Start::Nothing, kept: KEPT },
    ]
};

pub(crate) fn measure() -> Vec<Row> {
    let counts =
        Outcome::of(Command::new("faketime").args(["-m", "-f", FAST_CLOCK]).arg(this_program()).arg(ROLE)).succeeds();
    let numbers = |line: &str| line.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<f64>>();
    let row = |(case, line): (&Case, &str)| {
        day_row(format!("`{}`{}", case.mode, case.name), "", numbers(line).try_into().unwrap())
    };
    CASES.iter().zip(counts.stdout.lines()).map(row).chain([keep_alive()]).collect()
}

/// Prints a day's requests, bytes, and bytes with TCP/IP for each case. Beacons and watchers inherit the fast clock.
pub(crate) fn count_on_fast_clock() {
    let scenes = CASES.each_ref().map(|case| {
        let (user, beacon) = (User::new(), [LiveBeacon::start(11, case.kind)]);
        Archive::of(case.kept).newest(case.kept).for_each(|mail| beacon[0].publish(MAILBOX, &mail));
        match case.start {
            Start::Nothing => add_coin(&user, MAILBOX, &beacon, &[]),
            Start::SetsLegacyFetch => add_coin(&user, MAILBOX, &beacon, &["--legacy-fetch", "yes"]),
            Start::FetchesEarlierMail => {
                add_coin(&user, MAILBOX, &beacon, &["--legacy-fetch", "yes", "--fetch-earlier", "yes"])
            }
        }
        (Running::start(user.tellwatch(&["watch"]).stdout(Stdio::null())), beacon, user)
    });
    let read = || (scenes.each_ref().map(|(_, [beacon], _)| beacon.traffic()), loopback().0);
    sleep(WARM_UP);
    let (before, carried_before) = read();
    sleep(COUNTED);
    let (after, carried) = read();

    for (case, (_, _, user)) in CASES.iter().zip(&scenes) {
        user.status_when("the mode is the intended one", |status| {
            let beacon = &status["mailboxes"][0]["beacons"][0];
            beacon["mode"] == case.mode && beacon["earlier_unchecked"] == (case.start == Start::SetsLegacyFetch)
        });
    }
    let counts = before.iter().zip(after).map(|(then, now)| [now.requests - then.requests, now.bytes - then.bytes]);
    let [all_requests, all_bytes] = [0, 1].map(|column| counts.clone().map(|count| count[column]).sum::<u64>());
    let framing = (carried - carried_before - all_bytes) / all_requests;
    for [requests, bytes] in counts {
        let day = [requests, bytes, bytes + requests * framing].map(|count| a_day(count, COUNTED).to_string());
        println!("{}", day.join(" "));
    }
}

/// The kernel sends these by the real clock.
fn keep_alive() -> Row {
    let subscriber = Subscriber::on_wait(1);
    let _watch = subscriber.start(subscriber.watch());
    sleep(SETTLING);
    let before = loopback();
    sleep(KEEP_ALIVE_WINDOW);
    let after = loopback();
    let [bytes, packets] = [after.0 - before.0, after.1 - before.1]
        .map(|count| a_day(count, KEEP_ALIVE_WINDOW) / subscriber.beacons.len() as f64);
    day_row("Keep-alive, on top of `wait` or `ping`".into(), " packets", [packets, 0.0, bytes])
}

fn day_row(name: String, unit: &str, [requests, bytes, carried]: [f64; 3]) -> Row {
    let a_second_for_a_million = |count: f64| count * 1e6 / DAY.as_secs_f64();
    let to_the_hundred = (a_second_for_a_million(requests) / 100.0).round() * 100.0;
    Row::of([
        name,
        grouped(requests) + unit,
        grouped(bytes / 1000.0),
        grouped(carried / 1000.0),
        grouped(to_the_hundred) + unit,
        grouped(a_second_for_a_million(carried) * 8.0 / 1e6),
    ])
}

fn a_day(count: u64, counted: Duration) -> f64 {
    count as f64 * DAY.div_duration_f64(counted)
}

/// Bytes and packets so far, both ways. Nothing else uses this namespace's network meanwhile.
fn loopback() -> (u64, u64) {
    let devices = fs::read_to_string("/proc/net/dev").unwrap();
    let counters = devices.lines().find_map(|line| line.trim_start().strip_prefix("lo:")).unwrap();
    let mut counters = counters.split_whitespace().map(|counter| counter.parse().unwrap());
    (counters.next().unwrap(), counters.next().unwrap())
}
