//! Whether each of the 25 RAIDA answers.

use std::rc::Rc;

use tellwatch_wire::RaidaId;
use tellwatch_words::{Value, text};

use super::{Environment, block_on};
use crate::{
    error::Result,
    model::{Diagnostic, Fault},
    net::{self, RealWorld},
    present,
    view::{Network, RaidaView},
};

/// It is usual for this many to be down.
const USUALLY_DOWN: usize = 3;

/// Also returns the fault of our own network, if no RAIDA answers.
pub(crate) fn network(env: &Environment) -> Result<(Network, Option<Fault>)> {
    let state = env.state()?;
    // Two mailboxes can have one RAIDA at different addresses, and each of those is asked.
    let mut servers = Vec::from_iter(RaidaId::all().map(|raida| (raida, state.endpoint_of(raida))));
    for server in state.all_beacons().map(|(_, beacon)| (beacon.raida, beacon.endpoint.clone())) {
        if !servers.contains(&server) {
            servers.push(server);
        }
    }
    let echoes = block_on(net::probe_network(Rc::new(RealWorld::new(env.is_demo)), servers.clone()))?;
    let view = |raida| {
        let asked = servers.iter().zip(&echoes).filter(|((other, _), _)| *other == raida);
        let ((_, endpoint), echo) = asked.min_by_key(|(_, echo)| echo.is_ok())?;
        Some(RaidaView {
            raida,
            answers: echo.is_ok(),
            rtt_ms: echo.ok(),
            endpoint: endpoint.to_string(),
            beacon: state.mailboxes.iter().flat_map(|mailbox| &mailbox.beacons).any(|beacon| beacon.raida == raida),
            mail_server: state.hosts().stores_mail(raida),
        })
    };
    let raida = Vec::from_iter(RaidaId::all().filter_map(view));
    let silent = || raida.iter().filter(|server| !server.answers);
    let own: Vec<_> = silent().filter(|server| server.beacon).map(|server| server.raida.number()).collect();
    let (down, blame) = (silent().count(), net::blame(&echoes));
    let mut summary = match blame {
        Some(fault) => Diagnostic::from(fault).words.to_string(),
        None if !own.is_empty() => {
            let answering = raida.len() - down;
            text!("network-own-down", count = own.len(), raida = Value::list(own, usize::MAX), answering = answering)
        }
        None if down == 0 => text!("network-all-answer"),
        None if down <= USUALLY_DOWN => text!("network-few-down", count = down),
        None => text!("network-many-down", count = down),
    };
    // A beacon can answer an Echo and still refuse the mailbox's key, or fail in some other way.
    let failing = state.all_beacons().filter(|(_, beacon)| {
        let answers = raida.iter().any(|server| server.raida == beacon.raida && server.answers);
        answers && beacon.health.failure.as_ref().is_some_and(|failure| !failure.is_unreachable())
    });
    let failing = Vec::from_iter(failing.map(|(mailbox, beacon)| present::beacon_is(&state, mailbox, beacon, env.now)));
    if !failing.is_empty() {
        summary = text!("network-not-watched", summary = summary, beacons = Value::list(failing, 3));
    }
    Ok((Network { raida, summary }, blame))
}
