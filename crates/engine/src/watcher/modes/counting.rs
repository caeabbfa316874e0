//! The beacon's Status says that it deletes what is fetched, so mail is noticed by its count alone.

use std::time::Duration;

use super::{Context, Journal, Link, confirm_watched};
use crate::model::Counts;

const COUNT_INTERVAL: Duration = Duration::from_secs(60);
/// A count past this is announced as this many.
const MOST_COUNTED: u32 = 1000;

pub(in crate::watcher) struct Counting;

impl Counting {
    pub(super) fn on_check(&self, cx: &Context, link: &mut Link, journal: &mut Journal) {
        let Some(counts) = cx.status().map(Counts::from) else { return };
        let counted = journal.unaccounted(cx).min(MOST_COUNTED);
        if counted > 0 {
            journal.intake.counted = Some((counted, counts.retained));
            journal.memory.has_counted_mail = true;
        }
        journal.memory.accounted_for = Some(counts);
        journal.last_look = Some(cx.now.wall);
        confirm_watched(cx, link, journal);
        link.agenda.check_within(cx, COUNT_INTERVAL);
    }
}
