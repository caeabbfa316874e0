//! A listener on loopback. The clock is real here, because a paused one jumps while a socket is waited for.

use tellwatch_sim::{Beacon, Kind, Listener};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{NO_CURSOR, Reply, beacon, publish, wait};

async fn parked_wait() -> (Beacon, Listener, TcpStream) {
    let beacon = beacon(Kind::MODERN);
    let listener = beacon.listen(([127, 0, 0, 1], 0).into()).unwrap();
    let mut stream = TcpStream::connect(listener.address()).await.unwrap();
    stream.write_all(&wait(NO_CURSOR, 255)).await.unwrap();
    let parks = async {
        while beacon.parked_polls() == 0 {
            tokio::task::yield_now().await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(30), parks).await.unwrap();
    (beacon, listener, stream)
}

async fn until_closed(mut stream: TcpStream) -> Reply {
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).await.unwrap();
    Reply(reply)
}

#[tokio::test]
async fn new_mail_reaches_a_parked_wait() {
    let (beacon, _listener, stream) = parked_wait().await;
    publish(&beacon, [1]);
    assert_eq!(until_closed(stream).await.page().numbers, [1]);
}

#[tokio::test]
async fn a_half_close_is_a_hang_up() {
    let (beacon, _listener, mut stream) = parked_wait().await;
    stream.shutdown().await.unwrap();
    assert!(until_closed(stream).await.0.is_empty());
    assert_eq!(beacon.parked_polls(), 0);
}

#[tokio::test]
async fn dropping_the_listener_closes_its_connections_and_frees_its_port() {
    let (beacon, listener, stream) = parked_wait().await;
    let address = listener.address();
    drop(listener);
    assert!(until_closed(stream).await.0.is_empty());
    assert_eq!(beacon.listen(address).unwrap().address(), address);
}

#[tokio::test]
async fn a_sign_in_page_answers_in_http() {
    let listener = Listener::sign_in_page(([127, 0, 0, 1], 0).into()).unwrap();
    let mut stream = TcpStream::connect(listener.address()).await.unwrap();
    stream.write_all(&wait(NO_CURSOR, 255)).await.unwrap();
    let reply = String::from_utf8(until_closed(stream).await.0).unwrap();
    let (head, page) = reply.split_once("\r\n\r\n").unwrap();
    assert!(head.starts_with("HTTP/1.1 302 ") && head.contains(&format!("Content-Length: {}\r\n", page.len())));
}
