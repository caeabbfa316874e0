//! Requests that fetch no mail: checking one beacon, and probing the network of RAIDA.

use std::{rc::Rc, time::Duration};

use tellwatch_wire::{Command, RaidaId};
use tokio::{task::JoinSet, time::timeout};

use super::{Answer, BeaconRequest, Reply, Target, World, may_lack_status};
use crate::{
    model::{Access, Endpoint, Failure, Fault, Health},
    view::Stage,
};

/// A network probe must end within 4 s, with time left to read the user's files.
const ECHO_TIMEOUT: Duration = Duration::from_secs(3);

/// The round trip in milliseconds, or why there was none.
type Echo = Result<u32, Fault>;

async fn ask(world: &dyn World, target: &Target, command: Command) -> Answer {
    let beacon_request = BeaconRequest::new(target.clone(), command, Access::Untested, None);
    beacon_request.ok_or_else(|| Failure::timeout(Stage::Name))?.ask(world, &|_| {}).await
}

/// Sends Status, or a keyed Echo where there is none. Returns the health that a poller with this access would start
/// with.
pub(crate) async fn probe(world: &dyn World, target: &Target, access: Access) -> Health {
    let mut answer = ask(world, target, Command::Status).await;
    if may_lack_status(&answer) && target.credentials.is_some() {
        answer = ask(world, target, Command::Echo).await;
    }
    let (reply, timing) = match answer {
        Ok(answer) => answer,
        Err(failure) => return Health::failed(failure),
    };
    let answered = Health { timing: Some(timing), last_contact: Some(world.now().wall), ..Health::default() };
    let status = match reply {
        Reply::Status(status, _) => Some(status),
        Reply::Echo => None,
        reply => return Health { failure: Some(reply.into_failure()), ..answered },
    };
    Health {
        is_confirmed: true,
        mode: Some(access.mode(status.as_ref(), true)),
        faults: access.fault().filter(|_| status.is_none()).into_iter().collect(),
        status: status.map(|status| (status, timing)),
        ..answered
    }
}

/// Sends the keyless Echo to each, side by side. The answers are in the same order.
pub(crate) async fn probe_network(world: Rc<dyn World>, servers: Vec<(RaidaId, Endpoint)>) -> Vec<Echo> {
    let mut calls = JoinSet::new();
    for (place, (raida, endpoint)) in servers.into_iter().enumerate() {
        let (world, target) = (world.clone(), Target { raida, endpoint, credentials: None });
        calls.spawn_local(async move {
            let echo = match timeout(ECHO_TIMEOUT, ask(&*world, &target, Command::Echo)).await {
                Ok(Ok((Reply::Keyless, timing))) => Ok(timing.milliseconds()),
                Ok(Ok((reply, _))) => Err(reply.into_failure().fault),
                Ok(Err(failure)) => Err(failure.fault),
                Err(_) => Err(Fault::Timeout),
            };
            (place, echo)
        });
    }
    let mut echoes = calls.join_all().await;
    echoes.sort_unstable_by_key(|&(place, _)| place);
    echoes.into_iter().map(|(_, echo)| echo).collect()
}

/// Our clock minus that of the web server at this address, in seconds.
pub(crate) async fn web_skew(world: Rc<dyn World>, address: String) -> Option<i64> {
    let theirs = world.web_time(address).await?;
    // The server cuts its time to whole seconds, so on average the header is half a second behind.
    Some((world.now().wall.duration_since(theirs).as_secs_f64() - 0.5).round() as i64)
}

/// The RAIDA are run by different people, so if none answers, the fault is on our side.
pub(crate) fn blame(echoes: &[Echo]) -> Option<Fault> {
    if echoes.iter().any(|echo| matches!(echo, Ok(_) | Err(Fault::WrongRaida))) {
        None
    } else if echoes.contains(&Err(Fault::Portal)) {
        Some(Fault::Portal)
    } else {
        Some(Fault::OurNetwork)
    }
}
