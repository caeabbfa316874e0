//! Faults as warnings, which are announced once, and as notices, which the panel and `status` list.

use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::{Message, message};

use super::{
    advice::{Advice, followed_by},
    of_mailbox,
};
use crate::{
    model::{AppState, BeaconId, Diagnostic, Fault, StoredWarning},
    view::{Notice, Warning},
};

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
        let advice = Advice::on(state, mailbox, &diagnostic);
        // A state in brief follows the RAIDA's name, so a warning that is about no beacon cannot use it.
        let state = Option::and(raida, diagnostic.words.attribute("brief"));
        Warning {
            mailbox,
            raida,
            code: diagnostic.fault.row().code.into(),
            message: followed_by(advice.after(&diagnostic.words), advice.hint.clone()).to_string(),
            brief: in_brief(state, &advice, &diagnostic.words),
        }
    };
    diagnostics(state).into_iter().map(warning).collect()
}

pub(crate) fn stored_warning(state: &AppState, stored: &StoredWarning) -> Warning {
    let advice = Advice::new(state, stored.mailbox, stored.fault(), &stored.words);
    let title = stored.title().map(|title| message!("verbatim", text = title.clone()));
    Warning {
        mailbox: stored.mailbox,
        raida: stored.raida,
        code: stored.code.clone(),
        message: advice.after(&stored.words).to_string(),
        brief: in_brief(title, &advice, &stored.words),
    }
}

/// A few words and the advice where there are both, and otherwise the meaning alone.
fn in_brief(few_words: Option<Message>, advice: &Advice, meaning: &Message) -> String {
    let both = few_words.zip(advice.words.clone());
    both.map_or(meaning.clone(), |(first, second)| message!("beside", first = first, second = second)).to_string()
}

/// The notes on the main page. Those about mail that needs action come first.
pub(crate) fn notices(state: &AppState, stored: &[StoredWarning]) -> Vec<Notice> {
    let stored = stored.iter().map(|stored| Notice {
        title: stored.title().map(ToString::to_string),
        dismiss_id: Some(stored.id),
        ..notice(
            &stored.code,
            stored.mailbox,
            &stored.words,
            Advice::new(state, stored.mailbox, stored.fault(), &stored.words),
        )
    });
    let mut standing = diagnostics(state);
    let blames_our_clock = standing.iter().any(|(.., diagnostic)| diagnostic.fault == Fault::OurClock);
    let is_on_main_page = |fault: Fault| match fault {
        Fault::ClockSkew => !blames_our_clock,
        _ => fault.is_earlier_mail() || matches!(fault, Fault::BackupUnchecked | Fault::ReplyLost),
    };
    standing.retain(|(_, raida, diagnostic)| raida.is_none() || is_on_main_page(diagnostic.fault));
    // What is said of earlier mail is said once for all of a mailbox's beacons.
    standing.dedup_by_key(|(mailbox, raida, diagnostic)| {
        (*mailbox, raida.filter(|_| !diagnostic.fault.is_earlier_mail()), diagnostic.fault)
    });
    let standing = standing.into_iter().map(|(mailbox, raida, diagnostic)| {
        let advice = Advice::on(state, mailbox, &diagnostic);
        let beacon = mailbox.zip(raida).and_then(|(mailbox, raida)| state.beacon(BeaconId { mailbox, raida }));
        let can_be_dismissed = diagnostic.fault == Fault::BackupUnchecked
            && beacon.is_some_and(|(mailbox, beacon)| mailbox.awaits_users_word(beacon));
        Notice {
            message: of_mailbox(state, mailbox, advice.after(&diagnostic.words)).to_string(),
            dismiss_id: can_be_dismissed.then_some(Notice::BACKUP_ID),
            ..notice(diagnostic.fault.row().code, mailbox, &diagnostic.words, advice)
        }
    });
    let mut notices = Vec::from_iter(stored.chain(standing));
    notices.sort_by_key(|notice| notice.title.is_none());
    notices
}

fn notice(code: &str, mailbox: Option<Address>, meaning: &Message, advice: Advice) -> Notice {
    Notice {
        code: code.into(),
        title: None,
        message: advice.after(meaning).to_string(),
        dismiss_id: None,
        mailbox,
        meaning: meaning.to_string(),
        advice: advice.words.map(|words| words.to_string()),
        hint: advice.hint.map(|hint| hint.to_string()),
        remedies: advice.remedies,
    }
}
