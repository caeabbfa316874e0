//! What the command line does, whether or not a watcher runs. A change returns once a running one has it in force.

use std::collections::HashMap;

use jiff::Timestamp;
use serde::Serialize;
use tellwatch_wire::{Address, RaidaId};

use crate::{
    control, edit,
    error::{Result, error, shown},
    home::Home,
    lookup::{self, Environment},
    model::MailboxState,
    perform::{self, Done, FollowUp},
    settings,
    store::{Durability, Store, StoreError},
    text,
    view::{
        Ask, EndpointSource, ExplainMissing, GetReport, LookForMail, Missing, Notify, Query, QuietHours, RaiseWindow,
        Reload, Request,
    },
};

#[derive(Debug, Serialize)]
pub struct Listed {
    pub address: Address,
    pub name: Option<String>,
    pub source: String,
    pub added: Timestamp,
    pub paused: bool,
    pub legacy_fetch: bool,
    pub beacons: Vec<ListedBeacon>,
    /// The program that "Open QMail" starts.
    pub qmail_program: Option<String>,
    pub notify: Notify,
    pub quiet_hours: Option<QuietHours>,
    pub only_with_qmail: bool,
    /// Its folder does not answer, so the addresses in `raida_ips.csv` and the program beside it are not known.
    pub folder_hangs: bool,
}

#[derive(Debug, Serialize)]
pub struct ListedBeacon {
    pub raida: RaidaId,
    pub endpoint: String,
    pub endpoint_source: EndpointSource,
}

/// Takes on the language in the settings, or else the system's.
pub fn use_language(home: &Home) {
    tellwatch_words::set_language(settings::load(home).ok().and_then(|settings| settings.language).as_deref());
}

/// Edits and queries are carried out in this process, since a relative path or a search must be the user's own.
pub fn ask<R: Ask>(home: &Home, request: R) -> Result<R::Answer> {
    let (env, request) = (Environment::of_command(home), request.into());
    // A running watcher removes a mailbox itself, so that it stores nothing in between. It also answers the queries
    // that need what it knows, or that teach it something.
    let forgets = matches!(&request, Request::Edit(edit) if edit::forgotten_by(edit).is_some());
    if (forgets
        || matches!(request, Request::Control(_) | Request::Query(Query::TestPush(_) | Query::ExplainMissing(_))))
        && let Some(answer) = control::ask_any(home, &request)?
    {
        return Ok(answer);
    }
    if forgets {
        // A database that cannot be written stops this before the settings change.
        forget(home, None)?;
    }
    let Done { answer, follow_up } = match request {
        Request::Edit(edit) => perform::edit(&env, edit),
        Request::Query(query) => perform::query(&env, query),
        Request::Control(_) => return Err(error!("cli-not-running")),
    };
    match follow_up {
        Some(FollowUp::Reload { forget: Some(mailbox) }) => forget(home, Some(mailbox))?,
        Some(FollowUp::Reload { forget: None }) => {
            control::ask(home, Reload).map_err(|cause| error!("error-not-in-force", cause = cause.0))?;
        }
        // Only the tray app can raise a window. Without it, the answer's sentence has to do.
        Some(FollowUp::RaiseWindow(processes)) => drop(control::ask(home, RaiseWindow { processes })),
        Some(FollowUp::NoteNetwork(..) | FollowUp::NotePushTest(_)) | None => {}
    }
    answer?.into_typed::<R>().ok_or_else(|| error!("error-unknown-request", cause = std::any::type_name::<R>()))
}

/// A damaged database has nothing to forget.
fn forget(home: &Home, mailbox: Option<Address>) -> Result<()> {
    match Store::open(home)?.write(Durability::Crash, |db| mailbox.map_or(Ok(()), |one| db.forget_mailbox(one))) {
        Err(StoreError::Corrupt) => Ok(()),
        outcome => Ok(outcome?),
    }
}

pub fn list(home: &Home) -> Result<Vec<Listed>> {
    let listed = |mailbox: MailboxState| {
        let beacons = mailbox.beacons.iter().map(|beacon| ListedBeacon {
            raida: beacon.raida,
            endpoint: beacon.endpoint.to_string(),
            endpoint_source: beacon.endpoint_source,
        });
        Listed {
            address: mailbox.address(),
            name: mailbox.settings.label(),
            source: shown(&mailbox.settings.source),
            added: mailbox.settings.added,
            paused: mailbox.settings.paused,
            legacy_fetch: mailbox.settings.legacy_fetch,
            beacons: beacons.collect(),
            qmail_program: mailbox.program().as_deref().map(shown),
            notify: mailbox.settings.notify,
            quiet_hours: mailbox.settings.quiet_hours,
            only_with_qmail: mailbox.settings.only_with_qmail,
            folder_hangs: mailbox.folder_hangs,
        }
    };
    Ok(lookup::locate(home, settings::load(home)?.mailboxes).into_iter().map(listed).collect())
}

/// The mailbox with this address, or else with this name in any letter case.
pub fn find_mailbox(home: &Home, typed: &str) -> Result<Address> {
    let mut settings = settings::load(home)?;
    let is_named = |name: String| text::caseless(&name) == text::caseless(typed.trim());
    let named: Vec<_> = settings
        .mailboxes
        .iter()
        .filter(|mailbox| mailbox.label().is_some_and(is_named))
        .map(|mailbox| mailbox.address)
        .collect();
    match (typed.parse().map(|address| settings.mailbox(address).map(|mailbox| mailbox.address)), &named[..]) {
        (Ok(Ok(address)), _) | (_, &[address]) => Ok(address),
        (Ok(not_added), []) => not_added,
        (Err(_), []) => Err(error!("error-no-such-mailbox", typed = text::quoted(typed))),
        _ => Err(error!("error-name-is-shared", typed = text::quoted(typed))),
    }
}

/// What each mailbox is called: its name, or else its address.
pub fn titles(home: &Home) -> HashMap<Address, String> {
    let mailboxes = settings::load(home).map(|settings| settings.mailboxes).unwrap_or_default();
    mailboxes.iter().map(|mailbox| (mailbox.address, mailbox.title())).collect()
}

/// Where a mail from this sender is, or why it may not have come. A running watcher looks for mail first.
pub fn missing(home: &Home, from: Option<String>) -> Result<Missing> {
    ask(home, ExplainMissing { from, asked: control::ask(home, LookForMail)? })
}

/// The support report. It has the running watcher's knowledge, if there is one.
pub fn report(home: &Home) -> String {
    control::ask(home, GetReport).ok().flatten().unwrap_or_else(|| lookup::report::write(home, None))
}
