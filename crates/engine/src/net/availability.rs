//! Whether the servers that store a mail answer.

use std::rc::Rc;

use tellwatch_wire::{Address, RaidaId, StorageServers};
use tellwatch_words::Value;

use super::{World, blame, probe_network};
use crate::model::{AppState, Fault, Pending};

pub(crate) struct Availability {
    /// The fault of our own network, if no RAIDA answered. Nothing is known of the servers then.
    pub(crate) our_fault: Option<Fault>,
    /// Ascending.
    pub(crate) down: Vec<RaidaId>,
    /// `None` where the servers are not known, or cannot be asked from here.
    pub(crate) can_download: Option<bool>,
}

impl Availability {
    /// One for each of these mails of the mailbox. Each server is asked once, and all of them side by side.
    pub(crate) fn of(
        world: Rc<dyn World>,
        state: &AppState,
        mailbox: Address,
        mails: Vec<Option<StorageServers>>,
    ) -> Pending<Vec<Self>> {
        let mut asked = Vec::from_iter(mails.iter().flatten().flat_map(|servers| servers.raidas()));
        // A beacon that answers shows that silent servers are not our own network's fault.
        let beacons = state.mailbox(mailbox).filter(|_| !asked.is_empty()).into_iter().flat_map(|one| &one.beacons);
        asked.extend(beacons.map(|beacon| beacon.raida));
        asked.sort_unstable();
        asked.dedup();
        let servers = asked.iter().map(|&raida| (raida, state.endpoint_for(mailbox, raida))).collect();
        Box::pin(async move {
            let echoes = probe_network(world, servers).await;
            let our_fault = blame(&echoes).filter(|_| !echoes.is_empty());
            let is_down = |raida: &RaidaId| asked.binary_search(raida).is_ok_and(|place| echoes[place].is_err());
            let availability = |stored: Option<StorageServers>| {
                let stored = stored.filter(|_| our_fault.is_none());
                let down = Vec::from_iter(stored.iter().flat_map(|servers| servers.raidas()).filter(is_down));
                Self { our_fault, can_download: stored.and_then(|servers| servers.suffice(down.len())), down }
            };
            mails.into_iter().map(availability).collect()
        })
    }

    pub(crate) fn down_in_words(&self) -> Value {
        Value::list(self.down.iter().map(|raida| raida.number()), RaidaId::COUNT)
    }
}
