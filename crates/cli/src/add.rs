//! `add`, and its question on fetching.

use std::io::{self, IsTerminal};

use anyhow::anyhow;
use tellwatch_engine::{Added, Address, Edit, Home};
use tellwatch_words::{message, text};

use crate::{
    arguments::{self, Addition, Answer, Fetching},
    output::{label, note, say},
    set::earlier_mail,
};

pub(crate) fn add(home: &Home, addition: Addition) -> anyhow::Result<()> {
    let Addition { path, address, beacons, name, fetching, replace_source } = addition;
    let Fetching { legacy_fetch, fetch_earlier } = fetching;
    let address = address.map(|typed| address_or_name(home, &typed)).transpose()?;
    let edit = Edit { name, paused: None, legacy_fetch: legacy_fetch.map(Answer::is_yes) };
    let add = if replace_source { tellwatch_engine::add_replacing } else { tellwatch_engine::add };
    let added = add(home, tellwatch_engine::Addition { path, address, beacons, edit })?;
    say!("{}", added.address)?;
    remark_on(&added);
    if added.is_new && !added.locked && legacy_fetch.is_none() {
        ask_about_fetching(home, added.address)?;
    }
    let Some(answer) = fetch_earlier else { return Ok(()) };
    tellwatch_engine::change(home, added.address, earlier_mail(answer)).map_err(|cause| {
        anyhow!(text!("cli-added-only", address = added.address.to_string(), cause = cause.to_string()))
    })
}

/// Unlike the other commands, `add` takes an address that has not been added.
fn address_or_name(home: &Home, typed: &str) -> anyhow::Result<Address> {
    arguments::address(typed).or_else(|flaw| tellwatch_engine::find_mailbox(home, typed).map_err(|_| anyhow!(flaw)))
}

fn remark_on(added: &Added) {
    let (address, warning) = (added.address.to_string(), label(text!("cli-label-warning")));
    for skipped in &added.skipped {
        note!("{} {skipped}", label(text!("cli-label-skipped")));
    }
    if let Some(kept) = &added.kept {
        note!("{warning} {kept}\n{}", text!("cli-how-to-replace"));
    }
    for raida in &added.dropped_beacons {
        note!("{warning} {}", text!("cli-dropped-beacon", raida = raida.number(), address = &*address));
    }
    if added.locked && added.kept.is_none() {
        note!(
            "{}",
            text!(if added.beside_client { "cli-added-locked" } else { "cli-added-locked-alone" }, address = address)
        );
    }
}

fn ask_about_fetching(home: &Home, address: Address) -> anyhow::Result<()> {
    let risk = message!("fetching-risk");
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        anstream::eprint!("{risk}\n{} ", text!("cli-ask-fetching"));
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        if agrees(&answer.trim().to_lowercase()) {
            return Ok(tellwatch_engine::edit(home, address, Edit { legacy_fetch: Some(true), ..Edit::default() })?);
        }
    } else {
        note!("{}", text!("cli-no-terminal", risk = risk));
    }
    note!("{}", text!("cli-fetching-declined", address = address.to_string()));
    Ok(())
}

fn agrees(answer: &str) -> bool {
    let in_own_language = text!("cli-ask-fetching.yes");
    in_own_language.split(',').map(str::trim).chain(["y", "yes"]).any(|yes| yes == answer && !yes.is_empty())
}
