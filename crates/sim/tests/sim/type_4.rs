//! Encryption type 4, against what the published raidax server answered.

use std::io::ErrorKind;

use aes::cipher::{KeyIvInit, StreamCipher};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tellwatch_sim::{Fault, Kind, Scope, Type4};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{AN, CHALLENGE, MAILBOX, ask, beacon, bytes, numbers, peek, publish};

const CAPTURES: &str = include_str!("../../../wire/tests/data/raidax-type-4.json");
const NONCE: &str = "1112131415161718191a1b1c1d1e1f202122232425262728";

fn captures() -> Vec<Value> {
    serde_json::from_str::<Value>(CAPTURES).unwrap()["exchanges"].as_array().unwrap().clone()
}

fn crypt(header: &[u8], data: &[u8]) -> Vec<u8> {
    let mut data = data.to_vec();
    let cipher = ctr::Ctr128BE::<aes::Aes256>::new_from_slices(&Sha256::digest(bytes(AN)), &header[24..40]);
    cipher.unwrap().apply_keystream(&mut data);
    data
}

fn hmac(ciphertext: &[u8]) -> Vec<u8> {
    let hmac = Hmac::<Sha256>::new_from_slice(&Sha256::digest(bytes(AN))).unwrap();
    hmac.chain_update(ciphertext).finalize().into_bytes().to_vec()
}

fn packet(group_and_code: &str, body: &str) -> Vec<u8> {
    let body = bytes(body);
    let size = body.len() + 34;
    let header =
        bytes(&format!("01 00 0b 00 {group_and_code} 0006 0100000000000001 04 {size:04x} 00 0000002a {NONCE}"));
    let ciphertext = crypt(&header, &body);
    [header, ciphertext.clone(), hmac(&ciphertext), bytes("3e3e")].concat()
}

fn peek_under_type_4() -> Vec<u8> {
    packet("06 49", &format!("{CHALLENGE} 00*8 0006 00 0000002a 07 {AN} 00*4"))
}

/// None if its HMAC is wrong.
fn payload(reply: &[u8]) -> Option<Vec<u8>> {
    let Some(body) = reply[48..].strip_suffix(&[0x3E, 0x3E]) else { return Some(Vec::new()) };
    let (ciphertext, tag) = body.split_at(body.len() - 32);
    (tag == hmac(ciphertext)).then(|| crypt(reply, ciphertext))
}

/// Without the execution time and the server's nonce, which differ each time, and with the payload decrypted.
fn comparable(reply: &[u8]) -> String {
    if reply.len() == 32 {
        return hex::encode([&reply[..12], &reply[16..]].concat());
    }
    hex::encode([&reply[..4], &reply[8..24], &reply[46..48], &payload(reply).unwrap()].concat())
}

#[tokio::test]
async fn replies_and_their_endings_match_the_real_server() {
    assert_eq!(captures().len(), 6);
    let echo = packet("00 00", CHALLENGE);
    assert_eq!(hex::encode(&echo), captures()[0]["request"]);
    for exchange in captures() {
        let (name, beacon) = (&exchange["name"], beacon(Kind::Retaining));
        let mut request = exchange["request"].as_str().map_or(echo.clone(), bytes);
        match exchange["status"].as_u64().unwrap() {
            204 => beacon.accept(MAILBOX),
            5 => request[4..6].copy_from_slice(&[22, 1]),
            27 => request[16] = 9,
            _ => {}
        }
        let listener = beacon.listen(([127, 0, 0, 1], 0).into()).unwrap();
        let mut stream = TcpStream::connect(listener.address()).await.unwrap();
        stream.write_all(&request).await.unwrap();
        let mut reply = Vec::new();
        let is_reset = match stream.read_to_end(&mut reply).await.map_err(|error| error.kind()) {
            Ok(_) => false,
            Err(ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted) => true,
            Err(other) => panic!("{name}: {other}"),
        };
        assert_eq!(is_reset, exchange["then"] == "reset", "{name}");
        // Only Linux is sure to hand over what arrived ahead of a reset.
        if cfg!(target_os = "linux") || !is_reset {
            assert_eq!(comparable(&reply), comparable(&bytes(exchange["reply"].as_str().unwrap())), "{name}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn each_build_takes_it_for_its_own_commands_and_all_take_type_1() {
    for (build, statuses) in [(Type4::Served, [250, 250]), (Type4::Unknown, [27, 27]), (Type4::EchoOnly, [250, 16])] {
        let beacon = beacon(Kind::Retaining);
        beacon.configure(|config| config.type_4 = build);
        publish(&beacon, [1]);
        let replies = [ask(&beacon, &packet("00 00", CHALLENGE)).await, ask(&beacon, &peek_under_type_4()).await];
        assert_eq!([replies[0].status(), replies[1].status()], statuses);
        assert_eq!((beacon.traffic().echoes, beacon.traffic().type_1_lists), (1, 0));
        assert_eq!(ask(&beacon, &peek(0)).await.listed(), [1]);
        assert_eq!(beacon.traffic().type_1_lists, 1);
    }
}

#[tokio::test(start_paused = true)]
async fn each_list_has_a_nonce_of_its_own_and_an_hmac_that_a_fault_can_spoil() {
    let beacon = beacon(Kind::Retaining);
    publish(&beacon, [1]);
    let [first, second] = [ask(&beacon, &peek_under_type_4()).await.0, ask(&beacon, &peek_under_type_4()).await.0];
    assert_ne!(first[24..40], second[24..40]);
    assert_eq!(numbers(&payload(&first).unwrap()[8..]), [1]);

    beacon.set_fault(Some((Fault::BadSignature, Scope::Peek)));
    assert_eq!(payload(&ask(&beacon, &peek_under_type_4()).await.0), None);
}
