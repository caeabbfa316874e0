//! All that the main thread hears of, from the engine, the system and the panel's process.

use std::sync::Arc;

use tellwatch_desktop::orders::Report;
use tray_icon::TrayIconEvent;

use crate::menu::{Action, Appearance};

pub(crate) enum Event {
    Draw(Box<Appearance>),
    /// The last drawing failed.
    DrawAgain,
    /// With the moment at which it happened, since the main thread may be busy.
    Pointer(TrayIconEvent, std::time::Instant),
    Chosen(Action),
    PanelReported {
        process_id: u32,
        report: Report,
    },
    PanelEnded {
        process_id: u32,
        status: std::io::Result<std::process::ExitStatus>,
    },
    /// The tray program of another login has ended.
    #[cfg(target_os = "linux")]
    Turn(std::io::Result<()>),
    /// The engine has stopped, or the user is logging out. On Windows and macOS the process may end as soon as this
    /// has been handled.
    End,
}

/// Hands an event to the main thread, from any other.
pub(crate) type Post = Arc<dyn Fn(Event) + Send + Sync>;
