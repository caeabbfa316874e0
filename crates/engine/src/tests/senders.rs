//! Senders whom the user has named, or marked as important.

use std::time::Duration;

use jiff::tz::TimeZone;
use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{MarkImportant, MuteSender, NameSender, Notify, QuietHours, Snooze};

const SENDER: &str = "1.2@byte";

fn with_important_sender() -> Rig {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.qmail.add_contact(Coin::new(1, 500), "A", "Contact");
    rig.ask(MarkImportant { sender: SENDER.into(), important: true }).pass(5);
    rig
}

fn send_from_both(rig: &mut Rig) -> &mut Rig {
    rig.send([1]).publish(&Mail { sender: Coin::new(1, 7), ..Mail::numbered(2) }).pass(MINUTE)
}

#[test]
fn the_users_name_comes_before_qmails_and_stays_text() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.qmail.add_contact(Mail::numbered(1).sender, "In", "QMail");
    rig.ask(NameSender { sender: "1.2@BYTE".into(), name: " Aunt\u{1b}Ada ".into() }).send([1]);
    assert_eq!(rig.pass(MINUTE).titles(), ["New mail from Aunt Ada"]);
    assert_eq!(rig.mail()[0].tell.sender_name.as_deref(), Some("Aunt Ada"));
    rig.ask(NameSender { sender: SENDER.into(), name: String::new() });
    assert_eq!(rig.mail()[0].tell.sender_name.as_deref(), Some("In QMail"));
}

#[test]
fn important_mail_passes_quiet_hours_and_the_rest_follows_at_their_end() {
    let mut rig = with_important_sender();
    let [from, to] = [0, 2].map(|hours| TimeZone::system().to_datetime(rig.now() + Duration::from_hours(hours)).time());
    rig.change(|rig| rig.settings.notifications.quiet_hours = Some(QuietHours { from, to }));
    assert_eq!(send_from_both(rig.pass(MINUTE)).titles(), ["New mail from 1.2@byte"]);
    assert_eq!(rig.pass(2 * HOUR).titles()[1..], ["New mail from 7@byte"]);
}

#[test]
fn important_mail_passes_contacts_only_but_not_a_snooze_or_nobody() {
    for (notify, is_snoozed, shown) in
        [(Notify::Contacts, false, 1), (Notify::Nobody, false, 0), (Notify::Everyone, true, 0)]
    {
        let mut rig = with_important_sender();
        let until = is_snoozed.then(|| rig.now() + Duration::from_secs(HOUR));
        rig.change(|rig| rig.settings.mailboxes[0].notify = notify).ask(Snooze { until });
        assert_eq!(send_from_both(&mut rig).titles(), ["New mail from 1.2@byte"][..shown], "{notify:?}");
    }
}

#[test]
fn a_muted_sender_is_no_longer_important() {
    let snapshot = with_important_sender().ask(MuteSender { sender: SENDER.into(), muted: true }).snapshot();
    assert_eq!((snapshot.important.len(), snapshot.muted.len()), (0, 1));
}
