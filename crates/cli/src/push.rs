//! `push`.

use std::io::{self, BufRead, IsTerminal, Read};

use anstyle::{AnsiColor, Color, Style};
use serde_json::json;
use tellwatch_engine::{
    Home, ask,
    view::{GetPush, Push, PushChange, PushDelivery, PushService, SetPush, TestPush},
};
use tellwatch_words::{Value, text};

use crate::{
    arguments::{Answer, PushOptions},
    output::{BAD, STRONG, moment, note, say, side_by_side},
};

/// A camera needs this many light modules around the code.
const MARGIN: usize = 4;
const INK_ON_PAPER: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightWhite)));

pub(crate) fn push(home: &Home, options: PushOptions) -> anyhow::Result<()> {
    let change = PushChange {
        phone: options.phone.map(Answer::is_yes),
        mailbox: options.mailbox.map(|typed| tellwatch_engine::find_mailbox(home, &typed)).transpose()?,
        only_unseen: options.only_unseen.map(Answer::is_yes),
        new_address: options.new_address.then_some(true),
        machine: options.machine,
        server: options.server,
        token: match options.token {
            Some(token) if token == "-" => Some(read_token()?),
            token => token,
        },
        alarm: options.alarm.map(Answer::is_yes),
        webhook: options.webhook,
        heartbeat: options.heartbeat,
        heartbeat_seconds: options.heartbeat_seconds,
        details: options.details.map(Answer::is_yes),
    };
    if change != PushChange::default() {
        ask(home, SetPush { change })?;
    }
    // A new address is shown even if its test fails.
    let tested = options.test.then(|| ask(home, TestPush));
    let push = ask(home, GetPush)?;
    if options.format.json {
        let mut push = json!(push);
        push.as_object_mut().and_then(|fields| fields.remove("qr_code"));
        say!("{push}")?;
    } else {
        show(&push, options.test)?;
    }
    if tested.transpose()?.is_some() {
        note!("{}", text!("push-tested"));
    }
    Ok(())
}

/// Reads the first line, and no more of it than it takes to see that it is too long.
fn read_token() -> io::Result<String> {
    let mut line = Vec::new();
    io::stdin().lock().take(PushChange::LONGEST_TOKEN as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).into_owned())
}

fn show(push: &Push, was_tested: bool) -> io::Result<()> {
    match push.ntfy.as_ref().zip(push.topic.as_ref()) {
        None => say!("{}", text!("cli-phone-off"))?,
        Some((address, topic)) => show_phone(push, address, topic)?,
    }
    if push.ntfy.is_some() || push.webhook.is_some() {
        say!("{}", text!(if push.details { "cli-push-details" } else { "cli-push-discreet" }))?;
    }
    push.deliveries.iter().try_for_each(|delivery| show_delivery(push, delivery, was_tested))
}

fn show_phone(push: &Push, address: &str, topic: &str) -> io::Result<()> {
    say!("{}\n{STRONG}{address}{STRONG:#}\n", text!("push-subscribe"))?;
    if let Some(link) = &push.android_link {
        say!("{}\n{link}", text!("cli-push-android"))?;
        if io::stdout().is_terminal() {
            draw(&push.qr_code)?;
        }
        say!("")?;
    }
    say!("{}", text!(if push.android_link.is_some() { "push-iphone" } else { "push-by-hand" }))?;
    say!("  {}  {STRONG}{topic}{STRONG:#}", text!("push-topic"))?;
    if !push.is_public_server {
        say!("{}\n  {}  {STRONG}{}{STRONG:#}", text!("push-other-server"), text!("push-server"), push.server)?;
        say!("{}", text!("push-upstream"))?;
    }
    say!("\n{}", text!("push-who-can-read", server = &*push.server))?;
    if push.only_unseen {
        say!("{}", text!("cli-push-only-unseen"))?;
    }
    let mut left_out = push.mailboxes.iter().filter(|mailbox| !mailbox.phone);
    left_out.try_for_each(|mailbox| {
        let title = mailbox.name.clone().unwrap_or_else(|| mailbox.address.to_string());
        say!("{}", text!("cli-push-mailbox-off", mailbox = title))
    })
}

fn show_delivery(push: &Push, delivery: &PushDelivery, was_tested: bool) -> io::Result<()> {
    let every = text!("cli-push-every", interval = Value::Seconds(push.heartbeat_seconds.into()));
    let (name, facts) = match delivery.service {
        PushService::Ntfy => ("push-service-ntfy", [push.has_token.then(|| text!("cli-push-has-token")), None]),
        PushService::Webhook => ("push-service-webhook", [push.webhook.clone(), None]),
        PushService::Heartbeat => ("push-service-heartbeat", [push.heartbeat.clone(), Some(every)]),
        PushService::Alarm => ("push-service-alarm", [None, None]),
    };
    let last = match delivery.last_delivered {
        Some(time) => Some(text!("push-last-delivered", time = moment(time))),
        // Only a running watcher notes a test.
        None => (!was_tested).then(|| text!("push-never-delivered")),
    };
    say!("\n{STRONG}{}{STRONG:#}  {}", text!(name), side_by_side(facts.into_iter().chain([last])))?;
    if delivery.service == PushService::Heartbeat {
        say!("  {}", text!("push-monitor-interval", seconds = push.monitor_seconds.to_string()))?;
    }
    delivery.failure.iter().try_for_each(|failure| say!("  {BAD}{failure}{BAD:#}"))
}

/// Two rows to a line, so that the modules are square.
fn draw(code: &[Vec<bool>]) -> io::Result<()> {
    let is_dark = |x: usize, y: usize| Some(*code.get(y.checked_sub(MARGIN)?)?.get(x.checked_sub(MARGIN)?)?);
    let size = code.len() + 2 * MARGIN;
    for y in (0..size).step_by(2) {
        let block = |x| match [y, y + 1].map(|y| is_dark(x, y) == Some(true)) {
            [true, true] => '█',
            [true, false] => '▀',
            [false, true] => '▄',
            [false, false] => ' ',
        };
        say!("{INK_ON_PAPER}{}{INK_ON_PAPER:#}", String::from_iter((0..size).map(block)))?;
    }
    Ok(())
}
