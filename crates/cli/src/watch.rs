//! `watch`.

use std::{
    io::{self, Write},
    num::NonZeroU32,
};

use anyhow::Context;
use jiff::Zoned;
use tellwatch_demo::Demo;
use tellwatch_engine::{
    Audience, Engine, Home, Options, control, tell_in_words,
    view::{BeaconView, Coverage, Event, MailId, TellView, TraceMail},
};
use tellwatch_words::text;

use crate::{
    mail::print_whereabouts,
    output::{Explanations, FAINT, STRONG, Titles, WARY, label, note, say, side_by_side, state_and_figures},
};

pub(crate) fn watch(home: Home, json: bool, refresh_seconds: Option<NonZeroU32>, demo: bool) -> anyhow::Result<()> {
    let options = Options { refresh_seconds, demo };
    let demo = demo.then(Demo::start).transpose()?;
    let home = demo.as_ref().map_or(home, |demo| Home::at(&demo.home_folder()));
    let engine = Engine::open(home.clone(), options)?.with_context(|| text!("cli-already-running"))?;
    if options.demo {
        note!("{WARY}{}{WARY:#}", text!("cli-demo-started"));
    }
    if !engine.has_mailboxes() {
        note!("{}", text!("cli-watching-nothing"));
    }
    let mut explanations = Explanations::default();
    let print = move |events: &[Event]| {
        let titles = std::cell::LazyCell::new(|| Titles::of(&home));
        for event in events {
            if json {
                // One write per line, so that a reader never sees half of one.
                io::stdout().write_all((serde_json::to_string(event)? + "\n").as_bytes())?;
                continue;
            }
            say!(
                "{FAINT}{}{FAINT:#}  {}",
                Zoned::now().strftime("%F %T"),
                in_words(event, &titles, &mut explanations)
            )?;
            if options.demo {
                explain_if_stuck(&home, event)?;
            }
        }
        io::stdout().flush()
    };
    Ok(engine.run(Audience::Lines(Box::new(print)))?)
}

/// The demo's home is thrown away, so nobody can run `trace` on it. It shows what that would say.
fn explain_if_stuck(home: &Home, event: &Event) -> io::Result<()> {
    let Event::Tell(tell @ TellView { unseen: true, .. }) = event else { return Ok(()) };
    match control::ask(home, TraceMail { id: MailId::Row(tell.id) }) {
        Ok(Some(trace)) if trace.can_download == Some(false) => print_whereabouts(&trace),
        _ => Ok(()),
    }
}

fn in_words(event: &Event, titles: &Titles, explanations: &mut Explanations) -> String {
    match event {
        Event::Tell(tell) => {
            let weight = if tell.unseen { STRONG } else { FAINT };
            format!("{}  {weight}{}{weight:#}", titles.get(tell.mailbox), tell_in_words(tell))
        }
        Event::Count { mailbox, raida, retained } => {
            let news = text!("cli-counted-mail", raida = raida.number(), count = *retained);
            format!("{}  {STRONG}{news}{STRONG:#}", titles.get(*mailbox))
        }
        Event::Beacon { mailbox, beacon } => {
            // No event says when it has caught up, so "catching up" would stand as the last word on it.
            let state = if beacon.catching_up.is_some() && beacon.is_watched() {
                text!("cli-reachable")
            } else {
                beacon.summary.clone()
            };
            let trouble = trouble(beacon).map(|words| explanations.once(*mailbox, beacon.raida, words));
            let facts = side_by_side([Some(state_and_figures(beacon, &state)), trouble]);
            format!("{}  {} {facts}", titles.get(*mailbox), beacon.raida)
        }
        Event::Coverage { mailbox, coverage } => {
            let id = match coverage {
                Coverage::Full => "cli-coverage-full",
                Coverage::Partial => "cli-coverage-partial",
                Coverage::None => "cli-coverage-none",
            };
            format!("{}  {}", titles.get(*mailbox), text!(id))
        }
        Event::Warning(warning) => {
            let mut message = warning.brief.clone();
            if let Some((mailbox, raida)) = warning.mailbox.zip(warning.raida) {
                message = explanations.once(mailbox, raida, message);
            }
            let mailbox = warning.mailbox.map(|mailbox| format!("{}  ", titles.get(mailbox))).unwrap_or_default();
            let raida = warning.raida.map(|raida| format!("{raida} ")).unwrap_or_default();
            format!("{mailbox}{raida}{} {message}", label(text!("cli-label-warning")))
        }
    }
}

/// Why it cannot be asked. What limits a beacon that answers comes as a warning, and `status` has the advice.
fn trouble(beacon: &BeaconView) -> Option<String> {
    beacon.cause.map(|_| beacon.meaning.clone())
}
