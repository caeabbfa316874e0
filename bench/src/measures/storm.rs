//! What a beacon receives when it restarts under a crowd of users, each with a process of their own.

use std::{
    process::Stdio,
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, PATIENCE, Running, User, eventually};

use super::SETTLING;
use crate::{
    subscriber::add_coin,
    table::{Columns, Row},
};

pub(crate) const COLUMNS: Columns =
    &["The beacon was away for", "All are parked after", "Requests per user", "Bytes", "In the busiest second"];

const USERS: u32 = 200;
/// The second is long enough for the back-off to reach its ceiling.
const OUTAGES: [Duration; 2] = [Duration::ZERO, Duration::from_secs(65)];
const LOOKS_A_SECOND: u32 = 20;

pub(crate) fn measure() -> Vec<Row> {
    let mut beacon = LiveBeacon::start(11, Kind::MODERN);
    let join = |serial| {
        let user = User::new();
        add_coin(&user, Coin::new(0, MAILBOX.serial + serial), std::slice::from_ref(&beacon), &[]);
        (Running::start(user.tellwatch(&["watch"]).stdout(Stdio::null())), user)
    };
    let _crowd: Vec<_> = (0..USERS).map(join).collect();
    eventually("every poll is parked", || beacon.parked_polls() == USERS as usize);
    OUTAGES.map(|outage| restart(&mut beacon, outage)).into()
}

fn restart(beacon: &mut LiveBeacon, outage: Duration) -> Row {
    sleep(SETTLING);
    beacon.stop();
    sleep(outage);
    let before = beacon.traffic();
    beacon.restart();
    let restarted = Instant::now();
    let mut requests = vec![before.requests; LOOKS_A_SECOND as usize];
    for look in 1.. {
        sleep((Duration::from_secs(1) * look / LOOKS_A_SECOND).saturating_sub(restarted.elapsed()));
        requests.push(beacon.traffic().requests);
        assert!(restarted.elapsed() < 2 * PATIENCE, "some users did not come back");
        if beacon.parked_polls() == USERS as usize {
            break;
        }
    }
    let seconds = requests.windows(LOOKS_A_SECOND as usize + 1);
    let busiest = seconds.map(|second| second[LOOKS_A_SECOND as usize] - second[0]).max().unwrap();
    let after = beacon.traffic();
    let [requests, bytes, busiest] = [after.requests - before.requests, after.bytes - before.bytes, busiest]
        .map(|count| count as f64 / f64::from(USERS));
    Row::of([
        format!("{} s", outage.as_secs()),
        format!("{:.1} s", restarted.elapsed().as_secs_f64()),
        format!("{requests:.1}"),
        format!("{bytes:.0}"),
        format!("{busiest:.2} per user"),
    ])
}
