//! `list`, `remove` and `open`.

use serde_json::json;
use tellwatch_engine::{
    Home, Listed, ListedBeacon, ask, find_mailbox,
    view::{EndpointSource, Notify, OpenQmail, QuietHours, RemoveMailbox},
};
use tellwatch_words::text;

use crate::output::{label, mailbox_title, note, say};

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
        choices(&mailbox).iter().flatten().try_for_each(|choice| say!("  {choice}"))?;
        mailbox.beacons.into_iter().try_for_each(|beacon| say!("  {}", whereabouts(beacon)))?;
        if mailbox.folder_hangs {
            let warning = label(text!("cli-label-warning"));
            say!("  {warning} {} {}", text!("fault-folder_hangs"), text!("fault-folder_hangs.advice"))?;
        }
    }
    Ok(())
}

/// What `set` can change, where it is not as usual.
fn choices(mailbox: &Listed) -> [Option<String>; 6] {
    let hours = |QuietHours { from, to }| format!("{}-{}", from.strftime("%H:%M"), to.strftime("%H:%M"));
    [
        Some(text!("cli-keys-from", source = &*mailbox.source)),
        Some(text!(if mailbox.legacy_fetch { "cli-fetching-agreed" } else { "cli-fetching-not-agreed" })),
        match mailbox.notify {
            Notify::Contacts => Some(text!("cli-notify-contacts")),
            Notify::Nobody => Some(text!("cli-notify-nobody")),
            Notify::Everyone => None,
        },
        mailbox.quiet_hours.map(|quiet| text!("cli-quiet-hours", hours = hours(quiet))),
        mailbox.only_with_qmail.then(|| text!("cli-only-with-qmail")),
        mailbox.qmail_program.as_deref().map(|program| text!("cli-qmail-program", program = program)),
    ]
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
    ask(home, RemoveMailbox { mailbox: address })?;
    Ok(say!("{}", text!("cli-removed", address = address.to_string()))?)
}

pub(crate) fn open_qmail(home: &Home, mailbox: Option<&str>) -> anyhow::Result<()> {
    let address = mailbox.map(|mailbox| find_mailbox(home, mailbox)).transpose()?;
    Ok(say!("{}", ask(home, OpenQmail { mailbox: address })?)?)
}
