//! Every sentence that explains a state, written once.

mod beacon;
mod mail;
mod outage;
mod verdict;

use jiff::{Timestamp, tz::TimeZone};

pub use self::mail::tell_in_words;
pub(crate) use self::{beacon::*, mail::*, outage::*, verdict::verdict};

/// What the user must know before agreeing to fetching.
pub const FETCHING_RISK: &str = "Current beacons keep your mail after Tellwatch looks at it. \
                                 An outdated one would lose the first mail that Tellwatch sees.";

fn duration(seconds: u64) -> String {
    match seconds {
        0..120 => format!("{seconds} s"),
        120..7200 => format!("{} min", seconds / 60),
        7200..172_800 => format!("{} h", seconds / 3600),
        _ => format!("{} days", seconds / 86_400),
    }
}

/// The local time, with the date unless it is today.
fn clock_time(moment: Timestamp, now: Timestamp) -> String {
    let [moment, now] = [moment, now].map(|time| time.to_zoned(TimeZone::system()));
    moment.strftime(if moment.date() == now.date() { "%H:%M" } else { "%-d %b, %H:%M" }).to_string()
}

fn counted(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "A", "A and B", "A, B, C and 2 more". Repeats are dropped.
fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 3;
    let mut seen = std::collections::HashSet::new();
    let mut items: Vec<_> = items.into_iter().filter(|item| seen.insert(item.clone())).collect();
    if items.len() > MOST + 1 {
        let more = items.split_off(MOST).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}
