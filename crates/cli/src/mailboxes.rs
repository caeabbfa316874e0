//! `add`, `list`, `set` and `remove`.

use std::io::{self, IsTerminal};

use serde_json::json;
use tellwatch_engine::{Address, Edit, FETCHING_RISK, Home, view::EndpointSource};

use crate::{
    arguments::{Addition, Answer, Change},
    output::{FAINT, WARY, mailbox_title, note, say},
};

pub(crate) const NONE_YET: &str = "No mailbox has been added. Run `tellwatch add`.";

pub(crate) fn add(home: &Home, addition: Addition) -> anyhow::Result<()> {
    let Addition { path, address, beacons, name, legacy_fetch } = addition;
    let edit = Edit { name, paused: None, legacy_fetch: legacy_fetch.map(Answer::is_yes) };
    let added = tellwatch_engine::add(home, tellwatch_engine::Addition { path, address, beacons, edit })?;
    say!("{}", added.address)?;
    for skipped in added.skipped {
        note!("{WARY}skipped:{WARY:#} {skipped}");
    }
    if added.locked {
        note!(
            "This coin is locked with a password, so Tellwatch cannot read its keys. \
             It will show whether each beacon answers, and report the mail that QMail receives while it is open."
        );
    } else if added.is_new && legacy_fetch.is_none() {
        ask_about_fetching(home, added.address)?;
    }
    Ok(())
}

fn ask_about_fetching(home: &Home, address: Address) -> anyhow::Result<()> {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        anstream::eprint!("{FETCHING_RISK}\nLook for mail on beacons that cannot say which they are? [y/N] ");
        let mut answer = String::new();
        io::stdin().read_line(&mut answer)?;
        if ["y", "yes"].contains(&&*answer.trim().to_lowercase()) {
            return Ok(tellwatch_engine::edit(home, address, Edit { legacy_fetch: Some(true), ..Edit::default() })?);
        }
    } else {
        note!("There is no terminal to ask on, so the answer on fetching is no. {FETCHING_RISK}");
    }
    note!(
        "Mail will not be watched on beacons that cannot say which they are. \
         To agree, run `tellwatch set {address} --legacy-fetch yes`."
    );
    Ok(())
}

pub(crate) fn list(home: &Home, json: bool) -> anyhow::Result<()> {
    let mailboxes = tellwatch_engine::list(home)?;
    if json {
        return Ok(say!("{}", json!({ "mailboxes": mailboxes }))?);
    }
    if mailboxes.is_empty() {
        note!("{NONE_YET}");
    }
    for mailbox in mailboxes {
        say!("{}", mailbox_title(mailbox.address, mailbox.name.as_deref(), mailbox.paused))?;
        say!("  Keys from {}", mailbox.source)?;
        say!("  Fetching from older beacons: {}", if mailbox.legacy_fetch { "agreed" } else { "not agreed" })?;
        for beacon in mailbox.beacons {
            let source = match beacon.endpoint_source {
                EndpointSource::Setting => "your setting",
                EndpointSource::RaidaIpsCsv => "from raida_ips.csv",
                EndpointSource::BuiltIn => "built in",
            };
            say!("  {} at {} {FAINT}({source}){FAINT:#}", beacon.raida, beacon.endpoint)?;
        }
    }
    Ok(())
}

pub(crate) fn set(home: &Home, Change { address, name, paused, legacy_fetch }: Change) -> anyhow::Result<()> {
    let [paused, legacy_fetch] = [paused, legacy_fetch].map(|answer| answer.map(Answer::is_yes));
    tellwatch_engine::edit(home, address, Edit { name, paused, legacy_fetch })?;
    Ok(say!("Changed {address}.")?)
}

pub(crate) fn remove(home: &Home, address: Address) -> anyhow::Result<()> {
    tellwatch_engine::remove(home, address)?;
    Ok(say!("Removed {address}. Its coin was not touched.")?)
}
