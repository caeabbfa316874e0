//! Warning of the user's own mail that has not gone. QMail shows it as sent all the same.

use std::collections::{BTreeMap, HashSet};

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, Guid};

use super::{context::Context, schedule::Depth};
use crate::{
    model::{Outbox, SentMail, Unsent},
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

/// For a mail that has been sent again, while its own Tell is still among QMail's retries. No warning has this id.
const SENT_AGAIN: Raised = Raised { warning_id: 0, has_failed: true };

/// By the mail's GUID.
type AllRaised = BTreeMap<String, Raised>;

/// Makes the stored warnings match the last reading of QMail's database.
pub(super) fn review(cx: &mut Context, address: Address, outbox: &Outbox) -> Result<(), StoreError> {
    let (Some(cutoff), now) = (cx.cutoff(address), cx.now) else { return Ok(()) };
    let is_news = |mail: &&Unsent| mail.failed_at.is_none_or(|at| at.as_second() >= cutoff.moment().as_second());
    let mut by_mail = BTreeMap::<String, Vec<&Unsent>>::new();
    outbox.unsent.iter().filter(is_news).for_each(|tell| by_mail.entry(tell.guid.to_string()).or_default().push(tell));
    let before: AllRaised = cx.store.read(|db| db.get(&StateKey::Unsent(address)))?;
    if by_mail.is_empty() && before.is_empty() {
        return Ok(());
    }
    let (gone, listed) = (gone(outbox, &before), cx.store.read(|db| db.warnings(None))?);
    // QMail clears its retries, so the warning of a failed mail outlasts the mail's rows.
    let outlasts = |raised: &Raised| raised.has_failed && listed.iter().any(|stored| stored.id == raised.warning_id);
    let mut after = before.clone();
    after.retain(|guid, raised| by_mail.contains_key(guid) || outlasts(raised) && !gone.contains(guid));
    let mut due = Vec::new();
    for (guid, tells) in &by_mail {
        let has_failed = tells.iter().any(|tell| tell.failed_at.is_some());
        let tells = Vec::from_iter(tells.iter().copied().filter(|tell| tell.failed_at.is_some() == has_failed));
        let wait = LONGEST_PENDING - now.wall.duration_since(tells[0].since);
        match before.get(guid) {
            _ if gone.contains(guid) => _ = after.insert(guid.clone(), SENT_AGAIN),
            Some(raised) if raised.has_failed || !has_failed => {}
            None if !has_failed && wait.is_positive() => {
                cx.reads.read_by(address, Depth::Database, now.instant + wait.unsigned_abs())
            }
            // A pending mail that fails gets a new warning, since the advice changes.
            _ => due.push((guid, has_failed, present::unsent(&cx.state, address, &tells))),
        }
    }
    if due.is_empty() && after == before {
        return Ok(());
    }
    cx.store.write(Durability::Crash, |db| {
        for (guid, has_failed, diagnostic) in due {
            after.insert(
                guid.clone(),
                Raised { warning_id: db.add_warning(Some(address), None, &diagnostic)?, has_failed },
            );
        }
        for (_, ended) in before.iter().filter(|&(guid, raised)| after.get(guid) != Some(raised)) {
            db.dismiss_warning(ended.warning_id)?;
        }
        db.set(&StateKey::Unsent(address), &after)
    })?;
    cx.changes.tells = true;
    Ok(())
}

/// The GUIDs of the mails that have gone after all: on a later try, or as a later mail with the same subject.
fn gone(outbox: &Outbox, raised: &AllRaised) -> HashSet<String> {
    let is_stuck = |guid: Guid| outbox.unsent.iter().any(|tell| tell.guid == guid);
    let has_failed = |guid: Guid| raised.get(&guid.to_string()).is_some_and(|raised| raised.has_failed);
    let went =
        |mail: &SentMail| !is_stuck(mail.guid) && (outbox.delivered.contains(&mail.guid) || !has_failed(mail.guid));
    let repeated = outbox
        .latest
        .iter()
        .enumerate()
        .filter(|&(place, mail)| outbox.latest[place + 1..].iter().any(|later| later.repeats(mail) && went(later)));
    let delivered = outbox.delivered.iter().copied().filter(|&guid| !is_stuck(guid));
    repeated.map(|(_, mail)| mail.guid).chain(delivered).map(|guid| guid.to_string()).collect()
}
