//! Sleep, and a clock that is set.

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::Address;

use super::context::Context;
use crate::{
    model::{ClockJump, EarlierMailCutoff},
    store::{Durability, StateKey},
};

/// A clock that was set back while we were off shows only part of how fast it was. This much is added for the rest.
const WIDEST_ZONE: SignedDuration = SignedDuration::from_hours(14);
const SLIGHTLY_OFF: SignedDuration = SignedDuration::from_mins(1);

impl Context {
    /// After sleep or a change of the clock, the stored times follow the clock, and each outage's grace starts again.
    pub(super) fn restate_times(&mut self, jump: ClockJump) {
        let mut outage_starts = Vec::new();
        for mailbox in &mut self.state.mailboxes {
            for beacon in &mut mailbox.beacons {
                beacon.since.0 = jump.restate(beacon.since.0);
                if let Some(outage) = &mut beacon.outage {
                    outage.start = jump.restate(outage.start);
                    outage.noticed = None;
                    outage_starts.push((mailbox.settings.address, beacon.raida, outage.start));
                }
            }
        }
        if !jump.set_by.is_zero() {
            // If this is not stored, mail that came while the clock was fast may be listed as earlier mail.
            let addresses = self.addresses();
            let _ = self.store.write(Durability::Crash, |db| {
                for &(mailbox, raida, start) in &outage_starts {
                    db.set(&StateKey::OutageStart(crate::model::BeaconId { mailbox, raida }), &start)?;
                }
                addresses.iter().try_for_each(|&address| {
                    let seconds: i64 = db.get(&StateKey::ClockSetBy(address))?;
                    db.set(&StateKey::ClockSetBy(address), &seconds.saturating_add(jump.set_by.as_secs()))
                })
            });
            if let Some(until) = self.store.notified_until() {
                self.store.note_notified_until(jump.restate(until));
            }
        }
    }

    /// Mail that is dated before this and was waiting here has run the user's command already, if it was ever to.
    pub(super) fn watched_here_since(&mut self, address: Address, cutoff: EarlierMailCutoff) -> Timestamp {
        let key = StateKey::TakenOverAt(address);
        let taken_over_at = match self.store.read(|db| Ok((db.get(&key)?, db.has_watched(address)?))) {
            Ok((Some(moment), _)) => moment,
            Ok((None, has_watched)) => {
                let is_ours = has_watched
                    || matches!(cutoff, EarlierMailCutoff::Notified(_))
                    || self.dependencies.home.added_mark(address).exists();
                let moment = if is_ours { Timestamp::UNIX_EPOCH } else { self.now.wall };
                // If this is not stored, it is decided again.
                let _ = self.store.write(Durability::Crash, |db| db.set(&key, &moment));
                moment
            }
            Err(_) => Timestamp::UNIX_EPOCH,
        };
        taken_over_at.max(cutoff.moment())
    }

    /// What came before this is earlier mail. It moves back once the clock is seen to have been fast when the mailbox
    /// was added. The limit on fetching does not.
    pub(super) fn cutoff(&mut self, address: Address) -> Option<EarlierMailCutoff> {
        let (added, now) = (self.state.mailbox(address)?.settings.added, self.now.wall);
        let stored =
            self.store.read(|db| Ok((db.get::<i64>(&StateKey::ClockSetBy(address))?, db.get(&StateKey::KnownUntil)?)));
        let (set_by, known_until) = stored.unwrap_or((0, None));
        let mut set_by = SignedDuration::from_secs(set_by.min(0));
        if added.duration_since(now) + set_by > SLIGHTLY_OFF {
            set_by = now.duration_since(added) - WIDEST_ZONE;
            let _ = self.store.write(Durability::Crash, |db| db.set(&StateKey::ClockSetBy(address), &set_by.as_secs()));
        }
        let added = added.saturating_add(set_by).unwrap_or(added);
        Some(
            known_until
                .filter(|&until| until > added)
                .map_or(EarlierMailCutoff::Added(added), EarlierMailCutoff::Notified),
        )
    }
}
