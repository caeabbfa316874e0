//! Faults as warnings, which are announced once, and as notices, which the panel and `status` list.

use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::{Message, message};

use crate::{
    model::{AppState, Fault, Finding, StoredWarning},
    view::{Notice, Warning},
};

pub(super) fn with_advice(finding: &Finding) -> Message {
    followed_by(finding.words.clone(), finding.words.attribute("advice"))
}

fn followed_by(first: Message, second: Option<Message>) -> Message {
    second.map_or(first.clone(), |second| message!("sentences", first = first, second = second))
}

/// All that hold now, each with whose it is.
fn findings(state: &AppState) -> Vec<(Option<Address>, Option<RaidaId>, Finding)> {
    let mut findings: Vec<_> = state.findings().into_iter().map(|finding| (None, None, finding)).collect();
    for mailbox in state.active() {
        let of_mailbox = mailbox.findings().into_iter().map(|finding| (None, finding));
        let of_beacons = mailbox
            .beacons
            .iter()
            .flat_map(|beacon| mailbox.findings_at(beacon).into_iter().map(|finding| (Some(beacon.raida), finding)));
        let address = mailbox.address();
        findings.extend(
            of_mailbox
                .chain(of_beacons)
                .map(|(raida, finding)| (Some(address), raida, finding.with("mailbox", address.to_string()))),
        );
    }
    findings.retain(|(.., finding)| finding.fault != Fault::OnStandby);
    findings
}

/// The warnings that hold for as long as their cause does.
pub(crate) fn standing_warnings(state: &AppState) -> Vec<Warning> {
    let warning = |(mailbox, raida, finding): (_, _, Finding)| {
        let message = followed_by(with_advice(&finding), finding.words.attribute("hint")).to_string();
        Warning { mailbox, raida, code: finding.fault.row().code.into(), message }
    };
    findings(state).into_iter().map(warning).collect()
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
    let mut standing = findings(state);
    let is_on_main_page =
        |fault: Fault| fault.is_earlier_mail() || matches!(fault, Fault::BackupUnchecked | Fault::ReplyLost);
    standing.retain(|(_, raida, finding)| raida.is_none() || is_on_main_page(finding.fault));
    standing.dedup_by_key(|(mailbox, raida, finding)| {
        (*mailbox, raida.filter(|_| !finding.fault.is_earlier_mail()), finding.fault)
    });
    let standing = standing.into_iter().map(|(mailbox, _, finding)| {
        let whose = mailbox.and_then(|address| state.mailbox(address)).filter(|_| state.mailboxes.len() > 1);
        let words = with_advice(&finding);
        Notice {
            code: finding.fault.row().code.into(),
            message: whose
                .map_or(words.clone(), |whose| message!("of-mailbox", mailbox = whose.settings.title(), words = words))
                .to_string(),
            dismiss_id: None,
            mailbox,
            remedies: finding.fault.row().remedies.to_vec(),
            hint: finding.words.attribute("hint").map(|hint| hint.to_string()),
            meaning: finding.words.to_string(),
            advice: finding.words.attribute("advice").map(|advice| advice.to_string()),
        }
    });
    stored.chain(standing).collect()
}
