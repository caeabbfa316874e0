//! `ping` mode, against the protocol's defects.

use tellwatch_sim::{Fault, Kind, Scope};

use super::rig::*;
use crate::view::{Mode, State};

/// With and without Status, each with mail 0 announced and seen.
fn pinging_rigs() -> impl Iterator<Item = Rig> {
    [RETAINS_BY_STATUS, Kind::Retaining].into_iter().map(|kind| {
        let mut rig = Rig::unlimited(&[kind]);
        assert_eq!(rig.send([0]).pass(MINUTE).mark_all_seen().row(0).mode, Some(Mode::Ping));
        rig
    })
}

#[test]
fn mail_is_announced_at_once_and_more_of_the_same_second_soon_after() {
    for mut rig in pinging_rigs() {
        assert_eq!(rig.send([1]).pass_millis(100).announced(), [0, 1]);
        assert_eq!(rig.send([2]).pass(7).announced(), [0, 1, 2]);
    }
}

#[test]
fn a_sender_a_day_slow_is_found_within_the_health_interval() {
    for mut rig in pinging_rigs() {
        assert_eq!(rig.send_dated(1, -(DAY as i64)).pass(5 * MINUTE + 2).announced(), [0, 1]);
        assert_eq!(rig.headline(), "1 new");
    }
}

#[test]
fn a_sender_years_fast_hides_nothing_and_causes_no_busy_loop() {
    for mut rig in pinging_rigs() {
        let before = rig.send_dated(1, 3 * 365 * DAY as i64).pass(MINUTE).beacon(0).traffic().requests;
        assert!(rig.pass(HOUR).beacon(0).traffic().requests - before < 260);
        assert_eq!((rig.mark_all_seen().row(0).mode, &*rig.headline()), (Some(Mode::Peek), "No new mail seen"));
        assert_eq!((rig.send([2]).pass(31).announced(), rig.warnings("future_tell").len()), (vec![0, 1, 2], 1));
        assert_eq!(rig.sleep(31 * DAY).wake().pass(MINUTE).row(0).mode, Some(Mode::Ping));
    }
}

#[test]
fn a_restart_as_a_deleting_server_between_two_peeks_loses_nothing() {
    for kind in [Kind::COUNT_ONLY, Kind::DELETING] {
        let mut rig = Rig::new(&[RETAINS_BY_STATUS]);
        rig.add_mailbox(COIN).legacy_fetch = false;
        assert_eq!(rig.start().pass(10).send_dated(1, DAY as i64).pass(MINUTE).row(0).mode, Some(Mode::Peek));
        rig.beacon(0).restart_as(kind);
        assert_eq!(rig.send([2]).pass(HOUR).beacon(0).traffic().deleted, 0, "{kind:?}");
    }
}

#[test]
fn a_failed_ping_is_not_forgiven_before_the_key_has_been_accepted_again() {
    for mut rig in pinging_rigs() {
        // Soon after mail, the Ping is too young for its close to pass as the end of a hold.
        rig.send([1]).pass(10).beacon(0).set_fault(Some((Fault::BadSignature, Scope::Everything)));
        assert!((0..50).all(|_| rig.pass_millis(200).row(0).state != State::Reachable));
    }
}

#[test]
fn a_count_that_wraps_hides_no_record() {
    for mails in [256, 257] {
        for mut rig in pinging_rigs() {
            assert_eq!(rig.send(1..=mails).pass(1).announced(), Vec::from_iter(0..=mails));
        }
    }
}

#[test]
fn the_longest_hold_is_healthy_however_it_ends() {
    for closes_idle_ping in [false, true] {
        for mut rig in pinging_rigs() {
            rig.beacon(0).configure(|config| config.closes_idle_ping = closes_idle_ping);
            rig.user.events.take();
            let before = rig.beacon(0).traffic().pings;
            assert_eq!(rig.pass(10 * 961).beacon(0).traffic().pings - before, 10);
            assert!(rig.user.events.borrow().is_empty(), "{:?}", rig.user.events);
        }
    }
}

#[test]
fn pings_that_keep_ending_early_give_way_to_peeks_for_a_while() {
    for fault in [Fault::EndAtOnce, Fault::Close] {
        for mut rig in pinging_rigs() {
            rig.beacon(0).set_fault(Some((fault, Scope::Ping)));
            let row = rig.pass(MINUTE).row(0);
            assert_eq!((row.state, row.mode), (State::Reachable, Some(Mode::Peek)), "{fault:?}");
            let pings = rig.beacon(0).traffic().pings;
            assert_eq!(rig.send([1]).pass(31).announced(), [0, 1]);
            assert_eq!(rig.pass(20 * MINUTE).beacon(0).traffic().pings, pings);
            rig.beacon(0).set_fault(None);
            assert_eq!(rig.pass(20 * MINUTE).row(0).mode, Some(Mode::Ping));
        }
    }
}

#[test]
fn what_a_beacon_cannot_say_is_not_made_up() {
    let row = Rig::watching(&[Kind::Retaining]).send([1, 2]).pass(MINUTE).row(0);
    assert_eq!((row.skew_seconds, row.retained, row.seen_here), (None, None, 2));
}

#[test]
fn sweeps_at_the_shortest_health_interval_leave_room_for_the_ping() {
    let mut rig = Rig::proved(&[Kind::Retaining]);
    rig.change(|rig| rig.settings.refresh_seconds = 1.try_into().unwrap()).pass(2).beacon(0).hang_up();
    assert_eq!((rig.pass(10).beacon(0).parked_polls(), rig.row(0).is_watched()), (1, true));
}
