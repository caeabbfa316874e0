//! When a snooze ends.

use jiff::{Timestamp, ToSpan, Zoned, civil};
use serde::{Deserialize, Serialize};

const MORNING: civil::Time = civil::time(8, 0, 0, 0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SnoozeLength {
    Hours(u8),
    UntilMorning,
}

impl SnoozeLength {
    pub(crate) fn end(self, now: &Zoned) -> Option<Timestamp> {
        let end = match self {
            Self::Hours(hours) => now.checked_add(i64::from(hours).hours()),
            // Who is still up at 00:30 calls this morning "tomorrow".
            Self::UntilMorning if now.time() < MORNING => now.with().time(MORNING).build(),
            Self::UntilMorning => now.tomorrow().and_then(|day| day.with().time(MORNING).build()),
        };
        end.ok().map(|end| end.timestamp())
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;

    fn morning_after(now: &str) -> Option<Timestamp> {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        SnoozeLength::UntilMorning.end(&now.parse::<civil::DateTime>().unwrap().to_zoned(zone).unwrap())
    }

    #[test]
    fn tomorrow_morning_is_eight_on_the_clock_when_the_clocks_change_overnight() {
        assert_eq!(morning_after("2027-03-27T22:00"), "2027-03-28T08:00+02:00".parse().ok());
    }

    #[test]
    fn after_midnight_it_is_this_morning_and_from_eight_on_the_next() {
        assert_eq!(morning_after("2027-01-10T00:30"), "2027-01-10T08:00+01:00".parse().ok());
        assert_eq!(morning_after("2027-01-10T08:00"), "2027-01-11T08:00+01:00".parse().ok());
    }
}
