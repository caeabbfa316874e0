//! The Ping that QMail keeps parked at each of its beacons.

use std::io;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use crate::{
    Coin,
    bytes::at,
    packet::{Header, QMAIL_MARK, TERMINATOR},
};

const BODY_LEN: u16 = 54;
const CHALLENGE: [u8; 12] = *b"made-up-1234";

/// A Tell as a beacon lists it.
#[derive(Clone, Debug)]
pub struct Record(pub(super) Vec<u8>);

impl Record {
    pub fn guid(&self) -> [u8; 16] {
        at(&self.0, 0)
    }

    /// By the sender's clock.
    pub fn sent(&self) -> u32 {
        u32::from_be_bytes(at(&self.0, 24))
    }

    /// Of the body alone.
    pub fn size(&self) -> u32 {
        u32::from_be_bytes(at(&self.0, 46))
    }
}

/// Sends a Ping as QMail does, under type 1 and as device 1, and waits for the Tells that it returns.
///
/// There are none if the hold ends with status 245. A refusal or a close is an error. A simulated beacon counts
/// none of it as traffic or as harm.
pub async fn qmail_ping(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    raida: u8,
    mailbox: Coin,
    since: u32,
) -> io::Result<Vec<Record>> {
    let (header, an) = (header(raida, mailbox), mailbox.an(raida));
    let challenge = [&CHALLENGE[..], &crc32fast::hash(&CHALLENGE).to_be_bytes()].concat();
    let mut body = [&challenge[..], &[0; 8], &[0, 6], &mailbox.id(), &[1], &an, &since.to_be_bytes()].concat();
    header.crypt(&an, 0, &mut body);
    stream.write_all(&[&header.0[..32], &body, &TERMINATOR].concat()).await?;

    let mut reply = [0; 32];
    stream.read_exact(&mut reply).await?;
    match reply[2] {
        245 => return Ok(Vec::new()),
        250 if (0..16).all(|index| reply[16 + index] == challenge[index] ^ an[index]) => {}
        250 => return Err(io::Error::other("the reply's signature is wrong")),
        status => return Err(io::Error::other(format!("the Ping was refused with status {status}"))),
    }
    let mut sealed = vec![0; u32::from_be_bytes([0, reply[9], reply[10], reply[11]]) as usize];
    stream.read_exact(&mut sealed).await?;
    sealed.truncate(sealed.len().saturating_sub(TERMINATOR.len()));
    for first_block in [0, (body.len() as u64).div_ceil(16)] {
        let mut payload = sealed.clone();
        header.crypt(&an, first_block, &mut payload);
        if payload.get(1..8) == Some(&[0; 7]) {
            return Ok(records(&payload[8..]));
        }
    }
    Err(io::Error::other("the reply is not a list of Tells"))
}

fn header(raida: u8, mailbox: Coin) -> Header {
    let routing = [1, 0, raida, 0, 6, 72, 0, 6, 1, 0, 0, 0, 0, 0, 0, 1, 1];
    Header(at(&[&routing[..], &mailbox.id(), &BODY_LEN.to_be_bytes(), &QMAIL_MARK, &[0; 18]].concat(), 0))
}

/// A record that overruns the list ends it.
fn records(mut list: &[u8]) -> Vec<Record> {
    let mut records = Vec::new();
    while list.len() >= 64 {
        let footer_len = if list[51] == 0 { 18 } else { 0 };
        let len = 64 + usize::from(list[29]) * 32 + usize::from(u16::from_be_bytes(at(list, 54))) + footer_len;
        let Some(record) = list.split_off(..len) else { break };
        records.push(Record(record.to_vec()));
    }
    records
}
