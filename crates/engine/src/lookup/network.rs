//! Whether each of the 25 RAIDA answers.

use std::rc::Rc;

use tellwatch_wire::RaidaId;
use tellwatch_words::{Value, text};

use super::{Environment, block_on};
use crate::{
    error::Result,
    model::{AppState, Diagnostic, Fault},
    net::{self, Echo, RealWorld},
    view::{Network, RaidaView},
};

/// It is usual for this many to be down.
const USUALLY_DOWN: usize = 3;

/// Also returns the fault of our own network, if no RAIDA answers.
pub(crate) fn network(env: &Environment) -> Result<(Network, Option<Fault>)> {
    let state = env.state()?;
    let echoes = probe_network(&state, RaidaId::all(), env.is_demo)?;
    let beacons: Vec<_> =
        state.mailboxes.iter().flat_map(|mailbox| &mailbox.beacons).map(|beacon| beacon.raida).collect();
    let raida = RaidaId::all().zip(&echoes).map(|(raida, echo)| RaidaView {
        raida,
        answers: echo.is_ok(),
        rtt_ms: echo.ok(),
        endpoint: state.endpoint_of(raida).to_string(),
        beacon: beacons.contains(&raida),
        mail_server: state.hosts().stores_mail(raida),
    });
    let raida: Vec<_> = raida.collect();
    let silent = || raida.iter().filter(|server| !server.answers);
    let own: Vec<_> = silent().filter(|server| server.beacon).map(|server| server.raida.number()).collect();
    let (down, blame) = (silent().count(), net::blame(&echoes));
    let summary = match blame {
        Some(fault) => Diagnostic::from(fault).words.to_string(),
        None if !own.is_empty() => {
            let answering = raida.len() - down;
            text!("network-own-down", count = own.len(), raida = Value::list(own, usize::MAX), answering = answering)
        }
        None if down == 0 => text!("network-all-answer"),
        None if down <= USUALLY_DOWN => text!("network-few-down", count = down),
        None => text!("network-many-down", count = down),
    };
    Ok((Network { raida, summary }, blame))
}

pub(super) fn probe_network(
    state: &AppState,
    raidas: impl Iterator<Item = RaidaId>,
    is_demo: bool,
) -> Result<Vec<Echo>> {
    let servers = raidas.map(|raida| (raida, state.endpoint_of(raida))).collect();
    block_on(net::probe_network(Rc::new(RealWorld::new(is_demo)), servers))
}
