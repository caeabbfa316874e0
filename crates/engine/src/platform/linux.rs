use std::{collections::HashMap, fs::File, io, os::fd::AsRawFd, time::Duration};

use jiff::Timestamp;
use netlink_packet_core::NetlinkBuffer;
use netlink_packet_route::link::{LinkFlags, LinkHeader};
use rustix::{
    io::Errno,
    net::{AddressFamily, SocketFlags, SocketType, netlink::SocketAddrNetlink},
    time::{ClockId, Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec, clock_gettime},
};
use tokio::{io::Interest, time::Instant};

use super::{Signal, Signals, continuations, listen, register};

/// Links, IPv4 addresses and IPv4 routes. IPv6 is left out, as routers renew its addresses every few minutes.
const NETLINK_GROUPS: u32 = (libc::RTMGRP_LINK | libc::RTMGRP_IPV4_IFADDR | libc::RTMGRP_IPV4_ROUTE) as u32;

pub(super) fn subscribe(signals: &Signals) -> impl Sized + use<> {
    [
        listen("network changes", network(signals.clone())),
        listen("sleep", clock(signals.clone())),
        listen("drives", mounts(signals.clone())),
        listen("being continued", continuations(signals.clone())),
    ]
}

/// This is read through the C library, like the other two clocks. If `faketime` changed only those, they would seem to
/// be set.
#[allow(unsafe_code)]
pub(crate) fn uptime() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` outlives the call, which cannot fail for this clock.
    unsafe { libc::clock_gettime(libc::CLOCK_BOOTTIME, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Linux tells only how long it has slept since it was booted, so any sleep is taken to have ended a minute ago. A
/// program that is younger than that cannot have slept for long enough to lose a connection.
pub(crate) fn last_wake() -> Option<Timestamp> {
    let [awake, in_all] = [ClockId::Monotonic, ClockId::Boottime].map(|clock| clock_gettime(clock).tv_sec);
    Timestamp::now().checked_sub(Duration::from_mins(1)).ok().filter(|_| in_all > awake + 1)
}

/// Sleeps with one wake-up. Tokio's timer takes up to three more, as it moves a far deadline down the levels of its
/// wheel.
pub(crate) async fn sleep_until(due: Instant) {
    // With no descriptor to spare, the deadline still has to be kept.
    if wait_on_kernel_timer(due - Instant::now()).await.is_err() {
        tokio::time::sleep_until(due).await;
    }
}

#[allow(unsafe_code)]
async fn wait_on_kernel_timer(delay: Duration) -> io::Result<()> {
    let timer = rustix::time::timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)?;
    // Zero would disarm it.
    let delay = delay.max(Duration::from_micros(1));
    let once = libc::itimerspec {
        it_interval: libc::timespec { tv_sec: 0, tv_nsec: 0 },
        it_value: libc::timespec { tv_sec: delay.as_secs() as _, tv_nsec: delay.subsec_nanos() as _ },
    };
    // Through the C library, as `Instant` is read, so that a faked clock speeds up both.
    // SAFETY: the descriptor is open, `once` outlives the call, and the last pointer may be null.
    if unsafe { libc::timerfd_settime(timer.as_raw_fd(), 0, &once, std::ptr::null_mut()) } != 0 {
        return Err(io::Error::last_os_error());
    }
    register(timer, Interest::READABLE)?.readable().await.map(drop)
}

async fn network(signals: Signals) -> io::Result<()> {
    let socket = rustix::net::socket_with(
        AddressFamily::NETLINK,
        SocketType::RAW,
        SocketFlags::CLOEXEC | SocketFlags::NONBLOCK,
        None,
    )?;
    rustix::net::bind(&socket, &SocketAddrNetlink::new(0, NETLINK_GROUPS))?;
    let socket = register(socket, Interest::READABLE)?;
    let mut is_running = HashMap::new();
    loop {
        let mut message = [0; 8192];
        match socket.async_io(Interest::READABLE, |socket| Ok(rustix::io::read(socket, &mut message)?)).await {
            Err(cause) if Errno::from_io_error(&cause) != Some(Errno::NOBUFS) => return Err(cause),
            _ => {}
        }
        // Wi-Fi reports its link after every scan, so a link is news only when it starts or stops running.
        let mut is_news = true;
        if let Some(link) = link_in(&message) {
            let running = link.flags.contains(LinkFlags::Running);
            is_news = is_running.insert(link.index, running) != Some(running);
        }
        if is_news && signals.send(Signal::Network).is_err() {
            return Ok(());
        }
    }
}

fn link_in(message: &[u8]) -> Option<LinkHeader> {
    let message =
        NetlinkBuffer::new_checked(message).ok().filter(|message| message.message_type() == libc::RTM_NEWLINK)?;
    LinkHeader::parse(message.payload()).ok()
}

/// A timer that never expires, which the kernel cancels when the clock is set or the computer resumes.
async fn clock(signals: Signals) -> io::Result<()> {
    let timer = rustix::time::timerfd_create(TimerfdClockId::Realtime, TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK)?;
    let timer = register(timer, Interest::READABLE)?;
    let never =
        Itimerspec { it_interval: Timespec::default(), it_value: Timespec { tv_sec: u32::MAX.into(), tv_nsec: 0 } };
    rustix::time::timerfd_settime(&timer, TimerfdTimerFlags::ABSTIME | TimerfdTimerFlags::CANCEL_ON_SET, &never)?;
    loop {
        match timer.async_io(Interest::READABLE, |timer| Ok(rustix::io::read(timer, &mut [0; 8])?)).await {
            Err(cause) if Errno::from_io_error(&cause) != Some(Errno::CANCELED) => return Err(cause),
            _ if signals.send(Signal::Clock).is_err() => return Ok(()),
            _ => {}
        }
    }
}

/// A folder that is unmounted and mounted again is no longer watched.
async fn mounts(signals: Signals) -> io::Result<()> {
    let table = register(File::open("/proc/self/mountinfo")?.into(), Interest::PRIORITY)?;
    loop {
        table.ready(Interest::PRIORITY).await?.clear_ready();
        if signals.send(Signal::Mounts).is_err() {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_kernels_timer_is_never_early_and_fires_for_a_deadline_that_has_passed() {
        for delay in [0, 1, 20].map(Duration::from_millis) {
            let started = Instant::now();
            let waited = tokio::time::timeout(Duration::from_secs(60), wait_on_kernel_timer(delay)).await;
            waited.expect("it fires").unwrap();
            assert!(started.elapsed() >= delay);
        }
    }
}
