//! The words for the line that sums everything up. `model::judge` has decided what it may claim.

use std::{cmp::Reverse, collections::BTreeSet};

use jiff::Timestamp;
use tellwatch_words::{Message, Value, message};

use super::{beacon::summary, beside, few};
use crate::{
    model::{AppState, BeaconState, Diagnostic, Fault, Judgement, MailboxState, StoredCounts, judge},
    view::{Claim, Verdict},
};

pub(super) fn verdict(state: &AppState, counts: Option<&StoredCounts>, now: Timestamp) -> Verdict {
    let Judgement { claim, watching, coverage, trouble, needs_action, unseen, icon } = judge(state, counts, now);
    let headline = match claim {
        Claim::NoMail => message!("headline-no-mail"),
        Claim::NoMailSeen => message!("headline-no-mail-seen"),
        Claim::NewMail => message!("headline-new", count = unseen),
        Claim::EarlierUnchecked => message!("headline-earlier-unchecked"),
        Claim::MailMayBeWaiting => message!("headline-may-be-waiting"),
        Claim::OnlyWithQmail => message!("headline-only-with-qmail"),
        Claim::NotWatching => message!("headline-not-watching"),
        Claim::CannotCheck => {
            let since = state
                .all_beacons()
                .filter(|(_, beacon)| beacon.health.failure.is_some())
                .map(|(_, beacon)| beacon.start())
                .max();
            message!("headline-cannot-check", since = Value::moment(since.unwrap_or(now), now))
        }
        Claim::CatchingUp => message!("headline-catching-up"),
        Claim::Connecting => message!("headline-connecting"),
        Claim::Paused => message!("headline-paused"),
        Claim::NoMailbox => message!("headline-no-mailbox"),
        Claim::Unknown => message!("headline-unknown"),
    };
    let mut detail = match watching {
        Claim::EarlierUnchecked if claim != watching => message!("detail-earlier-unchecked"),
        Claim::EarlierUnchecked => message!("detail-new-mail-only"),
        Claim::OnlyWithQmail if !trouble => what_is_locked(state),
        Claim::CatchingUp => message!("detail-catching-up"),
        Claim::Connecting => message!("detail-connecting"),
        Claim::Paused => message!("detail-paused"),
        Claim::NoMailbox => message!("detail-no-mailbox"),
        Claim::NoMail | Claim::NoMailSeen => all_watched(state, now),
        _ => what_is_wrong(state, now),
    };
    let paused = state.mailboxes.len() - state.active().count();
    if paused > 0 && watching != Claim::Paused {
        detail = beside(detail, message!("detail-some-paused", count = paused));
    }
    if needs_action {
        detail = beside(message!("detail-needs-action"), detail);
    }
    Verdict {
        icon,
        coverage,
        trouble,
        needs_action,
        unseen,
        claim,
        headline: headline.to_string(),
        detail: detail.to_string(),
    }
}

fn all_watched(state: &AppState, now: Timestamp) -> Message {
    let polled = state.all_beacons().map(|(_, beacon)| &beacon.health).filter(|health| health.is_polled);
    let on_standby = state.all_beacons().filter(|(mailbox, beacon)| mailbox.is_on_standby(beacon));
    let on_standby = BTreeSet::from_iter(on_standby.map(|(_, beacon)| beacon.raida.number()));
    match polled.filter_map(|health| health.last_look).min() {
        Some(last_look) => message!("detail-last-look", time = Value::moment(last_look, now)),
        None if on_standby.is_empty() => {
            message!(
                "detail-watching",
                count = BTreeSet::from_iter(state.all_beacons().map(|(_, beacon)| beacon.raida)).len()
            )
        }
        None => message!("detail-standby", raida = few(on_standby)),
    }
}

fn what_is_locked(state: &AppState) -> Message {
    let words = message!("detail-locked");
    if state.mailboxes.len() == 1 {
        return words;
    }
    let locked = state.active().filter(|mailbox| mailbox.beacons.iter().any(|beacon| mailbox.is_blind_to(beacon)));
    message!("of-mailbox", mailbox = few(locked.map(|mailbox| mailbox.settings.title())), words = words)
}

/// Names the worst trouble, and the beacons that share it.
fn what_is_wrong(state: &AppState, now: Timestamp) -> Message {
    if let Some(words) = state.network.and_then(|fault: Fault| Diagnostic::from(fault).words.attribute("detail")) {
        return words;
    }
    let mut unwatched: Vec<_> = state.all_beacons().filter(|(mailbox, beacon)| mailbox.is_blind_to(beacon)).collect();
    unwatched.sort_by_key(|(_, beacon)| (Reverse(beacon.health.failure.is_some()), beacon.start()));
    let Some(&(mailbox, worst)) = unwatched.first() else { return message!("detail-may-be-missing") };

    let summary_of = |&(mailbox, beacon): &(&MailboxState, &BeaconState)| summary(state, mailbox, beacon, now);
    let words = summary_of(&(mailbox, worst));
    let (alike, others): (Vec<_>, Vec<_>) = unwatched.iter().partition(|&beacon_id| {
        let is_same_trouble = beacon_id.1.raida == worst.raida && beacon_id.1.health.state() == worst.health.state();
        is_same_trouble || summary_of(beacon_id).to_string() == words.to_string()
    });
    let raidas: BTreeSet<_> = alike.iter().map(|&&(_, beacon): &&(_, &BeaconState)| beacon.raida.number()).collect();
    let mut detail = message!("beacon-is", raida = few(raidas), state = words);
    if state.mailboxes.len() > 1 && alike.iter().all(|(other, _)| other.address() == mailbox.address()) {
        detail = message!("of-mailbox", mailbox = mailbox.settings.title(), words = detail);
    }
    match others[..] {
        [] => detail,
        [other] => beside(detail, message!("beacon-is", raida = other.1.raida.number(), state = summary_of(other))),
        _ => beside(detail, message!("detail-more-unwatched", count = others.len())),
    }
}
