//! Taking over what an export carries besides the keys. Those stay in the file, which becomes the mailbox's source.

use tellwatch_wire::Address;

use crate::{
    error::Result,
    home::Home,
    model::{BeaconId, PolicyUpdate, PushSettings, Settings},
    qmail::export::{Export, ExportedMailbox},
    settings,
};

/// Call it before the mailbox is added, so that a ban is in force first. No ban is ever lifted here.
pub(super) fn policies(home: &Home, mailbox: &ExportedMailbox) -> Result<()> {
    let hosts = mailbox.host_list();
    settings::policies::update(home, |policies| {
        for one in &mailbox.beacons {
            let beacon_id = BeaconId { mailbox: mailbox.address, raida: one.beacon.raida };
            let updates = [
                (one.proved, PolicyUpdate::Proven),
                (one.banned, PolicyUpdate::Ban),
                (one.type_4, PolicyUpdate::Type4Worked),
            ];
            for (_, update) in updates.into_iter().filter(|&(holds, _)| holds) {
                policies.update_policy(beacon_id, &one.beacon.resolve(&hosts).0, update);
            }
        }
    })
}

/// The mailbox must be in the settings already.
pub(super) fn apply(settings: &mut Settings, export: &Export, address: Address) -> Result<()> {
    let Some(exported) = export.mailbox(address) else { return Ok(()) };
    settings.muted = export.muted.clone();
    settings.ignored = export.ignored.clone();
    settings.important = export.important.clone();
    settings.names = export.names.clone();
    settings.notifications = export.notifications.clone();
    settings.push = merged(&settings.push, export.push.clone());
    let mailbox = settings.mailbox(address)?;
    mailbox.name = exported.name.clone();
    mailbox.notify = exported.notify;
    mailbox.quiet_hours = exported.quiet_hours;
    mailbox.phone_alerts = exported.phone_alerts;
    mailbox.beacons = exported.beacons.iter().map(|one| one.beacon.clone()).collect();
    while mailbox.device_id == exported.device_id_in_use {
        mailbox.device_id = fastrand::u8(2..);
    }
    Ok(())
}

/// What only this computer has set up stays. Its phone alerts also stay on after the other computer's were turned off.
fn merged(own: &PushSettings, exported: PushSettings) -> PushSettings {
    let own = own.clone();
    let (ntfy, ntfy_token, phone) = match exported.ntfy {
        None => (own.ntfy, own.ntfy_token, own.phone),
        ntfy => (ntfy, exported.ntfy_token, exported.phone || own.phone && own.ntfy.is_some()),
    };
    PushSettings {
        ntfy,
        ntfy_token,
        phone,
        alarm: exported.alarm || own.alarm,
        webhook: exported.webhook.or(own.webhook),
        heartbeat_seconds: if exported.heartbeat.is_some() {
            exported.heartbeat_seconds
        } else {
            own.heartbeat_seconds
        },
        heartbeat: exported.heartbeat.or(own.heartbeat),
        details: exported.details,
        // Nobody sees mail at a server, so this would only delay each alert.
        only_unseen: own.only_unseen,
        machine: own.machine,
    }
}
