//! Text that comes from users' files and from other people.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use unicode_normalization::char::decompose_compatible;
use zeroize::Zeroizing;

use crate::error::{Error, Result, error, shown};

pub(crate) const LARGEST_FILE: u64 = 16 << 20;
const LONGEST_LABEL: usize = 300;

/// The bytes are wiped on drop, because the file may be a coin.
pub(crate) fn read_file(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    let metadata = path.metadata().map_err(|cause| Error::reading(path, &cause))?;
    if !metadata.is_file() {
        return Err(error!("error-not-a-file", path = shown(path)));
    }
    let file = File::open(path).map_err(|cause| Error::reading(path, &cause))?;
    read_limited(file, metadata.len(), path)
}

pub(crate) fn read_limited(source: impl Read, stated_len: u64, path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    if stated_len > LARGEST_FILE {
        return Err(too_large(path));
    }
    let mut bytes = Zeroizing::new(Vec::with_capacity(stated_len as usize + 1));
    source.take(stated_len).read_to_end(&mut bytes).map_err(|cause| Error::reading(path, &cause))?;
    Ok(bytes)
}

pub(crate) fn too_large(path: &Path) -> Error {
    error!("error-too-large", path = shown(path), limit = LARGEST_FILE >> 20)
}

/// Follows a byte order mark, so UTF-16 as Notepad saves it reads too.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The lines that are neither blank nor `#` comments, without the quotes that Explorer and spreadsheets add.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = &str> {
    numbered_entries(text).map(|(_, entry)| entry)
}

/// Like `entries`, each with its line number.
pub(crate) fn numbered_entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim().trim_matches('"'));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// What the user typed, for an error that repeats it.
pub(crate) fn quoted(typed: &str) -> String {
    format!("{:?}", label(typed).unwrap_or_default())
}

/// `~/QMail` is in the user's home, as in a shell.
pub(crate) fn expand_home(path: &Path) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// One short line with nothing that steers a terminal or reorders the text around it.
pub(crate) fn label(raw: &str) -> Option<String> {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let line: String = raw.chars().take(LONGEST_LABEL).map(|c| if steers(c) { ' ' } else { c }).collect();
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}

/// At most this many bytes of the text. An ellipsis marks the cut.
pub(crate) fn cut(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    format!("{}…", &text[..text.floor_char_boundary(most_bytes - '…'.len_utf8())])
}

/// One form for every letter case. It uses capitals, since "ς" and "σ" share one, and so do "ß" and "ss".
pub(crate) fn caseless(text: &str) -> String {
    text.to_lowercase().to_uppercase()
}

/// Like `caseless`, but it drops accents too, and makes typographic quotes plain.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|letter| decompose_compatible(letter, |part| push_bare(&mut folded, part)));
    folded
}

fn push_bare(folded: &mut String, letter: char) {
    match letter {
        // Accents, and the vowel points of Hebrew and Arabic. Other scripts' marks are part of the spelling.
        '\u{300}'..='\u{36F}' | '\u{5B0}'..='\u{5BD}' | '\u{64B}'..='\u{652}' => {}
        // Unicode does not take these apart.
        'ø' | 'Ø' => folded.push('O'),
        'ł' | 'Ł' => folded.push('L'),
        'đ' | 'Đ' => folded.push('D'),
        'æ' | 'Æ' => folded.push_str("AE"),
        'œ' | 'Œ' => folded.push_str("OE"),
        '‘' | '’' => folded.push('\''),
        '“' | '”' | '„' | '«' | '»' => folded.push('"'),
        _ => folded.extend(letter.to_lowercase().flat_map(char::to_uppercase)),
    }
}
