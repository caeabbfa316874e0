//! A beacon that has been found to delete mail is not fetched from again.

use std::fs;

use tellwatch_sim::{Kind, Mail};

use super::rig::*;
use crate::view::{Change, ChangeMailbox, Mode};

fn banned() -> Rig {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    assert_eq!(rig.send([1]).pass(2 * MINUTE).row(0).mode, Some(Mode::Health));
    rig
}

fn assert_ban_holds(rig: &mut Rig) {
    rig.pass(MINUTE).send([2]).pass(HOUR);
    assert_eq!((rig.row(0).mode, rig.beacon(0).traffic().deleted), (Some(Mode::Health), 1));
}

#[test]
fn a_ban_outlives_the_database_and_its_folder() {
    let mut rig = banned();
    assert_ban_holds(rig.quit().damage_database().start());
    fs::remove_dir_all(&rig.quit().home.state).unwrap();
    assert_ban_holds(rig.start());
}

#[test]
fn a_ban_follows_the_raida_to_another_address_and_no_lift_overrides_it() {
    let mut rig = banned();
    assert_ban_holds(rig.change_mailbox(Change::Beacon { choice: "11=elsewhere.test:1".into() }));
    let asked = rig.answer(ChangeMailbox { mailbox: ADDRESS, change: Change::FetchEarlier });
    assert!(asked.unwrap_err().to_string().contains("delete mail"));
    rig.qmail.list_beacons(&[(11, 1)]);
    rig.qmail.open();
    assert_ban_holds(rig.change_mailbox(Change::Beacon { choice: "11".into() }));
}

#[test]
fn while_the_bans_cannot_be_read_nothing_is_fetched() {
    let mut rig = banned();
    fs::write(rig.quit().home.policies_file(), "{\n  \"banned\": [11,").unwrap();
    assert_ban_holds(rig.start());
    assert!(rig.warnings("settings_broken")[0].contains("beacons.json, line 2"));
}

#[test]
fn a_new_test_starts_from_the_limit() {
    let mut rig = banned();
    rig.beacon(0).restart_as(Kind::Retaining);
    assert!(rig.change_mailbox(Change::TestAgain).pass(MINUTE).row(0).earlier_unchecked);
    assert_eq!((rig.send([2]).pass(HOUR).row(0).mode, rig.announced()), (Some(Mode::Ping), vec![1, 2]));
}

#[test]
fn a_keeper_that_restarts_as_a_deleter_is_noticed_at_the_sweep_after_and_what_qmail_lacks_is_named() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.send([1, 2, 3]).pass(HOUR);
    [1, 2].into_iter().for_each(|number| rig.qmail.receive(&Mail::numbered(number)));
    rig.pass(MINUTE).beacon(0).restart_as(Kind::DELETING);
    let [warning] = &rig.pass(6 * MINUTE).warnings("deletes_on_fetch")[..] else { panic!("not one warning") };
    assert!(warning.contains("1 mail: from 1.2@byte"), "{warning}");
    assert_eq!(rig.send([4]).pass(10).row(0).mode, Some(Mode::Health));
}

#[test]
fn a_mail_that_two_beacons_took_is_named_once_even_if_it_was_edited() {
    for is_edited in [false, true] {
        let mut rig = Rig::watching(&[Kind::Retaining; 2]);
        rig.send([1]).pass(HOUR);
        if is_edited {
            rig.publish(&Mail { size: 1, ..Mail::numbered(1) }).pass(HOUR);
        }
        (0..2).for_each(|place| rig.beacon(place).restart_as(Kind::DELETING));
        let [first, second] = &rig.pass(10 * MINUTE).warnings("deletes_on_fetch")[..] else {
            panic!("not two warnings")
        };
        assert!(first.contains("1 mail: from") && second.contains("marked as lost"), "{first} {second}");
    }
}

#[test]
fn a_tell_that_an_edit_dates_back_is_not_taken_for_deleted() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.send([1]).pass(HOUR).send([2]).pass(MINUTE).crash().send_dated(2, -(10 * MINUTE as i64));
    assert_eq!(rig.start().pass(HOUR).row(0).mode, Some(Mode::Ping));
}

#[test]
fn a_beacon_that_loses_its_status_and_deletes_is_noticed_and_its_mail_named_whatever_the_clock_said() {
    let mut rig = Rig::unlimited(&[RETAINS_BY_STATUS]);
    rig.set_clock_ahead(-(100 * DAY as i64)).send([1]).pass(HOUR).set_clock_ahead(0).pass(HOUR);
    rig.beacon(0).restart_as(Kind::Deleting { after_seconds: 10 });
    assert_eq!(rig.pass(6 * MINUTE).row(0).mode, Some(Mode::Health));
    assert!(rig.warnings("deletes_on_fetch")[0].contains("1 mail: from"));
}
