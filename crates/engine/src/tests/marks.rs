//! Finding mail, ignoring a sender, and marking mail as seen or new.

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{IgnoreSender, ListMail, MailQuery, MarkNew, MarkSeen, MuteSender};

fn found(rig: &Rig, query: MailQuery) -> Vec<u32> {
    crate::ask(&rig.home, ListMail { query }).unwrap().mail.iter().map(|mail| number_of(&mail.tell)).collect()
}

fn search(words: &str) -> MailQuery {
    MailQuery { search: Some(words.into()), ..MailQuery::default() }
}

fn with_subjects(mails: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.qmail.open();
    for (number, (name, subject)) in (1..).zip(mails) {
        let mail = Mail { sender: Coin::new(1, number), ..Mail::numbered(number) };
        rig.qmail.add_contact(mail.sender, name, "");
        rig.publish(&mail).let_qmail_collect().qmail.download(&mail, subject);
        rig.pass(10);
    }
    rig
}

#[test]
fn a_search_takes_words_in_any_order_and_ignores_case_and_accents() {
    let rig = with_subjects(&[("José", "Hauptstraße 5"), ("Mu\u{308}ller", "The lease"), ("Łukasz", "ΟΔΌΣ, がっこう")]);
    for (words, numbers) in [
        ("jose", &[1][..]),
        ("STRAẞE", &[1]),
        ("strasse JOSÉ", &[1]),
        ("muller lease", &[2]),
        ("  eas\tMÜL ", &[2]),
        ("muller strasse", &[]),
        ("lukasz οδος", &[3]),
        ("がっ", &[3]),
        ("かっ", &[]),
        ("@byte", &[3, 2, 1]),
    ] {
        assert_eq!(found(&rig, search(words)), numbers, "{words}");
    }
}

#[test]
fn the_panel_has_the_last_to_arrive_on_top_and_the_command_line_keeps_its_order() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.pass(2 * HOUR).send([1]).pass(5).mark_all_seen().send([2]).pass(5).send_dated(3, -3600).pass(5);
    assert_eq!(found(&rig, MailQuery { new_first: true, ..MailQuery::default() }), [3, 2, 1]);
    assert_eq!(found(&rig, MailQuery::default()), [2, 1, 3]);
}

#[test]
fn marking_what_was_found_spares_other_and_later_mail_and_can_be_undone() {
    let mut rig = with_subjects(&[("Ann", "Lease"), ("Bo", "Party"), ("Cy", "Lease again")]);
    let through_id = rig.mail()[1].tell.id;
    let ids: Vec<u32> = rig.answer(MarkSeen { query: search("lease"), through_id: Some(through_id) }).unwrap();
    assert_eq!(found(&rig, MailQuery { unseen: true, ..MailQuery::default() }), [3, 2]);
    let notifications = rig.pass(MINUTE).titles().len();
    rig.ask(MarkNew { ids }).pass(MINUTE);
    assert_eq!((rig.unseen(), rig.titles().len()), (vec![3], notifications));
}

#[test]
fn a_mail_that_was_read_in_qmail_stays_new_once_marked_until_it_is_dealt_with_again() {
    let mut rig = with_subjects(&[("Ann", "Lease")]);
    rig.mark_all_seen().crash().qmail.read(&Mail::numbered(1));
    let ids = vec![rig.mail()[0].tell.id];
    rig.start().ask(MarkNew { ids }).qmail.add_contact(Coin::new(1, 9), "Bo", "");
    assert!(rig.pass(HOUR).unseen() == [1] && rig.mail()[0].tell.unseen);
    rig.qmail.bin(&Mail::numbered(1));
    assert_eq!(rig.pass(MINUTE).unseen(), [0]);
}

#[test]
fn an_ignored_senders_mail_arrives_as_seen_owes_nothing_and_is_marked_until_qmail_has_it() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.qmail.open();
    let sender = Mail::numbered(1).sender;
    let sender = tellwatch_wire::Address { denomination: sender.denomination, serial: sender.serial }.to_string();
    rig.change(|rig| rig.settings.on_new_mail = vec!["./no-such-program".into()]);
    rig.ask(MuteSender { sender: sender.clone(), muted: true }).ask(IgnoreSender { sender, ignored: true });
    assert!(rig.snapshot().muted.is_empty());
    rig.send([1]).pass(MINUTE);
    assert_eq!((rig.announced(), rig.unseen(), rig.titles(), rig.rows_in("runs")), (vec![1], vec![0], vec![], 0));
    assert!(rig.mail()[0].uncollected);
    assert!(!rig.let_qmail_collect().mail()[0].uncollected);
}
