//! With no option set, a beacon without Status is fetched from only once a test that can lose nothing has passed.

use tellwatch_sim::{Coin, Fault, Kind, Mail, Scope};

use super::rig::*;
use crate::view::{BeaconTest, Change, Claim, Mode};

const DELETERS: [Kind; 3] =
    [Kind::DELETING, Kind::Deleting { after_seconds: 20 }, Kind::Deleting { after_seconds: 600 }];

fn progress(rig: &Rig) -> BeaconTest {
    rig.snapshot().mailboxes[0].beacon_test.unwrap()
}

fn peeks(rig: &Rig) -> u64 {
    rig.beacon(0).traffic().peeks
}

fn with_waiting_mail(kinds: &[Kind]) -> Rig {
    let mut rig = Rig::with_defaults(kinds);
    (1..=5).for_each(|number| _ = rig.leave_waiting(number, DAY));
    rig.start().pass(10);
    rig
}

#[test]
fn without_qmail_nothing_is_fetched_and_the_user_is_told_what_to_do() {
    let mut rig = with_waiting_mail(&[Kind::DELETING; 2]);
    let traffic = rig.send([6]).pass(DAY).beacon(0).traffic();
    assert_eq!((traffic.peeks, traffic.empty_peeks, traffic.pings, rig.beacon(0).held(COIN).len()), (0, 0, 0, 6));
    assert_eq!((progress(&rig), rig.row(0).reason.as_deref()), (BeaconTest::OpenQmail, Some("untested")));
    assert_eq!((rig.claim(), rig.qmail.looks.get()), (Claim::NotWatching, 0));
}

#[test]
fn a_beacon_that_lists_what_qmail_has_collected_is_watched_from_then_on() {
    let mut rig = with_waiting_mail(&[Kind::Retaining]);
    assert_eq!((progress(rig.open_qmail().pass(5)), peeks(&rig)), (BeaconTest::Running, 0));
    assert_eq!((progress(rig.pass(5)), rig.row(0).mode), (BeaconTest::Done, Some(Mode::Ping)));
    assert_eq!((&*rig.headline(), rig.announced()), ("No new mail", vec![1, 2, 3, 4, 5]));
    rig.close_qmail().crash().start().pass(MINUTE);
    assert_eq!(rig.send([6]).pass_millis(200).headline(), "1 new");
}

#[test]
fn a_beacon_that_deletes_loses_nothing_and_is_called_what_it_is() {
    for kind in DELETERS {
        let mut rig = with_waiting_mail(&[kind; 2]);
        for number in 6..12 {
            rig.open_qmail().pass(7).send([number]).pass(15 * MINUTE).close_qmail().send([number + 10]).pass(HOUR);
        }
        assert_eq!([0, 1].map(|place| rig.beacon(place).traffic().deleted), [0, 0], "{kind:?}");
        assert_eq!((progress(&rig), rig.claim()), (BeaconTest::KeepsNoMail, Claim::NewMail), "{kind:?}");
        assert_eq!(rig.mark_all_seen().claim(), Claim::OnlyWithQmail);
    }
}

#[test]
fn a_later_test_notices_an_upgrade() {
    let mut rig = with_waiting_mail(&[Kind::DELETING]);
    assert_eq!(progress(rig.open_qmail().pass(15)), BeaconTest::KeepsNoMail);
    rig.close_qmail().beacon(0).restart_as(Kind::Retaining);
    assert_eq!(progress(rig.send([6]).pass(HOUR).open_qmail().pass(15)), BeaconTest::Done);
}

#[test]
fn with_no_recent_mail_the_user_is_asked_for_one() {
    let mut rig = Rig::with_defaults(&[Kind::Retaining]);
    let sent = Some((rig.now().as_second() - 28 * DAY as i64) as u32);
    rig.qmail.receive(&Mail { sent, ..Mail::numbered(1) });
    assert_eq!(progress(rig.start().open_qmail().pass(15)), BeaconTest::NeedsMail);
    assert_eq!(progress(rig.pass(HOUR).send([2]).pass(15)), BeaconTest::Done);
}

#[test]
fn there_is_one_test_for_each_start_of_qmail_and_each_mail_even_across_our_restarts() {
    let mut rig = with_waiting_mail(&[Kind::DELETING]);
    assert_eq!(peeks(rig.open_qmail().pass(DAY)), 1);
    let looks = rig.qmail.looks.get();
    assert_eq!((peeks(rig.crash().start().pass(HOUR)), rig.qmail.looks.get()), (1, looks));
    assert_eq!(peeks(rig.send([6]).pass(HOUR)), 2);
    assert_eq!(peeks(rig.open_qmail().pass(HOUR)), 3);
}

#[test]
fn a_qmail_that_watches_nothing_allows_no_test_and_is_seldom_looked_at() {
    let mut rig = with_waiting_mail(&[Kind::DELETING]);
    rig.qmail.open();
    let looks = rig.pass(MINUTE).qmail.looks.get();
    assert_eq!((rig.pass(HOUR).row(0).reason.as_deref(), peeks(&rig)), (Some("test_waiting"), 0));
    assert!(rig.qmail.looks.get() - looks <= 12);
}

#[test]
fn there_is_no_test_where_qmails_connection_shows_nothing_about_this_mailbox() {
    type Doubt = fn(&mut Rig);
    let doubts: [(&str, Doubt); 3] = [
        ("another mailbox in its folder", |rig| rig.qmail.keep_coin(Coin::new(0, 99)).unwrap()),
        ("we have another address", |rig| _ = rig.change_mailbox(Change::Beacon { choice: "11=other.test:1".into() })),
        ("the server hangs", |rig| rig.beacon(0).set_fault(Some((Fault::Silent, Scope::Everything)))),
    ];
    for (doubt, raise) in doubts {
        let mut rig = with_waiting_mail(&[Kind::DELETING]);
        raise(&mut rig);
        assert_eq!(peeks(rig.pass(5).open_qmail().pass(HOUR)), 0, "{doubt}");
    }
}

#[test]
fn a_connection_from_before_sleep_is_not_trusted_even_after_our_restart_or_a_lost_database() {
    for (restarts, loses_database) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut rig = Rig::with_defaults(&[Kind::DELETING]);
        rig.start().open_qmail().pass(2).sleep(HOUR).wake().send([1]).pass(1);
        if loses_database {
            rig.quit().damage_database().start().pass(2);
        }
        if restarts {
            rig.crash().start();
        }
        assert_eq!((peeks(rig.pass(9 * MINUTE)), rig.beacon(0).held(COIN).len()), (0, 1));
        assert_eq!((peeks(rig.pass(2 * MINUTE)), rig.beacon(0).traffic().deleted), (1, 0));
    }
}

#[test]
fn nor_is_one_from_before_a_sleep_that_ended_before_we_started() {
    let mut rig = Rig::with_defaults(&[Kind::DELETING]);
    rig.open_qmail().pass(2).sleep(HOUR).send([1]).pass(MINUTE).start();
    assert_eq!((peeks(rig.pass(8 * MINUTE)), rig.beacon(0).held(COIN).len()), (0, 1));
    assert_eq!((peeks(rig.pass(7 * MINUTE)), rig.beacon(0).traffic().deleted), (1, 0));
}

#[test]
fn a_qmail_that_was_opened_after_the_sleep_is_tested_at_once() {
    let mut rig = with_waiting_mail(&[Kind::DELETING]);
    assert_eq!(peeks(rig.sleep(HOUR).wake().pass(2).open_qmail().pass(10)), 1);
    assert_eq!(peeks(rig.quit().sleep(HOUR).pass(2).open_qmail().pass(2).start().pass(10)), 2);
}

#[test]
fn a_proof_holds_for_one_address() {
    let mut rig = Rig::proved(&[Kind::Retaining]);
    rig.change_mailbox(Change::Beacon { choice: "11=elsewhere.test:1".into() }).pass(MINUTE);
    assert_eq!((rig.row(0).mode, rig.beacon(0).parked_polls()), (Some(Mode::Health), 0));
}
