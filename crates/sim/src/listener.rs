use std::{io, net::SocketAddr};

use tokio::{net::TcpSocket, task::JoinHandle};

use crate::Beacon;

/// A beacon on a real socket. Dropping it is an outage: connections close and new ones are refused.
pub struct Listener {
    beacon: Beacon,
    address: SocketAddr,
    accepting: JoinHandle<()>,
}

impl Beacon {
    /// Must be called within a tokio runtime. Port 0 picks a free one.
    pub fn listen(&self, address: SocketAddr) -> io::Result<Listener> {
        let socket = TcpSocket::new_v4()?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        let socket = socket.listen(1024)?;
        let address = socket.local_addr()?;
        let beacon = self.clone();
        let accepting = tokio::spawn(async move {
            loop {
                if let Ok((stream, _)) = socket.accept().await {
                    tokio::spawn(beacon.clone().serve(stream));
                }
            }
        });
        Ok(Listener { beacon: self.clone(), address, accepting })
    }
}

impl Listener {
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.accepting.abort();
        self.beacon.hang_up();
    }
}
