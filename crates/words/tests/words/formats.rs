//! Numbers, sizes, durations and times. Only on Linux does the environment choose the system's locale.

use std::{env, fs, process::Command};

use jiff::Timestamp;
use tellwatch_words::{Value, language, locale, message, set_language};

use crate::catalogue::project;

const INSIDE: &str = "TELLWATCH_TEST_IN_LOCALE";

/// The language belongs to the process, so each test runs again in one of its own.
fn in_locale(system_locale: &str, test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        set_language(None);
        return test();
    }
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", std::thread::current().name().unwrap()]).env_clear();
    let output = again.env(INSIDE, "1").env("LC_ALL", system_locale).env("TZ", "UTC0").output().unwrap();
    let output = String::from_utf8_lossy(&output.stdout);
    assert!(output.contains("1 passed"), "{output}");
}

/// With ordinary spaces for the narrow and the unbreakable ones.
fn written(value: impl Into<Value>) -> String {
    value.into().to_string().replace(char::is_whitespace, " ")
}

fn afternoon() -> Timestamp {
    "2026-03-04T15:07:59Z".parse().unwrap()
}

#[test]
fn the_cases_that_the_panel_shares() {
    in_locale("C.UTF-8", || {
        let cases = fs::read_to_string(project().join("locales/formats.json")).unwrap();
        let mut cases: serde_json::Value = serde_json::from_str(&cases).unwrap();
        for (kind, value) in
            [("durations", Value::Seconds as fn(u64) -> Value), ("sizes", Value::Bytes), ("numbers", Value::from)]
        {
            for (amount, words) in serde_json::from_value::<Vec<(u64, String)>>(cases[kind].take()).unwrap() {
                assert_eq!(value(amount).to_string(), words);
            }
        }
    });
}

#[test]
fn a_time_has_its_day_unless_that_is_today() {
    in_locale("C.UTF-8", || {
        let moment = |now: &str| written(Value::moment(afternoon(), now.parse().unwrap()));
        assert_eq!(moment("2026-03-04T23:59:59Z"), "15:07");
        assert_eq!(moment("2026-03-05T00:00:00Z"), "4 Mar, 15:07");
    });
}

#[test]
fn a_list_names_one_more_rather_than_counting_it() {
    in_locale("C.UTF-8", || {
        let list = |length| written(Value::list(["A", "B", "C", "D"].into_iter().take(length), 2));
        assert_eq!([0, 1, 2, 3, 4].map(list), ["", "A", "A and B", "A, B and C", "A, B and 2 more"]);
    });
}

#[test]
fn american_english_has_the_twelve_hour_clock() {
    in_locale("en_US.UTF-8", || {
        assert_eq!(written(Value::Time(afternoon())), "3:07 PM");
        assert_eq!(written(Value::DayAndTime(afternoon())), "Mar 4, 3:07 PM");
    });
}

#[test]
fn german_has_its_plurals_numbers_and_dates_and_reports_stay_english() {
    in_locale("de_DE.UTF-8", || {
        assert_eq!([language(), &locale()], ["de", "de-DE"]);
        assert_eq!([1, 12_000].map(|count| written(message!("unit-days", count = count))), ["1 Tag", "12.000 Tage"]);
        assert_eq!(written(Value::Bytes(2_440_000)), "2,4 MB");
        assert_eq!(written(Value::DayAndTime(afternoon())), "4. März, 15:07");
        assert_eq!(message!("unit-days", count = 12_000).in_english(), "12,000 days");
    });
}

#[test]
fn french_counts_zero_as_singular() {
    in_locale("fr_FR.UTF-8", || {
        let days = [0, 1, 2, 12_000].map(|count| written(message!("unit-days", count = count)));
        assert_eq!(days, ["0 jour", "1 jour", "2 jours", "12 000 jours"]);
    });
}

#[test]
fn a_language_that_is_not_shipped_gives_english_with_no_foreign_dates() {
    in_locale("fi_FI.UTF-8", || {
        assert_eq!(language(), "en");
        assert_eq!(written(Value::DayAndTime(afternoon())), "4 Mar, 15:07");
    });
}

#[test]
fn a_chosen_language_overrides_the_systems_and_its_region() {
    in_locale("de_AT.UTF-8", || {
        set_language(Some("zh"));
        assert_eq!(written(Value::DayAndTime(afternoon())), "3月4日 15:07");
        set_language(Some("no such language"));
        assert_eq!(locale(), "de-AT");
    });
}
