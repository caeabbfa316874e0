//! Warning that an export is out of date, because QMail has changed the keys in it.

use tellwatch_wire::{Address, Key};

use super::context::Context;
use crate::{
    model::{Fault, KeyState},
    store::{Durability, StateKey},
};

/// `keys` are those that have just been read for the mailbox's beacons. Each export gets one warning.
pub(super) fn review(cx: &mut Context, address: Address, keys: &[KeyState]) {
    let Some(mailbox) = cx.state.mailbox(address) else { return };
    let keys: Option<Vec<_>> = keys.iter().map(KeyState::held).collect();
    let Some((exported, keys)) = mailbox.settings.exported.zip(keys) else { return };
    let outdated = (Key::fingerprint(keys) != exported).then_some(exported);
    let key = StateKey::OutdatedExport(address);
    let Ok(raised) = cx.store.read(|db| db.get::<Option<(u32, u32)>>(&key)) else { return };
    if raised.map(|(export, _)| export) == outdated {
        return;
    }
    let warning = Fault::ExportOutdated.with("mailbox", mailbox.settings.title());
    // If this fails, it is tried again at the next reading of the coin.
    let written = cx.store.write(Durability::Crash, |db| {
        raised.iter().try_for_each(|&(_, warning_id)| db.dismiss_warning(warning_id))?;
        let warning_id = outdated.map(|_| db.add_warning(Some(address), None, &warning)).transpose()?;
        db.set(&key, &outdated.zip(warning_id))
    });
    cx.changes.tells |= written.is_ok();
}
