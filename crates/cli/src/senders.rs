//! `sender`, and muting or ignoring one.

use tellwatch_engine::{
    Address, Home, ask,
    view::{IgnoreSender, MarkImportant, MuteSender, NameSender},
};
use tellwatch_words::text;

use crate::{arguments::SenderChanges, output::say};

pub(crate) fn change(home: &Home, SenderChanges { sender, name, important }: SenderChanges) -> anyhow::Result<()> {
    if let Some(name) = name {
        ask(home, NameSender { sender: sender.to_string(), name })?;
    }
    if let Some(answer) = important {
        ask(home, MarkImportant { sender: sender.to_string(), important: answer.is_yes() })?;
    }
    Ok(say!("{}", text!("cli-changed", address = sender.to_string()))?)
}

pub(crate) fn mute(home: &Home, sender: Address, muted: bool) -> anyhow::Result<()> {
    ask(home, MuteSender { sender: sender.to_string(), muted })?;
    Ok(say!("{}", text!(if muted { "cli-muted" } else { "cli-unmuted" }, sender = sender.to_string()))?)
}

pub(crate) fn ignore(home: &Home, sender: Address, ignored: bool) -> anyhow::Result<()> {
    ask(home, IgnoreSender { sender: sender.to_string(), ignored })?;
    Ok(say!("{}", text!(if ignored { "cli-ignored" } else { "cli-unignored" }, sender = sender.to_string()))?)
}
