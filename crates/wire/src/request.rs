use crate::{Address, Cursor, Key, RaidaId, SenderTime, assumed, field};

const COIN_ID: [u8; 2] = [0, 6];
pub(crate) const TERMINATOR: [u8; 2] = [0x3E; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Echo,
    Version,
    Status,
    Wait { cursor: Cursor, hold_seconds: u16, max_records: u8 },
    Ping { since: SenderTime },
    Peek { since: SenderTime },
}

impl Command {
    /// Matches nothing, so it is harmless even on a beacon that deletes what it hands out.
    pub const EMPTY_PEEK: Self = Self::Peek { since: SenderTime(u32::MAX) };

    fn group_and_code(self) -> [u8; 2] {
        match self {
            Self::Echo => [0, 0],
            Self::Version => [0, 1],
            Self::Ping { .. } => [6, 72],
            Self::Peek { .. } => [6, 73],
            Self::Status => [22, 1],
            Self::Wait { .. } => [22, 2],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Credentials {
    pub mailbox: Address,
    pub device_id: u8,
    pub key: Key,
}

/// Twenty fresh random bytes: the nonce, then the challenge.
#[derive(Clone, Copy)]
pub struct Entropy(pub [u8; 20]);

/// A request's bytes, with what is needed to judge its reply.
pub struct Request {
    bytes: Vec<u8>,
    pub(crate) raida: RaidaId,
    pub(crate) nonce: [u8; 8],
    pub(crate) challenge: [u8; 16],
    pub(crate) credentials: Option<Credentials>,
}

impl Request {
    pub fn new(raida: RaidaId, credentials: &Credentials, command: Command, entropy: Entropy) -> Self {
        Self::build(raida, Some(credentials), command, entropy)
    }

    /// An unencrypted Echo, which shows whether a beacon answers when the coin cannot be read.
    pub fn keyless_echo(raida: RaidaId, entropy: Entropy) -> Self {
        Self::build(raida, None, Command::Echo, entropy)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn encrypted_blocks(&self) -> usize {
        (self.bytes.len() - 32 - TERMINATOR.len()).div_ceil(16)
    }

    fn build(raida: RaidaId, credentials: Option<&Credentials>, command: Command, entropy: Entropy) -> Self {
        let nonce: [u8; 8] = field(&entropy.0, 0);
        let mut challenge = [0; 16];
        challenge[..12].copy_from_slice(&entropy.0[8..]);
        challenge[12..].copy_from_slice(&crc32fast::hash(&entropy.0[8..]).to_be_bytes());

        // Room for the longest request, so that growing never leaves the plain AN in freed memory.
        let mut bytes = Vec::with_capacity(96);
        bytes.extend([1, 0, raida.number(), 0]);
        bytes.extend(command.group_and_code());
        bytes.extend(COIN_ID);
        bytes.extend([1, 0, 0, 0, 0, 0, 0, 1]);
        bytes.push(u8::from(credentials.is_some()));
        bytes.extend(credentials.map_or([0; 5], |credentials| coin_bytes(credentials.mailbox)));
        bytes.extend([0, 0]);
        bytes.extend(nonce);
        bytes.extend(challenge);
        if let Some(credentials) = credentials {
            write_arguments(&mut bytes, credentials, command);
            credentials.key.apply_keystream(nonce, 0, &mut bytes[32..]);
        }
        bytes.extend(TERMINATOR);
        bytes[23] = (bytes.len() - 32) as u8;
        Self { bytes, raida, nonce, challenge, credentials: credentials.cloned() }
    }
}

fn coin_bytes(coin: Address) -> [u8; 5] {
    let [a, b, c, d] = coin.serial.to_be_bytes();
    [coin.denomination.cast_unsigned(), a, b, c, d]
}

fn write_arguments(bytes: &mut Vec<u8>, credentials: &Credentials, command: Command) {
    if matches!(command, Command::Echo | Command::Version) {
        return;
    }
    let session_id = [0; 8];
    bytes.extend(session_id);
    bytes.extend(COIN_ID);
    bytes.extend(coin_bytes(credentials.mailbox));
    bytes.push(credentials.device_id);
    bytes.extend(credentials.key.bytes());
    match command {
        Command::Ping { since } | Command::Peek { since } => bytes.extend(since.0.to_be_bytes()),
        Command::Wait { cursor, hold_seconds, max_records } => {
            bytes.extend(cursor.0);
            bytes.extend(hold_seconds.to_be_bytes());
            bytes.extend([max_records, assumed::WAIT_REQUEST_FLAGS]);
        }
        Command::Echo | Command::Version | Command::Status => {}
    }
}
