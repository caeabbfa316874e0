//! Finding mail in our database, and asking QMail's how far each has got.

use std::{collections::HashMap, path::PathBuf};

use tellwatch_wire::{Address, Guid, Kind, RaidaId};
use tellwatch_words::{Message, Value, message};

use super::{FOLDER_PATIENCE, locate_within, network::call_roll};
use crate::{
    error::{Result, error},
    home::Home,
    model::{AppState, Finding},
    net, present,
    qmail::{self, database},
    settings,
    store::{Candidate, Store, TellRow},
    text,
    view::{MailPage, MailProgress, MailQuery, MailView, Remedy, Trace},
};

pub(crate) fn mail(home: &Home, query: &MailQuery) -> Result<MailPage> {
    let state = with_contacts(home)?;
    let sought = query.search.as_deref().map(|text| text::caseless(text.trim())).filter(|text| !text.is_empty());
    let mut senders: HashMap<Address, bool> = HashMap::new();
    let is_wanted = |mail: Candidate| {
        let Some(sought) = &sought else { return Ok(true) };
        let has_it = |text: &str| text::caseless(text).contains(sought);
        let names =
            |sender| state.mailboxes.iter().filter_map(move |mailbox| mailbox.contacts.get(&sender)?.name.as_deref());
        let is_sought =
            |sender| *senders.entry(sender).or_insert_with(|| has_it(&sender.to_string()) || names(sender).any(has_it));
        Ok(mail.subject()?.is_some_and(has_it) || mail.sender()?.is_some_and(is_sought))
    };
    let (rows, total) = Store::peek(home, |db| db.find_tells(query, is_wanted))?.unwrap_or_default();
    let mut mail = views(&state, &rows);
    mail.retain(|mail| mail.tell.unseen || !query.unseen);
    Ok(MailPage { total: total - (rows.len() - mail.len()) as u32, mail })
}

pub(crate) fn trace(home: &Home, typed: &str, is_demo: bool) -> Result<Trace> {
    let mut guid = Guid([0; 16]);
    let digits = typed.trim().trim_matches(['{', '}']).replace('-', "");
    hex::decode_to_slice(digits, &mut guid.0).map_err(|_| error!("error-not-a-guid", typed = text::quoted(typed)))?;
    let unknown = || error!("error-no-such-mail", guid = guid.to_string());
    let row = Store::peek(home, |db| db.tell_by_guid(guid))?.flatten().ok_or_else(unknown)?;
    let mut state = with_contacts(home)?;
    // Its own mailbox's list of hosts comes first.
    state.mailboxes.sort_by_key(|mailbox| mailbox.address() != row.view.mailbox);
    let mail = views(&state, std::slice::from_ref(&row)).pop().ok_or_else(unknown)?;

    let servers: Vec<_> = row.servers.iter().flat_map(|servers| servers.raidas()).collect();
    // The beacons are asked too, since their answer shows that silent servers are not our own network's doing.
    let beacons = state.mailboxes.iter().take(1).flat_map(|mailbox| &mailbox.beacons).map(|beacon| beacon.raida);
    let asked = servers.iter().copied().chain(beacons.filter(|raida| !servers.is_empty() && !servers.contains(raida)));
    let echoes = call_roll(&state, asked, is_demo)?;
    let our_fault = net::blame(&echoes).filter(|_| !servers.is_empty());
    let down = servers.iter().zip(&echoes).filter(|(_, echo)| echo.is_err() && our_fault.is_none());
    let servers_down: Vec<_> = down.map(|(&raida, _)| raida).collect();
    let can_download = (!servers.is_empty() && our_fault.is_none())
        .then_some(servers_down.len() <= 1 && servers_down.len() < servers.len());

    let (advice, remedy) = match our_fault {
        Some(fault) if mail.progress < MailProgress::Downloaded => {
            (Finding::from(fault).words, Some(Remedy::ShowNetwork))
        }
        _ => advise(&row, mail.progress, can_download, &servers_down),
    };
    Ok(Trace { mail, can_download, servers_down, advice: advice.to_string(), remedies: remedy.into_iter().collect() })
}

fn advise(
    row: &TellRow,
    progress: MailProgress,
    can_download: Option<bool>,
    down: &[RaidaId],
) -> (Message, Option<Remedy>) {
    match progress {
        _ if row.view.kind != Kind::Mail => (message!("trace-not-mail"), None),
        MailProgress::Read => (message!("trace-read"), Some(Remedy::OpenQmail)),
        MailProgress::Downloaded => (message!("trace-downloaded"), Some(Remedy::OpenQmail)),
        MailProgress::Announced if row.was_taken => (message!("trace-taken"), None),
        _ if can_download == Some(false) => {
            let servers = Value::list(down.iter().map(|raida| raida.number()), RaidaId::COUNT);
            (message!("trace-servers-down", count = down.len(), servers = servers), Some(Remedy::ShowNetwork))
        }
        MailProgress::Collected => (message!("trace-collected"), Some(Remedy::OpenQmail)),
        MailProgress::Announced => (message!("trace-announced"), Some(Remedy::OpenQmail)),
    }
}

fn with_contacts(home: &Home) -> Result<AppState> {
    let mut mailboxes = locate_within(FOLDER_PATIENCE, home, settings::load(home)?.mailboxes);
    let databases = mailboxes.iter().map(|mailbox| mailbox.folder.database.clone());
    let contacts = qmail::in_time(databases, FOLDER_PATIENCE, |path| database::contacts(&path?).ok());
    for (mailbox, contacts) in mailboxes.iter_mut().zip(contacts) {
        mailbox.contacts = contacts.flatten().unwrap_or_default();
    }
    Ok(AppState { mailboxes, ..AppState::default() })
}

/// Our database follows only unseen mail in QMail's, and only while a watcher runs, so QMail's is asked afresh.
fn views(state: &AppState, rows: &[TellRow]) -> Vec<MailView> {
    let mut orders = HashMap::<PathBuf, Vec<Guid>>::new();
    for row in rows {
        if let Some((path, guid)) =
            state.mailbox(row.view.mailbox).and_then(|mailbox| mailbox.folder.database.clone()).zip(row.guid)
        {
            orders.entry(path).or_default().push(guid);
        }
    }
    let found = qmail::in_time(orders, qmail::PATIENCE, |(path, guids)| database::look_up(&path, &guids).ok());
    let (tells, emails): (Vec<_>, Vec<_>) = found.into_iter().flatten().flatten().unzip();
    let tells: HashMap<_, _> = tells.into_iter().flatten().map(|tell| (tell.guid, tell)).collect();
    let emails: HashMap<_, _> = emails.into_iter().flatten().map(|email| (email.guid, email)).collect();

    let view = |row: &TellRow| {
        let (collected, email) =
            (row.guid.and_then(|guid| tells.get(&guid)), row.guid.and_then(|guid| emails.get(&guid)));
        let mut tell = present::tell_view(row, state.contact(row.view.mailbox, row.sender));
        tell.subject = email.and_then(|email| email.subject.clone()).or(tell.subject);
        tell.unseen &= !email.is_some_and(|email| email.is_read || email.is_binned)
            && !collected.is_some_and(|tell| tell.is_binned);
        let progress = match (collected, email) {
            (_, Some(email)) if email.is_read => MailProgress::Read,
            (_, Some(_)) => MailProgress::Downloaded,
            (Some(tell), None) if tell.is_downloaded => MailProgress::Downloaded,
            (Some(_), None) => MailProgress::Collected,
            (None, None) => MailProgress::Announced,
        };
        MailView { tell, progress: progress.max(row.progress), time: row.shown_time() }
    };
    rows.iter().map(view).collect()
}
