use jiff::{Timestamp, tz::TimeZone};

use crate::view::QuietHours;

/// `None` outside the quiet hours.
pub(crate) fn end_of_quiet_hours(hours: Option<QuietHours>, now: Timestamp) -> Option<Timestamp> {
    end_in_zone(hours?, now, TimeZone::system())
}

fn end_in_zone(QuietHours { from, to }: QuietHours, now: Timestamp, zone: TimeZone) -> Option<Timestamp> {
    let local = zone.to_datetime(now);
    let day = match (local.time() >= from, local.time() < to) {
        (true, true) => local.date(),
        (false, true) if from > to => local.date(),
        (true, false) if from > to => local.date().tomorrow().ok()?,
        _ => return None,
    };
    // When the clocks go back, the end comes twice.
    let end = zone.to_ambiguous_timestamp(day.to_datetime(to));
    [end.compatible(), end.later()].into_iter().flatten().find(|&end| end > now)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end(from: &str, to: &str, now: &str) -> Option<String> {
        let hours = QuietHours { from: from.parse().unwrap(), to: to.parse().unwrap() };
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        end_in_zone(hours, now.parse().unwrap(), zone).map(|end| end.to_string())
    }

    #[test]
    fn quiet_hours_may_span_midnight() {
        assert_eq!(end("22:00", "07:00", "2026-01-05T21:30Z").unwrap(), "2026-01-06T06:00:00Z");
        assert_eq!(end("22:00", "07:00", "2026-01-06T05:59Z").unwrap(), "2026-01-06T06:00:00Z");
        assert_eq!(end("22:00", "07:00", "2026-01-06T06:00Z"), None);
        assert_eq!(end("12:00", "13:00", "2026-01-06T11:30Z").unwrap(), "2026-01-06T12:00:00Z");
        assert_eq!(end("12:00", "13:00", "2026-01-06T10:30Z"), None);
        assert_eq!(end("12:00", "12:00", "2026-01-06T11:00Z"), None);
    }

    #[test]
    fn the_end_is_ahead_even_in_the_hour_that_comes_twice() {
        assert_eq!(end("22:00", "02:30", "2026-10-25T01:10Z").unwrap(), "2026-10-25T01:30:00Z");
    }
}
