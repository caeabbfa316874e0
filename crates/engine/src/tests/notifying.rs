//! Notifications of mail.

use std::time::Duration;

use jiff::tz::TimeZone;
use tellwatch_sim::Kind;

use super::rig::*;
use crate::view::{Icon, QuietHours, Snooze};

fn snooze_for_an_hour(rig: &mut Rig) {
    rig.ask(Snooze { until: Some(rig.now() + Duration::from_secs(HOUR)) });
}

fn service_is_failing(rig: &Rig) -> bool {
    rig.snapshot().notices.iter().any(|notice| notice.code == "notifications_failing")
}

#[test]
fn the_first_mail_shows_at_once_and_the_next_ten_seconds_are_merged() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    assert_eq!(rig.send([1]).pass(3).send([2]).pass(3).send([3]).pass(3).titles(), ["New mail from 1.2@byte"]);
    assert_eq!(rig.pass(2).titles()[1..], ["2 new mails"]);
    assert_eq!(rig.pass(MINUTE).send([4]).pass_millis(50).titles().len(), 3);
}

#[test]
fn a_flood_makes_three_notifications_at_most() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining] {
        let mut rig = Rig::watching(&[kind; 2]);
        (0..500).for_each(|number| _ = rig.send([number]).pass_millis(6));
        assert_eq!(rig.pass(HOUR).headline(), "500 new");
        assert!((1..=3).contains(&rig.titles().len()), "{kind:?}: {:?}", rig.titles());
    }
}

#[test]
fn earlier_mail_is_listed_and_makes_no_notification() {
    let mut rig = Rig::new(&[Kind::MODERN, RETAINS_BY_STATUS]);
    rig.send(0..600).pass(DAY).start().pass(HOUR);
    assert_eq!((rig.titles(), &*rig.headline(), rig.tells().len()), (vec![], "No new mail", 600));
}

#[test]
fn a_restart_repeats_nothing_and_shows_what_was_still_owed() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.send([1]).pass(1).send([2, 3]).pass(2).crash().start().pass(MINUTE).crash().start().pass(HOUR);
    assert_eq!(rig.titles(), ["New mail from 1.2@byte", "2 new mails"]);
}

#[test]
fn a_snooze_outlasts_a_restart_and_ends_with_one_summary() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    snooze_for_an_hour(&mut rig);
    assert_eq!(rig.send([1]).pass(MINUTE).snapshot().verdict.icon, Icon::Snoozed);
    rig.quit().start().send([2]).pass(MINUTE).host(1).set_path(Path::Refused);
    assert_eq!((rig.pass(57 * MINUTE).titles().len(), rig.announced()), (0, vec![1, 2]));
    assert_eq!(rig.pass(HOUR).titles(), ["2 new mails"]);
    assert!(rig.bodies()[0].contains("RAIDA 14 unreachable"));
}

#[test]
fn a_snooze_ends_by_the_wall_clock_even_in_sleep() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    snooze_for_an_hour(&mut rig);
    assert_eq!(rig.send([1]).pass(MINUTE).sleep(2 * HOUR).wake().pass(15).titles().len(), 1);
}

#[test]
fn mail_that_was_seen_meanwhile_is_left_out_of_the_summary() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    snooze_for_an_hour(&mut rig);
    assert!(rig.send([1]).pass(MINUTE).mark_all_seen().pass(2 * HOUR).titles().is_empty());
}

#[test]
fn quiet_hours_end_with_one_summary() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    let [from, to] = [1, 3].map(|hours| TimeZone::system().to_datetime(rig.now() + Duration::from_hours(hours)));
    rig.change(|rig| rig.settings.notifications.quiet_hours = Some(QuietHours { from: from.time(), to: to.time() }));
    rig.pass(HOUR + MINUTE).send([1]).pass(HOUR).send([2]).pass(58 * MINUTE);
    assert!(rig.titles().is_empty() && rig.snapshot().quiet_hours_now);
    assert_eq!(rig.pass(2 * MINUTE).titles(), ["2 new mails"]);
}

#[test]
fn details_and_sound_follow_the_settings() {
    for is_discreet in [false, true] {
        let mut rig = Rig::new(&[Kind::DELETING]);
        (rig.settings.notifications.hide_details, rig.settings.notifications.sound) = (is_discreet, !is_discreet);
        let shown = rig.start().pass(5).send([1]).pass(MINUTE).user.alerts.take();
        assert_eq!(shown.len(), 2, "the mail, and that it was taken");
        for shown in shown.into_iter().map(|alert| alert.notification) {
            let names_sender = format!("{} {}", shown.title, shown.body).contains("1.2@byte");
            assert_eq!((names_sender, shown.sound), (!is_discreet, !is_discreet));
        }
    }
}

#[test]
fn a_missing_or_stuck_service_is_shown_and_stalls_nothing() {
    for (service, notifications) in [(Service::Missing, 1), (Service::Stuck, 2)] {
        let mut rig = Rig::watching(&[Kind::MODERN]);
        rig.user.service.send_replace(service);
        rig.send([1]).pass(MINUTE).send([2, 3]).pass(1);
        assert_eq!((rig.announced(), service_is_failing(&rig)), (vec![1, 2, 3], true));
        rig.user.service.send_replace(Service::Works);
        assert_eq!((rig.pass(2 * MINUTE).titles().len(), service_is_failing(&rig)), (notifications, false));
    }
}
