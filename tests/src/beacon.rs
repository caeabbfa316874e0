use std::{
    net::{Ipv4Addr, SocketAddr},
    ops::Deref,
};

use tellwatch_sim::{Beacon, Kind, Listener};
use tokio::{
    net::TcpSocket,
    runtime::{Builder, Runtime},
};

use crate::MAILBOX;

/// A simulated beacon on a real socket. It knows `MAILBOX`; `accept` teaches it others.
pub struct LiveBeacon {
    beacon: Beacon,
    address: SocketAddr,
    serving: Option<(Listener, Runtime)>,
    /// Keeps other tests off the port while the beacon is stopped. Only Linux lets two sockets share it so.
    _reservation: Option<TcpSocket>,
}

impl LiveBeacon {
    pub fn start(raida: u8, kind: Kind) -> Self {
        Self::start_at(Ipv4Addr::LOCALHOST, raida, kind)
    }

    /// RAIDA 11 and 14.
    pub fn pair(kind: Kind) -> [Self; 2] {
        [11, 14].map(|raida| Self::start(raida, kind))
    }

    pub fn start_at(host: Ipv4Addr, raida: u8, kind: Kind) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind((host, 0).into()).unwrap();
        let (beacon, address) = (Beacon::new(raida, kind), socket.local_addr().unwrap());
        beacon.accept(MAILBOX);
        let mut live =
            Self { beacon, address, serving: None, _reservation: cfg!(target_os = "linux").then_some(socket) };
        live.restart();
        live
    }

    /// Connections close and new ones are refused. Its Tells stay, and more can be published.
    pub fn stop(&mut self) {
        self.serving = None;
    }

    /// On the same port.
    pub fn restart(&mut self) {
        self.stop();
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(async { self.beacon.listen(self.address) }).unwrap();
        self.serving = Some((listener, runtime));
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The option of `add` that chooses it.
    pub fn option(&self) -> String {
        format!("--beacon={}={}", self.raida(), self.address)
    }
}

impl Deref for LiveBeacon {
    type Target = Beacon;

    fn deref(&self) -> &Beacon {
        &self.beacon
    }
}
