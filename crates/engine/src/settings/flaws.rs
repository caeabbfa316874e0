//! What can be wrong with settings that have the right types.

use std::path::Path;

use tellwatch_words::{Message, message};

use crate::model::{Mailbox, Settings};

pub(super) struct Flaw {
    /// The place of the mailbox that has it.
    pub(super) mailbox: Option<usize>,
    pub(super) key: &'static str,
    pub(super) words: Message,
}

pub(super) fn first(settings: &Settings) -> Option<Flaw> {
    let commands = [("on_new_mail", &settings.on_new_mail), ("on_trouble", &settings.on_trouble)];
    if let Some((key, _)) = commands.iter().find(|(_, words)| paths_among(words).any(took_escapes)) {
        return Some(Flaw { mailbox: None, key, words: message!("flaw-backslash") });
    }
    settings.mailboxes.iter().enumerate().find_map(|(place, mailbox)| {
        let is_repeated = settings.mailboxes[..place].iter().any(|earlier| earlier.address == mailbox.address);
        let (key, words) = if is_repeated { ("address", message!("flaw-listed-twice")) } else { of_mailbox(mailbox)? };
        Some(Flaw { mailbox: Some(place), key, words })
    })
}

fn of_mailbox(mailbox: &Mailbox) -> Option<(&'static str, Message)> {
    let beacons = &mailbox.beacons;
    if mailbox.device_id < 2 {
        Some(("device_id", message!("flaw-device-id")))
    } else if beacons.is_empty() {
        Some(("beacons", message!("flaw-no-beacon")))
    } else if (1..beacons.len()).any(|at| beacons[..at].iter().any(|other| other.raida == beacons[at].raida)) {
        Some(("beacons", message!("flaw-beacon-twice")))
    } else if took_escapes(&mailbox.source) {
        Some(("source", message!("flaw-backslash")))
    } else {
        mailbox
            .qmail_program
            .as_deref()
            .filter(|path| took_escapes(path))
            .map(|_| ("qmail_program", message!("flaw-backslash")))
    }
}

/// The program, and each argument that starts with a drive. Any other may be a script, with line ends of its own.
fn paths_among(words: &[String]) -> impl Iterator<Item = &Path> {
    let has_drive = |word: &str| matches!(word.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    words
        .iter()
        .enumerate()
        .filter(move |&(place, word)| place == 0 || has_drive(word))
        .map(|(_, word)| Path::new(word))
}

/// Between double quotes, `C:\tools\new` holds a tab and a line end.
fn took_escapes(path: &Path) -> bool {
    path.to_string_lossy().contains(char::is_control) && !path.exists()
}
