//! An untested backup is on standby until the main beacon has been down.

use tellwatch_sim::{Kind, Mail};

use super::rig::*;
use crate::view::{Claim, Coverage, Event, Icon, Mode, Tone};

fn after_an_outage(seconds: u64) -> Rig {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.host(0).set_path(Path::Refused);
    rig.pass(seconds).host(0).set_path(Path::Open);
    rig.pass(2 * MINUTE);
    rig
}

#[test]
fn standby_is_calm_and_never_claims_that_there_is_no_mail() {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.user.events.take();
    let (verdict, backup) = (rig.quit().start().pass(DAY).snapshot().verdict, rig.row(1));
    assert_eq!((verdict.claim, verdict.icon, verdict.trouble), (Claim::NoMailSeen, Icon::Quiet, false));
    assert_eq!((verdict.coverage, &*verdict.detail), (Coverage::Partial, "watching, with RAIDA 14 on standby"));
    assert_eq!((backup.standby, &*backup.summary, backup.tone), (true, "on standby", Tone::Idle));
    assert!(rig.notices().is_empty() && !rig.user.events.borrow().iter().any(|one| matches!(one, Event::Warning(_))));
}

#[test]
fn after_the_main_beacon_was_down_mail_may_be_waiting_until_qmail_has_been_there() {
    let mut rig = after_an_outage(10);
    rig.crash().start().pass(DAY);
    assert_eq!((rig.claim(), rig.notices()), (Claim::MailMayBeWaiting, vec!["backup_unchecked".to_owned()]));
    rig.qmail.open();
    assert_eq!(rig.pass(HOUR).claim(), Claim::MailMayBeWaiting);
    assert_eq!((rig.open_qmail().pass(15).claim(), rig.notices()), (Claim::NoMailSeen, vec![]));
}

#[test]
fn a_qmail_that_stayed_connected_to_the_backup_has_been_there_and_needs_no_new_test() {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.open_qmail().pass(MINUTE).host(0).set_path(Path::Refused);
    let peeks = rig.beacon(1).traffic().peeks;
    rig.pass(10 * MINUTE).host(0).set_path(Path::Open);
    assert_eq!((rig.pass(2 * MINUTE).claim(), rig.beacon(1).traffic().peeks), (Claim::NoMailSeen, peeks));
}

#[test]
fn the_backup_is_watched_once_it_has_had_a_mail() {
    let mut rig = after_an_outage(MINUTE);
    rig.beacon(1).publish(COIN, &Mail::numbered(1));
    assert_eq!((rig.open_qmail().pass(15).row(1).mode, rig.announced()), (Some(Mode::Ping), vec![0, 1]));
    assert_eq!(rig.mark_all_seen().claim(), Claim::NoMail);
}

#[test]
fn a_dropped_connection_sleep_or_our_own_network_sends_no_sender_to_the_backup() {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.beacon(0).hang_up();
    rig.pass(HOUR).sleep(DAY).wake().pass(HOUR);
    for path in [Path::NoRoute, Path::DropsPackets, Path::Portal] {
        for seconds in [3, 17, 61, 95, 600] {
            rig.world.set_every_path(path);
            rig.pass(seconds).world.set_every_path(Path::Open);
            assert_eq!(rig.pass(7 * MINUTE).claim(), Claim::NoMailSeen, "{path:?} for {seconds} s");
        }
    }
}

#[test]
fn a_backup_that_is_down_is_not_on_standby() {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.host(1).set_path(Path::Refused);
    assert_eq!((rig.pass(6 * MINUTE).claim(), rig.row(1).standby), (Claim::MailMayBeWaiting, false));
}
