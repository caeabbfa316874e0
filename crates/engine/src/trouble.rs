use std::io;

use tellwatch_wire::{BadReply, Refusal};

use crate::view::{Cause, Stage, State};

/// Why an attempt failed, and how far it got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trouble {
    pub(crate) cause: Cause,
    pub(crate) stage: Stage,
    pub(crate) detail: String,
}

impl Trouble {
    pub(crate) fn new(cause: Cause, stage: Stage, detail: impl Into<String>) -> Self {
        Self { cause, stage, detail: detail.into() }
    }

    pub(crate) fn timeout(stage: Stage) -> Self {
        Self::new(Cause::Timeout, stage, "no answer in time")
    }

    pub(crate) fn key_missing() -> Self {
        Self::new(Cause::KeyMissing, Stage::Key, "the coin was not found")
    }

    pub(crate) fn from_io(error: &io::Error, stage: Stage) -> Self {
        use io::ErrorKind::*;
        let cause = match error.kind() {
            UnexpectedEof => return Self::new(Cause::Closed, stage, "the connection closed before the reply"),
            ConnectionRefused => Cause::Refused,
            ConnectionReset | ConnectionAborted | BrokenPipe | NotConnected => Cause::Closed,
            TimedOut | HostUnreachable => Cause::Timeout,
            _ => Cause::NoNetwork,
        };
        Self::new(cause, stage, error.to_string())
    }

    pub(crate) fn is_unreachable(&self) -> bool {
        self.cause.state() == State::Unreachable
    }
}

impl From<BadReply> for Trouble {
    fn from(flaw: BadReply) -> Self {
        Self::new(Cause::BadReply, Stage::Answer, flaw.to_string())
    }
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Self {
        let server_error = |detail: String| Self::new(Cause::ServerError, Stage::Answer, detail);
        match refusal {
            Refusal::KeyRefused => Self::new(Cause::KeyRefused, Stage::Key, "the key was refused"),
            Refusal::CoinUnknown => Self::new(Cause::CoinUnknown, Stage::Key, "the coin is unknown there"),
            Refusal::WrongRaida => Self::new(Cause::WrongRaida, Stage::Answer, "another RAIDA answered"),
            Refusal::RateLimited => Self::new(Cause::RateLimited, Stage::Answer, "status 160"),
            Refusal::NotServed => server_error("the server does not offer this mail command".into()),
            Refusal::BadParameter => server_error("status 198".into()),
            Refusal::Other(status) => server_error(format!("status {status}")),
        }
    }
}

impl Cause {
    pub(crate) fn state(self) -> State {
        match self {
            Self::NoNetwork | Self::Dns | Self::Refused | Self::Timeout | Self::Closed => State::Unreachable,
            Self::KeyRefused | Self::CoinUnknown => State::Rejected,
            Self::WrongRaida | Self::RateLimited | Self::ServerError | Self::BadReply | Self::CannotStore => {
                State::Faulty
            }
            Self::KeyMissing | Self::KeyLocked => State::NoKey,
        }
    }
}
