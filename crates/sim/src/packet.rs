use aes::cipher::{KeyIvInit, StreamCipher};

pub(crate) const TERMINATOR: [u8; 2] = [0x3E, 0x3E];

pub(crate) fn at<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[offset + index])
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    Echo,
    Version,
    Ping,
    Peek,
    Status,
    Wait,
}

pub(crate) struct Header(pub(crate) [u8; 32]);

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
        u16::from_be_bytes(at(&self.0, 22)).into()
    }

    pub(crate) fn is_encrypted(&self) -> bool {
        self.0[16] != 0
    }

    pub(crate) fn key_coin(&self) -> [u8; 5] {
        at(&self.0, 17)
    }

    pub(crate) fn crypt(&self, key: &[u8; 16], first_block: u64, data: &mut [u8]) {
        let counter: [u8; 16] = at(&[&self.0[24..], &first_block.to_be_bytes()].concat(), 0);
        ctr::Ctr128BE::<aes::Aes128>::new(key.into(), &counter.into()).apply_keystream(data);
    }

    /// A reply header with no signature. Refusals made before the nonce is read have no echo either.
    pub(crate) fn reply(&self, raida: u8, status: u8) -> Vec<u8> {
        let mut reply = vec![0; 32];
        reply[0] = raida;
        reply[2] = status;
        reply[5] = 1;
        if !matches!(status, 3 | 5 | 6) {
            reply[6..8].copy_from_slice(&self.0[30..]);
        }
        reply
    }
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

    pub(crate) fn signed_reply(
        &self,
        raida: u8,
        status: u8,
        mut payload: Vec<u8>,
        counter_carries_on: bool,
    ) -> Vec<u8> {
        let mut reply = self.header.reply(raida, status);
        (0..16).for_each(|index| reply[16 + index] = self.body[index] ^ self.key[index]);
        if !payload.is_empty() {
            let first_block = if counter_carries_on { self.body.len().div_ceil(16) as u64 } else { 0 };
            self.header.crypt(&self.key, first_block, &mut payload);
            payload.extend(TERMINATOR);
            reply[9..12].copy_from_slice(&(payload.len() as u32).to_be_bytes()[1..]);
            reply.extend(payload);
        }
        reply
    }
}
