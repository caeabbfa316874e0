//! Ping and Peek go under encryption type 4, and under type 1 only where type 4 has never worked.

use tellwatch_sim::{Fault, Kind, Scope, Type4};

use super::rig::*;
use crate::view::{Change, Mode, Remedy};

fn with_build(build: Type4) -> Rig {
    let mut rig = Rig::with_defaults(&[Kind::Retaining]);
    rig.beacon(0).configure(|config| config.type_4 = build);
    rig.send([1]).start().open_qmail().pass(15).close_qmail();
    rig
}

fn restart_as(rig: &mut Rig, build: Type4) -> &mut Rig {
    rig.beacon(0).configure(|config| config.type_4 = build);
    rig.beacon(0).hang_up();
    rig
}

#[test]
fn where_type_4_works_no_reply_gives_the_key_away() {
    let row = with_build(Type4::Served).send([2]).pass(DAY).row(0);
    assert_eq!((row.mode, row.encryption, row.retained), (Some(Mode::Ping), Some(4), Some(2)));
    assert_eq!(with_build(Type4::Served).pass(DAY).beacon(0).traffic().type_1_lists, 0);
}

#[test]
fn a_build_without_it_is_watched_under_type_1_until_it_is_upgraded() {
    for build in [Type4::Unknown, Type4::EchoOnly] {
        let mut rig = with_build(build);
        assert_eq!((rig.row(0).mode, rig.row(0).encryption), (Some(Mode::Ping), Some(1)), "{build:?}");
        rig.user.events.take();
        assert!(rig.pass(DAY).user.events.borrow().is_empty(), "{build:?}");
        assert_eq!(rig.send([2]).pass(1).announced(), [2], "{build:?}");
        assert_eq!(restart_as(&mut rig, Type4::Served).pass(70 * MINUTE).row(0).encryption, Some(4), "{build:?}");
    }
}

#[test]
fn once_it_has_worked_only_the_user_can_allow_type_1() {
    for build in [Type4::Unknown, Type4::EchoOnly] {
        let mut rig = with_build(Type4::Served);
        restart_as(&mut rig, build).pass(HOUR).quit().damage_database().start().pass(HOUR);
        let row = rig.row(0);
        assert_eq!(
            (row.reason.as_deref(), row.remedies),
            (Some("encryption_refused"), vec![Remedy::AllowOldEncryption])
        );
        assert_eq!(rig.beacon(0).traffic().type_1_lists, 0);
        let row = rig.change_mailbox(Change::AllowOldEncryption { raida: None }).pass(10).row(0);
        assert_eq!((row.is_watched(), row.encryption), (true, Some(1)), "{build:?}");
    }
}

#[test]
fn an_outage_before_it_has_ever_worked_is_no_reason_for_type_1() {
    for fault in [Fault::Close, Fault::Silent, Fault::Refuse(252), Fault::Refuse(37)] {
        let mut rig = Rig::new(&[Kind::Retaining]);
        rig.start().pass_millis(100).beacon(0).set_fault(Some((fault, Scope::Everything)));
        rig.pass(HOUR).beacon(0).set_fault(None);
        assert_eq!((rig.pass(HOUR).row(0).encryption, rig.beacon(0).traffic().type_1_lists), (Some(4), 0), "{fault:?}");
    }
}
