//! What may be claimed. "No new mail" needs every beacon watched, and nothing that could be hiding mail.

use jiff::Timestamp;

use super::{AppState, BeaconState, Fault, MailboxState, StoredCounts, StoredWarning};
use crate::view::{Cause, Claim, Coverage, Icon};

pub(crate) struct Judgement {
    /// What the headline says.
    pub(crate) claim: Claim,
    /// What it would say with no unseen mail, which the detail explains.
    pub(crate) watching: Claim,
    pub(crate) coverage: Coverage,
    pub(crate) trouble: bool,
    pub(crate) needs_action: bool,
    pub(crate) unseen: u32,
    pub(crate) icon: Icon,
}

/// `counts` is `None` while the database cannot be read.
pub(crate) fn judge(state: &AppState, counts: Option<&StoredCounts>, now: Timestamp) -> Judgement {
    let coverage = Coverage::of(state.all_beacons().map(|(_, beacon)| beacon.health.is_watching()));
    let watching = watching(state, counts, coverage);
    let trouble = match watching {
        _ if counts.is_none() => true,
        Claim::OnlyWithQmail => !is_as_accepted(state),
        Claim::MailMayBeWaiting | Claim::EarlierUnchecked | Claim::NotWatching | Claim::CannotCheck => true,
        _ => false,
    };
    let unseen = counts.map(|counts| state.mailboxes.iter().filter_map(|one| counts.unseen.get(&one.address())).sum());
    let claim = match unseen {
        None => Claim::Unknown,
        Some(0) => watching,
        Some(_) => Claim::NewMail,
    };
    let needs_action = counts.iter().flat_map(|counts| &counts.warnings).any(|stored| stored.title().is_some());
    let icon = match (claim, coverage) {
        (Claim::NewMail, _) if trouble || needs_action => Icon::NewMailAndTrouble,
        (Claim::NoMail | Claim::NoMailSeen | Claim::OnlyWithQmail, _) if needs_action && !trouble => Icon::NeedsAction,
        _ if is_covered(state) && !trouble && state.snoozed_until(now).is_some() => Icon::Snoozed,
        (Claim::NewMail, _) => Icon::NewMail,
        (Claim::OnlyWithQmail, _) if !trouble => Icon::PartlyWatched,
        (Claim::NoMail | Claim::NoMailSeen, _) => Icon::Quiet,
        (_, Coverage::Full | Coverage::Partial) => Icon::PartlyWatched,
        (_, Coverage::None) => Icon::NotWatching,
    };
    Judgement { claim, watching, coverage, trouble, needs_action, unseen: unseen.unwrap_or(0), icon }
}

fn watching(state: &AppState, counts: Option<&StoredCounts>, coverage: Coverage) -> Claim {
    let healths = || state.all_beacons().map(|(_, beacon)| &beacon.health);
    let has_fault = |is_meant: fn(Fault) -> bool| healths().flat_map(|health| &health.faults).any(|&one| is_meant(one));
    let mut stored = counts.iter().flat_map(|counts| &counts.warnings).filter_map(StoredWarning::fault);
    if state.mailboxes.is_empty() {
        Claim::NoMailbox
    } else if state.active().next().is_none() {
        Claim::Paused
    } else if state.all_beacons().any(|(mailbox, beacon)| mailbox.is_blind_to(beacon)) {
        unwatched(state, coverage)
    } else if !is_covered(state) {
        Claim::Connecting
    } else if healths().any(|health| health.catching_up.is_some()) {
        Claim::CatchingUp
    } else if has_fault(|fault| fault == Fault::EarlierUnchecked) {
        Claim::EarlierUnchecked
    } else if has_fault(Fault::hides_mail) || stored.any(Fault::hides_mail) {
        Claim::MailMayBeWaiting
    } else if coverage != Coverage::Full
        || healths().any(|health| health.is_polled)
        || state.active().count() < state.mailboxes.len()
    {
        Claim::NoMailSeen
    } else {
        Claim::NoMail
    }
}

fn is_covered(state: &AppState) -> bool {
    state.all_beacons().next().is_some() && state.active().all(MailboxState::is_covered)
}

/// Some beacon is known not to be watched.
fn unwatched(state: &AppState, coverage: Coverage) -> Claim {
    let answers =
        |(_, beacon): (&MailboxState, &BeaconState)| matches!(beacon.health.cause(), None | Some(Cause::KeyLocked));
    match coverage {
        _ if is_as_accepted(state) => Claim::OnlyWithQmail,
        Coverage::Full | Coverage::Partial => Claim::MailMayBeWaiting,
        Coverage::None if !state.all_beacons().all(answers) => Claim::CannotCheck,
        Coverage::None if state.active().all(|mailbox| mailbox.is_beside_qmail) => Claim::OnlyWithQmail,
        Coverage::None => Claim::NotWatching,
    }
}

/// Only locked coins go unwatched, and the user has accepted that.
fn is_as_accepted(state: &AppState) -> bool {
    let mut unwatched = state.all_beacons().filter(|(mailbox, beacon)| mailbox.is_blind_to(beacon));
    unwatched.all(|(mailbox, beacon)| state.explain(mailbox, beacon) == Some(Fault::LockedAccepted))
}
