//! Whose fault an outage is, and a beacon that has moved.

use tellwatch_sim::{Fault, Kind, Scope};

use super::rig::*;
use crate::view::{Cause, Change, CheckNow, GetHistory, History, Mode, Remedy, State};

fn others_asked(rig: &Rig) -> u64 {
    rig.world.others.iter().map(|host| host.dials.get()).sum()
}

#[test]
fn the_rest_of_the_raida_is_asked_only_once_every_beacon_has_failed() {
    let mut rig = Rig::watching(&[Kind::Retaining; 2]);
    rig.host(0).set_path(Path::Refused);
    assert_eq!(others_asked(rig.pass(DAY)), 0);
    rig.host(1).set_path(Path::Refused);
    assert_eq!(others_asked(rig.pass(5 * MINUTE)), 23);
}

#[test]
fn while_other_raida_answer_it_is_the_beacons_fault_on_every_surface() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.world.hosts.iter().for_each(|host| host.set_path(Path::Refused));
    let row = rig.pass(5 * MINUTE).row(0);
    assert_eq!((row.cause, row.reason, rig.notices()), (Some(Cause::Refused), None, vec![]));
    assert!(row.meaning.contains("not running") && rig.bodies()[0].starts_with("RAIDA 11 unreachable"));
    assert_eq!(rig.snapshot().verdict.detail, "RAIDA 11 and 14 unreachable for 4 min");
}

#[test]
fn when_no_raida_answers_it_is_this_computers_network_on_every_surface() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.world.set_every_path(Path::DropsPackets);
    let row = rig.pass(5 * MINUTE).row(0);
    assert_eq!((row.cause, row.reason.as_deref()), (Some(Cause::Timeout), Some("our_network")));
    assert_eq!(rig.notices(), ["network"]);
    for words in [row.meaning, rig.snapshot().verdict.detail, rig.bodies().remove(0)] {
        assert!(words.contains("probably this computer's network"), "{words}");
    }
    assert!(rig.headline().starts_with("Can't check for mail since "));
}

#[test]
fn a_sign_in_page_is_unreachable_with_its_own_reason() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.world.set_every_path(Path::Portal);
    let row = rig.change_network().pass(5).row(0);
    assert_eq!((row.state, row.reason.as_deref()), (State::Unreachable, Some("portal")));
    assert!(rig.snapshot().verdict.detail.contains("sign in"));
    rig.world.set_every_path(Path::Open);
    assert_eq!((&*rig.pass(MINUTE).headline(), rig.notices()), ("No new mail", vec![]));
}

#[test]
fn server_errors_keep_their_cause_and_gain_a_reason() {
    for (status, reason) in
        [(16, "bad_length"), (33, "bad_terminator"), (194, "server_storage"), (0, "no_mail_service")]
    {
        let mut rig = Rig::new(&[Kind::Retaining]);
        match status {
            0 => rig.beacon(0).set_carries_mail(false),
            _ => rig.beacon(0).set_fault(Some((Fault::Refuse(status), Scope::Everything))),
        }
        let row = rig.start().pass(MINUTE).row(0);
        assert_eq!((row.cause, row.reason.as_deref()), (Some(Cause::ServerError), Some(reason)));
        assert!(!row.meaning.contains("a fault of its own"), "{}", row.meaning);
    }
}

#[test]
fn our_own_outage_does_not_count_against_a_beacon() {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.world.set_every_path(Path::DropsPackets);
    rig.pass(3 * HOUR).world.set_every_path(Path::Open);
    rig.pass(HOUR).host(0).set_path(Path::Refused);
    let history: History =
        rig.pass(HOUR).answer(GetHistory { mailbox: ADDRESS, raida: 11.try_into().unwrap() }).unwrap();
    let down = history.spans.iter().filter(|span| span.beacon_was_down);
    assert_eq!(down.map(|span| span.to.duration_since(span.from).as_mins()).sum::<i64>(), 59, "{:?}", history.spans);
}

#[test]
fn a_later_outage_of_ours_does_not_excuse_a_beacon() {
    for path in [Path::Refused, Path::Portal] {
        let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
        rig.pass(HOUR).host(0).set_path(path);
        rig.ask(CheckNow).pass(30).world.set_every_path(Path::DropsPackets);
        assert_eq!(rig.change_network().pass(HOUR).notices(), ["network"]);
        let history: History = rig.answer(GetHistory { mailbox: ADDRESS, raida: 11.try_into().unwrap() }).unwrap();
        let down = history.spans.iter().filter(|span| span.beacon_was_down);
        let seconds: i64 = down.map(|span| span.to.duration_since(span.from).as_secs()).sum();
        assert!((25..=60).contains(&seconds), "{:?}", history.spans);
    }
}

#[test]
fn a_web_page_at_a_typed_address_is_not_the_networks_doing_while_the_other_beacon_answers() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.host(0).set_path(Path::Portal);
    let row = rig.change_network().pass(MINUTE).row(0);
    assert_eq!((row.reason.as_deref(), row.remedies[0]), (Some("web_page"), Remedy::ChangeAddress));
    assert!(row.advice.unwrap().contains("typed by hand") && !row.meaning.contains("sign in"));
}

/// RAIDA 11 has left the address in QMail's list for its usual one, where a mail waits.
fn moved(choice: &str, kind: Kind) -> Rig {
    let mut rig = Rig::new(&[kind]);
    rig.start().change_mailbox(Change::Beacon { choice: choice.into() }).fetch_earlier();
    rig.pass(5).send([1]).pass(HOUR).host(0).set_path(Path::Refused);
    rig.world.others[11].beacon.accept(COIN);
    rig.world.others[11].beacon.publish(COIN, &tellwatch_sim::Mail::numbered(2));
    rig
}

#[test]
fn a_beacon_that_has_moved_is_found_and_limited_again_and_the_stale_list_is_named() {
    let mut rig = moved("11", Kind::Retaining);
    let row = rig.pass(MINUTE).row(0);
    assert_eq!((&*row.endpoint, row.earlier_unchecked), ("raida11.cloudcoin.global:50011", true));
    assert!(row.remedies.contains(&Remedy::OpenQmail));
    assert_eq!((rig.announced(), rig.warnings("stale_host_list").len()), (vec![1, 2], 1));
    assert_eq!(rig.crash().start().pass(2).row(0).state, State::Reachable);
}

#[test]
fn a_ban_holds_where_the_beacon_has_moved() {
    let mut rig = moved("11", Kind::DELETING);
    let row = rig.pass(HOUR).row(0);
    assert_eq!((row.state, row.mode, rig.announced()), (State::Reachable, Some(Mode::Health), vec![1]));
}

#[test]
fn an_address_that_the_user_fixed_is_kept() {
    let mut rig = moved("11=beacon.test:1", Kind::Retaining);
    assert_eq!((rig.pass(HOUR).row(0).state, rig.world.others[11].dials.get()), (State::Unreachable, 0));
}

#[test]
fn an_address_that_does_not_prove_our_key_is_not_taken() {
    let mut rig = moved("11", Kind::Retaining);
    rig.world.others[11].beacon.accept(COIN.rotated());
    assert_eq!(rig.pass(HOUR).row(0).endpoint, "beacon.test:1");
}
