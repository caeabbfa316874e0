//! Printing that reports a closed pipe instead of panicking, and has colour only on a terminal.

use anstyle::{AnsiColor, Style};
use jiff::{Timestamp, tz::TimeZone};
use tellwatch_engine::{
    Address,
    view::{BeaconView, Mode, State},
};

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

pub(crate) fn tone(beacon: &BeaconView) -> Style {
    match (beacon.state, beacon.mode) {
        (State::Connecting, _) => FAINT,
        (State::Reachable, Some(Mode::Health)) => WARY,
        (State::Reachable, _) => GOOD,
        _ => BAD,
    }
}

pub(crate) fn local_time(moment: Timestamp) -> String {
    moment.to_zoned(TimeZone::system()).strftime("%F %T").to_string()
}

pub(crate) fn mailbox_title(address: Address, name: Option<&str>, paused: bool) -> String {
    let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
    format!("{STRONG}{address}{STRONG:#}{name}{}", if paused { ", paused" } else { "" })
}
