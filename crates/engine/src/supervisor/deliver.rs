//! Running the deliveries: each says what is due, a task carries it out, and its outcome comes back as a message.

use std::{
    collections::{HashMap, HashSet},
    io,
    time::Duration,
};

use jiff::Timestamp;
use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::message;
use tokio::time::{Instant, timeout};

use super::{Changes, Message, Supervisor, Task};
use crate::{
    delivery::{Commands, Lines, Notifier, Outages, Pushes, Revision},
    error::{error, in_plain_words},
    lookup::push::Tested,
    model::{AppState, Channel, Fault, Finding, Pending},
    net::HttpOutcome,
    store::Store,
    view::{Coverage, PushService},
};

const SERVICE_TIMEOUT: Duration = Duration::from_secs(5);
const SERVICE_RETRY: Duration = Duration::from_secs(15);

pub(super) struct Delivery {
    pub(super) lines: Lines,
    pub(super) notifier: Notifier,
    pub(super) pushes: Pushes,
    pub(super) announced: Announced,
    outages: Outages,
    commands: Commands,
    /// Dropping it stops the user's command, which is then still owed.
    run: Option<Task>,
    /// The notification service, or a push service, has answered.
    notifier_has_news: bool,
    /// Mail or a stored warning has been printed since all was last told.
    has_printed_more: bool,
}

/// What the event lines last said.
#[derive(Default)]
pub(super) struct Announced {
    pub(super) coverages: HashMap<Address, Coverage>,
    pub(super) warnings: HashSet<(Option<Address>, Option<RaidaId>, String)>,
}

impl Delivery {
    pub(super) fn new(store: &mut Store, now: Instant) -> Self {
        let (lines, pushes, announced, outages, run, notifier_has_news, has_printed_more) = Default::default();
        let (notifier, commands) = (Notifier::new(Channel::Desktop, now), Commands::new(store, now));
        Self { lines, notifier, pushes, announced, outages, commands, run, notifier_has_news, has_printed_more }
    }

    pub(super) fn wake_at(&self, state: &AppState, has_desktop: bool) -> Option<Instant> {
        let notifier = self.notifier.wake_at().filter(|_| has_desktop);
        [notifier, self.pushes.wake_at(state), self.outages.wake_at(), self.commands.wake_at()]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.lines.is_printing() || self.notifier.is_waiting_for_the_service() || self.pushes.is_sending()
    }

    pub(super) fn store_was_rebuilt(&mut self, store: &mut Store) {
        self.lines.store_was_rebuilt();
        self.notifier.store_was_rebuilt();
        self.pushes.store_was_rebuilt(store);
        self.outages.store_was_rebuilt(store);
    }
}

impl Supervisor {
    /// Returns whether a snooze or the quiet hours may just have ended.
    pub(super) fn deliver(&mut self, changes: &Changes) -> bool {
        let now = self.now;
        let is_due = |deadline: Option<Instant>| deadline.is_some_and(|deadline| deadline <= now.instant);
        let has_desktop = self.parts.desktop.is_some();
        let outages = &mut self.delivery.outages;
        let outage_is_owed = (changes.states || is_due(outages.wake_at()))
            && outages.advance(&self.state, &mut self.store, has_desktop, now);
        if outage_is_owed || changes.tells {
            self.delivery.commands.run_may_be_owed();
        }
        let notifier_is_due = has_desktop && is_due(self.delivery.notifier.wake_at());
        let has_answer = std::mem::take(&mut self.delivery.notifier_has_news);
        let has_news = has_answer || outage_is_owed || changes.states || changes.tells;
        if has_news || notifier_is_due {
            self.notify(changes.tells || has_answer);
        }
        if has_news || is_due(self.delivery.pushes.wake_at(&self.state)) {
            self.push();
        }
        self.print(changes.tells);
        if let Some(run) = self.delivery.commands.next(&self.state, &mut self.store, now.instant) {
            self.delivery.run = Some(Task(self.spawn(async { Message::CommandEnded(run.await) })));
        }
        notifier_is_due
    }

    fn notify(&mut self, mail_may_have_changed: bool) {
        let Some(desktop) = self.parts.desktop.clone() else { return };
        let Delivery { notifier, outages, .. } = &mut self.delivery;
        let alert = notifier.next(&self.state, &mut self.store, outages, self.now);
        if mail_may_have_changed {
            for revision in notifier.review_showing(&self.state, &mut self.store) {
                match revision {
                    Revision::Revise(alert) => desktop.revise(alert),
                    Revision::Withdraw(id) => desktop.withdraw(id),
                }
            }
        }
        if let Some(alert) = alert {
            let shown = self.watch_service(desktop.alert(alert));
            self.spawn(async { Message::Notified(shown.await.is_ok()) });
        }
    }

    /// Lets the panel say when the notification service fails or hangs. It waits for as long as the service takes,
    /// since a second try could show the same thing twice.
    pub(super) fn watch_service(&self, mut call: Pending<Result<(), String>>) -> Pending<Result<(), Finding>> {
        let post = self.parts.post.clone();
        Box::pin(async move {
            let outcome = match timeout(SERVICE_TIMEOUT, &mut call).await {
                Ok(outcome) => outcome,
                Err(_) => {
                    let hangs = Fault::CannotNotify.with("cause", message!("notification-service-hangs"));
                    let _ = post.send(Message::NotificationService(Some(hangs)));
                    call.await
                }
            };
            let outcome = outcome.map_err(|cause| Fault::CannotNotify.with("cause", cause));
            let _ = post.send(Message::NotificationService(outcome.clone().err()));
            outcome
        })
    }

    pub(super) fn on_notified(&mut self, is_shown: bool) {
        let Delivery { notifier, outages, .. } = &mut self.delivery;
        if is_shown {
            notifier.delivered(&mut self.store, outages, self.now.instant);
        } else {
            notifier.retry_at(self.now.instant + SERVICE_RETRY);
        }
        self.delivery.notifier_has_news = true;
    }

    fn push(&mut self) {
        let Delivery { pushes, outages, .. } = &mut self.delivery;
        pushes.follow_settings(&self.state.settings.push, &mut self.store, self.now.instant);
        for (service, request) in pushes.next(&self.state, &mut self.store, outages, self.now) {
            let sending = self.parts.world.request(request);
            self.spawn(async move { Message::Pushed(service, sending.await) });
        }
        self.set_fault(Fault::PushFailing, self.delivery.pushes.fault());
    }

    pub(super) fn on_pushed(&mut self, service: PushService, outcome: HttpOutcome) {
        let Delivery { pushes, outages, .. } = &mut self.delivery;
        pushes.answered(service, outcome, &mut self.store, outages, self.now);
        self.delivery.notifier_has_news = true;
        self.changes.view = true;
        // Reading the system's certificates takes megabytes.
        crate::platform::release_free_memory();
    }

    pub(super) fn on_pushes_tested(&mut self, Tested(outcomes): Tested) {
        for (service, outcome) in outcomes {
            self.delivery.pushes.tested(service, outcome, &mut self.store, self.now);
        }
        self.delivery.notifier_has_news = true;
    }

    fn print(&mut self, something_was_stored: bool) {
        if something_was_stored {
            self.delivery.lines.something_was_stored();
        }
        if let Some(events) = self.delivery.lines.next(&self.state, &mut self.store) {
            let printed = (self.parts.printer)(events);
            self.spawn(async { Message::Printed(printed.await) });
        }
        if std::mem::take(&mut self.delivery.has_printed_more) {
            self.note_told_until(self.now.wall);
        }
    }

    pub(super) fn note_told_until(&mut self, moment: Timestamp) {
        if self.delivery.lines.is_all_told() {
            self.store.note_told_until(moment);
        }
    }

    pub(super) fn on_printed(&mut self, outcome: io::Result<()>) {
        match outcome {
            Ok(()) => {
                self.delivery.has_printed_more |=
                    self.delivery.lines.printed(&mut self.store, self.parts.desktop.is_none())
            }
            Err(cause) => {
                self.delivery.lines.reader_has_gone();
                let is_usual = cause.kind() == io::ErrorKind::BrokenPipe;
                self.stop(if is_usual {
                    Ok(())
                } else {
                    Err(error!("error-printing", cause = in_plain_words(&cause)))
                });
            }
        }
    }

    pub(super) fn on_command_ended(&mut self, failure: Option<tellwatch_words::Message>) {
        let finding = self.delivery.commands.ended(failure, &mut self.store, self.now.instant);
        self.set_fault(Fault::CommandFailed, finding);
    }
}
