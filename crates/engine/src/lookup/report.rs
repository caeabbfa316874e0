//! A support report that is safe to post in public. It is built from codes and numbers, never from sentences that
//! could name a person, a mailbox or a path.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use jiff::Timestamp;
use tellwatch_wire::RaidaId;

use super::network;
use crate::{
    home::Home,
    log,
    model::{AppState, BeaconId, Diagnostic, Fault},
    present, settings,
    store::Store,
    view::{BeaconView, EndpointSource, MailboxView, Snapshot, code},
};

const STATE_CHANGES: usize = 12;
const LOG_LINES: usize = 60;

/// What a running watcher knows.
pub(crate) struct Running {
    snapshot: Snapshot,
    notes: Vec<(BeaconId, Fault)>,
    /// Each with its start, for whichever mailbox met it first.
    failures: BTreeMap<(RaidaId, Fault), Timestamp>,
}

impl Running {
    pub(crate) fn new(snapshot: Snapshot, state: &AppState) -> Self {
        let notes = state.all_beacons().flat_map(|(mailbox, beacon)| {
            mailbox.diagnostics_at(beacon).into_iter().map(|diagnostic| (mailbox.beacon_id(beacon), diagnostic.fault))
        });
        let mut failures = BTreeMap::new();
        for (mailbox, beacon) in state.all_beacons() {
            if let Some(fault) = state.explain(mailbox, beacon) {
                let since = failures.entry((beacon.raida, fault)).or_insert(beacon.start());
                *since = beacon.start().min(*since);
            }
        }
        Self { snapshot, notes: notes.collect(), failures }
    }
}

pub(crate) fn write(home: &Home, running: Option<&Running>) -> String {
    fmt::from_fn(|out| write_to(out, home, running)).to_string()
}

fn write_to(out: &mut impl Write, home: &Home, running: Option<&Running>) -> fmt::Result {
    let snapshot = running.map(|running| &running.snapshot);
    write_summary(out, home, running)?;
    let (os, arch) = (std::env::consts::OS, std::env::consts::ARCH);
    writeln!(out, "Tellwatch {} on {os} {arch}, SQLite {}", env!("CARGO_PKG_VERSION"), rusqlite::version())?;
    writeln!(
        out,
        "Written {:.0}; the watcher is {}",
        Timestamp::now(),
        if snapshot.is_some() { "running" } else { "not running" }
    )?;
    for notice in snapshot.iter().flat_map(|snapshot| &snapshot.notices) {
        writeln!(out, "Notice: {}", notice.code)?;
    }
    let settings = settings::load(home);
    if settings.is_err() {
        writeln!(out, "The settings cannot be read; `tellwatch list` says why.")?;
    }
    for (number, mailbox) in (1..).zip(settings.unwrap_or_default().mailboxes) {
        let view = snapshot.and_then(|snapshot| snapshot.mailboxes.iter().find(|view| view.address == mailbox.address));
        writeln!(
            out,
            "\nMailbox {number}: paused {}, legacy_fetch {}, device {}",
            mailbox.paused, mailbox.legacy_fetch, mailbox.device_id
        )?;
        if let Some(MailboxView { coverage, unseen, beside_client, .. }) = view {
            writeln!(out, "  coverage {}, unseen {}, beside_client {beside_client}", code(coverage), code(unseen))?;
        }
        for raida in mailbox.beacons.iter().map(|choice| choice.raida) {
            writeln!(out, "  {raida}")?;
            if let Some(beacon) = view.and_then(|view| view.beacons.iter().find(|beacon| beacon.raida == raida)) {
                write_beacon(out, beacon)?;
            }
            let beacon_id = BeaconId { mailbox: mailbox.address, raida };
            for (_, fault) in running.iter().flat_map(|running| &running.notes).filter(|(at, _)| *at == beacon_id) {
                writeln!(out, "    Note: {}", fault.row().name)?;
            }
            let (spans, _) =
                Store::peek(home, |db| db.history(beacon_id, Timestamp::now())).ok().flatten().unwrap_or_default();
            for span in &spans[spans.len().saturating_sub(STATE_CHANGES)..] {
                writeln!(out, "    {:.0} to {:.0}  {}", span.from, span.to, present::span_words(span).in_english())?;
            }
        }
    }
    writeln!(out, "\nLog:")?;
    log::tail(home, LOG_LINES).iter().try_for_each(|line| writeln!(out, "  {line}"))
}

/// The opening paragraph, for someone who knows QMail and not Tellwatch.
fn write_summary(out: &mut impl Write, home: &Home, running: Option<&Running>) -> fmt::Result {
    write!(out, "This report is from Tellwatch, which watches QMail's beacons for new mail. ")?;
    let Some(running) = running else { return writeln!(out, "It is not running, so nothing is being watched.\n") };
    if running.failures.is_empty() {
        return writeln!(out, "No beacon is failing at present.\n");
    }
    for ((raida, fault), since) in &running.failures {
        let meaning = Diagnostic::from(*fault).words.in_english();
        write!(out, "{raida} has been failing since {}. {meaning} ", since.strftime("%Y-%m-%d %H:%M UTC"))?;
    }
    if let Ok((network, _)) =
        network(&super::Environment { is_demo: running.snapshot.demo, ..super::Environment::of_command(home) })
    {
        let is_failing = |raida| running.failures.keys().any(|&(failing, _)| failing == raida);
        let others = || network.raida.iter().filter(|server| !is_failing(server.raida));
        let (answering, asked) = (others().filter(|server| server.answers).count(), others().count());
        write!(out, "Asked just now from the same computer, {answering} of the other {asked} RAIDA answered.")?;
    }
    writeln!(out, "\n")
}

fn write_beacon(out: &mut impl Write, beacon: &BeaconView) -> fmt::Result {
    // An address that the user typed may be a private one.
    let endpoint = if beacon.endpoint_source == EndpointSource::Setting { "an address" } else { &beacon.endpoint };
    writeln!(out, "    at {endpoint} from {}", code(&beacon.endpoint_source))?;
    writeln!(
        out,
        "    state {}, cause {}, reason {}, mode {}, error {}",
        code(&beacon.state),
        code(&beacon.cause),
        code(&beacon.reason),
        code(&beacon.mode),
        code(&beacon.error)
    )?;
    writeln!(
        out,
        "    skew {} s, round trip {} ms, last contact {}",
        code(&beacon.skew_seconds),
        code(&beacon.rtt_ms),
        code(&beacon.last_contact)
    )?;
    writeln!(out, "    Tells: it holds {}, we have seen {} there", code(&beacon.retained), beacon.seen_here)?;
    beacon.status.iter().try_for_each(|status| writeln!(out, "    Status {}", serde_json::json!(status)))
}
