use std::{
    ffi::c_void,
    io,
    sync::LazyLock,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use windows_sys::Win32::{
    System::{
        Power::{
            CallNtPowerInformation, DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS, LastWakeTime,
            PowerRegisterSuspendResumeNotification,
        },
        SystemInformation::GetTickCount64,
    },
    UI::WindowsAndMessaging::{DEVICE_NOTIFY_CALLBACK, PBT_APMRESUMEAUTOMATIC},
};

use super::{Signal, Signals, log_failure, watch_interfaces};

pub(super) fn subscribe(signals: &Signals) -> impl Sized + use<> {
    log_failure("sleep", watch_power(signals.clone()));
    watch_interfaces(signals)
}

/// On Windows, `Instant` runs during sleep.
pub(crate) fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Windows counts that from the boot, in tenths of a microsecond.
#[allow(unsafe_code)]
pub(crate) fn last_wake() -> Option<Timestamp> {
    let mut woke = 0_u64;
    // SAFETY: this level takes no input, and writes eight bytes.
    let (status, since_boot) = unsafe {
        (CallNtPowerInformation(LastWakeTime, std::ptr::null(), 0, (&raw mut woke).cast(), 8), GetTickCount64())
    };
    let ago = Duration::from_millis(since_boot.saturating_sub(woke / 10_000));
    Timestamp::now().checked_sub(ago).ok().filter(|_| status == 0 && woke > 0)
}

/// The registration lasts as long as the process, so what it points to is leaked.
#[allow(unsafe_code)]
fn watch_power(signals: Signals) -> io::Result<()> {
    unsafe extern "system" fn on_power(context: *const c_void, event: u32, _: *const c_void) -> u32 {
        // SAFETY: the context is the sender that was leaked below.
        let signals = unsafe { &*context.cast::<Signals>() };
        if event == PBT_APMRESUMEAUTOMATIC {
            let _ = signals.send(Signal::Resumed);
        }
        0
    }
    let context = Box::into_raw(Box::new(signals)).cast();
    let recipient =
        Box::into_raw(Box::new(DEVICE_NOTIFY_SUBSCRIBE_PARAMETERS { Callback: Some(on_power), Context: context }));
    let mut registration = std::ptr::null_mut();
    // SAFETY: the recipient is never freed, and the registration is written during the call.
    match unsafe {
        PowerRegisterSuspendResumeNotification(DEVICE_NOTIFY_CALLBACK, recipient.cast(), &raw mut registration)
    } {
        0 => Ok(()),
        code => Err(io::Error::from_raw_os_error(code.cast_signed())),
    }
}
