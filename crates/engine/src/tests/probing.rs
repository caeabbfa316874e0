//! Finding out whether a beacon without Status keeps what is fetched.

use tellwatch_sim::{Coin, Fault, Kind, Scope};

use super::rig::*;
use crate::view::Mode;

fn pass_until_announced(rig: &mut Rig) -> &mut Rig {
    let is_announced = (0..60).any(|_| !rig.pass(1).announced().is_empty());
    assert!(is_announced);
    rig
}

#[test]
fn a_beacon_that_keeps_mail_moves_to_ping_and_is_remembered() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    assert_eq!(pass_until_announced(rig.send([1])).pass(3).row(0).mode, Some(Mode::Peek));
    assert_eq!(rig.pass(3).row(0).mode, Some(Mode::Ping));
    rig.pass(20 * MINUTE).quit().add_mailbox(Coin::new(0, 99));
    let mailboxes = rig.start().pass(5).snapshot().mailboxes;
    assert!(mailboxes.iter().all(|mailbox| mailbox.beacons[0].mode == Some(Mode::Ping)));
}

#[test]
fn a_beacon_that_deletes_loses_one_mail_which_is_named() {
    let mut rig = Rig::new(&[Kind::DELETING]);
    rig.send([0]).pass(MINUTE).start().pass(MINUTE).send([1]).pass(MINUTE);
    let row = rig.send([2]).pass(DAY).crash().start().pass(DAY).row(0);
    assert_eq!((row.mode, row.needs_agreement, rig.beacon(0).traffic().deleted), (Some(Mode::Health), false, 1));
    let [warning] = &rig.warnings("deletes_on_fetch")[..] else { panic!("not one warning") };
    assert!(warning.contains("1 mail: from 1.2@byte") && warning.contains("sent again"), "{warning}");
    assert!(rig.snapshot().notices.iter().any(|notice| notice.message == *warning));
}

#[test]
fn a_crash_does_not_skip_the_second_peek() {
    for days_off in [0, 3] {
        let mut rig = Rig::watching(&[Kind::DELETING]);
        pass_until_announced(rig.send([1])).crash().pass(days_off * DAY).start().pass(MINUTE);
        assert_eq!((rig.row(0).mode, rig.warnings("deletes_on_fetch").len()), (Some(Mode::Health), 1));
    }
}

#[test]
fn a_lost_reply_does_not_skip_the_second_peek() {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    pass_until_announced(rig.send([1])).beacon(0).set_fault(Some((Fault::LoseReply, Scope::Peek)));
    assert_eq!(rig.pass(MINUTE).row(0).mode, Some(Mode::Peek));
    rig.beacon(0).set_fault(None);
    assert_eq!((rig.pass(2 * MINUTE).row(0).mode, rig.warnings("deletes_on_fetch").len()), (Some(Mode::Health), 1));
}

#[test]
fn a_lost_first_reply_is_owned_up_to() {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    rig.beacon(0).set_fault(Some((Fault::LoseReply, Scope::Peek)));
    rig.send([1]).pass(MINUTE).beacon(0).set_fault(None);
    let caveats = rig.crash().start().pass(HOUR).row(0).caveats;
    assert!(caveats.iter().any(|caveat| caveat.starts_with("A reply from RAIDA 11 was lost")), "{caveats:?}");
}

#[test]
fn a_deletion_that_was_queued_is_found_by_a_later_sweep() {
    let mut rig = Rig::watching(&[Kind::Deleting { after_seconds: 90 }]);
    rig.send([1]).pass(10 * MINUTE).send([2]).pass(HOUR);
    assert_eq!((rig.row(0).mode, rig.warnings("deletes_on_fetch").len()), (Some(Mode::Health), 1));
    assert_eq!(rig.beacon(0).traffic().deleted, 1);
}

#[test]
fn each_batch_confirms_that_the_beacon_still_keeps_mail() {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.send([1]).pass(HOUR).beacon(0).restart_as(Kind::DELETING);
    // The first loss only warns, which costs one more batch.
    rig.send([2]).pass(MINUTE).send([3]).pass(MINUTE).send([4]).pass(HOUR);
    assert_eq!((rig.announced(), rig.row(0).mode), (vec![1, 2, 3], Some(Mode::Health)));
    assert_eq!(rig.warnings("deletes_on_fetch").len(), 2);
}

#[test]
fn a_tell_that_expired_is_not_taken_for_a_deleted_one() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    pass_until_announced(rig.send([1])).quit().pass(31 * DAY).start().pass(MINUTE).send([2]).pass(MINUTE);
    assert_eq!((rig.row(0).mode, rig.warnings("deletes_on_fetch").len()), (Some(Mode::Ping), 0));
}

#[test]
fn a_test_that_status_has_settled_is_not_held_against_the_beacon_later() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.send([1]).pass(MINUTE).beacon(0).restart_as(RETAINS_BY_STATUS);
    rig.pass(HOUR).quit().pass(40 * DAY).set_clock_ahead(-40 * DAY as i64).start().pass(MINUTE);
    rig.beacon(0).restart_as(Kind::Retaining);
    assert_eq!((rig.pass(HOUR).row(0).mode, rig.warnings("deletes_on_fetch").len()), (Some(Mode::Ping), 0));
}
