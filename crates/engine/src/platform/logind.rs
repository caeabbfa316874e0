//! Hearing that the computer is about to sleep. The kernel does not say, and logind does.

use std::io;

use futures_lite::StreamExt;
use zbus::{Proxy, connection::Builder, proxy, proxy::CacheProperties, zvariant::OwnedFd};

use super::{Signal, Signals, TIME_TO_CLOSE};

pub(super) async fn announcements_of_sleep(signals: Signals) -> io::Result<()> {
    // The connection's own tasks run on our thread, and not on one more.
    let connect = async { Builder::system()?.internal_executor(false).build().await };
    // The cause names the socket's path, and the log must have none.
    let bus = connect.await.map_err(|_| io::Error::other("the system bus does not answer"))?;
    let run_its_tasks = async {
        loop {
            bus.executor().tick().await;
        }
    };
    tokio::select! {
        outcome = pass_on(&bus, signals) => outcome.map_err(io::Error::other),
        never = run_its_tasks => never,
    }
}

async fn pass_on(bus: &zbus::Connection, signals: Signals) -> zbus::Result<()> {
    let logind: Proxy = proxy::Builder::new(bus)
        .destination("org.freedesktop.login1")?
        .path("/org/freedesktop/login1")?
        .interface("org.freedesktop.login1.Manager")?
        .cache_properties(CacheProperties::No)
        .build()
        .await?;
    let mut announcements = logind.receive_signal("PrepareForSleep").await?;
    // While this is held, sleep waits for us. Where it is refused, we only have less time.
    let delay_sleep = async || {
        logind.call::<_, _, OwnedFd>("Inhibit", &("sleep", "Tellwatch", "Closing connections", "delay")).await.ok()
    };
    let mut lock = delay_sleep().await;
    while let Some(announcement) = announcements.next().await {
        if announcement.body().deserialize()? {
            let _ = signals.send(Signal::AboutToSleep);
            tokio::time::sleep(TIME_TO_CLOSE).await;
            drop(lock.take());
        } else {
            lock = delay_sleep().await;
        }
    }
    Ok(())
}
