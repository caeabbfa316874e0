//! Gathering what is known of a mail that the user expects.

use std::collections::{HashMap, HashSet};

use jiff::SignedDuration;

use super::{Environment, mail::with_qmail, search};
use crate::{
    error::Result,
    present::{self, Inquiry},
    store::{Store, TellRow},
    view::{ExplainMissing, Missing},
};

/// As long as a beacon keeps a Tell.
const LOOKS_BACK: SignedDuration = SignedDuration::from_hours(30 * 24);
const MOST_ROWS: u32 = 5000;
/// QMail's database is asked about no more mails than this.
const MOST_ASKED_ABOUT: usize = 500;

pub(crate) fn missing(env: &Environment, ExplainMissing { from, asked }: ExplainMissing) -> Result<Missing> {
    let state = env.state()?;
    let since = env.now.checked_sub(LOOKS_BACK).unwrap_or_default();
    let stored = Store::peek(&env.home, |db| {
        let beacon_ids = state.active().flat_map(|mailbox| mailbox.beacon_ids());
        let spans = beacon_ids.map(|beacon_id| Ok((beacon_id, db.history(beacon_id, env.now)?.0)));
        Ok((db.recent_mail(since, MOST_ROWS)?, db.counts()?, spans.collect::<rusqlite::Result<HashMap<_, _>>>()?))
    })?;
    let (mut rows, counts, spans) = stored.unwrap_or_default();

    let is_unread = |row: &TellRow| !row.in_qmail.is_some_and(|state| state.is_dealt_with());
    let mut guids = HashSet::new();
    // Of an edited mail, only the latest version counts.
    rows.retain(|row| row.guid.is_none_or(|guid| guids.insert(guid)) && row.shown_time() >= since && is_unread(row));
    let terms = search::terms(from.as_deref().unwrap_or_default());
    // A mail that was only counted may be from anyone.
    let (mut meant, others): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| row.sender.is_none_or(|sender| search::is_sender(&state, &terms, sender)));
    let passed_over_nameless =
        others.iter().filter_map(|row| row.sender).any(|one| state.names_of(one).next().is_none());
    meant.sort_by_key(|row| std::cmp::Reverse(row.shown_time()));
    meant.truncate(MOST_ASKED_ABOUT);
    let mail = with_qmail(&state, meant)
        .iter()
        .filter(|row| is_unread(row))
        .map(|row| present::mail_view(&state, row))
        .collect();
    let inquiry = Inquiry { mail, passed_over_nameless, counts, spans, asked, is_running: env.known.is_some() };
    Ok(present::missing(&state, inquiry, env.now))
}
