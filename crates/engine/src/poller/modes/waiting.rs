//! A Wait is parked from a cursor. Each Status is compared with what Wait has delivered, in case Wait withholds mail.

use std::time::Duration;

use tellwatch_wire::{BeaconTime, Command, Cursor, Refusal, Status, WaitPage};
use tokio::time::Instant;

use super::{CommitBuffer, Context, InFlight, Lane, Link, Poll, confirm_watched};
use crate::{
    model::{Counts, Failure, Fault},
    net::{Answer, Phase, Reply},
    poller::{incoming::Age, scheduler::SETTLE},
    view::{Cause, Mode, Progress, Stage},
};

const LONGEST_HOLD_SECONDS: u16 = 900;
/// The Status after new mail waits this long, so that the notification goes out first.
const STATUS_AFTER_MAIL: Duration = Duration::from_millis(250);
const MOST_FAILURES: u32 = 3;
/// Wait is tried again after this many health intervals.
const RETRY_INTERVALS: u32 = 12;
/// How long Wait has to bring mail that Status shows, each time it is asked.
const DELIVERY_GRACE: Duration = Duration::from_secs(4);
const MOST_REMINDERS: u32 = 5;
/// After the cursor has moved this often in a row with no records, the next Wait is delayed like any after an empty
/// reply.
const MOST_EMPTY_MOVES: u32 = 20;

#[derive(Default)]
pub(in crate::poller) struct Waiting {
    /// Ask from the start, but keep the stored cursor. A refusal is unsigned and could be forged, so it must erase
    /// nothing.
    is_replaying: bool,
    failures: u32,
    rejections: u32,
    empty_moves: u32,
    /// How often and when Wait was last asked again for mail that Status shows.
    reminded: Option<(u32, Instant)>,
    /// By the beacon's clock, when Wait last had nothing more to give.
    drained_at: Option<BeaconTime>,
    delivered_since_status: bool,
    pub(super) catching_up: Option<Progress>,
}

impl Waiting {
    fn cursor(&self, commits: &CommitBuffer) -> Cursor {
        if self.is_replaying { Cursor::START } else { commits.saved.cursor }
    }

    pub(super) fn poll(&self, cx: &Context, commits: &CommitBuffer) -> Poll {
        let (longest, sweep) = cx.hold_and_sweep();
        let hold_seconds = longest.min(LONGEST_HOLD_SECONDS);
        let max_records = cx.status().map(|status| status.max_records).filter(|&most| most > 0).unwrap_or(u8::MAX);
        let command = Command::Wait { cursor: self.cursor(commits), hold_seconds, max_records };
        (command, Duration::from_secs(u64::from(hold_seconds) + u64::from(sweep)))
    }

    /// A failure just before or after an outage is not counted against Wait.
    pub(super) fn interrupt(&mut self) {
        self.failures = 0;
        self.reminded = None;
    }

    pub(super) fn on_poll(
        &mut self,
        cx: &Context,
        link: &mut Link,
        commits: &mut CommitBuffer,
        answer: Answer,
        poll: &InFlight,
    ) {
        let failure = match answer {
            Ok((Reply::Page(page), _)) => return self.on_page(cx, link, commits, &page),
            Ok((Reply::Refused(Refusal::NotServed), _)) => return self.give_up(cx, link),
            Ok((Reply::Refused(Refusal::BadParameter), _)) if self.cursor(commits) != Cursor::START => {
                self.is_replaying = true;
                self.rejections += 1;
                if self.rejections >= MOST_FAILURES {
                    self.give_up(cx, link);
                }
                return;
            }
            Ok((reply, _)) => reply.into_failure(),
            Err(failure) => failure,
        };
        let held = cx.now.instant - poll.started;
        let blames_wait = match failure.cause() {
            Cause::BadReply | Cause::ServerError => true,
            Cause::Closed => held < SETTLE,
            Cause::Timeout => failure.stage == Stage::Answer && held >= self.poll(cx, commits).1,
            _ => false,
        };
        // Wait has failed here before. It is given up at once, so that trying it again causes no second outage.
        let fails_again = (blames_wait || failure.cause() == Cause::RateLimited) && link.server.is_wait_unusable;
        self.failures += u32::from(blames_wait);
        link.poll_failed(cx, failure, poll);
        if fails_again || self.failures >= MOST_FAILURES {
            self.give_up(cx, link);
        }
    }

    /// The next health check takes the next best mode.
    fn give_up(&mut self, cx: &Context, link: &mut Link) {
        *self = Self::default();
        link.server.wait_given_up_until = Some(cx.now.instant + cx.config.refresh * RETRY_INTERVALS);
        link.server.is_wait_unusable = true;
        link.liveness.lose();
        link.reconnect(cx);
    }

    fn on_page(&mut self, cx: &Context, link: &mut Link, commits: &mut CommitBuffer, page: &WaitPage) {
        let asked_from = self.cursor(commits);
        let has_records = !page.records.tells.is_empty() || page.records.overran;
        let has_moved = page.next_cursor != asked_from && page.next_cursor != Cursor::START;
        link.failures.poll_worked();
        self.failures = 0;
        if asked_from != Cursor::START {
            self.rejections = 0;
            link.server.is_wait_unusable = false;
        }
        if !has_moved && !has_records {
            return;
        }

        // We only assume the flag's meaning, so Status decides whether more mail is to come.
        let has_more = page.truncated && has_moved;
        let is_earlier = commits.saved.earlier_through.is_some_and(|last| page.next_cursor.is_at_or_before(last));
        commits.take_in(cx, &page.records, if is_earlier { Age::Earlier } else { Age::Unknown }, !has_more);
        self.note_progress(page, has_more);
        confirm_watched(cx, link, commits);
        if has_moved {
            self.warn_of_losses(cx, commits, page, asked_from);
            self.move_cursor(cx, link, commits, page, has_more);
            self.empty_moves = if has_records { 0 } else { self.empty_moves.saturating_add(1) };
        }
        if has_moved && self.empty_moves < MOST_EMPTY_MOVES {
            link.scheduler.skip_pace(cx);
        }
        if link.failures.shown().is_none() {
            link.scheduler.check_within(cx, STATUS_AFTER_MAIL);
        }
    }

    fn move_cursor(
        &mut self,
        cx: &Context,
        link: &mut Link,
        commits: &mut CommitBuffer,
        page: &WaitPage,
        has_more: bool,
    ) {
        let newest =
            cx.status().filter(|status| status.newest_cursor == page.next_cursor).map(|status| status.newest_publish);
        // Otherwise it was published after the last Status, which is about now, or at some unknown time before it.
        let published = newest.or(cx.beacon_time().filter(|_| !has_more));
        let saved = &mut commits.saved;
        saved.cursor = page.next_cursor;
        saved.cursor_tell = page.records.tells.last().map(|tell| tell.guid).zip(published);
        saved.caught_up |= newest.is_some();
        self.is_replaying = false;
        self.reminded = None;
        link.failures.withheld = None;
        self.drained_at = cx.beacon_time().filter(|_| !has_more);
        self.delivered_since_status = true;
    }

    /// The cursor is about to move past this page, so anything that is missing from the page will never be asked for
    /// again.
    fn warn_of_losses(&self, cx: &Context, commits: &mut CommitBuffer, page: &WaitPage, asked_from: Cursor) {
        // The flag is also set after a rebuilt index, an edit of the last mail, and a quiet month. None loses mail.
        let went_early = commits.saved.cursor_tell.zip(cx.status()).is_some_and(|((guid, published), status)| {
            let age = status.server_time.0.saturating_sub(published.0);
            let was_edited = page.records.tells.iter().any(|tell| tell.guid == guid);
            status.retains_tells() && !was_edited && age < cx.retention_seconds().saturating_sub(86_400)
        });
        let was_away = self.drained_at.is_none();
        let has_expired = page.cursor_expired && asked_from.is_at_or_before(page.next_cursor) && was_away && went_early;
        let raida = cx.config.beacon_id.raida.number();
        let warnings = &mut commits.batch.warnings;
        let has_gap = warnings.iter().any(|warning| warning.fault == Fault::Gap);
        warnings.extend((has_expired && !has_gap).then(|| Fault::CursorExpired.with("raida", raida)));
        warnings.extend(page.records.overran.then(|| Fault::RecordPassed.with("raida", raida)));
    }

    /// The beacon's newest Tell may be one that we already have, if QMail has taken a later one away.
    fn shows_undelivered_mail(&self, commits: &CommitBuffer, status: &Status) -> bool {
        let cursor = self.cursor(commits);
        let published_later = self.drained_at.is_some_and(|at| status.newest_publish.0 > at.0.saturating_add(2));
        status.retained_count > 0
            && status.newest_cursor != cursor
            && (cursor == Cursor::START || published_later || status.newest_cursor > cursor)
    }

    pub(super) fn on_check(
        &mut self,
        cx: &Context,
        link: &mut Link,
        commits: &mut CommitBuffer,
        previous: Option<Status>,
        asked: Option<&InFlight>,
    ) {
        let Some((status, asked)) = cx.status().copied().zip(asked) else { return };
        let delivered = std::mem::take(&mut self.delivered_since_status);
        link.liveness.end_doubt();
        if self.shows_undelivered_mail(commits, &status) {
            return self.remind(cx, link, delivered);
        }
        // More Tells and no newer cursor: the beacon's clock went back, and has filed mail behind our cursor.
        let has_grown = |before: Status| {
            before.newest_cursor == status.newest_cursor && before.retained_count < status.retained_count
        };
        let filed_behind = !delivered && previous.is_some_and(has_grown);
        let is_parked = |poll: &InFlight| poll.phase == Phase::Asked && poll.started + SETTLE <= asked.started;
        let was_forgotten = status.parked_polls == 0 && link.scheduler.poll.as_ref().is_some_and(is_parked);
        if filed_behind || was_forgotten {
            self.is_replaying |= filed_behind;
            link.scheduler.cancel(Lane::Poll);
        }
        self.reminded = None;
        link.failures.withheld = None;
        self.catching_up = None;
        confirm_watched(cx, link, commits);
        commits.saved.caught_up = true;
        commits.saved.accounted_for = Some(Counts::from(&status));
    }

    /// Asks Wait again for mail that Status shows, and gives it up in the end if there is another way.
    fn remind(&mut self, cx: &Context, link: &mut Link, delivered: bool) {
        let now = cx.now.instant;
        self.catching_up.get_or_insert(Progress { done: 0, total: 0 });
        let is_answering = link.scheduler.poll.as_ref().is_some_and(|poll| poll.phase == Phase::Answering);
        let (reminders, last) = self.reminded.unwrap_or((0, now));
        let grace = DELIVERY_GRACE * (1 << reminders.saturating_sub(1).min(4));
        if delivered || is_answering || reminders > 0 && now < last + grace {
            return link.scheduler.check_within(cx, DELIVERY_GRACE);
        }
        if reminders > 0 {
            let withheld =
                Failure::new(Fault::Withheld, Stage::MailWatch, "Status shows mail that Wait does not deliver");
            link.failures.withheld = Some(withheld);
        }
        // Where Wait has failed before, it is given up early, so that trying it again causes no second outage.
        let most = if link.server.is_wait_unusable { 1 } else { MOST_REMINDERS };
        if reminders >= most && cx.config.access().mode(cx.status(), false) == Mode::Ping {
            return self.give_up(cx, link);
        }
        link.scheduler.cancel(Lane::Poll);
        self.reminded = Some((reminders + 1, now));
        link.scheduler.check_within(cx, DELIVERY_GRACE * (1 << reminders.min(4)));
    }

    fn note_progress(&mut self, page: &WaitPage, has_more: bool) {
        let before = self.catching_up.map_or(0, |progress| progress.done);
        let done = before.saturating_add(page.records.tells.len() as u32);
        let total = before.saturating_add(page.total_tells.into()).max(done);
        self.catching_up = has_more.then_some(Progress { done, total });
    }
}
