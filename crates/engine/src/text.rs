//! Text that comes from users' files and from other people.

use std::{fs::File, io::Read, path::Path};

use zeroize::Zeroizing;

use crate::{
    Error, Result,
    error::{error, shown},
};

pub(crate) const LARGEST_FILE: u64 = 16 << 20;
const LONGEST_LABEL: usize = 300;

/// The bytes are wiped on drop, because the file may be a coin.
pub(crate) fn read_file(path: &Path) -> Result<Zeroizing<Vec<u8>>> {
    let metadata = path.metadata().map_err(|cause| Error::reading(path, &cause))?;
    if !metadata.is_file() {
        return Err(error!("{} is not an ordinary file. Choose a file or a folder.", shown(path)));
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
    error!("{} holds over 16 MiB, which is more than Tellwatch reads. Check that it is the right file.", shown(path))
}

/// Follows a byte order mark, so UTF-16 as Notepad saves it reads too.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The lines that are neither blank nor `#` comments, without the quotes that Explorer and spreadsheets add.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim().trim_matches('"'));
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// One short line with nothing that steers a terminal or reorders the text around it.
pub(crate) fn label(raw: &str) -> Option<String> {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let line: String = raw.chars().take(LONGEST_LABEL).map(|c| if steers(c) { ' ' } else { c }).collect();
    Some(line.trim().to_owned()).filter(|line| !line.is_empty())
}
