//! Whether a mail has every word that the user typed.

use std::collections::HashMap;

use tellwatch_wire::Address;

use crate::{model::AppState, store::Candidate, text};

/// Each has a bit in a `u64`. Any further words are left out, which can only find more.
const MOST_WORDS: usize = 64;

pub(super) struct Search<'a> {
    state: &'a AppState,
    words: Vec<String>,
    /// The words that each sender's address and names have.
    senders: HashMap<Address, u64>,
    /// Used again for each text, since every subject passes through it.
    folded: String,
}

impl<'a> Search<'a> {
    pub(super) fn new(state: &'a AppState, typed: &str) -> Self {
        let mut folded = String::new();
        text::fold_into(&mut folded, typed);
        let words = folded.split_whitespace().take(MOST_WORDS).map(String::from).collect();
        Self { state, words, senders: HashMap::new(), folded }
    }

    pub(super) fn finds(&mut self, mail: &Candidate) -> rusqlite::Result<bool> {
        if self.words.is_empty() {
            return Ok(true);
        }
        let mut found = mail.subject()?.map_or(0, |subject| self.words_in(subject));
        if !self.is_all(found) {
            found |= mail.sender()?.map_or(0, |sender| self.words_of(sender));
        }
        Ok(self.is_all(found))
    }

    fn is_all(&self, found: u64) -> bool {
        found.count_ones() as usize == self.words.len()
    }

    fn words_of(&mut self, sender: Address) -> u64 {
        if let Some(&found) = self.senders.get(&sender) {
            return found;
        }
        let names = self.state.mailboxes.iter().filter_map(|mailbox| mailbox.contact(sender)?.name.as_deref());
        let found = names.fold(self.words_in(&sender.to_string()), |found, name| found | self.words_in(name));
        self.senders.insert(sender, found);
        found
    }

    fn words_in(&mut self, text: &str) -> u64 {
        text::fold_into(&mut self.folded, text);
        (0..).zip(&self.words).map(|(bit, word)| u64::from(self.folded.contains(word.as_str())) << bit).sum()
    }
}
