//! The beacon's Status says that it deletes what is fetched, so mail is noticed by its count alone.

use std::time::Duration;

use super::{CommitBuffer, Context, Link, confirm_watched};
use crate::model::Counts;

const COUNT_INTERVAL: Duration = Duration::from_secs(60);
/// A count past this is announced as this many.
const MOST_COUNTED: u32 = 1000;

pub(in crate::poller) struct Counting;

impl Counting {
    pub(super) fn on_check(&self, cx: &Context, link: &mut Link, commits: &mut CommitBuffer) {
        let Some(counts) = cx.status().map(Counts::from) else { return };
        let counted = commits.unaccounted(cx).min(MOST_COUNTED);
        if counted > 0 {
            commits.batch.counted = Some((counted, counts.retained));
            commits.saved.has_counted_mail = true;
        }
        commits.saved.accounted_for = Some(counts);
        commits.last_look = Some(cx.now.wall);
        confirm_watched(cx, link, commits);
        link.scheduler.check_within(cx, COUNT_INTERVAL);
    }
}
