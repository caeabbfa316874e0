//! What the command line does, whether or not a watcher runs. A change returns once a running one has it in force.

use jiff::Timestamp;
use serde::Serialize;
use tellwatch_wire::{Address, RaidaId};

use crate::{
    control,
    edit::{self, Added, Addition, Edit},
    error::{Result, error, shown},
    home::Home,
    lookup::{self, Opened},
    model::MailboxState,
    present, settings,
    store::{Store, StoreError, Survives},
    text,
    view::{
        Change, EndpointSource, MailPage, MailQuery, Missing, Network, Notify, Push, PushChange, QuietHours, Request,
        Trace,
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

fn put_in_force<T>(home: &Home, changed: Result<T>) -> Result<T> {
    let answer = changed?;
    control::ask::<()>(home, &Request::Reload).map_err(|cause| error!("error-not-in-force", cause = cause.0))?;
    Ok(answer)
}

/// Adds a mailbox, or updates the one with the same address. That one keeps its source if the new one is worse.
pub fn add(home: &Home, addition: Addition) -> Result<Added> {
    put_in_force(home, edit::add(home, addition, false))
}

/// Like `add`, and takes the new source even if it is worse.
pub fn add_replacing(home: &Home, addition: Addition) -> Result<Added> {
    put_in_force(home, edit::add(home, addition, true))
}

pub fn edit(home: &Home, address: Address, edit: Edit) -> Result<()> {
    let Edit { name, paused, legacy_fetch } = edit;
    submit(home, Request::Edit { mailbox: address, name, paused, legacy_fetch })
}

pub fn change(home: &Home, address: Address, change: Change) -> Result<()> {
    submit(home, Request::Change { mailbox: address, change })
}

pub fn mute(home: &Home, sender: Address, is_muted: bool) -> Result<()> {
    submit(home, Request::Mute { sender: sender.to_string(), muted: is_muted })
}

/// Such a sender's mail arrives as seen, and runs no command.
pub fn ignore(home: &Home, sender: Address, is_ignored: bool) -> Result<()> {
    submit(home, Request::Ignore { sender: sender.to_string(), ignored: is_ignored })
}

/// Forgets its Tells and history too.
pub fn remove(home: &Home, address: Address) -> Result<()> {
    submit(home, Request::Remove { mailbox: address })
}

fn submit(home: &Home, request: Request) -> Result<()> {
    let Some(forgotten) = edit::forgotten_by(&request) else {
        return put_in_force(home, edit::apply(home, request, Timestamp::now()));
    };
    // A running watcher does this itself, so that nothing is stored in between.
    if control::ask::<()>(home, &request)?.is_some() {
        return Ok(());
    }
    // A database that cannot be written stops this before the settings change. A damaged one has nothing to forget.
    let mut store = Store::open(home)?;
    let mut write = |mailbox: Option<Address>| match store
        .write(Survives::Crash, |db| mailbox.map_or(Ok(()), |mailbox| db.forget_mailbox(mailbox)))
    {
        Err(StoreError::Corrupt) => Ok(()),
        outcome => outcome,
    };
    write(None)?;
    edit::apply(home, request, Timestamp::now())?;
    Ok(write(Some(forgotten))?)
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

/// Newest first.
pub fn mail(home: &Home, query: &MailQuery) -> Result<MailPage> {
    lookup::mail(home, query)
}

/// Where one mail is, and whether its storage servers answer.
pub fn trace(home: &Home, guid: &str) -> Result<Trace> {
    lookup::trace_guid(home, guid, false)
}

/// Why a mail may not have come. A running watcher looks for mail first.
pub fn missing(home: &Home) -> Result<Missing> {
    Ok(control::ask(home, &Request::Missing)?.unwrap_or_else(present::missing_without_watcher))
}

/// Sends the keyless Echo to all 25 RAIDA.
pub fn network(home: &Home) -> Result<Network> {
    lookup::network(home, false).map(|(network, _)| network)
}

/// Starts QMail unless it runs, and returns a sentence on what happened.
pub fn open_qmail(home: &Home, mailbox: Option<Address>) -> Result<String> {
    let opened = lookup::open_qmail(home, mailbox, "error-no-qmail-program.terminal")?;
    if matches!(opened, Opened::AlreadyOpen(_)) {
        // Only the tray app can raise a window. Without it, the sentence has to do.
        let _ = control::ask::<String>(home, &Request::OpenQmail { mailbox });
    }
    Ok(opened.words())
}

pub fn push(home: &Home) -> Result<Push> {
    lookup::push::view(home)
}

pub fn set_push(home: &Home, change: PushChange) -> Result<()> {
    put_in_force(home, edit::set_push(home, change, false))
}

/// Fails with the reason of each service that did not take it. A running watcher notes how it went.
pub fn test_push(home: &Home) -> Result<()> {
    control::ask::<()>(home, &Request::TestPush)?.map_or_else(|| lookup::push::test(home, false)?.outcome(), Ok)
}

/// With the running watcher's knowledge, if there is one.
pub fn report(home: &Home) -> String {
    control::ask(home, &Request::Report).ok().flatten().unwrap_or_else(|| lookup::report::write(home, None))
}
