//! Reading the replies to Peek and Ping. Their Tells go to the commit buffer, and each list is checked for lost mail.

use jiff::Timestamp;
use tellwatch_wire::{SenderTime, Tell, TellList};
use tokio::time::Instant;

use super::{
    Action,
    commit_buffer::CommitBuffer,
    context::Context,
    incoming::{Age, holds_only_earlier_mail},
    lists::{Listing, Lists, Look, fullness},
    retention::{Asked, Outcome, Retention},
};
use crate::model::{ClockJump, Counts, Fetched, PolicyUpdate, SavedState};

/// In seconds. A later date is taken for the work of a sender's fast clock, and not for an edit.
const LIST_FOLLOWS_STATUS_WITHIN: u32 = 60;

#[derive(Default)]
pub(super) struct Reader {
    pub(super) lists: Lists,
    pub(super) retention: Retention,
    pub(super) commits: CommitBuffer,
    /// Changes to the fetch policies. The supervisor answers each with a new configuration.
    pub(super) updates: Vec<PolicyUpdate>,
}

impl Reader {
    pub(super) fn recall(&mut self, cx: &Context, stored: SavedState, fetched: Vec<Fetched>) {
        // The old host had proved that it keeps mail, so it has deleted nothing. The new host need not have the same
        // Tells, and their absence there must not count as a loss.
        let has_moved = stored.endpoint != cx.config.endpoint.to_string();
        self.retention.recall(fetched, has_moved && stored.was_proven);
        self.commits.recall(cx, stored);
    }

    pub(super) fn take_actions(&mut self) -> Vec<Action> {
        let mut actions = Vec::from_iter(self.updates.drain(..).map(Action::UpdatePolicy));
        if !self.commits.is_blocked() {
            self.commits.batch.fetched.extend(self.retention.take_changes());
            actions.extend(self.commits.commit_if_changed());
        }
        actions
    }

    pub(super) fn act_on(&mut self, outcome: Outcome) {
        self.updates.extend(outcome.updates);
        self.commits.batch.losses.extend(outcome.loss);
    }

    pub(super) fn follow_clock(&mut self, jump: ClockJump) {
        self.retention.follow_clock(jump);
        let SavedState { last_covered, last_break, .. } = &mut self.commits.saved;
        for at in last_covered.iter_mut().map(|(_, at)| at).chain(last_break.iter_mut().map(|(_, at)| at)) {
            *at = jump.restate(*at);
        }
    }

    pub(super) fn read_list(&mut self, cx: &Context, look: Look, list: &TellList, asked_at: Instant) -> Listing {
        let (tells, since) = (&list.records.tells, look.since());
        let floor = if look == Look::Test { since } else { cx.floor() };
        let (is_cut, _) = fullness(cx, list);
        let is_sweep = !matches!(look, Look::Latest(_));
        // The rule may have begun to allow an earlier `since` while this request was on its way.
        let is_all_allowed = is_sweep && !is_cut && since <= floor;
        let is_whole = is_all_allowed && since == SenderTime(0);
        self.commits.last_look = Some(cx.now.wall);
        if is_all_allowed && !list.records.overran && cx.status().is_none() {
            self.judge(cx, tells, Asked { since, at: asked_at });
        } else {
            self.note_fetched(cx, tells, since, cx.config.policy.losses);
        }

        // An edit that came after the Status leaves the count as it was, and shows only in its date.
        let fits_status = cx.status().is_some_and(|status| {
            let since_status = status.newest_publish.0.saturating_add(1)
                ..status.server_time.0.saturating_add(LIST_FOLLOWS_STATUS_WITHIN);
            tells.len() <= status.retained_count as usize
                && !tells.iter().any(|tell| since_status.contains(&tell.sent.0))
        });
        let age = if fits_status && holds_only_earlier_mail(cx) {
            Age::Earlier
        } else if floor > SenderTime(0) && !cx.config.cutoff.is_after(Some(floor), cx.now.wall, 0) {
            Age::New
        } else {
            Age::Unknown
        };
        let has_news = self.lists.add(list);
        let has_changed = has_news || is_whole && self.lists.whole_length != Some(tells.len() as u32);
        if has_changed {
            self.commits.take_in(cx, &list.records, age, is_whole);
        }
        self.note_newest(cx, tells);
        if is_whole {
            self.commits.batch.is_whole_list = has_changed && !list.records.overran;
            let saved = &mut self.commits.saved;
            saved.caught_up = true;
            saved.accounted_for = cx.status().map(Counts::from);
            if saved.last_sweep.is_none_or(|last| is_worth_rewriting(cx, last)) {
                saved.last_sweep = Some(cx.now.wall);
            }
        }
        let next = if matches!(look, Look::Sweep(_)) { self.lists.go_on_sweeping(cx, since, list) } else { None };
        Listing { look, has_news, next }
    }

    /// Takes in what a Ping has brought, and returns whether any of it is news.
    pub(super) fn read_ping(&mut self, cx: &Context, list: &TellList, since: SenderTime) -> bool {
        self.note_fetched(cx, &list.records.tells, since, cx.config.policy.losses);
        let has_news = self.lists.add(list);
        if has_news {
            self.commits.take_in(cx, &list.records, Age::Unknown, false);
        }
        self.note_newest(cx, &list.records.tells);
        has_news
    }

    /// Checks that the Tells that were fetched before are still in this list. It must be an uncut list of all that may
    /// be asked for.
    fn judge(&mut self, cx: &Context, tells: &[Tell], asked: Asked) {
        let outcome = self.retention.judge(tells, asked, cx.config.policy, cx.now);
        // The new configuration arrives after this list is handled, and its Tells must be recorded under the new
        // policy.
        let losses = outcome.updates.iter().find_map(|update| match update {
            PolicyUpdate::UseAllowance(losses) => Some(*losses),
            _ => None,
        });
        if !outcome.updates.contains(&PolicyUpdate::Ban) {
            self.note_fetched(cx, tells, asked.since, losses.unwrap_or(cx.config.policy.losses));
        }
        self.act_on(outcome);
        let last = &mut self.commits.saved.last_covered;
        if last.is_none_or(|(covered, at)| covered != asked.since || is_worth_rewriting(cx, at)) {
            *last = Some((asked.since, cx.now.wall));
        }
    }

    fn note_fetched(&mut self, cx: &Context, tells: &[Tell], since: SenderTime, losses: u32) {
        if cx.status().is_none() {
            self.retention.note(tells, since, self.commits.saved.last_covered, losses, cx.now);
        }
    }

    fn note_newest(&mut self, cx: &Context, tells: &[Tell]) {
        let newest = tells.iter().map(|tell| tell.sent).filter(|&sent| !cx.is_in_the_future(sent)).max();
        self.commits.saved.newest_sent = self.commits.saved.newest_sent.max(newest);
    }
}

/// A time in the saved state is updated at most once an hour, so that an idle poller seldom writes.
fn is_worth_rewriting(cx: &Context, stored: Timestamp) -> bool {
    cx.now.wall.duration_since(stored).abs().as_hours() >= 1
}
