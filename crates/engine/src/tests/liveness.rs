//! "No new mail" rests on evidence, which expires.

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{ChangeMailbox, CheckNow, Claim, Dismiss, Icon, State};

#[test]
fn a_network_that_keeps_changing_cannot_keep_a_dead_beacon_looking_watched() {
    for (kind, mail) in [(Kind::MODERN, 0..0), (Kind::Retaining, 0..0), (Kind::Retaining, 0..1)] {
        let mut rig = Rig::unlimited(&[kind]);
        assert_eq!(rig.send(mail).pass(MINUTE).mark_all_seen().claim(), Claim::NoMail);
        rig.host(0).set_path(Path::DropsPackets);
        for seconds in (5..600).step_by(5) {
            rig.change_network().pass_millis(5020);
            let shown = rig.user.tray.borrow().as_ref().unwrap().verdict.claim;
            assert!(seconds < 20 || shown == Claim::CannotCheck, "{kind:?}: {shown:?} after {seconds} s");
        }
    }
}

#[test]
fn a_folder_that_hangs_is_its_mailboxs_fault_and_holds_up_no_other() {
    let (mut rig, other) = (Rig::new(&[Kind::Retaining]), Coin::new(0, 99));
    rig.qmail.hangs.send_replace(true);
    rig.start().pass(1).change(|rig| _ = rig.add_mailbox(other)).pass(5);
    assert_eq!((rig.row(0).reason.as_deref(), rig.claim()), (Some("folder_hangs"), Claim::MailMayBeWaiting));
    rig.beacon(0).publish(other, &Mail::numbered(1));
    assert_eq!(rig.pass(31).announced(), [1]);
    rig.qmail.hangs.send_replace(false);
    assert_eq!((rig.pass(5).row(0).state, rig.warnings("folder_hangs").len()), (State::Reachable, 1));
}

#[test]
fn the_agreement_can_be_withdrawn_while_the_folder_hangs() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.qmail.hangs.send_replace(true);
    rig.ask(CheckNow).pass(MINUTE);
    rig.ask(ChangeMailbox { mailbox: ADDRESS, change: crate::view::Change::LegacyFetch { enabled: false } });
    let peeks = rig.beacon(0).traffic().peeks;
    assert_eq!(rig.pass(HOUR).beacon(0).traffic().peeks, peeks);
}

#[test]
fn check_now_looks_for_mail() {
    for polling in [Rig::watching, Rig::unlimited] {
        assert_eq!(polling(&[Kind::Retaining]).send([1]).ask(CheckNow).pass(1).announced(), [1]);
    }
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.send([1]).pass(2 * MINUTE).send_dated(2, -(DAY as i64));
    assert_eq!(rig.ask(CheckNow).pass(2).announced(), [1, 2]);
}

#[test]
fn an_outage_keeps_its_start_through_another_cause_and_a_restart() {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.host(0).set_path(Path::Refused);
    let (headline, since) = (rig.pass(MINUTE).headline(), rig.row(0).since);
    assert!(headline.starts_with("Can't check for mail since "));
    rig.pass(10 * MINUTE).host(0).set_path(Path::Portal);
    assert_eq!((rig.pass(10 * MINUTE).headline(), rig.row(0).since), (headline.clone(), since));
    assert_eq!((rig.crash().pass(MINUTE).start().pass(MINUTE).headline(), rig.row(0).since), (headline, since));
}

#[test]
fn a_damaged_record_is_owned_up_to_for_as_long_as_it_may_hide_mail() {
    for kind in [Kind::MODERN, Kind::Retaining] {
        let mut rig = Rig::unlimited(&[kind]);
        rig.beacon(0).publish_damaged(COIN, &Mail::numbered(1));
        rig.send([2]).pass(MINUTE).send([3]).pass(HOUR).quit().start().pass(HOUR).mark_all_seen();
        let verdict = rig.snapshot().verdict;
        assert_eq!((verdict.claim, verdict.icon), (Claim::MailMayBeWaiting, Icon::PartlyWatched), "{kind:?}");
        assert!(!rig.warnings("odd_record").is_empty(), "{kind:?}");
    }
}

#[test]
fn mail_that_expired_early_while_we_were_off_is_warned_of_until_dismissed() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.send([1]).pass(HOUR).mark_all_seen().quit().send([2]).beacon(0).configure(|config| config.retention_days = 2);
    assert_eq!(rig.pass(3 * DAY).send([3]).beacon(0).held(COIN).len(), 1);
    rig.beacon(0).configure(|config| config.retention_days = 30);
    let notices = rig.start().pass(HOUR).mark_all_seen().snapshot().notices;
    assert_eq!((rig.announced(), rig.warnings("gap").len(), rig.claim()), (vec![1, 3], 1, Claim::MailMayBeWaiting));
    assert_eq!(rig.ask(Dismiss { ids: Some(vec![notices[0].dismiss_id.unwrap()]) }).claim(), Claim::NoMail);
}
