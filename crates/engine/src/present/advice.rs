//! What to do about a fault. On a computer without QMail, it must be something that can be done there.

use tellwatch_wire::Address;
use tellwatch_words::{Message, message};

use crate::{
    model::{AppState, Diagnostic, Fault},
    view::Remedy,
};

#[derive(Default)]
pub(super) struct Advice {
    pub(super) words: Option<Message>,
    /// The same for a terminal.
    pub(super) hint: Option<Message>,
    pub(super) remedies: Vec<Remedy>,
}

impl Advice {
    /// `fault` is `None` for a stored warning whose code is not known.
    pub(super) fn new(state: &AppState, mailbox: Option<Address>, fault: Option<Fault>, words: &Message) -> Self {
        let mut remedies = fault.map_or(Vec::new(), |fault| fault.row().remedies.to_vec());
        let hint = words.attribute("hint");
        let Some(id) = fault.filter(|_| state.lacks_qmail(mailbox)).and_then(without_qmail) else {
            return Self { words: words.attribute("advice"), hint, remedies };
        };
        remedies.retain(|remedy| !matches!(remedy, Remedy::OpenQmail | Remedy::ChooseFolder));
        Self { words: Some(Message::new(id)), hint: hint.filter(|_| !remedies.is_empty()), remedies }
    }

    pub(super) fn on(state: &AppState, mailbox: Option<Address>, diagnostic: &Diagnostic) -> Self {
        Self::new(state, mailbox, Some(diagnostic.fault), &diagnostic.words)
    }

    /// What the fault means, and then the advice.
    pub(super) fn after(&self, meaning: &Message) -> Message {
        followed_by(meaning.clone(), self.words.clone())
    }
}

pub(super) fn followed_by(first: Message, second: Option<Message>) -> Message {
    second.map_or(first.clone(), |second| message!("sentences", first = first, second = second))
}

/// The id of the advice that replaces the usual one, where that needs QMail.
fn without_qmail(fault: Fault) -> Option<&'static str> {
    use Fault::*;
    Some(match fault {
        FolderHangs | KeyMissing => "export-advice-file",
        StaleKey | KeyRefused | CoinUnknown => "export-advice-keys",
        Refused | WebPage | WrongRaida | NoMailService | Moved | HostsUnreadable => "export-advice-hosts",
        Untested | TestUnavailable | Suspended => "export-advice-test",
        BackupUnchecked => "export-advice-backup",
        _ if fault.row().remedies.contains(&Remedy::OpenQmail) => "export-advice-look",
        _ => return None,
    })
}
