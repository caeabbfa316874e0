//! How numbers, sizes, durations and times are written. `locales/formats.json` holds the panel to the same rules.

use icu_calendar::Gregorian;
use icu_datetime::{FixedCalendarDateTimeFormatter, NoCalendarFormatter, fieldsets, input};
use icu_decimal::{DecimalFormatter, input::Decimal, options::GroupingStrategy};
use icu_locale_core::Locale;
use jiff::{Timestamp, tz::TimeZone};
use jiff_icu::ConvertFrom;

/// Digits are grouped from 10,000 on.
pub(crate) fn number(value: f64, locale: &Locale) -> String {
    let plain = value.to_string();
    let formatter = DecimalFormatter::try_new(locale.into(), GroupingStrategy::Min2.into()).ok();
    let decimal = plain.parse::<Decimal>().ok();
    formatter.zip(decimal).map_or(plain, |(formatter, decimal)| formatter.format(&decimal).to_string())
}

/// The message for its unit, and the count, rounded down.
pub(crate) fn duration(seconds: u64) -> (&'static str, f64) {
    let (unit, count) = match seconds {
        0..120 => ("unit-seconds", seconds),
        120..7200 => ("unit-minutes", seconds / 60),
        7200..172_800 => ("unit-hours", seconds / 3600),
        _ => ("unit-days", seconds / 86_400),
    };
    (unit, count as f64)
}

pub(crate) fn size(bytes: u64) -> (&'static str, f64) {
    match bytes {
        0..1000 => ("unit-bytes", bytes as f64),
        1000..999_500 => ("unit-kilobytes", (bytes as f64 / 1e3).round()),
        _ => ("unit-megabytes", (bytes as f64 / 1e5).round() / 10.0),
    }
}

pub(crate) fn time(moment: Timestamp, locale: &Locale) -> Option<String> {
    let formatter = NoCalendarFormatter::try_new(locale.into(), fieldsets::T::hm()).ok()?;
    Some(formatter.format(&local(moment).time).to_string())
}

pub(crate) fn day_and_time(moment: Timestamp, locale: &Locale) -> Option<String> {
    let fields = fieldsets::MD::medium().with_time_hm();
    let formatter = FixedCalendarDateTimeFormatter::try_new(locale.into(), fields).ok()?;
    Some(formatter.format(&local(moment)).to_string())
}

fn local(moment: Timestamp) -> input::DateTime<Gregorian> {
    let input::DateTime { date, time } = input::DateTime::convert_from(TimeZone::system().to_datetime(moment));
    input::DateTime { date: date.to_calendar(Gregorian), time }
}
