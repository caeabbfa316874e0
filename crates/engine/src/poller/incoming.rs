//! Deciding which Tells are earlier mail and which are new, and noticing when mail may have expired unseen.

use std::{cmp::Reverse, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tellwatch_wire::{BeaconTime, Records, Status};
use tellwatch_words::Value;

use super::{
    commit_buffer::CommitBuffer,
    context::{Context, DAY_SECONDS},
};
use crate::model::{Arrival, EarlierMailCutoff, Fault, LastWatched, Timing};

/// What is known of when a reply's Tells were published.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Age {
    Earlier,
    New,
    /// The senders' clocks must decide.
    Unknown,
}

/// Whether the beacon's own clock says for certain that `published` came before `moment` by ours.
fn is_certainly_before(published: BeaconTime, moment: Timestamp, status: &Status, timing: Timing) -> bool {
    let age = SignedDuration::from_secs(i64::from(status.server_time.0) - i64::from(published.0) - 1);
    // A moment in the future means that our clock has been set back, which leaves nothing certain.
    (0.0..=age.as_secs_f64() - timing.round_trip.as_secs_f64() / 2.0)
        .contains(&timing.midpoint.duration_since(moment).as_secs_f64())
}

pub(super) fn holds_only_earlier_mail(cx: &Context) -> bool {
    let cutoff = cx.config.cutoff.moment();
    cx.status.is_some_and(|(status, timing)| is_certainly_before(status.newest_publish, cutoff, &status, timing))
}

impl CommitBuffer {
    /// Adds the Tells to the next commit. `is_last` is false if the beacon is known to have more to send.
    pub(super) fn take_in(&mut self, cx: &Context, records: &Records, age: Age, is_last: bool) {
        let mut tells = Arrival::from_beacon(records);
        let skew = cx.skew_seconds().unwrap_or(0);
        for tell in tells.iter_mut().filter(|_| !self.saved.caught_up) {
            tell.is_earlier =
                age == Age::Earlier || age == Age::Unknown && cx.config.cutoff.is_after(tell.sent, cx.now.wall, skew);
            tell.maybe_notified = tell.is_dated_before(cx.config.watched_here_since);
        }
        if self.saved.has_counted_mail {
            self.match_with_counts(cx, &mut tells, is_last);
        }
        self.batch.tells.append(&mut tells);
    }

    /// Marks the Tells that may already have been announced as a bare count, while the beacon was in `count` mode.
    fn match_with_counts(&mut self, cx: &Context, tells: &mut [Arrival], is_last: bool) {
        // Mail that came after the last count was never announced. So that number of the newest Tells stay unmarked.
        let uncounted = if is_last { self.unaccounted(cx) } else { 0 };
        let mut newest_first: Vec<_> = tells.iter_mut().collect();
        newest_first.sort_by_key(|tell| Reverse(tell.sent));
        // Mail that has expired since makes that number too low, so the sender's time must fit as well.
        let saved = &mut self.saved;
        let counted_until = saved.accounted_for.map_or(u32::MAX, |counts| counts.newest_publish.0);
        for tell in newest_first.into_iter().skip(uncounted as usize) {
            tell.maybe_counted = tell.earliest_sending() <= counted_until;
        }
        saved.has_counted_mail = !is_last;
    }

    /// The least number of mails that Status shows to have come since all of the beacon's mail was last announced.
    pub(super) fn unaccounted(&self, cx: &Context) -> u32 {
        let Some((status, timing)) = cx.status else { return 0 };
        if let Some(before) = self.saved.accounted_for {
            let has_newer = status.newest_publish > before.newest_publish;
            return status.retained_count.saturating_sub(before.retained).max(has_newer.into());
        }
        let looked = self.last_look.or(self.saved.last_sweep);
        let known_until = looked.unwrap_or(cx.config.cutoff.moment());
        let is_known = |published| is_certainly_before(published, known_until, &status, timing);
        match (is_known(status.oldest_publish), is_known(status.newest_publish)) {
            // A lost database may not have known of all that QMail has yet to collect.
            (_, true)
                if looked.is_none()
                    && status.retained_count > 0
                    && matches!(cx.config.cutoff, EarlierMailCutoff::Notified(_)) =>
            {
                (!is_certainly_before(status.newest_publish, cx.config.added, &status, timing)).into()
            }
            (_, true) => 0,
            (true, false) => 1,
            (false, false) => status.retained_count,
        }
    }

    /// Learns from Status which mail is earlier mail, and which stored Tells the beacon can no longer replay.
    pub(super) fn note_ages(&mut self, cx: &Context, status: &Status, timing: Timing) {
        let oldest_age = i64::from(status.server_time.0) - i64::from(status.oldest_publish.0);
        // A negative age means that the beacon's clock has been set back, so it says nothing of the mail.
        let holds_only_new =
            (0..timing.midpoint.duration_since(cx.config.cutoff.moment()).as_secs() - 1).contains(&oldest_age);
        if status.retained_count == 0 || holds_only_new {
            self.saved.caught_up = true;
        } else if !self.saved.caught_up && holds_only_earlier_mail(cx) {
            self.saved.earlier_through = Some(status.newest_cursor);
        }
        let is_passed = |(at, _): (BeaconTime, u32)| {
            status.server_time.0.saturating_sub(at.0) > DAY_SECONDS
                && (status.retained_count == 0 || status.oldest_publish > at)
        };
        if self.saved.checkpoint.is_none_or(is_passed) {
            self.batch.checkpoint = Some(status.server_time);
        }
    }

    /// Call this after each look for mail. It warns if the previous look was longer ago than the beacon keeps mail.
    pub(super) fn note_watched(&mut self, cx: &Context, was_watched: bool) {
        let now = LastWatched { ours: cx.now.wall, theirs: cx.status().map(|status| status.server_time) };
        let uptime_before = self.watched_at.replace(cx.now.uptime);
        let before = *self.saved.last_watched.get_or_insert(now);

        let by_ours = now.ours.duration_since(before.ours).as_secs();
        let by_theirs = now.theirs.zip(before.theirs).map(|(now, then)| i64::from(now.0) - i64::from(then.0));
        let by_uptime = uptime_before.map(|then: Duration| cx.now.uptime.saturating_sub(then).as_secs() as i64);
        // Mail expires by the beacon's clock. Our wall clock may have been set, so it is used only across a restart.
        let away = by_theirs.or(by_uptime).unwrap_or(by_ours);
        let kept = cx.retention_seconds();
        if !was_watched && away > kept.into() {
            let gap =
                Fault::Gap.with("away", Value::Seconds(away.unsigned_abs())).with("kept", Value::Seconds(kept.into()));
            self.batch.warnings.push(gap.with("raida", cx.config.beacon_id.raida.number()));
        }
        if by_ours.abs().max(away.abs()) >= 3600 {
            self.saved.last_watched = Some(now);
        }
    }
}
