//! A Ping on a lifted beacon that has no Tell to test it with.

use tellwatch_sim::{Coin, Fault, Kind, Mail, Scope};

use super::rig::*;
use crate::view::Mode;

fn parked(kind: Kind) -> Rig {
    let rig = Rig::unlimited(&[kind]);
    assert_eq!((rig.beacon(0).parked_polls(), rig.row(0).mode, &*rig.headline()), (1, Some(Mode::Ping), "No new mail"));
    rig
}

#[test]
fn the_first_mail_comes_at_once_whatever_its_date_and_peeks_follow_until_the_test_has_passed() {
    let mut rig = parked(Kind::Retaining);
    assert_eq!(rig.send_dated(1, -(DAY as i64)).pass_millis(100).titles().len(), 1);
    let pings = rig.beacon(0).traffic().pings;
    assert_eq!((rig.pass(4).row(0).mode, rig.beacon(0).traffic().pings), (Some(Mode::Peek), pings));
    assert_eq!((rig.pass(6).row(0).mode, rig.beacon(0).parked_polls()), (Some(Mode::Ping), 1));
}

#[test]
fn a_beacon_that_deletes_loses_only_what_the_ping_brought() {
    let mut rig = parked(Kind::DELETING);
    rig.send([1]).pass(10).send([2]).pass(HOUR);
    assert_eq!((rig.row(0).mode, rig.beacon(0).traffic().deleted), (Some(Mode::Health), 1));
}

#[test]
fn an_idle_day_costs_810_requests_at_most_and_says_nothing() {
    for closes_idle_ping in [false, true] {
        let mut rig = parked(Kind::Retaining);
        rig.beacon(0).configure(|config| config.closes_idle_ping = closes_idle_ping);
        rig.user.events.take();
        let before = rig.beacon(0).traffic().requests;
        let requests = rig.pass(DAY).beacon(0).traffic().requests - before;
        assert!(requests <= 810 && rig.user.events.borrow().is_empty(), "{requests}: {:?}", rig.user.events);
    }
}

#[test]
fn it_is_closed_when_qmail_starts_and_is_back_once_qmail_has_gone() {
    let mut rig = parked(Kind::Retaining);
    for _ in 0..2 {
        rig.qmail.open();
        assert_eq!((rig.pass(1).beacon(0).parked_polls(), rig.row(0).mode), (0, Some(Mode::Peek)));
        let pings = rig.beacon(0).traffic().pings;
        assert_eq!((rig.pass(HOUR).beacon(0).traffic().pings, &*rig.headline()), (pings, "No new mail"));
        rig.qmail.close();
        assert_eq!(rig.pass(35).beacon(0).parked_polls(), 1);
    }
    assert!(rig.warnings("reply_lost").is_empty());
}

#[test]
fn it_is_closed_before_sleep_and_on_quitting() {
    let mut rig = parked(Kind::DELETING);
    assert_eq!(rig.prepare_for_sleep().beacon(0).parked_polls(), 0);
    assert_eq!(rig.sleep(HOUR).wake().pass(10).beacon(0).parked_polls(), 1);
    assert!(rig.warnings("reply_lost").is_empty());
    assert_eq!(rig.quit().beacon(0).parked_polls(), 0);
}

#[test]
fn a_ping_that_is_lost_is_owned_up_to() {
    type Mishap = fn(&mut Rig);
    let mishaps: [Mishap; 4] = [
        |rig| rig.host(0).cut_connections(),
        |rig| _ = rig.sleep(HOUR).wake(),
        |rig| _ = rig.change_network(),
        |rig| rig.beacon(0).hang_up(),
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let mut rig = parked(Kind::DELETING);
        mishap(&mut rig);
        assert_eq!(rig.pass(2 * MINUTE).warnings("reply_lost").len(), 1, "mishap {number}");
    }
}

#[test]
fn where_pings_fail_peeks_keep_the_beacon_watched() {
    for fault in [Fault::EndAtOnce, Fault::Close, Fault::Refuse(6)] {
        let mut rig = parked(Kind::Retaining);
        rig.beacon(0).set_fault(Some((fault, Scope::Ping)));
        let pings = rig.beacon(0).traffic().pings;
        assert!(rig.pass(HOUR).beacon(0).traffic().pings - pings <= 12, "{fault:?}");
        assert_eq!((&*rig.headline(), rig.send([1]).pass(31).announced()), ("No new mail", vec![1]), "{fault:?}");
    }
}

#[test]
fn there_is_none_where_we_could_not_tell_that_qmail_has_started() {
    let (mut rig, loose) = (Rig::new(&[Kind::Retaining]), Coin::new(0, 99));
    rig.add_mailbox(COIN).paused = true;
    let mailbox = rig.add_mailbox(loose).address;
    rig.start().ask(crate::view::Request::Change { mailbox, change: crate::view::Change::FetchEarlier }).pass(HOUR);
    assert_eq!(rig.beacon(0).traffic().pings, 0);
    rig.beacon(0).publish(loose, &Mail::numbered(1));
    assert_eq!(rig.pass(31).announced(), [1]);
}
