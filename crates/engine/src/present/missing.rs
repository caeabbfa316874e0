//! The answer to "they sent it an hour ago".

use std::{cmp::Reverse, collections::HashMap, ops::Range};

use jiff::{SignedDuration, Timestamp};
use tellwatch_words::{Message, Value, message, text};

use super::{advice::Advice, beacon_is, beacon_view, each_once, next_step, of_mailbox};
use crate::{
    model::{AppState, BeaconId, BeaconState, Diagnostic, Fault, MailboxState, StoredCounts},
    store::SpanRow,
    view::{BeaconOutage, FoundMail, MailView, Missing, MissingFinding, State},
};

const LOOKS_BACK: SignedDuration = SignedDuration::from_hours(24);
const MOST_MAILS: usize = 5;

/// What has been gathered for the answer, besides the state.
pub(crate) struct Inquiry {
    /// The unread mail that may be the one that is meant, newest first.
    pub(crate) mail: Vec<MailView>,
    /// The user named a sender, and unread mail from senders without a name was passed over.
    pub(crate) passed_over_nameless: bool,
    pub(crate) counts: StoredCounts,
    pub(crate) spans: HashMap<BeaconId, Vec<SpanRow>>,
    /// When the beacons were asked for mail.
    pub(crate) asked: Option<Timestamp>,
    pub(crate) is_running: bool,
}

/// A place where the mail could be without our knowing.
#[derive(PartialEq)]
struct BlindSpot {
    words: String,
    advice: Option<String>,
}

pub(crate) fn missing(state: &AppState, inquiry: Inquiry, now: Timestamp) -> Missing {
    let spots = blind_spots(state, &inquiry, now);
    let mut outages = Vec::from_iter(state.active().flat_map(|mailbox| outages(state, mailbox, &inquiry.spans, now)));
    outages.sort_by_key(|outage| Reverse(outage.to));
    let (gone, here): (Vec<_>, Vec<_>) = inquiry.mail.into_iter().partition(|mail| mail.lost || mail.download_failed);
    // The time of arrival is stored in whole seconds.
    let is_fresh = |mail: &MailView| inquiry.asked.is_some_and(|at| mail.tell.arrived.as_second() >= at.as_second());
    let (finding, id) = match () {
        () if here.iter().any(is_fresh) => (MissingFinding::JustArrived, "missing-just-arrived"),
        () if !here.is_empty() => (MissingFinding::Here, "missing-here"),
        () if !gone.is_empty() => (MissingFinding::Lost, "missing-lost"),
        () if !spots.is_empty() => (MissingFinding::NotWatched, "missing-not-watched"),
        () if !outages.is_empty() => (MissingFinding::BeaconWasDown, "missing-was-down"),
        () => (MissingFinding::NothingArrived, "missing-nothing"),
    };
    let found = |mail: MailView| FoundMail { advice: next_step(state, &mail).0.to_string(), mail };
    let mail = Vec::from_iter([here, gone].into_iter().flat_map(|all| all.into_iter().take(MOST_MAILS)).map(found));
    let of_first_spot = spots.first().and_then(|spot| spot.advice.clone()).filter(|_| mail.is_empty());
    let advice = of_first_spot.unwrap_or_else(|| text!(format!("{id}.advice")));

    let mut details = Vec::from_iter(spots.into_iter().map(|spot| spot.words));
    if mail.is_empty() {
        let on_standby = state.all_beacons().filter(|(mailbox, beacon)| mailbox.is_on_standby(beacon));
        details
            .extend(each_once(on_standby.map(|(_, beacon)| text!("missing-standby", raida = beacon.raida.number()))));
        details.extend(inquiry.passed_over_nameless.then(|| text!("missing-nameless")));
    }
    let unseen = state.mailboxes.iter().filter_map(|mailbox| inquiry.counts.unseen.get(&mailbox.address())).sum();
    Missing { finding, headline: text!(id), advice, details, mail, outages, unseen }
}

fn blind_spots(state: &AppState, inquiry: &Inquiry, now: Timestamp) -> Vec<BlindSpot> {
    let plain = |words: String, advice: &'static str| BlindSpot { words, advice: Some(text!(advice)) };
    if !inquiry.is_running {
        return vec![plain(text!("missing-not-running"), "missing-not-running.advice")];
    } else if state.mailboxes.is_empty() {
        return vec![plain(text!("missing-no-mailbox"), "missing-no-mailbox.advice")];
    }
    let of_fault = |mailbox, fault, words: &Message| BlindSpot {
        words: of_mailbox(state, mailbox, words.clone()).to_string(),
        advice: Advice::new(state, mailbox, fault, words).words.map(|advice| advice.to_string()),
    };
    let of_beacon = |(mailbox, beacon): (&MailboxState, &BeaconState)| {
        if mailbox.is_blind_to(beacon) {
            let words = beacon_is(state, mailbox, beacon, now).to_string();
            return Some(BlindSpot { words, advice: beacon_view(state, mailbox, beacon, now).advice });
        }
        let hidden = mailbox.diagnostics_at(beacon).into_iter().find(|diagnostic| diagnostic.fault.hides_mail());
        let has_looked = inquiry.asked.map_or(beacon.health.is_watching(), |at| beacon.health.has_looked_since(at));
        let (fault, words) = match hidden {
            Some(diagnostic) => (Some(diagnostic.fault), diagnostic.words),
            None if has_looked || mailbox.is_on_standby(beacon) => return None,
            None => (None, message!("missing-no-answer", raida = beacon.raida.number())),
        };
        Some(of_fault(Some(mailbox.address()), fault, &words))
    };
    let mut spots = match state.network {
        Some(fault) => vec![of_fault(None, Some(fault), &Diagnostic::from(fault).words)],
        None => Vec::from_iter(state.all_beacons().filter_map(of_beacon)),
    };
    for mailbox in state.mailboxes.iter().filter(|mailbox| mailbox.settings.paused) {
        spots.push(plain(text!("panel-mailbox-paused", mailbox = mailbox.settings.title()), "missing-resume"));
    }
    let stored = inquiry.counts.warnings.iter().filter(|stored| stored.fault().is_some_and(Fault::hides_mail));
    spots.extend(stored.map(|stored| of_fault(stored.mailbox, stored.fault(), &stored.words)));
    each_once(spots)
}

/// When all of the mailbox's beacons were down at once. While one of them is up, senders leave their Tells there.
fn outages(
    state: &AppState,
    mailbox: &MailboxState,
    spans: &HashMap<BeaconId, Vec<SpanRow>>,
    now: Timestamp,
) -> Vec<BeaconOutage> {
    let of_beacons = mailbox.beacon_ids().map(|beacon_id| down_times(spans.get(&beacon_id).map_or(&[], Vec::as_slice)));
    let mut times = of_beacons.reduce(|one, other| overlaps(&one, &other)).unwrap_or_default();
    // One that still lasts is among the blind spots.
    let still_lasts = mailbox.beacons.iter().all(|beacon| beacon.health.failure.is_some());
    times.pop_if(|last| still_lasts && mailbox.beacons.iter().all(|beacon| beacon.start() < last.end));
    times.retain(|time| now.duration_since(time.end) <= LOOKS_BACK);
    let outage = |Range { start, end }| {
        let words = message!("missing-outage", from = Value::moment(start, now), to = Value::moment(end, now));
        let words = of_mailbox(state, Some(mailbox.address()), words).to_string();
        Some(BeaconOutage {
            mailbox: mailbox.address(),
            raida: mailbox.beacons.first()?.raida,
            from: start,
            to: end,
            words,
        })
    };
    times.into_iter().filter_map(outage).collect()
}

/// Spans that follow each other without a gap are one outage. A beacon that only refuses our key still takes Tells.
fn down_times(spans: &[SpanRow]) -> Vec<Range<Timestamp>> {
    let mut times = Vec::<Range<Timestamp>>::new();
    for span in spans.iter().filter(|span| span.beacon_was_down() && span.state() != State::Rejected) {
        match times.last_mut().filter(|last| span.from <= last.end) {
            Some(last) => last.end = last.end.max(span.to),
            None => times.push(span.from..span.to),
        }
    }
    times
}

fn overlaps(some: &[Range<Timestamp>], others: &[Range<Timestamp>]) -> Vec<Range<Timestamp>> {
    let pairs = some.iter().flat_map(|one| others.iter().map(move |other| (one, other)));
    pairs
        .map(|(one, other)| one.start.max(other.start)..one.end.min(other.end))
        .filter(|both| !both.is_empty())
        .collect()
}
