//! From publishing a Tell to its JSON line, and to its notification.

use std::{
    array,
    thread::sleep,
    time::{Duration, Instant},
};

use tellwatch_tests::{Kind, LiveBeacon, MAILBOX, Mail, desktop::Desktop, eventually, eventually_some};

use super::{SETTLING, TODAYS_MAILS};
use crate::{
    lines::TellLines,
    peers::{self, ImapServer, bare_client},
    samples::Samples,
    subscriber::{Subscriber, start_trays},
    table::Row,
};

const ROUNDS: usize = 200;
/// A tray app merges mail that comes within 10 s of its last notification, so several take turns.
const TRAYS: usize = 17;
const TURN: Duration = Duration::from_secs(11);
/// So that one program's work after a mail does not delay the next program.
const PAUSE: Duration = Duration::from_millis(110);

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, imap) = (Desktop::complete(), ImapServer::start());
    let _mailnag = peers::mailnag(&desktop, &imap);
    let bare_beacon = [LiveBeacon::start(bare_client::RAIDA.number(), Kind::MODERN)];
    let bare = TellLines::start(&mut bare_client::command(&bare_beacon[0]));
    let in_terminal = Subscriber::on_wait(1);
    let watch = TellLines::start(&mut in_terminal.watch());
    let waiting: [_; TRAYS] = array::from_fn(|_| Subscriber::on_wait(1));
    let pinging: [_; TRAYS] = array::from_fn(|_| Subscriber::of_today(TODAYS_MAILS));
    let _trays = [&waiting, &pinging].map(|subscribers| start_trays(subscribers, &desktop));
    sleep(TURN.max(SETTLING));

    // Mailnag tells of each further mail by revising its first notification.
    let sent = || desktop.notifications.new_and_revised();
    let mut expected = sent().len();
    let mut next_notification = |who: &str, deliver: &dyn Fn() -> Instant| {
        assert_eq!(sent().len(), expected, "a stray notification would be timed");
        let delivered = deliver();
        sleep(PAUSE);
        let notice = eventually_some(&format!("{who} notifies"), || sent().get(expected).cloned());
        expected += 1;
        notice.at - delivered
    };
    let [mut floor, mut line, mut on_wait, mut on_ping, mut mailnag] = <[Samples; 5]>::default();
    for round in 0..ROUNDS {
        let (started, mail) = (Instant::now(), Mail::numbered(TODAYS_MAILS + round as u32));
        for (samples, beacons, lines) in
            [(&mut floor, &bare_beacon[..], &bare), (&mut line, &in_terminal.beacons, &watch)]
        {
            let published = publish(beacons, &mail);
            samples.push_ms(lines.next_arrival() - published);
            sleep(PAUSE);
        }
        on_wait.push_ms(next_notification("Wait", &|| publish(&waiting[round % TRAYS].beacons, &mail)));
        // Today's senders turn to RAIDA 14 only when 11 fails.
        on_ping.push_ms(next_notification("Ping", &|| publish(&pinging[round % TRAYS].beacons[..1], &mail)));
        mailnag.push_ms(next_notification("Mailnag", &|| {
            eventually("Mailnag idles", || imap.has_idler());
            let delivered = Instant::now();
            imap.deliver();
            delivered
        }));
        desktop.run("dunstctl", &["close-all"]).succeeds();
        sleep((TURN / TRAYS as u32).saturating_sub(started.elapsed()).max(PAUSE));
    }

    let spread = |samples: &Samples| format!("{:.1} ms ({:.1})", samples.median(), samples.percentile(99));
    let is_ahead = |samples: &Samples| samples.median() < mailnag.median();
    vec![
        Row::new("Tell to stored JSON line: median (99th percentile)", spread(&line))
            .beside(format!("Bare client {}", spread(&floor)))
            .target("Bare client + 5 ms", line.median() <= floor.median() + 5.0),
        Row::new("Tell to notification, on Wait", spread(&on_wait))
            .beside(format!("Mailnag {}", spread(&mailnag)))
            .target(
                "Bare client + 15 ms, and ahead of Mailnag",
                on_wait.median() <= floor.median() + 15.0 && is_ahead(&on_wait),
            ),
        Row::new("The same on Ping, in today's case", spread(&on_ping)).target("Ahead of Mailnag", is_ahead(&on_ping)),
    ]
}

fn publish(beacons: &[LiveBeacon], mail: &Mail) -> Instant {
    eventually("the polls are parked", || beacons.iter().all(|beacon| beacon.parked_polls() == 1));
    let published = Instant::now();
    beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, mail));
    published
}
