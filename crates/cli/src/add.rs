//! `add`, and its remarks on what was added.

use anyhow::anyhow;
use tellwatch_engine::{
    Address, Home, ask,
    view::{Added, ChangeMailbox, GetPush, SetUp},
};
use tellwatch_words::text;

use crate::{
    arguments::{self, Addition, Answer, Fetching},
    output::{label, note, say},
    set::earlier_mail,
};

pub(crate) fn add(home: &Home, addition: Addition) -> anyhow::Result<()> {
    let Addition { path, address, beacons, name, fetching, replace_source } = addition;
    let Fetching { legacy_fetch, fetch_earlier } = fetching;
    let address = address.map(|typed| address_or_name(home, &typed)).transpose()?;
    let request = SetUp {
        path,
        address: address.map(String::from),
        replace: replace_source,
        name,
        legacy_fetch: legacy_fetch.map(Answer::is_yes),
        beacons: Some(beacons.into_iter().map(String::from).collect()),
    };
    let added = ask(home, request)?;
    say!("{}", added.address)?;
    added.imported.iter().filter(|&&other| other != added.address).try_for_each(|other| say!("{other}"))?;
    remark_on(&added);
    if !added.imported.is_empty() {
        let phone = if ask(home, GetPush)?.ntfy.is_some() { "cli-imported-phone-on" } else { "cli-imported-phone-off" };
        note!("{} {}", text!("cli-imported"), text!(phone));
    } else if added.is_new && !added.locked && legacy_fetch.is_none() {
        note!("{}", text!(if added.beside_client { "cli-added-open-qmail" } else { "cli-added-without-qmail" }));
    }
    let Some(answer) = fetch_earlier else { return Ok(()) };
    ask(home, ChangeMailbox { mailbox: added.address, change: earlier_mail(answer) }).map_err(|cause| {
        anyhow!(text!("cli-added-only", address = added.address.to_string(), cause = cause.to_string()))
    })
}

/// Unlike the other commands, `add` takes an address that has not been added.
fn address_or_name(home: &Home, typed: &str) -> anyhow::Result<Address> {
    arguments::address(typed)
        .or_else(|problem| tellwatch_engine::find_mailbox(home, typed).map_err(|_| anyhow!(problem)))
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
