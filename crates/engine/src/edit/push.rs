//! Changing the `[push]` settings. Turning the alarm on or off asks the server, and so blocks for as long as that takes.

use tellwatch_words::message;

use crate::{
    error::{Error, Result, error},
    home::Home,
    model::{PushSettings, Secret},
    net::{RealWorld, push},
    present::{self, PUBLIC_NTFY_SERVER},
    settings,
    view::{PushChange, PushService},
};

pub(crate) fn set_push(home: &Home, change: PushChange, is_demo: bool) -> Result<()> {
    if change.token.as_ref().is_some_and(|token| token.len() > PushChange::LONGEST_TOKEN) {
        return Err(error!("error-nothing-changed", flaw = message!("flaw-token-too-long")));
    }
    let world = RealWorld::new(is_demo);
    let mut wanted = settings::load(home)?;
    let (before, new_topic) = (wanted.push.clone(), random_topic()?);
    apply(&mut wanted.push, change.clone(), &new_topic);
    settings::check(&wanted)?;
    let moves_alarm = wanted.push.address(PushService::Alarm) != before.address(PushService::Alarm);
    // A server that cannot replace a message would deliver every one of them.
    if let Some(alarm) = push::request(&wanted.push, PushService::Alarm, "", "", "").filter(|_| moves_alarm) {
        push::alarm_times(world.request_and_block(alarm))
            .map_err(|failure| Error(present::push_failure(PushService::Alarm, failure.words).to_string()))?;
    }
    settings::update(home, |settings| {
        apply(&mut settings.push, change, &new_topic);
        Ok(())
    })?;
    if let Some(cancellation) = push::alarm_cancellation(&before).filter(|_| moves_alarm) {
        // If this fails, the old server raises its alarm once, and truly hears no more from us.
        let _ = world.request_and_block(cancellation);
    }
    Ok(())
}

fn apply(push: &mut PushSettings, change: PushChange, new_topic: &str) {
    let PushChange { phone, server, token, alarm, webhook, heartbeat, heartbeat_seconds, details } = change;
    let (old_server, topic) = push.server_and_topic().unzip();
    let server = server.as_deref().map(|typed| typed.trim().trim_end_matches('/'));
    let is_on = phone.unwrap_or(server.is_some() || topic.is_some());
    let server = server.or(old_server).filter(|server| !server.is_empty()).unwrap_or(PUBLIC_NTFY_SERVER);
    let scheme = if server.contains("://") { "" } else { "https://" };
    let topic = topic.unwrap_or(new_topic);
    let ntfy = is_on.then(|| Secret(format!("{scheme}{server}/{topic}")));
    if ntfy != push.ntfy {
        // A token is for one server, and must not be shown to another.
        push.ntfy_token = None;
        push.ntfy = ntfy;
    }
    for (setting, typed) in
        [(&mut push.ntfy_token, token), (&mut push.webhook, webhook), (&mut push.heartbeat, heartbeat)]
    {
        if let Some(typed) = typed.as_deref().map(str::trim) {
            *setting = (!typed.is_empty()).then(|| Secret(typed.into()));
        }
    }
    push.alarm = alarm.unwrap_or(push.alarm && is_on);
    push.heartbeat_seconds = heartbeat_seconds.unwrap_or(push.heartbeat_seconds);
    push.details = details.unwrap_or(push.details);
}

/// Its name is all that keeps strangers from reading it.
fn random_topic() -> Result<String> {
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|cause| Error(cause.to_string()))?;
    Ok(format!("tellwatch-{}", hex::encode(random)))
}
