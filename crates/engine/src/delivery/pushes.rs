//! When each push service is sent something, and what follows when it fails.

use std::time::Duration;

use tellwatch_words::text;
use tokio::time::Instant;

use super::{Notifier, Outages};
use crate::{
    model::{AppState, Channel, Fault, Finding, Now, PushRecord, PushSettings},
    net::{HttpFailure, HttpOutcome, HttpRequest, push},
    present,
    store::{Fact, Store},
    view::{Coverage, PushService},
};

const SHORTEST_RETRY: Duration = Duration::from_secs(15);
const LONGEST_RETRY: Duration = Duration::from_secs(5 * 60);
/// This many failures in a row are a lasting one.
const LASTING: u32 = 3;

#[derive(Default)]
pub(crate) struct Pushes {
    /// The settings that `senders` were made for, and `None` until there are any.
    settings: Option<PushSettings>,
    /// One for each service that is set up, those for notifications first.
    senders: Vec<Sender>,
}

struct Sender {
    service: PushService,
    /// For a service that takes notifications. The others are sent a sign of life at intervals.
    notifier: Option<Notifier>,
    record: PushRecord,
    is_sending: bool,
    /// In a row.
    failures: u32,
    /// When the next try, or the next sign of life, may go.
    not_before: Instant,
    /// Something is owed that the service has failed to take.
    is_stuck: bool,
    /// The server has delivered the alarm. Until its end has been told, that is what this sender sends.
    owes_all_clear: Option<i64>,
}

impl Pushes {
    pub(crate) fn wake_at(&self, state: &AppState) -> Option<Instant> {
        let is_alive = self.is_alive(state);
        let due = |sender: &Sender| match &sender.notifier {
            Some(notifier) => notifier.wake_at(),
            None => is_alive.then_some(sender.not_before),
        };
        self.senders.iter().filter(|sender| !sender.is_sending).filter_map(due).min()
    }

    pub(crate) fn is_sending(&self) -> bool {
        self.senders.iter().any(|sender| sender.is_sending && sender.notifier.is_some())
    }

    /// Whether the user would hear of mail: each mailbox that is not paused is watched, and pushes get through.
    fn is_alive(&self, state: &AppState) -> bool {
        let is_watched = state.active().next().is_some() && state.active().all(|one| one.coverage() != Coverage::None);
        is_watched && !self.senders.iter().any(|sender| sender.is_stuck)
    }

    pub(crate) fn follow_settings(&mut self, settings: &PushSettings, store: &mut Store, now: Instant) {
        if self.settings.as_ref() == Some(settings) {
            return;
        }
        let before = self.settings.replace(settings.clone());
        let mut old = std::mem::take(&mut self.senders);
        for service in PushService::ALL {
            let stored = store.read(|db| db.fact::<Option<PushRecord>>(&Fact::Push(service)));
            // If the database cannot say, what is pending stays pending.
            let was_off = store.read(|db| db.has_fact(&Fact::Push(service))) == Ok(false);
            let stored = stored.unwrap_or_default();
            let Some(address) = settings.address(service) else {
                if !was_off {
                    store.write_eventually(move |db| db.set_fact(&Fact::Push(service), &()));
                }
                continue;
            };
            let running = old.iter().position(|sender| sender.service == service).map(|place| old.remove(place));
            let is_new = running.is_none() && was_off;
            let mut sender = running.unwrap_or_else(|| Sender::new(service, stored.unwrap_or_default(), now));
            if before.as_ref().is_some_and(|before| before.address(service) != Some(address)) {
                sender.record = PushRecord::default();
                sender.owes_all_clear = None;
            }
            if let Some(channel) = Channel::of(service).filter(|_| is_new) {
                store.write_eventually(move |db| db.mark_all_delivered(channel));
            }
            // The change may have mended what failed.
            sender.failures = 0;
            sender.retry_at(now);
            sender.save(store);
            self.senders.push(sender);
        }
    }

    /// The clock that measures the intervals may have stood still, so a sign of life is overdue.
    pub(crate) fn woke(&mut self, now: Instant) {
        let signs_of_life = self.senders.iter_mut().filter(|sender| sender.notifier.is_none() && sender.failures == 0);
        signs_of_life.for_each(|sender| sender.not_before = now);
    }

    pub(crate) fn store_was_rebuilt(&mut self, store: &mut Store) {
        for sender in &mut self.senders {
            sender.notifier.iter_mut().for_each(Notifier::store_was_rebuilt);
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
            let is_alive = self.is_alive(state);
            let sender = &mut self.senders[place];
            if !sender.is_sending {
                let request = sender.next(state, store, outages, is_alive, now);
                sender.is_sending = request.is_some();
                requests.extend(request.map(|request| (sender.service, request)));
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
        let heartbeat = Duration::from_secs(self.settings.as_ref().map_or(0, |push| push.heartbeat_seconds).into());
        let Some(sender) = self.senders.iter_mut().find(|sender| sender.service == service) else { return };
        if !std::mem::take(&mut sender.is_sending) {
            return;
        }
        let pause = match service {
            PushService::Alarm => sender.note_alarm(outcome),
            PushService::Heartbeat => outcome.map(|_| heartbeat),
            PushService::Ntfy | PushService::Webhook => outcome.map(|_| Duration::ZERO),
        };
        match &pause {
            Ok(pause) => {
                sender.not_before = now.instant + *pause;
                sender.is_stuck = false;
                sender.notifier.iter_mut().for_each(|notifier| notifier.delivered(store, outages, now.instant));
            }
            Err(failure) => {
                let longest = if service == PushService::Heartbeat { heartbeat } else { LONGEST_RETRY };
                let back_off = (SHORTEST_RETRY * (1 << sender.failures.min(5))).min(longest.min(LONGEST_RETRY));
                sender.not_before = now.instant + back_off.max(failure.retry_after.unwrap_or_default());
                sender.is_stuck = sender.notifier.is_some();
                sender.notifier.iter_mut().for_each(|notifier| notifier.retry_at(sender.not_before));
            }
        }
        sender.note(pause.map(drop), store, now);
    }

    /// A test that the user asked for shows how a service is, and one that passes ends a back-off.
    pub(crate) fn tested(
        &mut self,
        service: PushService,
        outcome: Result<(), HttpFailure>,
        store: &mut Store,
        now: Now,
    ) {
        let Some(sender) = self.senders.iter_mut().find(|sender| sender.service == service) else { return };
        if outcome.is_ok() && sender.failures > 0 {
            sender.retry_at(now.instant);
        }
        sender.note(outcome, store, now);
    }

    pub(crate) fn fault(&self) -> Option<Finding> {
        let sender = self.senders.iter().find(|sender| sender.failures >= LASTING)?;
        Some(Fault::PushFailing.with("failure", present::push_failure(sender.service, sender.record.failure.clone()?)))
    }
}

impl Sender {
    fn new(service: PushService, record: PushRecord, now: Instant) -> Self {
        let notifier = Channel::of(service).map(|channel| Notifier::new(channel, now));
        let (is_sending, failures, is_stuck, owes_all_clear) = Default::default();
        Self { service, notifier, record, is_sending, failures, not_before: now, is_stuck, owes_all_clear }
    }

    fn next(
        &mut self,
        state: &AppState,
        store: &mut Store,
        outages: &Outages,
        is_alive: bool,
        now: Now,
    ) -> Option<HttpRequest> {
        let (settings, is_due) = (&state.settings.push, self.not_before <= now.instant);
        let Some(notifier) = &mut self.notifier else {
            let service = if self.owes_all_clear.is_some() { PushService::Ntfy } else { self.service };
            let words = (is_alive && is_due).then(|| (text!("alarm-over-title"), text!("alarm-over-body")))?;
            return push::request(settings, service, "recovery", &words.0, &words.1);
        };
        let alert = notifier.next(state, store, outages, now);
        // What failed to go may have been read at the desk since.
        self.is_stuck &= alert.is_some() || !is_due;
        let notification = alert?.notification;
        push::request(settings, self.service, notifier.event()?, &notification.title, &notification.body)
    }

    /// Returns the pause before the next request. The new time is stored only once the end of an alarm has been told,
    /// so that a crash cannot lose that.
    fn note_alarm(&mut self, outcome: HttpOutcome) -> Result<Duration, HttpFailure> {
        if self.owes_all_clear.is_some() {
            outcome?;
            self.record.alarm_due = self.owes_all_clear.take();
            return Ok(push::ALARM_RENEWAL);
        }
        let (taken_at, due) = push::alarm_times(outcome)?;
        if self.record.alarm_due.is_some_and(|before| before <= taken_at) {
            self.owes_all_clear = Some(due);
            return Ok(Duration::ZERO);
        }
        self.record.alarm_due = Some(due);
        Ok(push::ALARM_RENEWAL)
    }

    fn retry_at(&mut self, moment: Instant) {
        self.not_before = moment;
        if let Some(notifier) = self.notifier.as_mut().filter(|_| self.is_stuck && !self.is_sending) {
            notifier.retry_at(moment);
        }
    }

    fn note(&mut self, outcome: Result<(), HttpFailure>, store: &mut Store, now: Now) {
        self.failures = if outcome.is_ok() { 0 } else { self.failures.saturating_add(1) };
        self.record.last_delivered = outcome.is_ok().then_some(now.wall).or(self.record.last_delivered);
        self.record.failure = outcome.err().map(|failure| failure.words);
        self.save(store);
    }

    fn save(&self, store: &mut Store) {
        let (service, record) = (self.service, self.record.clone());
        store.write_eventually(move |db| db.set_fact(&Fact::Push(service), &record));
    }
}
