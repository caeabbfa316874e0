//! What the replies to Peek and Ping have shown, and what to ask for next. Both filter by the sender's clock, which cannot be trusted.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use tellwatch_wire::{LONGEST_RECORD, SenderTime, Tell, TellList};

use super::{context::Context, window::Window};
use crate::model::SavedState;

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
    /// The whole list, while QMail has a Ping parked.
    Test,
}

/// The outcome of one Peek for mail.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    pub(super) look: Look,
    /// It showed a Tell that no list had shown before.
    pub(super) has_news: bool,
    /// The sweep is not finished, and this is its next Peek.
    pub(super) next: Option<Look>,
}

#[derive(Default)]
pub(super) struct Lists {
    window: Window,
    /// The versions that the beacon is known to hold. An idle one lists them again and again.
    versions: HashSet<Version>,
    /// The `since` for the next Ping. With an earlier one, the Ping would return at once with mail that we have.
    pub(super) newest: SenderTime,
    /// The length of the last list of all that the beacon holds.
    pub(super) whole_length: Option<u32>,
    /// New mail is being watched, and older mail is still being read.
    pub(super) is_catching_up: bool,
    pub(super) is_cut: bool,
    pub(super) has_odd_record: bool,
}

/// A hash that identifies one version of one Tell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Version(u64);

impl Version {
    fn of(tell: &Tell) -> Self {
        let mut hasher = DefaultHasher::new();
        (tell.guid, tell.tell_type, tell.sent, tell.size, tell.manifest_crc).hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Look {
    /// A Peek for what is dated from `back_seconds` before the latest mail that we know of.
    pub(super) fn latest(cx: &Context, saved: &SavedState, back_seconds: u32) -> Self {
        let added = SenderTime(cx.config.added.as_second().clamp(0, u32::MAX.into()) as u32);
        let newest = saved.newest_sent.unwrap_or(added).min(cx.present());
        Self::Latest(SenderTime(newest.0.saturating_sub(back_seconds)))
    }

    pub(super) fn since(self) -> SenderTime {
        match self {
            Self::Latest(since) | Self::Sweep(since) => since,
            Self::Test => SenderTime(0),
        }
    }
}

impl Lists {
    pub(super) fn sweep(&mut self, cx: &Context) -> Look {
        Look::Sweep(self.window.begin(cx.floor()))
    }

    /// The first look after a break. Where the whole list may be slow to come, new mail goes first.
    pub(super) fn catch_up(&mut self, cx: &Context, saved: &SavedState) -> Look {
        let length = cx.status().map(|status| status.retained_count).or(self.whole_length);
        if cx.floor() > SenderTime(0) || length.is_some_and(|length| length <= SHORT_LIST) {
            self.sweep(cx)
        } else {
            Look::latest(cx, saved, 1)
        }
    }

    /// Returns whether the reply shows a Tell that none before it has shown.
    pub(super) fn add(&mut self, list: &TellList) -> bool {
        let (tells, known) = (&list.records.tells, self.versions.len());
        self.versions.extend(tells.iter().map(Version::of));
        self.newest = tells.iter().map(|tell| tell.sent).fold(self.newest, SenderTime::max);
        self.has_odd_record |= list.records.overran;
        self.versions.len() > known
    }

    /// Handles the reply to one Peek of a sweep, and returns the sweep's next Peek, if it needs one.
    pub(super) fn go_on_sweeping(&mut self, cx: &Context, since: SenderTime, list: &TellList) -> Option<Look> {
        let (tells, (is_cut, share)) = (&list.records.tells, fullness(cx, list));
        if is_cut {
            self.is_cut = true;
            self.whole_length = None;
            return self.window.was_cut(since, tells.iter().map(|tell| tell.sent)).map(Look::Sweep);
        }
        if since <= cx.floor() {
            self.is_cut = false;
            self.has_odd_record = list.records.overran;
            self.versions = tells.iter().map(Version::of).collect();
        }
        if since == SenderTime(0) {
            self.whole_length = Some(tells.len() as u32);
            // Once a future-dated Tell has expired, Ping can be used again.
            self.newest = tells.iter().map(|tell| tell.sent).max().unwrap_or_default();
        }
        self.window.fitted(since, cx.floor(), share).map(Look::Sweep)
    }
}

/// Whether the list may have been cut, and which share of a reply it fills.
pub(super) fn fullness(cx: &Context, list: &TellList) -> (bool, f64) {
    let count = list.records.tells.len();
    let stated = cx.status().map(|status| status.max_response_bytes as usize).filter(|&bytes| bytes > 0);
    let most_bytes = stated.unwrap_or(USUAL_LIST_BYTES);
    let most_records = cx.status().map(|status| usize::from(status.max_records)).filter(|&most| most > 0);
    let is_full = count > 0 && (list.payload_len + LONGEST_RECORD > most_bytes || Some(count) == most_records);
    let is_all = cx.status().is_some_and(|status| count >= status.retained_count as usize);
    let by_count = most_records.map_or(0.0, |most| count as f64 / most as f64);
    (is_full && !is_all, by_count.max(list.payload_len as f64 / most_bytes as f64))
}
