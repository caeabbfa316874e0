//! The rate limit is shared with the user's mail program.

use tellwatch_sim::{Fault, Kind, Scope};

use super::rig::*;

/// The seconds between the next attempts, to a tenth.
fn pauses(rig: &mut Rig, attempts: usize) -> Vec<f64> {
    let mut pause = || {
        let dials = rig.host(0).dials.get();
        f64::from((1..700).find(|_| rig.pass_millis(100).host(0).dials.get() > dials).expect("it gave up")) / 10.0
    };
    (0..attempts).map(|_| pause()).collect()
}

#[test]
fn retries_are_jittered_from_a_second_to_a_minute_and_never_end() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.host(0).set_path(Path::Refused);
    let early = pauses(&mut rig, 8);
    assert!((1.0..=2.2).contains(&early[0]) && early.iter().all(|pause| (1.0..=60.2).contains(pause)), "{early:?}");
    let late = pauses(rig.pass(DAY), 8).split_off(1);
    assert!(late.iter().all(|pause| (30.0..=60.2).contains(pause)), "{late:?}");
    assert!(late.iter().any(|pause| (pause - late[0]).abs() > 1.0), "{late:?}");
}

#[test]
fn status_160_is_backed_off_from_even_with_the_shortest_refresh() {
    for (kind, scope) in
        [(Kind::MODERN, Scope::Everything), (Kind::MODERN, Scope::Wait), (Kind::Retaining, Scope::Peek)]
    {
        let mut rig = Rig::new(&[kind]);
        rig.settings.refresh_seconds = 1.try_into().unwrap();
        rig.beacon(0).set_fault(Some((Fault::Refuse(160), scope)));
        let requests = rig.start().pass(10 * MINUTE).beacon(0).traffic().requests;
        assert!((10..=70).contains(&requests), "{kind:?}, {scope:?}: {requests}");
    }
}

#[test]
fn no_answer_earns_more_than_a_poll_a_second() {
    use Fault::*;
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining, Kind::COUNT_ONLY] {
        for fault in [EndAtOnce, HideMail, Close, Garbage, Refuse(6), Refuse(198), Refuse(245)] {
            for scope in [Scope::Everything, Scope::Wait, Scope::Ping] {
                let mut rig = Rig::new(&[kind]);
                rig.settings.refresh_seconds = 1.try_into().unwrap();
                rig.start().pass(2).send([1]).pass(10).beacon(0).set_fault(Some((fault, scope)));
                let (before, after) = (rig.beacon(0).traffic(), rig.pass(30).beacon(0).traffic());
                let statuses = after.statuses - before.statuses;
                let polls = after.requests - before.requests - statuses;
                assert!(polls <= 31 && statuses <= 31, "{kind:?}, {fault:?}, {scope:?}: {polls} and {statuses}");
            }
        }
    }
}

#[test]
fn an_idle_hour_costs_few_requests_in_every_mode() {
    for (kind, has_mail, agreed, most) in [
        (Kind::MODERN, true, true, 16),
        (RETAINS_BY_STATUS, true, true, 22),
        (Kind::Retaining, true, true, 36),
        (Kind::Retaining, false, true, 133),
        (Kind::COUNT_ONLY, true, true, 60),
        (Kind::Retaining, true, false, 24),
    ] {
        let mut rig = Rig::new(&[kind]);
        rig.add_mailbox(COIN).legacy_fetch = agreed;
        let before = rig.start().pass(5).send(has_mail.then_some(1)).pass(HOUR).beacon(0).traffic().requests;
        let requests = rig.pass(HOUR).beacon(0).traffic().requests - before;
        assert!(requests <= most, "{kind:?}, {:?}: {requests}", rig.row(0).mode);
    }
}

#[test]
fn a_paused_mailbox_asks_nothing_and_catches_up_afterwards() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    let dials = rig.change(|rig| rig.settings.mailboxes[0].paused = true).host(0).dials.get();
    assert_eq!((rig.pass(1).send([1]).pass(DAY).host(0).dials.get(), &*rig.headline()), (dials, "Paused"));
    assert_eq!(rig.change(|rig| rig.settings.mailboxes[0].paused = false).pass(2).announced(), [1]);
}
