use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpStream},
    ops::Deref,
};

use tellwatch_sim::{Beacon, Kind, Listener, Mail};
use tokio::runtime::{Builder, Runtime};

use crate::{MAILBOX, eventually, port::ReservedPort};

/// A simulated beacon on a real socket. It knows `MAILBOX`; `accept` teaches it others.
pub struct LiveBeacon {
    beacon: Beacon,
    port: ReservedPort,
    serving: Option<(Listener, Runtime)>,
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
        let beacon = Beacon::new(raida, kind);
        beacon.accept(MAILBOX);
        let mut live = Self { beacon, port: ReservedPort::on(host), serving: None };
        live.restart();
        live
    }

    /// Connections close and new ones are refused. Its Tells stay, and more can be published.
    pub fn stop(&mut self) {
        if self.serving.take().is_some() {
            // A process that another test is just starting holds a copy of the socket for a moment.
            eventually("the port is closed", || TcpStream::connect(self.port.address).is_err());
        }
    }

    /// On the same port.
    pub fn restart(&mut self) {
        self.serve(|live| live.beacon.listen(live.port.address));
    }

    /// The same server, with its Tells, at a new address.
    pub fn move_to_another_port(&mut self) {
        self.stop();
        self.port = ReservedPort::on(Ipv4Addr::LOCALHOST);
        self.restart();
    }

    /// Until `restart`, its port answers in HTTP.
    pub fn hide_behind_sign_in_page(&mut self) {
        self.serve(|live| Listener::sign_in_page(live.port.address));
    }

    fn serve(&mut self, listen: impl FnOnce(&Self) -> io::Result<Listener>) {
        self.stop();
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(async { listen(self) }).unwrap();
        self.serving = Some((listener, runtime));
    }

    pub fn address(&self) -> SocketAddr {
        self.port.address
    }

    /// Publishes it for `MAILBOX` as of yesterday.
    pub fn leave_waiting(&self, mail: &Mail) {
        self.configure(|config| config.ahead_seconds -= 86_400);
        self.publish(MAILBOX, mail);
        self.configure(|config| config.ahead_seconds += 86_400);
    }

    /// The option of `add` that chooses it.
    pub fn option(&self) -> String {
        format!("--beacon={}={}", self.raida(), self.port.address)
    }
}

impl Deref for LiveBeacon {
    type Target = Beacon;

    fn deref(&self) -> &Beacon {
        &self.beacon
    }
}

/// The 23 RAIDA that are not beacons, on loopback. `OfficialClient::list_network` makes them known.
pub struct OtherRaida(pub Vec<LiveBeacon>);

impl OtherRaida {
    pub fn start() -> Self {
        let others = (0..25).filter(|raida| ![11, 14].contains(raida));
        Self(others.map(|raida| LiveBeacon::start(raida, Kind::Retaining)).collect())
    }

    /// Such as `others.raida(13).stop()`.
    pub fn raida(&mut self, raida: u8) -> &mut LiveBeacon {
        self.0.iter_mut().find(|server| server.raida() == raida).expect("11 and 14 are the beacons")
    }
}
