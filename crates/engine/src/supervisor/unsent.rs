//! Warning of the user's own mail that has not gone. QMail shows it as sent all the same.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use tellwatch_wire::Address;

use super::{context::Context, schedule::Depth};
use crate::{
    model::Unsent,
    present,
    store::{Durability, StateKey, StoreError},
};

const LONGEST_PENDING: SignedDuration = SignedDuration::from_mins(5);

/// It is kept after the warning is dismissed, so that the same one is not raised again.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Raised {
    warning_id: u32,
    has_failed: bool,
}

/// Makes the stored warnings match the last reading of QMail's database.
pub(super) fn review(cx: &mut Context, address: Address, unsent: &[Unsent]) -> Result<(), StoreError> {
    let (Some(cutoff), now) = (cx.cutoff(address), cx.now) else { return Ok(()) };
    let Some(mailbox) = cx.state.mailbox(address) else { return Ok(()) };
    let is_news = |mail: &&Unsent| mail.failed_at.is_none_or(|at| at.as_second() >= cutoff.moment().as_second());
    let mut by_mail = BTreeMap::<String, Vec<&Unsent>>::new();
    unsent.iter().filter(is_news).for_each(|tell| by_mail.entry(tell.guid.to_string()).or_default().push(tell));

    let before: BTreeMap<String, Raised> = cx.store.read(|db| db.get(&StateKey::Unsent(address)))?;
    let mut due = Vec::new();
    for (guid, tells) in &by_mail {
        let has_failed = tells.iter().any(|tell| tell.failed_at.is_some());
        let tells = Vec::from_iter(tells.iter().copied().filter(|tell| tell.failed_at.is_some() == has_failed));
        let wait = LONGEST_PENDING - now.wall.duration_since(tells[0].since);
        match before.get(guid) {
            Some(raised) if raised.has_failed || !has_failed => {}
            None if !has_failed && wait.is_positive() => {
                cx.reads.read_by(address, Depth::Database, now.instant + wait.unsigned_abs())
            }
            _ => due.push((guid, has_failed, present::unsent(mailbox, &tells))),
        }
    }
    let (mut raised, gone): (BTreeMap<_, _>, BTreeMap<_, _>) =
        before.into_iter().partition(|(guid, _)| by_mail.contains_key(guid));
    if due.is_empty() && gone.is_empty() {
        return Ok(());
    }
    cx.store.write(Durability::Crash, |db| {
        for pending in gone.values().filter(|raised| !raised.has_failed) {
            db.dismiss_warning(pending.warning_id)?;
        }
        for (guid, has_failed, diagnostic) in due {
            let warning_id = match raised.get(guid) {
                Some(pending) if db.reword_warning(pending.warning_id, &diagnostic)? => pending.warning_id,
                _ => db.add_warning(Some(address), None, &diagnostic)?,
            };
            raised.insert(guid.clone(), Raised { warning_id, has_failed });
        }
        db.set(&StateKey::Unsent(address), &raised)
    })?;
    cx.changes.tells = true;
    Ok(())
}
