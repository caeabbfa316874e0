//! A throw-away Linux desktop: an X server, a session bus, a window manager, a tray and a notification service.

mod last_screen;
mod notifications;
mod panel;
mod tray_icon;

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    net::Ipv4Addr,
    path::Path,
    process::{Command, Stdio},
};

use x11rb::{
    connection::Connection as _,
    protocol::xproto::{AtomEnum, PropMode},
    wrapper::ConnectionExt,
};
use zbus::blocking::{Connection, connection, fdo::DBusProxy};

pub use self::{
    notifications::{Notice, Notifications},
    panel::Panel,
    tray_icon::TrayIcon,
};
use crate::{Outcome, Running, User, eventually, eventually_some, port::ReservedPort, program};

pub const SCREEN: (i32, i32) = (1280, 800);
pub const BAR_HEIGHT: i32 = 32;
/// The two parts of a window's title, as regular expressions.
const NAME: &str = r"^Tellwatch( \(demo\))?";
const HEADLINE: &str = " ?[:：].*";
const TRAY_HOST: &str = "org.kde.StatusNotifierWatcher";
const NOTIFICATION_SERVICE: &str = "org.freedesktop.Notifications";

/// Fields drop in order, so the servers go after their clients.
pub struct Desktop {
    pub tray_host: Option<Running>,
    pub notification_service: Option<Running>,
    pub notifications: Notifications,
    /// Given to everything that is started from now on.
    pub environment: Vec<(&'static str, String)>,
    bus: Connection,
    /// Where the panel's web view listens for a driver.
    inspector: ReservedPort,
    servers: Vec<Running>,
    is_display_ended: bool,
    pub user: User,
}

/// A window's place on the screen.
#[derive(Debug, PartialEq)]
pub struct Frame {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Desktop {
    pub fn complete() -> Self {
        let mut desktop = Self::bare();
        desktop.start_notification_service();
        desktop.start_tray_host();
        desktop
    }

    /// With neither a tray nor a notification service.
    pub fn bare() -> Self {
        let user = User::new();
        let screen = format!("{}x{}x24", SCREEN.0, SCREEN.1);
        let (x_server, display) = first_line_of(user.command("Xvfb").args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &screen,
        ]));
        let display = format!(":{display}");
        last_screen::keep_on_failure(Some(&display));
        // No service is listed, so one that is missing stays missing.
        let bus_settings = user.write(".run/bus.conf", include_str!("bus.conf"));
        let (bus_daemon, address) = first_line_of(
            user.command("dbus-daemon")
                .args(["--nofork", "--print-address", "--config-file"])
                .arg(bus_settings)
                .arg(format!("--address=unix:path={}", user.path(".run/bus").display())),
        );
        let connect = || connection::Builder::address(address.as_str()).unwrap().build().unwrap();
        let mut desktop = Self {
            tray_host: None,
            notification_service: None,
            notifications: Notifications::overhear(connect()),
            bus: connect(),
            environment: vec![
                ("DISPLAY", display),
                ("DBUS_SESSION_BUS_ADDRESS", address),
                ("GDK_BACKEND", "x11".into()),
                ("GSETTINGS_BACKEND", "memory".into()),
                ("NO_AT_BRIDGE", "1".into()),
                ("GIO_USE_NETWORK_MONITOR", "base".into()),
                ("LC_ALL", "C.UTF-8".into()),
            ],
            inspector: ReservedPort::on(Ipv4Addr::LOCALHOST),
            servers: vec![bus_daemon, x_server],
            is_display_ended: false,
            user,
        };
        let window_manager = desktop.start_quietly("openbox", &["--sm-disable"]);
        eventually("the window manager runs", || desktop.run("xdotool", &["get_num_desktops"]).code == Some(0));
        desktop.servers.insert(0, window_manager);
        desktop
    }

    pub fn start_notification_service(&mut self) {
        self.user.write(".config/dunst/dunstrc", include_str!("dunstrc"));
        self.notification_service = Some(self.start_quietly("dunst", &[]));
        self.wait_for_name(NOTIFICATION_SERVICE);
    }

    pub fn restart_notification_service(&mut self) {
        self.notification_service = None;
        eventually("the service has left the bus", || !self.is_on_bus(NOTIFICATION_SERVICE));
        self.start_notification_service();
    }

    pub fn start_tray_host(&mut self) {
        self.user.write(".config/xfce4/xfconf/xfce-perchannel-xml/xfce4-panel.xml", include_str!("bar.xml"));
        let service = std::fs::read_to_string("/usr/share/dbus-1/services/org.xfce.Xfconf.service").unwrap();
        let settings_daemon = service.lines().find_map(|line| line.strip_prefix("Exec=")).unwrap();
        self.servers.insert(0, self.start_quietly(settings_daemon, &[]));
        self.wait_for_name("org.xfce.Xfconf");
        self.tray_host = Some(self.start_quietly("xfce4-panel", &["--disable-wm-check", "--sm-client-disable"]));
        self.wait_for_name(TRAY_HOST);
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.user.command(program);
        command.envs(self.environment.iter().cloned()).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Outcome {
        Outcome::of(self.command(program).args(arguments))
    }

    /// `tellwatch-tray`, with a panel that `panel` can drive.
    pub fn launch(&self, arguments: &[&str]) -> Running {
        let mut command = self.command(program("tellwatch-tray"));
        command
            .env("TAURI_WEBVIEW_AUTOMATION", "true")
            .env("WEBKIT_INSPECTOR_SERVER", self.inspector.address.to_string());
        Running::start(command.args(arguments))
    }

    /// Waits for it to appear.
    pub fn icon(&self) -> TrayIcon {
        eventually_some("the icon is in the tray", || self.icons().pop())
    }

    pub fn icons(&self) -> Vec<TrayIcon> {
        TrayIcon::all(&self.bus)
    }

    /// Waits until the panel is open and its page has started.
    ///
    /// The window appears before its page has loaded, and WebKit's driver runs scripts in a page that is still loading.
    /// The page adds its headline to the window's title once it has started, so the driver attaches only then.
    pub fn panel(&self) -> Panel {
        eventually("the panel's page starts", || !self.windows_titled(&format!("{NAME}{HEADLINE}$")).is_empty());
        Panel::attach(self, self.inspector.address)
    }

    /// The ids of Tellwatch's windows on the screen.
    pub fn windows(&self) -> Vec<String> {
        self.windows_titled(&format!("{NAME}({HEADLINE})?$"))
    }

    fn windows_titled(&self, pattern: &str) -> Vec<String> {
        let found = self.run("xdotool", &["search", "--onlyvisible", "--name", pattern]);
        found.stdout.lines().map(str::to_owned).collect()
    }

    /// Waits for one.
    pub fn window(&self) -> String {
        eventually_some("a window opens", || self.windows().pop())
    }

    #[track_caller]
    pub fn wait_until_closed(&self) {
        eventually("the window closes", || self.windows().is_empty());
    }

    pub fn active_window(&self) -> String {
        self.run("xdotool", &["getactivewindow"]).stdout.trim().into()
    }

    pub fn let_the_focus_follow_the_mouse(&self) {
        self.user.write(".config/openbox/rc.xml", include_str!("focus-follows-mouse.xml"));
        self.run("openbox", &["--reconfigure"]).succeeds();
    }

    /// As `xrdb` does.
    pub fn set_x_resources(&self, resources: &str) {
        let (_, display) = self.environment.iter().find(|(name, _)| *name == "DISPLAY").unwrap();
        let (server, screen) = x11rb::connect(Some(display)).unwrap();
        let (root, name) = (server.setup().roots[screen].root, AtomEnum::RESOURCE_MANAGER);
        let change = server.change_property8(PropMode::REPLACE, root, name, AtomEnum::STRING, resources.as_bytes());
        change.unwrap().check().unwrap();
    }

    /// Ends the display and nothing else, as some desktops do when the user logs out.
    pub fn end_display(&mut self) {
        last_screen::keep_on_failure(None);
        if let Some(x_server) = self.servers.last_mut().filter(|_| !self.is_display_ended) {
            // One that is killed outright leaves its socket behind.
            x_server.signal("TERM");
            let _ = x_server.0.wait();
        }
        self.is_display_ended = true;
    }

    pub fn frame_of(&self, window: &str) -> Frame {
        let geometry = self.run("xdotool", &["getwindowgeometry", "--shell", window]).stdout;
        let field = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap();
        Frame { x: field("X="), y: field("Y="), width: field("WIDTH="), height: field("HEIGHT=") }
    }

    pub fn press(&self, keys: &str) {
        self.run("xdotool", &["key", keys]).succeeds();
    }

    /// With the real pointer, at a place on the screen. Button 1 is the left one, and 3 the right.
    pub fn click_at(&self, (x, y): (i32, i32), button: u8) {
        self.run("xdotool", &["mousemove", &x.to_string(), &y.to_string(), "click", &button.to_string()]).succeeds();
    }

    /// Waits until so many are on the screen.
    #[track_caller]
    pub fn shows_notifications(&self, count: usize) {
        let displayed = || self.run("dunstctl", &["count", "displayed"]).stdout.trim().parse();
        eventually(&format!("{count} notifications are on the screen"), || displayed() == Ok(count));
    }

    /// Of the one notification on the screen. With no label, on the notification itself.
    pub fn click_notification(&self, button: Option<&str>) {
        self.shows_notifications(1);
        self.user.write(".button", button.unwrap_or_default());
        self.run("dunstctl", if button.is_some() { &["context"] } else { &["action", "0"] }).succeeds();
    }

    /// `window` may be "root".
    pub fn screenshot(&self, window: &str, file: &Path) {
        Outcome::of(self.command("import").args(["-strip", "-window", window]).arg(file)).succeeds();
    }

    fn start_quietly(&self, program: &str, arguments: &[&str]) -> Running {
        Running::start(self.command(program).args(arguments).stdout(Stdio::null()).stderr(Stdio::null()))
    }

    fn wait_for_name(&self, name: &str) {
        eventually(&format!("{name} is on the bus"), || self.is_on_bus(name));
    }

    fn is_on_bus(&self, name: &str) -> bool {
        DBusProxy::new(&self.bus).unwrap().name_has_owner(name.try_into().unwrap()).unwrap()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.end_display();
    }
}

fn first_line_of(command: &mut Command) -> (Running, String) {
    let mut server = Running::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let line = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
    (server, line.unwrap_or_else(|| panic!("{command:?} did not start")).unwrap())
}
