//! The rule on what may be fetched. Some beacons delete a Tell once Ping or Peek has returned it.

use jiff::Timestamp;
use tellwatch_wire::{Command, SenderTime, Status};

use super::{Fault, FetchPolicy};
use crate::view::Mode;

/// What a beacon without Status may be asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Access {
    /// Only the health check, because it has deleted mail.
    Banned,
    /// Only the health check, until a test shows that it keeps mail.
    Untested,
    /// Peeks for the mail that is dated after this.
    Limited(SenderTime),
    AnyPeek,
    Anything,
}

impl Access {
    /// `staked_since` is when the user turned `legacy_fetch` on, if it is on.
    pub(crate) fn of(policy: FetchPolicy, staked_since: Option<Timestamp>) -> Self {
        match (policy, staked_since) {
            (FetchPolicy { banned: true, .. }, _) => Self::Banned,
            (FetchPolicy { proven: true, .. }, _) => Self::Anything,
            (FetchPolicy { suspended: true, .. }, _) | (_, None) => Self::Untested,
            (FetchPolicy { lifted: false, unbanned_at, .. }, Some(since)) => {
                // The beacon lists what is dated after `since`, and the second in which the limit began counts.
                let since = unbanned_at.map_or(since, |at| at.max(since)).as_second() - 1;
                Self::Limited(SenderTime(since.clamp(0, u32::MAX.into()) as u32))
            }
            (FetchPolicy { tested: false, .. }, _) => Self::AnyPeek,
            (FetchPolicy { tested: true, .. }, _) => Self::Anything,
        }
    }

    /// A beacon that deletes is empty while QMail has a Ping parked there, so a Peek takes nothing from it.
    pub(crate) fn while_qmail_is_parked(self) -> Self {
        if self == Self::Banned { self } else { Self::AnyPeek }
    }

    /// Every request passes through here. `status` is `None` for a beacon without it.
    pub(crate) fn allows(self, command: Command, status: Option<&Status>) -> bool {
        match (command, status, self) {
            (Command::Echo | Command::Version | Command::Status | Command::Wait { .. }, ..) => true,
            (_, Some(status), _) => status.retains_tells(),
            (Command::Peek { since }, None, Self::Limited(limit)) => since >= limit,
            (Command::Peek { .. }, None, Self::AnyPeek) | (_, None, Self::Anything) => true,
            (Command::Peek { .. } | Command::Ping { .. }, None, _) => false,
        }
    }

    /// The best way to notice mail that the rule allows.
    pub(crate) fn mode(self, status: Option<&Status>, wait_works: bool) -> Mode {
        match (status, self) {
            (Some(status), _) if status.serves_wait() && wait_works => Mode::Wait,
            (Some(status), _) if status.retains_tells() && status.serves_peek() => Mode::Ping,
            (Some(_), _) => Mode::Count,
            (None, Self::Banned | Self::Untested) => Mode::Health,
            (None, Self::Limited(_) | Self::AnyPeek) => Mode::Peek,
            (None, Self::Anything) => Mode::Ping,
        }
    }

    /// What the user should know of a beacon without Status.
    pub(crate) fn fault(self) -> Option<Fault> {
        match self {
            Self::Banned => Some(Fault::Banned),
            Self::Untested => Some(Fault::Untested),
            Self::Limited(_) => Some(Fault::EarlierUnchecked),
            Self::AnyPeek | Self::Anything => None,
        }
    }
}
