//! Choosing how Ping and Peek are encrypted. Type 1 gives the key away, so it is used only where type 4 fails and has
//! never worked.

use tellwatch_wire::{Command, Encryption};
use tokio::time::Instant;

use super::context::Context;
use crate::{
    model::{Failure, Fault},
    view::Stage,
};

/// Type 4 is tried again after this many health intervals, in case the server has been upgraded.
const RETRY_INTERVALS: u32 = 12;

#[derive(Default)]
pub(super) struct Negotiation {
    /// The encryption under which the last list came.
    pub(super) in_use: Option<Encryption>,
    type_1_until: Option<Instant>,
    /// The last Peek failed in a way that may have been a refusal of type 4, or only a fault of the moment.
    has_one_doubt: bool,
}

impl Negotiation {
    pub(super) fn choose(&self, cx: &Context, command: Command) -> Encryption {
        let falls_back = match command {
            Command::Peek { .. } => self.type_1_until.is_some_and(|until| cx.now.instant < until),
            // A Ping uses whatever has worked last. Only a Peek tries type 4 again, and one always goes before the
            // first Ping.
            Command::Ping { .. } => self.type_1_until.is_some(),
            Command::Echo | Command::Version | Command::Status | Command::Wait { .. } => return Encryption::Type1,
        };
        if falls_back && !cx.config.policy.requires_type_4 { Encryption::Type1 } else { Encryption::Type4 }
    }

    pub(super) fn on_list(&mut self, used: Encryption) {
        (self.in_use, self.has_one_doubt) = (Some(used), false);
        self.type_1_until = self.type_1_until.filter(|_| used == Encryption::Type1);
    }

    /// A failure just before or after an outage is not counted against type 4.
    pub(super) fn on_outage(&mut self) {
        self.has_one_doubt = false;
    }

    /// Returns the failure to show, or `None` if the Peek is to be sent again under type 1.
    pub(super) fn on_failure(&mut self, cx: &Context, used: Encryption, failure: Failure) -> Option<Failure> {
        let is_refusal = used == Encryption::Type4 && matches!(failure.fault, Fault::Type4Refused | Fault::BadLength);
        if cx.config.policy.requires_type_4 {
            return Some(Failure { fault: if is_refusal { Fault::Type4Refused } else { failure.fault }, ..failure });
        }
        // A refusal ends in a reset, and Windows may drop the reply when that lands.
        let may_be_refusal = used == Encryption::Type4
            && failure.stage >= Stage::Answer
            && !matches!(failure.fault, Fault::RateLimited | Fault::ServerStorage | Fault::NoMailService);
        if is_refusal || may_be_refusal && self.has_one_doubt {
            (self.type_1_until, self.has_one_doubt) =
                (Some(cx.now.instant + cx.config.refresh * RETRY_INTERVALS), false);
            return None;
        }
        self.has_one_doubt = may_be_refusal;
        if used == Encryption::Type1 && self.in_use != Some(Encryption::Type1) {
            // Type 1 fails as well, so the encryption was not the cause.
            self.type_1_until = None;
        }
        Some(failure)
    }
}
