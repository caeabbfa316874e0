//! What differs between systems: hearing of sleep, the network and the clock with no timer, and starting programs.

pub(crate) mod children;
pub(crate) mod connections;
#[cfg(target_os = "linux")]
mod folder_moves;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use std::os::fd::OwnedFd;
use std::{io, time::Duration};

#[cfg(unix)]
use tokio::io::{Interest, unix::AsyncFd};
use tokio::{runtime::Runtime, sync::mpsc, time::timeout};

use crate::error::{Error, Result};

#[cfg(target_os = "linux")]
use self::linux as system;
#[cfg(target_os = "macos")]
use self::macos as system;
pub(crate) use self::system::{last_wake, uptime};
#[cfg(windows)]
use self::windows as system;
#[cfg(target_os = "linux")]
pub(crate) use self::{folder_moves::FolderMoves, linux::sleep_until};

/// A network comes up in several steps, which are acted on together.
const SETTLING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signal {
    Network,
    /// The clock may have been set, or the computer have slept.
    #[cfg_attr(windows, allow(dead_code))]
    Clock,
    Resumed,
    /// A drive came or went.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Mounts,
}

type Signals = mpsc::UnboundedSender<Signal>;

pub(crate) async fn report_signals(report: impl Fn(Signal)) {
    let (sender, mut signals) = mpsc::unbounded_channel();
    let _subscriptions = system::subscribe(&sender);
    while let Some(signal) = signals.recv().await {
        if signal == Signal::Network {
            let pass_others_on = async {
                while let Some(other) = signals.recv().await {
                    if other != Signal::Network {
                        report(other);
                    }
                }
            };
            let _ = timeout(SETTLING, pass_others_on).await;
        }
        report(signal);
    }
}

/// One thread. Another is started for work that blocks, and ends soon after it.
pub(crate) fn runtime() -> Result<Runtime> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: it takes two numbers.
    unsafe {
        // glibc gives each thread a heap of its own, and can hand back the end of the first one only.
        libc::mallopt(libc::M_ARENA_MAX, 1);
        // This is glibc's default. Setting it stops glibc from raising it, after which large blocks would stay when
        // freed.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
    let mut builder = tokio::runtime::Builder::new_current_thread();
    builder.enable_all().thread_keep_alive(Duration::from_secs(2)).build().map_err(|cause| Error::starting(&cause))
}

/// glibc keeps freed memory for the program unless it is asked to hand it back.
pub(crate) fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: it takes no pointer, and may be called at any time from any thread.
    unsafe {
        libc::malloc_trim(0);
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
