//! Finding mail in our database, and asking QMail's how far each has got.

use std::{collections::HashMap, path::PathBuf};

use tellwatch_wire::{Guid, Kind, RaidaId};
use tellwatch_words::{Message, Value, message};

use super::{Environment, network::probe_network, search::Search};
use crate::{
    error::{Result, error},
    model::{AppState, Diagnostic},
    net, present,
    qmail::{self, database},
    store::{Db, Store, TellRow},
    text,
    view::{MailId, MailPage, MailProgress, MailQuery, MailView, Remedy, Removal, Trace},
};

pub(crate) fn mail(env: &Environment, query: &MailQuery) -> Result<MailPage> {
    let state = env.state()?;
    let (rows, total) = Store::peek(&env.home, |db| {
        let (ids, total) = find(&db, &state, query)?;
        Ok((db.tells(&ids)?, total))
    })?
    .unwrap_or_default();
    let listed = rows.len();
    let mut mail = Vec::from_iter(with_qmail(&state, rows).iter().map(|row| present::mail_view(&state, row)));
    mail.retain(|mail| mail.tell.unseen || !query.unseen);
    Ok(MailPage { total: total - (listed - mail.len()) as u32, mail })
}

/// The ids of the mail that the query finds.
pub(crate) fn unseen_ids(env: &Environment, query: &MailQuery) -> Result<Vec<u32>> {
    let state = env.state()?;
    Ok(Store::peek(&env.home, |db| find(&db, &state, query))?.unwrap_or_default().0)
}

/// With what QMail has of each now.
pub(crate) fn rows(env: &Environment, ids: &[u32]) -> Result<Vec<TellRow>> {
    Ok(with_qmail(&env.state()?, Store::peek(&env.home, |db| db.tells(ids))?.unwrap_or_default()))
}

fn find(db: &Db, state: &AppState, query: &MailQuery) -> rusqlite::Result<(Vec<u32>, u32)> {
    let mut search = Search::new(state, query.search.as_deref().unwrap_or_default());
    db.find_ids(query, |mail| search.finds(&mail))
}

fn row_of(env: &Environment, id: MailId) -> Result<TellRow> {
    let typed = match id {
        MailId::Row(id) => {
            return Store::peek(&env.home, |db| db.tell(id))?.flatten().ok_or_else(|| error!("error-mail-gone"));
        }
        MailId::Guid(typed) => typed,
    };
    let mut guid = Guid([0; 16]);
    let digits = typed.trim().trim_matches(['{', '}']).replace('-', "");
    hex::decode_to_slice(digits, &mut guid.0).map_err(|_| error!("error-not-a-guid", typed = text::quoted(&typed)))?;
    let row = Store::peek(&env.home, |db| db.tell_by_guid(guid))?.flatten();
    row.ok_or_else(|| error!("error-no-such-mail", guid = guid.to_string()))
}

pub(crate) fn trace(env: &Environment, id: MailId) -> Result<Trace> {
    let row = row_of(env, id)?;
    let mut state = env.state()?;
    // Its own mailbox's list of hosts comes first.
    state.mailboxes.sort_by_key(|mailbox| mailbox.address() != row.view.mailbox);
    let row = with_qmail(&state, vec![row]).pop().ok_or_else(|| error!("error-mail-gone"))?;
    let mail = present::mail_view(&state, &row);

    let servers: Vec<_> = row.servers.iter().flat_map(|servers| servers.raidas()).collect();
    // The beacons are asked too, since their answer shows that silent servers are not our own network's doing.
    let beacons = state.mailboxes.iter().take(1).flat_map(|mailbox| &mailbox.beacons).map(|beacon| beacon.raida);
    let asked = servers.iter().copied().chain(beacons.filter(|raida| !servers.is_empty() && !servers.contains(raida)));
    let echoes = probe_network(&state, asked, env.is_demo)?;
    let our_fault = net::blame(&echoes).filter(|_| !servers.is_empty());
    let down = servers.iter().zip(&echoes).filter(|(_, echo)| echo.is_err() && our_fault.is_none());
    let servers_down: Vec<_> = down.map(|(&raida, _)| raida).collect();
    let can_download =
        row.servers.filter(|_| our_fault.is_none()).and_then(|stored| stored.suffice(servers_down.len()));

    let (advice, remedy) = match our_fault {
        Some(fault) if needs_servers(&mail) => (Diagnostic::from(fault).words, Some(Remedy::ShowNetwork)),
        _ if needs_servers(&mail) && can_download == Some(false) => why_not(&row, &mail, &servers_down),
        _ => advise(&mail),
    };
    Ok(Trace { mail, can_download, servers_down, advice: advice.to_string(), remedies: remedy.into_iter().collect() })
}

/// QMail downloads the body by itself, and an attachment only when it is clicked.
fn needs_servers(mail: &MailView) -> bool {
    let is_wanted = mail.tell.kind == Kind::Mail && mail.removed.is_none() && !mail.lost;
    is_wanted && (mail.progress < MailProgress::Downloaded || mail.tell.attachments.is_some_and(|count| count > 0))
}

fn why_not(row: &TellRow, mail: &MailView, down: &[RaidaId]) -> (Message, Option<Remedy>) {
    if row.servers.and_then(|servers| servers.suffice(0)) == Some(false) {
        return (message!("trace-incomplete"), None);
    }
    let servers = Value::list(down.iter().map(|raida| raida.number()), RaidaId::COUNT);
    let id = if mail.progress < MailProgress::Downloaded { "trace-servers-down" } else { "trace-attachments-down" };
    (message!(id, count = down.len(), servers = servers), Some(Remedy::ShowNetwork))
}

fn advise(mail: &MailView) -> (Message, Option<Remedy>) {
    let in_qmail = |id| (Message::new(id), Some(Remedy::OpenQmail));
    match (mail.removed, mail.progress) {
        _ if mail.tell.kind != Kind::Mail => (message!("trace-not-mail"), None),
        _ if mail.lost => (message!("trace-taken"), None),
        (Some(Removal::Deleted), _) => (message!("trace-deleted"), None),
        (Some(Removal::Binned), _) => in_qmail("trace-binned"),
        (None, MailProgress::Read) => in_qmail("trace-read"),
        (None, MailProgress::Downloaded) if needs_servers(mail) => in_qmail("trace-body-downloaded"),
        (None, MailProgress::Downloaded) => in_qmail("trace-downloaded"),
        (None, MailProgress::Collected) => in_qmail("trace-collected"),
        (None, MailProgress::Announced) => in_qmail("trace-announced"),
    }
}

/// Our database follows only unseen mail in QMail's, and only while a watcher runs, so QMail's is asked afresh.
fn with_qmail(state: &AppState, mut rows: Vec<TellRow>) -> Vec<TellRow> {
    let place_of = |row: &TellRow| state.mailbox(row.view.mailbox)?.folder.database.clone().zip(row.guid);
    let mut orders = HashMap::<PathBuf, Vec<Guid>>::new();
    rows.iter().filter_map(place_of).for_each(|(path, guid)| orders.entry(path).or_default().push(guid));
    let found =
        qmail::in_time(orders, qmail::READ_TIMEOUT, |(path, guids)| Some((database::look_up(&path, &guids)?, path)));
    let mut in_qmail = HashMap::new();
    for (mails, path) in found.into_iter().flatten().flatten() {
        in_qmail.extend(mails.into_iter().map(|mail| ((path.clone(), mail.guid), mail)));
    }
    for row in &mut rows {
        if let Some(mail) = place_of(row).and_then(|place| in_qmail.get(&place)) {
            row.follow(mail);
        }
    }
    rows
}
