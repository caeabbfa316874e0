//! From publishing a Tell to its JSON line, and to its notification.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{Kind, LiveBeacon, MAILBOX, Mail, desktop::Desktop, eventually, eventually_some};

use super::SETTLING;
use crate::{
    lines::TellLines,
    peers::{self, ImapServer, bare_client},
    samples::Samples,
    subscriber::Subscriber,
    table::Row,
};

const ROUNDS: usize = 200;
/// A tray app merges mail that comes within 10 s of its last notification, so several take turns.
const TRAYS: usize = 20;
const TURN: Duration = Duration::from_secs(11);
/// So that one program's work after a mail does not delay the next program.
const PAUSE: Duration = Duration::from_millis(110);

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, imap) = (Desktop::complete(), ImapServer::start());
    let _mailnag = peers::mailnag(&desktop, &imap);
    let bare_beacon = [LiveBeacon::start(bare_client::RAIDA.number(), Kind::MODERN)];
    let bare = TellLines::start(&mut bare_client::command(&bare_beacon[0]));
    let in_terminal = Subscriber::with_mailboxes(1);
    let watch = TellLines::start(&mut in_terminal.watch());
    let in_trays = [1; TRAYS].map(Subscriber::with_mailboxes);
    let _trays = in_trays.each_ref().map(|subscriber| subscriber.start(subscriber.tray(&desktop)));
    sleep(SETTLING);

    let next_notification = |deliver: &dyn Fn() -> Instant| {
        let before = desktop.notifications.all().len();
        let delivered = deliver();
        sleep(PAUSE);
        eventually_some("a notification comes", || desktop.notifications.all().get(before).cloned()).at - delivered
    };
    let [mut floor, mut line, mut notification, mut mailnag] = <[Samples; 4]>::default();
    for round in 0..ROUNDS {
        let (started, mail) = (Instant::now(), Mail::numbered(round as u32));
        for (samples, beacons, lines) in
            [(&mut floor, &bare_beacon[..], &bare), (&mut line, &in_terminal.beacons, &watch)]
        {
            let published = publish(beacons, &mail);
            samples.push_ms(lines.next_arrival() - published);
            sleep(PAUSE);
        }
        notification.push_ms(next_notification(&|| publish(&in_trays[round % TRAYS].beacons, &mail)));
        mailnag.push_ms(next_notification(&|| {
            eventually("Mailnag idles", || imap.has_idler());
            let delivered = Instant::now();
            imap.deliver();
            delivered
        }));
        desktop.run("dunstctl", &["close-all"]).succeeds();
        sleep((TURN / TRAYS as u32).saturating_sub(started.elapsed()).max(PAUSE));
    }

    let spread = |samples: &Samples| format!("{:.1} ms ({:.1})", samples.median(), samples.percentile(99));
    vec![
        Row::new("Tell to stored JSON line: median (99th percentile)", spread(&line))
            .beside(format!("bare client {}", spread(&floor)))
            .target("≤ bare client + 5 ms", line.median() <= floor.median() + 5.0),
        Row::new("Tell to notification: median (99th percentile)", spread(&notification))
            .beside(format!("Mailnag {}", spread(&mailnag)))
            .target(
                "≤ bare client + 15 ms; < Mailnag",
                notification.median() <= floor.median() + 15.0 && notification.median() < mailnag.median(),
            ),
    ]
}

/// A sender tells every beacon of the mailbox.
fn publish(beacons: &[LiveBeacon], mail: &Mail) -> Instant {
    eventually("the polls are parked", || beacons.iter().all(|beacon| beacon.parked_polls() == 1));
    let published = Instant::now();
    beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, mail));
    published
}
