//! QMail's rows name no mailbox and no version, and a sent mail has the GUID of the one that arrives.

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{MailProgress, Removal};

const OTHER: Coin = Coin::new(0, 99);

fn from_me(number: u32) -> Mail {
    Mail { sender: COIN, ..Mail::numbered(number) }
}

/// Both coins are in QMail's wallet, and both beacons are polled.
fn two_coins_in_one_wallet() -> Rig {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    rig.add_mailbox(COIN);
    rig.add_mailbox(OTHER).source = rig.qmail.folder.clone();
    rig.qmail.keep_coin(OTHER).unwrap();
    rig.qmail.open();
    rig.start().pass(MINUTE + 5);
    rig
}

fn announced_to(rig: &Rig) -> Vec<u32> {
    rig.tells().iter().map(|tell| tell.mailbox.serial).collect()
}

#[test]
fn a_mail_to_oneself_is_new_wherever_its_sent_copy_lies() {
    for is_copy_binned in [false, true] {
        let (mut rig, mail) = (Rig::watching(&[Kind::Retaining; 2]), from_me(1));
        rig.qmail.send(&mail, &[COIN], "A test");
        if is_copy_binned {
            rig.qmail.bin(&mail);
        }
        assert_eq!(rig.pass(5).publish(&mail).pass(MINUTE).titles(), ["New mail from 51.254@bit"]);
        rig.let_qmail_collect();
        assert_eq!((rig.pass(5).unseen(), rig.mail()[0].progress), (vec![1], MailProgress::Collected));
        rig.qmail.download(&mail, "A test");
        assert_eq!((rig.pass(5).unseen(), rig.mail()[0].progress), (vec![1], MailProgress::Downloaded));
        rig.qmail.read(&mail);
        assert_eq!(rig.pass(5).unseen(), [0]);
    }
}

#[test]
fn what_one_qmail_sends_or_reads_says_nothing_of_another_mailbox() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    let other_qmail = rig.install_qmail("other");
    other_qmail.keep_coin(OTHER).unwrap();
    rig.add_mailbox(COIN);
    rig.add_mailbox(OTHER).source = other_qmail.folder.clone();
    rig.start().pass(5).qmail.send(&from_me(1), &[COIN, OTHER], "To both");
    rig.pass(5).publish(&from_me(1)).beacon(0).publish(OTHER, &from_me(1));
    assert_eq!(rig.pass(MINUTE).unseen(), [1, 1]);
    rig.let_qmail_collect();
    rig.qmail.download(&from_me(1), "To both");
    rig.qmail.read(&from_me(1));
    assert_eq!(rig.pass(5).unseen(), [0, 1]);
    assert_eq!(
        rig.mail().iter().filter(|mail| mail.tell.unseen && mail.progress == MailProgress::Announced).count(),
        1
    );
}

#[test]
fn mail_that_was_deleted_or_binned_while_we_were_off_is_not_new() {
    for was_announced in [false, true] {
        let (mut rig, [deleted, binned]) = (Rig::watching(&[Kind::Retaining]), [1, 2].map(Mail::numbered));
        rig.send([1, 2]).pass(if was_announced { MINUTE } else { 0 }).quit().user.alerts.take();
        rig.let_qmail_collect();
        [&deleted, &binned].into_iter().for_each(|mail| rig.qmail.download(mail, "Lunch"));
        rig.qmail.read(&deleted);
        rig.qmail.delete(&deleted);
        rig.qmail.bin(&binned);
        rig.qmail.close();
        assert_eq!((rig.start().pass(MINUTE).unseen(), rig.titles()), (vec![0], vec![]));
        let fate = |rig: &Rig, number| {
            let found = rig.mail().into_iter().find(|mail| number_of(&mail.tell) == number).unwrap();
            (found.progress, found.removed)
        };
        assert_eq!(fate(&rig, 1), (MailProgress::Downloaded, Some(Removal::Deleted)));
        assert_eq!(fate(&rig, 2), (MailProgress::Downloaded, Some(Removal::Binned)));
        rig.qmail.restore(&binned);
        assert_eq!((rig.pass(5).unseen(), fate(&rig, 2)), (vec![0], (MailProgress::Downloaded, None)));
    }
}

#[test]
fn with_two_coins_in_one_wallet_mail_goes_to_the_mailbox_whose_beacon_has_it() {
    let mut rig = two_coins_in_one_wallet();
    rig.beacon(0).publish(OTHER, &Mail::numbered(1));
    rig.qmail.collect(rig.beacon(0), OTHER);
    assert_eq!(announced_to(rig.pass(3)), [OTHER.serial]);
    assert_eq!((rig.pass(HOUR).unseen(), rig.tells().len(), rig.titles().len()), (vec![0, 1], 1, 1));
}

#[test]
fn if_no_beacon_shows_it_promptly_it_is_told_once_and_moves_when_one_does() {
    let mut rig = two_coins_in_one_wallet();
    rig.host(0).set_path(Path::Refused);
    rig.beacon(0).publish(OTHER, &Mail::numbered(1));
    rig.qmail.collect(rig.beacon(0), OTHER);
    assert_eq!((rig.pass(15).unseen(), rig.titles().len()), (vec![1, 0], 1));
    rig.host(0).set_path(Path::Open);
    assert_eq!((rig.pass(HOUR).unseen(), rig.tells().len()), (vec![0, 1], 1));
}

#[test]
fn mail_to_both_coins_is_new_in_both_until_it_is_read() {
    let (mut rig, mail) = (two_coins_in_one_wallet(), Mail::numbered(1));
    rig.publish(&mail).beacon(0).publish(OTHER, &mail);
    rig.qmail.collect(rig.beacon(0), OTHER);
    assert_eq!((rig.pass(MINUTE).unseen(), rig.tells().len()), (vec![1, 1], 2));
    rig.qmail.download(&mail, "To both");
    rig.qmail.read(&mail);
    assert_eq!(rig.pass(5).unseen(), [0, 0]);
}

#[test]
fn the_same_tell_at_another_time_is_no_edit() {
    for qmail_is_first in [false, true] {
        let mut rig = Rig::watching(&[Kind::Retaining; 2]);
        for _ in 0..3 {
            rig.send([1]).pass(if qmail_is_first { 0 } else { MINUTE });
            rig.let_qmail_collect();
            rig.pass(10 * MINUTE);
        }
        assert_eq!((rig.announced(), rig.unseen(), rig.titles().len()), (vec![1], vec![1], 1));
    }
}

#[test]
fn an_edit_is_one_new_mail_whether_or_not_the_mail_was_read() {
    for (was_read, qmail_is_first) in [(false, false), (false, true), (true, false), (true, true)] {
        let (mut rig, mail) = (Rig::watching(&[Kind::Retaining]), Mail::numbered(1));
        rig.publish(&mail).pass(MINUTE).let_qmail_collect();
        rig.qmail.download(&mail, "Lunch");
        if was_read {
            rig.qmail.read(&mail);
        }
        rig.pass(MINUTE).publish(&Mail { size: 9, ..mail.clone() }).pass(if qmail_is_first { 0 } else { MINUTE });
        rig.let_qmail_collect();
        rig.pass(MINUTE).quit().start().pass(HOUR);
        assert_eq!(rig.titles()[1..], ["Edited mail from 1.2@byte"], "{was_read}, {qmail_is_first}");
        assert_eq!((rig.unseen(), rig.mail().iter().filter(|mail| mail.tell.unseen).count()), (vec![1], 1));
        rig.qmail.download(&mail, "Dinner");
        rig.pass(5).qmail.read(&mail);
        assert_eq!(rig.pass(5).unseen(), [0]);
    }
}
