//! `check` and `status`.

use std::{io, process::ExitCode};

use anyhow::bail;
use serde_json::json;
use tellwatch_engine::{
    Home, control,
    view::{BeaconView, Coverage, GetSnapshot, MailboxView, Notice, Remedy, Snapshot, Stage, State},
};
use tellwatch_words::{Value, message, text};

use crate::{
    output::{Explanations, FAINT, STRONG, label, mailbox_title, moment, say, side_by_side, state_and_figures, steps},
    watcher::not_running,
};

/// A check says what a watcher would get. A watcher says what it has.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Check,
    Watcher,
}

pub(crate) fn check(home: &Home, json: bool) -> anyhow::Result<ExitCode> {
    let (mailboxes, notices) = tellwatch_engine::check(home)?;
    if mailboxes.is_empty() {
        bail!(text!("cli-no-mailbox"));
    }
    if json {
        say!("{}", json!({ "mailboxes": mailboxes, "notices": notices }))?;
    } else {
        explain(&mailboxes, &notices, Source::Check)?;
    }
    let beacons = || mailboxes.iter().flat_map(|mailbox| &mailbox.beacons);
    Ok(ExitCode::from(match beacons().filter(|beacon| beacon.state == State::Reachable).count() {
        0 => 2,
        reachable => u8::from(reachable < beacons().count()),
    }))
}

pub(crate) fn status(home: &Home, json: bool) -> anyhow::Result<()> {
    let Some(snapshot) = control::ask(home, GetSnapshot)? else {
        if json {
            say!("{}", json!({ "running": false, "mailboxes": [] }))?;
        }
        return Err(not_running());
    };
    let Snapshot { verdict, mailboxes, notices, snoozed_until, muted, ignored, important, .. } = snapshot;
    let [muted_senders, ignored_senders, important_senders] =
        [muted, ignored, important].map(|all| Vec::from_iter(all.into_iter().map(|one| one.address)));
    if json {
        let status = json!({
            "running": true, "verdict": verdict, "mailboxes": mailboxes, "notices": notices,
            "snoozed_until": snoozed_until, "muted_senders": muted_senders, "ignored_senders": ignored_senders,
            "important_senders": important_senders,
        });
        return Ok(say!("{status}")?);
    }
    say!("{STRONG}{}{STRONG:#} · {}", verdict.headline, verdict.detail)?;
    if let Some(until) = snoozed_until {
        say!("{}", text!("cli-snoozed", time = moment(until)))?;
    }
    let ids = ["cli-muted-senders", "cli-ignored-senders", "cli-important-senders"];
    for (id, senders) in ids.into_iter().zip([muted_senders, ignored_senders, important_senders]) {
        if !senders.is_empty() {
            say!("{}", text!(id, senders = Value::list(senders, 10)))?;
        }
    }
    if !mailboxes.is_empty() {
        say!()?;
    }
    Ok(explain(&mailboxes, &notices, Source::Watcher)?)
}

fn explain(mailboxes: &[MailboxView], notices: &[Notice], source: Source) -> io::Result<()> {
    let mut explanations = Explanations::default();
    for (place, mailbox) in mailboxes.iter().enumerate() {
        let gap = if place == 0 { "" } else { "\n" };
        let title = mailbox_title(mailbox.address, mailbox.name.as_deref(), mailbox.paused);
        let unseen = mailbox.unseen.filter(|&new| new > 0).map(|new| text!("cli-new-count", count = new));
        say!("{gap}{title}: {}", side_by_side([unseen, Some(coverage(mailbox, source))]))?;
        for beacon in &mailbox.beacons {
            let explanation = explanation(beacon).map(|words| explanations.once(mailbox.address, beacon.raida, words));
            print_beacon(beacon, explanation, source)?;
        }
        if let Some(program) = &mailbox.qmail_program {
            say!("  {FAINT}{}{FAINT:#}", text!("cli-qmail-program", program = &**program))?;
        }
    }
    for notice in notices {
        say!("\n{} {}", label(text!("cli-label-warning")), notice.message)?;
        notice.hint.iter().try_for_each(|hint| say!("{hint}"))?;
        if notice.remedies.contains(&Remedy::FetchEarlier) {
            say!("{}", text!("fetching-earlier-risk"))?;
        }
        if let Some(id) = notice.dismiss_id {
            say!("{}", text!("cli-how-to-dismiss", id = id.to_string()))?;
        }
    }
    Ok(())
}

fn coverage(mailbox: &MailboxView, source: Source) -> String {
    text!(match (source, mailbox.coverage) {
        (Source::Check, Coverage::Partial) if mailbox.standby => "cli-can-be-watched-standby",
        (Source::Watcher, Coverage::Partial) if mailbox.standby => "cli-is-watched-standby",
        (Source::Check, Coverage::Full) => "cli-can-be-watched-full",
        (Source::Check, Coverage::Partial) => "cli-can-be-watched-partial",
        (Source::Check, Coverage::None) => "cli-can-be-watched-none",
        (Source::Watcher, Coverage::Full) => "cli-is-watched-full",
        (Source::Watcher, Coverage::Partial) => "cli-is-watched-partial",
        (Source::Watcher, Coverage::None) => "cli-is-watched-none",
    })
}

/// A line for each sentence. The advice for a beacon that is well is on earlier mail, which has a notice of its own.
fn explanation(beacon: &BeaconView) -> Option<String> {
    let trouble =
        [&beacon.meaning].into_iter().chain(&beacon.advice).chain(&beacon.hint).filter(|_| !beacon.is_watched());
    let notes = beacon.caveats.iter().map(|caveat| format!("{} {caveat}", label(text!("cli-label-note"))));
    trouble.cloned().chain(notes).reduce(|lines, line| format!("{lines}\n{line}"))
}

fn print_beacon(beacon: &BeaconView, explanation: Option<String>, source: Source) -> io::Result<()> {
    let is_well = beacon.is_watched();
    let state = if is_well && source == Source::Check { text!("cli-reachable") } else { beacon.summary.clone() };
    let contact = beacon.last_contact.filter(|_| beacon.state != State::Reachable && source == Source::Watcher);
    let contact = contact.map(|time| text!("cli-last-contact", time = moment(time)));
    say!("  {}  {}", beacon.raida, side_by_side([Some(state_and_figures(beacon, &state)), contact]))?;
    explanation.unwrap_or_default().lines().try_for_each(|line| say!("    {line}"))?;
    let how_far = (source == Source::Check || !is_well).then(|| how_far(beacon));
    let details = side_by_side([Some(format!("{FAINT}{}{FAINT:#}", details(beacon, source))), how_far]);
    say!("    {FAINT}{}{FAINT:#} {details}", text!("cli-label-details"))
}

/// What only an engineer needs.
fn details(beacon: &BeaconView, source: Source) -> String {
    let answers = beacon.state == State::Reachable;
    let backlog_unknown = answers && beacon.retained.is_none();
    side_by_side([
        Some(beacon.endpoint.clone()),
        beacon.mode.filter(|_| answers).map(|mode| text!("cli-mode", mode = format!("{mode:?}").to_lowercase())),
        beacon.encryption.map(|number| text!("cli-encryption", number = number)),
        (beacon.rtt_ms.filter(|_| answers))
            .map(|ms| text!("cli-round-trip", time = message!("unit-milliseconds", count = ms))),
        (answers && beacon.skew_seconds.is_none()).then(|| text!("cli-no-skew")),
        backlog_unknown.then(|| text!("cli-no-backlog")),
        (backlog_unknown && source == Source::Watcher).then(|| text!("cli-seen-there", count = beacon.seen_here)),
        beacon.error.clone(),
    ])
}

fn how_far(beacon: &BeaconView) -> String {
    steps(beacon.steps.iter().map(|step| {
        let id = match step.stage {
            Stage::Name => "cli-stage-name",
            Stage::Connection => "cli-stage-connection",
            Stage::Answer => "cli-stage-answer",
            Stage::Key => "cli-stage-key",
            Stage::MailWatch => "cli-stage-mail-watch",
        };
        (step.outcome, text!(id))
    }))
}
