//! Turning what the user typed into a search.

use std::collections::BTreeSet;

use tellwatch_wire::{Address, Guid};

use crate::{
    model::AppState,
    store::{Search, Term},
    text,
};

/// Any further terms are left out, which can only find more.
const MOST_TERMS: usize = 64;
/// People type these between words, as in "Shelley, Mary".
const SEPARATORS: [char; 4] = [',', ';', '、', '。'];
/// And these around a word.
const PUNCTUATION: [char; 11] = ['.', ':', '!', '?', '\'', '(', ')', '[', ']', '<', '>'];

pub(super) fn search(state: &AppState, typed: &str) -> Search {
    if let Some(guid) = parse_guid(typed) {
        return Search::Guid(guid);
    }
    let terms = terms(typed);
    if terms.is_empty() {
        return Search::ALL;
    }
    let contacts = state.mailboxes.iter().filter_map(|mailbox| mailbox.known_contacts()).flat_map(|all| all.keys());
    let senders = BTreeSet::from_iter(contacts.chain(state.settings.names.keys()).copied());
    let names = Vec::from_iter(senders.into_iter().map(|sender| (sender, folded_names(state, sender))));
    let term = |text: String| {
        Term::new(&text, names.iter().filter(|(_, names)| names.contains(&text)).map(|&(sender, _)| sender))
    };
    Search::Terms(terms.into_iter().map(term).collect())
}

/// Whether each of the terms is in the sender's address or in one of their names.
pub(super) fn is_sender(state: &AppState, terms: &[String], sender: Address) -> bool {
    let known = text::fold(&sender.to_string()) + "\n" + &folded_names(state, sender);
    terms.iter().all(|term| known.contains(term))
}

/// The words, and the phrases in quotes, each folded.
pub(super) fn terms(typed: &str) -> Vec<String> {
    let mut terms = Vec::new();
    for (part, is_phrase) in text::fold(typed).split('"').zip([false, true].into_iter().cycle()) {
        if is_phrase {
            terms.push(Vec::from_iter(part.split_whitespace()).join(" "));
        } else {
            let words = part.split(|letter: char| letter.is_whitespace() || SEPARATORS.contains(&letter));
            terms.extend(words.map(|word| word.trim_matches(PUNCTUATION).to_owned()));
        }
    }
    terms.into_iter().filter(|term| !term.is_empty()).take(MOST_TERMS).collect()
}

/// Takes 32 hex digits, with or without the dashes and braces of a UUID.
pub(super) fn parse_guid(typed: &str) -> Option<Guid> {
    let mut guid = Guid([0; 16]);
    hex::decode_to_slice(typed.trim().trim_matches(['{', '}', '"']).replace('-', ""), &mut guid.0).ok()?;
    Some(guid)
}

fn folded_names(state: &AppState, sender: Address) -> String {
    text::fold(&Vec::from_iter(state.names_of(sender)).join("\n"))
}
