//! One request and its reply over one connection.

use std::{io, time::Duration};

use tellwatch_wire::{HEADER_LEN, ReplyHeader, Request};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    time::{Instant, timeout_at},
};

use super::world::{EXCHANGE_TIMEOUT, Stream, World};
use crate::{
    model::{Endpoint, Failure, Fault, Timing},
    view::Stage,
};

const HTTP: &[u8] = b"HTTP/";
/// A reply that keeps coming is waited for, unless it is slower than any real link.
const SLOWEST_BYTES_PER_SECOND: u64 = 500;
const HEADWAY_INTERVAL: Duration = Duration::from_secs(2);

/// How far an exchange that is still running has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Phase {
    #[default]
    Connecting,
    Asked,
    /// A long reply is coming in. This is reported again for as long as it makes headway.
    Answering,
}

pub(super) struct RawReply {
    pub(super) header: ReplyHeader,
    pub(super) body: Vec<u8>,
    pub(super) timing: Timing,
}

/// `hold` is how long the server may hold the request before it answers.
pub(super) async fn exchange(
    world: &dyn World,
    endpoint: &Endpoint,
    request: &Request,
    hold: Duration,
    report: &dyn Fn(Phase),
) -> Result<RawReply, Failure> {
    let started = Instant::now();
    let dialed = timeout_at(started + EXCHANGE_TIMEOUT, world.dial(endpoint)).await;
    let mut stream = dialed.map_err(|_| Failure::timeout(Stage::Connection))??;

    let (asked, deadline) = (Instant::now(), started + EXCHANGE_TIMEOUT + hold);
    answer_by(deadline, stream.write_all(request.bytes())).await?;
    report(Phase::Asked);
    let mut header = [0; HEADER_LEN];
    let (start, rest) = header.split_at_mut(HTTP.len());
    answer_by(deadline, stream.read_exact(start)).await?;
    if start == HTTP {
        return Err(Failure::new(Fault::Portal, Stage::Answer, "a web server answered"));
    }
    answer_by(deadline, stream.read_exact(rest)).await?;
    let round_trip = asked.elapsed();
    let midpoint = world.now().wall.checked_sub(round_trip / 2).unwrap_or_default();

    let header = ReplyHeader::read(&header)?;
    let body = read_body(&mut *stream, request.rest_of_reply(&header), report).await?;
    Ok(RawReply { header, body, timing: Timing { round_trip, midpoint } })
}

async fn read_body(stream: &mut dyn Stream, length: usize, report: &dyn Fn(Phase)) -> Result<Vec<u8>, Failure> {
    let (mut body, mut filled) = (vec![0; length], 0);
    let last_deadline =
        Instant::now() + EXCHANGE_TIMEOUT + Duration::from_secs(length as u64 / SLOWEST_BYTES_PER_SECOND);
    let mut report_at = Instant::now();
    while filled < length {
        match answer_by(last_deadline.min(Instant::now() + EXCHANGE_TIMEOUT), stream.read(&mut body[filled..])).await? {
            0 => return Err(Failure::from_io(&io::ErrorKind::UnexpectedEof.into(), Stage::Answer)),
            count => filled += count,
        }
        if filled < length && report_at <= Instant::now() {
            report_at = Instant::now() + HEADWAY_INTERVAL;
            report(Phase::Answering);
        }
    }
    Ok(body)
}

async fn answer_by<T>(deadline: Instant, io: impl Future<Output = io::Result<T>>) -> Result<T, Failure> {
    let outcome = timeout_at(deadline, io).await.map_err(|_| Failure::timeout(Stage::Answer))?;
    outcome.map_err(|cause| Failure::from_io(&cause, Stage::Answer))
}
