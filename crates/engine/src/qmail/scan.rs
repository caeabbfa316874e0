//! Every coin at one source. One unreadable file does not hide the others.

use std::{
    cmp::Reverse,
    io::Cursor,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    coin_file::{self, Coin, Contents, Wanted},
    layout,
};
use crate::{
    error::{Error, Result, error, shown},
    text,
};

#[derive(Default)]
pub(crate) struct Scan {
    /// From the newest file first, since a rotation can leave an old copy behind.
    pub(crate) coins: Vec<Coin>,
    pub(crate) has_locked_coin: bool,
    pub(crate) nameless_key: Option<PathBuf>,
    pub(crate) skipped: Vec<Error>,
    pub(crate) newest_change: Option<SystemTime>,
}

impl Scan {
    pub(crate) fn of(source: &Path, wanted: Wanted) -> Self {
        let mut scan = Self::default();
        match files_at(source) {
            Ok(files) => {
                let changed = |file: &PathBuf| file.metadata().and_then(|metadata| metadata.modified()).ok();
                let mut files: Vec<_> = files.into_iter().map(|file| (Reverse(changed(&file)), file)).collect();
                files.sort();
                scan.newest_change = files.first().and_then(|(changed, _)| changed.0);
                for (_, file) in files {
                    let outcome = scan.read(&file, wanted);
                    scan.skipped.extend(outcome.err());
                }
            }
            Err(error) => scan.skipped.push(error),
        }
        scan
    }

    fn read(&mut self, file: &Path, wanted: Wanted) -> Result<()> {
        let bytes = text::read_file(file)?;
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            return self.read_zip(file, &bytes, wanted);
        }
        self.keep(file, coin_file::parse(file, &bytes, wanted)?);
        Ok(())
    }

    fn keep(&mut self, file: &Path, contents: Contents) {
        match contents {
            Contents::Coins(coins) => self.coins.extend(coins),
            Contents::Locked => self.has_locked_coin = true,
            Contents::Nameless => self.nameless_key = Some(file.to_owned()),
        }
    }

    fn read_zip(&mut self, path: &Path, bytes: &[u8], wanted: Wanted) -> Result<()> {
        let damaged = |cause| {
            tracing::info!("a zip could not be unpacked: {cause}");
            error!("error-zip-damaged", path = shown(path))
        };
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut unpacked = 0u64;
        let mut coin_entries = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            unpacked = unpacked.saturating_add(entry.size());
            coin_entries.extend((entry.is_file() && may_be_mailbox_coin(entry.name())).then_some(index));
        }
        if unpacked > text::LARGEST_FILE {
            return Err(text::too_large(path));
        }
        if coin_entries.is_empty() {
            return Err(error!("error-zip-no-coin", path = shown(path)));
        }
        for index in coin_entries {
            let contents = archive.by_index(index).map_err(damaged).and_then(|entry| {
                let (name, size) = (path.join(entry.name().replace('\\', "/")), entry.size());
                coin_file::parse(&name, &text::read_limited(entry, size, &name)?, wanted)
            });
            match contents {
                Ok(contents) => self.keep(path, contents),
                Err(error) => self.skipped.push(error),
            }
        }
        Ok(())
    }
}

fn may_be_mailbox_coin(entry_name: &str) -> bool {
    let name = entry_name.replace('\\', "/").to_ascii_lowercase();
    let in_mail_wallet = name.contains("wallets/mail/bank/") || name.contains("wallets/mail/fracked/");
    !is_hidden(Path::new(&name))
        && (in_mail_wallet || !name.contains("wallets/") && has_coin_extension(Path::new(&name)))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn has_coin_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["bin", "key"].iter().any(|coin| extension.eq_ignore_ascii_case(coin)))
}

fn files_at(source: &Path) -> Result<Vec<PathBuf>> {
    if source.ancestors().take(3).any(layout::is_spending_wallet) {
        return Err(error!("error-spending-wallet", path = shown(source)));
    }
    if !source.is_dir() {
        return Ok(vec![source.to_owned()]);
    }
    let wallets = if layout::is_data_folder(source) { layout::mail_wallets(source) } else { vec![source.to_owned()] };
    let Some(wallet) = wallets.iter().find(|wallet| layout::is_wallet(wallet)) else {
        return Ok(files_in(source)?.into_iter().filter(|file| has_coin_extension(file)).collect());
    };
    let mut files = Vec::new();
    for folder in layout::COIN_FOLDERS.iter().filter_map(|name| layout::child(wallet, name)) {
        files.extend(files_in(&folder)?);
    }
    if files.is_empty() {
        return Err(error!("error-wallet-empty", path = shown(wallet)));
    }
    Ok(files)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().map_err(|cause| Error::reading(folder, &cause))?;
    Ok(entries.flatten().map(|entry| entry.path()).filter(|path| !path.is_dir() && !is_hidden(path)).collect())
}
