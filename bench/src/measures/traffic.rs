//! What one idle user costs one beacon in a day, in each mode, with the default settings.

use std::{
    fs,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use tellwatch_tests::{Kind, LiveBeacon, MAILBOX, Mail, Outcome, Running, User};

use super::SETTLING;
use crate::{
    subscriber::{Subscriber, add_coin},
    table::Row,
    this_program,
};

pub(crate) const ROLE: &str = "--count-traffic";
const FAST_CLOCK: &str = "+0 x200";
const DAY: Duration = Duration::from_secs(86_400);
/// A whole number of holds and of health intervals.
const COUNTED: Duration = Duration::from_secs(4 * 3600);
/// Past the start and the test of whether a beacon keeps mail, and halfway between two checks.
const WARM_UP: Duration = Duration::from_secs(1050);
/// A whole number of keep-alive intervals.
const KEEP_ALIVE_WINDOW: Duration = Duration::from_secs(60);

struct Case {
    name: &'static str,
    mode: &'static str,
    kind: Kind,
    may_fetch: &'static str,
    retained: u32,
}

const CASES: [Case; 7] = {
    let pings = Kind::Group22 { wait: false, retains: true };
    [
        Case { name: "`wait`", mode: "wait", kind: Kind::MODERN, may_fetch: "no", retained: 100 },
        Case { name: "`ping`", mode: "ping", kind: pings, may_fetch: "no", retained: 100 },
        Case {
            name: "`ping` with no Status, 1 Tell kept",
            mode: "ping",
            kind: Kind::Retaining,
            may_fetch: "yes",
            retained: 1,
        },
        Case {
            name: "`ping` with no Status, 100 kept",
            mode: "ping",
            kind: Kind::Retaining,
            may_fetch: "yes",
            retained: 100,
        },
        Case { name: "`peek`", mode: "peek", kind: Kind::Retaining, may_fetch: "yes", retained: 0 },
        Case { name: "`count`", mode: "count", kind: Kind::COUNT_ONLY, may_fetch: "no", retained: 100 },
        Case { name: "`health`", mode: "health", kind: Kind::Retaining, may_fetch: "no", retained: 100 },
    ]
};

pub(crate) fn measure() -> Vec<Row> {
    let counts =
        Outcome::of(Command::new("faketime").args(["-m", "-f", FAST_CLOCK]).arg(this_program()).arg(ROLE)).succeeds();
    let rows = CASES.iter().zip(counts.stdout.lines());
    let mut rows: Vec<_> = rows.map(|(case, count)| Row::new(format!("A day in {}", case.name), count)).collect();
    rows.push(Row::new("TCP/IP framing of a request", counts.stdout.lines().last().unwrap()));
    rows.push(keep_alive());
    rows
}

/// Prints a line for each case, then one for the framing. The beacons and the watchers inherit the fast clock.
pub(crate) fn count_on_fast_clock() {
    let scenes = CASES.each_ref().map(|case| {
        let (user, beacon) = (User::new(), [LiveBeacon::start(11, case.kind)]);
        add_coin(&user, MAILBOX, &beacon, &["--legacy-fetch", case.may_fetch]);
        (0..case.retained).for_each(|number| beacon[0].publish(MAILBOX, &Mail::numbered(number)));
        (Running::start(user.tellwatch(&["watch"]).stdout(Stdio::null())), beacon, user)
    });
    let read = || (scenes.each_ref().map(|(_, [beacon], _)| beacon.traffic()), loopback().0);
    sleep(WARM_UP);
    let (before, carried_before) = read();
    sleep(COUNTED);
    let (after, carried) = read();

    let (mut all_requests, mut all_bytes) = (0, 0);
    for (place, (case, (_, _, user))) in CASES.iter().zip(&scenes).enumerate() {
        user.status_when("the mode is the intended one", |status| {
            status["mailboxes"][0]["beacons"][0]["mode"] == case.mode
        });
        let (requests, bytes) =
            (after[place].requests - before[place].requests, after[place].bytes - before[place].bytes);
        (all_requests, all_bytes) = (all_requests + requests, all_bytes + bytes);
        println!("{:.0} requests, {:.0} kB", a_day(requests, COUNTED), a_day(bytes, COUNTED) / 1000.0);
    }
    println!("{} bytes", (carried - carried_before - all_bytes) / all_requests);
}

/// The kernel sends these by the real clock.
fn keep_alive() -> Row {
    let subscriber = Subscriber::with_mailboxes(1);
    let _watch = subscriber.start(subscriber.watch());
    sleep(SETTLING);
    let before = loopback();
    sleep(KEEP_ALIVE_WINDOW);
    let after = loopback();
    let [bytes, packets] = [after.0 - before.0, after.1 - before.1]
        .map(|count| a_day(count, KEEP_ALIVE_WINDOW) / subscriber.beacons.len() as f64);
    Row::new("A day of keep-alive for a parked poll", format!("{packets:.0} packets, {:.0} kB", bytes / 1000.0))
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
