use std::net::{Ipv4Addr, SocketAddr};

use tokio::net::TcpSocket;

/// A free port. On Linux, which lets a listener share it, no other test is given it until this is dropped.
pub(crate) struct ReservedPort {
    pub(crate) address: SocketAddr,
    _holder: Option<TcpSocket>,
}

impl ReservedPort {
    pub(crate) fn on(host: Ipv4Addr) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind((host, 0).into()).unwrap();
        Self { address: socket.local_addr().unwrap(), _holder: cfg!(target_os = "linux").then_some(socket) }
    }
}
