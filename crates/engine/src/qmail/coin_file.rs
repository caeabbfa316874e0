//! What a file's bytes hold: format 9 coins, a `.key`, an export of ours, or a reason why not.

use std::path::Path;

use tellwatch_wire::{Address, Key, RaidaId};
use zeroize::Zeroizing;

use super::export::Export;
use crate::{
    error::{Result, error, shown},
    text,
};

const HEADER_LEN: usize = 32;
const ANS_LEN: usize = 16 * RaidaId::COUNT;
const COIN_LEN: usize = 7 + ANS_LEN;

/// The mailbox that is being looked for, and the RAIDAs whose keys may leave the file.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted<'a> {
    pub(crate) address: Option<Address>,
    pub(crate) raidas: &'a [RaidaId],
}

pub(crate) struct Coin {
    pub(crate) address: Address,
    /// In the order of `Wanted::raidas`, and only for the wanted address. An export has only its beacons' keys.
    pub(crate) keys: Vec<Option<Key>>,
}

pub(crate) enum Contents {
    Coins(Vec<Coin>),
    Locked,
    /// A key file whose name, the only place that has its address, has been changed.
    Nameless,
}

impl Wanted<'_> {
    fn coin(self, address: Address, ans: &[u8]) -> Coin {
        self.coin_with(address, |raida| Some(Key::new(&ans.as_chunks().0[usize::from(raida.number())])))
    }

    fn coin_with(self, address: Address, key: impl Fn(RaidaId) -> Option<Key>) -> Coin {
        let raidas = if self.address == Some(address) { self.raidas } else { &[] };
        Coin { address, keys: raidas.iter().copied().map(key).collect() }
    }
}

pub(crate) fn parse(path: &Path, bytes: &[u8], wanted: Wanted) -> Result<Contents> {
    if let Some(export) = Export::parse(path, bytes).transpose()? {
        let coins =
            export.mailboxes.iter().map(|mailbox| wanted.coin_with(mailbox.address, |raida| mailbox.key(raida)));
        return Ok(Contents::Coins(coins.collect()));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let is_format_9 = bytes.starts_with(&[9]) && bytes.get(2..4) == Some(&[0, 6]);
    let shown = shown(path);
    match bytes {
        _ if is_format_9 => parse_format_9(&shown, bytes, wanted),
        _ if name.ends_with(".key") || name.ends_with(".key.txt") => parse_key(&shown, &name, bytes, wanted),
        // A text file that starts with a blank line starts with 10 too.
        [10, ..] if bytes.len() > 600 && (bytes.contains(&0) || str::from_utf8(bytes).is_err()) => Ok(Contents::Locked),
        [0, ..] if bytes.len() == 448 => Err(error!("error-coin-older", path = shown)),
        [] => Err(error!("error-coin-empty", path = shown)),
        _ => Err(error!("error-not-a-coin", path = shown)),
    }
}

fn parse_format_9(shown: &str, bytes: &[u8], wanted: Wanted) -> Result<Contents> {
    let cut_short = || error!("error-coin-cut-short", path = shown);
    let (header, rest) = bytes.split_first_chunk::<HEADER_LEN>().ok_or_else(cut_short)?;
    if header[5] != 0 {
        return Ok(Contents::Locked);
    }
    let count = usize::from(u16::from_be_bytes([header[6], header[7]]));
    let has_proposed_ans = header[15] == 1 && rest.len() >= count * (COIN_LEN + ANS_LEN);
    let stride = if has_proposed_ans { COIN_LEN + ANS_LEN } else { COIN_LEN };
    let coins = rest.get(..count * stride).ok_or_else(cut_short)?.chunks(stride).map(|coin| {
        let serial = u32::from_be_bytes([coin[3], coin[4], coin[5], coin[6]]);
        wanted.coin(Address { denomination: coin[2].cast_signed(), serial }, &coin[7..COIN_LEN])
    });
    let mailboxes: Vec<_> = coins.filter(|coin| coin.address.is_mailbox()).collect();
    if mailboxes.is_empty() {
        return Err(error!("error-no-mailbox-coin", path = shown));
    }
    Ok(Contents::Coins(mailboxes))
}

fn parse_key(shown: &str, name: &str, bytes: &[u8], wanted: Wanted) -> Result<Contents> {
    let address = address_in_name(name).or(wanted.address);
    let contents =
        |ans: &[u8]| address.map_or(Contents::Nameless, |address| Contents::Coins(vec![wanted.coin(address, ans)]));
    let is_text = bytes.iter().all(|byte| byte.is_ascii_hexdigit() || byte.is_ascii_whitespace());
    if bytes.len() == ANS_LEN && !is_text {
        return Ok(contents(bytes));
    }
    let content = Zeroizing::new(text::decode(bytes));
    let mut ans = Zeroizing::new([0; ANS_LEN]);
    let mut lines = text::entries(&content);
    for (place, an) in (1u8..).zip(ans.chunks_mut(16)) {
        let line = lines.next().ok_or_else(|| error!("error-key-cut-short", path = shown))?;
        hex::decode_to_slice(line, an).map_err(|_| error!("error-key-damaged", path = shown, key = place))?;
    }
    if lines.next().is_some() {
        return Err(error!("error-key-too-long", path = shown));
    }
    Ok(contents(&*ans))
}

/// `000600000033FE.key` is coin id 6, denomination 0, serial 0x33FE.
fn address_in_name(name: &str) -> Option<Address> {
    let mut id = [0; 7];
    hex::decode_to_slice(name.get(..14)?, &mut id).ok()?;
    let address =
        Address { denomination: id[2].cast_signed(), serial: u32::from_be_bytes([id[3], id[4], id[5], id[6]]) };
    (id[..2] == [0, 6] && address.is_mailbox()).then_some(address)
}
