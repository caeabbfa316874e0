//! One request to a web service, with the system's certificates and proxy. It blocks. No failure names the address.

use std::{net::IpAddr, time::Duration};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::{Timestamp, fmt::rfc2822};
use percent_encoding::percent_decode_str;
use tellwatch_words::{Message, message};
use ureq::{
    Agent, Body, Proxy,
    http::{Method, Request, Response, Uri},
    tls::{RootCerts, TlsConfig},
};

use crate::error::in_plain_words;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(9);
const LONGEST_BODY: u64 = 64 << 10;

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

/// The body of a reply with a status of success.
pub(crate) type HttpOutcome = Result<String, HttpFailure>;

impl HttpRequest {
    pub(super) fn get(address: String) -> Self {
        Self { method: Method::GET, address, headers: Vec::new(), body: String::new() }
    }
}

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

/// Takes the user and password out of a web address. They are returned as they were written, percent signs and all.
pub(crate) fn split_login(address: &str) -> (String, Option<&str>) {
    let start = address.find("://").map_or(0, |at| at + 3);
    let authority = address[start..].split(['/', '?', '#']).next().unwrap_or_default();
    match authority.rfind('@') {
        Some(at) => (format!("{}{}", &address[..start], &address[start + at + 1..]), Some(&authority[..at])),
        None => (address.to_owned(), None),
    }
}

/// The address without its user and password. `None` unless it has `http` or `https` and a host.
pub(crate) fn parse_address(address: &str) -> Option<Uri> {
    let uri: Uri = split_login(address).0.parse().ok()?;
    (matches!(uri.scheme_str(), Some("http" | "https")) && !uri.host()?.is_empty()).then_some(uri)
}

/// The parser takes a port that is out of range for no port at all, which would send the request to port 80.
pub(crate) fn has_valid_port(uri: &Uri) -> bool {
    uri.port_u16().is_some_and(|port| port > 0) || uri.authority().map(|all| all.as_str()) == uri.host()
}

pub(super) fn send(request: HttpRequest, is_loopback_only: bool) -> HttpOutcome {
    let mut reply = exchange(request, is_loopback_only)?;
    if !reply.status().is_success() {
        let retry_after = header(&reply, "Retry-After").and_then(wait_asked_for);
        return Err(HttpFailure::refused(reply.status().as_u16(), retry_after));
    }
    // For a webhook the status is enough, even if the rest of the reply is lost.
    Ok(reply.body_mut().with_config().limit(LONGEST_BODY).read_to_string().unwrap_or_default())
}

/// The time by a web server's clock. A reply from a cache, a sign-in page or a failing proxy gives none.
pub(super) fn web_time(address: String, is_loopback_only: bool) -> Option<Timestamp> {
    let headers = vec![("Cache-Control", "no-cache".to_owned())];
    let reply =
        exchange(HttpRequest { method: Method::HEAD, headers, ..HttpRequest::get(address) }, is_loopback_only).ok()?;
    let is_hit = |name| header(&reply, name).is_some_and(|value| value.to_ascii_uppercase().contains("HIT"));
    let is_cached =
        header(&reply, "Age").is_some_and(|age| age != "0") || is_hit("X-Cache") || is_hit("CF-Cache-Status");
    // A server that lacks the page, or does not serve HEAD, still gives its own time.
    let is_from_the_server = matches!(reply.status().as_u16(), 200..=299 | 404 | 405);
    let date = header(&reply, "Date").filter(|_| is_from_the_server && !is_cached)?;
    Some(rfc2822::parse(date).ok()?.timestamp())
}

fn header<'a>(reply: &'a Response<Body>, name: &str) -> Option<&'a str> {
    reply.headers().get(name)?.to_str().ok()
}

fn exchange(request: HttpRequest, is_loopback_only: bool) -> Result<Response<Body>, HttpFailure> {
    let uri = parse_address(&request.address).filter(has_valid_port).ok_or_else(|| message!("flaw-port"))?;
    if is_loopback_only && !is_loopback(&uri) {
        return Err(message!("push-forbidden").into());
    }
    let proxy = choose_proxy(&uri, Proxy::try_from_env(), |name| std::env::var(name).ok());
    send_through(proxy, uri, request)
}

/// As in curl, the variable for the address's own scheme comes before `ALL_PROXY`. In ureq's `general` it comes after.
fn choose_proxy(uri: &Uri, general: Option<Proxy>, variable: impl Fn(&str) -> Option<String>) -> Option<Proxy> {
    let general = general.filter(|proxy| !is_loopback(uri) && !proxy.is_no_proxy(uri))?;
    let name = format!("{}_proxy", uri.scheme_str()?);
    let specific = [name.to_uppercase(), name].into_iter().find_map(|name| Proxy::new(&variable(&name)?).ok());
    Some(specific.unwrap_or(general))
}

fn send_through(proxy: Option<Proxy>, uri: Uri, request: HttpRequest) -> Result<Response<Body>, HttpFailure> {
    let HttpRequest { method, address, mut headers, body } = request;
    if let Some(login) = split_login(&address).1.filter(|_| headers.iter().all(|(name, _)| *name != "Authorization")) {
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let login = Vec::from_iter(percent_decode_str(&format!("{user}:{password}")));
        headers.push(("Authorization", format!("Basic {}", BASE64_STANDARD.encode(login))));
    }
    let agent: Agent = Agent::config_builder()
        .tls_config(tls())
        .proxy(proxy)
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
    Ok(sent.unwrap_or_else(|cause| Err(cause.into())).map_err(in_words)?)
}

fn tls() -> TlsConfig {
    let config = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    #[cfg(not(target_os = "linux"))]
    let config = config.provider(ureq::tls::TlsProvider::NativeTls);
    #[cfg(target_os = "linux")]
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, and the provider that has it is far larger")]
    let config = config.unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    config.build()
}

fn is_loopback(uri: &Uri) -> bool {
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

/// `Retry-After` is a number of seconds, or a date.
fn wait_asked_for(value: &str) -> Option<Duration> {
    let until_date = || Timestamp::now().duration_until(rfc2822::parse(value).ok()?.timestamp()).try_into().ok();
    value.parse().ok().map(Duration::from_secs).or_else(until_date)
}

fn in_words(cause: ureq::Error) -> Message {
    use ureq::Error::*;
    match cause {
        // rustls refuses an authority's certificate as a server's own, even a trusted one. `openssl req -x509` makes such.
        _ if cause.to_string().contains("CaUsedAsEndEntity") => message!("push-self-signed"),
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
    use std::{
        io::{Read, Write},
        net::TcpListener,
    };

    use super::*;

    #[test]
    fn the_proxy_for_the_scheme_comes_before_the_general_one() {
        let chosen = |address: &str| {
            let variable = |name: &str| (name == "https_proxy").then(|| "http://127.0.0.1:2".to_owned());
            let proxy = choose_proxy(&address.parse().unwrap(), Proxy::new("socks5://127.0.0.1:1").ok(), variable);
            proxy.map(|proxy| proxy.port())
        };
        assert_eq!(["https://a.test", "http://a.test", "https://localhost"].map(chosen), [Some(2), Some(1), None]);
    }

    /// The stand-in follows RFC 1928, and then answers in the server's place.
    #[test]
    fn a_socks_proxy_carries_the_request() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let own_address = listener.local_addr().unwrap();
        std::thread::spawn(move || {
            let (mut client, _) = listener.accept().unwrap();
            let replies: [&[u8]; 3] =
                [&[5, 0], &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0], b"HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\nproxied"];
            for (reply, first_byte) in replies.into_iter().zip([5, 5, b'G']) {
                let mut request = [0; 1024];
                assert!(client.read(&mut request).unwrap() > 0 && request[0] == first_byte);
                client.write_all(reply).unwrap();
            }
        });
        let (proxy, address) = (Proxy::new(&format!("socks5://{own_address}")).ok(), format!("http://{own_address}/"));
        let outcome = send_through(proxy, address.parse().unwrap(), HttpRequest::get(address));
        assert_eq!(outcome.unwrap().body_mut().read_to_string().unwrap(), "proxied");
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        assert_eq!(wait_asked_for("120"), Some(Duration::from_secs(120)));
        assert!(wait_asked_for("Fri, 31 Dec 2100 23:59:59 GMT") > Some(Duration::from_hours(24)));
        assert_eq!([wait_asked_for("Sun, 06 Nov 1994 08:49:37 GMT"), wait_asked_for("soon")], [None, None]);
    }

    #[test]
    fn only_this_computer_counts_as_loopback() {
        let is = |address: &str| is_loopback(&address.parse().unwrap());
        assert!(is("http://127.0.0.1:8/a") && is("https://localhost/a") && is("http://[::1]:8/a"));
        assert!(!is("https://localhost.example/a") && !is("http://127.0.0.1@192.0.2.1/a"));
    }
}
