//! The views of what the hub knows, built when someone asks.

use jiff::Timestamp;
use tellwatch_wire::{BeaconTime, Status};

use super::{Hub, Post, Watched};
use crate::{
    alerts,
    error::shown,
    view::{BeaconView, Cause, MailboxView, Mode, Notice, Snapshot, Stage, State, StatusView, Step, StepOutcome},
    watcher::Health,
    words,
};

impl Hub {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let unseen = |mailbox: &Watched| self.read(|db| db.unseen(mailbox.address())).ok();
        let mailboxes: Vec<_> = self.mailboxes().iter().map(|mailbox| mailbox.view(unseen(mailbox))).collect();
        let stored = self.read(|db| db.warnings()).unwrap_or_default();
        let stored = stored.into_iter().map(|stored| (stored.warning, Some(stored.id)));
        let standing = self.standing.borrow();
        let standing = standing.iter().filter(|warning| warning.raida.is_none()).map(|warning| (warning.clone(), None));
        let notices = stored.chain(standing).map(|(warning, dismiss_id)| Notice {
            code: warning.code,
            message: warning.message,
            dismiss_id,
            mailbox: warning.mailbox,
            remedies: Vec::new(),
        });
        let unseen = mailboxes.iter().map(|mailbox| mailbox.unseen).sum();
        let preferences = self.settings().notifications.clone();
        Snapshot {
            verdict: words::verdict(&self.mailboxes(), unseen, self.snoozed_until().is_some(), self.now()),
            mailboxes,
            notices: notices.collect(),
            snoozed_until: self.snoozed_until(),
            quiet_hours_now: alerts::end_of_quiet_hours(&preferences, self.now()).is_some(),
            preferences,
            tells_revision: self.tells_revision.get(),
            demo: self.options.demo,
            newest_id: self.read(|db| db.last_tell_id()).unwrap_or(0),
            language: tellwatch_words::language().into(),
            locale: tellwatch_words::locale(),
            language_setting: None,
            last_quiet_hours: None,
            muted_senders: Vec::new(),
        }
    }
}

impl Watched {
    pub(crate) fn view(&self, unseen: Option<u32>) -> MailboxView {
        MailboxView {
            address: self.address(),
            name: self.settings.label(),
            paused: self.settings.paused,
            coverage: self.coverage(),
            unseen,
            legacy_fetch: self.settings.legacy_fetch,
            beside_client: self.is_beside_client(),
            source: shown(&self.settings.source),
            needs_folder: self.needs_folder(),
            qmail_program: None,
            locked: self.posts.iter().any(|post| post.health.cause() == Some(Cause::KeyLocked)),
            only_with_qmail: false,
            notify: Default::default(),
            quiet_hours: None,
            beacons: self.posts.iter().map(|post| self.beacon_view(post)).collect(),
        }
    }

    pub(super) fn beacon_view(&self, post: &Post) -> BeaconView {
        let health = &post.health;
        let status = health.status.map(|(status, _)| status);
        let (meaning, advice) = words::diagnosis(self, post);
        let caveats = words::caveats(post).into_iter().map(|(_, sentence)| sentence);
        BeaconView {
            raida: post.raida,
            state: health.state(),
            cause: health.cause(),
            mode: health.mode,
            skew_seconds: health.skew_seconds(),
            retained: status.map(|status| status.retained_count),
            rtt_ms: health.timing.map(|timing| timing.milliseconds()),
            last_contact: health.last_contact,
            since: post.since.0,
            last_look: health.last_look.filter(|_| health.is_polled()),
            seen_here: health.seen_here,
            endpoint: post.endpoint.to_string(),
            endpoint_source: post.endpoint_source,
            summary: words::summary(self, post),
            meaning,
            advice,
            error: health.trouble.as_ref().map(|trouble| trouble.detail.clone()),
            caveats: caveats.chain(health.mode.and_then(words::what_can_slip).map(str::to_owned)).collect(),
            steps: steps(health),
            needs_agreement: health.mode == Some(Mode::Health) && !health.deletes && !self.settings.legacy_fetch,
            catching_up: health.catching_up,
            status: status.map(status_view),
            reason: None,
            remedies: Vec::new(),
            earlier_unchecked: false,
            tone: match health.state() {
                State::Connecting => crate::view::Tone::Idle,
                State::Reachable if health.is_watching() => crate::view::Tone::Good,
                State::Reachable => crate::view::Tone::Warn,
                _ => crate::view::Tone::Bad,
            },
        }
    }
}

fn steps(health: &Health) -> Vec<Step> {
    use StepOutcome::*;
    let (stopped_at, there) = match (&health.trouble, health.state()) {
        (Some(trouble), _) => (trouble.stage, Failed),
        (None, State::Reachable) => (Stage::MailWatch, if health.is_watching() { Passed } else { NotReached }),
        (None, _) => (Stage::Name, NotReached),
    };
    // Without the key, or the database, the network may not have been tried at all.
    let earlier =
        if matches!(health.cause(), Some(Cause::KeyMissing | Cause::CannotStore)) { NotReached } else { Passed };
    let outcome = |stage: Stage| match stage.cmp(&stopped_at) {
        std::cmp::Ordering::Less => earlier,
        std::cmp::Ordering::Equal => there,
        std::cmp::Ordering::Greater => NotReached,
    };
    let stages = [Stage::Name, Stage::Connection, Stage::Answer, Stage::Key, Stage::MailWatch];
    stages.map(|stage| Step { stage, outcome: outcome(stage) }).into()
}

fn status_view(status: Status) -> StatusView {
    let time = |time: BeaconTime| Timestamp::from_second(time.0.into()).unwrap_or_default();
    let unless_zero = |published: BeaconTime| (published.0 != 0).then(|| time(published));
    StatusView {
        version: status.version,
        device_id_seen: status.device_id_seen,
        commands: status.command_names().map(str::to_owned).collect(),
        server_time: time(status.server_time),
        retained_count: status.retained_count,
        oldest_publish: unless_zero(status.oldest_publish),
        newest_publish: unless_zero(status.newest_publish),
        newest_cursor: hex::encode(status.newest_cursor.0),
        unacked_count: status.unacked_count,
        max_hold_seconds: status.max_hold_seconds,
        sweep_seconds: status.sweep_seconds,
        max_response_bytes: status.max_response_bytes,
        max_records: status.max_records,
        parked_polls: status.parked_polls,
        retention_days: status.retention_days,
    }
}
