use std::io;

use tellwatch_wire::{BadReply, Refusal};

use super::{Fault, Severity};
use crate::view::{Cause, Stage, State};

/// Why an attempt failed, and how far it got.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub(crate) fault: Fault,
    pub(crate) stage: Stage,
    /// For support, so it stays English.
    pub(crate) detail: String,
}

impl Failure {
    pub(crate) fn new(fault: Fault, stage: Stage, detail: impl Into<String>) -> Self {
        Self { fault, stage, detail: detail.into() }
    }

    pub(crate) fn timeout(stage: Stage) -> Self {
        Self::new(Fault::Timeout, stage, "no answer in time")
    }

    pub(crate) fn key_missing() -> Self {
        Self::new(Fault::KeyMissing, Stage::Key, "the coin was not found")
    }

    pub(crate) fn from_io(error: &io::Error, stage: Stage) -> Self {
        use io::ErrorKind::*;
        let fault = match error.kind() {
            UnexpectedEof => return Self::new(Fault::Closed, stage, "the connection closed before the reply"),
            ConnectionRefused => Fault::Refused,
            ConnectionReset | ConnectionAborted | BrokenPipe | NotConnected => Fault::Closed,
            TimedOut | HostUnreachable => Fault::Timeout,
            _ => Fault::NoNetwork,
        };
        Self::new(fault, stage, error.to_string())
    }

    pub(crate) fn cause(&self) -> Cause {
        match self.fault.row().severity {
            Severity::Down(cause) => cause,
            _ => Cause::ServerError,
        }
    }

    pub(crate) fn is_unreachable(&self) -> bool {
        self.cause().state() == State::Unreachable
    }
}

impl From<BadReply> for Failure {
    fn from(problem: BadReply) -> Self {
        Self::new(Fault::BadReply, Stage::Answer, problem.to_string())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = |fault, number: u8| Self::new(fault, Stage::Answer, format!("status {number}"));
        match refusal {
            Refusal::KeyRefused => Self::new(Fault::KeyRefused, Stage::Key, "the key was refused"),
            Refusal::CoinUnknown => Self::new(Fault::CoinUnknown, Stage::Key, "the coin is unknown there"),
            Refusal::WrongRaida => Self::new(Fault::WrongRaida, Stage::Answer, "another RAIDA answered"),
            Refusal::NotServed => Self::new(Fault::NoMailService, Stage::Answer, "the mail command is not served"),
            Refusal::EncryptionUnknown => status(Fault::Type4Refused, 27),
            Refusal::RateLimited => status(Fault::RateLimited, 160),
            Refusal::BadParameter => status(Fault::ServerError, 198),
            Refusal::Other(16) => status(Fault::BadLength, 16),
            Refusal::Other(33) => status(Fault::BadTerminator, 33),
            Refusal::Other(194) => status(Fault::ServerStorage, 194),
            Refusal::Other(number) => status(Fault::ServerError, number),
        }
    }
}
