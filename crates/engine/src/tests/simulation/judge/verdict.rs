//! No lie: what the verdict claims, against what is so.

use std::time::Duration;

use tellwatch_sim::{Fault, Kind};
use tokio::time::Instant;

use super::{
    super::{Life, truth::Seat},
    HEALTH_CHECK, POLLING, RECOVERY, SILENCE_SHOWS_WITHIN,
};
use crate::view::{BeaconView, Claim, Coverage, Icon, Mode, Snapshot, Verdict};

const REDRAW: Duration = Duration::from_millis(100);
const AT_ONCE: Duration = Duration::from_secs(2);
/// The interval between Peeks, and the patience for an answer.
const PEEKING: Duration = Duration::from_secs(40);

/// How old the evidence may be in a mode that polls.
pub(super) fn staleness(row: &BeaconView) -> Duration {
    match row.mode {
        Some(Mode::Peek) => PEEKING,
        Some(Mode::Count) => POLLING,
        _ => Duration::ZERO,
    }
}

impl Life {
    /// The tray shows what it was last given, so each change of the verdict must reach it unasked.
    pub(super) fn judge_tray(&mut self, verdict: &Verdict) {
        let as_value = |verdict: &Verdict| (verdict.claim, verdict.icon, verdict.coverage, verdict.unseen);
        let shown = self.rig.user.tray.borrow().as_ref().map(|tray| as_value(&tray.verdict));
        if shown == Some(as_value(verdict)) {
            self.truth.notified.tray_behind_since = None;
            return;
        }
        let drawn = self.rig.user.tray_time.get();
        let since =
            self.truth.notified.tray_behind_since.filter(|&since| drawn <= Some(since)).unwrap_or_else(Instant::now);
        promise!(self, since.elapsed() <= REDRAW, "LIE: the tray shows {shown:?}, and not {:?}", as_value(verdict));
        self.truth.notified.tray_behind_since = Some(since);
    }

    pub(super) fn judge_headline(&self, snapshot: &Snapshot) {
        let Verdict { claim, icon, coverage, unseen, .. } = snapshot.verdict;
        promise!(self, (claim == Claim::NewMail) == (unseen > 0), "LIE: {claim:?} with {unseen} unseen");
        let says_none = matches!(claim, Claim::NoMail | Claim::NoMailSeen);
        let mut rows = snapshot.mailboxes.iter().flat_map(|mailbox| mailbox.beacons.iter().enumerate());
        let has_only_standby =
            claim == Claim::NoMailSeen && rows.all(|(place, row)| row.is_watched() || row.standby && place > 0);
        promise!(
            self,
            !says_none || coverage == Coverage::Full || has_only_standby,
            "LIE: {claim:?} with coverage {coverage:?}"
        );
        let is_reassuring = says_none || claim == Claim::CatchingUp;
        promise!(self, icon != Icon::Quiet || is_reassuring, "LIE: the quiet icon with {claim:?}");
    }

    /// Once the main beacon has been down for long enough to be noticed, the backup may hold mail.
    fn judge_standby(&self, seat: Seat, claim: Claim) {
        let (main, now) = (&self.truth.beacons[0], self.now());
        let is_down = main.known_blind_by.is_some_and(|by| by.max(main.disturbed) + RECOVERY < now);
        let is_noticed = is_down && self.may_watch(Seat { place: 0, ..seat }) && self.is_calm(seat.place);
        let fails_for_senders = !matches!(main.fault, Some((Fault::Refuse(37 | 160), _)));
        promise!(
            self,
            !(is_noticed && fails_for_senders),
            "LIE: {claim:?} with {seat:?} on standby, while the main beacon is down"
        );
    }

    pub(super) fn judge_claim(&self, seat: Seat, row: &BeaconView, verdict: &Verdict) {
        let (beacon, claim, now) = (&self.truth.beacons[seat.place], verdict.claim, self.now());
        if row.standby {
            return self.judge_standby(seat, claim);
        }
        if verdict.coverage != Coverage::Full && claim != Claim::NoMailSeen {
            return;
        }
        // A change of kind closes the connections, unless they had died already.
        let change_shows_by = beacon.cut.max(beacon.disturbed) + SILENCE_SHOWS_WITHIN;
        let blind_by =
            beacon.known_blind_by.or((!self.may_watch(seat) && !beacon.has_kept_a_tell).then_some(change_shows_by));
        let is_blind = blind_by.is_some_and(|by| by + staleness(row) < now);
        promise!(self, !is_blind, "LIE: {claim:?} with full coverage, while blind to {seat:?}");
        let has_expired = beacon.liveness_expires.is_some_and(|expiry| expiry < now);
        promise!(self, !has_expired, "LIE: {claim:?} with full coverage, on old evidence of {seat:?}");

        match claim {
            Claim::NoMail | Claim::NoMailSeen => {
                let is_limited = !beacon.has_status() && beacon.is_limited_for(seat.mailbox);
                let must_know = beacon.cut.max(beacon.kind_since) + HEALTH_CHECK < now || row.status.is_none();
                let hides_limit = row.earlier_unchecked || is_limited && must_know;
                promise!(self, !hides_limit, "LIE: {claim:?} while {seat:?} is limited");
            }
            Claim::EarlierUnchecked => {}
            _ => return,
        }
        let takes_snapshots = row.mode == Some(Mode::Count);
        promise!(self, !(claim == Claim::NoMail && takes_snapshots), "LIE: {claim:?} in {:?}", row.mode);

        let is_calm = self.was_calm(seat.place, HEALTH_CHECK, now);
        let bound = match row.mode {
            Some(Mode::Wait) if is_calm && beacon.kind == Kind::MODERN => AT_ONCE,
            Some(Mode::Count) if is_calm => POLLING,
            Some(Mode::Peek) if is_calm && claim == Claim::NoMail => PEEKING,
            _ => HEALTH_CHECK + staleness(row),
        };
        if !self.is_all_notified() {
            return;
        }
        let is_hidden = |at| at + bound < now || at < self.truth.awake_since;
        let hidden = self.findable(seat, row).find(|pending| is_hidden(pending.tell.at));
        promise!(self, hidden.is_none(), "LIE: {claim:?} while {seat:?} holds {hidden:?}");
    }
}
