//! `status --check` and `status --prometheus`, for programs that watch the watcher.

use std::{io, process::ExitCode};

use serde_json::json;
use tellwatch_engine::{
    Home, ask,
    view::{BeaconView, Coverage, GetSnapshot, MailboxView, Snapshot, State},
};

use crate::output::say;

const STATES: [State; 6] =
    [State::Connecting, State::Reachable, State::Unreachable, State::Rejected, State::Faulty, State::NoKey];

pub(crate) fn nagios(home: &Home) -> anyhow::Result<ExitCode> {
    // A watcher that does not answer is not known to watch.
    let snapshot = ask(home, GetSnapshot);
    let (coverage, words, figures) = match snapshot {
        Ok(Snapshot { verdict, mailboxes, .. }) => {
            let is_counted = mailboxes.iter().all(|mailbox| mailbox.unseen.is_some());
            let unseen = if is_counted { verdict.unseen.to_string() } else { "U".into() };
            // A backup on standby is not watched, and nothing is wrong with it.
            let mut beacons = mailboxes.iter().filter(|mailbox| !mailbox.paused).flat_map(|mailbox| &mailbox.beacons);
            let is_covered = verdict.coverage != Coverage::None && beacons.all(|one| one.is_watched() || one.standby);
            (
                if is_covered { Coverage::Full } else { verdict.coverage },
                format!("{} · {}", verdict.headline, verdict.detail),
                format!(" | unseen={unseen}"),
            )
        }
        Err(cause) => (Coverage::None, cause.to_string(), String::new()),
    };
    let (code, level) = match coverage {
        Coverage::Full => (0, "OK"),
        Coverage::Partial => (1, "WARNING"),
        Coverage::None => (2, "CRITICAL"),
    };
    // To Nagios, what follows a bar is figures.
    say!("TELLWATCH {level} - {}{figures}", words.replace(['|', '\n'], " "))?;
    Ok(ExitCode::from(code))
}

/// What is not known has no sample. With no watcher there is only `tellwatch_up`, so that a file never stays green.
pub(crate) fn prometheus(home: &Home) -> io::Result<()> {
    let snapshot = ask(home, GetSnapshot).ok();
    gauge("up", "Whether a watcher runs and answers.", [(String::new(), number(snapshot.is_some()))])?;
    let mailboxes = snapshot.map(|snapshot| snapshot.mailboxes).unwrap_or_default();

    let of_mailboxes = |value: fn(&MailboxView) -> Option<f64>| {
        mailboxes.iter().map(move |mailbox| (format!("mailbox=\"{}\"", mailbox.address), value(mailbox)))
    };
    let paused = of_mailboxes(|mailbox| number(mailbox.paused));
    gauge("mailbox_paused", "Whether the mailbox is paused.", paused)?;
    gauge("mailbox_unseen_mails", "Mail that counts as new.", of_mailboxes(|mailbox| mailbox.unseen.map(f64::from)))?;

    let active = mailboxes.iter().filter(|mailbox| !mailbox.paused);
    let beacons = Vec::from_iter(active.flat_map(|mailbox| {
        let labels =
            |beacon: &BeaconView| format!("mailbox=\"{}\",raida=\"{}\"", mailbox.address, beacon.raida.number());
        mailbox.beacons.iter().map(move |beacon| (labels(beacon), beacon))
    }));
    let states = beacons.iter().flat_map(|(labels, beacon)| {
        STATES.map(|state| (format!("{labels},state={}", json!(state)), number(beacon.state == state)))
    });
    gauge("beacon_state", "1 for the state that the beacon is in.", states)?;
    let watched = beacons.iter().map(|(labels, beacon)| (labels.clone(), number(beacon.is_watched())));
    gauge("beacon_watched", "Whether mail on the beacon would be noticed.", watched)?;
    let standby = beacons.iter().map(|(labels, beacon)| (labels.clone(), number(beacon.standby)));
    gauge("beacon_standby", "Whether the beacon is a backup on standby.", standby)?;

    // The figures of a beacon that has stopped answering are out of date.
    let figures = |value: fn(&BeaconView) -> Option<f64>| {
        let answering = beacons.iter().filter(|(_, beacon)| beacon.state == State::Reachable);
        answering.map(move |(labels, beacon)| (labels.clone(), value(beacon)))
    };
    let skews = figures(|beacon| Some(beacon.skew_seconds? as f64));
    gauge("beacon_skew_seconds", "This computer's clock minus the beacon's.", skews)?;
    gauge("beacon_backlog_tells", "Tells that the beacon holds.", figures(|beacon| beacon.retained.map(f64::from)))?;
    let round_trips = figures(|beacon| Some(f64::from(beacon.rtt_ms?) / 1000.0));
    gauge("beacon_round_trip_seconds", "The last request that was answered at once.", round_trips)
}

fn number(is_so: bool) -> Option<f64> {
    Some(f64::from(is_so))
}

fn gauge(name: &str, help: &str, samples: impl IntoIterator<Item = (String, Option<f64>)>) -> io::Result<()> {
    say!("# HELP tellwatch_{name} {help}\n# TYPE tellwatch_{name} gauge")?;
    for (labels, value) in samples {
        let labels = if labels.is_empty() { labels } else { format!("{{{labels}}}") };
        value.iter().try_for_each(|value| say!("tellwatch_{name}{labels} {value}"))?;
    }
    Ok(())
}
