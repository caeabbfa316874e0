//! When each push service is sent something, and what follows when it fails.

use std::time::Duration;

use tokio::time::Instant;

use super::{Notifier, Outages, alarm::Alarm};
use crate::{
    home::Home,
    model::{AppState, Channel, Diagnostic, Fault, Now, PushRecord, PushSettings, Secret},
    net::{HttpFailure, HttpOutcome, HttpRequest, push},
    present,
    store::{StateKey, Store},
    view::{Coverage, PushService},
};

const SHORTEST_RETRY: Duration = Duration::from_secs(15);
const LONGEST_RETRY: Duration = Duration::from_secs(5 * 60);
/// A server that asks for a longer pause than this is tried again all the same.
const LONGEST_ASKED_PAUSE: Duration = Duration::from_secs(3600);
/// This many failures in a row raise a warning.
const LASTING: u32 = 3;
/// A heartbeat that is later than this starts a new rhythm, rather than keeping to the old one.
const LATE_BEAT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct Pushes {
    /// The settings that `senders` were made for, and `None` until there are any.
    settings: Option<PushSettings>,
    /// One for each service that is set up.
    senders: Vec<Sender>,
}

struct Sender {
    service: PushService,
    role: Role,
    record: PushRecord,
    /// The address of the request that is under way.
    sending_to: Option<Secret>,
    /// How many tries in a row have failed.
    failures: u32,
    /// When the next try, or the next sign of life, may go.
    not_before: Instant,
    /// An alert is pending that the service has failed to take.
    is_stuck: bool,
    /// The service found the last alert too large, so the next has only its title.
    is_brief: bool,
}

enum Role {
    Alerts(Box<Notifier>),
    /// With the time of the next regular beat. A retry does not move that.
    Heartbeat(Instant),
    Alarm(Alarm),
}

impl Pushes {
    pub(crate) fn wake_at(&self, state: &AppState) -> Option<Instant> {
        let due = |sender: &Sender| match &sender.role {
            Role::Alerts(notifier) => notifier.wake_at(),
            _ => self.is_alive(state, sender.service).then_some(sender.not_before),
        };
        self.senders.iter().filter(|sender| sender.sending_to.is_none()).filter_map(due).min()
    }

    pub(crate) fn is_sending(&self) -> bool {
        self.senders.iter().any(|sender| sender.sending_to.is_some() && matches!(sender.role, Role::Alerts(_)))
    }

    /// Whether the user would hear of mail: each mailbox that is not paused has a watched beacon, and alerts get
    /// through. The heartbeat vouches for every service, and the alarm for the phone alone.
    fn is_alive(&self, state: &AppState, sign: PushService) -> bool {
        let is_for_phone = sign == PushService::Alarm;
        let mut mailboxes =
            state.active().filter(|one| !is_for_phone || Channel::PHONE.covers(&one.settings)).peekable();
        let is_watched = mailboxes.peek().is_some() && mailboxes.all(|one| one.coverage() != Coverage::None);
        let mut senders = self.senders.iter().filter(|sender| !is_for_phone || sender.service == PushService::Ntfy);
        is_watched && !senders.any(|sender| sender.is_stuck)
    }

    pub(crate) fn follow_settings(&mut self, settings: &PushSettings, store: &mut Store, now: Instant) {
        if self.settings.as_ref() == Some(settings) {
            return;
        }
        let (before, home) = (self.settings.replace(settings.clone()), &store.home().clone());
        let mut old = std::mem::take(&mut self.senders);
        for service in PushService::ALL {
            // If the database cannot say, what is pending stays pending.
            let was_off = store.read(|db| db.contains(&StateKey::Push(service))) == Ok(false);
            let Some(address) = settings.address(service) else {
                if !was_off {
                    store.write_eventually(move |db| db.set(&StateKey::Push(service), &()));
                }
                continue;
            };
            let running = old.iter().position(|sender| sender.service == service).map(|place| old.remove(place));
            if let Some(channel) = Channel::of(service).filter(|_| running.is_none() && was_off) {
                store.write_eventually(move |db| db.mark_all_delivered(channel));
            }
            let mut sender = running.unwrap_or_else(|| {
                Sender::new(service, store.read(|db| db.get(&StateKey::Push(service))).unwrap_or_default(), home, now)
            });
            if before.as_ref().is_some_and(|before| before.address(service) != Some(address)) {
                sender.record = PushRecord::default();
                if service == PushService::Alarm {
                    sender.role = Role::Alarm(Alarm::new(home, None));
                }
            }
            // The change may have mended what failed.
            sender.failures = 0;
            sender.try_now(now);
            sender.save(store);
            self.senders.push(sender);
        }
    }

    /// The clock that measures the intervals may have stood still, so a sign of life may be overdue.
    pub(crate) fn woke(&mut self, now: Instant) {
        self.renew(PushService::Heartbeat, now);
        self.renew(PushService::Alarm, now);
    }

    /// A sign of life that is failing keeps to its back-off.
    fn renew(&mut self, sign: PushService, now: Instant) {
        self.sender(sign).into_iter().filter(|sender| sender.failures == 0).for_each(|sender| sender.try_now(now));
    }

    fn sender(&mut self, service: PushService) -> Option<&mut Sender> {
        self.senders.iter_mut().find(|sender| sender.service == service)
    }

    pub(crate) fn store_was_rebuilt(&mut self, store: &mut Store) {
        for sender in &mut self.senders {
            if let Role::Alerts(notifier) = &mut sender.role {
                notifier.store_was_rebuilt();
            }
            sender.save(store);
        }
    }

    /// The requests that are due now.
    pub(crate) fn next(
        &mut self,
        state: &AppState,
        store: &mut Store,
        outages: &Outages,
        now: Now,
    ) -> Vec<(PushService, HttpRequest)> {
        let mut requests = Vec::new();
        for place in 0..self.senders.len() {
            let is_alive = self.is_alive(state, self.senders[place].service);
            let sender = &mut self.senders[place];
            if sender.sending_to.is_none()
                && let Some(request) = sender.next(state, store, outages, is_alive, now)
            {
                sender.sending_to = state.settings.push.address(sender.service).cloned();
                requests.push((sender.service, request));
            }
        }
        requests
    }

    pub(crate) fn answered(
        &mut self,
        service: PushService,
        outcome: HttpOutcome,
        store: &mut Store,
        outages: &mut Outages,
        now: Now,
    ) {
        let Some(sender) = self.sender(service) else { return };
        let Some(address) = sender.sending_to.take() else { return };
        let outcome = match &mut sender.role {
            Role::Alarm(alarm) => alarm.answered(&address, outcome, &mut sender.record.alarm),
            _ => push::confirm(service, &address, outcome).map(|()| false),
        };
        match (&outcome, &mut sender.role) {
            (Err(failure), _) => sender.back_off(failure, now.instant),
            (Ok(_), Role::Alerts(notifier)) => {
                notifier.delivered(store, outages, now.instant);
                (sender.is_stuck, sender.is_brief) = (false, false);
            }
            (Ok(true), _) => sender.not_before = now.instant,
            (Ok(false), _) => {}
        }
        self.note(service, outcome.map(drop), store, now);
    }

    /// A test that the user asked for shows how a service is, and one that passes ends a back-off.
    pub(crate) fn tested(
        &mut self,
        service: PushService,
        outcome: Result<(), HttpFailure>,
        store: &mut Store,
        now: Now,
    ) {
        if let Some(sender) = self.sender(service).filter(|sender| outcome.is_ok() && sender.failures > 0) {
            sender.try_now(now.instant);
        }
        self.note(service, outcome, store, now);
    }

    fn note(&mut self, service: PushService, outcome: Result<(), HttpFailure>, store: &mut Store, now: Now) {
        if service == PushService::Ntfy && outcome.is_ok() {
            // A phone that has been offline asks for what was posted after the last message that it got. An alarm
            // that was scheduled before this message would not be among that.
            self.renew(PushService::Alarm, now.instant);
        }
        let Some(sender) = self.sender(service) else { return };
        sender.failures = if outcome.is_ok() { 0 } else { sender.failures.saturating_add(1) };
        sender.record.last_delivered = outcome.is_ok().then_some(now.wall).or(sender.record.last_delivered);
        sender.record.failure = outcome.err().map(|failure| failure.words);
        sender.save(store);
    }

    pub(crate) fn fault(&self) -> Option<Diagnostic> {
        let sender = self.senders.iter().find(|sender| sender.failures >= LASTING)?;
        Some(Fault::PushFailing.with("failure", present::push_failure(sender.service, sender.record.failure.clone()?)))
    }
}

impl Sender {
    fn new(service: PushService, record: PushRecord, home: &Home, now: Instant) -> Self {
        let role = match Channel::of(service) {
            Some(channel) => Role::Alerts(Box::new(Notifier::new(channel, now))),
            None if service == PushService::Alarm => Role::Alarm(Alarm::new(home, record.alarm.as_ref())),
            None => Role::Heartbeat(now),
        };
        let (sending_to, failures, is_stuck, is_brief) = Default::default();
        Self { service, role, record, sending_to, failures, not_before: now, is_stuck, is_brief }
    }

    /// A sign of life is timed from its request, and not from the reply, so that its interval stays the same.
    fn next(
        &mut self,
        state: &AppState,
        store: &mut Store,
        outages: &Outages,
        is_alive: bool,
        now: Now,
    ) -> Option<HttpRequest> {
        let (settings, is_due) = (&state.settings.push, self.not_before <= now.instant);
        match &mut self.role {
            Role::Alerts(notifier) => {
                let alert = notifier.next(state, store, outages, now);
                // The mail that failed to go may have been read at the desk since.
                self.is_stuck &= alert.is_some() || !is_due;
                let notification = alert?.notification;
                let salt: String = store.read(|db| db.get(&StateKey::DatabaseId)).unwrap_or_default();
                let mut alert = notifier.as_push(state, notification, &salt)?;
                if self.is_brief {
                    alert.body.clear();
                }
                push::request(settings, self.service, &alert)
            }
            _ if !is_alive || !is_due => None,
            Role::Heartbeat(beat) => {
                if *beat <= now.instant {
                    let start = if now.instant > *beat + LATE_BEAT { now.instant } else { *beat };
                    *beat = start + Duration::from_secs(settings.heartbeat_seconds.into());
                }
                self.not_before = *beat;
                push::heartbeat(settings)
            }
            Role::Alarm(alarm) => {
                let (request, pause) = alarm.next(settings, self.record.alarm.as_ref())?;
                self.not_before = now.instant + pause;
                Some(request)
            }
        }
    }

    fn back_off(&mut self, failure: &HttpFailure, now: Instant) {
        let asked = failure.retry_after.unwrap_or_default().min(LONGEST_ASKED_PAUSE);
        let mut retry_at = now + (SHORTEST_RETRY * (1 << self.failures.min(5))).min(LONGEST_RETRY);
        if let Role::Heartbeat(beat) = self.role {
            retry_at = retry_at.min(beat);
        }
        self.not_before = retry_at.max(now + asked);
        if asked > SHORTEST_RETRY * 4 {
            // The third failure would come too late to warn of this silence.
            self.failures = self.failures.max(LASTING - 1);
        }
        if let Role::Alerts(notifier) = &mut self.role {
            notifier.retry_at(self.not_before);
            self.is_stuck = true;
            self.is_brief |= failure.status == Some(413);
        }
    }

    fn try_now(&mut self, now: Instant) {
        self.not_before = now;
        match &mut self.role {
            Role::Alerts(notifier) if self.is_stuck && self.sending_to.is_none() => notifier.retry_at(now),
            Role::Heartbeat(beat) => *beat = now,
            _ => {}
        }
    }

    fn save(&self, store: &mut Store) {
        let (service, record) = (self.service, self.record.clone());
        store.write_eventually(move |db| db.set(&StateKey::Push(service), &record));
    }
}
