use aes::cipher::{KeyIvInit, StreamCipher};

use crate::{bytes::at, type_4};

pub(crate) const TERMINATOR: [u8; 2] = [0x3E, 0x3E];
/// The stand-in for QMail starts its nonces with this. Unlike its device id, it shows in a request that is refused unread.
pub(crate) const QMAIL_MARK: [u8; 6] = *b"QMail!";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    Echo,
    Version,
    Ping,
    Peek,
    Status,
    Wait,
}

/// A request's header. The last 16 bytes are used by type 4 alone.
pub(crate) struct Header(pub(crate) [u8; 48]);

impl Header {
    pub(crate) fn command(&self) -> Option<Command> {
        Some(match (self.0[4], self.0[5]) {
            (0, 0) => Command::Echo,
            (0, 1) => Command::Version,
            (6, 72) => Command::Ping,
            (6, 73) => Command::Peek,
            (22, 1) => Command::Status,
            (22, 2) => Command::Wait,
            _ => return None,
        })
    }

    pub(crate) fn body_len(&self) -> usize {
        u16::from_be_bytes(at(&self.0, if self.is_type_4() { 17 } else { 22 })).into()
    }

    pub(crate) fn len(&self) -> usize {
        if self.is_type_4() { 48 } else { 32 }
    }

    pub(crate) fn encryption(&self) -> u8 {
        self.0[16]
    }

    pub(crate) fn is_encrypted(&self) -> bool {
        self.encryption() != 0
    }

    pub(crate) fn is_type_4(&self) -> bool {
        self.encryption() == 4
    }

    pub(crate) fn is_from_qmail(&self) -> bool {
        self.0[24..].starts_with(&QMAIL_MARK)
    }

    pub(crate) fn key_coin(&self) -> [u8; 5] {
        at(&self.0, if self.is_type_4() { 19 } else { 17 })
    }

    /// Type 1.
    pub(crate) fn crypt(&self, key: &[u8; 16], first_block: u64, data: &mut [u8]) {
        let counter: [u8; 16] = at(&[&self.0[24..32], &first_block.to_be_bytes()].concat(), 0);
        ctr::Ctr128BE::<aes::Aes128>::new(key.into(), &counter.into()).apply_keystream(data);
    }

    /// A reply header with no signature. Refusals made before the nonce is read have no echo either.
    pub(crate) fn reply(&self, server: Server, status: u8) -> Vec<u8> {
        let is_early = matches!(status, 3 | 5 | 6);
        let mut reply = vec![0; 32];
        reply[0] = server.raida;
        reply[2] = status;
        if is_early || self.encryption() <= 1 {
            reply[5] = 1;
            if !is_early {
                reply[6..8].copy_from_slice(&self.0[30..32]);
            }
            return reply;
        }
        reply.resize(48, 0);
        reply[16] = self.encryption();
        reply[24..46].copy_from_slice(&server.nonce);
        if status != 27 {
            reply[17..22].copy_from_slice(&self.key_coin());
            reply[46..].copy_from_slice(&self.0[46..]);
        }
        reply
    }
}

/// What the server puts into a reply of its own accord.
#[derive(Clone, Copy)]
pub(crate) struct Server {
    pub(crate) raida: u8,
    /// For type 4.
    pub(crate) nonce: [u8; 22],
}

/// A request that has been decrypted.
pub(crate) struct Opened {
    pub(crate) header: Header,
    pub(crate) command: Command,
    pub(crate) key: [u8; 16],
    pub(crate) body: Vec<u8>,
}

impl Opened {
    pub(crate) fn since(&self) -> u32 {
        u32::from_be_bytes(at(&self.body, 48))
    }

    pub(crate) fn is_fetch(&self) -> bool {
        matches!(self.command, Command::Ping | Command::Peek)
    }

    pub(crate) fn signed_reply(
        &self,
        server: Server,
        status: u8,
        mut payload: Vec<u8>,
        counter_carries_on: bool,
    ) -> Vec<u8> {
        let mut reply = self.header.reply(server, status);
        if !self.header.is_type_4() {
            (0..16).for_each(|index| reply[16 + index] = self.body[index] ^ self.key[index]);
        }
        if payload.is_empty() {
            return reply;
        }
        if self.header.is_type_4() {
            type_4::seal(&self.key, &at(&reply, 24), &mut payload);
        } else {
            let first_block = if counter_carries_on { self.body.len().div_ceil(16) as u64 } else { 0 };
            self.header.crypt(&self.key, first_block, &mut payload);
        }
        payload.extend(TERMINATOR);
        reply[9..12].copy_from_slice(&(payload.len() as u32).to_be_bytes()[1..]);
        reply.extend(payload);
        reply
    }
}
