//! What kind of server a simulated beacon is, and what is wrong with it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Serves Status. Without `retains`, Ping and Peek delete what they return.
    Group22 {
        wait: bool,
        retains: bool,
    },
    Retaining,
    /// Deletes a Tell this many seconds after Ping or Peek returned it.
    Deleting {
        after_seconds: u32,
    },
}

impl Kind {
    pub const MODERN: Self = Self::Group22 { wait: true, retains: true };
    pub const COUNT_ONLY: Self = Self::Group22 { wait: false, retains: false };
    pub const DELETING: Self = Self::Deleting { after_seconds: 0 };

    /// How long a Tell outlives its fetch. None where it is kept.
    pub fn deletes_after_seconds(self) -> Option<u32> {
        match self {
            Self::Deleting { after_seconds } => Some(after_seconds),
            Self::Group22 { retains: false, .. } => Some(0),
            Self::Group22 { .. } | Self::Retaining => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Refuse(u8),
    Close,
    /// Takes the request and never answers.
    Silent,
    /// Does the work, and closes without the reply.
    LoseReply,
    Garbage,
    /// Under type 4 it spoils the HMAC, or the echo of a reply that has none.
    BadSignature,
    /// Announces a body of 16 MiB.
    Oversized,
    WrongDevice,
    /// Wait parks as if there were no mail.
    HideMail,
    /// Polls end at once, with nothing.
    EndAtOnce,
}

/// The requests that a fault strikes. Only `Everything` includes those of the stand-in for QMail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everything,
    Status,
    Wait,
    Ping,
    /// Peeks other than the empty one.
    Peek,
}

/// What a build does with encryption type 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Type4 {
    #[default]
    Served,
    /// Every request under it is refused with status 27.
    Unknown,
    /// Echo and Version work. Ping and Peek are refused with status 16, because their bodies are longer than expected.
    EchoOnly,
}

#[derive(Clone, Debug)]
pub struct Config {
    pub kind: Kind,
    pub type_4: Type4,
    pub fault: Option<(Fault, Scope)>,
    /// Added to the clock.
    pub ahead_seconds: i64,
    /// The reply's counter carries on after the request, as with AES-NI.
    pub counter_carries_on: bool,
    /// An idle Ping ends with a close, not with status 245.
    pub closes_idle_ping: bool,
    pub status_version: u8,
    pub max_hold_seconds: u16,
    /// How late an idle poll is ended.
    pub sweep_seconds: u16,
    pub max_records: u8,
    pub max_response_bytes: u32,
    pub retention_days: u16,
}
