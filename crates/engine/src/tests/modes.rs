//! Choosing the mode, and following a server that changes.

use tellwatch_sim::{Fault, Kind, Mail, Scope};

use super::rig::*;
use crate::view::{Coverage, Event, Mode, State};

fn fetches(rig: &Rig) -> u64 {
    let traffic = rig.beacon(0).traffic();
    traffic.pings + traffic.peeks
}

fn counts(rig: &Rig) -> Vec<u32> {
    let retained = |event: &Event| if let Event::Count { retained, .. } = event { Some(*retained) } else { None };
    rig.user.events.borrow().iter().filter_map(retained).collect()
}

#[test]
fn each_kind_gets_its_mode_and_a_verdict_that_claims_no_more() {
    let wait_and_delete = Kind::Group22 { wait: true, retains: false };
    for (kind, agreed, mode, headline) in [
        (Kind::MODERN, false, Mode::Wait, "No new mail"),
        (wait_and_delete, false, Mode::Wait, "No new mail"),
        (RETAINS_BY_STATUS, false, Mode::Ping, "No new mail"),
        (Kind::COUNT_ONLY, true, Mode::Count, "No new mail seen"),
        (Kind::Retaining, false, Mode::Health, "Not watching for mail"),
        (Kind::DELETING, false, Mode::Health, "Not watching for mail"),
        (Kind::Retaining, true, Mode::Peek, "Earlier mail not checked"),
        (Kind::DELETING, true, Mode::Peek, "Earlier mail not checked"),
    ] {
        let mut rig = Rig::new(&[kind]);
        rig.add_mailbox(COIN).legacy_fetch = agreed;
        let row = rig.start().pass(HOUR).row(0);
        assert_eq!((row.state, row.mode, &*rig.headline()), (State::Reachable, Some(mode), headline), "{kind:?}");
        let is_polled = matches!(mode, Mode::Peek | Mode::Count);
        let says_what_can_slip = row.caveats.iter().any(|caveat| caveat.contains("missed"));
        assert_eq!((row.last_look.is_some(), says_what_can_slip), (is_polled, is_polled), "{kind:?}");
    }
}

#[test]
fn with_no_option_set_only_the_health_check_is_sent_and_the_row_says_why() {
    let mut rig = Rig::new(&[Kind::DELETING]);
    rig.add_mailbox(COIN).legacy_fetch = false;
    let row = rig.start().send([1]).pass(DAY).row(0);
    assert_eq!((fetches(&rig), rig.snapshot().verdict.coverage), (0, Coverage::None));
    assert!(row.needs_agreement && row.hint.unwrap().contains("tellwatch open"));
    assert_eq!(rig.warnings("not_watched").len(), 1);
}

#[test]
fn the_agreement_takes_effect_at_once_when_given_and_when_withdrawn() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.add_mailbox(COIN).legacy_fetch = false;
    rig.start().pass(MINUTE).send([1]).change(|rig| rig.settings.mailboxes[0].legacy_fetch = true);
    assert_eq!(rig.pass(5).announced(), [1]);
    let before = fetches(rig.pass(MINUTE));
    rig.change(|rig| rig.settings.mailboxes[0].legacy_fetch = false).pass(1).send([2]).pass(HOUR);
    assert_eq!((fetches(&rig), rig.announced(), rig.beacon(0).parked_polls()), (before, vec![1], 0));
}

#[test]
fn count_mode_announces_within_a_minute_and_never_fetches() {
    let mut rig = Rig::new(&[Kind::COUNT_ONLY]);
    rig.send([1]).pass(MINUTE).start().pass(5).send([2, 3]).pass(MINUTE);
    assert_eq!((counts(&rig), rig.titles()), (vec![3], vec!["2 new mails".to_owned()]));
    rig.quit().start().pass(HOUR);
    assert_eq!((counts(&rig), fetches(&rig), &*rig.headline()), (vec![3], 0, "2 new"));
}

#[test]
fn count_mode_sees_a_newer_tell_where_the_count_stays() {
    let mut rig = Rig::watching(&[Kind::COUNT_ONLY]);
    rig.send([1]).pass(MINUTE).send([1]).pass(MINUTE);
    assert_eq!(counts(&rig), [1, 1]);
}

#[test]
fn a_count_stands_for_no_mail_that_qmail_collects_at_a_later_time() {
    let mut rig = Rig::watching(&[Kind::COUNT_ONLY]);
    rig.send([1]).pass(MINUTE).send([1]).pass(MINUTE).mark_all_seen();
    rig.qmail.receive(&Mail::numbered(1));
    assert_eq!(rig.pass(MINUTE).snapshot().verdict.unseen, 0);
    rig.qmail.receive(&Mail::numbered(2));
    assert_eq!(rig.pass(MINUTE).headline(), "1 new");
}

#[test]
fn mail_that_came_just_before_the_database_was_lost_is_counted() {
    for kind in [Kind::COUNT_ONLY, Kind::Retaining] {
        let mut rig = Rig::unlimited(&[kind]);
        // With QMail open, an empty beacon is polled.
        rig.qmail.open();
        rig.quit().start().pass(10 * MINUTE + 20).send([1]).pass(2);
        assert_eq!(rig.snapshot().verdict.unseen, 0, "the next poll is still to come");
        assert_eq!(rig.quit().damage_database().start().pass(MINUTE).headline(), "1 new");
    }
}

#[test]
fn a_clock_that_was_set_back_hides_no_mail_from_the_first_count() {
    let mut rig = Rig::new(&[Kind::COUNT_ONLY]);
    rig.add_mailbox(COIN);
    rig.pass(MINUTE).send([1]).pass(MINUTE).set_clock_ahead(-(DAY as i64)).start().pass(MINUTE);
    assert_eq!(counts(&rig), [1]);
}

#[test]
fn only_a_status_that_says_so_lifts_the_ban_on_fetching() {
    for fault in [Fault::Refuse(5), Fault::Refuse(6), Fault::Close] {
        let mut rig = Rig::watching(&[Kind::COUNT_ONLY]);
        rig.beacon(0).set_fault(Some((fault, Scope::Status)));
        rig.send([1]).pass(HOUR).crash().start().pass(HOUR);
        assert_eq!((fetches(&rig), rig.row(0).mode), (0, Some(Mode::Health)), "{fault:?}");
        rig.beacon(0).set_fault(None);
        rig.beacon(0).restart_as(RETAINS_BY_STATUS);
        assert_eq!((rig.pass(6 * MINUTE).announced(), rig.row(0).mode), (vec![1], Some(Mode::Ping)), "{fault:?}");
    }
}

#[test]
fn upgrades_and_downgrades_leave_no_repeat_and_no_gap() {
    let kinds = [
        (Kind::MODERN, Mode::Wait),
        (RETAINS_BY_STATUS, Mode::Ping),
        (Kind::Retaining, Mode::Ping),
        (Kind::COUNT_ONLY, Mode::Count),
    ];
    for (from, _) in kinds {
        for (to, mode) in kinds.into_iter().filter(|&(to, _)| (from, to) != (Kind::COUNT_ONLY, Kind::Retaining)) {
            let mut rig = Rig::unlimited(&[from]);
            rig.send([1]).pass(10 * MINUTE).beacon(0).restart_as(to);
            rig.send([2]).pass(10 * MINUTE).send([3]).pass(10 * MINUTE);
            assert_eq!((rig.row(0).mode, &*rig.headline()), (Some(mode), "3 new"), "{from:?} to {to:?}");
            assert_eq!((rig.titles().len(), rig.beacon(0).traffic().deleted), (3, 0), "{from:?} to {to:?}");
        }
    }
}
