use std::net::Ipv4Addr;

use tellwatch_sim::Listener;
use tokio::runtime::{Builder, Runtime};

/// A RAIDA's web server on a real socket, which gives its time.
pub struct WebServer {
    listener: Listener,
    _runtime: Runtime,
}

impl WebServer {
    /// `head` is its status line, which headers may follow.
    pub fn start(head: &'static str, ahead_seconds: i64) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listen = async { Listener::web_server((Ipv4Addr::LOCALHOST, 0).into(), head, ahead_seconds) };
        Self { listener: runtime.block_on(listen).unwrap(), _runtime: runtime }
    }

    /// The value of `web_time_address` that leads to it, as TOML.
    pub fn setting(&self) -> String {
        format!("\"http://{}/{{raida}}\"", self.listener.address())
    }
}
