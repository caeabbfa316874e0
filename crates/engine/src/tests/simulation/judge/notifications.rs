//! Each new mail and each loss raises a notification, and nothing else does.
//!
//! The user presses "Mark as seen" on each, so mail that stays new was in none, and one that marks nothing was a repeat.

use std::time::Duration;

use jiff::Timestamp;

use super::super::Life;
use crate::view::{Alert, Control, Dismiss, MarkSeen, Request, Snapshot};

const MERGE_WINDOW: Duration = Duration::from_secs(10);
/// The merge window, and the patience for a beacon's first list.
const NOTIFIED_WITHIN: Duration = Duration::from_secs(45);

impl Life {
    pub(super) fn judge_alert(&mut self, at: Timestamp, alert: Alert) {
        let words = format!("{}\n{}", alert.notification.title, alert.notification.body);
        self.trace(format_args!("  {at:.3} notified {words:?}"));
        self.count("notifications", 1);
        let is_only_of_outages = self.judge_outages_in(at, &words);
        let mut requests = alert.buttons.iter().map(|(_, request)| request);
        if let Some(request) = requests.find(|request| matches!(request, Request::Control(Control::MarkSeen(_)))) {
            let last = std::mem::replace(&mut self.truth.notified.last_mail_alert, at);
            let is_merged = last < self.truth.awake_since || last + MERGE_WINDOW <= at;
            promise!(self, is_merged, "REPEAT: {words:?} at {at} came right after the last");
            self.truth.notified.mail_alerts.push((request.clone(), words.clone()));
        } else if !is_only_of_outages {
            self.truth.notified.summaries.push((at, words.clone()));
        }
        self.truth.notified.recent_words.push(words);
    }

    /// A mark changes what an event says, so the user waits until every event is out. A full disk cannot take a mark
    /// either. Returns whether any button was pressed.
    pub(super) fn respond_to_notifications(&mut self) -> bool {
        if !self.is_all_notified() || self.truth.disk_full_until.is_some() {
            return false;
        }
        self.judge_summaries();
        let has_buttons = !self.truth.notified.mail_alerts.is_empty();
        let edits = std::mem::take(&mut self.truth.notified.edits);
        for (request, words) in std::mem::take(&mut self.truth.notified.mail_alerts) {
            let before = self.rig.snapshot().verdict.unseen;
            self.rig.ask(request);
            let marked = before - self.rig.snapshot().verdict.unseen;
            promise!(self, marked + edits > 0, "REPEAT: {words:?} told of no mail that is new");
            let mut numbers = words.split(|letter: char| !letter.is_ascii_digit());
            let is_counted = marked <= 1
                || numbers.any(|number| number.parse().is_ok_and(|said| (marked..=marked + edits).contains(&said)));
            promise!(self, is_counted, "LIE: {words:?} stood for {marked} mails");
            self.truth.notified.unnotified_since = None;
        }
        has_buttons
    }

    /// An event and its notification come in either order, so they are matched once both are out.
    fn judge_summaries(&mut self) {
        let notified = &mut self.truth.notified;
        for words in std::mem::take(&mut notified.recent_words) {
            notified.unnotified_warnings.retain(|(message, _)| !words.contains(message));
        }
        for (at, words) in std::mem::take(&mut notified.summaries) {
            promise!(self, self.truth.notified.news > 0, "REPEAT: {words:?} at {at} told nothing new");
            self.truth.notified.news -= 1;
            // A loss is news of its own, however soon after the rebuild it comes.
            let rebuild = self.truth.notified.rebuild.as_mut();
            let rebuild = rebuild.filter(|_| !words.starts_with("Lost:") || words.contains("database was damaged"));
            if let Some((_, summaries)) =
                rebuild.filter(|(started, _)| (*started..*started + NOTIFIED_WITHIN).contains(&at))
            {
                *summaries += 1;
            }
        }
    }

    /// What should have raised a notification by now.
    pub(super) fn judge_silence(&mut self, snapshot: &Snapshot) {
        let now = self.now();
        let mut undisturbed_since = self.truth.beacons.iter().map(|beacon| beacon.disturbed).max().unwrap();
        undisturbed_since = undisturbed_since.max(self.truth.held_at);
        if self.truth.disk_full_until.is_some() {
            undisturbed_since = now;
        }
        let is_overdue = |since: Timestamp| since.max(undisturbed_since) + NOTIFIED_WITHIN < now;

        let notified = &mut self.truth.notified;
        let is_unnotified = snapshot.verdict.unseen > 0 && notified.mail_alerts.is_empty();
        notified.unnotified_since = is_unnotified.then(|| notified.unnotified_since.unwrap_or(now));
        notified.has_dead_alerts &= snapshot.verdict.unseen > 0;
        if notified.unnotified_since.is_some_and(is_overdue) {
            let was_notified = notified.has_dead_alerts;
            promise!(self, was_notified, "MISS: {} new mails raised no notification", snapshot.verdict.unseen);
            self.rig.ask(MarkSeen { through_id: Some(snapshot.newest_id), ..Default::default() });
        }

        let notified = &self.truth.notified;
        let silent = notified.unnotified_warnings.iter().find(|(_, at)| is_overdue(*at));
        promise!(self, silent.is_none() || !notified.recent_words.is_empty(), "MISS: no notification said {silent:?}");
        if notified.unnotified_warnings.is_empty() && is_overdue(undisturbed_since) && self.is_all_notified() {
            for id in snapshot.notices.iter().filter_map(|notice| notice.dismiss_id) {
                self.rig.ask(Dismiss { ids: Some(vec![id]) });
            }
        }
        self.judge_rebuild(undisturbed_since);
    }

    /// Only a rebuild that nothing else followed is judged, as trouble can spread the listing out.
    fn judge_rebuild(&mut self, undisturbed_since: Timestamp) {
        let Some((started, summaries)) = self.truth.notified.rebuild else { return };
        if started < undisturbed_since || self.truth.beacons.iter().any(|beacon| beacon.troubled_until.is_some()) {
            self.truth.notified.rebuild = None;
        } else if started + NOTIFIED_WITHIN < self.now() && self.truth.notified.summaries.is_empty() {
            let is_notified = summaries > 0 || self.truth.notified.last_mail_alert > started;
            promise!(self, is_notified, "LIE: nothing says that the database was rebuilt");
            promise!(self, summaries <= 1, "REPEAT: {summaries} notifications followed the rebuild");
            self.truth.notified.rebuild = None;
        }
    }
}
