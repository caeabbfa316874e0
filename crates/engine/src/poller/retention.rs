//! Finding out whether a beacon without Status keeps what is fetched from it.
//!
//! Each fetched Tell is noted, in the transaction that stores it, and looked for in every later sweep. A beacon that
//! deletes loses Tells in the order in which they were fetched. So while an earlier one is still listed, a later one
//! that has gone proves nothing: its sender may have dated it back.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::{Guid, SenderTime, Tell};
use tokio::time::Instant;

use crate::model::{ClockJump, FetchPolicy, Fetched, Loss, Now, PolicyUpdate};

pub(super) const QUICK_TEST: Duration = Duration::from_secs(5);
/// A deletion may be queued, so only a Tell that has lasted this long shows that the beacon keeps mail.
const LONG_TEST: Duration = Duration::from_secs(15 * 60);
const ALLOWANCE_RETURNS_AFTER: SignedDuration = SignedDuration::from_hours(24);
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Three days short of `KEPT_FOR`, for clocks that are wrong.
pub(super) const MAY_EXPIRE_AFTER: SignedDuration = SignedDuration::from_hours(27 * 24);

#[derive(Default)]
pub(super) struct Retention {
    entries: HashMap<Guid, Entry>,
    /// Those that have been added, changed or removed since the last commit.
    changed: HashSet<Guid>,
}

struct Entry {
    tell: Fetched,
    /// Since when this version has been listed. `None` after a restart, until it is listed again.
    listed: Option<Now>,
}

/// The request that a reply answers.
#[derive(Clone, Copy)]
pub(super) struct Asked {
    pub(super) since: SenderTime,
    pub(super) at: Instant,
}

/// What follows from one look at the beacon.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) updates: Vec<PolicyUpdate>,
    pub(super) loss: Option<Loss>,
}

impl Entry {
    fn is_version(&self, tell: &Tell) -> bool {
        (self.tell.sent, self.tell.content) == (tell.sent, (tell.size, tell.manifest_crc))
    }

    /// Whether the reply must list this Tell if the beacon still has it. A beacon that deletes filters by its own time.
    fn is_covered_by(&self, asked: Asked) -> bool {
        let is_in_range = self.tell.sent > asked.since || self.tell.asked_since >= asked.since;
        // A Ping may have brought it after this list was asked for.
        is_in_range && self.listed.is_none_or(|listed| listed.instant <= asked.at)
    }

    fn may_have_expired(&self, policy: FetchPolicy, now: Now) -> bool {
        // A Tell that goes within minutes of its fetch counts as deleted, if the host is unproved or its age is unknown.
        let has_no_age = self.tell.fetched.duration_since(self.tell.published_after) >= KEPT_FOR;
        let is_on_first_trial =
            (!policy.proven || has_no_age) && now.wall.duration_since(self.tell.fetched).unsigned_abs() < LONG_TEST;
        !is_on_first_trial && now.wall.duration_since(self.tell.published_after) >= MAY_EXPIRE_AFTER
    }
}

impl Retention {
    /// Loads the records from the database, unless this process has newer ones. With `is_void`, they are all dropped.
    pub(super) fn recall(&mut self, stored: Vec<Fetched>, is_void: bool) {
        if is_void {
            self.remove(|_| true);
        }
        if self.entries.is_empty() && !is_void {
            self.entries.extend(stored.into_iter().map(|tell| (tell.guid, Entry { tell, listed: None })));
        } else {
            self.changed.extend(stored.iter().map(|tell| tell.guid).chain(self.entries.keys().copied()));
        }
    }

    /// The beacon has another address. How long a Tell lasted at the old one proves nothing of the new one.
    pub(super) fn restart_tests(&mut self) {
        self.entries.values_mut().for_each(|entry| entry.listed = None);
    }

    pub(super) fn take_changes(&mut self) -> Vec<(Guid, Option<Fetched>)> {
        let changed = std::mem::take(&mut self.changed).into_iter();
        changed.map(|guid| (guid, self.entries.get(&guid).map(|entry| entry.tell.clone()))).collect()
    }

    pub(super) fn expects_a_tell(&self) -> bool {
        self.entries.values().any(|entry| !entry.tell.is_missing)
    }

    pub(super) fn awaits_quick_test(&self, now: Now) -> bool {
        self.entries.values().filter_map(|entry| entry.listed).any(|listed| now.instant < listed.instant + QUICK_TEST)
    }

    pub(super) fn follow_clock(&mut self, jump: ClockJump) {
        for Entry { tell, .. } in self.entries.values_mut().filter(|_| !jump.set_by.is_zero()) {
            tell.published_after = jump.restate(tell.published_after);
            tell.fetched = jump.restate(tell.fetched);
            self.changed.insert(tell.guid);
        }
    }

    /// Records the Tells of a reply. The beacon stores an edit as a new Tell, so an edit starts a new record.
    pub(super) fn note(
        &mut self,
        tells: &[Tell],
        asked_since: SenderTime,
        last_covered: Option<(SenderTime, Timestamp)>,
        losses: u32,
        now: Now,
    ) {
        let mut known = HashSet::new();
        for tell in tells {
            if let Some(entry) =
                self.entries.get_mut(&tell.guid).filter(|entry| entry.is_version(tell) && !entry.tell.is_missing)
            {
                entry.listed.get_or_insert(now);
                known.insert(tell.guid);
            }
        }
        let batch = self.entries.values().map(|entry| entry.tell.batch + 1).max().unwrap_or(0);
        for tell in tells.iter().filter(|tell| !known.contains(&tell.guid)) {
            let by_our_lists =
                last_covered.filter(|&(since, _)| tell.sent > since || asked_since >= since).map(|(_, at)| at);
            let fetched = Fetched {
                guid: tell.guid,
                sent: tell.sent,
                content: (tell.size, tell.manifest_crc),
                published_after: by_our_lists.unwrap_or_else(|| published_after(tell, tells, now.wall)),
                fetched: now.wall,
                batch,
                asked_since,
                losses,
                is_missing: false,
            };
            self.entries.insert(tell.guid, Entry { tell: fetched, listed: Some(now) });
            self.changed.insert(tell.guid);
        }
    }

    /// Looks for the fetched Tells in an uncut list of all that may be asked for.
    pub(super) fn judge(&mut self, tells: &[Tell], asked: Asked, policy: FetchPolicy, now: Now) -> Outcome {
        let listed: HashSet<_> = tells.iter().map(|tell| tell.guid).collect();
        let expected = self.entries.values().filter(|entry| !entry.tell.is_missing && entry.is_covered_by(asked));
        let (kept, lost): (Vec<_>, Vec<_>) = expected.partition(|entry| listed.contains(&entry.tell.guid));
        let first_kept = kept.iter().map(|entry| entry.tell.batch).min().unwrap_or(u32::MAX);
        let (gone, missing): (Vec<_>, Vec<_>) = lost.into_iter().partition(|entry| entry.tell.batch < first_kept);
        // The policy's count of losses when the latest missing Tell was fetched. `None` if they may all have expired.
        let lost_at =
            gone.iter().filter(|entry| !entry.may_have_expired(policy, now)).map(|entry| entry.tell.losses).max();

        let [gone, missing] =
            [gone, missing].map(|entries| HashSet::<Guid>::from_iter(entries.iter().map(|entry| entry.tell.guid)));
        for entry in self.entries.values_mut().filter(|entry| missing.contains(&entry.tell.guid)) {
            entry.tell.is_missing = true;
            self.changed.insert(entry.tell.guid);
        }
        self.remove(|entry| entry.tell.is_missing && entry.may_have_expired(policy, now));
        let Some(lost_at) = lost_at else {
            self.remove(|entry| gone.contains(&entry.tell.guid));
            return Outcome { updates: self.tests_passed(tells, asked, policy, now), loss: None };
        };
        let is_news = lost_at >= policy.losses;
        if is_news && (!policy.proven || policy.allowance_used) {
            // A beacon that deletes will also delete the Tells that it has just listed.
            self.note(tells, asked.since, None, policy.losses, now);
            let Outcome { updates, loss } = self.give_up_on_all();
            return Outcome { updates: [vec![PolicyUpdate::Ban], updates].concat(), loss };
        }
        let guids = self.remove(|entry| entry.tell.is_missing || gone.contains(&entry.tell.guid));
        let updates = Vec::from_iter(is_news.then_some(PolicyUpdate::UseAllowance(policy.losses.saturating_add(1))));
        Outcome { updates, loss: Some(Loss { guids, is_banned: false, is_news }) }
    }

    fn tests_passed(&self, tells: &[Tell], asked: Asked, policy: FetchPolicy, now: Now) -> Vec<PolicyUpdate> {
        let unchanged =
            || tells.iter().filter_map(|tell| self.entries.get(&tell.guid).filter(|entry| entry.is_version(tell)));
        let listed = || unchanged().filter(|entry| !entry.tell.is_missing).filter_map(|entry| entry.listed);
        let has_lasted_a_day = |entry: &Entry| {
            entry.tell.losses >= policy.losses && now.wall.duration_since(entry.tell.fetched) >= ALLOWANCE_RETURNS_AFTER
        };
        let updates = [
            (PolicyUpdate::Tested, !policy.tested && listed().any(|since| since.instant + QUICK_TEST <= asked.at)),
            (PolicyUpdate::Proven, !policy.proven && listed().any(|since| since.uptime + LONG_TEST <= now.uptime)),
            (PolicyUpdate::RestoreAllowance, policy.allowance_used && unchanged().any(has_lasted_a_day)),
        ];
        updates.into_iter().filter(|&(_, is_due)| is_due).map(|(update, _)| update).collect()
    }

    /// The beacon is banned, so all that was fetched there must be taken as lost.
    pub(super) fn give_up_on_all(&mut self) -> Outcome {
        let guids = self.remove(|_| true);
        if guids.is_empty() {
            return Outcome::default();
        }
        Outcome { updates: vec![PolicyUpdate::Suspend], loss: Some(Loss { guids, is_banned: true, is_news: true }) }
    }

    /// The beacon has gained a Status. Only its count can now show a deletion that the server had queued before.
    pub(super) fn judge_count(&mut self, retained: u32, is_banned: bool, policy: FetchPolicy, now: Now) -> Outcome {
        self.remove(|entry| entry.tell.is_missing || entry.may_have_expired(policy, now));
        if self.entries.len() > retained as usize {
            return Outcome {
                updates: Vec::new(),
                loss: Some(Loss { guids: self.remove(|_| true), is_banned, is_news: false }),
            };
        }
        self.entries.values_mut().for_each(|entry| _ = entry.listed.get_or_insert(now));
        self.remove(|entry| entry.listed.is_some_and(|since| since.uptime + LONG_TEST <= now.uptime));
        Outcome::default()
    }

    fn remove(&mut self, is_done: impl Fn(&Entry) -> bool) -> Vec<Guid> {
        let removed: Vec<_> = self.entries.extract_if(|_, entry| is_done(entry)).map(|(guid, _)| guid).collect();
        self.changed.extend(&removed);
        removed
    }
}

/// The earliest time at which a Tell of this list can have been published, going by the senders' dates.
fn published_after(tell: &Tell, list: &[Tell], now: Timestamp) -> Timestamp {
    let date = |tell: &Tell| Timestamp::from_second(tell.sent.0.into()).unwrap_or_default();
    let (sent, is_ahead) = (date(tell), |sent: Timestamp| sent > now + LONG_TEST);
    if !is_ahead(sent) {
        return sent;
    }
    // Our own clock may be slow. The beacon still holds the oldest such Tell, so a later one has that much longer.
    let oldest = list.iter().map(date).filter(|&other| is_ahead(other) && other + KEPT_FOR > sent).min();
    now - KEPT_FOR + sent.duration_since(oldest.unwrap_or(sent))
}
