//! What the menu and the tooltip say, as plain values.

use jiff::{Timestamp, ToSpan, Zoned, tz::TimeZone};
use serde::{Deserialize, Serialize};
use tellwatch_engine::{
    tell_in_words,
    view::{BeaconView, Coverage, MailboxView, Request, Snapshot, State, TellView},
};

use crate::panel::Page;

const MOST_TELLS: usize = 5;
const MOST_MAILBOXES: usize = 10;
const LONGEST_LINE: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Item(String, Action),
    Submenu(String, Vec<Entry>),
    Separator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Action {
    Open(Page),
    Ask(Request),
    Snooze(Snooze),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Snooze {
    Hours(i8),
    UntilMorning,
}

impl Snooze {
    pub(super) fn end(self, now: &Zoned) -> Option<Timestamp> {
        let end = match self {
            Self::Hours(hours) => now.checked_add(hours.hours()),
            Self::UntilMorning => now.tomorrow().and_then(|day| day.with().time(jiff::civil::time(8, 0, 0, 0)).build()),
        };
        end.ok().map(|end| end.timestamp())
    }
}

pub(super) fn tooltip(snapshot: &Snapshot) -> String {
    let beacons = match &snapshot.mailboxes[..] {
        [only] => &only.beacons[..],
        _ => &[],
    };
    let states = beacons.iter().map(state).filter(|state| !snapshot.verdict.detail.contains(state));
    [verdict(snapshot)].into_iter().chain(states).collect::<Vec<_>>().join("\n")
}

pub(super) fn entries(snapshot: &Snapshot, newest: &[TellView]) -> Vec<Entry> {
    let notices = snapshot.notices.first().map(|notice| line(&notice.message));
    let top = [line(&verdict(snapshot))].into_iter().chain(notices).collect();
    let sections = [top, beacons(&snapshot.mailboxes), mail(snapshot, newest), commands(snapshot)];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join(&Entry::Separator)
}

fn verdict(Snapshot { verdict, demo, .. }: &Snapshot) -> String {
    format!("{}{} · {}", if *demo { "Demo: " } else { "" }, verdict.headline, verdict.detail)
}

fn state(beacon: &BeaconView) -> String {
    format!("{} {}", beacon.raida, beacon.summary)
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
    listed.chain((more > 0).then(|| line(&format!("{more} more…")))).collect()
}

fn mailbox_row(mailbox: &MailboxView) -> String {
    let coverage = match mailbox.coverage {
        _ if mailbox.paused => "paused",
        Coverage::Full => "watched",
        Coverage::Partial => "partly watched",
        Coverage::None => "not watched",
    };
    let unseen = mailbox.unseen.filter(|&unseen| unseen > 0).map(|unseen| format!(" · {unseen} new"));
    let name = mailbox.name.clone().unwrap_or_else(|| mailbox.address.to_string());
    format!("{name} · {coverage}{}", unseen.unwrap_or_default())
}

/// The figures of a beacon that is out of reach are old, and a menu has no room to say so.
fn beacon_row(beacon: &BeaconView) -> Entry {
    line(&match beacon.skew_seconds.zip(beacon.retained).filter(|_| beacon.state == State::Reachable) {
        Some((skew, retained)) => format!("{} · skew {skew:+} s · backlog {retained}", state(beacon)),
        None => state(beacon),
    })
}

fn mail(snapshot: &Snapshot, newest: &[TellView]) -> Vec<Entry> {
    let Some(last) = newest.first().filter(|_| snapshot.verdict.unseen > 0) else { return Vec::new() };
    let named = newest.iter().filter(|tell| tell.unseen && !snapshot.preferences.hide_details).take(MOST_TELLS);
    let mark = item("Mark all as seen", Action::Ask(Request::MarkAllSeen { through_id: last.id }));
    named.map(|tell| line(&tell_in_words(tell))).chain([mark]).collect()
}

fn commands(snapshot: &Snapshot) -> Vec<Entry> {
    let snooze = match snapshot.snoozed_until {
        Some(until) => item(
            &format!("Resume notifications (snoozed until {})", until.to_zoned(TimeZone::system()).strftime("%H:%M")),
            Action::Ask(Request::Snooze { until: None }),
        ),
        None => Entry::Submenu(
            "Snooze".into(),
            vec![
                item("For 1 hour", Action::Snooze(Snooze::Hours(1))),
                item("For 4 hours", Action::Snooze(Snooze::Hours(4))),
                item("Until tomorrow, 08:00", Action::Snooze(Snooze::UntilMorning)),
            ],
        ),
    };
    vec![
        item("Open Tellwatch", Action::Open(Page::Main)),
        item("Check now", Action::Ask(Request::CheckNow)),
        snooze,
        item("Settings…", Action::Open(Page::Settings)),
        Entry::Separator,
        item("Quit Tellwatch", Action::Ask(Request::Quit)),
    ]
}

fn item(text: &str, action: Action) -> Entry {
    Entry::Item(text.into(), action)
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
    fn tomorrow_morning_is_eight_on_the_clock_when_the_clocks_change_overnight() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        let evening = jiff::civil::date(2027, 3, 27).at(22, 0, 0, 0).to_zoned(zone).unwrap();
        assert_eq!(Snooze::UntilMorning.end(&evening), "2027-03-28T08:00+02:00".parse().ok());
    }

    #[test]
    fn a_long_line_is_cut_between_characters() {
        assert_eq!(shortened(&"é".repeat(200)), "é".repeat(LONGEST_LINE) + "…");
    }
}
