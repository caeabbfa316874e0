use jiff::Timestamp;
use tellwatch_wire::Address;

use super::{beacon_view, notices, verdict::verdict};
use crate::{
    error::shown,
    model::{AppState, MailboxState, StoredCounts, end_of_quiet_hours},
    view::{Coverage, ListedSender, MailboxView, Snapshot},
};

/// `counts` is `None` while the database cannot be read.
pub(crate) fn snapshot(state: &AppState, counts: Option<&StoredCounts>, now: Timestamp) -> Snapshot {
    let settings = &state.settings;
    let unseen =
        |mailbox: &MailboxState| counts.map(|counts| counts.unseen.get(&mailbox.address()).copied().unwrap_or(0));
    let listed = |sender: &Address| ListedSender { address: sender.to_string(), name: state.names_of(*sender).next() };
    Snapshot {
        verdict: verdict(state, counts, now),
        mailboxes: state.mailboxes.iter().map(|mailbox| mailbox_view(state, mailbox, unseen(mailbox), now)).collect(),
        notices: notices(state, counts.map_or(&[], |counts| &counts.warnings)),
        snoozed_until: state.snoozed_until(now),
        quiet_hours_now: is_quiet(state, now),
        preferences: settings.notifications.clone(),
        tells_revision: state.tells_revision,
        demo: state.is_demo,
        newest_id: counts.map_or(0, |counts| counts.newest_id),
        language: tellwatch_words::language().into(),
        locale: tellwatch_words::locale(),
        language_setting: settings.language.clone(),
        last_quiet_hours: settings.last_quiet_hours,
        muted: settings.muted.iter().map(listed).collect(),
        ignored: settings.ignored.iter().map(listed).collect(),
        important: settings.important.iter().map(listed).collect(),
        named: settings.names.keys().map(listed).collect(),
        web_time: settings.web_time,
        time_locale: tellwatch_words::time_locale(),
    }
}

/// Whether some mailbox's mail is being held. Its own hours stand in place of the general ones.
fn is_quiet(state: &AppState, now: Timestamp) -> bool {
    let general = state.settings.notifications.quiet_hours;
    state.mailboxes.iter().any(|mailbox| end_of_quiet_hours(mailbox.settings.quiet_hours.or(general), now).is_some())
}

pub(crate) fn mailbox_view(
    state: &AppState,
    mailbox: &MailboxState,
    unseen: Option<u32>,
    now: Timestamp,
) -> MailboxView {
    let settings = &mailbox.settings;
    MailboxView {
        address: settings.address,
        name: settings.label(),
        paused: settings.paused,
        coverage: mailbox.coverage(),
        standby: mailbox.coverage() == Coverage::Partial && mailbox.is_covered(),
        unseen,
        legacy_fetch: settings.legacy_fetch,
        beside_client: mailbox.is_beside_qmail,
        source: shown(&settings.source),
        needs_folder: mailbox.needs_folder(),
        beacons: mailbox.beacons.iter().map(|beacon| beacon_view(state, mailbox, beacon, now)).collect(),
        qmail_program: mailbox.program().as_deref().map(shown),
        locked: mailbox.folder.coin_is_locked,
        only_with_qmail: settings.only_with_qmail,
        notify: settings.notify,
        quiet_hours: settings.quiet_hours,
        last_quiet_hours: settings.last_quiet_hours,
        beacon_test: mailbox.beacon_test(),
    }
}
