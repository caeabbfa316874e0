//! Writing the file with which another computer watches these mailboxes.

use std::path::{Path, PathBuf};

use tellwatch_wire::{Key, RaidaId};
use tellwatch_words::text;
use zeroize::Zeroizing;

use super::unless_it_hangs;
use crate::{
    error::{Error, Result, error, shown},
    home::{Home, replace_file},
    lookup::Environment,
    model::{AppState, FetchPolicies, MailboxState, PushSettings},
    qmail::{
        SourceReading,
        export::{self, Export, ExportedBeacon, ExportedMailbox},
        wallet,
    },
    settings,
    text::{expand_home, read_file},
    view::{Exported, PushService},
};

/// A coin is spent with the ANs for this many of the 25 RAIDA.
const ENOUGH_TO_SPEND: usize = 13;

pub(super) fn export(home: &Home, typed: &Path) -> Result<Exported> {
    let path = unless_it_hangs(expand_home(typed), check_destination)
        .ok_or_else(|| error!("error-path-hangs", path = shown(typed)))??;
    let (state, policies) = (Environment::of_command(home).state()?, settings::policies::load(home)?);
    let (mut mailboxes, mut notes) = (Vec::new(), Vec::new());
    for mailbox in &state.mailboxes {
        let title = mailbox.settings.title();
        match exported(&state, mailbox, &policies) {
            Err(reason) => notes.push(text!(reason, mailbox = title)),
            Ok(exported) => {
                // A beacon with Status needs no test, and says so itself.
                let is_untested = exported.beacons.iter().all(|beacon| !beacon.proved);
                notes.extend(is_untested.then(|| text!("export-untested", mailbox = title)));
                mailboxes.push(exported);
            }
        }
    }
    if mailboxes.is_empty() {
        return Err(notes.into_iter().next().map_or_else(|| error!("cli-no-mailbox"), Error));
    }
    let settings = state.settings;
    let has_phone_alerts = settings.push.address(PushService::Ntfy).is_some();
    let export = Export {
        tellwatch_export: export::VERSION,
        about: text!("export-about"),
        mailboxes,
        muted: settings.muted,
        ignored: settings.ignored,
        important: settings.important,
        names: settings.names,
        notifications: settings.notifications,
        push: PushSettings { machine: None, ..settings.push },
    };
    let json = Zeroizing::new(serde_json::to_string_pretty(&export).map_err(|cause| Error(cause.to_string()))? + "\n");
    replace_file(&path, &json)?;
    settings::update(home, |settings| {
        for mailbox in &export.mailboxes {
            let fingerprint = Key::fingerprint(mailbox.beacons.iter().map(|beacon| &beacon.key));
            settings.mailbox(mailbox.address)?.exported = Some(fingerprint);
        }
        Ok(())
    })?;
    notes.splice(..0, [text!("export-about"), text!("export-next-step")]);
    Ok(Exported { notes, has_phone_alerts })
}

/// It must not replace a coin, or any other file of the user's. Nor may it lie among QMail's files.
fn check_destination(typed: PathBuf) -> Result<PathBuf> {
    let path = std::path::absolute(&typed).map_err(|cause| Error::writing(&typed, &cause))?;
    let folder = dunce::canonicalize(path.parent().unwrap_or(&path)).map_err(|cause| Error::writing(&path, &cause))?;
    if wallet::is_qmails(&folder) {
        return Err(error!("error-export-in-wallet", path = shown(&path)));
    }
    let is_replaceable = |bytes: Zeroizing<Vec<u8>>| bytes.is_empty() || Export::parse(&path, &bytes).is_some();
    if path.symlink_metadata().is_ok() && !read_file(&path).is_ok_and(is_replaceable) {
        return Err(error!("error-export-exists", path = shown(&path)));
    }
    Ok(path)
}

/// Fails with the id of the sentence that says why the mailbox is left out.
fn exported(
    state: &AppState,
    mailbox: &MailboxState,
    policies: &FetchPolicies,
) -> Result<ExportedMailbox, &'static str> {
    let settings = &mailbox.settings;
    if settings.paused {
        return Err("export-paused");
    } else if settings.beacons.len() >= ENOUGH_TO_SPEND {
        return Err("export-too-many-beacons");
    }
    let reading = unless_it_hangs(settings.clone(), |settings| SourceReading::of(&settings));
    let keys = reading.filter(|_| !mailbox.folder_hangs).ok_or("export-no-keys")?.keys;
    let beacons = settings.beacons.iter().zip(&mailbox.beacons).zip(keys).map(|((choice, beacon), key)| {
        let policy = policies.policy(mailbox.beacon_id(beacon), &beacon.endpoint);
        let key = key.held().ok_or("export-no-keys")?.clone();
        Ok(ExportedBeacon {
            beacon: choice.clone(),
            key,
            proved: policy.proven,
            banned: policy.banned,
            type_4: policy.requires_type_4,
        })
    });
    Ok(ExportedMailbox {
        address: settings.address,
        name: settings.label(),
        notify: settings.notify,
        quiet_hours: settings.quiet_hours,
        phone_alerts: settings.phone_alerts,
        device_id_in_use: settings.device_id,
        beacons: beacons.collect::<Result<_, &'static str>>()?,
        hosts: RaidaId::all().map(|raida| state.endpoint_for(settings.address, raida).to_string()).collect(),
        mail_servers: mailbox.folder.hosts.mail_servers.clone(),
        contacts: mailbox.known_contacts().map(|contacts| contacts.clone().into_iter().collect()),
    })
}
