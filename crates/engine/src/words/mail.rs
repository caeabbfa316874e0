//! Mail in words: notifications, list lines, and warnings about mail that may be lost.

use jiff::Timestamp;
use tellwatch_wire::{Address, Kind, RaidaId, SenderTime};

use super::{clock_time, counted, listed};
use crate::view::TellView;

/// A title and a body.
pub(crate) type Message = (String, String);

fn sender(tell: &TellView) -> Option<String> {
    tell.sender_name.clone().or_else(|| tell.sender.clone())
}

fn contents(tell: &TellView) -> Option<String> {
    let size = tell.size.map(|bytes| match bytes {
        0..1000 => counted(bytes, "byte"),
        1000..999_500 => format!("{:.0} kB", f64::from(bytes) / 1e3),
        _ => format!("{:.1} MB", f64::from(bytes) / 1e6),
    });
    let attachments = tell.attachments.filter(|&count| count > 0).map(|count| counted(count, "attachment"));
    let parts: Vec<_> = tell.subject.clone().or(size).into_iter().chain(attachments).collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// "Mail from Ada Byron: 2 kB · 1 attachment".
pub fn tell_in_words(tell: &TellView) -> String {
    let what = match tell.kind {
        Kind::Mail if tell.backlog => "Earlier mail",
        Kind::Mail if tell.edit => "Edited mail",
        Kind::Mail => "Mail",
        Kind::Receipt => "Read receipt",
        Kind::Deletion => "Deletion",
        Kind::Other => "Notice",
    };
    let from = sender(tell).map(|sender| format!(" from {sender}")).unwrap_or_default();
    let contents = contents(tell).filter(|_| tell.kind == Kind::Mail).map(|contents| format!(": {contents}"));
    format!("{what}{from}{}", contents.unwrap_or_default())
}

/// `latest` is empty where details are hidden. `mailboxes` names their recipients, where there is more than one.
pub(crate) fn new_mail(new: u32, backlog: u32, latest: &[TellView], mailboxes: Vec<String>) -> Message {
    let earlier = format!("{} listed, and not counted as new.", counted(backlog, "earlier mail"));
    let (title, details) = match (new, latest) {
        (0, _) => return ("Tellwatch found earlier mail".into(), earlier),
        (1, [tell]) => {
            let what = if tell.edit { "Edited mail" } else { "New mail" };
            (sender(tell).map_or(what.into(), |sender| format!("{what} from {sender}")), contents(tell))
        }
        (1, _) => ("New mail".into(), None),
        _ => {
            let senders = listed(latest.iter().filter_map(sender));
            (format!("{new} new mails"), (!senders.is_empty()).then(|| format!("From {senders}")))
        }
    };
    let details = details.unwrap_or_else(|| format!("Open QMail to read {}.", if new == 1 { "it" } else { "them" }));
    let recipients = (!mailboxes.is_empty()).then(|| format!("To {}", listed(mailboxes)));
    let lines: Vec<_> = [Some(details), recipients, (backlog > 0).then_some(earlier)].into_iter().flatten().collect();
    (title, lines.join("\n"))
}

pub(crate) fn gap(raida: RaidaId, days_away: i64, retention_days: u16) -> String {
    format!(
        "{raida} was not watched for {days_away} days, and it keeps mail for {retention_days}. \
         Mail from early in that time may have expired; ask anyone you expected to hear from."
    )
}

pub(crate) fn mail_taken(raida: RaidaId, mails: &[(Address, SenderTime)], more_may_be_gone: bool) -> String {
    let each = mails.iter().map(|(sender, sent)| {
        let sent = Timestamp::from_second(sent.0.into()).unwrap_or_default();
        format!("from {sender}, sent {}", clock_time(sent, Timestamp::UNIX_EPOCH))
    });
    format!(
        "{raida} is outdated and deletes mail that is fetched, so Tellwatch has stopped fetching there. \
         QMail may never get {}: {}.{} Ask for it to be sent again.",
        counted(mails.len() as u64, "mail"),
        each.collect::<Vec<_>>().join("; "),
        if more_may_be_gone { " Other recent mail may be gone too." } else { "" },
    )
}
