//! Asking one beacon one thing, and reading what it says.

use std::{cell::Cell, time::Duration};

use jiff::Timestamp;
use tellwatch_wire::{
    BadReply, Command, Counter, Credentials, Outcome, RaidaId, Refusal, Request, Status, TellList, WaitPage,
};

use crate::{
    endpoint::Endpoint,
    link::{self, Phase, World},
    trouble::Trouble,
    view::{Cause, Stage},
};

pub(crate) struct Question {
    pub(crate) raida: RaidaId,
    pub(crate) endpoint: Endpoint,
    /// Without them, only a keyless Echo can be sent.
    pub(crate) credentials: Option<Credentials>,
    pub(crate) command: Command,
    /// How long the server may rightly keep us waiting.
    pub(crate) hold: Duration,
    /// As this beacon's Status showed it.
    pub(crate) counter: Counter,
}

pub(crate) enum Said {
    Status(Status, Counter),
    Page(WaitPage),
    List(TellList),
    HoldEnded,
    Refused(Refusal),
    /// Any well-formed reply to a keyless Echo.
    Something,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub(crate) round_trip: Duration,
    pub(crate) midpoint: Timestamp,
}

pub(crate) type Answer = Result<(Said, Timing), Trouble>;

impl Question {
    pub(crate) async fn ask(&self, world: &dyn World, phase: &Cell<Phase>) -> Answer {
        let entropy = world.entropy().map_err(|cause| {
            Trouble::new(Cause::NoNetwork, Stage::Connection, format!("no random numbers: {cause}"))
        })?;
        let request = match &self.credentials {
            Some(credentials) => Request::new(self.raida, credentials, self.command, entropy),
            None => Request::keyless_echo(self.raida, entropy),
        };
        let reply = link::exchange(world, &self.endpoint, request.bytes(), self.hold, phase).await?;
        let timing = Timing { round_trip: reply.round_trip, midpoint: reply.midpoint };
        if self.credentials.is_none() {
            return Ok((Said::Something, timing));
        }
        let said = match (request.judge(&reply.header, reply.body)?, self.command) {
            (Outcome::Refused(refusal), _) => Said::Refused(refusal),
            (Outcome::HoldEnded, Command::Ping { .. }) => Said::HoldEnded,
            (Outcome::HoldEnded, _) => return Err(BadReply::Senseless.into()),
            (Outcome::Success(payload), Command::Status) => {
                payload.status().map(|(status, counter)| Said::Status(status, counter))?
            }
            (Outcome::Success(payload), Command::Wait { .. }) => Said::Page(payload.page(self.counter)?),
            (Outcome::Success(payload), _) => Said::List(payload.list()?),
        };
        Ok((said, timing))
    }
}

impl Said {
    /// For a reply that is not the one hoped for.
    pub(crate) fn into_trouble(self) -> Trouble {
        match self {
            Self::Refused(refusal) => refusal.into(),
            Self::Something => Trouble::new(Cause::KeyLocked, Stage::Key, "the coin is locked with a password"),
            _ => BadReply::Senseless.into(),
        }
    }
}

/// Whether this answer to Status may come from a server without it. Such a server resets the connection after its
/// refusal, and Windows may drop the refusal when the reset lands. Either way the empty Peek is the next question.
pub(crate) fn may_lack_status(answer: &Answer) -> bool {
    match answer {
        Ok((said, _)) => matches!(said, Said::Refused(Refusal::NotServed)),
        Err(trouble) => trouble.cause == Cause::Closed && trouble.stage == Stage::Answer,
    }
}

impl Timing {
    pub(crate) fn milliseconds(self) -> u32 {
        self.round_trip.as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// Our clock minus the beacon's, both cut to whole seconds.
    pub(crate) fn skew_seconds(self, status: &Status) -> i64 {
        self.midpoint.as_second() - i64::from(status.server_time.0)
    }
}
