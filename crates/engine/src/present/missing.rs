//! The answer to "they sent it an hour ago".

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::RaidaId;
use tellwatch_words::{Message, message, text};

use super::{beacon::summary, stored_warning};
use crate::{
    model::{AppState, BeaconState, Fault, MailboxState, StoredCounts},
    store::SpanRow,
    view::{BeaconOutage, Missing, MissingFinding, State},
};

const LOOKS_BACK: SignedDuration = SignedDuration::from_hours(24);
/// Outages that are closer together than this are told as one.
const SAME_OUTAGE: SignedDuration = SignedDuration::from_mins(2);

/// The look for mail that the question set off.
pub(crate) struct Look {
    pub(crate) asked: Timestamp,
    pub(crate) has_new_mail: bool,
}

pub(crate) fn missing(
    state: &AppState,
    counts: &StoredCounts,
    spans: Vec<(RaidaId, SpanRow)>,
    look: Look,
    now: Timestamp,
) -> Missing {
    let (mut details, outages) = (blind_spots(state, counts, look.asked, now), outages(spans, now));
    let (finding, id) = match () {
        () if look.has_new_mail => (MissingFinding::JustArrived, "missing-just-arrived"),
        () if !details.is_empty() => (MissingFinding::NotWatched, "missing-not-watched"),
        () if !outages.is_empty() => (MissingFinding::BeaconWasDown, "missing-was-down"),
        () => (MissingFinding::NothingArrived, "missing-nothing"),
    };
    let unseen = state.mailboxes.iter().filter_map(|mailbox| counts.unseen.get(&mailbox.address())).sum();
    details.extend((unseen > 0 && !look.has_new_mail).then(|| text!("missing-unseen", count = unseen)));
    details.extend((!state.settings.ignored.is_empty()).then(|| text!("missing-ignored")));
    Missing { outages, unseen, ..answer(finding, id, details) }
}

pub(crate) fn missing_without_watcher() -> Missing {
    answer(MissingFinding::NotWatched, "missing-not-watched", vec![text!("cli-not-running")])
}

fn answer(finding: MissingFinding, id: &'static str, details: Vec<String>) -> Missing {
    let (headline, advice) = (text!(id), text!(format!("{id}.advice")));
    Missing { finding, headline, advice, details, outages: Vec::new(), unseen: 0 }
}

/// Wherever a mail could be without our knowing. What holds for several mailboxes is said once.
fn blind_spots(state: &AppState, counts: &StoredCounts, asked: Timestamp, now: Timestamp) -> Vec<String> {
    let paused = state.mailboxes.iter().filter(|mailbox| mailbox.settings.paused);
    let paused = paused.map(|mailbox| text!("panel-mailbox-paused", mailbox = mailbox.settings.title()));
    let of_beacons = state.all_beacons().filter_map(|(mailbox, beacon)| blind_spot(state, mailbox, beacon, asked, now));
    let stored = counts.warnings.iter().filter(|stored| Fault::stored_as(&stored.code).is_some_and(Fault::hides_mail));
    let mut spots = Vec::from_iter(state.mailboxes.is_empty().then(|| text!("headline-no-mailbox")));
    for spot in
        paused.chain(of_beacons.map(|spot| spot.to_string())).chain(stored.map(|one| stored_warning(one).message))
    {
        if !spots.contains(&spot) {
            spots.push(spot);
        }
    }
    spots
}

fn blind_spot(
    state: &AppState,
    mailbox: &MailboxState,
    beacon: &BeaconState,
    asked: Timestamp,
    now: Timestamp,
) -> Option<Message> {
    let raida = beacon.raida.number();
    if mailbox.is_on_standby(beacon) {
        return None;
    }
    if !beacon.health.is_watching() {
        return Some(message!("beacon-is", raida = raida, state = summary(state, mailbox, beacon, now)));
    }
    let hidden = mailbox.diagnostics_at(beacon).into_iter().find(|finding| finding.fault.hides_mail());
    let is_late = !beacon.health.has_looked_since(asked);
    hidden.map(|finding| finding.words).or(is_late.then(|| message!("missing-no-answer", raida = raida)))
}

/// A beacon that only refuses our key still takes senders' Tells.
fn outages(mut spans: Vec<(RaidaId, SpanRow)>, now: Timestamp) -> Vec<BeaconOutage> {
    let took_no_mail = |span: &SpanRow| span.beacon_was_down() && span.state() != State::Rejected;
    spans.retain(|(_, span)| took_no_mail(span) && now.duration_since(span.to) <= LOOKS_BACK);
    spans.sort_by_key(|&(raida, span)| (raida, span.from));
    let mut outages = Vec::<BeaconOutage>::new();
    for (raida, SpanRow { from, to, .. }) in spans {
        match outages.last_mut().filter(|last| last.raida == raida && from.duration_since(last.to) <= SAME_OUTAGE) {
            Some(last) => last.to = last.to.max(to),
            None => outages.push(BeaconOutage { raida, from, to }),
        }
    }
    // One that goes on is among the blind spots.
    outages.retain(|outage| outage.to.as_millisecond() < now.as_millisecond());
    outages.sort_by_key(|outage| Reverse(outage.to));
    outages
}
