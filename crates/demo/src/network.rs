//! The 25 simulated RAIDA.

use std::{
    collections::BTreeMap,
    io,
    net::{Ipv4Addr, SocketAddr},
};

use tellwatch_sim::{Beacon, Coin, Kind, Listener};

/// They are down throughout, as two or three usually are.
pub(crate) const DOWN: [u8; 2] = [13, 22];

pub(crate) struct Network {
    /// RAIDA 11. All 25 are of today's kind, with neither Status nor Wait.
    pub(crate) main: Beacon,
    /// RAIDA 14, which never has a mail and so stays on standby.
    backup: Beacon,
    /// By RAIDA id.
    pub(crate) addresses: Vec<SocketAddr>,
    listeners: BTreeMap<u8, Listener>,
    /// It stands for every RAIDA's, and its clock is two seconds behind ours.
    pub(crate) web_server: Listener,
}

impl Network {
    /// Must be called within a tokio runtime, like `restart_backup`.
    pub(crate) fn start(mailbox: Coin) -> io::Result<Self> {
        let servers: Vec<_> = (0..25).map(|raida| Beacon::new(raida, Kind::Retaining)).collect();
        let mut listeners = BTreeMap::new();
        for server in &servers {
            server.accept(mailbox);
            listeners.insert(server.raida(), server.listen((Ipv4Addr::LOCALHOST, 0).into())?);
        }
        let addresses = listeners.values().map(Listener::address).collect();
        listeners.retain(|raida, _| !DOWN.contains(raida));
        let (main, backup) = (servers[11].clone(), servers[14].clone());
        let web_server = Listener::web_server((Ipv4Addr::LOCALHOST, 0).into(), "HTTP/1.1 200 OK", -2)?;
        Ok(Self { main, backup, addresses, listeners, web_server })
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

    pub(crate) fn address_of(&self, server: &Beacon) -> SocketAddr {
        self.addresses[usize::from(server.raida())]
    }
}
