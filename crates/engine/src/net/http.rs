//! One request to a web service, with the system's certificates and proxy. It blocks. No failure names the address.

use std::{net::IpAddr, time::Duration};

use jiff::{Timestamp, fmt::rfc2822};
use tellwatch_words::{Message, message};
use ureq::{
    Agent, Proxy,
    http::{Method, Request, Uri},
    tls::{RootCerts, TlsConfig},
};

use crate::error::in_plain_words;

/// Two in a row must end before another process gives up waiting for our answer.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(9);
const LONGEST_BODY: u64 = 64 << 10;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct HttpRequest {
    pub(crate) method: Method,
    pub(crate) address: String,
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) body: String,
}

#[derive(Clone, Debug)]
pub(crate) struct HttpFailure {
    pub(crate) words: Message,
    pub(crate) status: Option<u16>,
    pub(crate) retry_after: Option<Duration>,
}

/// The body of a reply that says yes.
pub(crate) type HttpOutcome = Result<String, HttpFailure>;

impl From<Message> for HttpFailure {
    fn from(words: Message) -> Self {
        Self { words, status: None, retry_after: None }
    }
}

impl HttpFailure {
    pub(crate) fn refused(status: u16, retry_after: Option<Duration>) -> Self {
        let id = match status {
            300..=399 => "push-moved",
            401 | 403 => "push-not-allowed",
            404 | 410 => "push-unknown-address",
            429 => "push-too-many",
            _ => "push-server-error",
        };
        Self { words: message!(id, status = status.to_string()), status: Some(status), retry_after }
    }
}

pub(super) fn send(request: HttpRequest, is_loopback_only: bool) -> HttpOutcome {
    let HttpRequest { method, address, headers, body } = request;
    let uri: Uri = address.parse().map_err(|_| message!("push-no-answer"))?;
    if is_loopback_only && !is_loopback(&uri) {
        return Err(message!("push-forbidden").into());
    }
    let agent: Agent = Agent::config_builder()
        .tls_config(tls())
        .proxy(Proxy::try_from_env().filter(|_| !is_loopback(&uri)))
        .user_agent("Tellwatch")
        .timeout_global(Some(REQUEST_TIMEOUT))
        .http_status_as_error(false)
        // Following one would hand the push to a server that the user did not choose.
        .max_redirects(0)
        .build()
        .into();
    let head = Request::builder().method(method).uri(uri);
    let head = headers.into_iter().fold(head, |head, (name, value)| head.header(name, value));
    let sent = if body.is_empty() {
        head.body(()).map(|request| agent.run(request))
    } else {
        head.body(body).map(|request| agent.run(request))
    };
    let mut reply = sent.unwrap_or_else(|cause| Err(cause.into())).map_err(in_words)?;
    if !reply.status().is_success() {
        let retry_after = reply.headers().get("Retry-After").and_then(|value| wait_asked_for(value.to_str().ok()?));
        return Err(HttpFailure::refused(reply.status().as_u16(), retry_after));
    }
    // It has been taken, whatever becomes of the rest of the reply.
    Ok(reply.body_mut().with_config().limit(LONGEST_BODY).read_to_string().unwrap_or_default())
}

fn tls() -> TlsConfig {
    let config = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    #[cfg(not(target_os = "linux"))]
    let config = config.provider(ureq::tls::TlsProvider::NativeTls);
    config.build()
}

fn is_loopback(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

/// `Retry-After` is a number of seconds, or a date.
fn wait_asked_for(value: &str) -> Option<Duration> {
    let until_date = || Timestamp::now().duration_until(rfc2822::parse(value).ok()?.timestamp()).try_into().ok();
    value.parse().ok().map(Duration::from_secs).or_else(until_date).map(|wait| wait.min(LONGEST_RETRY_AFTER))
}

fn in_words(cause: ureq::Error) -> Message {
    use ureq::Error::*;
    match cause {
        HostNotFound => message!("push-no-such-host"),
        #[cfg(target_os = "linux")]
        Tls(_) | Rustls(_) => message!("push-untrusted"),
        #[cfg(not(target_os = "linux"))]
        Tls(_) | NativeTls(_) => message!("push-untrusted"),
        // This is how rustls reports a handshake that failed.
        Io(cause) if cause.kind() == std::io::ErrorKind::InvalidData => message!("push-untrusted"),
        Io(cause) => message!("push-unreachable", cause = in_plain_words(&cause)),
        ConnectProxyFailed(_) | InvalidProxyUrl => message!("push-proxy"),
        _ => message!("push-no-answer"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date_and_at_most_a_day() {
        assert_eq!(wait_asked_for("120"), Some(Duration::from_secs(120)));
        assert_eq!(wait_asked_for("Fri, 31 Dec 2100 23:59:59 GMT"), Some(LONGEST_RETRY_AFTER));
        assert_eq!([wait_asked_for("Sun, 06 Nov 1994 08:49:37 GMT"), wait_asked_for("soon")], [None, None]);
    }

    #[test]
    fn only_this_computer_counts_as_loopback() {
        let is = |address: &str| is_loopback(&address.parse().unwrap());
        assert!(is("http://127.0.0.1:8/a") && is("https://localhost/a") && is("http://[::1]:8/a"));
        assert!(!is("https://localhost.example/a") && !is("http://127.0.0.1@192.0.2.1/a"));
    }
}
