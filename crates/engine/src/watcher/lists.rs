//! Reading the replies to Peek and Ping. Both filter by the sender's clock, which cannot be trusted.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use tellwatch_wire::{LONGEST_RECORD, SenderTime, Tell, TellList};

use super::{agenda::Flight, context::Context, intake::Age, retention::Asked, window::Window};
use crate::model::{Access, Counts, Fault, Lesson};

/// A Tell dated further ahead than this would hide mail from a Ping.
const FUTURE_SLACK_SECONDS: u32 = 2;
const USUAL_LIST_BYTES: usize = 1 << 20;
/// A list of this many Tells comes quickly even on a slow link.
const SHORT_LIST: u32 = 100;

/// A Peek for mail, with its `since`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    /// Only the latest mail.
    Latest(SenderTime),
    /// All that may be asked for, or as much of it as fits.
    Sweep(SenderTime),
}

/// What came of a look.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    pub(super) look: Look,
    /// It showed a Tell that no list had shown before.
    pub(super) has_news: bool,
    /// The sweep goes on with this.
    pub(super) next: Option<Look>,
}

#[derive(Default)]
pub(super) struct Lists {
    window: Window,
    /// The versions that the beacon is known to hold. An idle one lists them again and again.
    versions: HashSet<Version>,
    /// A Ping parks only if it is asked from here.
    pub(super) newest: SenderTime,
    /// The length of the last list of all that the beacon holds.
    pub(super) whole_length: Option<u32>,
}

/// Stands for one edit of one Tell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Version(u64);

impl Version {
    pub(super) fn of(tell: &Tell) -> Self {
        let mut hasher = DefaultHasher::new();
        (tell.guid, tell.tell_type, tell.sent, tell.size, tell.manifest_crc).hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Look {
    pub(super) fn since(self) -> SenderTime {
        let (Self::Latest(since) | Self::Sweep(since)) = self;
        since
    }
}

impl Context {
    /// The furthest back that the rule lets a Peek go.
    fn floor(&self) -> SenderTime {
        match (self.status(), self.plan.access()) {
            (None, Access::Limited(limit)) => limit,
            _ => SenderTime(0),
        }
    }

    pub(super) fn sweep(&mut self) -> Look {
        let floor = self.floor();
        Look::Sweep(self.lists.window.begin(floor))
    }

    /// A Peek for what is dated from `back_seconds` before the latest mail that we know of.
    pub(super) fn latest(&self, back_seconds: u32) -> Look {
        let added = SenderTime(self.plan.added.as_second().clamp(0, u32::MAX.into()) as u32);
        let newest = self.journal.memory.newest_sent.unwrap_or(added).min(self.present());
        Look::Latest(SenderTime(newest.0.saturating_sub(back_seconds)))
    }

    /// The first look after a break. Where the whole list may be slow to come, new mail goes first.
    pub(super) fn catch_up(&mut self) -> Look {
        let length = self.status().map(|status| status.retained_count).or(self.lists.whole_length);
        if self.floor() > SenderTime(0) || length.is_some_and(|length| length <= SHORT_LIST) {
            self.sweep()
        } else {
            self.latest(1)
        }
    }

    pub(super) fn present(&self) -> SenderTime {
        self.beacon_time().map_or(self.now.as_sender_time(), |time| SenderTime(time.0))
    }

    pub(super) fn is_in_the_future(&self, sent: SenderTime) -> bool {
        sent.0 > self.present().0.saturating_add(FUTURE_SLACK_SECONDS)
    }

    pub(super) fn read_list(&mut self, look: Look, list: &TellList, asked: &Flight) -> Listing {
        let (tells, since, floor) = (&list.records.tells, look.since(), self.floor());
        let (is_cut, share) = self.fullness(list);
        let is_sweep = matches!(look, Look::Sweep(_));
        // The floor may have dropped while this was on its way.
        let is_all_allowed = is_sweep && !is_cut && since <= floor;
        let is_whole = is_all_allowed && since == SenderTime(0);
        self.failures.look_worked();
        self.beacon.last_look = Some(self.now.wall);
        let is_evidence = is_all_allowed && !list.records.overran && self.status().is_none();
        if is_evidence {
            let outcome = self.retention.judge(tells, Asked { since, at: asked.started }, self.plan.permit, self.now);
            // The new plan follows at once, and the Tells of this list must be noted under it.
            let is_ban = outcome.lessons.contains(&Lesson::Ban);
            let losses = outcome.lessons.iter().find_map(|lesson| match lesson {
                Lesson::UseAllowance(losses) => Some(*losses),
                _ => None,
            });
            self.act_on(outcome);
            if !is_ban {
                self.note_fetched(tells, since, losses.unwrap_or(self.plan.permit.losses));
            }
            self.review_lost_reply();
            let (last, now) = (&mut self.journal.memory.last_covered, self.now.wall);
            if last.is_none_or(|(covered, at)| covered != since || now.duration_since(at).abs().as_hours() >= 1) {
                *last = Some((since, now));
            }
        } else {
            self.note_fetched(tells, since, self.plan.permit.losses);
        }

        let fits_status = self.status().is_some_and(|status| tells.len() <= status.retained_count as usize);
        let age = match since {
            _ if fits_status && self.holds_only_earlier_mail() => Age::Earlier,
            _ if floor > SenderTime(0) && !self.plan.horizon.is_after(Some(floor), self.now.wall, 0) => Age::New,
            _ => Age::Unknown,
        };
        let has_news = self.read_tells(list, age, is_whole);
        if is_whole {
            self.note_whole_list(list, has_news);
        }
        if is_all_allowed {
            self.lists.versions = tells.iter().map(Version::of).collect();
            self.set_fault(Fault::OddRecord, list.records.overran);
        }
        if is_sweep && (is_cut || is_all_allowed) {
            self.set_fault(Fault::ListCut, is_cut);
        }
        let next = match look {
            Look::Latest(_) => None,
            Look::Sweep(_) if is_cut => {
                self.lists.whole_length = None;
                self.lists.window.was_cut(since, tells.iter().map(|tell| tell.sent))
            }
            Look::Sweep(_) => self.lists.window.fitted(since, floor, share),
        };
        Listing { look, has_news, next: next.map(Look::Sweep) }
    }

    fn note_fetched(&mut self, tells: &[Tell], since: SenderTime, losses: u32) {
        if self.status().is_none() {
            self.retention.note(tells, since, self.journal.memory.last_covered, losses, self.now);
        }
    }

    /// Takes in what a Ping has brought, and returns whether any of it is news.
    pub(super) fn read_ping(&mut self, list: &TellList, since: SenderTime) -> bool {
        self.note_fetched(&list.records.tells, since, self.plan.permit.losses);
        self.read_tells(list, Age::Unknown, false)
    }

    /// Takes in a reply's Tells, if any is news, and returns whether one was.
    fn read_tells(&mut self, list: &TellList, age: Age, is_whole: bool) -> bool {
        let tells = &list.records.tells;
        let news: Vec<_> = tells.iter().filter(|tell| !self.lists.versions.contains(&Version::of(tell))).collect();
        if list.records.overran {
            self.set_fault(Fault::OddRecord, true);
        }
        let changes_the_whole = is_whole && self.lists.whole_length != Some(tells.len() as u32);
        if !news.is_empty() || changes_the_whole {
            self.take_in(&list.records, age, is_whole);
        }
        self.lists.versions.extend(news.iter().copied().map(Version::of));
        let dates = || tells.iter().map(|tell| tell.sent);
        self.lists.newest = dates().fold(self.lists.newest, SenderTime::max);
        let newest_past = dates().filter(|&sent| !self.is_in_the_future(sent)).max();
        self.journal.memory.newest_sent = self.journal.memory.newest_sent.max(newest_past);
        !news.is_empty()
    }

    fn note_whole_list(&mut self, list: &TellList, has_news: bool) {
        let (length, now) = (list.records.tells.len() as u32, self.now.wall);
        let has_changed = self.lists.whole_length != Some(length) || has_news;
        self.journal.intake.is_whole_list = has_changed && !list.records.overran;
        self.lists.whole_length = Some(length);
        // A future-dated Tell that has expired no longer stands in Ping's way.
        self.lists.newest = list.records.tells.iter().map(|tell| tell.sent).max().unwrap_or_default();
        let counts = self.status().map(Counts::from);
        let memory = &mut self.journal.memory;
        (memory.caught_up, memory.accounted_for) = (true, counts);
        if memory.last_sweep.is_none_or(|last| now.duration_since(last).abs().as_hours() >= 1) {
            memory.last_sweep = Some(now);
        }
    }

    /// Whether the list may have been cut, and which share of a reply it fills.
    fn fullness(&self, list: &TellList) -> (bool, f64) {
        let count = list.records.tells.len();
        let stated = self.status().map(|status| status.max_response_bytes as usize).filter(|&bytes| bytes > 0);
        let most_bytes = stated.unwrap_or(USUAL_LIST_BYTES);
        let most_records = self.status().map(|status| usize::from(status.max_records)).filter(|&most| most > 0);
        let is_full = count > 0 && (list.payload_len + LONGEST_RECORD > most_bytes || Some(count) == most_records);
        let is_all = self.status().is_some_and(|status| count >= status.retained_count as usize);
        let by_count = most_records.map_or(0.0, |most| count as f64 / most as f64);
        (is_full && !is_all, by_count.max(list.payload_len as f64 / most_bytes as f64))
    }
}
