//! Finding the earliest `since` whose list fits in one reply. The beacon cuts a longer list, in no useful order.

use tellwatch_wire::SenderTime;

/// With a list this full, an earlier `since` would add too little to be worth another try.
const NEARLY_FULL: f64 = 0.9;

#[derive(Default)]
pub(super) struct Window {
    /// Where the last search ended with a list that was nearly full.
    start: Option<SenderTime>,
    search: Option<Search>,
}

struct Search {
    /// Dates between a `since` that was cut and one that fits, ascending. They are the ones to try.
    dates: Vec<SenderTime>,
    fits: Option<SenderTime>,
}

impl Window {
    /// Where a sweep that may go back to `floor` begins.
    pub(super) fn begin(&mut self, floor: SenderTime) -> SenderTime {
        self.search = None;
        self.start.unwrap_or(floor).max(floor)
    }

    /// The list from `since` was cut, and showed these dates. Returns the next `since` to try.
    pub(super) fn was_cut(&mut self, since: SenderTime, dates: impl Iterator<Item = SenderTime>) -> Option<SenderTime> {
        let fits = self.search.take().and_then(|search| search.fits);
        let mut dates: Vec<_> = dates.filter(|&date| date > since && fits.is_none_or(|fits| date < fits)).collect();
        dates.sort_unstable();
        dates.dedup();
        self.start = None;
        self.search.insert(Search { dates, fits }).middle()
    }

    /// The list from `since` was whole, and filled this share of a reply. Returns the next `since` to try.
    pub(super) fn fitted(&mut self, since: SenderTime, floor: SenderTime, share: f64) -> Option<SenderTime> {
        self.start = (since > floor && share >= NEARLY_FULL).then_some(since);
        if since <= floor || self.start.is_some() {
            return None;
        }
        // With no search under way, mail has expired since the last one, and all of it may fit again.
        let Some(search) = &mut self.search else { return Some(floor) };
        search.fits = Some(since);
        search.dates.retain(|&date| date < since);
        search.middle()
    }
}

impl Search {
    fn middle(&self) -> Option<SenderTime> {
        self.dates.get(self.dates.len() / 2).copied()
    }
}
