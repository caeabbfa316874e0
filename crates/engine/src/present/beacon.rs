//! One beacon's row: its state in brief, what that means, and what to do.

use std::cmp::Ordering;

use jiff::Timestamp;
use tellwatch_wire::{BeaconTime, Encryption, Status};
use tellwatch_words::{Message, Value, message, text};

use super::{advice::Advice, each_once, of_mailbox};
use crate::{
    model::{AppState, BeaconState, Diagnostic, Fault, Health, MailboxState, Severity},
    view::{self, BeaconView, Cause, EndpointSource, Mode, Remedy, Stage, State, StatusView, Step, StepOutcome, Tone},
};

/// The fault that the row is about: why the beacon is down, or else what limits the watching.
fn leading_fault(state: &AppState, mailbox: &MailboxState, beacon: &BeaconState) -> Option<Diagnostic> {
    let limits = |diagnostic: &Diagnostic| is_a_limit(diagnostic.fault) && beacon.health.is_confirmed;
    let diagnostic = state
        .explain(mailbox, beacon)
        .map(Diagnostic::from)
        .or_else(|| mailbox.diagnostics_at(beacon).into_iter().find(limits));
    diagnostic.map(|diagnostic| diagnostic.with("mailbox", mailbox.address().to_string()))
}

fn is_a_limit(fault: Fault) -> bool {
    matches!(fault.row().severity, Severity::Unwatched | Severity::Standby) || fault.is_earlier_mail()
}

/// Follows "RAIDA 14".
pub(super) fn summary(state: &AppState, mailbox: &MailboxState, beacon: &BeaconState, now: Timestamp) -> Message {
    let health = &beacon.health;
    let Some(brief) = leading_fault(state, mailbox, beacon).and_then(|diagnostic| diagnostic.words.attribute("brief"))
    else {
        return Message::new(format!("{}.brief", calm_state(mailbox, health)));
    };
    let seconds = now.duration_since(beacon.start()).as_secs().max(0).unsigned_abs();
    match (health.state(), seconds) {
        (State::Reachable | State::NoKey, _) | (_, 0..120) => brief,
        _ => message!("beacon-lasting", state = brief, duration = Value::Seconds(seconds)),
    }
}

/// "Work: RAIDA 14 unreachable".
pub(crate) fn beacon_is(state: &AppState, mailbox: &MailboxState, beacon: &BeaconState, now: Timestamp) -> Message {
    let words = message!("beacon-is", raida = beacon.raida.number(), state = summary(state, mailbox, beacon, now));
    of_mailbox(state, Some(mailbox.address()), words)
}

fn calm_state(mailbox: &MailboxState, health: &Health) -> &'static str {
    match health.mode {
        _ if mailbox.settings.paused && !health.is_confirmed => "state-paused",
        _ if !health.is_confirmed => "state-connecting",
        _ if health.catching_up.is_some() => "state-catching-up",
        Some(Mode::Count) => "state-counting",
        Some(Mode::Peek) if health.is_polled => "state-polled",
        Some(Mode::Peek) => "state-looking",
        _ => "state-watching",
    }
}

pub(crate) fn beacon_view(
    state: &AppState,
    mailbox: &MailboxState,
    beacon: &BeaconState,
    now: Timestamp,
) -> BeaconView {
    let health = &beacon.health;
    let leading = leading_fault(state, mailbox, beacon);
    let advice_on = |diagnostic: &Diagnostic| Advice::on(state, Some(mailbox.address()), diagnostic);
    // Nothing that QMail or the network does can mend an address that the user typed.
    let may_be_mistyped =
        beacon.endpoint_source == EndpointSource::Setting && state.network.is_none() && health.may_have_moved();
    let advice = match may_be_mistyped {
        true => Advice::new(state, None, None, &message!("typed-address", mailbox = mailbox.address().to_string())),
        false => leading.as_ref().map(advice_on).unwrap_or_default(),
    };
    let finer_name = leading
        .as_ref()
        .map(|diagnostic| diagnostic.fault.row())
        .filter(|row| row.severity != Severity::MailHidden)
        .map(|row| row.name);
    let mut notes = mailbox.diagnostics_at(beacon);
    notes.retain(|diagnostic| !is_a_limit(diagnostic.fault));
    let can_slip = health
        .is_polled
        .then(|| if health.mode == Some(Mode::Count) { text!("slip-count") } else { text!("slip-peek") });
    BeaconView {
        raida: beacon.raida,
        state: health.state(),
        cause: health.cause(),
        reason: finer_name.filter(|name| *name != view::code(&health.cause())).map(str::to_owned),
        mode: health.mode,
        skew_seconds: beacon.skew().map(|(seconds, _)| seconds),
        skew_source: beacon.skew().map(|(_, source)| source),
        retained: health.retained(),
        rtt_ms: health.timing.map(|timing| timing.milliseconds()),
        last_contact: health.last_contact,
        since: beacon.start(),
        last_look: health.last_look.filter(|_| health.holds_no_request()),
        seen_here: health.seen_here,
        endpoint: beacon.endpoint.to_string(),
        endpoint_source: beacon.endpoint_source,
        summary: summary(state, mailbox, beacon, now).to_string(),
        meaning: leading
            .as_ref()
            .map_or_else(|| text!(calm_state(mailbox, health)), |diagnostic| diagnostic.words.to_string()),
        advice: advice.words.map(|words| words.to_string()),
        hint: advice.hint.map(|hint| hint.to_string()),
        remedies: match may_be_mistyped {
            true => vec![Remedy::ChangeAddress, Remedy::ShowNetwork],
            false => {
                each_once(advice.remedies.into_iter().chain(notes.iter().flat_map(|note| advice_on(note).remedies)))
            }
        },
        tone: tone(health, leading.as_ref().map(|diagnostic| diagnostic.fault)),
        error: health.failure.as_ref().map(|failure| failure.detail.clone()),
        caveats: notes.iter().map(|note| advice_on(note).after(&note.words).to_string()).chain(can_slip).collect(),
        steps: steps(health),
        needs_agreement: health.faults.contains(&Fault::Untested),
        standby: mailbox.is_on_standby(beacon),
        encryption: health.encryption.map(|encryption| if encryption == Encryption::Type4 { 4 } else { 1 }),
        earlier_unchecked: health.faults.contains(&Fault::EarlierUnchecked),
        catching_up: health.catching_up,
        status: health.status.map(|(status, _)| status_view(status)),
    }
}

fn tone(health: &Health, leading: Option<Fault>) -> Tone {
    let hides_mail = health.faults.iter().any(|fault| fault.hides_mail());
    match (health.state(), leading) {
        (State::Connecting, _) | (_, Some(Fault::LockedAccepted | Fault::OnStandby)) => Tone::Idle,
        (State::Reachable, None) if !hides_mail => Tone::Good,
        (State::Reachable, _) | (_, Some(Fault::LockedWithQmail | Fault::AwaitingCoin)) => Tone::Warn,
        _ => Tone::Bad,
    }
}

fn steps(health: &Health) -> Vec<Step> {
    use StepOutcome::*;
    let (stopped_at, there) = match (&health.failure, health.state()) {
        (Some(failure), _) => (failure.stage, Failed),
        (None, State::Reachable) => (Stage::MailWatch, if health.is_watching() { Passed } else { NotReached }),
        (None, _) => (Stage::Name, NotReached),
    };
    // Without the key, or the database, the network may not have been tried at all.
    let earlier =
        if matches!(health.cause(), Some(Cause::KeyMissing | Cause::CannotStore)) { NotReached } else { Passed };
    let outcome = |stage: Stage| match stage.cmp(&stopped_at) {
        Ordering::Less => earlier,
        Ordering::Equal => there,
        Ordering::Greater => NotReached,
    };
    let stages = [Stage::Name, Stage::Connection, Stage::Answer, Stage::Key, Stage::MailWatch];
    stages.map(|stage| Step { stage, outcome: outcome(stage) }).into()
}

fn status_view(status: Status) -> StatusView {
    let time = |time: BeaconTime| Timestamp::from_second(time.0.into()).unwrap_or_default();
    let unless_zero = |published: BeaconTime| (published.0 != 0).then(|| time(published));
    StatusView {
        version: status.version,
        device_id_seen: status.device_id_seen,
        commands: status.command_names().map(str::to_owned).collect(),
        server_time: time(status.server_time),
        retained_count: status.retained_count,
        oldest_publish: unless_zero(status.oldest_publish),
        newest_publish: unless_zero(status.newest_publish),
        newest_cursor: hex::encode(status.newest_cursor.0),
        unacked_count: status.unacked_count,
        max_hold_seconds: status.max_hold_seconds,
        sweep_seconds: status.sweep_seconds,
        max_response_bytes: status.max_response_bytes,
        max_records: status.max_records,
        parked_polls: status.parked_polls,
        retention_days: status.retention_days,
    }
}
