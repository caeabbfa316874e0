//! With `legacy_fetch`, only mail since the user asked for it is fetched, until something lifts that limit.

use tellwatch_sim::{Kind, Mail};

use super::rig::*;
use crate::view::{Change, ChangeMailbox, Claim, Icon, Mode, Remedy};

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
    assert_eq!((&*rig.headline(), rig.titles().len()), ("1 new", 1));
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
fn the_test_peek_lifts_it_even_on_a_beacon_that_has_no_mail() {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    rig.beacon(0).publish(COIN, &Mail::numbered(1));
    rig.pass(DAY).start().pass(MINUTE).open_qmail().pass(15);
    assert_eq!([0, 1].map(|place| rig.row(place).mode), [Some(Mode::Ping), Some(Mode::Peek)]);
    assert_eq!((&*rig.headline(), rig.beacon(1).traffic().pings), ("No new mail", 0));
}

#[test]
fn a_qmail_that_runs_and_does_not_collect_lifts_nothing() {
    let mut rig = with_waiting_mail(&[Kind::DELETING]);
    rig.start().qmail.open();
    assert!(is_limited(rig.pass(HOUR), 0));
    assert_eq!(rig.beacon(0).held(COIN).len(), 50);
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
    let refusal = rig.start().answer(ChangeMailbox { mailbox: ADDRESS, change: Change::FetchEarlier });
    assert!(refusal.unwrap_err().to_string().contains("--legacy-fetch yes"));
    rig.change(|rig| rig.settings.mailboxes[0].legacy_fetch = true).pass(MINUTE);
    assert!(is_limited(&rig, 0));
    assert!(!rig.fetch_earlier().pass(HOUR).row(0).earlier_unchecked);
    rig.change_mailbox(Change::Beacon { choice: "11=elsewhere.test:1".into() });
    assert!(rig.pass(MINUTE).row(0).earlier_unchecked);
}

#[test]
fn an_empty_beacon_is_polled_after_the_lift_and_counts_as_watched() {
    let mut rig = Rig::new(&[Kind::Retaining]);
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
