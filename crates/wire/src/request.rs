use hmac::Mac;

use crate::{Address, Cursor, Encryption, Key, RaidaId, SenderTime, assumed, field};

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

/// Fresh random bytes: 24 for the nonce, of which type 1 uses eight, and then 12 for the challenge.
#[derive(Clone, Copy)]
pub struct Entropy(pub [u8; 36]);

/// A request's bytes, with what is needed to judge its reply.
pub struct Request {
    bytes: Vec<u8>,
    pub(crate) raida: RaidaId,
    pub(crate) encryption: Encryption,
    pub(crate) nonce: [u8; 24],
    pub(crate) challenge: [u8; 16],
    pub(crate) credentials: Option<Credentials>,
}

impl Request {
    /// Under encryption type 1.
    pub fn new(raida: RaidaId, credentials: &Credentials, command: Command, entropy: Entropy) -> Self {
        Self::build(raida, Some(credentials), command, Encryption::Type1, entropy)
    }

    pub fn encrypted_with(
        encryption: Encryption,
        raida: RaidaId,
        credentials: &Credentials,
        command: Command,
        entropy: Entropy,
    ) -> Self {
        Self::build(raida, Some(credentials), command, encryption, entropy)
    }

    /// An unencrypted Echo, which shows whether a beacon answers when the coin cannot be read.
    pub fn keyless_echo(raida: RaidaId, entropy: Entropy) -> Self {
        Self::build(raida, None, Command::Echo, Encryption::Type1, entropy)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn encrypted_blocks(&self) -> usize {
        (self.bytes.len() - 32 - TERMINATOR.len()).div_ceil(16)
    }

    fn build(
        raida: RaidaId,
        credentials: Option<&Credentials>,
        command: Command,
        encryption: Encryption,
        entropy: Entropy,
    ) -> Self {
        let (nonce, random): ([u8; 24], [u8; 12]) = (field(&entropy.0, 0), field(&entropy.0, 24));
        let mut challenge = [0; 16];
        challenge[..12].copy_from_slice(&random);
        challenge[12..].copy_from_slice(&crc32fast::hash(&random).to_be_bytes());

        // There is room for the longest body, so that growing never leaves the plain AN in freed memory.
        let mut body = Vec::with_capacity(96);
        body.extend(challenge);
        if let Some(credentials @ Credentials { key, .. }) = credentials {
            write_arguments(&mut body, credentials, command);
            match encryption {
                Encryption::Type1 => key.apply_type_1_keystream(&nonce, 0, &mut body),
                Encryption::Type4 => {
                    key.apply_type_4_keystream(&nonce, &mut body);
                    body.extend(key.type_4_hmac(&body).finalize().into_bytes());
                }
            }
        }
        body.extend(TERMINATOR);

        let coin = credentials.map_or([0; 5], |credentials| coin_bytes(credentials.mailbox));
        let size = (body.len() as u16).to_be_bytes();
        let routing = [&[1, 0, raida.number(), 0][..], &command.group_and_code(), &COIN_ID, &[1, 0, 0, 0, 0, 0, 0, 1]];
        let cipher_fields: [&[u8]; 4] = match encryption {
            Encryption::Type1 => [&[u8::from(credentials.is_some())], &coin, &size, &nonce[..8]],
            Encryption::Type4 => [&[4], &size, &coin, &nonce],
        };
        let bytes = [routing.concat(), cipher_fields.concat(), body].concat();
        Self { bytes, raida, encryption, nonce, challenge, credentials: credentials.cloned() }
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
