//! Asking one beacon one thing, and reading what it says.

use std::time::Duration;

use tellwatch_wire::{
    BadReply, Command, Counter, Credentials, Encryption, Outcome, RaidaId, Refusal, Request, Status, TellList, WaitPage,
};

use super::{
    World,
    exchange::{Phase, exchange},
};
use crate::{
    model::{Access, BeaconId, Endpoint, Failure, Fault, KeyState, Timing},
    view::Stage,
};

/// The beacon to ask, and the mailbox to ask for.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub(crate) raida: RaidaId,
    pub(crate) endpoint: Endpoint,
    /// Without them, only a keyless Echo is sent.
    pub(crate) credentials: Option<Credentials>,
}

/// A request that the rule on fetching has allowed. There is no other way to send one.
#[derive(Debug)]
pub(crate) struct BeaconRequest {
    target: Target,
    command: Command,
    /// How long the server may hold the request before it answers.
    pub(crate) hold: Duration,
    /// As this beacon's Status showed it.
    pub(crate) counter: Counter,
    pub(crate) encryption: Encryption,
}

pub(crate) enum Reply {
    Status(Status, Counter),
    Page(WaitPage),
    List(TellList),
    /// A signed reply to a keyed Echo. It has no payload, so it does not give the key away.
    Echo,
    HoldEnded,
    Refused(Refusal),
    /// Any well-formed reply to a keyless Echo.
    Keyless,
}

pub(crate) type Answer = Result<(Reply, Timing), Failure>;

impl Target {
    pub(crate) fn new(beacon_id: BeaconId, endpoint: &Endpoint, device_id: u8, key: &KeyState) -> Self {
        let credentials = key.held().map(|key| Credentials { mailbox: beacon_id.mailbox, device_id, key: key.clone() });
        Self { raida: beacon_id.raida, endpoint: endpoint.clone(), credentials }
    }
}

impl BeaconRequest {
    pub(crate) fn new(target: Target, command: Command, access: Access, status: Option<&Status>) -> Option<Self> {
        let beacon_request =
            Self { target, command, hold: Duration::ZERO, counter: Counter::default(), encryption: Encryption::Type1 };
        access.allows(command, status).then_some(beacon_request)
    }

    pub(crate) async fn ask(&self, world: &dyn World, report: &dyn Fn(Phase)) -> Answer {
        let Target { raida, endpoint, credentials } = &self.target;
        let entropy = world.entropy().map_err(|cause| {
            Failure::new(Fault::NoNetwork, Stage::Connection, format!("no random numbers: {cause}"))
        })?;
        let request = match credentials {
            Some(credentials) => Request::encrypted_with(self.encryption, *raida, credentials, self.command, entropy),
            None => Request::keyless_echo(*raida, entropy),
        };
        let raw = exchange(world, endpoint, &request, self.hold, report).await?;
        let reply = match (request.judge(&raw.header, raw.body), self.command) {
            (Ok(Outcome::Refused(Refusal::WrongRaida)), _) => Reply::Refused(Refusal::WrongRaida),
            _ if credentials.is_none() => Reply::Keyless,
            (Err(problem), _) => return Err(problem.into()),
            (Ok(Outcome::Refused(refusal)), _) => Reply::Refused(refusal),
            (Ok(Outcome::HoldEnded), Command::Ping { .. }) => Reply::HoldEnded,
            (Ok(Outcome::HoldEnded), _) => return Err(BadReply::Senseless.into()),
            (Ok(Outcome::Success(payload)), Command::Echo) if payload.is_empty() => Reply::Echo,
            (Ok(Outcome::Success(_)), Command::Echo) => return Err(BadReply::Senseless.into()),
            (Ok(Outcome::Success(payload)), Command::Status) => {
                payload.status().map(|(status, counter)| Reply::Status(status, counter))?
            }
            (Ok(Outcome::Success(payload)), Command::Wait { .. }) => Reply::Page(payload.page(self.counter)?),
            (Ok(Outcome::Success(payload)), _) => Reply::List(payload.list()?),
        };
        Ok((reply, raw.timing))
    }
}

impl Reply {
    /// For a reply that is not the one hoped for.
    pub(crate) fn into_failure(self) -> Failure {
        match self {
            Self::Refused(refusal) => refusal.into(),
            Self::Keyless => Failure::new(Fault::KeyLocked, Stage::Key, "the coin is locked with a password"),
            _ => BadReply::Senseless.into(),
        }
    }
}

/// Whether this answer to Status may come from a server without it. Such a server resets the connection after its
/// refusal, and Windows may drop the refusal when the reset lands. Either way a keyed Echo is the next question.
pub(crate) fn may_lack_status(answer: &Answer) -> bool {
    match answer {
        Ok((reply, _)) => matches!(reply, Reply::Refused(Refusal::NotServed)),
        Err(failure) => failure.fault == Fault::Closed && failure.stage == Stage::Answer,
    }
}
