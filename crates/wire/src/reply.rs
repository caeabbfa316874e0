use zeroize::Zeroizing;

use crate::{BadReply, Counter, Credentials, RaidaId, Request, Status, TellList, WaitPage, field, request::TERMINATOR};

pub const HEADER_LEN: usize = 32;
const LARGEST_BODY: usize = 2 << 20;

/// A server's "no". Refusals are unsigned, so one proves nothing about the mailbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    KeyRefused,
    CoinUnknown,
    WrongRaida,
    NotServed,
    RateLimited,
    BadParameter,
    Other(u8),
}

#[derive(Debug)]
pub struct ReplyHeader {
    raida: u8,
    status: u8,
    echo: [u8; 2],
    body_len: usize,
    signature: [u8; 16],
}

impl ReplyHeader {
    pub fn read(bytes: &[u8; HEADER_LEN]) -> Result<Self, BadReply> {
        RaidaId::try_from(bytes[0]).map_err(|_| BadReply::NotARaida)?;
        let body_len = u32::from_be_bytes([0, bytes[9], bytes[10], bytes[11]]) as usize;
        if body_len > LARGEST_BODY {
            return Err(BadReply::TooLarge(body_len));
        }
        Ok(Self { raida: bytes[0], status: bytes[2], echo: field(bytes, 6), body_len, signature: field(bytes, 16) })
    }

    /// How many bytes follow. Read exactly these: a server that refuses may reset the connection after them.
    pub fn body_len(&self) -> usize {
        self.body_len
    }
}

pub enum Outcome<'request> {
    Success(SealedPayload<'request>),
    /// Ping's hold ended with no mail.
    HoldEnded,
    Refused(Refusal),
}

impl Request {
    pub fn judge(&self, header: &ReplyHeader, mut body: Vec<u8>) -> Result<Outcome<'_>, BadReply> {
        let refusal = match header.status {
            _ if header.raida != self.raida.number() => Refusal::WrongRaida,
            245 => return Ok(Outcome::HoldEnded),
            250 => {
                let credentials = self.check_signature(header)?;
                if !body.is_empty() && !body.ends_with(&TERMINATOR) {
                    return Err(BadReply::NoTerminator);
                }
                body.truncate(body.len().saturating_sub(TERMINATOR.len()));
                return Ok(Outcome::Success(SealedPayload { request: self, credentials, sealed: body }));
            }
            37 | 200 => Refusal::KeyRefused,
            8 | 25 | 34 | 40 => Refusal::CoinUnknown,
            3 | 18 => Refusal::WrongRaida,
            5 | 6 => Refusal::NotServed,
            160 => Refusal::RateLimited,
            198 => Refusal::BadParameter,
            other => Refusal::Other(other),
        };
        Ok(Outcome::Refused(refusal))
    }

    fn check_signature(&self, header: &ReplyHeader) -> Result<&Credentials, BadReply> {
        if header.echo != self.nonce[6..] {
            return Err(BadReply::WrongEcho);
        }
        let signs = |key: &[u8; 16]| (0..16).all(|at| header.signature[at] == self.challenge[at] ^ key[at]);
        self.credentials.as_ref().filter(|credentials| signs(credentials.key.bytes())).ok_or(BadReply::WrongSignature)
    }
}

/// The still encrypted payload of a signed success.
pub struct SealedPayload<'request> {
    request: &'request Request,
    credentials: &'request Credentials,
    sealed: Vec<u8>,
}

impl SealedPayload<'_> {
    /// Wiped on drop, because Tell records carry locker codes.
    fn open(&self, counter: Counter, most: usize) -> Zeroizing<Vec<u8>> {
        let first_block = match counter {
            Counter::Restarts => 0,
            Counter::CarriesOn => self.request.encrypted_blocks(),
        };
        let mut plain = Zeroizing::new(self.sealed[..self.sealed.len().min(most)].to_vec());
        self.credentials.key.apply_keystream(self.request.nonce, first_block, &mut plain);
        plain
    }

    /// The counter under which the payload's first `N` bytes, its fixed fields, make sense.
    fn find_counter<const N: usize>(&self, makes_sense: impl Fn(&[u8; N]) -> bool) -> Result<Counter, BadReply> {
        if self.sealed.len() < N {
            return Err(BadReply::TooShort);
        }
        [Counter::Restarts, Counter::CarriesOn]
            .into_iter()
            .find(|&counter| makes_sense(&field(&self.open(counter, N), 0)))
            .ok_or(BadReply::Senseless)
    }

    pub fn status(&self) -> Result<(Status, Counter), BadReply> {
        // One reading is noise, which has more surprises.
        let readings =
            [Counter::Restarts, Counter::CarriesOn].map(|counter| (self.open(counter, Status::LEN), counter));
        let (bytes, counter) = readings
            .iter()
            .filter_map(|(plain, counter)| Some((plain.first_chunk()?, *counter)))
            .min_by_key(|(bytes, _)| Status::surprises(bytes))
            .ok_or(BadReply::TooShort)?;
        match (Status::makes_sense(bytes), bytes[1] == self.credentials.device_id) {
            (true, true) => Ok((Status::read(bytes), counter)),
            (true, false) if Status::surprises(bytes) == 0 => Err(BadReply::WrongDevice),
            _ => Err(BadReply::Senseless),
        }
    }

    /// The reply to Ping or Peek.
    pub fn list(&self) -> Result<TellList, BadReply> {
        if self.sealed.is_empty() {
            return Ok(TellList::default());
        }
        let counter = self.find_counter(TellList::has_zero_padding)?;
        TellList::read(&self.open(counter, usize::MAX))
    }

    /// The reply to Wait, under the counter that this beacon's Status showed.
    pub fn page(&self, counter: Counter) -> Result<WaitPage, BadReply> {
        WaitPage::read(&self.open(counter, usize::MAX))
    }

    /// The reply to Version: the server's build date as eight digits.
    pub fn version(&self) -> Result<(String, Counter), BadReply> {
        let counter = self.find_counter(|date: &[u8; 8]| date.iter().all(u8::is_ascii_digit))?;
        Ok((String::from_utf8_lossy(&self.open(counter, 8)).into_owned(), counter))
    }
}
