//! From launch to the icon, and from a click to the painted panel.

use std::{
    process::Command,
    sync::mpsc::{self, Receiver},
    thread::{self, sleep},
    time::Instant,
};

use tellwatch_tests::{PATIENCE, Running, desktop::Desktop};
use zbus::blocking::{MessageIterator, connection};

use super::panel::BETWEEN_CLICKS;
use crate::{
    peers,
    samples::Samples,
    screen::{Screen, variable},
    subscriber::Subscriber,
    table::Row,
};

const ROUNDS: u32 = 15;
const STEPS: [&str; 3] = ["Launch to icon", "Click to painted panel", "The same, opened a second time"];

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, subscriber) = (Desktop::complete(), Subscriber::with_mailboxes(1));
    let (screen, new_icons) = (Screen::of(&desktop), new_icons(&desktop));
    let time_steps = |mut command: Command| {
        let launched = Instant::now();
        let _app = Running::start(&mut command);
        let to_icon = new_icons.recv_timeout(PATIENCE).expect("an icon appears") - launched;
        sleep(BETWEEN_CLICKS);
        let icon = desktop.icon();
        let [first, second] = [(); 2].map(|()| {
            let to_painted = screen.open_panel(&icon);
            screen.close_panel(&icon);
            sleep(BETWEEN_CLICKS);
            to_painted
        });
        [to_icon, first, second]
    };
    let mut samples = <[[Samples; 3]; 2]>::default();
    // The first round only fills the caches.
    for round in 0..=ROUNDS {
        for (samples, command) in samples.iter_mut().zip([subscriber.tray(&desktop), peers::bare_tauri(&desktop)]) {
            let times = time_steps(command);
            samples.iter_mut().zip(times).filter(|_| round > 0).for_each(|(samples, time)| samples.push_ms(time));
            sleep(BETWEEN_CLICKS);
        }
    }
    let [ours, bare] = samples.map(|steps| steps.map(|samples| samples.median()));
    let row = |step: usize| {
        let ratio = ours[step] / bare[step];
        Row::new(STEPS[step], format!("{:.0} ms ({ratio:.2}×)", ours[step]))
            .beside(format!("bare Tauri {:.0} ms", bare[step]))
            .target("≤ 1.3×", ratio <= 1.3)
    };
    (0..STEPS.len()).map(row).collect()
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
