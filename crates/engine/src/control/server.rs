use std::{io, rc::Rc, time::Duration};

use serde::Serialize;
use tellwatch_words::text;
use tokio::{
    io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader},
    sync::{oneshot, watch},
};

use super::{GREETING, Listener, SUBSCRIBE};
use crate::{
    error::Result,
    view::{Answer, Request, Snapshot},
};

const LONGEST_REQUEST: u64 = 64 << 10;

/// What another process, or another thread, wants of the supervisor.
pub(crate) enum Call {
    Ask(Request, oneshot::Sender<Result<Answer>>),
    Subscribe(oneshot::Sender<watch::Receiver<Snapshot>>),
}

type Calls = Rc<dyn Fn(Call)>;

pub(crate) async fn serve(mut listener: Listener, calls: Calls) {
    loop {
        match listener.accept().await {
            Ok(stream) => drop(tokio::task::spawn_local(converse(stream, calls.clone()))),
            // Such as too many open files.
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }
}

async fn call<T>(calls: &Calls, call: impl FnOnce(oneshot::Sender<T>) -> Call) -> io::Result<T> {
    let (answer, answered) = oneshot::channel();
    calls(call(answer));
    answered.await.map_err(io::Error::other)
}

async fn converse(stream: impl AsyncRead + AsyncWrite, calls: Calls) -> io::Result<()> {
    let (reader, mut writer) = tokio::io::split(stream);
    let mut reader = BufReader::with_capacity(512, reader.take(LONGEST_REQUEST));
    let mut line = String::new();
    reader.read_line(&mut line).await?;
    if line.starts_with("Tellwatch ") {
        // A sender that has gone already still has its request carried out.
        let _ = writer.write_all(format!("{GREETING}\n").as_bytes()).await;
        if line.trim() != GREETING {
            return reader.read_to_end(&mut Vec::new()).await.map(drop);
        }
        line.clear();
        reader.read_line(&mut line).await?;
    }
    if line.trim() == SUBSCRIBE {
        let mut snapshots = call(&calls, Call::Subscribe).await?;
        loop {
            let snapshot = snapshots.borrow_and_update().clone();
            write_line(&mut writer, &snapshot).await?;
            tokio::select! {
                changed = snapshots.changed() => changed.map_err(io::Error::other)?,
                _ = reader.read_u8() => return Ok(()),
            }
        }
    }
    // A request is carried out in full, whether or not its sender waits for the answer.
    let answer = match serde_json::from_str(&line) {
        Ok(request) => call(&calls, |answer| Call::Ask(request, answer))
            .await?
            .map(|answer| answer.to_json())
            .map_err(|error| error.0),
        Err(cause) => Err(text!("error-unknown-request", cause = cause.to_string())),
    };
    write_line(&mut writer, &answer).await?;
    // Closing a Windows pipe can drop what the other end has not read, so that end closes first.
    reader.read_u8().await.map(drop)
}

async fn write_line(writer: &mut (impl AsyncWrite + Unpin), value: &impl Serialize) -> io::Result<()> {
    writer.write_all((serde_json::to_string(value)? + "\n").as_bytes()).await
}
