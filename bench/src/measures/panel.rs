//! What opening and closing the panel leaves behind, in today's case.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{PATIENCE, Running, desktop::Desktop};

use super::{FLAT, SETTLING, TODAYS_MAILS};
use crate::{
    peers::{self, ImapServer},
    screen::Screen,
    subscriber::Subscriber,
    table::Row,
    usage::Usage,
};

const OPENINGS: u32 = 50;
/// How long a closed panel may stay, hidden.
const LINGER: Duration = Duration::from_secs(60);
/// For its processes to end after that.
const ENDING: Duration = Duration::from_secs(2);

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, imap) = (Desktop::complete(), ImapServer::start());
    let (screen, mailnag) = (Screen::of(&desktop), peers::mailnag(&desktop, &imap));
    let bare = {
        let (bare, icon) = (Running::start(&mut peers::bare_tauri(&desktop)), desktop.icon());
        screen.open_panel(&icon);
        screen.close_panel(&icon);
        settled_mib(&bare)
    };

    let subscriber = Subscriber::of_today(TODAYS_MAILS);
    let tray = subscriber.start(subscriber.tray(&desktop));
    let (before, icon) = (settled_mib(&tray), desktop.icon());
    let open_and_close = || {
        screen.open_panel(&icon);
        let while_open = Usage::of(&tray).anonymous_mib();
        screen.close_panel(&icon);
        while_open
    };
    let open_at_first = open_and_close();
    let (lingered, first) = (time_until_alone(&tray), settled_mib(&tray));
    let open_at_last = (1..OPENINGS).fold(open_at_first, |_, _| open_and_close());
    let (lingered, last) = (time_until_alone(&tray).max(lingered), settled_mib(&tray));
    let mailnag = Usage::of(&mailnag).anonymous_mib();

    vec![
        Row::new(
            format!("Panel open, the first and the {OPENINGS}th time"),
            format!("{open_at_first:.0} and {open_at_last:.0} MiB"),
        ),
        Row::new("From closing it until its processes have ended", format!("{:.1} s", lingered.as_secs_f64()))
            .target("A minute, and 2 s to exit", lingered <= LINGER + ENDING),
        Row::new("Memory then (before it was opened)", format!("{first:.2} MiB ({before:.2})"))
            .beside(format!("Mailnag {mailnag:.1}, bare Tauri {bare:.1}"))
            .target("Below Mailnag's", first.max(last) < mailnag),
        Row::new(format!("After {OPENINGS} openings"), format!("{:+.0} KiB", (last - first) * 1024.0))
            .target("Flat", last <= first * FLAT),
    ]
}

fn settled_mib(program: &Running) -> f64 {
    sleep(SETTLING);
    Usage::of(program).anonymous_mib()
}

/// The web view's helpers are followed too, in case they outlive their parent.
fn time_until_alone(tray: &Running) -> Duration {
    let (closed, panel) = (Instant::now(), Usage::of(tray).descendants());
    while !panel.have_all_ended() && closed.elapsed() < LINGER + PATIENCE {
        sleep(Duration::from_millis(50));
    }
    closed.elapsed()
}
