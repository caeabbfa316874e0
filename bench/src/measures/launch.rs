//! From launch to the icon, and from a click to the painted panel, in today's case.

use std::{
    process::Command,
    sync::mpsc::{self, Receiver},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use tellwatch_tests::{PATIENCE, Running, desktop::Desktop, eventually};
use zbus::blocking::{MessageIterator, connection};

use super::TODAYS_MAILS;
use crate::{
    peers,
    samples::Samples,
    screen::{Screen, variable},
    subscriber::Subscriber,
    table::Row,
    usage::Usage,
};

const ROUNDS: u32 = 15;
const BETWEEN_LAUNCHES: Duration = Duration::from_millis(300);
/// Each with its target, as a multiple of bare Tauri's time.
const STEPS: [(&str, f64); 3] =
    [("Launch to icon", 0.5), ("Click to painted panel", 1.5), ("The same, soon after closing it", 0.5)];

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, subscriber) = (Desktop::complete(), Subscriber::of_today(TODAYS_MAILS));
    let (screen, new_icons) = (Screen::of(&desktop), new_icons(&desktop));
    // The first launch tests the beacon and takes in the earlier mail, which no later one does.
    quit(subscriber.start(subscriber.tray(&desktop)));
    new_icons.recv_timeout(PATIENCE).expect("an icon appears");
    let time_steps = |mut command: Command, is_ours: bool| {
        let launched = Instant::now();
        let app = Running::start(&mut command);
        let to_icon = new_icons.recv_timeout(PATIENCE).expect("an icon appears") - launched;
        assert!(!to_icon.is_zero(), "an icon from before the launch was timed");
        let icon = desktop.icon();
        // Otherwise the wait for the beacons' first lists would be timed.
        if is_ours {
            subscriber.wait_until_watched();
        }
        let first = screen.open_panel(&icon);
        screen.close_panel(&icon);
        let second = screen.open_panel(&icon);
        quit(app);
        [to_icon, first, second]
    };
    let mut samples = <[[Samples; 3]; 2]>::default();
    // The first round only fills the caches.
    for round in 0..=ROUNDS {
        let programs = [(subscriber.tray(&desktop), true), (peers::bare_tauri(&desktop), false)];
        for (samples, (command, is_ours)) in samples.iter_mut().zip(programs) {
            let times = time_steps(command, is_ours);
            samples.iter_mut().zip(times).filter(|_| round > 0).for_each(|(samples, time)| samples.push_ms(time));
            sleep(BETWEEN_LAUNCHES);
        }
    }
    let [ours, bare] = samples.map(|steps| steps.map(|samples| samples.median()));
    let row = |step: usize| {
        let ((name, most), ratio) = (STEPS[step], ours[step] / bare[step]);
        Row::new(name, format!("{:.0} ms ({ratio:.2} times)", ours[step]))
            .beside(format!("Bare Tauri {:.0}", bare[step]))
            .target(&format!("{most} times"), ratio <= most)
    };
    (0..STEPS.len()).map(row).collect()
}

/// So that no hidden panel is left to keep the next opening warm.
fn quit(mut app: Running) {
    let processes = Usage::of(&app);
    app.signal("TERM");
    app.exit_code();
    eventually("the app's processes end", || processes.have_all_ended());
}

/// When the tray announces each.
fn new_icons(desktop: &Desktop) -> Receiver<Instant> {
    let bus = connection::Builder::address(variable(desktop, "DBUS_SESSION_BUS_ADDRESS")).unwrap().build().unwrap();
    let rule = "type='signal',member='StatusNotifierItemRegistered'";
    let signals = MessageIterator::for_match_rule(rule, &bus, None).unwrap();
    let (sender, times) = mpsc::channel();
    thread::spawn(move || signals.map_while(Result::ok).try_for_each(|_| sender.send(Instant::now())));
    times
}
