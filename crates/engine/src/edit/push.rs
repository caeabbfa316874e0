//! Changing the `[push]` settings. A new ntfy server, token or alarm is tried first, before the lock is taken.

use tellwatch_words::{Message, message};

use crate::{
    error::{Error, Result, error},
    home::Home,
    model::{PushSettings, Secret, Settings},
    net::{RealWorld, has_valid_port, parse_address, push, split_login},
    present::{self, PUBLIC_NTFY_SERVER},
    settings, text,
    view::{PushChange, PushService},
};

/// The parts of the ntfy address that the change brings.
struct Destination {
    server: Option<String>,
    typed_topic: Option<String>,
    /// It is used only if a new topic is needed.
    random_topic: String,
}

pub(crate) fn set_push(home: &Home, change: PushChange, is_demo: bool) -> Result<()> {
    check_typed(&change)?;
    let world = RealWorld::new(is_demo);
    let mut wanted = settings::load(home)?;
    let before = wanted.push.clone();
    let destination = destination(&world, change.server.as_deref(), &before)?;
    apply(&mut wanted, &change, &destination)?;
    settings::check(&wanted)?;
    let wanted = wanted.push;

    let has_new_server = change.server.is_some() && wanted.ntfy != before.ntfy;
    let has_new_token = wanted.ntfy_token.is_some() && wanted.ntfy_token != before.ntfy_token;
    if let Some(address) = wanted.ntfy.as_ref().filter(|_| has_new_server || has_new_token) {
        let outcome = world.request_and_block(push::trial(&wanted, address));
        push::confirm(PushService::Ntfy, address, outcome).map_err(|failure| refusal(failure.words))?;
    }
    // A server that cannot replace a scheduled message would deliver every renewal as an alarm.
    let new_alarm = alarm_of(&wanted).filter(|&address| Some(address) != alarm_of(&before));
    if let Some(address) = new_alarm {
        let id = home.alarm_id();
        let outcome =
            push::alarm(&wanted, &id).map(|alarm| push::scheduled(address, &id, world.request_and_block(alarm)));
        outcome
            .transpose()
            .map_err(|failure| Error(present::push_failure(PushService::Alarm, failure.words).to_string()))?;
    }

    let was_tried = has_new_server || has_new_token || new_alarm.is_some();
    let saved = settings::update(home, |settings| {
        let replaced = settings.push.clone();
        apply(settings, &change, &destination)?;
        // Otherwise a token could go to a server that it was not meant for.
        if was_tried && settings.push.ntfy != wanted.ntfy {
            return Err(refusal(message!("flaw-changed-meanwhile")));
        }
        Ok((alarm_of(&replaced) != alarm_of(&settings.push)).then_some(replaced))
    });
    let unwanted_alarm = saved.as_ref().map_or(new_alarm.and(Some(&wanted)), Option::as_ref);
    let unwanted_alarm = unwanted_alarm.filter(|&old| alarm_of(old).is_some());
    if let Some(cancellation) = unwanted_alarm.and_then(|old| push::alarm_cancellation(old, &home.alarm_id())) {
        // If this fails, the alarm comes once. That is no lie, since the old address hears no more from us.
        let _ = world.request_and_block(cancellation);
    }
    saved.map(drop)
}

fn alarm_of(push: &PushSettings) -> Option<&Secret> {
    push.address(PushService::Alarm)
}

fn refusal(problem: Message) -> Error {
    error!("error-nothing-changed", problem = problem)
}

/// Settings that earlier versions wrote may break these rules and must still open, so only new input is held to them.
fn check_typed(change: &PushChange) -> Result<()> {
    if change.token.as_ref().is_some_and(|token| token.len() > PushChange::LONGEST_TOKEN) {
        return Err(refusal(message!("flaw-token-too-long")));
    }
    let addresses = [&change.webhook, &change.heartbeat].into_iter().flatten();
    match addresses.filter_map(|typed| parse_address(typed.trim())).all(|uri| has_valid_port(&uri)) {
        true => Ok(()),
        false => Err(refusal(message!("flaw-port"))),
    }
}

fn destination(world: &RealWorld, typed: Option<&str>, present: &PushSettings) -> Result<Destination> {
    let found = typed.map(|typed| find_server(world, typed.trim(), present)).transpose().map_err(refusal)?;
    let (server, typed_topic) = found.unzip();
    // The topic's name is all that keeps strangers from reading it.
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|cause| Error(cause.to_string()))?;
    let random_topic = format!("tellwatch-{}", hex::encode(random));
    Ok(Destination { server, typed_topic: typed_topic.flatten(), random_topic })
}

/// Splits what was typed into the server and, if it has one, the topic.
fn find_server(world: &RealWorld, typed: &str, present: &PushSettings) -> Result<(String, Option<String>), Message> {
    let typed = match typed {
        "" => PUBLIC_NTFY_SERVER.to_owned(),
        _ if typed.contains("://") => typed.to_owned(),
        _ => format!("https://{typed}"),
    };
    let uri = parse_address(&typed).filter(|_| !typed.contains(['?', '#']));
    let uri = uri.ok_or_else(|| message!("flaw-server-address"))?;
    if !has_valid_port(&uri) {
        return Err(message!("flaw-port"));
    }
    let typed = typed.trim_end_matches('/');
    if let Some((server, _)) = present.server_and_topic().filter(|(server, _)| is_same(server, typed)) {
        return Ok((server.into(), None));
    }
    let Some((parent, last)) = typed.rsplit_once('/').filter(|_| !uri.path().trim_matches('/').is_empty()) else {
        return Ok((typed.into(), None));
    };
    // The last part of the path is either a topic or the folder that a proxy serves ntfy under. The server knows which.
    let is_server =
        |address| world.request_and_block(push::health_check(address)).map(|reply| push::is_ntfy_server(&reply));
    match is_server(typed) {
        Ok(true) => Ok((typed.into(), None)),
        Err(failure) if failure.status.is_none() => Err(failure.words),
        _ if is_server(parent).map_err(|failure| failure.words)? => Ok((parent.into(), Some(last.into()))),
        _ => Err(message!("push-not-ntfy")),
    }
}

/// An address is shown without its password, and saving it as it was shown must not remove the password.
fn is_same(stored: &str, typed: &str) -> bool {
    stored == typed || split_login(stored).0 == typed
}

fn apply(settings: &mut Settings, change: &PushChange, destination: &Destination) -> Result<()> {
    let mut phone = change.phone;
    if let Some((address, is_on)) = change.mailbox.and_then(|address| Some((address, phone.take()?))) {
        settings.mailbox(address)?.phone_alerts = is_on;
    }
    let push = &mut settings.push;
    let is_renewed = change.new_address == Some(true);
    if phone == Some(true) || destination.server.is_some() || is_renewed {
        let (old_server, old_topic) = push.server_and_topic().unzip();
        let server = destination.server.as_deref().or(old_server).unwrap_or(PUBLIC_NTFY_SERVER);
        // A token is for one server. So is a topic, since a name that is safe on a private server may be guessed elsewhere.
        let is_moving = old_server != Some(server);
        let topic = destination.typed_topic.as_deref().or(old_topic.filter(|_| !is_moving && !is_renewed));
        push.ntfy = Some(Secret(format!("{server}/{}", topic.unwrap_or(&destination.random_topic))));
        push.ntfy_token.take_if(|_| is_moving);
    }
    push.phone = phone.unwrap_or(push.phone || destination.server.is_some()) || push.ntfy.is_none();
    if change.alarm == Some(true) && !push.phone {
        return Err(refusal(message!("flaw-alarm-needs-ntfy")));
    }
    let texts = [&change.token, &change.webhook, &change.heartbeat];
    for (setting, typed) in [&mut push.ntfy_token, &mut push.webhook, &mut push.heartbeat].into_iter().zip(texts) {
        let is_new = |typed: &&str| setting.as_ref().is_none_or(|stored| !is_same(&stored.0, typed));
        if let Some(typed) = typed.as_deref().map(str::trim).filter(is_new) {
            *setting = (!typed.is_empty()).then(|| Secret(typed.into()));
        }
    }
    if let Some(typed) = &change.machine {
        push.machine = text::label(typed);
    }
    push.alarm = change.alarm.unwrap_or(push.alarm);
    push.heartbeat_seconds = change.heartbeat_seconds.unwrap_or(push.heartbeat_seconds);
    push.details = change.details.unwrap_or(push.details);
    push.only_unseen = change.only_unseen.unwrap_or(push.only_unseen);
    Ok(())
}
