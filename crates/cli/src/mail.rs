//! `mail` and `trace`.

use std::{collections::BTreeMap, io};

use tellwatch_engine::{
    Home, ask, find_mailbox, tell_in_words,
    view::{ListMail, MailId, MailProgress, MailQuery, MailView, Remedy, Removal, StepOutcome, Trace, TraceMail},
};
use tellwatch_words::{Value, text};

use crate::{
    arguments::MailFilter,
    output::{BAD, FAINT, STRONG, Titles, moment, note, say, side_by_side, steps},
};

const STAGES: [(MailProgress, &str); 4] = [
    (MailProgress::Announced, "cli-progress-announced"),
    (MailProgress::Collected, "cli-progress-collected"),
    (MailProgress::Downloaded, "cli-progress-downloaded"),
    (MailProgress::Read, "cli-progress-read"),
];

pub(crate) fn list(home: &Home, filter: MailFilter) -> anyhow::Result<()> {
    let mailbox = filter.mailbox.map(|mailbox| find_mailbox(home, &mailbox)).transpose()?;
    let query = MailQuery {
        unseen: filter.unseen,
        mailbox,
        search: filter.search,
        limit: filter.limit,
        ..MailQuery::default()
    };
    let page = ask(home, ListMail { query: query.clone() })?;
    if filter.format.json {
        return Ok(say!("{}", serde_json::to_string(&BTreeMap::from([("mail", page.mail)]))?)?);
    }
    let times: Vec<_> = page.mail.iter().map(|mail| moment(mail.time).to_string()).collect();
    let width = times.iter().map(|time| time.chars().count()).max().unwrap_or(0);
    let titles = Titles::of(home);
    page.mail.iter().zip(&times).try_for_each(|(mail, time)| print_row(mail, &titles, time, width))?;
    // An empty list must not read as "no mail", which only a watcher can know.
    match page.total {
        0 if query.search.is_some() => note!("{}", text!("cli-nothing-matches")),
        0 if query.unseen => note!("{}", text!("cli-nothing-new")),
        0 => note!("{}", text!("cli-nothing-listed")),
        total if page.mail.len() < total as usize => {
            note!("{}", text!("cli-some-listed", count = page.mail.len(), total = total));
        }
        _ => {}
    }
    Ok(())
}

fn print_row(mail: &MailView, titles: &Titles, time: &str, width: usize) -> io::Result<()> {
    let tell = &mail.tell;
    let weight = if tell.unseen { STRONG } else { anstyle::Style::new() };
    let progress = STAGES.iter().find(|(stage, _)| *stage == mail.progress).map(|&(_, id)| text!(id));
    let fate = match mail.removed {
        Some(Removal::Binned) => Some("panel-tag-binned"),
        Some(Removal::Deleted) => Some("panel-tag-deleted"),
        None if mail.download_failed => Some("panel-tag-download-failed"),
        None => mail.lost.then_some("panel-tag-lost"),
    };
    // A sender's name hides the address, which `mute` takes.
    let route = match tell.sender.as_ref().filter(|_| tell.sender_name.is_some()) {
        Some(sender) => format!("{sender} → {}", titles.get(tell.mailbox)),
        None => format!("→ {}", titles.get(tell.mailbox)),
    };
    let facts = [
        tell.unseen.then(|| text!("cli-mail-new")),
        progress,
        fate.map(|id| text!(id)),
        Some(route),
        tell.guid.clone(),
    ];
    say!("{time:>width$}  {weight}{}{weight:#}", tell_in_words(tell))?;
    say!("{:width$}  {FAINT}{}{FAINT:#}", "", side_by_side(facts))
}

pub(crate) fn trace(home: &Home, guid: &str, json: bool) -> anyhow::Result<()> {
    let trace = ask(home, TraceMail { id: MailId::Guid(guid.into()) })?;
    if json {
        return Ok(say!("{}", serde_json::to_string(&trace)?)?);
    }
    let tell = &trace.mail.tell;
    say!("{STRONG}{}{STRONG:#}", tell_in_words(tell))?;
    let facts = [
        tell.sender.clone().map(|sender| text!("cli-trace-sender", address = sender)),
        Some(text!("cli-trace-mailbox", address = tell.mailbox.to_string())),
        tell.raida.map(|raida| text!("cli-trace-beacon", raida = raida.number())),
        tell.sent.map(|time| text!("cli-trace-sent", time = moment(time))),
        Some(text!("cli-trace-arrived", time = moment(tell.arrived))),
        tell.total_size.map(|bytes| text!("cli-trace-size", size = Value::Bytes(bytes))),
        tell.guid.clone().map(|guid| text!("cli-trace-id", guid = guid)),
    ];
    facts.iter().flatten().try_for_each(|fact| say!("  {fact}"))?;
    say!()?;
    Ok(print_whereabouts(&trace)?)
}

/// How far it has got, what holds it up, and what to do.
pub(crate) fn print_whereabouts(trace: &Trace) -> io::Result<()> {
    let progress = trace.mail.progress;
    let outcome = |stage| if stage <= progress { StepOutcome::Passed } else { StepOutcome::NotReached };
    say!("  {}", steps(STAGES.map(|(stage, id)| (outcome(stage), text!(id)))))?;
    // Such advice names the servers, or the network, itself.
    if trace.remedies.contains(&Remedy::ShowNetwork) {
        return say!("  {BAD}{}{BAD:#}", trace.advice);
    }
    if progress < MailProgress::Downloaded && trace.mail.removed.is_none() && !trace.remedies.is_empty() {
        match trace.can_download {
            Some(true) => say!("  {}", text!("cli-download-possible"))?,
            Some(false) => say!("  {BAD}{}{BAD:#}", text!("cli-download-impossible"))?,
            None => say!("  {}", text!("cli-download-unknown"))?,
        }
        if !trace.servers_down.is_empty() {
            let servers = Value::list(trace.servers_down.iter().map(|raida| raida.number()), usize::MAX);
            say!("  {}", text!("cli-servers-down", servers = servers))?;
        }
    }
    say!("  {}", trace.advice)
}
