//! The one line that sums everything up. "No new mail" is said only while every beacon is really being watched.

use jiff::Timestamp;

use super::{clock_time, counted, listed, summary};
use crate::{
    hub::{Post, Watched, is_our_network},
    view::{Cause, Coverage, Icon, State, Verdict},
    watcher::Caveat,
};

/// `unseen` is `None` while the database cannot be read.
pub(crate) fn verdict(mailboxes: &[Watched], unseen: Option<u32>, snoozed: bool, now: Timestamp) -> Verdict {
    let active = mailboxes.iter().filter(|mailbox| !mailbox.settings.paused);
    let seats: Vec<_> = active.flat_map(|mailbox| mailbox.posts.iter().map(move |post| (mailbox, post))).collect();
    let coverage = Coverage::of(seats.iter().map(|(_, post)| post.health.is_watching()));
    let troubled: Vec<_> = seats
        .iter()
        .copied()
        .filter(|(_, post)| !post.health.is_watching() && post.health.state() != State::Connecting)
        .collect();
    let trouble = !troubled.is_empty() || unseen.is_none();
    let paused = mailboxes.iter().filter(|mailbox| mailbox.settings.paused).count();

    let (headline, mut detail) = match &seats[..] {
        [] if mailboxes.is_empty() => ("No mailbox yet".into(), "add one to start watching".into()),
        [] => ("Paused".into(), "mail is not being watched".into()),
        _ if !troubled.is_empty() => {
            (troubled_headline(&seats, coverage, now), troubled_detail(&troubled, &seats, mailboxes.len()))
        }
        _ if coverage != Coverage::Full => ("Connecting…".into(), "not yet known whether there is mail".into()),
        _ => all_watched(&seats, paused > 0, now),
    };
    if paused > 0 && !seats.is_empty() {
        detail = format!("{detail} · {paused} paused");
    }
    let headline = match unseen {
        None => "Can't tell whether there is mail".into(),
        Some(0) => headline,
        Some(new) => format!("{new} new"),
    };
    let unseen = unseen.unwrap_or(0);
    let icon = match coverage {
        Coverage::Full if snoozed && !trouble => Icon::Snoozed,
        _ if unseen > 0 && trouble => Icon::NewMailAndTrouble,
        _ if unseen > 0 => Icon::NewMail,
        Coverage::Full if !trouble => Icon::Quiet,
        Coverage::Full | Coverage::Partial => Icon::PartlyWatched,
        Coverage::None => Icon::NotWatching,
    };
    Verdict { icon, coverage, trouble, unseen, headline, detail, claim: Default::default() }
}

type Seat<'a> = (&'a Watched, &'a Post);

fn all_watched(seats: &[Seat], some_paused: bool, now: Timestamp) -> (String, String) {
    let healths = || seats.iter().map(|(_, post)| &post.health);
    let watching = match seats.len() {
        1 => "the beacon is watching".to_owned(),
        2 => "both beacons watching".to_owned(),
        all => format!("all {all} beacons watching"),
    };
    let last_look = healths().filter(|health| health.is_polled()).filter_map(|health| health.last_look).min();
    let may_hide_mail = healths()
        .flat_map(|health| &health.caveats)
        .any(|caveat| matches!(caveat, Caveat::ListCut | Caveat::OddRecord));
    if healths().any(|health| health.catching_up.is_some()) {
        ("Catching up…".into(), "reading what the beacons hold".into())
    } else if let Some(last_look) = last_look {
        ("No new mail seen".into(), format!("last looked at {}", clock_time(last_look, now)))
    } else if may_hide_mail {
        ("No new mail seen".into(), "a beacon's list may be incomplete".into())
    } else {
        (if some_paused { "No new mail seen" } else { "No new mail" }.into(), watching)
    }
}

fn troubled_headline(seats: &[Seat], coverage: Coverage, now: Timestamp) -> String {
    let only_unasked = |(_, post): &Seat| matches!(post.health.cause(), None | Some(Cause::KeyLocked));
    match coverage {
        Coverage::Full | Coverage::Partial => "Mail may be waiting".into(),
        Coverage::None if seats.iter().all(only_unasked) => {
            match seats.iter().all(|(mailbox, _)| mailbox.is_beside_client()) {
                true => "Watching only while QMail is open".into(),
                false => "Not watching for mail".into(),
            }
        }
        Coverage::None => {
            let since = seats.iter().map(|(_, post)| post.since.0).max().unwrap_or(now);
            format!("Can't check for mail since {}", clock_time(since, now))
        }
    }
}

fn troubled_detail(troubled: &[Seat], seats: &[Seat], mailboxes: usize) -> String {
    if is_our_network(seats.iter().map(|&(_, post)| post)) {
        return "no beacon reachable, probably this computer's network".into();
    }
    let Some(&(mailbox, worst)) =
        troubled.iter().max_by_key(|(_, post)| (post.health.trouble.is_some(), post.lasted()))
    else {
        return String::new();
    };
    let is_alike = |(_, post): &&Seat| {
        (post.health.state(), post.health.trouble.is_some()) == (worst.health.state(), worst.health.trouble.is_some())
    };
    let (alike, others): (Vec<&Seat>, Vec<&Seat>) = troubled.iter().partition(|seat| {
        is_alike(seat) && (seat.1.raida == worst.raida || summary(seat.0, seat.1) == summary(mailbox, worst))
    });
    let mut raidas: Vec<_> = alike.iter().map(|(_, post)| post.raida.number()).collect();
    raidas.sort_unstable();
    let mut detail = format!("RAIDA {} {}", listed(raidas.iter().map(u8::to_string)), summary(mailbox, worst));
    if mailboxes > 1 && alike.iter().all(|(other, _)| other.address() == mailbox.address()) {
        detail = format!("{}: {detail}", mailbox.title());
    }
    match others[..] {
        [] => detail,
        [(other, post)] => format!("{detail}, {} {}", post.raida, summary(other, post)),
        _ => format!("{detail}, and {} not watched", counted(others.len() as u64, "more beacon")),
    }
}
