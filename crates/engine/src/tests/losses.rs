//! What counts as a loss, when it is a ban, and what follows for the other beacons.

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{Change, ChangeMailbox, Coverage, Mode, Remedy};

const OTHER: Coin = Coin::new(0, 99);

fn is_banned(rig: &Rig, place: usize) -> bool {
    rig.row(place).remedies.contains(&Remedy::TestAgain)
}

fn losses(rig: &Rig) -> Vec<String> {
    rig.warnings("deletes_on_fetch")
}

fn marked_as_lost(rig: &Rig) -> Vec<u32> {
    rig.mail().iter().filter(|mail| mail.lost).map(|mail| number_of(&mail.tell)).collect()
}

fn dated_1970(number: u32) -> Mail {
    Mail { sent: Some(0), size: 9, ..Mail::numbered(number) }
}

/// Its beacon has kept mail 1 for longer than 15 minutes.
fn proven() -> Rig {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.send([1]).pass(HOUR);
    rig
}

#[test]
fn mail_that_was_waiting_expires_with_no_ban_and_no_warning() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.leave_waiting(1, 25 * DAY).leave_waiting(2, 20 * DAY).start().pass(10 * MINUTE).open_qmail();
    assert_eq!(rig.pass(2 * MINUTE).announced(), [1, 2]);
    (0..11).for_each(|_| _ = rig.sleep(DAY).wake().pass(20 * MINUTE));
    assert_eq!((rig.row(0).retained, is_banned(&rig, 0), losses(&rig)), (Some(0), false, vec![]));
    assert_eq!(rig.send([3]).pass(1).announced(), [1, 2, 3]);
}

#[test]
fn so_does_waiting_mail_that_is_dated_in_the_future() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.send_dated(1, 400 * DAY as i64).pass(29 * DAY).start().pass(20 * MINUTE).quit().pass(2 * DAY);
    assert_eq!((is_banned(rig.start().pass(HOUR), 0), losses(&rig)), (false, vec![]));
}

#[test]
fn a_clock_that_is_months_slow_hides_no_loss_of_waiting_mail() {
    for (days_old, lost_after) in [(&[20, 1][..], 5 * HOUR), (&[1], MINUTE)] {
        let mut rig = proven();
        rig.quit().beacon(0).lose_disk();
        for (number, days) in (2..).zip(days_old) {
            rig.leave_waiting(number, days * DAY);
        }
        std::fs::remove_file(rig.database()).unwrap();
        rig.set_clock_ahead(-200 * DAY as i64).start().pass(lost_after).beacon(0).lose_disk();
        assert_eq!(marked_as_lost(rig.pass(10 * MINUTE)).len(), days_old.len(), "{days_old:?}");
    }
}

#[test]
fn an_old_date_hides_no_deletion_in_the_first_15_minutes_nor_one_of_a_tell_that_we_saw_come() {
    let mut untested = Rig::new(&[Kind::Deleting { after_seconds: 90 }]);
    assert!(is_banned(untested.leave_waiting(1, 28 * DAY).start().fetch_earlier().pass(10 * MINUTE), 0));
    drop(untested);
    let mut late = Rig::unlimited(&[Kind::Deleting { after_seconds: 3600 }]);
    assert_eq!(losses(late.send_dated(1, -400 * DAY as i64).pass(2 * HOUR)).len(), 1);
}

#[test]
fn a_lost_disk_warns_and_names_what_qmail_lacks_and_the_watching_goes_on() {
    let (mut rig, ada) = (proven(), Coin::new(1, 500));
    rig.change(|rig| rig.settings.mailboxes[0].name = Some("Work".into())).qmail.add_contact(ada, "Ada", "Byron");
    rig.let_qmail_collect().publish(&Mail { sender: ada, ..Mail::numbered(2) }).pass(HOUR).beacon(0).lose_disk();
    let [warning] = &losses(rig.pass(HOUR).quit().start().pass(HOUR))[..] else { panic!("not one warning") };
    assert!(warning.contains("goes on watching it. For Work, QMail may never get 1 mail: from Ada Byron"), "{warning}");
    assert_eq!((marked_as_lost(&rig), rig.row(0).mode), (vec![2], Some(Mode::Ping)));
    assert_eq!(rig.send([3]).pass(1).announced(), [1, 2, 3]);
}

#[test]
fn one_lost_disk_is_one_loss_for_all_mailboxes_however_late_they_notice() {
    let mut rig = proven();
    rig.change(|rig| _ = rig.add_mailbox(OTHER)).beacon(0).publish(OTHER, &Mail::numbered(2));
    rig.pass(HOUR).change(|rig| rig.settings.mailboxes[1].paused = true).beacon(0).lose_disk();
    rig.pass(HOUR).quit().start().change(|rig| rig.settings.mailboxes[1].paused = false).pass(HOUR);
    assert_eq!((losses(&rig).len(), marked_as_lost(&rig), is_banned(&rig, 0)), (2, vec![2, 1], false));
}

#[test]
fn a_second_loss_is_a_ban_unless_a_later_tell_has_lasted_a_day() {
    for (lasted, is_a_ban) in [(23 * HOUR, true), (25 * HOUR, false)] {
        let mut rig = proven();
        rig.beacon(0).lose_disk();
        rig.pass(HOUR).quit().damage_database().start().send([2]).pass(MINUTE);
        rig.quit().pass(lasted).start().pass(MINUTE).beacon(0).lose_disk();
        assert_eq!((is_banned(rig.pass(HOUR), 0), losses(&rig).len()), (is_a_ban, 2), "{lasted}");
    }
}

#[test]
fn a_loss_counts_even_if_qmail_has_the_mail() {
    let mut rig = Rig::watching(&[Kind::Deleting { after_seconds: 90 }]);
    rig.send([1]).pass(40).let_qmail_collect().pass(5 * MINUTE);
    assert!(
        is_banned(&rig, 0) && losses(&rig)[0].contains("QMail has all the mail") && marked_as_lost(&rig).is_empty()
    );
}

#[test]
fn an_edit_that_is_dated_1970_is_no_loss_then_or_when_the_earlier_mail_has_expired() {
    for is_proven in [false, true] {
        let mut rig = Rig::new(&[Kind::Retaining]);
        (1..=20).for_each(|number| _ = rig.leave_waiting(number, 28 * DAY));
        rig.start().fetch_earlier().pass(if is_proven { HOUR } else { MINUTE }).send([21]).pass(MINUTE);
        rig.publish(&dated_1970(21))
            .pass(HOUR)
            .publish(&dated_1970(7))
            .pass(HOUR)
            .quit()
            .pass(3 * DAY)
            .start()
            .pass(HOUR);
        assert_eq!((rig.row(0).retained, is_banned(&rig, 0), losses(&rig)), (Some(0), false, vec![]));
    }
}

#[test]
fn after_a_ban_the_untested_backup_is_left_alone_until_the_user_agrees_again() {
    let mut rig = Rig::watching(&[Kind::DELETING; 2]);
    rig.beacon(0).publish(COIN, &Mail::numbered(1));
    rig.pass(MINUTE).beacon(1).publish(COIN, &Mail::numbered(2));
    let row = rig.pass(HOUR).quit().damage_database().start().pass(HOUR).row(1);
    assert_eq!((row.mode, row.reason.as_deref(), row.needs_agreement), (Some(Mode::Health), Some("suspended"), true));
    assert_eq!((rig.beacon(1).traffic().deleted, rig.snapshot().verdict.coverage), (0, Coverage::None));
    assert!(rig.snapshot().mailboxes[0].legacy_fetch);

    rig.beacon(1).restart_as(Kind::Retaining);
    rig.ask(ChangeMailbox { mailbox: ADDRESS, change: Change::LegacyFetch { enabled: true } });
    rig.pass(MINUTE).beacon(1).publish(COIN, &Mail::numbered(3));
    assert_eq!((rig.pass(MINUTE).announced().contains(&3), is_banned(&rig, 0)), (true, true));
}

#[test]
fn a_backup_that_has_passed_the_15_minutes_or_has_status_goes_on() {
    for backup in [Kind::Retaining, RETAINS_BY_STATUS] {
        let mut rig = Rig::watching(&[Kind::DELETING, backup]);
        rig.beacon(1).publish(COIN, &Mail::numbered(1));
        rig.pass(HOUR).beacon(0).publish(COIN, &Mail::numbered(2));
        assert_eq!((is_banned(rig.pass(HOUR), 0), rig.row(1).mode), (true, Some(Mode::Ping)));
    }
}

#[test]
fn a_new_test_concerns_one_beacon_and_only_mail_after_the_press_in_every_mailbox() {
    let mut rig = Rig::new(&[Kind::DELETING; 2]);
    rig.add_mailbox(COIN);
    rig.add_mailbox(OTHER);
    rig.start().pass(5).beacon(0).publish(COIN, &Mail::numbered(1));
    rig.pass(MINUTE).beacon(1).publish(OTHER, &Mail::numbered(1));
    assert!(is_banned(rig.pass(MINUTE), 0) && is_banned(&rig, 1));
    rig.send([2]).beacon(0).publish(OTHER, &Mail::numbered(3));
    let deleted = |rig: &Rig| [0, 1].map(|place| rig.beacon(place).traffic().deleted);
    let (before, raida) = (deleted(&rig), rig.row(0).raida);
    rig.pass(HOUR).change_mailbox(Change::TestBeaconAgain { raida }).pass(HOUR).quit().start().pass(HOUR);
    assert_eq!((deleted(&rig), is_banned(&rig, 0), is_banned(&rig, 1)), (before, false, true));
    assert_eq!(deleted(rig.send([4]).pass(HOUR)), [before[0] + 1, before[1]]);
    assert!(is_banned(&rig, 0));
}

#[test]
fn a_ban_that_could_not_be_saved_holds_and_outlasts_a_crash_and_causes_no_flood() {
    for kind in [Kind::DELETING, Kind::COUNT_ONLY] {
        let mut rig = Rig::watching(&[Kind::DELETING]);
        std::fs::write(rig.home.policies_file(), "{ broken").unwrap();
        rig.beacon(0).restart_as(kind);
        let before = rig.send([1]).pass(2 * MINUTE).beacon(0).traffic().requests;
        assert!(rig.pass(HOUR).beacon(0).traffic().requests - before <= 60, "{kind:?}");
        let before = rig.crash().start().pass(MINUTE).beacon(0).traffic().requests;
        assert!(rig.pass(HOUR).beacon(0).traffic().requests - before <= 60, "{kind:?}");
        std::fs::write(rig.crash().home.policies_file(), "{}").unwrap();
        rig.beacon(0).restart_as(Kind::DELETING);
        assert!(is_banned(rig.start().pass(MINUTE), 0), "{kind:?}");
        assert!(std::fs::read_to_string(rig.home.policies_file()).unwrap().contains("11"));
    }
}

#[test]
fn a_beacon_is_no_longer_called_outdated_once_it_keeps_mail() {
    for qmail_has_the_mail in [false, true] {
        let mut rig = Rig::watching(&[Kind::DELETING]);
        if qmail_has_the_mail {
            rig.qmail.receive(&tellwatch_sim::Mail::numbered(1));
        }
        let messages = |rig: &Rig| Vec::from_iter(rig.snapshot().notices.into_iter().map(|notice| notice.message));
        assert!(messages(rig.send([1]).pass(HOUR))[0].contains("is outdated"));
        assert_eq!(rig.snapshot().verdict.needs_action, !qmail_has_the_mail);
        rig.beacon(0).restart_as(Kind::MODERN);
        let left = messages(rig.pass(HOUR));
        assert_eq!(left.len(), usize::from(!qmail_has_the_mail));
        assert!(left.iter().all(|message| message.contains("1.2@byte") && !message.contains("outdated")), "{left:?}");
    }
}
