//! The rule on what may be fetched. Some beacons delete a Tell that Ping or Peek has returned.

use jiff::Timestamp;
use tellwatch_wire::{Command, SenderTime, Status};

use super::{Fault, Permit};
use crate::view::Mode;

/// What a beacon without Status may be asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Access {
    NotAgreed,
    Banned,
    /// Another of the mailbox's beacons has been banned, and the user has still to agree again.
    Suspended,
    /// Peeks for what is dated after this.
    Limited(SenderTime),
    /// Any Peek.
    Lifted,
    /// Lifted, and a Ping for everything: its whole list was empty just now, and QMail is not running.
    SeenEmpty,
    /// Any Ping too.
    Tested,
}

impl Access {
    pub(crate) fn of(is_agreed: bool, permit: Permit, added: Timestamp) -> Self {
        match permit {
            Permit { banned: true, .. } => Self::Banned,
            _ if !is_agreed => Self::NotAgreed,
            Permit { suspended: true, .. } => Self::Suspended,
            Permit { lifted: false, unbanned_at, .. } => {
                // The filter is strict, and the second in which the limit began counts.
                let since = unbanned_at.map_or(added, |at| at.max(added)).as_second() - 1;
                Self::Limited(SenderTime(since.clamp(0, u32::MAX.into()) as u32))
            }
            Permit { tested: false, .. } => Self::Lifted,
            Permit { tested: true, .. } => Self::Tested,
        }
    }

    /// Every request passes through here. `status` is `None` for a beacon without it.
    pub(crate) fn allows(self, command: Command, status: Option<&Status>) -> bool {
        let fetches = matches!(command, Command::Ping { .. } | Command::Peek { .. }) && command != Command::EMPTY_PEEK;
        match (status, self, command) {
            _ if !fetches => true,
            (Some(status), ..) => status.retains_tells(),
            (None, Self::Limited(limit), Command::Peek { since }) => since >= limit,
            (None, Self::SeenEmpty, Command::Ping { since }) => since == SenderTime(0),
            (None, Self::Lifted | Self::SeenEmpty, Command::Peek { .. }) | (None, Self::Tested, _) => true,
            (None, ..) => false,
        }
    }

    /// The best way to notice mail that the rule allows.
    pub(crate) fn mode(self, status: Option<&Status>, wait_works: bool) -> Mode {
        match (status, self) {
            (Some(status), _) if status.serves_wait() && wait_works => Mode::Wait,
            (Some(status), _) if status.retains_tells() && status.serves_peek() => Mode::Ping,
            (Some(_), _) => Mode::Count,
            (None, Self::NotAgreed | Self::Banned | Self::Suspended) => Mode::Health,
            (None, Self::Limited(_) | Self::Lifted | Self::SeenEmpty) => Mode::Peek,
            (None, Self::Tested) => Mode::Ping,
        }
    }

    /// What the user should know of it.
    pub(crate) fn fault(self, status: Option<&Status>) -> Option<Fault> {
        match (status, self) {
            (None, Self::NotAgreed) => Some(Fault::NotAgreed),
            (None, Self::Banned) => Some(Fault::Banned),
            (None, Self::Suspended) => Some(Fault::Suspended),
            (None, Self::Limited(_)) => Some(Fault::EarlierUnchecked),
            _ => None,
        }
    }
}
