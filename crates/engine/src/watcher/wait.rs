//! `wait` mode, and the checks by which Status keeps it honest.

use std::time::Duration;

use tellwatch_wire::{BeaconTime, Command, Cursor, Refusal, Status, WaitPage};
use tokio::time::Instant;

use super::{Caveat, Flight, SETTLE, Watcher, memory::Counts};
use crate::{
    ask::{Answer, Said},
    link::Phase,
    trouble::Trouble,
    view::{Cause, Mode, Progress, Stage},
};

pub(super) const USUAL_HOLD_SECONDS: u16 = 900;
/// Long enough for the announcement to go first.
const STATUS_AFTER_MAIL: Duration = Duration::from_millis(250);
const MOST_FAILURES: u32 = 3;
/// Wait is tried again after this many health intervals.
const RETRY_INTERVALS: u32 = 12;
/// How long Wait has to bring mail that Status shows, each time it is asked.
const DELIVERY_GRACE: Duration = Duration::from_secs(4);
const MOST_REMINDERS: u32 = 5;
/// A cursor that moves this often in a row with no records is paced like any other empty reply.
const MOST_EMPTY_MOVES: u32 = 20;

#[derive(Default)]
pub(super) struct Waiting {
    /// Ask from the start and leave the stored cursor be: a refusal is unsigned, so it erases nothing.
    replaying: bool,
    failures: u32,
    rejections: u32,
    empty_moves: u32,
    given_up_until: Option<Instant>,
    /// How often and when Wait was last asked again for mail that Status shows.
    reminded: Option<(u32, Instant)>,
    /// By the beacon's clock, when Wait last had nothing more to give.
    drained_at: Option<BeaconTime>,
    delivered_since_status: bool,
}

impl Waiting {
    pub(super) fn works(&self, now: Instant) -> bool {
        self.given_up_until.is_none_or(|until| until <= now)
    }

    pub(super) fn give_another_try(&mut self) {
        self.given_up_until = None;
    }

    /// Failures around an outage say nothing against Wait.
    pub(super) fn server_was_down(&mut self) {
        (self.failures, self.reminded) = (0, None);
    }
}

impl Watcher {
    fn cursor(&self) -> Cursor {
        if self.waiting.replaying { Cursor::START } else { self.memory.cursor }
    }

    pub(super) fn hold_and_sweep(&self) -> (u16, u16) {
        let stated = self.status().map(|status| (status.max_hold_seconds, status.sweep_seconds));
        stated.filter(|&(hold, _)| hold > 0).unwrap_or((USUAL_HOLD_SECONDS, 60))
    }

    pub(super) fn wait(&self) -> (Command, Duration) {
        let (longest, sweep) = self.hold_and_sweep();
        let hold_seconds = longest.min(USUAL_HOLD_SECONDS);
        let max_records = self.status().map(|status| status.max_records).filter(|&most| most > 0).unwrap_or(u8::MAX);
        let command = Command::Wait { cursor: self.cursor(), hold_seconds, max_records };
        (command, Duration::from_secs(u64::from(hold_seconds) + u64::from(sweep)))
    }

    pub(super) fn on_wait(&mut self, answer: Answer, poll: &Flight, now: Instant) {
        let trouble = match answer {
            Ok((Said::Page(page), _)) => return self.on_page(page, now),
            Ok((Said::Refused(Refusal::NotServed), _)) => return self.give_up_wait(now),
            Ok((Said::Refused(Refusal::BadParameter), _)) if self.cursor() != Cursor::START => {
                self.waiting.replaying = true;
                self.waiting.rejections += 1;
                return if self.waiting.rejections >= MOST_FAILURES {
                    self.give_up_wait(now)
                };
            }
            Ok((said, _)) => said.into_trouble(),
            Err(trouble) => trouble,
        };
        let (_, hold) = self.wait();
        let held = now - poll.started;
        let blames_wait = match trouble.cause {
            Cause::BadReply | Cause::ServerError => true,
            Cause::Closed => held < SETTLE,
            Cause::Timeout => trouble.stage == Stage::Answer && held >= hold,
            _ => false,
        };
        self.waiting.failures += u32::from(blames_wait);
        self.poll_failed(trouble, poll, now);
        if self.waiting.failures >= MOST_FAILURES {
            self.give_up_wait(now);
        }
    }

    fn give_up_wait(&mut self, now: Instant) {
        let given_up_until = Some(now + self.plan.refresh * RETRY_INTERVALS);
        self.waiting = Waiting { given_up_until, ..Waiting::default() };
        self.set_caveat(Caveat::WaitUnusable, true);
        self.health.confirmed = false;
        self.reconnect(now);
    }

    fn on_page(&mut self, page: WaitPage, now: Instant) {
        let asked_from = self.cursor();
        let has_records = !page.records.tells.is_empty() || page.records.overran;
        let moved = page.next_cursor != asked_from && page.next_cursor != Cursor::START;
        self.faults.poll_worked();
        self.waiting.failures = 0;
        if asked_from != Cursor::START {
            self.waiting.rejections = 0;
            self.set_caveat(Caveat::WaitUnusable, false);
        }
        if !moved && !has_records {
            return;
        }

        // The flag's layout is assumed, so Status gets the last word on whether more is to come.
        let more = page.truncated && moved;
        let all_backlog = self.memory.backlog_through.is_some_and(|last| page.next_cursor.is_at_or_before(last));
        let intake = self.intake(&page.records, all_backlog, !more);
        self.note_progress(&page, more);
        if moved {
            self.memory.cursor = page.next_cursor;
            self.memory.caught_up |= self.status().is_some_and(|status| status.newest_cursor == page.next_cursor);
            (self.waiting.replaying, self.waiting.reminded, self.faults.withheld) = (false, None, None);
            self.waiting.drained_at = self.beacon_time().filter(|_| !more);
            self.waiting.delivered_since_status = true;
            self.waiting.empty_moves = if has_records { 0 } else { self.waiting.empty_moves.saturating_add(1) };
        }
        self.health.confirmed = true;
        let brought_news = self.commit(intake, now);
        if brought_news || moved && self.waiting.empty_moves < MOST_EMPTY_MOVES {
            self.poll_gate = now;
        }
        if self.verified {
            self.check_by(now + STATUS_AFTER_MAIL);
        }
    }

    fn note_progress(&mut self, page: &WaitPage, more: bool) {
        let before = self.health.catching_up.map_or(0, |progress| progress.done);
        let done = before.saturating_add(page.records.tells.len() as u32);
        let total = before.saturating_add(page.total_tells.into()).max(done);
        self.health.catching_up = more.then_some(Progress { done, total });
    }

    /// Estimated from the last Status.
    pub(super) fn beacon_time(&self) -> Option<BeaconTime> {
        u32::try_from(self.hub.now().as_second() - self.health.skew_seconds()?).ok().map(BeaconTime)
    }

    /// The newest Tell can also be one that we have, if the mail program took a later one away.
    fn shows_undelivered_mail(&self, status: &Status) -> bool {
        let cursor = self.cursor();
        let published_later =
            self.waiting.drained_at.is_some_and(|at| status.newest_publish.0 > at.0.saturating_add(2));
        status.retained_count > 0
            && status.newest_cursor != cursor
            && (cursor == Cursor::START || published_later || status.newest_cursor > cursor)
    }

    pub(super) fn keep_wait_honest(&mut self, status: &Status, previous: Option<Status>, asked: &Flight, now: Instant) {
        let delivered = std::mem::take(&mut self.waiting.delivered_since_status);
        if self.shows_undelivered_mail(status) {
            return self.remind_wait(delivered, now);
        }
        // More Tells and no newer cursor: the beacon's clock went back, and has filed mail behind our cursor.
        let filed_behind = !delivered
            && previous.is_some_and(|before| {
                before.newest_cursor == status.newest_cursor && before.retained_count < status.retained_count
            });
        let believed_parked = self
            .poll
            .as_ref()
            .is_some_and(|poll| poll.phase.get() == Phase::Asked && poll.started + SETTLE <= asked.started);
        if filed_behind || believed_parked && status.parked_polls == 0 {
            self.waiting.replaying |= filed_behind;
            self.poll = None;
        }
        (self.waiting.reminded, self.faults.withheld, self.health.catching_up) = (None, None, None);
        self.health.confirmed = true;
        self.memory.caught_up = true;
        self.memory.accounted_for = Some(Counts::from(status));
    }

    fn remind_wait(&mut self, delivered: bool, now: Instant) {
        self.health.catching_up.get_or_insert(Progress { done: 0, total: 0 });
        let answering = self.poll.as_ref().is_some_and(|poll| poll.phase.get() == Phase::Answering);
        let (reminders, last) = self.waiting.reminded.unwrap_or((0, now));
        let grace = DELIVERY_GRACE * (1 << reminders.saturating_sub(1).min(4));
        if delivered || answering || reminders > 0 && now < last + grace {
            return self.check_by(now + DELIVERY_GRACE);
        }
        if reminders > 0 {
            self.faults.withheld =
                Some(Trouble::new(Cause::BadReply, Stage::MailWatch, "Status shows mail that Wait does not deliver"));
        }
        if reminders >= MOST_REMINDERS && super::choose_mode(self.status(), false, self.keeping(), false) == Mode::Ping
        {
            return self.give_up_wait(now);
        }
        self.poll = None;
        self.waiting.reminded = Some((reminders + 1, now));
        self.check_by(now + DELIVERY_GRACE * (1 << reminders.min(4)));
    }
}
