//! Talking to the running watcher from another process: a greeting and one line of JSON each way, over a private
//! local socket.

#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows.rs"]
mod platform;
mod server;

use std::{
    io::{self, BufRead, BufReader, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

pub(crate) use self::{
    platform::Listener,
    server::{Call, serve},
};
use crate::{
    error::{Error, Result, error},
    home::Home,
    view::{Ask, Edit, Request, Snapshot},
};

/// In place of a request, this asks for a snapshot now and after every change.
const SUBSCRIBE: &str = "subscribe";
/// Each side's first line. A watcher carries out no request that follows the greeting of another version.
const GREETING: &str = concat!("Tellwatch ", env!("CARGO_PKG_VERSION"));
/// Longer than a search for mailboxes takes.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);
/// A change to the pushes can make five requests in a row to their servers.
const PUSH_TIMEOUT: Duration = Duration::from_secs(60);

type Lines = io::Lines<BufReader<platform::Stream>>;

/// Returns `None` if no watcher is running.
pub fn ask<R: Ask>(home: &Home, request: R) -> Result<Option<R::Answer>> {
    ask_any(home, &request.into())
}

/// Like `ask`, for a request whose type is not known until it comes.
pub fn ask_any<T: serde::de::DeserializeOwned>(home: &Home, request: &Request) -> Result<Option<T>> {
    let line = serde_json::to_string(request).map_err(|cause| no_answer(&cause))?;
    let limit = if matches!(request, Request::Edit(Edit::SetPush(_))) { PUSH_TIMEOUT } else { ANSWER_TIMEOUT };
    let home = home.clone();
    let answer = within(limit, move || greet_and_send(&home, &line)?.as_mut().map(next_line).transpose())?;
    let Some(answer) = answer else { return Ok(None) };
    serde_json::from_str::<Result<T, String>>(&answer).map_err(|cause| no_answer(&cause))?.map(Some).map_err(Error)
}

/// The snapshots end when the watcher does.
pub fn subscribe(home: &Home) -> Result<Option<impl Iterator<Item = Snapshot> + use<>>> {
    let home = home.clone();
    let lines = within(ANSWER_TIMEOUT, move || greet_and_send(&home, SUBSCRIBE))?;
    Ok(lines.map(|lines| lines.map_while(|line| serde_json::from_str(&line.ok()?).ok())))
}

/// Stops the running watcher, and returns once it has stopped. This sends no greeting, so it works on every version.
pub fn quit(home: &Home) -> Result<()> {
    let home = home.clone();
    within(ANSWER_TIMEOUT, move || {
        let Some(snapshots) = send(&home, SUBSCRIBE)? else { return Ok(()) };
        // The watcher may stop before it answers. The end of its snapshots is the sure sign.
        let _open_until_then = send(&home, r#"{"type":"quit"}"#);
        snapshots.map_while(io::Result::ok).for_each(drop);
        Ok(())
    })
}

/// A pipe on Windows has no time limit of its own, so the exchange runs on a thread that can be left behind.
fn within<T: Send + 'static>(limit: Duration, exchange: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let (done, outcome) = mpsc::channel();
    thread::Builder::new().spawn(move || done.send(exchange())).map_err(|cause| no_answer(&cause))?;
    outcome.recv_timeout(limit).unwrap_or_else(|_| Err(no_answer(&io::Error::from(io::ErrorKind::TimedOut))))
}

fn greet_and_send(home: &Home, line: &str) -> Result<Option<Lines>> {
    let Some(mut lines) = send(home, &format!("{GREETING}\n{line}"))? else { return Ok(None) };
    // A watcher from before the greeting answers it with an error.
    if next_line(&mut lines)? == GREETING { Ok(Some(lines)) } else { Err(error!("error-other-version")) }
}

fn send(home: &Home, line: &str) -> Result<Option<Lines>> {
    let mut stream = match platform::connect(home) {
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::ConnectionRefused) => {
            return Ok(None);
        }
        stream => stream.map_err(|cause| no_answer(&cause))?,
    };
    stream.write_all(format!("{line}\n").as_bytes()).map_err(|cause| no_answer(&cause))?;
    Ok(Some(BufReader::new(stream).lines()))
}

fn next_line(lines: &mut Lines) -> Result<String> {
    lines.next().unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into())).map_err(|cause| no_answer(&cause))
}

fn no_answer(cause: &dyn std::error::Error) -> Error {
    error!("error-no-answer", cause = cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_that_hangs_is_given_up() {
        let (_never_sends, reply) = mpsc::channel::<()>();
        let outcome = within(Duration::from_millis(10), move || Ok(reply.recv()));
        assert!(outcome.unwrap_err().0.contains("did not answer: timed out"));
    }
}
