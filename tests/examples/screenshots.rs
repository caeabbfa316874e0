//! Photographs every page of the real app on a throw-away desktop. `scripts/screenshots` runs it.

#[cfg(target_os = "linux")]
#[path = "../tests/desktop/tour.rs"]
mod tour;

#[cfg(target_os = "linux")]
fn main() {
    use std::{env, fs, path, thread::sleep, time::Duration};

    use tellwatch_tests::desktop::{Desktop, Panel};

    let arguments: Vec<String> = env::args().skip(1).collect();
    let [folder, look, language] = &arguments[..] else { panic!("usage: screenshots FOLDER light|dark LANGUAGE") };
    let folder = path::absolute(folder).unwrap();
    fs::create_dir_all(&folder).unwrap();

    // History for the strip and the plot, with a night asleep and two outages.
    let make_up_a_week = |desktop: &Desktop| {
        let database = rusqlite::Connection::open(desktop.user.tellwatch_home().join("state/tellwatch.db")).unwrap();
        database.execute_batch(include_str!("week.sql")).unwrap();
    };
    let shoot = |desktop: &Desktop, panel: &Panel, name: &str| {
        desktop.run("xdotool", &["mousemove", "0", "400"]);
        tellwatch_tests::eventually("the confirmation has gone", || name == "undo" || panel.texts("toast").is_empty());
        // A notification that lies over the window would show as a black patch.
        desktop.run("dunstctl", &["close-all"]);
        // The X server has the frame by then.
        sleep(Duration::from_millis(600));
        desktop.screenshot(&desktop.window(), &folder.join(format!("{name}-{look}.png")));
    };
    let theme = if look == "dark" { "Adwaita:dark" } else { "Adwaita" };
    tour::Tour { theme, language, awkward_name: None, between_launches: &make_up_a_week, at_each: &shoot }.walk();
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("Screenshots are taken on Linux.");
}
