//! What a user who sets `legacy_fetch` can lose on a beacon that deletes, and that they are told of it.

use tellwatch_sim::{Fault, Kind, Mail, Scope};

use super::rig::*;
use crate::view::{Change, ChangeMailbox, Claim, Mode};

fn set_legacy_fetch(rig: &mut Rig, is_on: bool) -> &mut Rig {
    rig.ask(ChangeMailbox { mailbox: ADDRESS, change: Change::LegacyFetch { enabled: is_on } })
}

fn deleted(rig: &Rig, place: usize) -> u64 {
    rig.beacon(place).traffic().deleted
}

#[test]
fn turning_it_on_stakes_only_the_mail_from_then_on_whatever_was_lifted_before() {
    let mut rig = Rig::unlimited(&[Kind::DELETING]);
    set_legacy_fetch(&mut rig, false).pass(MINUTE).send(1..=6).pass(HOUR);
    assert_eq!(deleted(set_legacy_fetch(&mut rig, true).pass(HOUR).quit().start().pass(HOUR), 0), 0);
    assert_eq!(deleted(rig.send([7]).pass(HOUR), 0), 1);
}

#[test]
fn so_does_asking_again_after_a_suspension() {
    let mut rig = Rig::unlimited(&[Kind::DELETING; 2]);
    rig.beacon(0).publish(COIN, &Mail::numbered(1));
    assert_eq!(rig.pass(MINUTE).send(2..=7).pass(HOUR).row(1).reason.as_deref(), Some("suspended"));
    assert_eq!((deleted(set_legacy_fetch(&mut rig, true).pass(HOUR), 1), rig.row(1).mode), (0, Some(Mode::Peek)));
}

#[test]
fn an_upgrade_that_lifts_the_ban_does_not_end_the_suspension() {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    rig.send([1]).pass(HOUR).beacon(0).restart_as(RETAINS_BY_STATUS);
    assert_eq!(rig.pass(2 * HOUR).row(0).mode, Some(Mode::Ping));
    rig.quit().beacon(0).restart_as(Kind::DELETING);
    rig.send([2]).start().change_mailbox(Change::Beacon { choice: "11=elsewhere.test:1".into() }).pass(HOUR);
    assert_eq!(rig.row(0).reason.as_deref(), Some("suspended"));
}

#[test]
fn asking_twice_does_not_move_the_limit() {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.quit().send([1]).pass(HOUR).start();
    assert_eq!(set_legacy_fetch(&mut rig, true).pass(MINUTE).announced(), [1]);
}

#[test]
fn nothing_is_fetched_while_the_disk_is_full() {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    assert_eq!(deleted(rig.set_disk_full(true).send([1]).pass(HOUR), 0), 0);
    rig.crash().set_disk_full(false).start().pass(MINUTE);
    assert!(rig.warnings("deletes_on_fetch")[0].contains("1 mail: from"));
}

#[test]
fn a_disk_that_fills_after_the_first_fetch_costs_no_more_mail_and_qmail_shows_what_it_did_cost() {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    rig.send([1]);
    while rig.pass(1).announced().is_empty() {}
    rig.set_disk_full(true).send(2..=7).pass(MINUTE).crash().set_disk_full(false).start().pass(HOUR);
    assert_eq!((deleted(&rig, 0), rig.row(0).reason.as_deref()), (1, Some("suspended")));
    assert!(rig.open_qmail().pass(15).warnings("deletes_on_fetch")[0].contains("1 mail: from"));
}

#[test]
fn a_fetch_is_remembered_across_a_change_of_address() {
    for restarts in [false, true] {
        let mut rig = Rig::watching(&[Kind::DELETING]);
        rig.send([1]);
        while rig.pass(1).announced().is_empty() {}
        if restarts {
            rig.crash();
        }
        rig.change(|rig| rig.settings.mailboxes[0].beacons = vec!["11=elsewhere.test:1".parse().unwrap()]);
        if restarts {
            rig.start();
        }
        assert!(rig.pass(MINUTE).warnings("deletes_on_fetch")[0].contains("1 mail: from"));
        assert!(rig.mail()[0].lost);
    }
}

#[test]
fn a_host_that_has_proved_that_it_keeps_mail_is_not_blamed_for_what_its_successor_lacks() {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.send([1]).pass(HOUR).change_mailbox(Change::Beacon { choice: "11=elsewhere.test:1".into() });
    rig.beacon(0).lose_disk();
    assert_eq!((rig.pass(HOUR).warnings("deletes_on_fetch"), rig.row(0).mode), (vec![], Some(Mode::Peek)));
}

#[test]
fn a_lost_reply_is_told_on_the_main_page() {
    let mut rig = Rig::unlimited(&[Kind::DELETING]);
    rig.beacon(0).set_fault(Some((Fault::LoseReply, Scope::Peek)));
    rig.send([1]).pass(MINUTE).beacon(0).set_fault(None);
    rig.pass(2 * MINUTE).crash().start().pass(MINUTE);
    assert_eq!((rig.claim(), rig.notices()), (Claim::MailMayBeWaiting, vec!["reply_lost".to_owned()]));
    assert_eq!(rig.pass(DAY).claim(), Claim::NoMail);
}

#[test]
fn so_is_one_that_a_crash_cut_short() {
    let mut rig = Rig::unlimited(&[Kind::DELETING]);
    rig.send([1]);
    while deleted(rig.pass_millis(5), 0) == 0 {}
    assert_eq!(rig.crash().start().pass(MINUTE).notices(), ["reply_lost"]);
}

#[test]
fn an_ordinary_outage_mentions_none() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    for path in [Path::Refused, Path::DropsPackets, Path::NoRoute] {
        rig.host(0).set_path(path);
        rig.pass(5 * MINUTE).host(0).set_path(Path::Open);
        rig.pass(2 * MINUTE);
    }
    for fault in [Fault::Close, Fault::Silent, Fault::Refuse(252)] {
        rig.beacon(0).set_fault(Some((fault, Scope::Everything)));
        rig.pass(5 * MINUTE).beacon(0).set_fault(None);
        rig.pass(2 * MINUTE);
    }
    assert_eq!(rig.sleep(HOUR).wake().pass(MINUTE).change_network().pass(MINUTE).warnings("reply_lost"), [""; 0]);
}
