//! Photographs the real app on a throw-away desktop, in light and dark. `scripts/screenshots` runs it.

#[cfg(target_os = "linux")]
fn main() {
    let folder = std::path::PathBuf::from(std::env::args_os().nth(1).expect("usage: screenshots FOLDER"));
    std::fs::create_dir_all(&folder).unwrap();
    for (name, theme) in [("light", "Adwaita"), ("dark", "Adwaita:dark")] {
        linux::tour(theme, |shot| std::path::absolute(folder.join(format!("{shot}-{name}.png"))).unwrap());
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("Screenshots are taken on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{path::PathBuf, thread::sleep, time::Duration};

    use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, desktop::Desktop, eventually};

    const MAIL: [(&str, &str, u32, u8); 3] = [
        ("Allotment Society", "Seed swap on Saturday", 3_100, 0),
        ("Harbour Library", "Your reservation is ready", 5_400, 0),
        ("Print Shop", "Proofs for the poster", 2_400_000, 2),
    ];

    /// History for the strips and the plot, with nights asleep and one outage.
    fn make_up_a_week(desktop: &Desktop) {
        let database = rusqlite::Connection::open(desktop.user.tellwatch_home().join("state/tellwatch.db")).unwrap();
        database.execute_batch(include_str!("week.sql")).unwrap();
    }

    pub(super) fn tour(theme: &str, file: impl Fn(&str) -> PathBuf) {
        let mut desktop = Desktop::bare();
        desktop.environment.push(("GTK_THEME", theme.into()));
        desktop.start_notification_service();
        desktop.start_tray_host();
        let mut beacons = LiveBeacon::pair(Kind::MODERN);
        beacons[1].configure(|config| config.ahead_seconds = -2);
        let client = OfficialClient::install(&desktop.user.path("Downloads/QMail"), MAILBOX, &beacons);
        let shoot = |name: &str, window: &str| {
            desktop.run("xdotool", &["mousemove", "0", "400"]);
            // Transitions end, and the X server has the frame.
            sleep(Duration::from_millis(900));
            desktop.screenshot(window, &file(name));
        };

        let _app = desktop.launch(&[]);
        let panel = desktop.panel();
        panel.shows("found", "");
        shoot("set-up", &desktop.window());
        panel.click("found");
        panel.shows("page-test", "atching");
        shoot("test", &desktop.window());
        panel.click("done");
        panel.shows("headline", "No new mail");
        desktop.press("Escape");
        eventually("the window closes", || desktop.windows().is_empty());

        make_up_a_week(&desktop);
        desktop.icon().click();
        let panel = desktop.panel();
        let window = desktop.window();
        panel.shows("headline", "No new mail");
        shoot("quiet", &window);
        for (number, (name, subject, size, attachments)) in (1..).zip(MAIL) {
            let mail = Mail { sender: Coin::new(1, 300 + number), size, attachments, ..Mail::numbered(number) };
            client.add_contact(mail.sender, name, "");
            client.download(&mail, subject);
            beacons[0].publish(MAILBOX, &mail);
        }
        panel.shows("headline", "3 new");
        shoot("mail", &window);
        beacons[1].stop();
        panel.shows("detail", "unreachable");
        shoot("trouble", &window);
        shoot("desktop", "root");
        panel.click("open-beacon-14");
        shoot("beacon", &window);
        panel.click("back");
        panel.click("mark-all-seen");
        beacons[0].stop();
        panel.shows("headline", "Can't check");
        shoot("down", &window);
        panel.click("settings");
        shoot("settings", &window);
    }
}
