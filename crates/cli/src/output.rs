//! Printing that reports a closed pipe instead of panicking, and has colour only on a terminal.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use jiff::Timestamp;
use tellwatch_engine::{
    Address, Home, RaidaId,
    view::{BeaconView, SkewSource, State, StepOutcome, Tone},
};
use tellwatch_words::{Value, text};

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const WARY: Style = AnsiColor::Yellow.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// A line of the result, on standard output.
macro_rules! say {
    ($($line:tt)*) => {{
        use std::io::Write;
        writeln!(anstream::stdout(), $($line)*)
    }};
}

/// A line for the person, on standard error.
macro_rules! note {
    ($($line:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(anstream::stderr(), $($line)*);
    }};
}

pub(crate) use {note, say};

/// Two beacons often share a trouble, which is explained once.
#[derive(Default)]
pub(crate) struct Explanations(Option<(Address, RaidaId, String)>);

impl Explanations {
    /// The explanation, or a reference to the last one if that said the same of another of the mailbox's beacons.
    pub(crate) fn once(&mut self, mailbox: Address, raida: RaidaId, explanation: String) -> String {
        match &self.0 {
            Some((of, first, last)) if (*of, last) == (mailbox, &explanation) && *first != raida => {
                text!("cli-same-as", raida = first.number())
            }
            _ => self.0.insert((mailbox, raida, explanation)).2.clone(),
        }
    }
}

/// What each mailbox is called.
pub(crate) struct Titles(HashMap<Address, String>);

impl Titles {
    pub(crate) fn of(home: &Home) -> Self {
        Self(tellwatch_engine::titles(home))
    }

    pub(crate) fn get(&self, mailbox: Address) -> String {
        self.0.get(&mailbox).cloned().unwrap_or_else(|| mailbox.to_string())
    }
}

/// The word that opens a warning or a note.
pub(crate) fn label(word: String) -> String {
    format!("{WARY}{word}{WARY:#}")
}

/// Facts that each stand alone, on one line.
pub(crate) fn side_by_side(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Steps in a row, each with its tick or cross.
pub(crate) fn steps(steps: impl IntoIterator<Item = (StepOutcome, String)>) -> String {
    let marked = steps.into_iter().map(|(outcome, step)| match outcome {
        StepOutcome::Passed => format!("{GOOD}✓{GOOD:#} {step}"),
        StepOutcome::Failed => format!("{BAD}✗{BAD:#} {step}"),
        StepOutcome::NotReached => format!("{FAINT}- {step}{FAINT:#}"),
    });
    marked.collect::<Vec<_>>().join("  ")
}

pub(crate) fn moment(time: Timestamp) -> Value {
    Value::moment(time, Timestamp::now())
}

pub(crate) fn mailbox_title(address: Address, name: Option<&str>, paused: bool) -> String {
    let address = format!("{STRONG}{address}{STRONG:#}");
    let title = match name {
        Some(name) => text!("cli-title-named", address = address, name = name),
        None => address,
    };
    if paused { text!("cli-title-paused", mailbox = title) } else { title }
}

/// A beacon's state in its colour, then its skew and its backlog where they are known.
pub(crate) fn state_and_figures(beacon: &BeaconView, state: &str) -> String {
    let tone = match beacon.tone {
        Tone::Good => GOOD,
        Tone::Warn => WARY,
        Tone::Bad => BAD,
        _ => FAINT,
    };
    let skew = beacon.skew_seconds.map(|skew| {
        let sign = if skew < 0 { "-" } else { "+" };
        let id = if beacon.skew_source == Some(SkewSource::WebServer) { "cli-skew-web" } else { "cli-skew" };
        text!(id, amount = format!("{sign}{}", Value::Seconds(skew.unsigned_abs())))
    });
    let backlog = beacon.retained.map(|count| text!("cli-backlog", count = count));
    // Those of a beacon that has stopped answering are out of date.
    let figures = [skew, backlog].map(|figure| figure.filter(|_| beacon.state == State::Reachable));
    side_by_side([Some(format!("{tone}{state}{tone:#}"))].into_iter().chain(figures))
}
