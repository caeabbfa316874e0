//! The floor for latency: a process that holds one Wait, prints a line for each Tell, and stores nothing.

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
};

use tellwatch_tests::{LiveBeacon, MAILBOX};
use tellwatch_wire::{
    Address, Counter, Credentials, Cursor, Entropy, HEADER_LEN, Key, Outcome, RaidaId, ReplyHeader, Request,
};

use crate::{lines::TELL, this_program};

pub(crate) const ROLE: &str = "--bare-client";
pub(crate) const RAIDA: RaidaId = RaidaId::FIRST_BEACON;

pub(crate) fn command(beacon: &LiveBeacon) -> Command {
    let mut command = Command::new(this_program());
    command.args([ROLE, &beacon.address().to_string()]);
    command
}

pub(crate) fn poll_forever(address: &str) {
    let mailbox = Address { denomination: MAILBOX.denomination, serial: MAILBOX.serial };
    let credentials = Credentials { mailbox, device_id: 1, key: Key::new(&MAILBOX.an(RAIDA.number())) };
    let mut cursor = Cursor::START;
    loop {
        let wait = tellwatch_wire::Command::Wait { cursor, hold_seconds: 900, max_records: u8::MAX };
        let request = Request::new(RAIDA, &credentials, wait, Entropy(std::array::from_fn(|_| fastrand::u8(..))));
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(request.bytes()).unwrap();
        let mut header = [0; HEADER_LEN];
        stream.read_exact(&mut header).unwrap();
        let header = ReplyHeader::read(&header).unwrap();
        let mut body = vec![0; header.body_len()];
        stream.read_exact(&mut body).unwrap();
        let Ok(Outcome::Success(payload)) = request.judge(&header, body) else { panic!("the beacon refused Wait") };
        let page = payload.page(Counter::Restarts).unwrap();
        page.records.tells.iter().for_each(|tell| println!(r#"{TELL},"guid":"{}"}}"#, tell.guid));
        cursor = page.next_cursor;
    }
}
