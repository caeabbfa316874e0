//! The messages that Rust source names are in the English catalogue.

use std::{collections::BTreeSet, fs, path::PathBuf};

use crate::catalogue::{self, project};

/// What comes before an id that is certain to be one.
const CALLS: [&str; 4] = ["text!(", "message!(", "error!(", "Message::new("];

/// Tests are left out, as they may name what is not there.
fn sources() -> Vec<(PathBuf, String)> {
    let folders = ["crates", "src-tauri"].map(|folder| walkdir::WalkDir::new(project().join(folder)));
    let entries =
        folders.into_iter().flat_map(|folder| folder.into_iter().filter_entry(|entry| entry.file_name() != "tests"));
    let files = entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension() == Some("rs".as_ref()));
    files.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn looks_like_an_id(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_.".contains(c);
    text.starts_with(char::is_lowercase) && text.ends_with(char::is_alphanumeric) && text.chars().all(is_allowed)
}

/// Those in a call, and those elsewhere, as in a `match`, that begin as many in the catalogue do.
fn ids_in<'a>(source: &'a str, prefixes: &BTreeSet<&str>) -> Vec<&'a str> {
    let pieces: Vec<_> = source.split('"').collect();
    let named = pieces.windows(2).filter(|pair| {
        let is_in_call = CALLS.iter().any(|call| pair[0].trim_end().ends_with(call));
        let has_prefix = pair[1].split_once('-').is_some_and(|(prefix, _)| prefixes.contains(prefix));
        looks_like_an_id(pair[1]) && (is_in_call || has_prefix)
    });
    named.map(|pair| pair[1]).collect()
}

#[test]
fn every_id_that_is_named_exists() {
    let english = catalogue::read("en");
    let exists = |id: &str| english.keys().any(|known| known == id || known.starts_with(&format!("{id}.")));
    let prefixes: Vec<_> = english.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let is_common = |prefix: &&str| prefixes.iter().filter(|other| *other == prefix).count() >= 5;
    let prefixes = prefixes.iter().copied().filter(is_common).collect();

    let sources = sources();
    let named: Vec<_> = sources
        .iter()
        .flat_map(|(path, source)| ids_in(source, &prefixes).into_iter().map(move |id| (id, path)))
        .collect();
    assert!(named.iter().any(|&(id, _)| id == "list-more"), "the search finds nothing");
    let missing: Vec<_> = named.iter().filter(|(id, _)| !exists(id)).collect();
    assert!(missing.is_empty(), "{missing:#?}");
}
