//! Seeded lives of one mailbox: `chaos` makes things happen, and `judge` holds the engine to its promises.
//!
//! `SEEDS=7..8` runs other seeds, and with `TRACE=1` they print what happens.

mod chaos;
mod judge;
mod truth;

use std::{collections::BTreeMap, ops::Range, panic::catch_unwind, sync::Mutex, thread};

use self::truth::Truth;
use super::rig::{DAY, Rig};

/// Longer than a beacon keeps mail. Time asleep or not running comes on top.
const DAYS_PER_SEED: u64 = 40;

/// How often each thing happened.
type Tally = BTreeMap<&'static str, u64>;

struct Life {
    seed: u64,
    dice: fastrand::Rng,
    truth: Truth,
    tally: Tally,
    is_traced: bool,
    rig: Rig,
}

impl Life {
    fn count(&mut self, what: &'static str, times: u64) {
        *self.tally.entry(what).or_default() += times;
    }

    fn trace(&self, what: std::fmt::Arguments) {
        if self.is_traced {
            println!("{:.3} {what}", self.rig.world.clock.now());
        }
    }

    /// The judge looks often just after something has happened, and then less and less.
    fn pass_millis(&mut self, mut left: u64) {
        let mut step = self.dice.u64(20..2500);
        while left > 0 {
            step = step.min(left);
            self.rig.pass_millis(step);
            if self.rig.is_running() {
                self.truth.watched_millis += step;
                self.judge(step);
            }
            (left, step) = (left - step, step * 3);
        }
    }
}

fn live(seed: u64, days: u64) -> Tally {
    let mut life = Life::begin(seed);
    while life.truth.watched_millis < days * DAY * 1000 {
        life.go_on();
    }
    life.end();
    life.count("days watched", life.truth.watched_millis / (DAY * 1000));
    life.count("requests", life.rig.world.hosts.iter().map(|host| host.dials.get()).sum());
    life.tally
}

/// Every seed runs, even after one has failed.
fn simulate(seeds: Range<u64>, days_per_seed: u64) -> Tally {
    let (seeds, total, failed) = (Mutex::new(seeds), Mutex::new(Tally::new()), Mutex::new(Vec::new()));
    let next_seed = || seeds.lock().unwrap().next();
    let run = |seed| match catch_unwind(|| live(seed, days_per_seed)) {
        Ok(tally) => {
            tally.into_iter().for_each(|(what, times)| *total.lock().unwrap().entry(what).or_default() += times)
        }
        Err(_) => failed.lock().unwrap().push(seed),
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(next_seed).for_each(run));
        }
    });
    let (total, failed) = (total.into_inner().unwrap(), failed.into_inner().unwrap());
    total.iter().for_each(|(what, times)| println!("{times:>9} {what}"));
    assert!(failed.is_empty(), "a promise was broken with the seeds {failed:?}");
    total
}

fn chosen_seeds() -> Option<Range<u64>> {
    let text = std::env::var("SEEDS").ok()?;
    let seeds = text.split_once("..").and_then(|(from, to)| Some(from.parse().ok()?..to.parse().ok()?));
    Some(seeds.expect("SEEDS is like 7..8"))
}

#[test]
fn the_promises_hold_for_a_month() {
    assert!(simulate(0..10, 2)["days watched"] >= 30);
}

#[test]
#[ignore = "slow unless optimised: run scripts/simulate"]
fn the_promises_hold_for_a_thousand_days() {
    let total = simulate(chosen_seeds().unwrap_or(0..25), DAYS_PER_SEED);
    if chosen_seeds().is_none() {
        assert!(total["days watched"] >= 1000);
        for mode in judge::TIME_IN_MODE {
            assert!(total[mode] > 10 * DAY, "too few {mode}");
        }
    }
}
