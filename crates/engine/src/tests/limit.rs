//! Without Status, only mail since the mailbox was added is asked for, until one of three things lifts the limit.

use std::time::Duration;

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{Change, Claim, Icon, Mode, Remedy, Request};

/// Fifty mails have waited on each beacon for a day when the mailbox is added.
fn with_waiting_mail(kinds: &[Kind]) -> Rig {
    let mut rig = Rig::new(kinds);
    rig.send(100..150).pass(DAY);
    rig
}

fn is_limited(rig: &Rig, place: usize) -> bool {
    let added = rig.settings.mailboxes[0].added.as_second() as u32;
    let kept_to_it = rig.beacon(place).widest_since(COIN) >= Some(added - 1) && rig.beacon(place).traffic().pings == 0;
    assert_eq!(rig.row(place).earlier_unchecked, kept_to_it);
    kept_to_it
}

#[test]
fn while_limited_the_user_is_told_so_and_offered_a_way() {
    let mut rig = with_waiting_mail(&[Kind::Retaining; 2]);
    let snapshot = rig.start().pass(DAY).snapshot();
    assert!(is_limited(&rig, 0) && rig.announced().is_empty() && rig.titles().is_empty());
    assert_eq!((snapshot.verdict.claim, snapshot.verdict.icon), (Claim::EarlierUnchecked, Icon::PartlyWatched));
    assert_eq!((rig.notices(), rig.row(0).retained), (vec!["earlier_unchecked".to_owned()], None));
    assert_eq!(snapshot.notices[0].remedies, [Remedy::OpenQmail, Remedy::FetchEarlier]);
    assert!(rig.warnings("earlier_unchecked")[0].contains("--fetch-earlier yes"));
}

#[test]
fn however_late_a_beacon_deletes_it_loses_only_the_new_mail() {
    for after_seconds in [0, 9, 90, 600] {
        let mut rig = with_waiting_mail(&[Kind::Deleting { after_seconds }]);
        rig.start().pass(MINUTE).send([1]).pass(DAY);
        assert_eq!((rig.beacon(0).held(COIN).len(), rig.row(0).mode), (50, Some(Mode::Health)), "{after_seconds} s");
        assert_eq!((rig.announced(), rig.warnings("deletes_on_fetch").len()), (vec![1], 1), "{after_seconds} s");
    }
}

#[test]
fn no_change_of_the_clock_widens_the_limit_or_shortens_the_proof() {
    let mut rig = with_waiting_mail(&[Kind::Deleting { after_seconds: 600 }]);
    rig.start().pass(MINUTE).set_clock_ahead(-10 * DAY as i64).pass(HOUR).quit().start().pass(HOUR);
    rig.send([1]).pass(MINUTE).set_clock_ahead(10 * DAY as i64).pass(5 * MINUTE);
    assert!(is_limited(&rig, 0));
    assert_eq!(rig.pass(HOUR).beacon(0).held(COIN).len(), 50);
}

#[test]
fn a_tell_that_is_still_there_after_15_minutes_lifts_it_for_good() {
    let mut rig = with_waiting_mail(&[Kind::Retaining]);
    assert!(is_limited(rig.start().pass(MINUTE).send([1]).pass(15 * MINUTE), 0));
    let row = rig.pass(70).row(0);
    assert_eq!((rig.announced().len(), row.retained, row.mode), (51, Some(51), Some(Mode::Ping)));
    assert_eq!((&*rig.headline(), rig.titles().len()), ("1 new", 2));
    assert_eq!(rig.mark_all_seen().crash().start().pass(5).headline(), "No new mail");
}

#[test]
fn an_edit_starts_the_15_minutes_again() {
    let mut rig = with_waiting_mail(&[Kind::Retaining]);
    rig.start().pass(MINUTE).send([1]).pass(9 * MINUTE).publish(&Mail { size: 9, ..Mail::numbered(1) });
    assert!(is_limited(rig.pass(14 * MINUTE), 0));
    assert!(!is_limited(rig.pass(3 * MINUTE), 0));
}

#[test]
fn qmail_running_for_30_seconds_lifts_it() {
    let mut rig = with_waiting_mail(&[Kind::Retaining; 2]);
    rig.start().pass(MINUTE).qmail.open();
    assert!(is_limited(rig.pass(30), 0));
    rig.pass(40);
    assert_eq!((rig.announced(), &*rig.headline()), (Vec::from_iter(100..150), "No new mail"));
    assert_eq!([0, 1].map(|place| rig.row(place).retained), [Some(50); 2]);
    assert_eq!(rig.titles(), ["Tellwatch found earlier mail"]);
}

#[test]
fn a_slow_first_look_for_qmail_does_not_cost_another_30_seconds() {
    let mut rig = with_waiting_mail(&[Kind::Retaining]);
    rig.start().pass(MINUTE).qmail.open();
    rig.qmail.search_takes.set(Duration::from_secs(1));
    assert!(is_limited(rig.pass(30), 0));
    assert!(!is_limited(rig.pass(12), 0));
}

#[test]
fn qmail_lifts_nothing_that_it_may_not_have_collected() {
    type Doubt = fn(&mut Rig);
    let doubts: [(&str, Doubt); 5] = [
        ("another mailbox in its folder", |rig| rig.qmail.keep_coin(Coin::new(0, 99)).unwrap()),
        ("another address in its list", |rig| rig.qmail.list_beacons(&[(11, 9)])),
        ("restarted", |rig| rig.qmail.open()),
        ("asleep", |rig| _ = rig.sleep(MINUTE).wake()),
        ("the beacon down", |rig| {
            rig.host(0).set_path(Path::Refused);
            rig.change_network().pass(2).host(0).set_path(Path::Open);
        }),
    ];
    for (doubt, raise) in doubts {
        let mut rig = with_waiting_mail(&[Kind::Retaining]);
        rig.start().pass(10).qmail.open();
        for _ in 0..20 {
            raise(rig.pass(20));
        }
        assert!(is_limited(rig.pass(10), 0), "{doubt}");
    }
}

#[test]
fn asking_lifts_it_at_once_whatever_the_senders_clocks_said() {
    let mut rig = with_waiting_mail(&[Kind::Retaining]);
    rig.start().pass(MINUTE).send_dated(1, -10 * MINUTE as i64).pass(HOUR);
    assert!(rig.announced().is_empty());
    assert_eq!((rig.fetch_earlier().pass(3).announced().len(), &*rig.headline()), (51, "1 new"));
    assert_eq!(rig.pass(10).row(0).mode, Some(Mode::Ping));
}

#[test]
fn asking_needs_the_agreement_and_covers_only_the_present_address() {
    let mut rig = with_waiting_mail(&[Kind::Retaining]);
    rig.add_mailbox(COIN).legacy_fetch = false;
    let refusal = rig.start().answer::<()>(Request::Change { mailbox: ADDRESS, change: Change::FetchEarlier });
    assert!(refusal.unwrap_err().to_string().contains("--legacy-fetch yes"));
    rig.change(|rig| rig.settings.mailboxes[0].legacy_fetch = true).pass(MINUTE);
    assert!(is_limited(&rig, 0));
    assert!(!rig.fetch_earlier().pass(HOUR).row(0).earlier_unchecked);
    rig.change_mailbox(Change::Beacon { choice: "11=elsewhere.test:1".into() });
    assert!(rig.pass(MINUTE).row(0).earlier_unchecked);
}

#[test]
fn while_qmail_runs_an_empty_beacon_is_polled_after_the_lift_and_counts_as_watched() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.qmail.open();
    let row = rig.start().fetch_earlier().pass(HOUR).row(0);
    assert_eq!((row.mode, row.retained, row.caveats), (Some(Mode::Peek), Some(0), vec![]));
    assert_eq!((&*rig.headline(), rig.notices(), rig.beacon(0).traffic().pings), ("No new mail", vec![], 0));
    assert_eq!(rig.send_dated(1, -(DAY as i64)).pass(31).headline(), "1 new");
}

#[test]
fn mail_that_a_fast_clock_hid_comes_with_the_lift_and_counts_as_new() {
    for is_set_right_while_running in [true, false] {
        let mut rig = with_waiting_mail(&[Kind::Retaining]);
        rig.set_clock_ahead(3 * HOUR as i64).start().pass(MINUTE).send([1, 2]).pass(10 * MINUTE);
        if is_set_right_while_running {
            rig.set_clock_ahead(0);
        } else {
            rig.quit().set_clock_ahead(0).start();
        }
        assert_eq!(rig.pass(MINUTE).claim(), Claim::EarlierUnchecked);
        assert_eq!((rig.fetch_earlier().pass(MINUTE).announced().len(), &*rig.headline()), (52, "2 new"));
    }
}

#[test]
fn the_released_wording_of_the_risk_is_the_catalogues() {
    assert_eq!(tellwatch_words::message!("fetching-risk").in_english(), crate::FETCHING_RISK);
}

#[test]
fn the_wait_for_qmail_shows_as_soon_as_it_starts() {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    let advice = |rig: &Rig| rig.snapshot().notices.remove(0).advice.unwrap();
    assert!(advice(rig.start().pass(5)).starts_with("Open QMail"));
    rig.qmail.open();
    assert!(advice(rig.pass(3)).starts_with("Waiting for QMail"));
    assert_eq!(rig.pass(MINUTE).headline(), "No new mail");
}
