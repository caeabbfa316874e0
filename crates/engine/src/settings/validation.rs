//! What can be wrong with settings that have the right types.

use std::path::Path;

use tellwatch_wire::RaidaId;
use tellwatch_words::{Message, message};
use ureq::http::Uri;

use crate::{
    model::{Mailbox, PushSettings, SHORTEST_HEARTBEAT_SECONDS, Secret, Settings},
    net::parse_address,
};

pub(super) enum Table {
    Top,
    Push,
    /// With its place among the mailboxes.
    Mailbox(usize),
}

pub(super) struct ValidationError {
    pub(super) table: Table,
    pub(super) key: &'static str,
    pub(super) words: Message,
}

pub(super) fn first(settings: &Settings) -> Option<ValidationError> {
    let commands = [("on_new_mail", &settings.on_new_mail), ("on_trouble", &settings.on_trouble)];
    if let Some((key, _)) = commands.iter().find(|(_, words)| paths_among(words).any(took_escapes)) {
        return Some(ValidationError { table: Table::Top, key, words: message!("flaw-backslash") });
    }
    if settings.web_time_address(RaidaId::FIRST_BEACON).is_some_and(|address| parse_address(&address).is_none()) {
        let key = "web_time_address";
        return Some(ValidationError { table: Table::Top, key, words: message!("flaw-web-address", key = key) });
    }
    if let Some((key, words)) = of_push(&settings.push) {
        return Some(ValidationError { table: Table::Push, key, words });
    }
    settings.mailboxes.iter().enumerate().find_map(|(place, mailbox)| {
        let is_repeated = settings.mailboxes[..place].iter().any(|earlier| earlier.address == mailbox.address);
        let (key, words) = if is_repeated { ("address", message!("flaw-listed-twice")) } else { of_mailbox(mailbox)? };
        Some(ValidationError { table: Table::Mailbox(place), key, words })
    })
}

/// The words never repeat a value, since these are secrets.
fn of_push(push: &PushSettings) -> Option<(&'static str, Message)> {
    let is_no_address =
        |address: &Option<Secret>| address.as_ref().is_some_and(|address| parse_address(&address.0).is_none());
    let addresses = [("ntfy", &push.ntfy), ("webhook", &push.webhook), ("heartbeat", &push.heartbeat)];
    if let Some((key, _)) = addresses.into_iter().find(|(_, address)| is_no_address(address)) {
        Some((key, message!("flaw-web-address", key = key)))
    } else if push.ntfy.as_ref().and_then(|address| parse_address(&address.0)).is_some_and(|uri| !ends_in_a_topic(&uri))
    {
        Some(("ntfy", message!("flaw-topic")))
    } else if push.ntfy_token.as_ref().is_some_and(|token| !token.0.bytes().all(|byte| byte.is_ascii_graphic())) {
        Some(("ntfy_token", message!("flaw-token")))
    } else if push.alarm && push.ntfy.is_none() {
        Some(("alarm", message!("flaw-alarm-needs-ntfy")))
    } else {
        let too_often = message!("flaw-heartbeat-seconds", least = SHORTEST_HEARTBEAT_SECONDS);
        (push.heartbeat_seconds < SHORTEST_HEARTBEAT_SECONDS).then_some(("heartbeat_seconds", too_often))
    }
}

/// By ntfy's own rule for the name of a topic.
fn ends_in_a_topic(uri: &Uri) -> bool {
    let topic = uri.path().rsplit('/').next().unwrap_or_default();
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    uri.query().is_none() && (1..=64).contains(&topic.len()) && topic.bytes().all(is_allowed)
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
