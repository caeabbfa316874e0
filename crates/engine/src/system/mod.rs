//! Hearing from the system of sleep, a changed network and a changed clock, with no timer.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use std::os::fd::OwnedFd;
use std::{io, time::Duration};

use jiff::Timestamp;
#[cfg(unix)]
use tokio::io::{Interest, unix::AsyncFd};
use tokio::{sync::mpsc, time::Instant};

#[cfg(target_os = "linux")]
use self::linux as platform;
#[cfg(target_os = "macos")]
use self::macos as platform;
pub(crate) use self::platform::uptime;
#[cfg(windows)]
use self::windows as platform;
use crate::{hub::Hub, watcher::Nudge};

/// A network comes up in several steps, which are acted on together.
const SETTLING: Duration = Duration::from_secs(1);
const CLOCK_TOLERANCE_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Signal {
    Network,
    /// The wall clock may have parted from the monotonic one, which stands still during sleep.
    #[cfg(unix)]
    Clock,
    Resumed,
    /// A drive came or went.
    #[cfg(target_os = "linux")]
    Mounts,
}

type Signals = mpsc::UnboundedSender<Signal>;

pub(crate) fn clocks_parted(then: (Timestamp, Instant), now: (Timestamp, Instant)) -> bool {
    (now.0.duration_since(then.0).as_secs_f64() - (now.1 - then.1).as_secs_f64()).abs() > CLOCK_TOLERANCE_SECONDS
}

pub(crate) async fn serve(hub: &Hub) {
    let (sender, mut signals) = mpsc::unbounded_channel();
    let _subscriptions = platform::subscribe(&sender);
    #[cfg(unix)]
    let mut clocks = (hub.now(), Instant::now());
    let mut reconnect_at = None;
    loop {
        let signal = tokio::select! {
            signal = signals.recv() => signal,
            () = async { tokio::time::sleep_until(reconnect_at.unwrap_or_else(Instant::now)).await }, if reconnect_at.is_some() => None,
        };
        match signal {
            Some(Signal::Network) => reconnect_at = reconnect_at.or(Some(Instant::now() + SETTLING)),
            #[cfg(unix)]
            Some(Signal::Clock) => {
                if clocks_parted(std::mem::replace(&mut clocks, (hub.now(), Instant::now())), clocks) {
                    hub.woke();
                }
            }
            Some(Signal::Resumed) => hub.woke(),
            #[cfg(target_os = "linux")]
            Some(Signal::Mounts) => hub.read_all_files_again(),
            None => {
                reconnect_at = None;
                tracing::info!("the network changed");
                hub.nudge_all(&Nudge::NetworkChanged);
            }
        }
    }
}

/// Without a signal, keep-alive and the retries still notice the same things, only later.
fn log_failure<T>(what: &str, outcome: Result<T, impl std::fmt::Display>) -> Option<T> {
    outcome.inspect_err(|cause| tracing::warn!("cannot hear of {what}: {cause}")).ok()
}

#[cfg(unix)]
fn listen(
    what: &'static str,
    source: impl Future<Output = io::Result<()>> + 'static,
) -> tokio::task::JoinHandle<Option<()>> {
    tokio::task::spawn_local(async move { log_failure(what, source.await) })
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn register(descriptor: OwnedFd, interest: Interest) -> io::Result<AsyncFd<OwnedFd>> {
    // SAFETY: an owned descriptor stays open, and the same, until the `AsyncFd` drops it.
    Ok(unsafe { AsyncFd::register_with_interest(descriptor, interest) }?)
}

/// A process that was stopped has watched nothing meanwhile.
#[cfg(unix)]
async fn continuations(signals: Signals) -> io::Result<()> {
    let mut continued =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(rustix::process::Signal::CONT.as_raw()))?;
    while continued.recv().await.is_some() && signals.send(Signal::Resumed).is_ok() {}
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn watch_interfaces(signals: &Signals) -> Option<netwatcher::WatchHandle> {
    let (signals, mut known) = (signals.clone(), None);
    // The first call only lists what is there. IPv6 addresses come and go while the network stays the same.
    let watch = netwatcher::watch_interfaces(move |update| {
        let addresses = update.interfaces.values().flat_map(|interface| interface.ipv4_ips().copied());
        let addresses: std::collections::BTreeSet<_> = addresses.collect();
        if known.replace(addresses.clone()).is_some_and(|before| before != addresses) {
            let _ = signals.send(Signal::Network);
        }
    });
    log_failure("network changes", watch.map_err(|cause| format!("{cause:?}")))
}

/// Ctrl+C, or the system's request to stop.
pub(crate) fn stop_requests() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut end) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut end) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = end.recv() => {} }
    })
}
