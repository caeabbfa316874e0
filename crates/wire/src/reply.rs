use hmac::Mac;
use zeroize::Zeroizing;

use crate::{
    BadReply, Counter, Credentials, Encryption, RaidaId, Request, Status, TellList, WaitPage, cipher::HMAC_LEN, field,
    request::TERMINATOR,
};

/// Every reply starts with this many bytes. Under type 4 the header of a success goes on for 16 more.
pub const HEADER_LEN: usize = 32;
const TYPE_4_EXTENSION_LEN: usize = 16;
const SUCCESS: u8 = 250;
const LARGEST_BODY: usize = 2 << 20;

/// A server's "no". Refusals are unsigned, so one proves nothing about the mailbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    KeyRefused,
    CoinUnknown,
    WrongRaida,
    NotServed,
    EncryptionUnknown,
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

    /// With its terminator.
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
    /// How many bytes follow the first 32. Read exactly these: a server that refuses may reset the connection after them.
    pub fn rest_of_reply(&self, header: &ReplyHeader) -> usize {
        match (self.encryption, header.status) {
            (Encryption::Type1, _) => header.body_len,
            (Encryption::Type4, SUCCESS) => TYPE_4_EXTENSION_LEN + header.body_len,
            (Encryption::Type4, _) => 0,
        }
    }

    pub fn judge(&self, header: &ReplyHeader, rest: Vec<u8>) -> Result<Outcome<'_>, BadReply> {
        let refusal = match header.status {
            _ if header.raida != self.raida.number() => Refusal::WrongRaida,
            245 => return Ok(Outcome::HoldEnded),
            SUCCESS if self.encryption == Encryption::Type1 => {
                return self.check_signature(header, rest).map(Outcome::Success);
            }
            SUCCESS => return self.check_hmac(header, rest).map(Outcome::Success),
            37 | 200 | 204 => Refusal::KeyRefused,
            8 | 25 | 34 | 40 => Refusal::CoinUnknown,
            27 => Refusal::EncryptionUnknown,
            3 | 18 => Refusal::WrongRaida,
            5 | 6 => Refusal::NotServed,
            160 => Refusal::RateLimited,
            198 => Refusal::BadParameter,
            other => Refusal::Other(other),
        };
        Ok(Outcome::Refused(refusal))
    }

    fn check_signature(&self, header: &ReplyHeader, body: Vec<u8>) -> Result<SealedPayload<'_>, BadReply> {
        if header.echo != self.nonce[6..8] {
            return Err(BadReply::WrongEcho);
        }
        let signs = |key: &[u8; 16]| (0..16).all(|at| header.signature[at] == self.challenge[at] ^ key[at]);
        let credentials = self.credentials.as_ref().filter(|credentials| signs(credentials.key.bytes()));
        let credentials = credentials.ok_or(BadReply::WrongSignature)?;
        Ok(SealedPayload { request: self, credentials, nonce: self.nonce, sealed: without_terminator(body)? })
    }

    /// A success with no payload has no HMAC. Anyone could have sent it, so it is not accepted.
    fn check_hmac(&self, header: &ReplyHeader, mut rest: Vec<u8>) -> Result<SealedPayload<'_>, BadReply> {
        let extension = rest.get(..TYPE_4_EXTENSION_LEN).ok_or(BadReply::TooShort)?;
        // The server's nonce starts where type 1 has the second half of its signature.
        let nonce: [u8; 24] = field(&[&header.signature[8..], extension].concat(), 0);
        if nonce[22..] != self.nonce[22..] {
            return Err(BadReply::WrongEcho);
        }
        let mut sealed = without_terminator(rest.split_off(TYPE_4_EXTENSION_LEN))?;
        let hmac = sealed.split_off(sealed.len().checked_sub(HMAC_LEN).ok_or(BadReply::WrongSignature)?);
        let is_genuine = |credentials: &&Credentials| credentials.key.type_4_hmac(&sealed).verify_slice(&hmac).is_ok();
        let credentials = self.credentials.as_ref().filter(is_genuine).ok_or(BadReply::WrongSignature)?;
        Ok(SealedPayload { request: self, credentials, nonce, sealed })
    }
}

fn without_terminator(mut body: Vec<u8>) -> Result<Vec<u8>, BadReply> {
    if !body.is_empty() && !body.ends_with(&TERMINATOR) {
        return Err(BadReply::NoTerminator);
    }
    body.truncate(body.len().saturating_sub(TERMINATOR.len()));
    Ok(body)
}

/// The payload of a success that is known to come from a holder of the key. It is still encrypted.
pub struct SealedPayload<'request> {
    request: &'request Request,
    credentials: &'request Credentials,
    /// The request's under type 1, and the server's own under type 4.
    nonce: [u8; 24],
    sealed: Vec<u8>,
}

impl SealedPayload<'_> {
    /// The result is wiped on drop, because Tell records carry locker codes. Type 4 ignores the counter.
    fn open(&self, counter: Counter, most: usize) -> Zeroizing<Vec<u8>> {
        let (key, mut plain) =
            (&self.credentials.key, Zeroizing::new(self.sealed[..self.sealed.len().min(most)].to_vec()));
        match (self.request.encryption, counter) {
            (Encryption::Type1, Counter::Restarts) => key.apply_type_1_keystream(&self.nonce, 0, &mut plain),
            (Encryption::Type1, Counter::CarriesOn) => {
                key.apply_type_1_keystream(&self.nonce, self.request.encrypted_blocks(), &mut plain);
            }
            (Encryption::Type4, _) => key.apply_type_4_keystream(&self.nonce, &mut plain),
        }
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

    pub fn is_empty(&self) -> bool {
        self.sealed.is_empty()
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
