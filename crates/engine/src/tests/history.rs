//! Each beacon's last seven days.

use tellwatch_sim::Kind;

use super::rig::*;
use crate::view::{Cause, GetHistory, History};

fn history(rig: &mut Rig) -> History {
    rig.answer(GetHistory { mailbox: ADDRESS, raida: rig.row(0).raida }).unwrap()
}

/// Each span's cause, and its length to the nearest hour.
fn hours(rig: &mut Rig) -> Vec<(Option<Cause>, i64)> {
    history(rig)
        .spans
        .iter()
        .map(|span| (span.cause, (span.to.duration_since(span.from).as_mins() + 30) / 60))
        .collect()
}

#[test]
fn an_outage_is_recorded_with_its_cause() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.pass(HOUR).host(0).set_path(Path::Refused);
    rig.pass(2 * HOUR).host(0).set_path(Path::Open);
    let expected = [(None, 1), (Some(Cause::Closed), 0), (Some(Cause::Refused), 2), (None, 3)];
    assert_eq!(hours(rig.pass(3 * HOUR)), expected);
}

#[test]
fn time_asleep_or_not_running_is_unknown() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.pass(HOUR).sleep(8 * HOUR).wake().pass(2 * HOUR).quit().pass(8 * HOUR).start();
    rig.pass(3 * HOUR).crash().pass(8 * HOUR).start().pass(4 * HOUR);
    assert_eq!(hours(&mut rig), [(None, 1), (None, 2), (None, 3), (None, 4)]);
}

#[test]
fn time_paused_is_unknown() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.pass(HOUR).change(|rig| rig.settings.mailboxes[0].paused = true).pass(8 * HOUR);
    rig.change(|rig| rig.settings.mailboxes[0].paused = false).pass(2 * HOUR);
    assert_eq!(hours(&mut rig), [(None, 1), (None, 2)]);
}

#[test]
fn seven_days_are_kept() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.host(0).set_path(Path::Refused);
    rig.pass(HOUR).host(0).set_path(Path::Open);
    assert_eq!(hours(rig.pass(9 * DAY)), [(None, 7 * 24)]);
    let round_trips = history(&mut rig).round_trips;
    assert!((2000..=2016).contains(&round_trips.len()) && round_trips.iter().all(|trip| trip.ms == 20));
    assert!(rig.rows_in("spans") == 1 && rig.rows_in("round_trips") <= 8 * 288);
}

#[test]
fn spans_do_not_overlap_after_the_clock_is_set_back() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.pass(3 * HOUR).set_clock_ahead(-2 * HOUR as i64).host(0).set_path(Path::Refused);
    let spans = history(rig.pass(HOUR)).spans;
    assert!(spans.windows(2).all(|pair| pair[0].to <= pair[1].from), "{spans:?}");
    assert_eq!(spans.last().unwrap().cause, Some(Cause::Refused));
}
