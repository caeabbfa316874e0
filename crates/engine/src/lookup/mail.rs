//! Finding mail in our database, and asking QMail's how far each has got.

use std::{collections::HashMap, path::PathBuf, rc::Rc};

use tellwatch_wire::{Guid, Kind};
use tellwatch_words::{Message, message};

use super::{Environment, block_on, search};
use crate::{
    error::{Result, error},
    model::{AppState, Diagnostic},
    net::{Availability, RealWorld},
    present,
    qmail::{self, database},
    store::{Db, Store, TellRow},
    text,
    view::{MailId, MailPage, MailProgress, MailQuery, MailView, Remedy, Trace},
};

pub(crate) fn mail(env: &Environment, query: &MailQuery) -> Result<MailPage> {
    let state = env.state_without_beacons()?;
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
    db.find_ids(query, search::search(state, query.search.as_deref().unwrap_or_default()))
}

fn row_of(env: &Environment, id: MailId) -> Result<TellRow> {
    let typed = match id {
        MailId::Row(id) => {
            return Store::peek(&env.home, |db| db.tell(id))?.flatten().ok_or_else(|| error!("error-mail-gone"));
        }
        MailId::Guid(typed) => typed,
    };
    let guid = search::parse_guid(&typed).ok_or_else(|| error!("error-not-a-guid", typed = text::quoted(&typed)))?;
    let row = Store::peek(&env.home, |db| db.tell_by_guid(guid))?.flatten();
    row.ok_or_else(|| error!("error-no-such-mail", guid = guid.to_string()))
}

pub(crate) fn trace(env: &Environment, id: MailId) -> Result<Trace> {
    let (row, state) = (row_of(env, id)?, env.state()?);
    let row = with_qmail(&state, vec![row]).pop().ok_or_else(|| error!("error-mail-gone"))?;
    let mail = present::mail_view(&state, &row);
    let asking = Availability::of(Rc::new(RealWorld::new(env.is_demo)), &state, row.view.mailbox, vec![row.servers]);
    let servers = block_on(asking)?.pop().ok_or_else(|| error!("error-mail-gone"))?;
    let (advice, remedy) = match servers.our_fault {
        Some(fault) if needs_servers(&mail) => (Diagnostic::from(fault).words, Some(Remedy::ShowNetwork)),
        _ if needs_servers(&mail) && servers.can_download == Some(false) => why_not(&row, &mail, &servers),
        _ => present::next_step(&state, &mail),
    };
    let (advice, remedies) = (advice.to_string(), remedy.into_iter().collect());
    Ok(Trace { mail, can_download: servers.can_download, servers_down: servers.down, advice, remedies })
}

/// QMail downloads the body by itself, and an attachment only when it is clicked.
fn needs_servers(mail: &MailView) -> bool {
    let is_wanted = mail.tell.kind == Kind::Mail && mail.removed.is_none() && !mail.lost && !mail.download_failed;
    is_wanted && (mail.progress < MailProgress::Downloaded || mail.tell.attachments.is_some_and(|count| count > 0))
}

fn why_not(row: &TellRow, mail: &MailView, servers: &Availability) -> (Message, Option<Remedy>) {
    if row.servers.and_then(|servers| servers.suffice(0)) == Some(false) {
        return (message!("trace-incomplete"), None);
    }
    let id = if mail.progress < MailProgress::Downloaded { "trace-servers-down" } else { "trace-attachments-down" };
    (message!(id, count = servers.down.len(), servers = servers.down_in_words()), Some(Remedy::ShowNetwork))
}

/// Our database follows only unseen mail in QMail's, and only while a watcher runs, so QMail's is asked afresh.
pub(super) fn with_qmail(state: &AppState, mut rows: Vec<TellRow>) -> Vec<TellRow> {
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
