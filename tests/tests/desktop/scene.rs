use std::{fs, thread::sleep, time::Duration};

use tellwatch_tests::{
    Kind, LiveBeacon, MAILBOX, OfficialClient, Running,
    desktop::{BAR_HEIGHT, Desktop, Frame, Panel, SCREEN, TrayIcon},
    eventually,
};

pub(crate) const ALL_WELL: &str = "No new mail · both beacons watching";
/// A script that counts what is shown as a warning or a fault.
pub(crate) const ALARMS: &str = "return document.querySelectorAll('[data-tone=bad], [data-tone=warn]').length";
/// Longer than a double click can take.
pub(crate) const BETWEEN_CLICKS: Duration = Duration::from_millis(600);
pub(crate) const UNDER_THE_ICON: Frame = Frame { x: SCREEN.0 - 388, y: BAR_HEIGHT + 8, width: 380, height: 560 };

/// A user whose mailbox is added, and whose tray app has not been started.
pub(crate) struct Scene {
    pub(crate) beacons: [LiveBeacon; 2],
    pub(crate) client: OfficialClient,
    pub(crate) desktop: Desktop,
}

impl Scene {
    pub(crate) fn new() -> Self {
        Self::on(Desktop::complete())
    }

    pub(crate) fn on(desktop: Desktop) -> Self {
        let scene = Self::before_set_up(desktop, Kind::MODERN);
        scene.desktop.user.add(&scene.client.folder, &[]).succeeds();
        scene
    }

    pub(crate) fn before_set_up(desktop: Desktop, kind: Kind) -> Self {
        let beacons = LiveBeacon::pair(kind);
        let client = OfficialClient::install(&desktop.user.path("Downloads/QMail"), MAILBOX, &beacons);
        Self { beacons, client, desktop }
    }

    /// As at login. It returns once both beacons are watched.
    pub(crate) fn start(&self) -> (Running, TrayIcon) {
        let app = self.desktop.launch(&["--hidden"]);
        let icon = self.desktop.icon();
        icon.label_with("both beacons watching");
        (app, icon)
    }

    pub(crate) fn start_with_panel(&self) -> (Running, Panel) {
        let app = self.desktop.launch(&[]);
        let panel = self.desktop.panel();
        panel.shows("detail", "oth beacons watching");
        (app, panel)
    }
}

pub(crate) fn children(app: &Running) -> String {
    let threads = fs::read_dir(format!("/proc/{}/task", app.0.id())).unwrap();
    threads.flatten().filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect()
}

pub(crate) fn open_popover(desktop: &Desktop, icon: &TrayIcon) -> String {
    sleep(BETWEEN_CLICKS);
    icon.click();
    let window = desktop.window();
    eventually("it has the focus", || desktop.active_window() == window);
    window
}
