//! Reading and writing the file, with the user's comments kept.

use std::{io::Write, path::Path};

use toml_edit::{Document, DocumentMut, Item, Table};

use super::{Settings, VERSION};
use crate::{
    Error, Home, Result,
    error::{error, shown},
    text,
};

impl Settings {
    pub(crate) fn load(home: &Home) -> Result<Self> {
        Ok(read(&home.settings_file())?.0)
    }

    /// A file that cannot be read is left as it is.
    pub(crate) fn update<T>(home: &Home, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let _lock = home.lock_settings()?;
        let path = home.settings_file();
        let (mut settings, mut document) = read(&path)?;
        let answer = change(&mut settings)?;
        if let Some((_, flaw)) = settings.flaw() {
            return Err(error!("Nothing was changed: {flaw}."));
        }
        let fresh = toml_edit::ser::to_string_pretty(&settings).ok().and_then(|text| text.parse::<DocumentMut>().ok());
        let fresh = fresh.ok_or_else(|| error!("That path is not valid Unicode. Rename the folder and try again."))?;
        merge(&mut document, &fresh);
        replace(&home.real_settings_file(), &document.to_string()).map_err(|cause| Error::writing(&path, &cause))?;
        Ok(answer)
    }
}

fn read(path: &Path) -> Result<(Settings, DocumentMut)> {
    let exists = path.try_exists().map_err(|cause| Error::reading(path, &cause))?;
    let source = if exists { text::decode(&text::read_file(path)?) } else { String::new() };
    let broken = |span: Option<std::ops::Range<usize>>, flaw: &str| {
        let line = source.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count() + 1;
        let flaw = text::label(flaw).unwrap_or_default();
        error!("{}, line {line}: {flaw}. Correct that line; the file has not been changed.", shown(path))
    };
    let document = Document::parse(source.clone()).map_err(|flaw| broken(flaw.span(), flaw.message()))?;
    if document.get("version").and_then(Item::as_integer).is_some_and(|version| version > VERSION.into()) {
        return Err(written_by_newer_version(path));
    }
    let settings: Settings =
        toml_edit::de::from_document(document.clone()).map_err(|flaw| broken(flaw.span(), flaw.message()))?;
    if let Some((place, flaw)) = settings.flaw() {
        return Err(broken(document.get("mailbox").and_then(|all| all.get(place)?.span()), flaw));
    }
    Ok((settings, document.into_mut()))
}

pub(crate) fn written_by_newer_version(path: &Path) -> Error {
    error!(
        "{} was written by a newer version of Tellwatch, and has been left as it is. Upgrade to use it.",
        shown(path)
    )
}

/// Makes `old` say what `new` says, and leaves its comments and layout alone.
fn merge(old: &mut Table, new: &Table) {
    old.retain(|key, _| new.contains_key(key));
    for (key, new_item) in new {
        let old_item = old.entry(key).or_insert(Item::None);
        match (&mut *old_item, new_item) {
            (Item::Value(old), Item::Value(new)) => {
                let comments = old.decor().clone();
                *old = new.clone();
                *old.decor_mut() = comments;
            }
            (Item::Table(old), Item::Table(new)) => merge(old, new),
            (_, Item::Table(new)) => *old_item = Item::Table(merged(None, new)),
            (_, Item::ArrayOfTables(new)) => {
                let old = old_item.as_array_of_tables().cloned().unwrap_or_default();
                let address = |table: &Table| table.get("address")?.as_str()?.parse::<tellwatch_wire::Address>().ok();
                let twin = |new| old.iter().find(|old| address(old) == address(new));
                *old_item = Item::ArrayOfTables(new.iter().map(|new| merged(twin(new), new)).collect());
            }
            _ => *old_item = new_item.clone(),
        }
    }
}

fn merged(old: Option<&Table>, new: &Table) -> Table {
    let mut table = old.cloned().unwrap_or_default();
    merge(&mut table, new);
    table
}

/// All or nothing. A temporary file is private from the start.
fn replace(path: &Path, content: &str) -> std::io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(content.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
