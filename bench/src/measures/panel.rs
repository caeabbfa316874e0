//! What opening and closing the panel leaves behind.

use std::{thread::sleep, time::Duration};

use tellwatch_tests::{Running, desktop::Desktop, eventually};

use super::{FLAT, SETTLING};
use crate::{
    peers::{self, ImapServer},
    screen::Screen,
    subscriber::Subscriber,
    table::Row,
    usage::Usage,
};

const CYCLES: u32 = 50;
/// A click sooner after the panel closed may be taken for the one that closed it.
pub(super) const BETWEEN_CLICKS: Duration = Duration::from_millis(400);

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, imap) = (Desktop::complete(), ImapServer::start());
    let (screen, mailnag) = (Screen::of(&desktop), peers::mailnag(&desktop, &imap));
    let settled = |program: &Running| {
        sleep(SETTLING);
        Usage::of(program).anonymous_mib()
    };
    let bare = {
        let (bare, icon) = (Running::start(&mut peers::bare_tauri(&desktop)), desktop.icon());
        screen.open_panel(&icon);
        screen.close_panel(&icon);
        settled(&bare)
    };

    let subscriber = Subscriber::with_mailboxes(1);
    let tray = subscriber.start(subscriber.tray(&desktop));
    sleep(BETWEEN_CLICKS);
    let icon = desktop.icon();
    let cycle = || {
        screen.open_panel(&icon);
        let while_open = Usage::of(&tray).anonymous_mib();
        screen.close_panel(&icon);
        eventually("the panel's process ends", || Usage::of(&tray).processes() == 1);
        sleep(BETWEEN_CLICKS);
        while_open
    };
    let (while_open, first) = (cycle(), settled(&tray));
    (1..CYCLES).for_each(|_| _ = cycle());
    let (last, mailnag) = (settled(&tray), Usage::of(&mailnag).anonymous_mib());

    vec![
        Row::new("Panel open: anonymous memory", format!("{while_open:.0} MiB")),
        Row::new("Panel closed again", format!("{first:.1} MiB"))
            .beside(format!("Mailnag {mailnag:.1}, bare Tauri {bare:.1}"))
            .target("< Mailnag", first.max(last) < mailnag),
        Row::new(format!("After {CYCLES} openings"), format!("{last:.1} MiB ({:+.0} KiB)", (last - first) * 1024.0))
            .target("no growth (≤ 2%)", last <= first * FLAT),
    ]
}
