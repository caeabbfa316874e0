//! `watch` and `seen`.

use std::{
    io::{self, Write},
    num::NonZeroU32,
};

use anyhow::Context;
use jiff::Timestamp;
use tellwatch_demo::Demo;
use tellwatch_engine::{
    Audience, Engine, Home, Options, control, tell_in_words,
    view::{Coverage, Event, Request, State, TellView},
};

use crate::{
    health::not_running,
    output::{FAINT, STRONG, WARY, local_time, note, say, tone},
};

const ALREADY_RUNNING: &str =
    "Tellwatch is already running for these mailboxes. Ask it with `tellwatch status`, or quit it first.";

pub(crate) fn watch(home: Home, json: bool, refresh_seconds: Option<NonZeroU32>, demo: bool) -> anyhow::Result<()> {
    let options = Options { refresh_seconds, demo };
    let demo = demo.then(Demo::start).transpose()?;
    let home = demo.as_ref().map_or(home, |demo| Home::at(&demo.home_folder()));
    let engine = Engine::open(home, options)?.context(ALREADY_RUNNING)?;
    if options.demo {
        note!("{WARY}Demo:{WARY:#} the beacons and the mail are simulated. Press Ctrl+C to stop.");
    }
    if !engine.has_mailboxes() {
        note!("No mailbox has been added, so nothing is watched until you run `tellwatch add`.");
    }
    Ok(engine.run(Audience::Lines(Box::new(move |events| print(events, json))))?)
}

/// One write per line, so that a reader never sees half of one.
fn print(events: &[Event], json: bool) -> io::Result<()> {
    for event in events {
        if json {
            io::stdout().write_all((serde_json::to_string(event)? + "\n").as_bytes())?;
        } else {
            say!("{FAINT}{}{FAINT:#}  {}", local_time(Timestamp::now()), in_words(event))?;
        }
    }
    io::stdout().flush()
}

fn in_words(event: &Event) -> String {
    match event {
        Event::Tell(tell) => {
            let weight = if tell.unseen { STRONG } else { FAINT };
            format!("{}  {weight}{}{weight:#}", tell.mailbox, tell_in_words(tell))
        }
        Event::Count { mailbox, raida, retained } => {
            format!("{mailbox}  {STRONG}New mail on {raida}{STRONG:#}, which now holds {retained}")
        }
        Event::Beacon { mailbox, beacon } => {
            let tone = tone(beacon);
            let details = match (beacon.state, beacon.skew_seconds.zip(beacon.retained), &beacon.advice) {
                (_, _, Some(advice)) => format!(". {} {advice}", beacon.meaning),
                (State::Reachable, Some((skew, retained)), _) => format!(" (skew {skew:+} s, backlog {retained})"),
                _ => String::new(),
            };
            format!("{mailbox}  {} {tone}{}{tone:#}{details}", beacon.raida, beacon.summary)
        }
        Event::Coverage { mailbox, coverage } => match coverage {
            Coverage::Full => format!("{mailbox}  Every beacon is being watched"),
            Coverage::Partial => format!("{mailbox}  Only some beacons are being watched"),
            Coverage::None => format!("{mailbox}  No beacon is being watched"),
        },
        Event::Warning(warning) => {
            let mailbox = warning.mailbox.map(|mailbox| format!("{mailbox}  ")).unwrap_or_default();
            let raida = warning.raida.map(|raida| format!("{raida} ")).unwrap_or_default();
            format!("{mailbox}{raida}{WARY}warning:{WARY:#} {}", warning.message)
        }
    }
}

pub(crate) fn mark_seen(home: &Home) -> anyhow::Result<()> {
    let newest = Request::Tells { before_id: None, limit: 1 };
    if let Some(tell) = control::ask::<Vec<TellView>>(home, &newest)?.ok_or_else(not_running)?.first() {
        control::ask::<()>(home, &Request::MarkAllSeen { through_id: tell.id })?.ok_or_else(not_running)?;
    }
    Ok(())
}
