//! `ping` and `peek` modes. Both commands filter by the sender's clock, which cannot be trusted.

use std::time::Duration;

use tellwatch_wire::{Command, LONGEST_RECORD, SenderTime, Tell, TellList};
use tokio::time::Instant;

use super::{Caveat, Flight, Watcher, intake::Intake, memory::Counts};
use crate::{
    ask::{Answer, Said},
    link::Phase,
    view::{Cause, Mode},
};

pub(super) const PEEK_INTERVAL: Duration = Duration::from_secs(30);
/// Catches what Ping hides behind the mail that it just brought: the same second, or a sender a little slower.
const SWEEP_AFTER_MAIL: Duration = Duration::from_secs(5);
/// A Tell dated further ahead than this would hide mail past that sweep.
const FUTURE_SLACK_SECONDS: u32 = 2;
/// Older servers end an idle Ping by closing. Before this, a close is a failure.
const LONG_HOLD: Duration = Duration::from_secs(60);
const MOST_EARLY_ENDS: u32 = 3;
/// Peeks stand in for Pings for this many health intervals.
const YIELD_INTERVALS: u32 = 6;
const RECENT_SECONDS: u32 = 2 * 86_400;
const USUAL_LIST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    /// Since the mailbox was added, on a beacon that may delete.
    Probe,
    /// Everything that the beacon holds, whatever its senders' clocks said.
    Sweep,
    /// The last two days: in place of Ping, or after a sweep that was cut.
    Recent,
}

#[derive(Default)]
pub(super) struct Pinging {
    /// Ping parks only if asked from here.
    newest_sent: SenderTime,
    newest_sent_in_the_past: SenderTime,
    early_ends: u32,
    yielding_until: Option<Instant>,
    /// The counts as of the last sweep. While Status shows the same, there is nothing to sweep.
    swept: Option<Counts>,
    /// Without Status and without new mail, sweeps keep to the health interval even while checks come sooner.
    swept_at: Option<Instant>,
    last_swept_list: Vec<Tell>,
    last_recent_list: Vec<Tell>,
}

impl Pinging {
    pub(super) fn sweep_at_next_check(&mut self) {
        (self.swept, self.swept_at) = (None, None);
    }

    pub(super) fn server_was_down(&mut self) {
        self.early_ends = 0;
        self.sweep_at_next_check();
    }

    /// An idle beacon lists the same Tells again and again, which need not be looked up each time.
    fn repeats_last_list(&mut self, look: Look, tells: &[Tell]) -> bool {
        let last = match look {
            Look::Probe => return false,
            Look::Sweep => &mut self.last_swept_list,
            Look::Recent => &mut self.last_recent_list,
        };
        std::mem::replace(last, tells.to_vec()) == tells && !tells.is_empty()
    }
}

impl Watcher {
    pub(super) fn may_ping(&self) -> bool {
        self.status().is_none_or(|status| status.serves_ping())
            && !self.health.caveats.iter().any(|caveat| matches!(caveat, Caveat::FutureTell | Caveat::PingsEndEarly))
    }

    pub(super) fn ping(&self) -> (Command, Duration) {
        let (hold, sweep) = self.hold_and_sweep();
        (Command::Ping { since: self.pinging.newest_sent }, Duration::from_secs(u64::from(hold) + u64::from(sweep)))
    }

    pub(super) fn peek(&mut self, look: Look) -> Command {
        let since = match look {
            // The filter is strict, and the second in which the mailbox was added counts.
            Look::Probe => unix_seconds(self.probe_from().as_second() - 1),
            Look::Sweep => 0,
            Look::Recent => self.pinging.newest_sent_in_the_past.0.saturating_sub(RECENT_SECONDS),
        };
        Command::Peek { since: SenderTime(since) }
    }

    pub(super) fn plan_sweep(&mut self, now: Instant) {
        let unchanged = match self.status() {
            Some(status) => self.pinging.swept == Some(Counts::from(status)),
            None => {
                !self.may_ping() && self.pinging.swept_at.is_some_and(|at| now + PEEK_INTERVAL < at + self.plan.refresh)
            }
        };
        if !unchanged || !self.health.confirmed {
            self.look_due = Some((now, Look::Sweep));
        } else if !self.may_ping() {
            self.look_due = Some((now, Look::Recent));
        }
    }

    pub(super) fn on_look(&mut self, look: Look, answer: Answer, peek: &Flight, now: Instant) {
        let list = match answer {
            Ok((Said::List(list), _)) => list,
            Ok((said, _)) => return self.look_failed(said.into_trouble(), now),
            Err(trouble) => {
                self.memory.lost_a_reply |= look == Look::Probe && peek.phase.get() != Phase::Connecting;
                return self.look_failed(trouble, now);
            }
        };
        self.faults.look_worked();
        self.look_due = None;
        let cut = self.may_be_cut(&list);
        let whole_sweep = look == Look::Sweep && !cut;
        let in_status = self.status().is_some_and(|status| list.records.tells.len() <= status.retained_count as usize);
        let mut intake = self.intake(&list.records, in_status && self.holds_only_backlog(), look != Look::Probe);
        intake.whole_list = whole_sweep && !list.records.overran;
        if look == Look::Sweep {
            self.set_caveat(Caveat::ListCut, cut);
            self.memory.accounted_for = self.status().map(Counts::from);
            // An edit later in the same second would leave the counts as they are.
            let are_final = self.status().is_some_and(|status| status.newest_publish < status.server_time);
            (self.pinging.swept, self.pinging.swept_at) = (self.memory.accounted_for.filter(|_| are_final), Some(now));
            self.memory.caught_up |= !cut;
        }
        if whole_sweep {
            // A future-dated Tell that has expired no longer stands in Ping's way.
            self.pinging.newest_sent = SenderTime(0);
        }
        self.note_sender_times(&list, now);
        self.health.confirmed = true;
        if self.status().is_none() {
            self.test_retention(look, &list, cut, &mut intake);
        }
        self.note_look(whole_sweep);
        if self.pinging.repeats_last_list(look, &list.records.tells) {
            intake = Intake::default();
        }
        if self.commit(intake, now) {
            (self.poll_gate, self.pinging.swept_at) = (now, None);
        }
        if look == Look::Probe {
            self.look_due = Some((now + self.probe_interval(), Look::Probe));
        }
        if self.verified {
            self.follow_mode(now);
        }
        if self.mode == Some(Mode::Ping) && self.look_due.is_none() {
            if cut && look == Look::Sweep {
                self.look_due = Some((now, Look::Recent));
            } else if !self.may_ping() {
                // With no Ping parked, a restart as a server that deletes goes unseen, so a check leads each Peek.
                self.check_by(now + self.at_most(PEEK_INTERVAL));
            }
        }
    }

    fn note_look(&mut self, whole_sweep: bool) {
        let now = self.hub.now();
        self.health.last_look = Some(now);
        if whole_sweep && self.memory.last_sweep.is_none_or(|last| now.duration_since(last).abs().as_hours() >= 1) {
            self.memory.last_sweep = Some(now);
        }
    }

    fn may_be_cut(&self, list: &TellList) -> bool {
        let count = list.records.tells.len();
        let stated = self.status().map(|status| status.max_response_bytes as usize).filter(|&bytes| bytes > 0);
        let most_bytes = stated.unwrap_or(USUAL_LIST_BYTES);
        let full = count > 0 && list.payload_len + LONGEST_RECORD > most_bytes;
        self.status().map_or(full, |status| {
            count < status.retained_count as usize && (full || count > 0 && count == usize::from(status.max_records))
        })
    }

    fn note_sender_times(&mut self, list: &TellList, now: Instant) {
        let present = self.beacon_time().map_or_else(|| unix_seconds(self.hub.now().as_second()), |time| time.0);
        let is_past = |sent: SenderTime| sent.0 <= present.saturating_add(FUTURE_SLACK_SECONDS);
        let pinging = &mut self.pinging;
        for sent in list.records.tells.iter().map(|tell| tell.sent) {
            pinging.newest_sent = pinging.newest_sent.max(sent);
            if is_past(sent) {
                pinging.newest_sent_in_the_past = pinging.newest_sent_in_the_past.max(sent);
            }
        }
        pinging.yielding_until.take_if(|until| *until <= now);
        if self.mode == Some(Mode::Ping) {
            self.set_caveat(Caveat::FutureTell, !is_past(self.pinging.newest_sent));
            self.set_caveat(Caveat::PingsEndEarly, self.pinging.yielding_until.is_some());
        }
    }

    pub(super) fn on_ping(&mut self, answer: Answer, poll: &Flight, now: Instant) {
        let held = now - poll.started;
        let (hold, _) = self.hold_and_sweep();
        let hold = Duration::from_secs(hold.into());
        let list = match answer {
            Ok((Said::List(list), _)) => list,
            Ok((Said::HoldEnded, _)) => TellList::default(),
            Err(trouble) if trouble.cause == Cause::Closed && held >= LONG_HOLD.min(hold) => TellList::default(),
            failed => {
                let trouble = failed.map_or_else(|trouble| trouble, |(said, _)| said.into_trouble());
                if matches!(trouble.cause, Cause::Closed | Cause::BadReply | Cause::ServerError) {
                    self.ping_ended_early(now);
                }
                self.poll_failed(trouble, poll, now);
                if !self.may_ping() {
                    self.faults.mode_changed();
                }
                return self.pinging.sweep_at_next_check();
            }
        };
        self.faults.poll_worked();
        let mut intake = self.intake(&list.records, false, false);
        if self.status().is_none() {
            self.call_witnesses(&list, &mut intake);
        }
        self.note_sender_times(&list, now);
        if self.commit(intake, now) {
            (self.pinging.early_ends, self.pinging.swept_at) = (0, None);
            self.poll_gate = now;
            self.check_by(now + self.at_most(SWEEP_AFTER_MAIL));
        } else if self.uncommitted.is_none() {
            if held < hold * 4 / 5 {
                self.ping_ended_early(now)
            } else {
                self.pinging.early_ends = 0
            }
            // It may have been woken by mail that it filtered out, or by a restart as another kind of server.
            self.reconnect(now);
        }
    }

    /// Two Pings may not be able to park side by side, and then ours would be displacing the mail program's.
    fn ping_ended_early(&mut self, now: Instant) {
        self.pinging.early_ends += 1;
        if self.pinging.early_ends >= MOST_EARLY_ENDS {
            self.pinging.early_ends = 0;
            self.pinging.yielding_until =
                Some(now + (self.plan.refresh * YIELD_INTERVALS).max(Duration::from_secs(60)));
            self.pinging.sweep_at_next_check();
            self.set_caveat(Caveat::PingsEndEarly, true);
        }
    }
}

fn unix_seconds(seconds: i64) -> u32 {
    seconds.clamp(0, u32::MAX.into()) as u32
}
