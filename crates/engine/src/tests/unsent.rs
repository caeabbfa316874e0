//! The user's own mail, which QMail shows as sent though no beacon took its Tell.

use tellwatch_sim::{Coin, Delivery, Kind, Mail};

use super::rig::*;
use crate::view::{Claim, Dismiss, Icon, Notice};

const ADA: Coin = Coin::new(1, 500);

fn mine() -> Mail {
    Mail { sender: COIN, ..Mail::numbered(1) }
}

fn with_pending_mail() -> Rig {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.qmail.add_contact(ADA, "Ada", "Byron");
    rig.pass(MINUTE).qmail.send_in_vain(&mine(), &[ADA], "The lease");
    rig
}

fn unsent(rig: &Rig) -> Vec<Notice> {
    rig.snapshot().notices.into_iter().filter(|notice| notice.code == "unsent_mail").collect()
}

#[test]
fn a_mail_that_is_pending_for_five_minutes_notifies_once_and_goes_when_it_is_sent() {
    let mut rig = with_pending_mail();
    rig.qmail.close();
    assert!(unsent(rig.pass(5 * MINUTE - 2)).is_empty());
    let [notice] = &unsent(rig.pass(4))[..] else { panic!("not one notice") };
    for words in ["“The lease” to Ada Byron", "waiting since ", "Open QMail"] {
        assert!(notice.message.contains(words), "{}", notice.message);
    }
    rig.qmail.retry(&mine(), Delivery::Pending);
    rig.pass(HOUR).crash().start().pass(HOUR);
    assert_eq!((rig.bodies(), rig.warnings("unsent_mail").len()), (vec![notice.message.clone()], 1));
    assert_eq!((rig.claim(), rig.snapshot().verdict.icon), (Claim::NoMail, Icon::NeedsAction));
    assert_eq!(
        (rig.titles(), notice.title.as_deref()),
        (vec!["Not sent: The lease".into()], Some("Not sent: The lease"))
    );
    rig.qmail.retry(&mine(), Delivery::Sent);
    assert!(unsent(rig.pass(5)).is_empty());
}

#[test]
fn one_that_goes_within_five_minutes_raises_nothing() {
    let mut rig = with_pending_mail();
    rig.pass(4 * MINUTE).qmail.retry(&mine(), Delivery::Sent);
    assert!(rig.pass(HOUR).titles().is_empty() && rig.warnings("unsent_mail").is_empty());
}

#[test]
fn a_failed_one_notifies_again_and_stays_until_it_is_dismissed() {
    for (pending_for, notifications) in [(MINUTE, 1), (HOUR, 2)] {
        let mut rig = with_pending_mail();
        rig.pass(pending_for).qmail.retry(&mine(), Delivery::Failed);
        rig.pass(5).qmail.clear_finished_retries();
        let [notice] = &unsent(rig.pass(HOUR).quit().start().pass(HOUR))[..] else { panic!("not one notice") };
        assert!(notice.message.ends_with("Send it again."), "{}", notice.message);
        assert!(unsent(rig.ask(Dismiss { ids: Some(vec![notice.dismiss_id.unwrap()]) })).is_empty());
        assert_eq!(rig.titles().len(), notifications);
    }
}

#[test]
fn a_dismissed_one_comes_back_only_if_it_then_fails() {
    let mut rig = with_pending_mail();
    for outcome in [Delivery::Pending, Delivery::Failed] {
        rig.qmail.retry(&mine(), outcome);
        let id = unsent(rig.pass(HOUR))[0].dismiss_id.unwrap();
        rig.ask(Dismiss { ids: Some(vec![id]) }).qmail.retry(&mine(), outcome);
        assert!(unsent(rig.pass(HOUR).quit().start().pass(HOUR)).is_empty());
    }
    assert_eq!(rig.titles().len(), 2);
}

#[test]
fn one_that_had_failed_before_the_mailbox_was_added_raises_nothing() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    rig.qmail.send_in_vain(&mine(), &[ADA], "The lease");
    rig.qmail.retry(&mine(), Delivery::Failed);
    assert!(unsent(rig.pass(MINUTE).start().pass(HOUR)).is_empty());
}

#[test]
fn several_recipients_are_named_as_qmail_wrote_them() {
    let mut rig = Rig::watching(&[Kind::Retaining]);
    rig.qmail.send_in_vain(&mine(), &[ADA, Coin::new(0, 7)], "Line\nbreak");
    let message = unsent(rig.pass(6 * MINUTE)).remove(0).message;
    assert!(message.starts_with("Your mail “Line break” to 1.244@byte, 7@bit has not gone"), "{message}");
}

#[test]
fn a_failed_one_ends_when_its_row_becomes_sent() {
    let mut rig = with_pending_mail();
    rig.qmail.retry(&mine(), Delivery::Failed);
    assert_eq!(unsent(rig.pass(MINUTE)).len(), 1);
    rig.qmail.retry(&mine(), Delivery::Sent);
    assert!(unsent(rig.pass(5)).is_empty());
}

#[test]
fn it_ends_when_the_same_subject_has_gone_to_the_same_recipient() {
    for is_cleared in [false, true] {
        let mut rig = with_pending_mail();
        rig.qmail.retry(&mine(), Delivery::Failed);
        if is_cleared {
            rig.pass(5).qmail.clear_finished_retries();
        }
        rig.pass(5).qmail.send(&Mail::numbered(2), &[ADA], "Another subject");
        rig.qmail.send(&Mail::numbered(3), &[Coin::new(0, 7)], "The lease");
        assert_eq!(unsent(rig.pass(MINUTE)).len(), 1);
        rig.qmail.send(&Mail::numbered(4), &[Coin::new(0, 7), ADA], "The lease");
        assert!(unsent(rig.pass(5)).is_empty());
        (5..200).for_each(|number| rig.qmail.send(&Mail::numbered(number), &[ADA], "Later"));
        assert!(unsent(rig.pass(5).quit().start().pass(HOUR)).is_empty());
    }
}

#[test]
fn with_details_hidden_the_title_has_no_subject() {
    let mut rig = with_pending_mail();
    rig.change(|rig| rig.settings.notifications.hide_details = true);
    assert_eq!(rig.pass(HOUR).titles(), ["A mail needs your attention"]);
}
