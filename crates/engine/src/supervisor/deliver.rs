//! Running the deliveries: each says what is due, a task carries it out, and its outcome comes back as a message.

use std::{io, time::Duration};

use jiff::Timestamp;
use tellwatch_words::message;
use tokio::time::{Instant, timeout};

use super::context::{Changes, Context, Message, Task};
use crate::{
    delivery::{Commands, Lines, Notifier, Outages, Pushes, Revision},
    error::{Error, Result, error, in_plain_words},
    lookup::push::Tested,
    model::{AppState, Channel, Diagnostic, Fault, Pending},
    net::HttpOutcome,
    present::Words,
    store::Store,
    view::PushService,
};

const SERVICE_TIMEOUT: Duration = Duration::from_secs(5);
const SERVICE_RETRY: Duration = Duration::from_secs(15);

pub(super) struct Delivery {
    lines: Lines,
    pub(super) notifier: Notifier,
    pub(super) pushes: Pushes,
    outages: Outages,
    commands: Commands,
    /// Dropping it stops the user's command, which is then still pending.
    run: Option<Task>,
    /// The notification service, or a push service, has answered.
    notifier_has_news: bool,
    /// Mail or a stored warning has been printed since `notified_until` was last noted.
    has_printed_more: bool,
}

impl Delivery {
    pub(super) fn new(store: &mut Store, now: Instant) -> Self {
        let (lines, pushes, outages, run, notifier_has_news, has_printed_more) = Default::default();
        let (notifier, commands) = (Notifier::new(Channel::Desktop, now), Commands::new(store, now));
        Self { lines, notifier, pushes, outages, commands, run, notifier_has_news, has_printed_more }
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

    /// Returns whether a snooze or the quiet hours may just have ended.
    pub(super) fn deliver(&mut self, cx: &mut Context, changes: &Changes) -> bool {
        let now = cx.now;
        let is_due = |deadline: Option<Instant>| deadline.is_some_and(|deadline| deadline <= now.instant);
        let has_desktop = cx.dependencies.desktop.is_some();
        let outages = &mut self.outages;
        let outage_is_pending = (changes.states || is_due(outages.wake_at()))
            && outages.advance(&cx.state, &mut cx.store, has_desktop, now);
        if outage_is_pending || changes.tells {
            self.commands.run_may_be_pending();
        }
        let notifier_is_due = has_desktop && is_due(self.notifier.wake_at());
        let has_answer = std::mem::take(&mut self.notifier_has_news);
        let has_news = has_answer || outage_is_pending || changes.states || changes.tells;
        if has_news || notifier_is_due {
            self.notify(cx, changes.tells || has_answer);
        }
        if has_news || is_due(self.pushes.wake_at(&cx.state)) {
            self.push(cx);
        }
        cx.events.drain(..).for_each(|event| self.lines.emit(event));
        self.print(cx, changes.tells);
        if let Some(run) = self.commands.next(&cx.state, &mut cx.store, now.instant) {
            self.run = Some(Task(cx.spawn(async { Message::CommandEnded(run.await) })));
        }
        notifier_is_due
    }

    fn notify(&mut self, cx: &mut Context, mail_may_have_changed: bool) {
        let Some(desktop) = cx.dependencies.desktop.clone() else { return };
        let Delivery { notifier, outages, .. } = &mut *self;
        let alert = notifier.next(&cx.state, &mut cx.store, outages, cx.now);
        if mail_may_have_changed {
            for revision in notifier.review_showing(&cx.state, &mut cx.store) {
                match revision {
                    Revision::Revise(alert) => desktop.revise(alert),
                    Revision::Withdraw(id) => desktop.withdraw(id),
                }
            }
        }
        if let Some(alert) = alert {
            let shown = self.watch_service(cx, desktop.alert(alert));
            cx.spawn(async { Message::Notified(shown.await.is_ok()) });
        }
    }

    /// Shows a notification that is about no mail and no outage, and returns whether it was shown.
    pub(super) fn show(&mut self, cx: &Context, words: Words) -> Result<Pending<Result<()>>> {
        let alert = self.notifier.passing_alert(&cx.state, words);
        let shown = self.watch_service(cx, cx.desktop()?.alert(alert));
        Ok(Box::pin(async { shown.await.map_err(|diagnostic| Error(diagnostic.words.to_string())) }))
    }

    /// Finds out whether notifications can be shown.
    pub(super) fn probe_service(&self, cx: &Context) {
        if let Some(desktop) = &cx.dependencies.desktop {
            let probe = self.watch_service(cx, desktop.probe_notifications());
            cx.spawn(async { Message::NotificationService(probe.await.err()) });
        }
    }

    /// Lets the panel say when the notification service fails or hangs. It waits for as long as the service takes,
    /// since a second try could show the same thing twice.
    fn watch_service(&self, cx: &Context, mut call: Pending<Result<(), String>>) -> Pending<Result<(), Diagnostic>> {
        let post = cx.dependencies.post.clone();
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

    pub(super) fn on_notified(&mut self, cx: &mut Context, is_shown: bool) {
        let Delivery { notifier, outages, .. } = &mut *self;
        if is_shown {
            notifier.delivered(&mut cx.store, outages, cx.now.instant);
        } else {
            notifier.retry_at(cx.now.instant + SERVICE_RETRY);
        }
        self.notifier_has_news = true;
    }

    fn push(&mut self, cx: &mut Context) {
        let Delivery { pushes, outages, .. } = &mut *self;
        pushes.follow_settings(&cx.state.settings.push, &mut cx.store, cx.now.instant);
        for (service, request) in pushes.next(&cx.state, &mut cx.store, outages, cx.now) {
            let sending = cx.dependencies.world.request(request);
            cx.spawn(async move { Message::Pushed(service, sending.await) });
        }
        cx.set_fault(Fault::PushFailing, self.pushes.fault());
    }

    pub(super) fn on_pushed(&mut self, cx: &mut Context, service: PushService, outcome: HttpOutcome) {
        let Delivery { pushes, outages, .. } = &mut *self;
        pushes.answered(service, outcome, &mut cx.store, outages, cx.now);
        self.notifier_has_news = true;
        cx.changes.view = true;
        // Reading the system's certificates takes megabytes.
        crate::platform::release_free_memory();
    }

    pub(super) fn on_pushes_tested(&mut self, cx: &mut Context, Tested(outcomes): Tested) {
        for (service, outcome) in outcomes {
            self.pushes.tested(service, outcome, &mut cx.store, cx.now);
        }
        self.notifier_has_news = true;
    }

    fn print(&mut self, cx: &mut Context, something_was_stored: bool) {
        if something_was_stored {
            self.lines.something_was_stored();
        }
        if let Some(events) = self.lines.next(&cx.state, &mut cx.store) {
            let printed = (cx.dependencies.printer)(events);
            cx.spawn(async { Message::Printed(printed.await) });
        }
        if std::mem::take(&mut self.has_printed_more) {
            self.note_notified_until(cx, cx.now.wall);
        }
    }

    pub(super) fn note_notified_until(&mut self, cx: &mut Context, moment: Timestamp) {
        if self.lines.is_all_notified() {
            cx.store.note_notified_until(moment);
        }
    }

    pub(super) fn on_printed(&mut self, cx: &mut Context, outcome: io::Result<()>) {
        match outcome {
            Ok(()) => self.has_printed_more |= self.lines.printed(&mut cx.store, cx.dependencies.desktop.is_none()),
            Err(cause) => {
                self.lines.reader_has_gone();
                let is_usual = cause.kind() == io::ErrorKind::BrokenPipe;
                cx.stop(if is_usual { Ok(()) } else { Err(error!("error-printing", cause = in_plain_words(&cause))) });
            }
        }
    }

    pub(super) fn on_command_ended(&mut self, cx: &mut Context, failure: Option<tellwatch_words::Message>) {
        let diagnostic = self.commands.ended(failure, &mut cx.store, cx.now.instant);
        cx.set_fault(Fault::CommandFailed, diagnostic);
    }
}
