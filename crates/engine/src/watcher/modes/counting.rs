//! The beacon's Status says that it deletes what is fetched, so mail is noticed by its count alone.

use std::time::Duration;

use super::Context;
use crate::model::Counts;

const COUNT_INTERVAL: Duration = Duration::from_secs(60);
/// A count past this is announced as this many.
const MOST_COUNTED: u32 = 1000;

pub(in crate::watcher) struct Counting;

impl Counting {
    pub(super) fn on_check(&self, context: &mut Context) {
        let Some(counts) = context.status().map(Counts::from) else { return };
        let counted = context.unaccounted().min(MOST_COUNTED);
        if counted > 0 {
            context.journal.intake.counted = Some((counted, counts.retained));
            context.journal.memory.has_counted_mail = true;
        }
        context.journal.memory.accounted_for = Some(counts);
        context.beacon.last_look = Some(context.now.wall);
        context.confirm_watched();
        context.check_within(COUNT_INTERVAL);
    }
}
