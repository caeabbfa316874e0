//! Requests that the published raidax server answered, replayed over loopback.

use std::io::ErrorKind;

use tellwatch_sim::Kind;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{beacon, bytes};

const CAPTURES: &str = include_str!("../../../wire/tests/data/raidax-captures.json");

#[tokio::test]
async fn replies_and_their_endings_match_the_real_server() {
    let captures: serde_json::Value = serde_json::from_str(CAPTURES).unwrap();
    let exchanges = captures["exchanges"].as_array().unwrap();
    assert_eq!(exchanges.len(), 11);
    for exchange in exchanges {
        let text = |field: &str| exchange[field].as_str().unwrap();
        let (name, mut request, mut expected) = (text("name"), bytes(text("request")), bytes(text("reply")));
        // That server had no Peek and every simulated one has, so a command that neither knows stands in.
        if name.starts_with("empty peek") {
            request[5] = 0xFF;
        }
        let execution_time = 12..16;
        expected[execution_time].fill(0);

        let beacon = beacon(Kind::Retaining);
        beacon.configure(|config| config.counter_carries_on = name.contains("carries on"));
        let listener = beacon.listen(([127, 0, 0, 1], 0).into()).unwrap();
        let mut stream = TcpStream::connect(listener.address()).await.unwrap();
        stream.write_all(&request).await.unwrap();
        let mut reply = Vec::new();
        let ending = match stream.read_to_end(&mut reply).await.map_err(|error| error.kind()) {
            Ok(_) => "close",
            Err(ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted) => "reset",
            Err(other) => panic!("{name}: {other}"),
        };
        assert_eq!(ending, text("then"), "{name}");
        // Only Linux is sure to hand over what arrived ahead of a reset.
        if cfg!(target_os = "linux") || ending == "close" {
            assert_eq!(hex::encode(reply), hex::encode(expected), "{name}");
        }
    }
}
