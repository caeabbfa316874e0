//! Notifications of mail that may still be on the screen. They gain the subject, and go once the mail is seen.

use std::collections::VecDeque;

use tellwatch_words::text;

use crate::{
    model::{AppState, Channel},
    present::{self, MailSummary, Words},
    store::Store,
    view::{Alert, MailQuery, MarkSeen, Notification, OpenPanel, OpenQmail, Request},
};

const MOST_FOLLOWED: usize = 16;

#[allow(clippy::large_enum_variant, reason = "each is carried out at once")]
pub(crate) enum Revision {
    Revise(Alert),
    Withdraw(u32),
}

#[derive(Default)]
pub(super) struct ShownAlerts(VecDeque<Shown>);

struct Shown {
    id: u32,
    /// Where it is about one mail.
    single: Option<MailSummary>,
}

/// `mail` is what it tells of, if that is mail.
pub(super) fn alert(state: &AppState, id: u32, words: Words, mail: Option<&MailSummary>) -> Alert {
    let title = if state.is_demo { text!("demo-title", title = words.title) } else { words.title };
    let notification = Notification { title, body: words.body, sound: state.settings.notifications.sound };
    let mut mailboxes = mail.iter().flat_map(|mail| &mail.pending).filter_map(|pending| state.mailbox(pending.mailbox));
    let open = mailboxes
        .find(|mailbox| mailbox.program().is_some())
        .map(|mailbox| Request::from(OpenQmail { mailbox: Some(mailbox.address()) }));
    let mark_seen = MarkSeen { query: MailQuery { alert: Some(id), ..MailQuery::default() }, through_id: None };
    let mark = mail.map(|_| (text!("mark-seen"), mark_seen.into()));
    let buttons = open.clone().map(|open| (text!("open-qmail"), open)).into_iter().chain(mark).collect();
    Alert { id, notification, on_click: open.unwrap_or(OpenPanel.into()), buttons }
}

impl ShownAlerts {
    pub(super) fn add(&mut self, id: u32, mail: MailSummary) {
        self.0.truncate(MOST_FOLLOWED - 1);
        self.0.push_front(Shown { id, single: Some(mail).filter(|mail| mail.only.is_some()) });
    }

    pub(super) fn review(&mut self, state: &AppState, store: &mut Store) -> Vec<Revision> {
        let mut revisions = Vec::new();
        for mut shown in std::mem::take(&mut self.0) {
            if store.read(|db| db.alert_has_unseen_mail(shown.id)) == Ok(false) {
                revisions.push(Revision::Withdraw(shown.id));
                continue;
            }
            if let Some(mail) = &mut shown.single {
                let before = present::new_mail(state, mail, Channel::Desktop);
                let id = mail.only.as_ref().map_or(0, |row| row.view.id);
                mail.only = store.read(|db| db.tell(id)).ok().flatten().or(mail.only.take());
                let words = present::new_mail(state, mail, Channel::Desktop);
                if words != before {
                    revisions.push(Revision::Revise(alert(state, shown.id, words, Some(mail))));
                }
            }
            self.0.push_back(shown);
        }
        revisions
    }
}
