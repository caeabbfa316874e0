//! Seeing from outside that a panel is painted.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{
    PATIENCE,
    desktop::{BAR_HEIGHT, Desktop, SCREEN, TrayIcon},
};
use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, ImageFormat},
    rust_connection::RustConnection,
};

/// Blue, green and red of `--good-tint`. The panel shows it only once it has the engine's verdict.
const ALL_WELL: [u8; 3] = [0xe7, 0xf3, 0xdf];
/// The top left corner of the panel.
const CORNER: (i16, i16) = (SCREEN.0 as i16 - 388, BAR_HEIGHT as i16 + 8);
const SIDE: u16 = 80;
const PAUSE: Duration = Duration::from_millis(2);
/// Any sooner is a double click.
const BEFORE_A_CLICK: Duration = Duration::from_millis(600);

pub(crate) struct Screen(RustConnection);

impl Screen {
    pub(crate) fn of(desktop: &Desktop) -> Self {
        Self(RustConnection::connect(Some(variable(desktop, "DISPLAY"))).unwrap().0)
    }

    /// From the click to the painted panel.
    pub(crate) fn open_panel(&self, icon: &TrayIcon) -> Duration {
        self.click_until(icon, true)
    }

    pub(crate) fn close_panel(&self, icon: &TrayIcon) {
        self.click_until(icon, false);
    }

    fn click_until(&self, icon: &TrayIcon, painted: bool) -> Duration {
        sleep(BEFORE_A_CLICK);
        assert_ne!(self.is_painted(), painted);
        let clicked = Instant::now();
        icon.click();
        while self.is_painted() != painted {
            assert!(clicked.elapsed() < PATIENCE, "the click did not change the screen");
            sleep(PAUSE);
        }
        clicked.elapsed()
    }

    fn is_painted(&self) -> bool {
        let root = self.0.setup().roots[0].root;
        let image = self.0.get_image(ImageFormat::Z_PIXMAP, root, CORNER.0, CORNER.1, SIDE, SIDE, u32::MAX);
        image.unwrap().reply().unwrap().data.chunks(4).any(|pixel| pixel[..3] == ALL_WELL)
    }
}

pub(crate) fn variable<'a>(desktop: &'a Desktop, wanted: &str) -> &'a str {
    &desktop.environment.iter().find(|(name, _)| *name == wanted).unwrap().1
}
