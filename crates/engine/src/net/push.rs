//! What each push service is sent, and which replies count as delivery.

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tellwatch_words::{message, text};
use ureq::http::Method;

use super::http::{HttpFailure, HttpOutcome, HttpRequest};
use crate::{
    model::{PushSettings, ScheduledAlarm, Secret},
    text::{cut, label},
    view::PushService,
};

/// That is 72 messages a day, of the 250 that the public server allows each internet address.
pub(crate) const ALARM_RENEWAL: Duration = Duration::from_secs(20 * 60);
/// The five minutes beyond `ALARM_RENEWAL` leave time to try a failed renewal again.
pub(crate) const ALARM_DELAY: Duration = Duration::from_secs(25 * 60);
// In bytes. ntfy turns a longer message into an attachment, and refuses a longer title.
const LONGEST_MESSAGE: usize = 4000;
const LONGEST_TITLE: usize = 1000;
/// Discord refuses more characters than this.
const LONGEST_CHAT_TEXT: usize = 2000;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PushEvent {
    Mail,
    Outage,
    Recovery,
    Warning,
    Test,
}

pub(crate) struct PushAlert {
    /// Every try to deliver the same alert has the same id.
    pub(crate) id: String,
    pub(crate) event: PushEvent,
    pub(crate) title: String,
    pub(crate) body: String,
}

impl PushAlert {
    pub(crate) fn test(settings: &PushSettings) -> Self {
        let body = format!("{}\n{}", text!("test-body"), signature(settings));
        let id = format!("{:016x}", fastrand::u64(..));
        Self { id, event: PushEvent::Test, title: text!("push-test-title"), body }
    }
}

pub(crate) fn machine_name(settings: &PushSettings) -> String {
    let name = settings.machine.as_deref().and_then(label).or_else(|| label(&sysinfo::System::host_name().ok()?));
    name.unwrap_or_else(|| "localhost".into())
}

/// The line that says which computer an alert is from.
pub(crate) fn signature(settings: &PushSettings) -> String {
    text!("push-sent-from", machine = machine_name(settings))
}

/// Returns `None` if the service is off, or is the alarm. A heartbeat carries no alert.
pub(crate) fn request(settings: &PushSettings, service: PushService, alert: &PushAlert) -> Option<HttpRequest> {
    let address = settings.address(service)?.0.clone();
    match service {
        PushService::Ntfy => {
            let is_urgent = matches!(alert.event, PushEvent::Mail | PushEvent::Outage | PushEvent::Test);
            Some(publish(settings, &address, &alert.title, &alert.body, is_urgent))
        }
        PushService::Webhook => Some(to_webhook(settings, address, alert)),
        PushService::Heartbeat => heartbeat(settings),
        PushService::Alarm => None,
    }
}

/// Checks the reply to a `request` that was sent to `address`.
pub(crate) fn confirm(service: PushService, address: &Secret, outcome: HttpOutcome) -> Result<(), HttpFailure> {
    if service == PushService::Ntfy { published(address, outcome).map(drop) } else { outcome.map(drop) }
}

pub(crate) fn heartbeat(settings: &PushSettings) -> Option<HttpRequest> {
    Some(HttpRequest::get(settings.address(PushService::Heartbeat)?.0.clone()))
}

fn to_webhook(settings: &PushSettings, address: String, alert: &PushAlert) -> HttpRequest {
    let (title, message) = (cut(&alert.title, LONGEST_TITLE), cut(&alert.body, LONGEST_MESSAGE));
    let chat = cut(&for_a_chat(format!("{title}\n{message}").trim_end()), LONGEST_CHAT_TEXT);
    // Slack and Mattermost show `text`, and Discord shows `content`.
    let body = json!({
        "id": alert.id, "event": alert.event, "machine": machine_name(settings), "title": title, "message": message,
        "text": chat, "content": chat, "allowed_mentions": { "parse": [] },
    });
    let headers = vec![("Content-Type", "application/json".into())];
    HttpRequest { method: Method::POST, address, headers, body: body.to_string() }
}

/// Keeps a stranger's subject from mentioning anyone, or hiding a link behind other words.
///
/// Slack's mentions and links are written in angle brackets. Mattermost has no way to turn mentions off, so a space
/// of no width breaks up each `@name`, each `&#64;` that would become one, and each Markdown link.
fn for_a_chat(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match letter {
            '<' => safe.push('‹'),
            '>' => safe.push('›'),
            '@' | '&' | ']' => safe.extend([letter, '\u{200B}']),
            _ => safe.push(letter),
        }
    }
    safe
}

/// An ntfy server says here that it is well. Under a topic's address there is no such page.
pub(crate) fn health_check(server: &str) -> HttpRequest {
    HttpRequest::get(format!("{server}/v1/health"))
}

pub(crate) fn is_ntfy_server(reply: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(reply).is_ok_and(|reply| reply["healthy"].is_boolean())
}

/// A test message that the server does not keep, to find out whether it takes ours.
pub(crate) fn trial(settings: &PushSettings, address: &Secret) -> HttpRequest {
    let alert = PushAlert::test(settings);
    let mut request = publish(settings, &address.0, &alert.title, &alert.body, false);
    request.headers.push(("Cache", "no".into()));
    request
}

/// Schedules the alarm, in place of the message that waits under the same id.
pub(crate) fn alarm(settings: &PushSettings, id: &str) -> Option<HttpRequest> {
    let title = text!("alarm-title", machine = machine_name(settings));
    let mut request = publish(settings, &alarm_address(settings, id)?, &title, &text!("alarm-body"), true);
    request.headers.push(("In", format!("{}s", ALARM_DELAY.as_secs())));
    Some(request)
}

/// Takes the place of the alarm with this id, both on the phone and among the server's scheduled messages.
pub(crate) fn all_clear(settings: &PushSettings, id: &str) -> Option<HttpRequest> {
    let title = text!("alarm-over-title", machine = machine_name(settings));
    Some(publish(settings, &alarm_address(settings, id)?, &title, &text!("alarm-over-body"), false))
}

pub(crate) fn alarm_cancellation(settings: &PushSettings, id: &str) -> Option<HttpRequest> {
    let (address, headers) = (alarm_address(settings, id)?, authorization(settings));
    Some(HttpRequest { method: Method::DELETE, address, headers, body: String::new() })
}

fn alarm_address(settings: &PushSettings, id: &str) -> Option<String> {
    Some(format!("{}/{id}", settings.address(PushService::Alarm)?.0))
}

/// Checks the reply to an `alarm`. An older server knows no address below a topic, or ignores the id.
pub(crate) fn scheduled(address: &Secret, id: &str, outcome: HttpOutcome) -> Result<ScheduledAlarm, HttpFailure> {
    let too_old = || HttpFailure::from(message!("push-server-too-old"));
    let reply =
        published(address, outcome).map_err(|failure| if failure.status == Some(404) { too_old() } else { failure })?;
    let id = reply.sequence_id.filter(|replied| replied == id).ok_or_else(too_old)?;
    Ok(ScheduledAlarm { id, due: reply.time })
}

/// ntfy replies with the message as it has stored it.
#[derive(Deserialize)]
struct Published {
    topic: String,
    time: i64,
    sequence_id: Option<String>,
}

/// Any web server or proxy may answer 200, so only a reply that names our topic counts.
fn published(address: &Secret, outcome: HttpOutcome) -> Result<Published, HttpFailure> {
    let reply: Published = serde_json::from_str(&outcome?).map_err(|_| message!("push-not-ntfy"))?;
    if address.0.rsplit('/').next() == Some(&reply.topic) {
        return Ok(reply);
    }
    // Every further try would show the alert to that other topic's readers, so they come as seldom as possible.
    Err(HttpFailure { retry_after: Some(Duration::MAX), ..message!("push-wrong-topic").into() })
}

fn publish(settings: &PushSettings, address: &str, title: &str, body: &str, is_urgent: bool) -> HttpRequest {
    // In place of an empty message, ntfy would show the word "triggered".
    let (title, body) = if body.is_empty() { ("Tellwatch", title) } else { (title, body) };
    // In a header, ntfy would decode a sender's name that looks like a mail header's encoded word.
    let address = format!("{address}?title={}", utf8_percent_encode(&cut(title, LONGEST_TITLE), NON_ALPHANUMERIC));
    let mut headers = authorization(settings);
    // Android may hold a message of a lower priority for hours, while the phone is idle.
    headers.extend(is_urgent.then(|| ("Priority", "4".into())));
    HttpRequest { method: Method::POST, address, headers, body: cut(body, LONGEST_MESSAGE) }
}

fn authorization(settings: &PushSettings) -> Vec<(&'static str, String)> {
    settings.ntfy_token.iter().map(|token| ("Authorization", format!("Bearer {}", token.0))).collect()
}
