//! From running `tellwatch mail --search` to its answer, with a great deal of mail stored.

use std::{thread::sleep, time::Instant};

use tellwatch_tests::{User, eventually};

use super::SETTLING;
use crate::{
    samples::Samples,
    subscriber::Subscriber,
    table::{Row, grouped},
};

const STORED: u32 = 100_000;
const ROUNDS: u32 = 9;
/// A screenful.
const LIMIT: usize = 50;
/// Each with how many mails it must list: a name, an address, the oldest subject, every subject, and nothing.
const SEARCHES: [(&str, usize); 5] =
    [("SENDER 007", LIMIT), ("9.123@BYTE", LIMIT), ("Part 000000", 1), ("CAFE", LIMIT), ("no such words", 0)];

pub(crate) fn measure() -> Vec<Row> {
    let subscriber = Subscriber::of_today(STORED);
    let watch = subscriber.start(subscriber.watch());
    let stored = || subscriber.user.run(&["mail", "--json"]).succeeds().stdout.matches(r#""guid""#).count();
    sleep(SETTLING / 2);
    eventually("all of the mail is stored", || stored() == STORED as usize);
    let while_running = slowest_ms(&subscriber.user);
    drop(watch);
    let alone = slowest_ms(&subscriber.user);
    vec![
        Row::new(
            format!("Search of {} mails, with and without a watcher", grouped(STORED)),
            format!("{while_running:.0} and {alone:.0} ms"),
        )
        .target("50 ms", while_running.max(alone) <= 50.0),
    ]
}

/// The median of the search that takes longest.
fn slowest_ms(user: &User) -> f64 {
    let medians = SEARCHES.map(|(words, expected)| {
        let mut times = Samples::default();
        for _ in 0..ROUNDS {
            let started = Instant::now();
            let outcome = user.run(&["mail", "--json", "--search", words, "--limit", &LIMIT.to_string()]);
            times.push_ms(started.elapsed());
            assert_eq!(outcome.succeeds().json()["mail"].as_array().unwrap().len(), expected, "for {words:?}");
        }
        times.median()
    });
    medians.into_iter().fold(0.0, f64::max)
}
