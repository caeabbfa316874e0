//! What the icon, the menu and the tooltip say, as plain values.

use jiff::Zoned;
use serde::{Deserialize, Serialize};
use tellwatch_desktop::orders::Page;
use tellwatch_engine::{
    tell_in_words,
    view::{
        BeaconView, CheckNow, Coverage, MailView, MailboxView, MarkSeen, OpenQmail, Quit, Request, Snapshot, Snooze,
        State, TellView,
    },
};
use tellwatch_words::{Message, Value, message, text};

use crate::{picture::Picture, snooze::SnoozeLength};

pub(crate) const MOST_MAILS: u32 = 5;
const MOST_MAILBOXES: usize = 10;
const LONGEST_LINE: usize = 80;

#[derive(Clone, PartialEq)]
pub(crate) struct Appearance {
    pub(crate) picture: Picture,
    pub(crate) unseen: u32,
    pub(crate) tooltip: String,
    pub(crate) menu: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Item(String, Action),
    Submenu(String, Vec<Entry>),
    Separator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Open(Page),
    Ask(Request),
    Snooze(SnoozeLength),
}

impl Appearance {
    pub(crate) fn of(snapshot: &Snapshot, unseen: &[MailView], now: &Zoned) -> Self {
        let notice = snapshot.notices.first().map(|notice| line(&notice.message));
        let top = [line(&verdict(snapshot))].into_iter().chain(notice).collect();
        let sections = [top, beacons(&snapshot.mailboxes), mail(snapshot, unseen), commands(snapshot, now)];
        let sections: Vec<_> = sections.into_iter().filter(|section| !section.is_empty()).collect();
        Self {
            picture: Picture::of(&snapshot.verdict),
            unseen: snapshot.verdict.unseen,
            tooltip: tooltip(snapshot),
            menu: sections.join(&Entry::Separator),
        }
    }
}

fn tooltip(snapshot: &Snapshot) -> String {
    let beacons = match &snapshot.mailboxes[..] {
        [only] => &only.beacons[..],
        _ => &[],
    };
    let states = beacons.iter().map(|beacon| state(beacon).to_string());
    let not_said_yet = states.filter(|state| !snapshot.verdict.detail.contains(state));
    [verdict(snapshot)].into_iter().chain(not_said_yet).collect::<Vec<_>>().join("\n")
}

fn verdict(Snapshot { verdict, demo, .. }: &Snapshot) -> String {
    let id = if *demo { "tray-verdict-demo" } else { "tray-verdict" };
    text!(id, headline = &*verdict.headline, detail = &*verdict.detail)
}

fn state(beacon: &BeaconView) -> Message {
    message!("tray-beacon", raida = beacon.raida.to_string(), summary = &*beacon.summary)
}

fn beacons(mailboxes: &[MailboxView]) -> Vec<Entry> {
    let rows = |mailbox: &MailboxView| mailbox.beacons.iter().map(beacon_row).collect();
    if let [only] = mailboxes {
        return rows(only);
    }
    let listed = mailboxes.iter().take(MOST_MAILBOXES).map(|mailbox| match mailbox.paused {
        true => line(&mailbox_row(mailbox)),
        false => Entry::Submenu(shortened(&mailbox_row(mailbox)), rows(mailbox)),
    });
    let more = mailboxes.len().saturating_sub(MOST_MAILBOXES);
    listed.chain((more > 0).then(|| line(&text!("tray-more-mailboxes", count = more)))).collect()
}

fn mailbox_name(mailbox: &MailboxView) -> String {
    mailbox.name.clone().unwrap_or_else(|| mailbox.address.to_string())
}

fn mailbox_row(mailbox: &MailboxView) -> String {
    let id = match mailbox.coverage {
        _ if mailbox.paused => "tray-mailbox-paused",
        _ if mailbox.locked && mailbox.only_with_qmail && mailbox.beside_client => "tray-mailbox-only-with-qmail",
        Coverage::Full => "tray-mailbox-watched",
        Coverage::Partial if mailbox.standby => "tray-mailbox-standby",
        Coverage::Partial => "tray-mailbox-partly-watched",
        Coverage::None => "tray-mailbox-not-watched",
    };
    let row = message!(id, name = mailbox_name(mailbox));
    match mailbox.unseen {
        Some(count @ 1..) => text!("tray-mailbox-with-mail", mailbox = row, count = count),
        _ => row.to_string(),
    }
}

/// The figures of a beacon that is out of reach are old, and a menu has no room to say so.
fn beacon_row(beacon: &BeaconView) -> Entry {
    let mut row = state(beacon);
    if beacon.state == State::Reachable {
        if let Some(skew) = beacon.skew_seconds {
            let id = if skew < 0 { "tray-beacon-skew-behind" } else { "tray-beacon-skew-ahead" };
            row = message!(id, beacon = row, skew = Value::Seconds(skew.unsigned_abs()));
        }
        if let Some(count) = beacon.retained {
            row = message!("tray-beacon-backlog", beacon = row, count = count);
        }
    }
    line(&row.to_string())
}

fn mail(snapshot: &Snapshot, unseen: &[MailView]) -> Vec<Entry> {
    if snapshot.verdict.unseen == 0 {
        return Vec::new();
    }
    let mark_all = Action::Ask(MarkSeen { through_id: Some(snapshot.newest_id), ..Default::default() }.into());
    let entry = |tell: &TellView| Entry::Item(shortened(&tell_in_words(tell)), Action::Open(Page::Mail(tell.id)));
    unseen.iter().map(|mail| entry(&mail.tell)).chain([Entry::Item(text!("tray-mark-all-seen"), mark_all)]).collect()
}

fn commands(snapshot: &Snapshot, now: &Zoned) -> Vec<Entry> {
    let others = [
        Entry::Item(text!("tray-open"), Action::Open(Page::Main)),
        Entry::Item(text!("tray-check-now"), Action::Ask(CheckNow.into())),
        snooze(snapshot, now),
        Entry::Item(text!("tray-settings"), Action::Open(Page::Settings)),
        Entry::Separator,
        Entry::Item(text!("tray-quit"), Action::Ask(Quit.into())),
    ];
    open_qmail(&snapshot.mailboxes).into_iter().chain(others).collect()
}

/// Some people have two QMails, each with its own mailbox.
fn open_qmail(mailboxes: &[MailboxView]) -> Option<Entry> {
    let open = |mailbox: &MailboxView| Action::Ask(OpenQmail { mailbox: Some(mailbox.address) }.into());
    let with_program: Vec<_> = mailboxes.iter().filter(|mailbox| mailbox.qmail_program.is_some()).collect();
    let Some(first) = with_program.first() else {
        // The program is chosen in the settings.
        return mailboxes.first().map(|_| Entry::Item(text!("tray-find-qmail"), Action::Open(Page::Settings)));
    };
    if with_program.iter().all(|mailbox| mailbox.qmail_program == first.qmail_program) {
        return Some(Entry::Item(text!("open-qmail"), open(first)));
    }
    let choices = with_program.iter().map(|mailbox| Entry::Item(shortened(&mailbox_name(mailbox)), open(mailbox)));
    Some(Entry::Submenu(text!("open-qmail"), choices.take(MOST_MAILBOXES).collect()))
}

/// The words name no day, since the menu is not drawn again at midnight.
fn snooze(snapshot: &Snapshot, now: &Zoned) -> Entry {
    if let Some(until) = snapshot.snoozed_until {
        return Entry::Item(
            text!("tray-resume", time = Value::Time(until)),
            Action::Ask(Snooze { until: None }.into()),
        );
    }
    let for_hours =
        |count| Entry::Item(text!("tray-snooze-hours", count = count), Action::Snooze(SnoozeLength::Hours(count)));
    let until_morning = SnoozeLength::UntilMorning.end(now).map(|morning| {
        Entry::Item(
            text!("tray-snooze-morning", time = Value::Time(morning)),
            Action::Snooze(SnoozeLength::UntilMorning),
        )
    });
    Entry::Submenu(text!("tray-snooze"), [for_hours(1), for_hours(4)].into_iter().chain(until_morning).collect())
}

/// It opens the panel, which has the rest. A disabled item would be greyed out and hard to read.
fn line(text: &str) -> Entry {
    Entry::Item(shortened(text), Action::Open(Page::Main))
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_between_characters() {
        assert_eq!(shortened(&"é".repeat(200)), "é".repeat(LONGEST_LINE) + "…");
    }
}
