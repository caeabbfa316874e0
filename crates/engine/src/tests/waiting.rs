//! `wait` mode.

use tellwatch_sim::{Fault, Kind, Scope};

use super::rig::*;
use crate::view::{Cause, CheckNow, Mode, State};

#[test]
fn mail_is_announced_at_once_and_named() {
    for counter_carries_on in [false, true] {
        let mut rig = Rig::new(&[Kind::MODERN; 2]);
        rig.beacon(0).configure(|config| config.counter_carries_on = counter_carries_on);
        assert_eq!(rig.start().headline(), "Connecting…");
        assert_eq!(rig.pass(5).headline(), "No new mail");
        rig.send([1]).pass_millis(50);
        assert_eq!(rig.titles(), ["New mail from 1.2@byte"]);
        rig.pass(HOUR);
        assert_eq!((rig.announced(), &*rig.headline(), rig.row(0).retained), (vec![1], "1 new", Some(1)));
    }
}

#[test]
fn an_idle_day_is_healthy_and_cheap() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.user.events.take();
    let traffic = rig.pass(DAY).beacon(0).traffic();
    assert!(rig.user.events.borrow().is_empty() && rig.titles().is_empty());
    assert!((90..=91).contains(&traffic.waits) && (287..=289).contains(&traffic.statuses), "{traffic:?}");
    assert_eq!(traffic.requests, traffic.waits + traffic.statuses);
}

#[test]
fn pages_follow_each_other_with_no_pause() {
    for (max_records, max_response_bytes) in [(0, 1 << 20), (20, 1 << 20), (0, 4000)] {
        let mut rig = Rig::watching(&[Kind::MODERN]);
        rig.beacon(0)
            .configure(|config| (config.max_records, config.max_response_bytes) = (max_records, max_response_bytes));
        let progress = rig.send(0..600).pass_millis(30).row(0).catching_up;
        assert_eq!(progress.map(|progress| progress.total), Some(600));
        assert_eq!(rig.pass(2).announced(), Vec::from_iter(0..600));
        assert_eq!(rig.row(0).catching_up, None);
    }
}

#[test]
fn empty_wakes_are_healthy_and_paced() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.beacon(0).configure(|config| config.fault = Some((Fault::EndAtOnce, Scope::Wait)));
    let before = rig.pass(20 * MINUTE).beacon(0).traffic().waits;
    assert_eq!(rig.pass(100).beacon(0).traffic().waits - before, 100);
    assert_eq!(rig.row(0).state, State::Reachable);
}

#[test]
fn a_rebuilt_index_is_replayed_with_no_repeat_and_no_warning() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.send(0..300).pass(MINUTE).beacon(0).rebuild_index();
    rig.send([300]).pass(HOUR).beacon(0).rebuild_index();
    assert_eq!(rig.pass(HOUR).announced(), Vec::from_iter(0..=300));
    assert_eq!((rig.warnings("gap").len(), rig.row(0).state), (0, State::Reachable));
}

#[test]
fn a_gap_is_reported_only_after_longer_than_the_retention() {
    for kind in [Kind::MODERN, Kind::Retaining] {
        for (days_away, gaps) in [(29, 0), (31, 1)] {
            let mut rig = Rig::watching(&[kind]);
            rig.send([1]).pass(2 * DAY).quit().pass(days_away * DAY).send([2]).start().pass(HOUR);
            assert_eq!((rig.announced(), rig.warnings("gap").len()), (vec![1, 2], gaps), "{kind:?}, {days_away} days");
        }
    }
}

#[test]
fn a_rejected_cursor_leads_to_a_replay() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.send([1]).pass(MINUTE).quit().send([2]);
    rig.beacon(0).set_fault(Some((Fault::Refuse(198), Scope::Wait)));
    rig.start().pass_millis(500).beacon(0).configure(|config| config.fault = None);
    assert_eq!((rig.pass(2).announced(), rig.row(0).mode), (vec![1, 2], Some(Mode::Wait)));
}

#[test]
fn each_beacon_gets_only_its_own_cursor() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    rig.send([1]).pass(MINUTE).quit().send([2]).start().pass(MINUTE);
    assert_eq!([0, 1].map(|place| rig.beacon(place).traffic().foreign_cursors), [0, 0]);
    assert_eq!(rig.announced(), [1, 2]);
}

#[test]
fn a_later_status_version_is_read_as_far_as_it_is_known() {
    let mut rig = Rig::new(&[Kind::MODERN]);
    rig.beacon(0).configure(|config| config.status_version = 2);
    let row = rig.start().pass(5).send([1]).pass(5).row(0);
    assert_eq!((row.mode, row.retained, row.status.unwrap().version), (Some(Mode::Wait), Some(1), 2));
}

#[test]
fn a_poll_that_the_server_forgot_is_sent_again() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.beacon(0).forget_parked_polls();
    assert_eq!(rig.pass(5 * MINUTE).beacon(0).parked_polls(), 1);
    rig.beacon(0).forget_parked_polls();
    assert_eq!(rig.send([1]).pass(5 * MINUTE).announced(), [1]);
}

#[test]
fn a_wait_that_hides_mail_is_faulty_and_then_given_up() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.beacon(0).set_fault(Some((Fault::HideMail, Scope::Wait)));
    rig.pass(10).send([1]).ask(CheckNow);
    assert_ne!(rig.pass(1).headline(), "No new mail");
    assert_eq!(rig.pass(5).row(0).cause, Some(Cause::BadReply));
    assert_eq!((rig.pass(3 * MINUTE).announced(), rig.row(0).mode), (vec![1], Some(Mode::Ping)));
}

#[test]
fn trying_such_a_wait_again_is_no_second_outage() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.beacon(0).set_fault(Some((Fault::HideMail, Scope::Wait)));
    let outages = |rig: &Rig| rig.titles().iter().filter(|title| *title == "Can't check for mail").count();
    let at_first = outages(rig.pass(10).send([1]).pass(30 * MINUTE));
    (2..=24).for_each(|number| _ = rig.send([number]).pass(30 * MINUTE));
    assert_eq!((outages(&rig), rig.announced().len()), (at_first, 24));
}

#[test]
fn a_failing_wait_gives_way_to_the_next_mode_until_it_works() {
    for fault in [Fault::Refuse(5), Fault::Refuse(6), Fault::Refuse(198), Fault::Close, Fault::BadSignature] {
        for (retains, fallback) in [(true, Mode::Ping), (false, Mode::Count)] {
            let mut rig = Rig::watching(&[Kind::Group22 { wait: true, retains }]);
            rig.beacon(0).set_fault(Some((fault, Scope::Wait)));
            rig.send([1]).pass(2 * MINUTE);
            assert_eq!((rig.row(0).mode, &*rig.headline()), (Some(fallback), "1 new"), "{fault:?}");
            assert_eq!(rig.warnings("wait_unusable").len(), 1, "{fault:?}");

            rig.beacon(0).set_fault(None);
            let row = rig.pass(2 * HOUR).row(0);
            assert_eq!((row.mode, row.caveats, &*rig.headline()), (Some(Mode::Wait), vec![], "1 new"), "{fault:?}");
            assert_eq!((rig.titles().len(), rig.beacon(0).traffic().deleted), (1, 0), "{fault:?}");
        }
    }
}

#[test]
fn trying_a_failing_wait_again_is_no_new_outage() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.beacon(0).set_fault(Some((Fault::Refuse(160), Scope::Wait)));
    let notified = rig.send([1]).pass(30 * MINUTE).titles();
    assert_eq!(rig.row(0).mode, Some(Mode::Ping));
    assert_eq!(rig.pass(5 * HOUR).titles(), notified);
}
