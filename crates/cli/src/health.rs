//! `check` and `status`.

use std::{io, process::ExitCode};

use anyhow::{anyhow, bail};
use serde_json::json;
use tellwatch_engine::{
    Home, control,
    view::{BeaconView, Coverage, MailboxView, Mode, Notice, Request, Snapshot, Stage, State, StepOutcome},
};

use crate::{
    mailboxes::NONE_YET,
    output::{BAD, FAINT, GOOD, STRONG, WARY, local_time, mailbox_title, say, tone},
};

pub(crate) fn check(home: &Home, json: bool) -> anyhow::Result<ExitCode> {
    let (mailboxes, notices) = tellwatch_engine::check(home)?;
    if mailboxes.is_empty() {
        bail!(NONE_YET);
    }
    if json {
        say!("{}", json!({ "mailboxes": mailboxes, "notices": notices }))?;
    } else {
        explain(&mailboxes, &notices, true)?;
    }
    let beacons = || mailboxes.iter().flat_map(|mailbox| &mailbox.beacons);
    Ok(ExitCode::from(match beacons().filter(|beacon| beacon.state == State::Reachable).count() {
        0 => 2,
        reachable => u8::from(reachable < beacons().count()),
    }))
}

pub(crate) fn status(home: &Home, json: bool) -> anyhow::Result<()> {
    let Some(snapshot) = control::ask::<Snapshot>(home, &Request::Snapshot)? else {
        if json {
            say!("{}", json!({ "running": false, "mailboxes": [] }))?;
        }
        return Err(not_running());
    };
    let Snapshot { verdict, mailboxes, notices, snoozed_until, .. } = snapshot;
    if json {
        let status = json!({
            "running": true, "verdict": verdict, "mailboxes": mailboxes, "notices": notices,
            "snoozed_until": snoozed_until,
        });
        return Ok(say!("{status}")?);
    }
    say!("{STRONG}{}{STRONG:#} · {}", verdict.headline, verdict.detail)?;
    if let Some(until) = snoozed_until {
        say!("Notifications are snoozed until {}.", local_time(until))?;
    }
    say!()?;
    Ok(explain(&mailboxes, &notices, false)?)
}

pub(crate) fn not_running() -> anyhow::Error {
    anyhow!("Tellwatch is not running, so mail is not being watched. Start `tellwatch-tray` or `tellwatch watch`.")
}

/// A check only says what a watcher would get, and always shows how far each attempt went.
fn explain(mailboxes: &[MailboxView], notices: &[Notice], is_check: bool) -> io::Result<()> {
    for (place, mailbox) in mailboxes.iter().enumerate() {
        let coverage = match mailbox.coverage {
            Coverage::Full => "every beacon",
            Coverage::Partial => "only some beacons",
            Coverage::None => "no beacon",
        };
        let gap = if place == 0 { "" } else { "\n" };
        let title = mailbox_title(mailbox.address, mailbox.name.as_deref(), mailbox.paused);
        let unseen = mailbox.unseen.filter(|&new| new > 0).map(|new| format!("{new} new, ")).unwrap_or_default();
        say!("{gap}{title}: {unseen}mail {} watched on {coverage}", if is_check { "can be" } else { "is" })?;
        mailbox.beacons.iter().try_for_each(|beacon| explain_beacon(beacon, is_check))?;
    }
    notices.iter().try_for_each(|notice| say!("\n{WARY}warning:{WARY:#} {}", notice.message))
}

fn explain_beacon(beacon: &BeaconView, is_check: bool) -> io::Result<()> {
    let tone = tone(beacon);
    let is_well = beacon.state == State::Reachable && beacon.mode != Some(Mode::Health);
    let summary = if is_check && is_well { "reachable" } else { &beacon.summary };
    say!("  {}  {tone}{summary}{tone:#}  {FAINT}{}{FAINT:#}", beacon.raida, beacon.endpoint)?;
    if is_check || !is_well {
        say!("    {}", steps(beacon))?;
    }
    if beacon.state == State::Reachable {
        say!("    {}", figures(beacon, is_check))?;
    } else if let Some(contact) = beacon.last_contact.filter(|_| !is_check) {
        say!("    last contact {}", local_time(contact))?;
    }
    if !is_well {
        say!("    {}", beacon.meaning)?;
    }
    beacon.advice.iter().try_for_each(|advice| say!("    {advice}"))?;
    beacon.error.iter().try_for_each(|error| say!("    {FAINT}({error}){FAINT:#}"))?;
    beacon.caveats.iter().try_for_each(|caveat| say!("    {WARY}note:{WARY:#} {caveat}"))
}

fn steps(beacon: &BeaconView) -> String {
    let steps = beacon.steps.iter().map(|step| {
        let stage = match step.stage {
            Stage::Name => "name",
            Stage::Connection => "connection",
            Stage::Answer => "answer",
            Stage::Key => "key",
            Stage::MailWatch => "mail watch",
        };
        match step.outcome {
            StepOutcome::Passed => format!("{GOOD}✓{GOOD:#} {stage}"),
            StepOutcome::Failed => format!("{BAD}✗{BAD:#} {stage}"),
            StepOutcome::NotReached => format!("{FAINT}- {stage}{FAINT:#}"),
        }
    });
    steps.collect::<Vec<_>>().join("  ")
}

fn figures(beacon: &BeaconView, is_check: bool) -> String {
    let reported = match beacon.skew_seconds.zip(beacon.retained) {
        Some((skew, retained)) => format!("skew {skew:+} s · backlog {retained}"),
        None if is_check => "skew and backlog not reported by this beacon".into(),
        None => format!("skew and backlog not reported by this beacon · {} seen there", beacon.seen_here),
    };
    let mode = beacon.mode.map(|mode| format!("{mode:?} mode").to_lowercase());
    let round_trip = beacon.rtt_ms.map(|ms| format!("round trip {ms} ms"));
    [mode, round_trip, Some(reported)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
