//! Committing what was fetched together with the memory that accounts for it.

use tellwatch_wire::{Cursor, Records, Status};
use tokio::time::Instant;

use super::{Caveat, Keeping, Memory, Watcher, memory::Witness, retention::add_witnesses};
use crate::{
    store::{Arrival, Db, Fact, Origin, Survives},
    view::Warning,
};

#[derive(Default)]
pub(super) struct Intake {
    pub(super) tells: Vec<Arrival>,
    /// Empty, or one for each of `tells`.
    pub(super) witnesses_if_new: Vec<Witness>,
    /// `tells` is all that the beacon holds.
    pub(super) whole_list: bool,
    /// Mail that Status showed in `count` mode.
    pub(super) counted: u32,
}

impl Watcher {
    /// `is_last` is false while more of what the beacon holds is known to follow.
    pub(super) fn intake(&mut self, records: &Records, all_backlog: bool, is_last: bool) -> Intake {
        if records.overran || !records.tells.is_empty() {
            self.set_caveat(Caveat::OddRecord, records.overran);
        }
        let mut tells: Vec<Arrival> = records.tells.iter().map(Arrival::from).collect();
        if !self.memory.caught_up {
            let new_from =
                self.new_from.min(self.hub.now()).as_second() - self.health.skew_seconds().unwrap_or(0).max(0);
            tells.iter_mut().for_each(|tell| tell.backlog = all_backlog || tell.was_sent_long_before(new_from));
        }
        if self.memory.has_counted_mail {
            // What came after the last count has not been announced, so that many of the newest are left out.
            let uncounted =
                self.health.status.filter(|_| is_last).map_or(0, |(status, timing)| self.unaccounted(&status, timing));
            let mut newest_first: Vec<_> = tells.iter_mut().collect();
            newest_first.sort_by_key(|tell| std::cmp::Reverse(tell.sent));
            // Mail that has expired since makes that number too low, so the sender's time must fit as well.
            let counted_until = self.memory.accounted_for.map_or(u32::MAX, |counts| counts.newest_publish.0);
            for tell in newest_first.into_iter().skip(uncounted as usize) {
                tell.maybe_counted = tell.earliest_sending() <= counted_until;
            }
            self.memory.has_counted_mail = !is_last;
        }
        Intake { tells, ..Intake::default() }
    }

    /// True if it held a Tell that this beacon had not shown before.
    pub(super) fn commit(&mut self, intake: Intake, now: Instant) -> bool {
        let has_mail = !intake.tells.is_empty() || intake.counted > 0;
        let is_idle = !has_mail && !intake.whole_list && self.owed_warnings.is_empty() && self.is_stored();
        if is_idle || self.uncommitted.is_some() || self.stored_memory.is_none() {
            return false;
        }
        let keeping = self.hub.keeping(&self.plan.endpoint);
        let survives = if has_mail || keeping != self.stored_keeping { Survives::PowerLoss } else { Survives::Crash };
        match self.hub.write(survives, |db| self.write(&db, &intake, keeping)) {
            Ok((memory, added)) => {
                let brought_news = memory.seen_here > self.memory.seen_here;
                if added || !self.owed_warnings.is_empty() {
                    self.hub.something_arrived();
                }
                self.owed_warnings.clear();
                (self.stored_memory, self.stored_keeping) = (Some(memory.clone()), keeping);
                self.memory = memory;
                brought_news
            }
            Err(fault) => {
                self.uncommitted = Some(intake);
                self.store_failed(fault.to_string(), now);
                false
            }
        }
    }

    fn is_stored(&self) -> bool {
        self.stored_memory.as_ref() == Some(&self.memory)
            && self.stored_keeping == self.hub.keeping(&self.plan.endpoint)
    }

    /// Returns the memory as written, and whether a row was added.
    fn write(&self, db: &Db, intake: &Intake, keeping: Keeping) -> rusqlite::Result<(Memory, bool)> {
        let (seat, now) = (self.seat, self.hub.now());
        let is_blocked = |sender| self.hub.is_blocked(seat.mailbox, sender);
        let arrivals = db.add_tells(seat.mailbox, Origin::Beacon(seat.raida), &intake.tells, now, is_blocked)?;
        if arrivals.added > 0 {
            self.hub.follow_early_emails(db, seat.mailbox)?;
        }
        db.add_counted(seat, intake.counted, self.status().map_or(0, |status| status.retained_count), now)?;
        self.owed_warnings.iter().try_for_each(|warning| db.add_warning(warning))?;

        let mut memory = self.memory.clone();
        memory.seen_here = memory.seen_here.saturating_add(arrivals.first_sighted.len() as u32);
        // Backlog may be about to expire, so it proves nothing by being gone.
        let new = arrivals.first_sighted.iter().filter(|&&place| !intake.tells[place].backlog);
        add_witnesses(&mut memory.witnesses, new.filter_map(|&place| intake.witnesses_if_new.get(place).cloned()));
        if intake.whole_list {
            memory.gone_through_id = arrivals.lowest_id.map_or(db.last_tell_id()?, |lowest| lowest - 1);
        }
        if self.stored_memory.as_ref() != Some(&memory) {
            db.set_fact(&Fact::Beacon(seat), &memory)?;
        }
        if keeping != self.stored_keeping {
            db.set_fact(&Fact::Keeping(&self.plan.endpoint), &keeping)?;
        }
        Ok((memory, arrivals.added + intake.counted > 0))
    }

    pub(super) fn retry_store(&mut self, now: Instant) {
        if self.stored_memory.is_none() {
            let endpoint = &self.plan.endpoint;
            let stored = self.hub.read(|db| {
                Ok((
                    db.fact::<Memory>(&Fact::Beacon(self.seat))?,
                    db.fact(&Fact::Keeping(endpoint))?,
                    db.fact(&Fact::KnownUntil)?,
                ))
            });
            let (memory, keeping, known_until) = match stored {
                Ok(stored) => stored,
                Err(fault) => return self.store_failed(fault.to_string(), now),
            };
            self.hub.recall_keeping(endpoint, keeping);
            self.new_from = self.plan.added.max(known_until);
            // A rebuilt database must not make us forget a harm that we know of.
            let (deletes, witnesses) = (self.memory.deletes, std::mem::take(&mut self.memory.witnesses));
            self.memory = Memory { deletes: deletes || memory.deletes, ..memory.clone() };
            add_witnesses(&mut self.memory.witnesses, witnesses);
            (self.stored_memory, self.stored_keeping) = (Some(memory), keeping);
            self.follow_endpoint();
        }
        if let Some(intake) = self.uncommitted.take() {
            self.commit(intake, now);
        }
        if self.uncommitted.is_none() {
            self.faults.store_worked();
        }
    }

    /// Another host may have another index, so it is read from the start. That repeats nothing.
    fn follow_endpoint(&mut self) {
        let endpoint = self.plan.endpoint.to_string();
        if self.memory.endpoint != endpoint {
            let memory = std::mem::take(&mut self.memory);
            let (cursor, witnesses) = (Cursor::START, Vec::new());
            self.memory = Memory { endpoint, cursor, witnesses, backlog_through: None, checkpoint: None, ..memory };
        }
    }

    /// Works out, with no help from our own clock, which stored Tells this beacon can no longer replay.
    pub(super) fn note_what_is_gone(&mut self, status: &Status) {
        let is_due = |(at, _): (tellwatch_wire::BeaconTime, u32)| {
            status.server_time.0.saturating_sub(at.0) > 86_400
                && (status.retained_count == 0 || status.oldest_publish > at)
        };
        if self.memory.checkpoint.is_none_or(is_due)
            && let Ok(last_id) = self.hub.read(|db| db.last_tell_id())
            && let Some((_, gone_through_id)) = self.memory.checkpoint.replace((status.server_time, last_id))
        {
            self.memory.gone_through_id = gone_through_id;
        }
    }

    pub(super) fn warning(&self, code: &str, message: String) -> Warning {
        Warning { mailbox: Some(self.seat.mailbox), raida: Some(self.seat.raida), code: code.into(), message }
    }
}
