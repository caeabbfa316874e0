//! Finding out whether a beacon without Status keeps what is fetched from it.
//!
//! Some Tells of each reply become *witnesses*, committed with the Tells themselves so that no crash skips the test.
//! A deletion takes all of a reply together, while mail expires one by one, so each reply's witnesses are one *trial*.

use std::{cmp::Reverse, collections::HashSet, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::{SenderTime, Tell};

use super::{
    agenda::{Flight, Job},
    context::Context,
    lists::{Look, Version},
};
use crate::{
    model::{Clocks, Lesson, Now, Witness},
    net::Phase,
};

pub(super) const QUICK_TEST: Duration = Duration::from_secs(5);
/// A deletion may be queued, so only a Tell that has lasted this long proves anything.
const PROOF: Duration = Duration::from_secs(15 * 60);
/// A Tell older than this may simply have expired.
const SAFE_AGE: SignedDuration = SignedDuration::from_hours(27 * 24);
const LOST_REPLY_NOTED_FOR: SignedDuration = SignedDuration::from_hours(24);
const WITNESSES_PER_TRIAL: usize = 8;
const MOST_TRIALS: usize = 16;

#[derive(Default)]
pub(super) struct Retention {
    trials: Vec<Trial>,
    /// The latest witnesses that have outlasted their trial. They go if the host restarts as one that deletes.
    settled: Vec<Witness>,
}

struct Trial {
    witnesses: Vec<Witness>,
    versions: Vec<Version>,
    /// Since when these versions have been listed. `None` after a restart, until they are listed again.
    listed: Option<Now>,
}

impl Retention {
    pub(super) fn recall(&mut self, stored: &[Witness]) {
        if self.trials.is_empty() {
            let replies = stored.chunk_by(|a, b| a.fetched == b.fetched);
            self.trials.extend(replies.map(|reply| Trial {
                witnesses: reply.to_vec(),
                versions: Vec::new(),
                listed: None,
            }));
        }
    }

    pub(super) fn on_trial(&self) -> Vec<Witness> {
        self.trials.iter().flat_map(|trial| &trial.witnesses).cloned().collect()
    }

    pub(super) fn awaits_quick_test(&self, now: Now) -> bool {
        self.trials.iter().filter_map(|trial| trial.listed).any(|listed| now.instant < listed.instant + QUICK_TEST)
    }

    pub(super) fn restate_times(&mut self, clocks: Clocks) {
        for witness in self.trials.iter_mut().flat_map(|trial| &mut trial.witnesses).chain(&mut self.settled) {
            witness.published_after = clocks.restate(witness.published_after);
        }
    }

    /// Drops the witnesses that a Peek with this `since` would not find even if they were there.
    pub(super) fn keep_within(&mut self, since: SenderTime) {
        self.trials.retain(|trial| are_covered(&trial.witnesses, since));
        self.settled.retain(|witness| witness.sent > since);
    }

    fn settle(&mut self, witnesses: Vec<Witness>) {
        self.settled.extend(witnesses);
        self.settled.sort_by_key(|witness| Reverse(witness.published_after));
        self.settled.truncate(WITNESSES_PER_TRIAL);
    }
}

fn are_covered(witnesses: &[Witness], since: SenderTime) -> bool {
    witnesses.iter().all(|witness| witness.sent > since || witness.asked_since == since)
}

fn cannot_have_expired(witnesses: &[Witness], now: Now) -> bool {
    witnesses.iter().any(|witness| now.wall.duration_since(witness.published_after) < SAFE_AGE)
}

impl Context {
    /// Begins a trial of Tells that no list had shown. `swept_at` is when a sweep last failed to show them.
    pub(super) fn call_witnesses(&mut self, news: &[&Tell], asked_since: SenderTime, swept_at: Option<Timestamp>) {
        let memory = &self.journal.memory;
        let is_our_clock_behind = news.len() > 1 && news.iter().all(|tell| self.is_in_the_future(tell.sent));
        let published_after = |tell: &Tell| {
            // One that is dated in the future looks like the latest after every restart, however old it is.
            let is_past = !self.is_in_the_future(tell.sent);
            let is_later =
                (is_past || is_our_clock_behind) && memory.newest_sent.is_none_or(|newest| tell.sent > newest);
            let by_sender = Timestamp::from_second(tell.sent.0.into()).ok().filter(|_| is_past);
            swept_at.or(memory.last_sweep.filter(|_| is_later)).or(by_sender).unwrap_or(Timestamp::UNIX_EPOCH)
        };
        let is_on_trial =
            |tell: &Tell| self.retention.trials.iter().any(|trial| trial.versions.contains(&Version::of(tell)));
        let mut youngest: Vec<_> = news.iter().copied().filter(|tell| !is_on_trial(tell)).collect();
        youngest.sort_by_key(|tell| Reverse((published_after(tell), tell.sent)));
        youngest.truncate(WITNESSES_PER_TRIAL);
        let witnesses = youngest.iter().map(|tell| Witness {
            guid: tell.guid,
            sent: tell.sent,
            published_after: published_after(tell),
            fetched: self.now.wall,
            asked_since,
        });
        let trial = Trial {
            witnesses: witnesses.collect(),
            versions: youngest.into_iter().map(Version::of).collect(),
            listed: Some(self.now),
        };
        if !trial.witnesses.is_empty() {
            // In a flood, the oldest trials and the newest are the ones that matter.
            self.retention.trials.truncate(MOST_TRIALS - 1);
            self.retention.trials.push(trial);
        }
    }

    /// Looks for the witnesses in a list that is not cut.
    pub(super) fn judge_witnesses(&mut self, tells: &[Tell], look: Look, asked: &Flight) {
        if self.status().is_some() {
            return;
        }
        let (now, is_proven) = (self.now, self.plan.permit.proven);
        let guids: HashSet<_> = tells.iter().map(|tell| tell.guid).collect();
        // An edit can give a Tell an earlier date, so a look at the latest mail alone cannot show that it is gone.
        let are_gone = |witnesses: &[Witness]| {
            matches!(look, Look::Sweep(since) if are_covered(witnesses, since))
                && !witnesses.iter().any(|witness| guids.contains(&witness.guid))
        };
        let mut was_deleted = are_gone(&self.retention.settled) && cannot_have_expired(&self.retention.settled, now);
        let mut lessons = Vec::new();
        for mut trial in std::mem::take(&mut self.retention.trials) {
            let is_witness = |tell: &&Tell| trial.witnesses.iter().any(|witness| witness.guid == tell.guid);
            let versions: Vec<_> = tells.iter().filter(is_witness).map(Version::of).collect();
            let is_same = versions.iter().any(|version| trial.versions.contains(version));
            let lasted = trial.listed.map(|listed| now.uptime.saturating_sub(listed.uptime));
            match trial.listed {
                // A Ping brought these after this list was asked for.
                Some(listed) if listed.instant > asked.started => {}
                _ if are_gone(&trial.witnesses) => {
                    // Whatever their dates say, Tells hardly expire in the very minutes in which they are first tried.
                    let was_prompt = !is_proven && lasted.is_some_and(|lasted| lasted < PROOF);
                    was_deleted |= was_prompt || cannot_have_expired(&trial.witnesses, now);
                    continue;
                }
                _ if is_same && lasted >= Some(PROOF) => {
                    lessons.push(Lesson::Proven);
                    self.retention.settle(trial.witnesses);
                    continue;
                }
                Some(listed) if is_same && listed.instant + QUICK_TEST <= asked.started => lessons.push(Lesson::Tested),
                _ if is_same || versions.is_empty() => {}
                // An edit is a new Tell to the beacon, and after a restart it is not known how long one has lasted.
                _ => (trial.versions, trial.listed) = (versions, Some(now)),
            }
            self.retention.trials.push(trial);
        }
        if was_deleted {
            self.learn(Lesson::Deletes);
            self.journal.intake.mail_was_taken = true;
        } else {
            lessons.into_iter().for_each(|lesson| self.learn(lesson));
        }
        self.review_lost_reply();
    }

    /// What a ban, or a Status, says of the witnesses.
    pub(super) fn review_witnesses(&mut self) {
        let now = self.now;
        let on_trial = self.retention.on_trial();
        let Some(status) = self.status().copied() else {
            if self.plan.permit.banned {
                self.journal.intake.mail_was_taken |= !on_trial.is_empty() || !self.retention.settled.is_empty();
                self.retention = Retention::default();
                // What it holds from now on, no look has seen.
                (self.beacon.last_look, self.journal.memory.last_sweep) = (None, None);
            }
            return;
        };
        // The server before this one may have queued a deletion, which only the count can show now.
        self.retention.settled.clear();
        let young = on_trial.iter().filter(|witness| now.wall.duration_since(witness.published_after) < SAFE_AGE);
        if young.map(|witness| witness.guid).collect::<HashSet<_>>().len() > status.retained_count as usize {
            self.journal.intake.mail_was_taken = true;
            self.retention.trials.clear();
        }
        for trial in &mut self.retention.trials {
            trial.listed.get_or_insert(now);
        }
        self.retention.trials.retain(|trial| trial.listed.is_some_and(|listed| now.uptime < listed.uptime + PROOF));
    }

    /// A Peek that reached a beacon which may delete, and whose reply never came, may have taken mail with it.
    pub(super) fn note_lost_reply(&mut self, flight: &Flight) {
        let may_have_fetched = matches!(flight.job, Job::Look(_)) && flight.phase != Phase::Connecting;
        if may_have_fetched && self.status().is_none() && !self.plan.permit.tested && !self.journal.memory.lost_a_reply
        {
            (self.journal.memory.lost_a_reply, self.journal.memory.reply_lost_at) = (true, Some(self.now.wall));
        }
    }

    fn review_lost_reply(&mut self) {
        let (memory, now) = (&mut self.journal.memory, self.now.wall);
        if memory.lost_a_reply {
            let lost_at = *memory.reply_lost_at.get_or_insert(now);
            if self.plan.permit.tested || now.duration_since(lost_at).abs() > LOST_REPLY_NOTED_FOR {
                (memory.lost_a_reply, memory.reply_lost_at) = (false, None);
            }
        }
    }
}
