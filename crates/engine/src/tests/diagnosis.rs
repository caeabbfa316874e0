//! Naming the cause of each failure, and noticing it in time.

use std::collections::HashSet;

use tellwatch_sim::{Fault, Kind, Scope};
use tellwatch_wire::Key;

use super::rig::*;
use crate::{
    model::KeyState,
    view::{Cause, Coverage, Icon, Stage, State, StepOutcome},
};

#[derive(Clone, Debug)]
enum Harm {
    Way(Path),
    Server(Fault),
    Coin(KeyState),
}

#[test]
fn every_cause_is_told_apart_explained_and_recovered_from() {
    use {Cause::*, Fault::*, Harm::*};
    let cases = [
        (Way(Path::NoRoute), State::Unreachable, NoNetwork, Stage::Connection),
        (Way(Path::NoName), State::Unreachable, Dns, Stage::Name),
        (Way(Path::Refused), State::Unreachable, Refused, Stage::Connection),
        (Way(Path::DropsPackets), State::Unreachable, Timeout, Stage::Connection),
        (Server(Silent), State::Unreachable, Timeout, Stage::Answer),
        (Server(Close), State::Unreachable, Closed, Stage::Answer),
        (Coin(KeyState::Held(Key::new(&[7; 16]))), State::Rejected, KeyRefused, Stage::Key),
        (Server(Refuse(200)), State::Rejected, KeyRefused, Stage::Key),
        (Server(Refuse(8)), State::Rejected, CoinUnknown, Stage::Key),
        (Server(Refuse(34)), State::Rejected, CoinUnknown, Stage::Key),
        (Server(Refuse(3)), State::Faulty, WrongRaida, Stage::Answer),
        (Server(Refuse(160)), State::Faulty, RateLimited, Stage::Answer),
        (Server(Refuse(194)), State::Faulty, ServerError, Stage::Answer),
        (Server(Garbage), State::Faulty, BadReply, Stage::Answer),
        (Server(BadSignature), State::Faulty, BadReply, Stage::Answer),
        (Server(Oversized), State::Faulty, BadReply, Stage::Answer),
        (Coin(KeyState::Missing), State::NoKey, KeyMissing, Stage::Key),
        (Coin(KeyState::Locked), State::NoKey, KeyLocked, Stage::Key),
    ];
    let (mut causes, mut meanings) = (HashSet::new(), HashSet::new());
    for kind in [Kind::MODERN, Kind::Retaining] {
        for (harm, state, cause, stage) in cases.clone() {
            let mut rig = Rig::new(&[kind]);
            match harm.clone() {
                Way(path) => rig.host(0).set_path(path),
                Server(fault) => rig.beacon(0).set_fault(Some((fault, Scope::Everything))),
                Coin(key) => rig.key = Some(key),
            }
            let row = rig.start().pass(MINUTE).row(0);
            let failed_at = row.steps.iter().find(|step| step.outcome == StepOutcome::Failed).map(|step| step.stage);
            assert_eq!((row.state, row.cause, failed_at), (state, Some(cause), Some(stage)), "{harm:?}, {kind:?}");
            assert_eq!(rig.snapshot().verdict.icon, Icon::NotWatching, "{harm:?}, {kind:?}");
            assert!(row.meaning.ends_with('.') && row.advice.unwrap().ends_with('.'));
            causes.insert(cause as u8);
            meanings.insert(row.meaning);

            rig.host(0).set_path(Path::Open);
            rig.beacon(0).set_fault(None);
            let row = rig.change(|rig| rig.key = None).pass(65).row(0);
            assert!(row.steps.iter().all(|step| step.outcome == StepOutcome::Passed), "{harm:?}, {kind:?}");
        }
    }
    assert_eq!(meanings.len(), causes.len());
}

#[test]
fn a_status_for_another_device_is_not_trusted() {
    let mut rig = Rig::new(&[Kind::MODERN]);
    rig.beacon(0).set_fault(Some((Fault::WrongDevice, Scope::Status)));
    assert_eq!(rig.start().pass(5).row(0).cause, Some(Cause::BadReply));
}

#[test]
fn a_beacon_that_answers_checks_and_refuses_mail_never_looks_healthy() {
    for (kind, scope) in [(Kind::MODERN, Scope::Wait), (RETAINS_BY_STATUS, Scope::Ping), (Kind::Retaining, Scope::Peek)]
    {
        for status in [37, 160] {
            let mut rig = Rig::watching(&[kind]);
            rig.beacon(0).set_fault(Some((Fault::Refuse(status), scope)));
            rig.pass(MINUTE).user.events.take();
            assert_ne!(rig.pass(HOUR).row(0).state, State::Reachable, "{kind:?}, {status}");
            assert!(rig.user.events.borrow().is_empty(), "{kind:?}, {status}: {:?}", rig.user.events);
        }
    }
}

#[test]
fn one_beacons_trouble_does_not_delay_another() {
    let mut rig = Rig::new(&[Kind::MODERN; 2]);
    rig.host(1).set_path(Path::DropsPackets);
    assert_eq!(rig.start().pass(1).send([1]).pass_millis(100).titles().len(), 1);
    let verdict = rig.pass(12 * MINUTE + 10).mark_all_seen().snapshot().verdict;
    assert_eq!((verdict.coverage, &*verdict.headline), (Coverage::Partial, "Mail may be waiting"));
    assert_eq!(verdict.detail, "RAIDA 14 unreachable for 12 min");
}

#[test]
fn skew_over_a_minute_is_the_beacons_until_two_agree() {
    for (ahead, rows_warned, ours) in
        [([55, -55], 0, false), ([90, 0], 1, false), ([90, -90], 2, false), ([90, 92], 2, true)]
    {
        let mut rig = Rig::new(&[Kind::MODERN; 2]);
        (0..2).for_each(|place| rig.beacon(place).configure(|config| config.ahead_seconds = ahead[place]));
        let rows = rig.start().pass(5).snapshot().mailboxes.remove(0).beacons;
        assert_eq!([0, 1].map(|place| -rows[place].skew_seconds.unwrap()), ahead);
        assert_eq!(rows.iter().filter(|row| !row.caveats.is_empty()).count(), rows_warned, "{ahead:?}");
        let notices = rig.snapshot().notices;
        let blames_us = notices.iter().any(|notice| notice.message.contains("two beacons that agree"));
        assert_eq!((notices.len(), blames_us), (if ours { 1 } else { rows_warned }, ours), "{ahead:?}");
    }
}

#[test]
fn a_close_shows_within_two_seconds_and_silence_within_a_minute() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining] {
        for (path, seconds) in [(Path::Refused, 2), (Path::DropsPackets, 60)] {
            for parked_for in [2, 10 * MINUTE] {
                let mut rig = Rig::unlimited(&[kind]);
                rig.send([1]).pass(MINUTE + parked_for).host(0).set_path(path);
                assert_eq!(rig.pass(seconds).row(0).state, State::Unreachable, "{kind:?}, {path:?}, {parked_for}");
            }
        }
    }
}

#[test]
fn after_sleep_nothing_is_claimed_until_the_beacon_has_answered() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining, Kind::COUNT_ONLY] {
        let mut rig = Rig::watching(&[kind]);
        assert_eq!(rig.sleep(HOUR).send([1]).wake().pass_millis(1).headline(), "Connecting…", "{kind:?}");
        assert_eq!(rig.pass(5).headline(), "1 new", "{kind:?}");
    }
}

#[test]
fn a_network_change_ends_the_back_off_and_replaces_dead_connections() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    rig.host(0).set_path(Path::NoRoute);
    rig.pass(HOUR).host(0).set_path(Path::Open);
    rig.host(1).cut_connections();
    rig.change_network();
    assert_eq!(rig.pass(2).headline(), "No new mail");
    assert_eq!([0, 1].map(|place| rig.beacon(place).parked_polls()), [1, 1]);
}

#[test]
fn a_jump_of_the_wall_clock_breaks_nothing() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining] {
        for ahead in [400 * DAY as i64, -400 * DAY as i64] {
            let mut rig = Rig::watching(&[kind]);
            rig.send([1]).pass(MINUTE).set_clock_ahead(ahead).pass(MINUTE).send([2]).pass(2 * HOUR);
            rig.set_clock_ahead(0).pass(MINUTE).send([3]).pass(HOUR);
            assert_eq!(
                (rig.announced(), rig.titles().len()),
                (vec![1, 2, 3], 3),
                "{kind:?}, {ahead}: {:?}",
                rig.titles()
            );
        }
    }
}
