//! The 25 simulated RAIDA.

use std::{
    collections::BTreeMap,
    io,
    net::{Ipv4Addr, SocketAddr},
};

use tellwatch_sim::{Beacon, Coin, Kind, Listener};

/// They are down throughout, as two or three usually are.
pub(crate) const DOWN: [u8; 2] = [13, 22];
/// Past the minute at which Tellwatch warns.
const SKEW_SECONDS: i64 = 94;

pub(crate) struct Network {
    /// RAIDA 11 is of today's kind, with neither Status nor Wait.
    pub(crate) main: Beacon,
    /// RAIDA 14 serves Wait, and its clock is wrong.
    pub(crate) backup: Beacon,
    /// By RAIDA id.
    pub(crate) addresses: Vec<SocketAddr>,
    listeners: BTreeMap<u8, Listener>,
}

impl Network {
    /// Must be called within a tokio runtime, like `restart_backup`.
    pub(crate) fn start(mailbox: Coin) -> io::Result<Self> {
        let kind = |raida| if raida == 14 { Kind::MODERN } else { Kind::Retaining };
        let servers: Vec<_> = (0..25).map(|raida| Beacon::new(raida, kind(raida))).collect();
        let mut listeners = BTreeMap::new();
        for server in &servers {
            server.accept(mailbox);
            listeners.insert(server.raida(), server.listen((Ipv4Addr::LOCALHOST, 0).into())?);
        }
        let addresses = listeners.values().map(Listener::address).collect();
        listeners.retain(|raida, _| !DOWN.contains(raida));
        let (main, backup) = (servers[11].clone(), servers[14].clone());
        backup.configure(|config| config.ahead_seconds = SKEW_SECONDS);
        Ok(Self { main, backup, addresses, listeners })
    }

    /// Fixed addresses, so that a beacon that is down is not looked for anywhere else.
    pub(crate) fn beacon_choices(&self) -> [String; 2] {
        [&self.main, &self.backup].map(|beacon| format!("{}={}", beacon.raida(), self.address_of(beacon)))
    }

    pub(crate) fn stop_backup(&mut self) {
        self.listeners.remove(&self.backup.raida());
    }

    pub(crate) fn restart_backup(&mut self) -> io::Result<()> {
        self.listeners.insert(self.backup.raida(), self.backup.listen(self.address_of(&self.backup))?);
        Ok(())
    }

    fn address_of(&self, server: &Beacon) -> SocketAddr {
        self.addresses[usize::from(server.raida())]
    }
}
