//! What each push service is sent.

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::json;
use tellwatch_words::{message, text};
use ureq::http::Method;

use super::http::{HttpFailure, HttpOutcome, HttpRequest};
use crate::{model::PushSettings, view::PushService};

/// That is 72 messages a day, of the 250 that the public server allows each internet address.
pub(crate) const ALARM_RENEWAL: Duration = Duration::from_secs(20 * 60);
/// The difference is the time for a renewal that fails to be tried again.
const ALARM_DELAY: Duration = Duration::from_secs(25 * 60);
/// A scheduled message that is posted again under the same id replaces the one before.
const ALARM_ID: &str = "tellwatch-alarm";
// ntfy turns a longer message into an attachment, and refuses a longer title.
const LONGEST_MESSAGE: usize = 4000;
const LONGEST_TITLE: usize = 1000;

/// `event` is as the webhook spells it. `None` if the service is off. The heartbeat and the alarm ignore the words.
pub(crate) fn request(
    settings: &PushSettings,
    service: PushService,
    event: &str,
    title: &str,
    message: &str,
) -> Option<HttpRequest> {
    let address = settings.address(service)?.0.clone();
    Some(match service {
        PushService::Ntfy => to_ntfy(settings, Method::POST, with_title(address, title), message),
        PushService::Webhook => HttpRequest {
            method: Method::POST,
            address,
            headers: vec![("Content-Type", "application/json".into())],
            body: json!({ "event": event, "title": title, "message": message }).to_string(),
        },
        PushService::Heartbeat => {
            HttpRequest { method: Method::GET, address, headers: Vec::new(), body: String::new() }
        }
        PushService::Alarm => {
            let address = with_title(format!("{address}/{ALARM_ID}"), &text!("alarm-title"));
            let mut request = to_ntfy(settings, Method::POST, address, &text!("alarm-body"));
            request.headers.extend([("In", format!("{}s", ALARM_DELAY.as_secs())), ("Priority", "high".into())]);
            request
        }
    })
}

pub(crate) fn alarm_cancellation(settings: &PushSettings) -> Option<HttpRequest> {
    let address = &settings.address(PushService::Alarm)?.0;
    Some(to_ntfy(settings, Method::DELETE, format!("{address}/{ALARM_ID}"), ""))
}

/// By the server's clock, when it took the alarm and when it will deliver it.
pub(crate) fn alarm_times(outcome: HttpOutcome) -> Result<(i64, i64), HttpFailure> {
    #[derive(Deserialize)]
    struct Scheduled {
        sequence_id: String,
        time: i64,
    }
    let too_old = || HttpFailure::from(message!("push-server-too-old"));
    let body = outcome.map_err(|failure| if failure.status == Some(404) { too_old() } else { failure })?;
    let scheduled = serde_json::from_str::<Scheduled>(&body).ok().filter(|reply| reply.sequence_id == ALARM_ID);
    let due = scheduled.ok_or_else(too_old)?.time;
    Ok((due.saturating_sub_unsigned(ALARM_DELAY.as_secs()), due))
}

fn to_ntfy(settings: &PushSettings, method: Method, address: String, message: &str) -> HttpRequest {
    let headers = settings.ntfy_token.iter().map(|token| ("Authorization", format!("Bearer {}", token.0))).collect();
    HttpRequest { method, address, headers, body: cut(message, LONGEST_MESSAGE).into() }
}

/// In a header, ntfy would decode a sender's name that looks like a mail header's encoded word.
fn with_title(address: String, title: &str) -> String {
    format!("{address}?title={}", utf8_percent_encode(cut(title, LONGEST_TITLE), NON_ALPHANUMERIC))
}

fn cut(text: &str, most_bytes: usize) -> &str {
    &text[..text.floor_char_boundary(most_bytes)]
}
