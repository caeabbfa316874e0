//! The client's half of an exchange, with the same made-up coin and entropy as the captures.

use std::time::Duration;

use aes::cipher::{KeyIvInit, StreamCipher};
use tellwatch_sim::{Beacon, Coin, Kind, Mail};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    time::Instant,
};

pub(crate) const MAILBOX: Coin = Coin::new(0, 42);
pub(crate) const AN: &str = "a0a1a2a3a4a5a6a7a8a9aaabacadaeaf";
pub(crate) const NONCE: &str = "1122334455667788";
pub(crate) const CHALLENGE: &str = "000102030405060708090a0b 9270c965";
/// What a beacon's clock reads when it is made.
pub(crate) const START: u32 = 0x6A00_0000;
pub(crate) const NO_CURSOR: &str = "0000000000000000";
/// The length of the record of a `Mail::numbered`.
const RECORD_LEN: usize = 160;

/// Hex, in which `#` starts a comment and `00*5` is five zero bytes.
pub(crate) fn bytes(text: &str) -> Vec<u8> {
    let words = text.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace());
    let expand = |word: &str| {
        let (digits, times) = word.split_once('*').unwrap_or((word, "1"));
        hex::decode(digits).unwrap().repeat(times.parse().unwrap())
    };
    words.flat_map(expand).collect()
}

fn array(text: &str) -> [u8; 16] {
    bytes(text).try_into().unwrap()
}

pub(crate) fn crypt(first_block: u8, data: &[u8]) -> Vec<u8> {
    let counter = array(&format!("{NONCE} 00*7 {first_block:02x}"));
    let mut data = data.to_vec();
    ctr::Ctr128BE::<aes::Aes128>::new(&array(AN).into(), &counter.into()).apply_keystream(&mut data);
    data
}

/// RAIDA 11, on tokio's clock.
pub(crate) fn beacon(kind: Kind) -> Beacon {
    let made = Instant::now();
    let beacon = Beacon::with_clock(11, kind, move || i64::from(START) + made.elapsed().as_secs() as i64);
    beacon.accept_with_an(MAILBOX, array(AN));
    beacon
}

pub(crate) fn publish(beacon: &Beacon, numbers: impl IntoIterator<Item = u32>) {
    numbers.into_iter().for_each(|number| beacon.publish(MAILBOX, &Mail::numbered(number)));
}

pub(crate) async fn advance(seconds: u64) {
    tokio::time::advance(Duration::from_secs(seconds)).await;
}

pub(crate) fn packet(group_and_code: &str, body: &str) -> Vec<u8> {
    let body = bytes(body);
    let size = body.len() + 2;
    let header = format!("01 00 0b 00 {group_and_code} 0006 0100000000000001 01 00 0000002a {size:04x} {NONCE}");
    [bytes(&header), crypt(0, &body), bytes("3e3e")].concat()
}

pub(crate) fn command(group_and_code: &str, arguments: &str) -> Vec<u8> {
    packet(group_and_code, &format!("{CHALLENGE} 00*8 0006 00 0000002a 07 {AN} {arguments}"))
}

pub(crate) fn status() -> Vec<u8> {
    command("16 01", "")
}

/// Holds for 600 seconds at most.
pub(crate) fn wait(cursor: &str, max_records: u8) -> Vec<u8> {
    command("16 02", &format!("{cursor} 0258 {max_records:02x} 00"))
}

pub(crate) fn ping(since: u32) -> Vec<u8> {
    command("06 48", &format!("{since:08x}"))
}

pub(crate) fn peek(since: u32) -> Vec<u8> {
    command("06 49", &format!("{since:08x}"))
}

/// Returns once the beacon has answered or parked the request.
pub(crate) async fn send(beacon: &Beacon, request: &[u8]) -> DuplexStream {
    let (mut client, server) = tokio::io::duplex(1 << 16);
    client.write_all(request).await.unwrap();
    tokio::spawn(beacon.clone().serve(server));
    tokio::task::yield_now().await;
    client
}

pub(crate) async fn receive(mut connection: DuplexStream) -> Reply {
    let mut reply = Vec::new();
    connection.read_to_end(&mut reply).await.unwrap();
    Reply(reply)
}

pub(crate) async fn ask(beacon: &Beacon, request: &[u8]) -> Reply {
    receive(send(beacon, request).await).await
}

/// Everything up to the close.
pub(crate) struct Reply(pub(crate) Vec<u8>);

impl Reply {
    pub(crate) fn status(&self) -> u8 {
        self.0[2]
    }

    pub(crate) fn payload(&self) -> Vec<u8> {
        assert_eq!(self.status(), 250);
        assert_eq!(self.0[9..12], (self.0.len() as u32 - 32).to_be_bytes()[1..]);
        crypt(0, self.0[32..].strip_suffix(&[0x3E, 0x3E]).unwrap())
    }

    /// The numbers of the mails in a reply to Ping or Peek, sorted.
    pub(crate) fn listed(&self) -> Vec<u32> {
        let mut numbers = numbers(&self.payload()[8..]);
        numbers.sort_unstable();
        numbers
    }

    pub(crate) fn page(&self) -> Page {
        let payload = self.payload();
        let numbers = numbers(&payload[16..]);
        assert_eq!(usize::from(payload[0]), numbers.len());
        let total = u16::from_be_bytes([payload[1], payload[2]]);
        Page { numbers, total, flags: payload[3], cursor: hex::encode(&payload[8..16]) }
    }
}

pub(crate) fn numbers(records: &[u8]) -> Vec<u32> {
    assert_eq!(records.len() % RECORD_LEN, 0);
    records.chunks(RECORD_LEN).map(|record| u32::from_be_bytes(record[12..16].try_into().unwrap())).collect()
}

/// A reply to Wait.
#[derive(Debug, PartialEq)]
pub(crate) struct Page {
    pub(crate) numbers: Vec<u32>,
    pub(crate) total: u16,
    pub(crate) flags: u8,
    pub(crate) cursor: String,
}

impl Page {
    pub(crate) const TRUNCATED: u8 = 1;
    pub(crate) const EXPIRED: u8 = 2;
    pub(crate) const WOKEN_EMPTY: u8 = 4;
    pub(crate) const CURSOR_EXPIRED: u8 = 8;

    pub(crate) fn new(numbers: &[u32], total: u16, flags: u8, cursor: &str) -> Self {
        Self { numbers: numbers.to_vec(), total, flags, cursor: hex::encode(bytes(cursor)) }
    }
}
