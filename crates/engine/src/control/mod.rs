//! Talking to the running watcher from another process: one line of JSON each way, over a private local socket.

#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows.rs"]
mod platform;
mod server;

use std::io::{self, BufRead, BufReader, Write};

use serde::de::DeserializeOwned;

pub(crate) use self::{
    platform::Listener,
    server::{Call, serve},
};
use crate::{
    error::{Error, Result, error},
    home::Home,
    view::{Request, Snapshot},
};

/// In place of a request, this asks for a snapshot now and after every change.
const SUBSCRIBE: &str = "subscribe";

/// `None` where no watcher is running.
pub fn ask<T: DeserializeOwned>(home: &Home, request: &Request) -> Result<Option<T>> {
    let line = serde_json::to_string(request).map_err(|cause| no_answer(&cause))?;
    let Some(mut lines) = send(home, &line, true)? else { return Ok(None) };
    let answer =
        lines.next().unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into())).map_err(|cause| no_answer(&cause))?;
    serde_json::from_str::<Result<T, String>>(&answer).map_err(|cause| no_answer(&cause))?.map(Some).map_err(Error)
}

/// The snapshots end when the watcher does.
pub fn subscribe(home: &Home) -> Result<Option<impl Iterator<Item = Snapshot> + use<>>> {
    Ok(send(home, SUBSCRIBE, false)?.map(|lines| lines.map_while(|line| serde_json::from_str(&line.ok()?).ok())))
}

fn send(
    home: &Home,
    line: &str,
    expects_prompt_answer: bool,
) -> Result<Option<io::Lines<BufReader<platform::Stream>>>> {
    let mut stream = match platform::connect(home, expects_prompt_answer) {
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::ConnectionRefused) => {
            return Ok(None);
        }
        stream => stream.map_err(|cause| no_answer(&cause))?,
    };
    stream.write_all(format!("{line}\n").as_bytes()).map_err(|cause| no_answer(&cause))?;
    Ok(Some(BufReader::new(stream).lines()))
}

fn no_answer(cause: &dyn std::error::Error) -> Error {
    error!("error-no-answer", cause = cause.to_string())
}
