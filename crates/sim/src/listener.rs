use std::{io, net::SocketAddr};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    task::JoinHandle,
};

use crate::Beacon;

const SIGN_IN_PAGE: &str = "HTTP/1.1 302 Found\r\nLocation: http://sign-in.test/\r\nContent-Type: text/html\r\n\
    Content-Length: 29\r\nConnection: close\r\n\r\n<h1>Sign in to go online</h1>";

/// A beacon on a real socket. Dropping it is an outage: connections close and new ones are refused.
pub struct Listener {
    beacon: Option<Beacon>,
    address: SocketAddr,
    accepting: JoinHandle<()>,
}

impl Beacon {
    /// Must be called within a tokio runtime. Port 0 picks a free one.
    pub fn listen(&self, address: SocketAddr) -> io::Result<Listener> {
        let beacon = self.clone();
        let (address, accepting) = accept(address, move |stream| beacon.clone().serve(stream))?;
        Ok(Listener { beacon: Some(self.clone()), address, accepting })
    }
}

impl Listener {
    /// Answers anything in HTTP, as a hotel's network does before sign-in. Must be called within a tokio runtime.
    pub fn sign_in_page(address: SocketAddr) -> io::Result<Self> {
        let (address, accepting) = accept(address, |stream| reply_with(stream, SIGN_IN_PAGE.into()))?;
        Ok(Self { beacon: None, address, accepting })
    }

    /// A RAIDA's web server. `head` is its status line, which headers may follow. Must be called within a tokio runtime.
    pub fn web_server(address: SocketAddr, head: &'static str, ahead_seconds: i64) -> io::Result<Self> {
        let (address, accepting) = accept(address, move |stream| {
            let now = jiff::Timestamp::now() + jiff::SignedDuration::from_secs(ahead_seconds);
            let date = now.strftime("%a, %d %b %Y %T GMT");
            reply_with(stream, format!("{head}\r\nDate: {date}\r\nConnection: close\r\n\r\n"))
        })?;
        Ok(Self { beacon: None, address, accepting })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.accepting.abort();
        self.beacon.iter().for_each(Beacon::hang_up);
    }
}

fn accept<Serving: Future<Output: Send> + Send + 'static>(
    address: SocketAddr,
    serve: impl Fn(TcpStream) -> Serving + Send + 'static,
) -> io::Result<(SocketAddr, JoinHandle<()>)> {
    let socket = TcpSocket::new_v4()?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    let socket = socket.listen(1024)?;
    let address = socket.local_addr()?;
    let accepting = tokio::spawn(async move {
        loop {
            if let Ok((stream, _)) = socket.accept().await {
                tokio::spawn(serve(stream));
            }
        }
    });
    Ok((address, accepting))
}

async fn reply_with(mut stream: TcpStream, reply: String) -> io::Result<u64> {
    stream.read_u8().await?;
    stream.write_all(reply.as_bytes()).await?;
    stream.shutdown().await?;
    // A close with the request unread would be a reset, which can overtake the page.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
