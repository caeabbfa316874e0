use tellwatch_tests::{
    Kind, LiveBeacon, MAILBOX, OfficialClient, Running,
    desktop::{Desktop, Panel, TrayIcon},
};

pub(crate) const ALL_WELL: &str = "No new mail · both beacons watching";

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
