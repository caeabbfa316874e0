//! `set`: several changes in a row, of which a failure says how many took effect.

use std::path;

use anyhow::{anyhow, bail};
use tellwatch_engine::{
    Home, ask,
    view::{Change, ChangeMailbox, Notify},
};
use tellwatch_words::{Value, text};

use crate::{
    arguments::{Answer, Changes, Whose},
    output::say,
};

pub(crate) fn set(home: &Home, asked: Changes) -> anyhow::Result<()> {
    let (changes, mut applied) = (changes_of(&asked)?, Vec::new());
    if changes.is_empty() {
        bail!(text!("cli-nothing-to-set"));
    }
    let address = tellwatch_engine::find_mailbox(home, &asked.mailbox)?;
    for (option, change) in changes {
        match ask(home, ChangeMailbox { mailbox: address, change }) {
            Ok(()) => applied.push(option),
            Err(cause) if applied.is_empty() => return Err(cause.into()),
            Err(cause) => {
                let options = Value::list(applied, usize::MAX);
                return Err(anyhow!(text!("cli-changed-partly", options = options, cause = cause.to_string())));
            }
        }
    }
    Ok(say!("{}", text!("cli-changed", address = asked.address.unwrap_or(address).to_string()))?)
}

pub(crate) fn earlier_mail(answer: Answer) -> Change {
    if answer.is_yes() { Change::FetchEarlier } else { Change::LeaveEarlier }
}

/// Each with its option, in the order in which they are made.
fn changes_of(asked: &Changes) -> anyhow::Result<Vec<(String, Change)>> {
    let first = [
        ("--name", asked.name.clone().map(|name| Change::Name { name })),
        ("--paused", asked.paused.map(|answer| Change::Paused { paused: answer.is_yes() })),
        ("--legacy-fetch", asked.fetching.legacy_fetch.map(|answer| Change::LegacyFetch { enabled: answer.is_yes() })),
    ];
    let beacons = asked.beacons.iter().cloned().map(String::from);
    let beacons = beacons.map(|choice| (format!("--beacon {choice}"), Change::Beacon { choice }));
    let others = [
        ("--notify", asked.notify.map(|whose| Change::Notify { of: notify(whose) })),
        ("--quiet-hours", asked.quiet_hours.map(|hours| Change::QuietHours { hours: hours.0 })),
        ("--qmail-program", asked.qmail_program.as_deref().map(qmail_program).transpose()?),
        ("--only-with-qmail", asked.only_with_qmail.map(|answer| Change::OnlyWithQmail { accepted: answer.is_yes() })),
        ("--test-again", asked.test_again.then_some(Change::TestAgain)),
        ("--allow-old-encryption", asked.allow_old_encryption.then_some(Change::AllowOldEncryption { raida: None })),
        // After `--beacon`, because it covers only the addresses in use at that moment.
        ("--fetch-earlier", asked.fetching.fetch_earlier.map(earlier_mail)),
        // Last, because the others name the mailbox by its old address.
        ("--address", asked.address.map(|address| Change::Address { address: address.to_string() })),
    ];
    let given = |(option, change): (&str, Option<Change>)| Some((option.to_owned(), change?));
    Ok(first.into_iter().filter_map(given).chain(beacons).chain(others.into_iter().filter_map(given)).collect())
}

fn notify(whose: Whose) -> Notify {
    match whose {
        Whose::Everyone => Notify::Everyone,
        Whose::Contacts => Notify::Contacts,
        Whose::Nobody => Notify::Nobody,
    }
}

/// The path is made absolute here, since a watcher has another working folder.
fn qmail_program(typed: &str) -> anyhow::Result<Change> {
    let path = if typed.is_empty() { None } else { Some(path::absolute(typed)?.to_string_lossy().into_owned()) };
    Ok(Change::QmailProgram { path })
}
