//! The user's command for new mail. Details reach it in the environment only, and no shell is involved.

use std::{cell::RefCell, collections::VecDeque, process::Stdio, time::Duration};

use tokio::{process::Command, sync::Notify};

use crate::{
    hub::{Fault, Hub},
    view::TellView,
};

const PATIENCE: Duration = Duration::from_secs(30);
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub(crate) struct Hook {
    waiting: RefCell<VecDeque<TellView>>,
    wake: Notify,
}

impl Hook {
    pub(crate) fn run_for(&self, hub: &Hub, tell: &TellView) {
        let mut waiting = self.waiting.borrow_mut();
        if !hub.settings().on_new_mail.is_empty() && waiting.len() < MOST_WAITING {
            waiting.push_back(tell.clone());
            self.wake.notify_one();
        }
    }

    /// One at a time, so that a flood of mail is no flood of processes.
    pub(crate) async fn serve(&self, hub: &Hub) {
        loop {
            let next = self.waiting.borrow_mut().pop_front();
            let Some(tell) = next else {
                self.wake.notified().await;
                continue;
            };
            let words = hub.settings().on_new_mail.clone();
            let failure = run(&words, &tell).await.err();
            let sentence = |cause| format!("The command for new mail {cause}. Check on_new_mail in settings.toml.");
            hub.set_fault(Fault::Hook, failure.map(sentence));
        }
    }
}

async fn run(words: &[String], tell: &TellView) -> Result<(), String> {
    let Some((program, arguments)) = words.split_first() else { return Ok(()) };
    let details = [
        ("TELLWATCH_MAILBOX", Some(tell.mailbox.to_string())),
        ("TELLWATCH_RAIDA", tell.raida.map(|raida| raida.number().to_string())),
        ("TELLWATCH_GUID", tell.guid.clone()),
        ("TELLWATCH_SENDER", tell.sender.clone()),
        ("TELLWATCH_SENDER_NAME", tell.sender_name.clone()),
        ("TELLWATCH_SUBJECT", tell.subject.clone()),
        ("TELLWATCH_SIZE", tell.size.map(|size| size.to_string())),
        ("TELLWATCH_ATTACHMENTS", tell.attachments.map(|count| count.to_string())),
        ("TELLWATCH_EDIT", Some(tell.edit.to_string())),
    ];
    let mut command = Command::new(program);
    command.args(arguments).envs(details.map(|(name, value)| (name, value.unwrap_or_default())));
    // Standard output belongs to the event lines.
    command.stdin(Stdio::null()).stdout(Stdio::null()).kill_on_drop(true);
    #[cfg(windows)]
    command.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
    match tokio::time::timeout(PATIENCE, command.status()).await {
        Ok(Ok(status)) if status.success() => Ok(()),
        Ok(Ok(status)) => Err(format!("failed ({status})")),
        Ok(Err(cause)) => Err(format!("could not be started: {cause}")),
        Err(_) => Err(format!("was stopped after {} seconds", PATIENCE.as_secs())),
    }
}
