//! Reading and writing `settings.toml`, with the user's comments kept.

use std::{ops::Range, path::Path};

use tellwatch_words::{Message, message};
use toml_edit::{Document, DocumentMut, Item, Table};

use super::validation;
use crate::{
    error::{Error, Result, error, shown},
    home::{Home, replace_file},
    model::{SETTINGS_VERSION, Settings},
    text,
};

/// Room for thousands of mailboxes. Parsing takes a hundred times the file's size in memory.
const LARGEST_FILE: u64 = 1 << 20;
const TOP_KEYS: [&str; 9] = [
    "refresh_seconds",
    "on_new_mail",
    "on_trouble",
    "language",
    "muted",
    "ignored",
    "important",
    "web_time",
    "web_time_address",
];

pub(crate) fn load(home: &Home) -> Result<Settings> {
    Ok(read(&home.settings_file())?.0)
}

/// Reads, changes and writes the settings under a lock, so `change` must not wait for anything slow. If any step
/// fails, the file is left as it is.
pub(crate) fn update<T>(home: &Home, change: impl FnOnce(&mut Settings) -> Result<T>) -> Result<T> {
    let _lock = home.lock("settings")?;
    let (mut settings, mut document) = read(&home.settings_file())?;
    let answer = change(&mut settings)?;
    check(&settings)?;
    let fresh = toml_edit::ser::to_string_pretty(&settings).ok().and_then(|text| text.parse::<DocumentMut>().ok());
    merge(&mut document, fresh.ok_or_else(|| error!("error-path-not-unicode"))?.as_table());
    let text = document.to_string();
    if text.len() as u64 > LARGEST_FILE {
        return Err(error!("error-nothing-changed", problem = message!("flaw-too-large", limit = LARGEST_FILE >> 20)));
    }
    // Whatever else might be wrong with the new text, it must not replace a file that can be read.
    parse(&home.settings_file(), text.as_bytes())?;
    replace_file(&home.real_settings_file(), &text)?;
    Ok(answer)
}

pub(crate) fn check(changed: &Settings) -> Result<()> {
    validation::first(changed).map_or(Ok(()), |problem| Err(error!("error-nothing-changed", problem = problem.words)))
}

fn read(path: &Path) -> Result<(Settings, DocumentMut)> {
    let exists = path.try_exists().map_err(|cause| Error::reading(path, &cause))?;
    if let (false, Ok(target)) = (exists, path.read_link()) {
        return Err(error!("error-broken-link", path = shown(path), target = shown(&target)));
    }
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_FILE) {
        return Err(error!("error-too-large", path = shown(path), limit = LARGEST_FILE >> 20));
    }
    let bytes = if exists { text::read_file(path)? } else { Default::default() };
    parse(path, &bytes)
}

fn parse(path: &Path, bytes: &[u8]) -> Result<(Settings, DocumentMut)> {
    let (source, _, is_misread) = encoding_rs::UTF_8.decode(bytes);
    let broken = |span: Option<Range<usize>>, problem: Message| {
        let line = source.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count() + 1;
        error!("error-settings-line", path = shown(path), line = line, problem = problem)
    };
    if is_misread {
        return Err(broken(source.find('\u{FFFD}').map(|at| at..at), message!("flaw-encoding")));
    }
    let unparsed = |span: Option<Range<usize>>, cause: &str| {
        let is_at_backslash = span
            .as_ref()
            .and_then(|span| source.get(..span.start)?.rsplit('\n').next())
            .is_some_and(|line| line.contains('\\'));
        let cause = text::label(cause).unwrap_or_default();
        broken(span, if is_at_backslash { message!("flaw-backslash") } else { message!("verbatim", text = cause) })
    };
    let document =
        Document::parse(source.to_string()).map_err(|problem| unparsed(problem.span(), problem.message()))?;
    if document.get("version").and_then(Item::as_integer).is_some_and(|version| version > SETTINGS_VERSION.into()) {
        return Err(Error::newer_version(path));
    }
    let settings: Settings = toml_edit::de::from_document(document.clone()).map_err(|problem| {
        // A line that is added at the end of the file belongs to the last mailbox.
        let words = match problem.span().and_then(|span| source.get(span)).filter(|key| TOP_KEYS.contains(key)) {
            Some(key) => message!("flaw-belongs-on-top", key = key),
            // The parser repeats a value of the wrong type, and a web address is a secret.
            None if problem.message().contains("://") => message!("flaw-address-misplaced"),
            None => message!("verbatim", text = text::label(problem.message()).unwrap_or_default()),
        };
        broken(problem.span(), words)
    })?;
    if let Some(problem) = validation::first(&settings) {
        let table = match problem.table {
            validation::Table::Top => Some(document.as_item()),
            validation::Table::Push => document.get("push"),
            validation::Table::Mailbox(place) => document.get("mailbox").and_then(|mailboxes| mailboxes.get(place)),
        };
        return Err(broken(table.and_then(|table| table.get(problem.key).unwrap_or(table).span()), problem.words));
    }
    Ok((settings, document.into_mut()))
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
