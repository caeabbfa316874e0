//! Faults as warnings, which are announced once, and as notices, which the panel and `status` list.

use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::{Message, message};

use crate::{
    model::{AppState, Diagnostic, Fault, StoredWarning},
    view::{Notice, Warning},
};

pub(super) fn with_advice(diagnostic: &Diagnostic) -> Message {
    followed_by(diagnostic.words.clone(), diagnostic.words.attribute("advice"))
}

fn followed_by(first: Message, second: Option<Message>) -> Message {
    second.map_or(first.clone(), |second| message!("sentences", first = first, second = second))
}

/// All that hold now, each with whose it is.
fn diagnostics(state: &AppState) -> Vec<(Option<Address>, Option<RaidaId>, Diagnostic)> {
    let mut diagnostics: Vec<_> = state.diagnostics().into_iter().map(|diagnostic| (None, None, diagnostic)).collect();
    for mailbox in state.active() {
        let of_mailbox = mailbox.diagnostics().into_iter().map(|diagnostic| (None, diagnostic));
        let of_beacons = mailbox.beacons.iter().flat_map(|beacon| {
            mailbox.diagnostics_at(beacon).into_iter().map(|diagnostic| (Some(beacon.raida), diagnostic))
        });
        let address = mailbox.address();
        diagnostics.extend(
            of_mailbox
                .chain(of_beacons)
                .map(|(raida, diagnostic)| (Some(address), raida, diagnostic.with("mailbox", address.to_string()))),
        );
    }
    diagnostics.retain(|(.., diagnostic)| diagnostic.fault != Fault::OnStandby);
    diagnostics
}

/// The warnings that hold for as long as their cause does.
pub(crate) fn standing_warnings(state: &AppState) -> Vec<Warning> {
    let warning = |(mailbox, raida, diagnostic): (_, _, Diagnostic)| {
        let message = followed_by(with_advice(&diagnostic), diagnostic.words.attribute("hint")).to_string();
        Warning { mailbox, raida, code: diagnostic.fault.row().code.into(), message }
    };
    diagnostics(state).into_iter().map(warning).collect()
}

pub(crate) fn stored_warning(stored: &StoredWarning) -> Warning {
    let message = followed_by(stored.words.clone(), stored.words.attribute("advice")).to_string();
    Warning { mailbox: stored.mailbox, raida: stored.raida, code: stored.code.clone(), message }
}

/// The notes on the main page. Those about earlier mail are said once for all of a mailbox's beacons.
pub(crate) fn notices(state: &AppState, stored: &[StoredWarning]) -> Vec<Notice> {
    let stored = stored.iter().map(|stored| Notice {
        code: stored.code.clone(),
        message: stored_warning(stored).message,
        dismiss_id: Some(stored.id),
        mailbox: stored.mailbox,
        remedies: stored.remedies().to_vec(),
        hint: None,
        meaning: stored.words.to_string(),
        advice: stored.words.attribute("advice").map(|advice| advice.to_string()),
    });
    let mut standing = diagnostics(state);
    let is_on_main_page =
        |fault: Fault| fault.is_earlier_mail() || matches!(fault, Fault::BackupUnchecked | Fault::ReplyLost);
    standing.retain(|(_, raida, diagnostic)| raida.is_none() || is_on_main_page(diagnostic.fault));
    standing.dedup_by_key(|(mailbox, raida, diagnostic)| {
        (*mailbox, raida.filter(|_| !diagnostic.fault.is_earlier_mail()), diagnostic.fault)
    });
    let standing = standing.into_iter().map(|(mailbox, _, diagnostic)| {
        let whose = mailbox.and_then(|address| state.mailbox(address)).filter(|_| state.mailboxes.len() > 1);
        let words = with_advice(&diagnostic);
        Notice {
            code: diagnostic.fault.row().code.into(),
            message: whose
                .map_or(words.clone(), |whose| message!("of-mailbox", mailbox = whose.settings.title(), words = words))
                .to_string(),
            dismiss_id: None,
            mailbox,
            remedies: diagnostic.fault.row().remedies.to_vec(),
            hint: diagnostic.words.attribute("hint").map(|hint| hint.to_string()),
            meaning: diagnostic.words.to_string(),
            advice: diagnostic.words.attribute("advice").map(|advice| advice.to_string()),
        }
    });
    stored.chain(standing).collect()
}
