use std::{collections::HashMap, fs::File, io, time::Duration};

use netlink_packet_core::NetlinkBuffer;
use netlink_packet_route::link::{LinkFlags, LinkHeader};
use rustix::{
    io::Errno,
    net::{AddressFamily, SocketFlags, SocketType, netlink::SocketAddrNetlink},
    time::{ClockId, Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec},
};
use tokio::io::Interest;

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

pub(crate) fn uptime() -> Duration {
    rustix::time::clock_gettime(ClockId::Boottime).try_into().unwrap_or_default()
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
