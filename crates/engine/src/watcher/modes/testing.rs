//! The limit is lifted, but no Tell has yet been found again. So the whole list is polled, and no Ping is parked.

use super::{Context, Listing, begin_reading, go_on_reading, sweep_again_later};

pub(in crate::watcher) struct Testing;

impl Testing {
    pub(super) fn on_check(&self, context: &mut Context) {
        begin_reading(context);
    }

    pub(super) fn on_listing(&self, context: &mut Context, listing: Listing) {
        if go_on_reading(context, listing) {
            sweep_again_later(context);
        }
    }
}
