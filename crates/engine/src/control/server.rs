use std::{io, rc::Rc, time::Duration};

use serde::Serialize;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};

use super::{Listener, SUBSCRIBE};
use crate::requests::Requests;

const LONGEST_REQUEST: u64 = 64 << 10;

pub(crate) async fn serve(mut listener: Listener, requests: Rc<Requests>) {
    loop {
        match listener.accept().await {
            Ok(stream) => drop(tokio::task::spawn_local(converse(stream, requests.clone()))),
            // Such as too many open files.
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }
}

async fn converse(stream: impl AsyncRead + AsyncWrite, requests: Rc<Requests>) -> io::Result<()> {
    let (reader, mut writer) = tokio::io::split(stream);
    let mut reader = BufReader::with_capacity(512, reader.take(LONGEST_REQUEST));
    let mut line = String::new();
    reader.read_line(&mut line).await?;
    if line.trim() == SUBSCRIBE {
        let mut snapshots = requests.subscribe();
        loop {
            tokio::select! {
                snapshot = snapshots.next() => write_line(&mut writer, &snapshot).await?,
                _ = reader.read_u8() => return Ok(()),
            }
        }
    }
    // A request is carried out in full, whether or not its sender waits for the answer.
    let answer = match serde_json::from_str(&line) {
        Ok(request) => requests.answer(request).await.map_err(|error| error.0),
        Err(cause) => {
            Err(format!("The running Tellwatch does not know this request: {cause}. Quit it and start it again."))
        }
    };
    write_line(&mut writer, &answer).await?;
    // Closing a Windows pipe can drop what the other end has not read, so that end closes first.
    reader.read_u8().await.map(drop)
}

async fn write_line(writer: &mut (impl AsyncWrite + Unpin), value: &impl Serialize) -> io::Result<()> {
    writer.write_all((serde_json::to_string(value)? + "\n").as_bytes()).await
}
