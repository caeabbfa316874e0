//! Seeded lives of one computer: `chaos` makes things happen, and `judge` holds the engine to its promises.
//!
//! `SEEDS=7..8` runs other seeds, and with `TRACE=1` they print what happens.

mod chaos;
mod judge;
mod truth;

use std::{
    collections::BTreeMap,
    ops::Range,
    panic::catch_unwind,
    sync::{Mutex, mpsc},
    thread,
};

use jiff::Timestamp;
use tellwatch_sim::Fetch;

use self::truth::Truth;
use super::rig::{DAY, Rig};

/// Longer than a beacon keeps mail. Time asleep or not running comes on top.
const DAYS_OF_A_LONG_LIFE: u64 = 40;
/// The others last a day, since the limit on fetching and its lifts all fall in a mailbox's first hours.
const LONG_LIFE_EVERY: u64 = 11;

/// How often each thing happened.
type Counts = BTreeMap<&'static str, u64>;

struct Life {
    seed: u64,
    rng: fastrand::Rng,
    truth: Truth,
    counts: Counts,
    is_traced: bool,
    traces_fetches: bool,
    rig: Rig,
    /// Each with its time and its beacon's place.
    fetches: mpsc::Receiver<(Timestamp, usize, Fetch)>,
}

impl Life {
    fn is_long(&self) -> bool {
        self.seed % LONG_LIFE_EVERY == LONG_LIFE_EVERY - 1
    }

    /// The user of two lives in five never turns `legacy_fetch` on.
    fn sets_no_option(&self) -> bool {
        self.seed % 5 < 2
    }

    fn count(&mut self, what: &'static str, times: u64) {
        *self.counts.entry(what).or_default() += times;
    }

    fn trace(&self, what: std::fmt::Arguments) {
        if self.is_traced {
            println!("{:.3} {what}", self.now());
        }
    }
}

fn live(seed: u64) -> Counts {
    let mut life = Life::begin(seed);
    let days = if life.is_long() { DAYS_OF_A_LONG_LIFE } else { 1 };
    while life.truth.watched_millis < days * DAY * 1000 {
        life.go_on();
    }
    life.end();
    life.count("seconds watched", life.truth.watched_millis / 1000);
    life.count("requests", life.rig.world.hosts.iter().map(|host| host.dials.get()).sum());
    life.counts
}

/// Every seed runs, even after one has failed.
fn simulate(seeds: Range<u64>) -> Counts {
    let (seeds, total, failed) = (Mutex::new(seeds), Mutex::new(Counts::new()), Mutex::new(Vec::new()));
    let next_seed = || seeds.lock().unwrap().next();
    let run = |seed| match catch_unwind(|| live(seed)) {
        Ok(counts) => {
            counts.into_iter().for_each(|(what, times)| *total.lock().unwrap().entry(what).or_default() += times)
        }
        Err(_) => failed.lock().unwrap().push(seed),
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(next_seed).for_each(run));
        }
    });
    let (total, failed) = (total.into_inner().unwrap(), failed.into_inner().unwrap());
    for (what, &times) in &total {
        match what.strip_prefix("seconds ") {
            Some(how) => println!("{:>9} days {how}", times / DAY),
            None => println!("{times:>9} {what}"),
        }
    }
    assert!(failed.is_empty(), "a promise was broken with the seeds {failed:?}");
    total
}

fn chosen_seeds() -> Option<Range<u64>> {
    let text = std::env::var("SEEDS").ok()?;
    let seeds = text.split_once("..").and_then(|(from, to)| Some(from.parse().ok()?..to.parse().ok()?));
    Some(seeds.expect("SEEDS is like 7..8"))
}

#[test]
fn the_promises_hold_in_ten_first_days() {
    assert!(simulate(0..10)["seconds watched"] >= 10 * DAY);
}

#[test]
#[ignore = "slow unless optimised: run scripts/simulate"]
fn the_promises_hold_for_a_thousand_days() {
    let total = simulate(chosen_seeds().unwrap_or(0..308));
    if chosen_seeds().is_none() {
        assert!(total["seconds watched"] >= 1000 * DAY);
        assert!(total[judge::TIME_WITHOUT_STATUS] * 2 >= total["seconds watched"]);
        for way in judge::TIME_IN_MODE.into_iter().chain([judge::TIME_LIMITED, judge::TIME_ON_STANDBY]) {
            assert!(total[way] > 10 * DAY, "too few {way}");
        }
    }
}
