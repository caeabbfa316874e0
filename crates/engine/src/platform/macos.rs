use std::{
    ffi::{CStr, c_char, c_int},
    io,
    os::fd::{FromRawFd, OwnedFd},
    time::Duration,
};

use jiff::Timestamp;
use tokio::io::Interest;

use super::{Signal, Signals, continuations, listen, register, watch_interfaces};

#[allow(unsafe_code)]
unsafe extern "C" {
    /// See notify(3).
    fn notify_register_file_descriptor(
        name: *const c_char,
        descriptor: *mut c_int,
        flags: c_int,
        token: *mut c_int,
    ) -> u32;
}

pub(super) fn subscribe(signals: &Signals) -> impl Sized + use<> {
    let tasks = [
        listen("the clock", posts(c"com.apple.system.clock_set", Signal::Clock, signals.clone())),
        // This is posted on waking, and the clocks then show the sleep.
        listen("sleep", posts(c"com.apple.powermanagement.systempowerstate", Signal::Clock, signals.clone())),
        listen("being continued", continuations(signals.clone())),
    ];
    (tasks, watch_interfaces(signals))
}

/// Unlike the clock behind `Instant`, this one runs during sleep.
pub(crate) fn uptime() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::Monotonic).try_into().unwrap_or_default()
}

#[allow(unsafe_code)]
pub(crate) fn last_wake() -> Option<Timestamp> {
    let (mut time, mut size) = (libc::timeval { tv_sec: 0, tv_usec: 0 }, size_of::<libc::timeval>());
    // SAFETY: the name ends in NUL, `time` has that size, and the pointer to a new value may be null.
    let status = unsafe {
        libc::sysctlbyname(c"kern.waketime".as_ptr(), (&raw mut time).cast(), &raw mut size, std::ptr::null_mut(), 0)
    };
    Timestamp::from_second(time.tv_sec).ok().filter(|_| status == 0 && time.tv_sec > 0)
}

#[allow(unsafe_code)]
async fn posts(name: &'static CStr, signal: Signal, signals: Signals) -> io::Result<()> {
    let (mut descriptor, mut token) = (-1, 0);
    // SAFETY: the name ends in NUL, and both pointers outlive the call.
    let status = unsafe { notify_register_file_descriptor(name.as_ptr(), &raw mut descriptor, 0, &raw mut token) };
    if status != 0 {
        return Err(io::Error::other(format!("notify status {status}")));
    }
    // SAFETY: the descriptor is open, and only notify_cancel, which is never called, would close it.
    let pipe = unsafe { OwnedFd::from_raw_fd(descriptor) };
    rustix::io::ioctl_fionbio(&pipe, true)?;
    let pipe = register(pipe, Interest::READABLE)?;
    while pipe.async_io(Interest::READABLE, |pipe| Ok(rustix::io::read(pipe, &mut [0; 64])?)).await? > 0
        && signals.send(signal).is_ok()
    {}
    Ok(())
}
