//! `list`, `remove` and `open`.

use serde_json::json;
use tellwatch_engine::{Home, ListedBeacon, find_mailbox, view::EndpointSource};
use tellwatch_words::text;

use crate::output::{mailbox_title, note, say};

pub(crate) fn list(home: &Home, json: bool) -> anyhow::Result<()> {
    let mailboxes = tellwatch_engine::list(home)?;
    if json {
        return Ok(say!("{}", json!({ "mailboxes": mailboxes }))?);
    }
    if mailboxes.is_empty() {
        note!("{}", text!("cli-no-mailbox"));
    }
    for mailbox in mailboxes {
        say!("{}", mailbox_title(mailbox.address, mailbox.name.as_deref(), mailbox.paused))?;
        say!("  {}", text!("cli-keys-from", source = mailbox.source))?;
        say!(
            "  {}",
            if mailbox.legacy_fetch { text!("cli-fetching-agreed") } else { text!("cli-fetching-not-agreed") }
        )?;
        mailbox.beacons.into_iter().try_for_each(|beacon| say!("  {}", whereabouts(beacon)))?;
    }
    Ok(())
}

fn whereabouts(beacon: ListedBeacon) -> String {
    let id = match beacon.endpoint_source {
        EndpointSource::Setting => "cli-beacon-from-setting",
        EndpointSource::RaidaIpsCsv => "cli-beacon-from-list",
        EndpointSource::BuiltIn => "cli-beacon-built-in",
    };
    text!(id, raida = beacon.raida.number(), endpoint = beacon.endpoint)
}

pub(crate) fn remove(home: &Home, mailbox: &str) -> anyhow::Result<()> {
    let address = find_mailbox(home, mailbox)?;
    tellwatch_engine::remove(home, address)?;
    Ok(say!("{}", text!("cli-removed", address = address.to_string()))?)
}

pub(crate) fn open_qmail(home: &Home, mailbox: Option<&str>) -> anyhow::Result<()> {
    let address = mailbox.map(|mailbox| find_mailbox(home, mailbox)).transpose()?;
    Ok(say!("{}", tellwatch_engine::open_qmail(home, address)?)?)
}
