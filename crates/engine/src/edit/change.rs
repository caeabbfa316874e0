use std::path::{Path, PathBuf};

use jiff::Timestamp;
use tellwatch_wire::{Address, RaidaId};

use super::{check_quiet_hours, parse_address, unless_it_hangs};
use crate::{
    error::{Error, Result, error, shown},
    home::Home,
    lookup,
    model::{BeaconChoice, Mailbox, PolicyUpdate},
    qmail::wallet::{self, SourceQuality},
    settings, text,
    view::Change,
};

pub(super) fn set_legacy_fetch(home: &Home, address: Address, is_on: bool, now: Timestamp) -> Result<()> {
    // Policies that cannot be read allow no fetching anyway.
    let is_suspended =
        settings::policies::load(home).is_ok_and(|policies| policies.suspended().any(|one| one == address));
    let stakes_anew = settings::update(home, |settings| {
        let mailbox = settings.mailbox(address)?;
        let stakes_anew = is_on && (!mailbox.legacy_fetch || is_suspended);
        if stakes_anew {
            mailbox.legacy_fetch_since = Some(now);
        }
        if stakes_anew && !mailbox.legacy_fetch {
            // A limit that was lifted for an earlier stake must be back before the watcher sees the new one.
            reset_policies(home, address)?;
        }
        mailbox.legacy_fetch = is_on;
        Ok(stakes_anew)
    })?;
    // The suspension ends only now, when the settings have the new limit.
    if stakes_anew { reset_policies(home, address) } else { Ok(()) }
}

fn reset_policies(home: &Home, address: Address) -> Result<()> {
    if settings::policies::load(home).is_ok_and(|policies| policies != Default::default()) {
        settings::policies::update(home, |policies| policies.forget_mailbox(address))?;
    }
    Ok(())
}

pub(super) fn change(home: &Home, address: Address, change: Change, now: Timestamp) -> Result<()> {
    let mailbox = settings::load(home)?.mailbox(address)?.clone();
    let update = |apply: &dyn Fn(&mut Mailbox)| settings::update(home, |settings| settings.mailbox(address).map(apply));
    let only = |raida: Option<RaidaId>| {
        let beacons = mailbox.beacons.iter().filter(|choice| raida.is_none_or(|raida| choice.raida == raida));
        Mailbox { beacons: beacons.cloned().collect(), ..mailbox.clone() }
    };
    match change {
        Change::Name { name } => update(&|mailbox| mailbox.name = text::label(&name)),
        Change::Paused { paused } => update(&|mailbox| mailbox.paused = paused),
        Change::LegacyFetch { enabled } => set_legacy_fetch(home, address, enabled, now),
        Change::FetchEarlier if !mailbox.legacy_fetch => {
            Err(error!("error-earlier-needs-agreement", mailbox = address.to_string()))
        }
        Change::FetchEarlier => update_policies(home, mailbox, PolicyUpdate::UserAsked),
        Change::LeaveEarlier => update_policies(home, mailbox, PolicyUpdate::UserWithdrew),
        Change::TestAgain => update_policies(home, mailbox, PolicyUpdate::UserRetests(now)),
        Change::TestBeaconAgain { raida } => update_policies(home, only(Some(raida)), PolicyUpdate::UserRetests(now)),
        Change::AllowOldEncryption { raida } => update_policies(home, only(raida), PolicyUpdate::UserAllowedType1),
        Change::Beacon { choice } => {
            let choice: BeaconChoice = choice.parse()?;
            update(&|mailbox| match mailbox.beacons.iter_mut().find(|known| known.raida == choice.raida) {
                Some(known) => *known = choice.clone(),
                None => mailbox.beacons.push(choice.clone()),
            })
        }
        Change::DropBeacon { raida } => update(&|mailbox| mailbox.beacons.retain(|known| known.raida != raida)),
        Change::QmailProgram { path } => {
            let program = path.as_deref().map(Path::new).map(existing_program).transpose()?;
            update(&|mailbox| mailbox.qmail_program = program.clone())
        }
        Change::OnlyWithQmail { accepted } => update(&|mailbox| mailbox.only_with_qmail = accepted),
        Change::Notify { of } => update(&|mailbox| mailbox.notify = of),
        Change::QuietHours { hours } => {
            check_quiet_hours(hours)?;
            update(&|mailbox| {
                mailbox.last_quiet_hours = mailbox.quiet_hours.or(mailbox.last_quiet_hours).filter(|_| hours.is_none());
                mailbox.quiet_hours = hours;
            })
        }
        Change::Address { address: typed } => correct_address(home, &mailbox, parse_address(&typed)?),
    }
}

fn correct_address(home: &Home, mailbox: &Mailbox, corrected: Address) -> Result<()> {
    let (source, path) = (mailbox.source_path(), shown(&mailbox.source));
    let quality = unless_it_hangs((source, corrected), |(source, address)| wallet::quality(&source, address));
    if quality.ok_or_else(|| error!("error-path-hangs", path = &*path))? == SourceQuality::Nothing {
        return Err(error!("error-not-in-source", mailbox = corrected.to_string(), path = path));
    }
    settings::update(home, |settings| settings.mailbox(mailbox.address).map(|stored| stored.address = corrected))?;
    if corrected != mailbox.address {
        settings::policies::update(home, |policies| policies.forget_mailbox(mailbox.address))?;
    }
    Ok(())
}

/// For the addresses that the mailbox's beacons have now.
fn update_policies(home: &Home, mailbox: Mailbox, update: PolicyUpdate) -> Result<()> {
    let Some(mailbox) = lookup::locate(home, vec![mailbox]).pop() else { return Ok(()) };
    if mailbox.folder_hangs && update == PolicyUpdate::UserAsked {
        return Err(error!("fault-folder_hangs"));
    }
    let beacon_ids = || mailbox.beacons.iter().map(|beacon| (mailbox.beacon_id(beacon), &beacon.endpoint));
    let policies = settings::policies::load(home)?;
    if update == PolicyUpdate::UserAsked
        && beacon_ids().all(|(beacon_id, endpoint)| policies.policy(beacon_id, endpoint).banned)
    {
        return Err(error!("error-earlier-banned"));
    }
    settings::policies::update(home, |policies| {
        beacon_ids().for_each(|(beacon_id, endpoint)| policies.update_policy(beacon_id, endpoint, update))
    })
}

fn existing_program(path: &Path) -> Result<PathBuf> {
    let program = unless_it_hangs(text::expand_home(path), dunce::canonicalize)
        .ok_or_else(|| error!("error-path-hangs", path = shown(path)))?
        .map_err(|cause| Error::reading(path, &cause))?;
    let is_bundle = program.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("app"));
    if program.is_file() || is_bundle { Ok(program) } else { Err(error!("error-not-a-program", path = shown(path))) }
}
