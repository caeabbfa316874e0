//! The user's commands, one run at a time. Details reach them in the environment only, and no shell is involved.

use std::{path::Path, time::Duration};

use tellwatch_words::{Message, Value, message};
use tokio::time::{Instant, timeout};

use crate::{
    error::in_plain_words,
    model::{AppState, Diagnostic, Fault, MailboxState, Pending},
    platform::children,
    present::{self, Words},
    store::{Db, Durability, Run, Store, Trigger},
    text,
    view::{self, TellView},
};

const RUN_TIMEOUT: Duration = Duration::from_secs(30);
/// Seconds before each further try. They come to about an hour.
const RETRY_PAUSES: [u64; 8] = [5, 15, 60, 120, 300, 600, 900, 1800];

/// Each variable's name after `TELLWATCH_`, and its value.
pub(super) type Details = Vec<(&'static str, String)>;

pub(crate) struct Commands {
    started: Instant,
    stage: Stage,
}

enum Stage {
    /// Until then, or until another run is pending.
    Idle(Option<Instant>),
    Running(Run),
}

/// Queues a run for each of these rows that counts as new. Call it in the transaction that stores them.
pub(crate) fn queue_for_mail(db: &Db, state: &AppState, ids: &[u32]) -> rusqlite::Result<()> {
    for &id in ids.iter().filter(|_| !state.settings.on_new_mail.is_empty()) {
        if let Some(row) = db.tell(id)?.filter(|row| row.view.unseen) {
            let tell = present::tell_view(state, &row);
            let is_muted = row.sender.is_some_and(|sender| state.settings.muted.contains(&sender));
            db.add_run(tell.mailbox, Trigger::NewMail, &mail_details(&tell, is_muted))?;
        }
    }
    Ok(())
}

fn mail_details(tell: &TellView, is_muted: bool) -> Details {
    let details = [
        ("MAILBOX", Some(tell.mailbox.to_string())),
        ("RAIDA", tell.raida.map(|raida| raida.number().to_string())),
        ("GUID", tell.guid.clone()),
        ("SENDER", tell.sender.clone()),
        ("SENDER_NAME", tell.sender_name.clone()),
        ("SUBJECT", tell.subject.clone()),
        ("SIZE", tell.size.map(|size| size.to_string())),
        ("ATTACHMENTS", tell.attachments.map(|count| count.to_string())),
        ("EDIT", Some(tell.edit.to_string())),
        ("MUTED", Some(is_muted.to_string())),
    ];
    details.map(|(name, value)| (name, value.unwrap_or_default())).into()
}

pub(super) fn trouble_details(mailbox: &MailboxState, is_outage: bool, words: Words) -> Details {
    vec![
        ("EVENT", if is_outage { "outage" } else { "recovery" }.to_owned()),
        ("MAILBOX", mailbox.address().to_string()),
        ("COVERAGE", view::code(&mailbox.coverage())),
        ("TITLE", words.title),
        ("MESSAGE", words.body),
    ]
}

impl Commands {
    pub(crate) fn new(store: &mut Store, now: Instant) -> Self {
        // If this fails, a run that failed before waits longer for its next try.
        let _ = store.write(Durability::Crash, |db| db.make_runs_due());
        Self { started: now, stage: Stage::Idle(Some(now)) }
    }

    pub(crate) fn run_may_be_pending(&mut self) {
        if let Stage::Idle(until) = &mut self.stage {
            *until = Some(self.started);
        }
    }

    pub(crate) fn wake_at(&self) -> Option<Instant> {
        match self.stage {
            Stage::Idle(until) => until,
            Stage::Running(_) => None,
        }
    }

    /// The run that is due, which ends in why it failed. Dropping it stops the program.
    pub(crate) fn next(
        &mut self,
        state: &AppState,
        store: &mut Store,
        now: Instant,
    ) -> Option<Pending<Option<Message>>> {
        self.wake_at().filter(|&at| at <= now)?;
        let next = if store.is_behind() { None } else { store.read(|db| db.next_run()).unwrap_or(None) };
        let run = match next {
            Some(run) if self.started + run.due <= now => run,
            later => {
                self.stage = Stage::Idle(later.map(|run| self.started + run.due));
                return None;
            }
        };
        let words =
            if run.trigger == Trigger::NewMail { &state.settings.on_new_mail } else { &state.settings.on_trouble };
        let running = Box::pin(execute(words.clone(), run.details.clone()));
        self.stage = Stage::Running(run);
        Some(running)
    }

    /// Returns the fault, if the run failed.
    pub(crate) fn ended(&mut self, failure: Option<Message>, store: &mut Store, now: Instant) -> Option<Diagnostic> {
        let Stage::Running(run) = &self.stage else { return None };
        let setting = if run.trigger == Trigger::NewMail { "on_new_mail" } else { "on_trouble" };
        let pause = RETRY_PAUSES.get(run.failures as usize).filter(|_| failure.is_some());
        let (id, retry_at) = (run.id, pause.map(|&seconds| now - self.started + Duration::from_secs(seconds)));
        store.write_eventually(move |db| db.end_run(id, retry_at));
        self.stage = Stage::Idle(Some(now));
        failure.map(|failure| Fault::CommandFailed.with("failure", failure.with("setting", setting)))
    }
}

async fn execute(words: Vec<String>, details: Vec<(String, String)>) -> Option<Message> {
    let (program, arguments) = words.split_first()?;
    let mut command = children::command(text::expand_home(Path::new(program)));
    command.args(arguments).envs(details.into_iter().map(|(name, value)| (format!("TELLWATCH_{name}"), value)));
    match timeout(RUN_TIMEOUT, children::run_whole(command)).await {
        Ok(Ok(status)) if status.success() => None,
        Ok(Ok(status)) => Some(message!("command-exited", status = status.to_string())),
        Ok(Err(cause)) => Some(message!("command-not-started", cause = in_plain_words(&cause))),
        Err(_) => Some(message!("command-stopped", duration = Value::Seconds(RUN_TIMEOUT.as_secs()))),
    }
}
