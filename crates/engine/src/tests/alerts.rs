//! What a notification says, whose mail raises one, and what becomes of it.

use std::time::Duration;

use jiff::tz::TimeZone;
use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::{
    model::KeyState,
    view::{Change, Claim, Icon, ListMail, MailPage, MailQuery, MuteSender, Notify, QuietHours, Tone},
};

const ADA: Coin = Coin::new(1, 500);

fn from_ada(number: u32) -> Mail {
    Mail { sender: ADA, ..Mail::numbered(number) }
}

/// On Ping, with Ada among QMail's contacts, and nothing shown yet.
fn beside_qmail() -> Rig {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.qmail.add_contact(ADA, "Ada", "");
    rig.send([9000]).pass(DAY).start().fetch_earlier().pass(MINUTE).user.alerts.take();
    rig
}

#[test]
fn a_notification_gains_the_subject_and_goes_once_the_mail_is_read() {
    let mut rig = beside_qmail();
    let id = rig.publish(&from_ada(1)).pass(1).user.alerts.borrow()[0].id;
    rig.qmail.download(&from_ada(1), "Lunch");
    let revised = rig.pass(1).user.revised.take().remove(0);
    assert_eq!((revised.id, &*revised.notification.body), (id, "Lunch"));
    assert!(rig.user.withdrawn.borrow().is_empty());
    rig.qmail.read(&from_ada(1));
    assert_eq!((rig.pass(1).user.withdrawn.take(), rig.claim()), (vec![id], Claim::NoMail));
    assert_eq!(rig.titles(), ["New mail from Ada"]);
}

#[test]
fn its_button_marks_only_the_mail_that_it_told_of() {
    let mut rig = beside_qmail();
    let first = rig.send([1]).pass(MINUTE).send([2]).pass(MINUTE).user.alerts.take().remove(0);
    let (label, request) = first.buttons.last().cloned().unwrap();
    assert_eq!((&*label, &*rig.ask(request).headline()), ("Mark as seen", "1 new"));
    assert_eq!(rig.user.withdrawn.take(), [first.id]);
}

#[test]
fn mail_that_is_binned_before_it_was_downloaded_stops_counting() {
    let mut rig = beside_qmail();
    rig.send([1]).pass(1).qmail.receive(&Mail::numbered(1));
    assert_eq!(rig.pass(MINUTE).claim(), Claim::NewMail);
    rig.qmail.bin(&Mail::numbered(1));
    assert_eq!(rig.pass(1).claim(), Claim::NoMail);
}

#[test]
fn a_summary_counts_all_of_its_mail_and_names_contacts_first() {
    let mut rig = beside_qmail();
    rig.quit().publish(&from_ada(0));
    for (serial, mails) in [(3, 1..200), (4, 200..500), (5, 500..560)] {
        mails.for_each(|number| _ = rig.publish(&Mail { sender: Coin::new(0, serial), ..Mail::numbered(number) }));
    }
    assert_eq!(rig.start().pass(MINUTE).titles(), ["560 new mails"]);
    assert_eq!(rig.bodies(), ["From Ada, 4@bit, 3@bit and 5@bit"]);
}

#[test]
fn a_mailbox_notifies_of_everyone_contacts_or_nobody_and_lists_all() {
    for (of, notifications) in [(Notify::Everyone, 2), (Notify::Contacts, 1), (Notify::Nobody, 0)] {
        let mut rig = beside_qmail();
        rig.change_mailbox(Change::Notify { of }).send([1]).pass(MINUTE).publish(&from_ada(2)).pass(MINUTE);
        assert_eq!((rig.titles().len(), &*rig.headline()), (notifications, "2 new"), "{of:?}");
    }
}

#[test]
fn a_muted_senders_mail_is_listed_and_not_notified_even_after_unmuting() {
    let mut rig = beside_qmail();
    let mute = |muted| MuteSender { sender: "1.2@byte".into(), muted };
    rig.ask(mute(true)).send([1]).pass(MINUTE).publish(&from_ada(2)).pass(MINUTE).ask(mute(false)).pass(HOUR);
    assert_eq!((rig.titles(), &*rig.headline()), (vec!["New mail from Ada".to_owned()], "2 new"));
}

#[test]
fn a_mailboxs_own_quiet_hours_hold_only_its_mail() {
    let (mut rig, other) = (Rig::new(&[Kind::MODERN]), Coin::new(0, 99));
    let [from, to] = [0, 2].map(|hours| TimeZone::system().to_datetime(rig.now() + Duration::from_hours(hours)).time());
    rig.add_mailbox(COIN).quiet_hours = Some(QuietHours { from, to });
    rig.add_mailbox(other);
    rig.start().pass(MINUTE).send([1]).beacon(0).publish(other, &Mail::numbered(2));
    assert!(rig.pass(HOUR).bodies()[0].ends_with("To 99@bit") && rig.titles().len() == 1);
    assert!(rig.pass(HOUR).bodies()[1].ends_with("To 51.254@bit"));
}

#[test]
fn a_locked_coin_that_the_user_accepts_is_calm_and_still_tells_of_what_qmail_collects() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.key = Some(KeyState::Locked);
    rig.qmail.open();
    assert!(rig.start().pass(MINUTE).snapshot().verdict.trouble);
    let verdict = rig.change_mailbox(Change::OnlyWithQmail { accepted: true }).pass(DAY).snapshot().verdict;
    assert_eq!((verdict.claim, verdict.trouble, verdict.icon), (Claim::OnlyWithQmail, false, Icon::PartlyWatched));
    assert_eq!((rig.row(0).tone, rig.titles().len()), (Tone::Idle, 0));
    rig.qmail.receive(&Mail::numbered(1));
    assert_eq!(rig.pass(1).titles(), ["New mail from 1.2@byte"]);
}

#[test]
fn the_menus_list_of_unseen_mail_is_a_page_of_the_full_one() {
    let mut rig = beside_qmail();
    for (number, seconds_late) in [(1, 0), (2, 600), (3, 0), (4, 300), (5, 0)] {
        rig.pass(10).send_dated(number, -seconds_late);
    }
    rig.pass(10).publish(&from_ada(6)).pass(10).qmail.download(&from_ada(6), "Lunch");
    rig.qmail.receive(&Mail::numbered(3));
    rig.qmail.download(&Mail::numbered(5), "Read already");
    rig.qmail.read(&Mail::numbered(5));
    rig.pass(10);
    let query = |offset, limit| MailQuery { unseen: true, offset, limit, ..MailQuery::default() };
    let all = crate::lookup::mail(&crate::lookup::Environment::of_command(&rig.home), &query(0, None)).unwrap().mail;
    let guids = [6, 3, 1, 4, 2].map(|number| Some(hex::encode(Mail::numbered(number).guid)));
    assert_eq!(Vec::from_iter(all.iter().map(|mail| mail.tell.guid.clone())), guids);
    for (offset, limit, expected) in [(0, 2, 0..2), (1, 3, 1..4), (3, 50, 3..5), (0, 0, 0..0), (9, 1, 0..0)] {
        let page: MailPage = rig.answer(ListMail { query: query(offset, Some(limit)) }).unwrap();
        assert_eq!((&page.mail[..], page.total), (&all[expected], 5));
    }
}
