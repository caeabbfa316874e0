//! The health check: Status, or the empty Peek where there is none. Each one chooses the mode again.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::{BeaconTime, Status};
use tokio::time::Instant;

use super::{
    Caveat, Flight, Keeping, Watcher, choose_mode,
    intake::Intake,
    memory::{Contact, Counts},
};
use crate::{
    ask::{Answer, Said, Timing, may_lack_status},
    view::Mode,
    words,
};

const COUNT_INTERVAL: Duration = Duration::from_secs(60);
/// A beacon that had Status and now resets may only have stumbled.
const SECOND_OPINION: Duration = Duration::from_secs(5);
/// A count past this is announced as this many.
const MOST_COUNTED: u32 = 1000;
pub(super) const USUAL_RETENTION_DAYS: u16 = 30;

impl Watcher {
    pub(super) fn on_status(&mut self, answer: Answer, asked: &Flight, now: Instant) {
        if may_lack_status(&answer) && self.plan.key.held().is_some() {
            // While a Peek follows each check anyway, it shows all that the empty one would.
            let is_well = self.health.confirmed && self.faults.shown().is_none();
            let peek_follows = self.status().is_none() && is_well && self.mode != Some(Mode::Health);
            return if peek_follows { self.checked(None, now) } else { self.owes_empty_peek = true };
        }
        match answer {
            Ok((Said::Status(status, counter), timing)) => {
                self.counter = counter;
                let previous = self.status().copied();
                self.checked(Some((status, timing)), now);
                self.note_backlog(&status, timing);
                self.note_what_is_gone(&status);
                match self.mode {
                    Some(Mode::Wait) => self.keep_wait_honest(&status, previous, asked, now),
                    Some(Mode::Count) => self.count(&status, timing, now),
                    _ => {}
                }
            }
            Ok((said @ Said::Something, _)) => {
                self.check_failed(said.into_trouble(), now);
                self.check_due = now + self.plan.refresh;
            }
            Ok((said, _)) => self.check_failed(said.into_trouble(), now),
            Err(trouble) => self.check_failed(trouble, now),
        }
    }

    pub(super) fn on_empty_peek(&mut self, answer: Answer, now: Instant) {
        self.owes_empty_peek = false;
        match answer {
            Ok((Said::List(_), _)) => {
                let had_status = self.status().is_some();
                self.checked(None, now);
                if had_status {
                    self.check_by(now + SECOND_OPINION);
                }
            }
            Ok((said, _)) => self.check_failed(said.into_trouble(), now),
            Err(trouble) => self.check_failed(trouble, now),
        }
    }

    fn checked(&mut self, status: Option<(Status, Timing)>, now: Instant) {
        if status.map(|(status, _)| status.commands) != self.status().map(|status| status.commands) {
            self.waiting.give_another_try();
            // A Ping must not stay parked on a server that is no longer known to keep mail.
            self.poll = None;
        }
        self.health.status = status;
        self.verified = true;
        self.faults.check_worked();
        if let Some((status, _)) = status {
            self.memory.deletes = !status.retains_tells();
            if status.retains_tells() {
                // That settles what they were kept to test. Left here, they would one day expire and seem deleted.
                self.memory.witnesses.clear();
            }
            if self.memory.deletes || self.keeping() == Keeping::Deletes {
                self.hub.set_keeping(
                    &self.plan.endpoint,
                    if self.memory.deletes { Keeping::Deletes } else { Keeping::Unknown },
                );
            }
        }
        self.follow_mode(now);
        self.check_due =
            now + if self.mode == Some(Mode::Count) { self.at_most(COUNT_INTERVAL) } else { self.plan.refresh };
        self.note_contact();
        if self.mode == Some(Mode::Ping) {
            self.plan_sweep(now);
        }
    }

    pub(super) fn keeping(&self) -> Keeping {
        if self.memory.deletes { Keeping::Deletes } else { self.hub.keeping(&self.plan.endpoint) }
    }

    pub(super) fn follow_mode(&mut self, now: Instant) {
        let wait_works = self.waiting.works(now);
        let mode = choose_mode(self.status(), wait_works, self.keeping(), self.plan.agreed);
        if self.status().is_none() && self.keeping() == Keeping::Deletes {
            self.memory.deletes = true;
            self.report_taken_mail();
        }
        if !self.status().is_some_and(Status::serves_wait) {
            self.set_caveat(Caveat::WaitUnusable, false);
        }
        if self.mode != Some(mode) {
            // The Peeks that proved that the beacon keeps mail have looked at it already.
            self.health.confirmed &= self.mode == Some(Mode::Peek) && mode == Mode::Ping;
            self.mode = Some(mode);
            (self.poll, self.look_due, self.health.catching_up) = (None, None, None);
            self.check.take_if(|check| matches!(check.job, super::Job::Look(_)));
            self.faults.mode_changed();
            self.health.caveats.retain(|&caveat| caveat == Caveat::WaitUnusable);
            self.pinging = Default::default();
            if mode == Mode::Ping {
                self.plan_sweep(now);
            }
        }
        match mode {
            Mode::Peek => self.plan_probe(now),
            Mode::Health => self.health.confirmed = true,
            Mode::Wait | Mode::Ping | Mode::Count => {}
        }
    }

    /// Whether the beacon's own clock says for certain that `published` came before `moment` by ours.
    fn certainly_before(published: BeaconTime, moment: Timestamp, status: &Status, timing: Timing) -> bool {
        let age = SignedDuration::from_secs(i64::from(status.server_time.0) - i64::from(published.0) - 1);
        // A moment in the future means that our clock has been set back, which leaves nothing certain.
        (0.0..=age.as_secs_f64() - timing.round_trip.as_secs_f64() / 2.0)
            .contains(&timing.midpoint.duration_since(moment).as_secs_f64())
    }

    fn note_backlog(&mut self, status: &Status, timing: Timing) {
        if self.memory.caught_up {
            return;
        }
        let oldest_age = i64::from(status.server_time.0) - i64::from(status.oldest_publish.0);
        if status.retained_count == 0 || oldest_age + 1 < timing.midpoint.duration_since(self.new_from).as_secs() {
            self.memory.caught_up = true;
        } else if self.holds_only_backlog() {
            self.memory.backlog_through = Some(status.newest_cursor);
        }
    }

    pub(super) fn holds_only_backlog(&self) -> bool {
        self.health.status.is_some_and(|(status, timing)| {
            Self::certainly_before(status.newest_publish, self.new_from, &status, timing)
        })
    }

    /// How many mails the beacon has gained, at least, since the user was last told of everything on it.
    pub(super) fn unaccounted(&self, status: &Status, timing: Timing) -> u32 {
        let Some(before) = self.memory.accounted_for else {
            let known_until = self.health.last_look.or(self.memory.last_sweep).unwrap_or(self.new_from);
            let is_known = |published| Self::certainly_before(published, known_until, status, timing);
            return match (is_known(status.oldest_publish), is_known(status.newest_publish)) {
                (_, true) => 0,
                (true, false) => 1,
                (false, false) => status.retained_count,
            };
        };
        status
            .retained_count
            .saturating_sub(before.retained)
            .max((status.newest_publish > before.newest_publish).into())
    }

    fn count(&mut self, status: &Status, timing: Timing, now: Instant) {
        let counted = self.unaccounted(status, timing).min(MOST_COUNTED);
        self.memory.accounted_for = Some(Counts::from(status));
        self.memory.has_counted_mail |= counted > 0;
        self.health.confirmed = true;
        self.health.last_look = Some(self.hub.now());
        self.commit(Intake { counted, ..Intake::default() }, now);
    }

    /// Remembers that mail was being watched, and warns if it was not for longer than the beacon keeps it.
    fn note_contact(&mut self) {
        if self.mode == Some(Mode::Health) {
            return;
        }
        let contact = Contact { ours: self.hub.now(), theirs: self.status().map(|status| status.server_time) };
        let uptime = self.hub.world().uptime();
        let by_uptime = self.uptime_at_contact.replace(uptime).map(|then| uptime.saturating_sub(then).as_secs() as i64);
        let Some(before) = self.memory.last_contact else { return self.memory.last_contact = Some(contact) };
        let by_ours = contact.ours.duration_since(before.ours).as_secs();
        let by_theirs = contact.theirs.zip(before.theirs).map(|(now, then)| i64::from(now.0) - i64::from(then.0));
        // The beacon's clock decides what expires. Ours may have been set, so it serves only across a restart.
        let away = by_theirs.or(by_uptime).unwrap_or(by_ours);
        let days =
            self.status().map(|status| status.retention_days).filter(|&days| days > 0).unwrap_or(USUAL_RETENTION_DAYS);
        if !self.health.confirmed && away > i64::from(days) * 86_400 {
            self.owed_warnings.push(self.warning("gap", words::gap(self.seat.raida, away / 86_400, days)));
        }
        if by_ours.abs().max(away.abs()) >= 3600 {
            self.memory.last_contact = Some(contact);
        }
    }
}
