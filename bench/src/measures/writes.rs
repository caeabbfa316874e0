//! What one write to QMail's database costs the tray app, by the size of that database.

use std::{thread::sleep, time::Duration};

use tellwatch_tests::{Mail, desktop::Desktop, eventually, guid};

use super::{ROOM_FOR_MAIL, SETTLING, TODAYS_MAILS};
use crate::{
    archive::subject,
    meter::Meter,
    samples::Samples,
    subscriber::{KEPT, Subscriber, start_trays},
    table::{Row, grouped},
    usage::Usage,
};

const FEW: u32 = TODAYS_MAILS;
const MANY: u32 = 10 * FEW;
const ROUNDS: u32 = 9;
/// Long enough for all that a write sets off.
const PAUSE: Duration = Duration::from_secs(2);

/// Takes the round's number.
type Write = fn(&Subscriber, u32);

const WRITES: [(&str, Write); 4] = [
    ("collected", |user, round| user.qmail.receive(&new_mail(round))),
    ("downloaded", |user, round| user.qmail.download(&new_mail(round), &subject(MANY + round))),
    ("read", |user, round| user.qmail.read(&new_mail(round))),
    ("old one read", |user, round| user.qmail.read(&old_unread_mail(user, round))),
];

pub(crate) fn measure() -> Vec<Row> {
    let desktop = Desktop::complete();
    let subscribers = [KEPT, FEW, MANY].map(Subscriber::of_today);
    let trays = start_trays(&subscribers, &desktop);
    sleep(SETTLING);

    let mut samples = <[[Samples; 3]; WRITES.len()]>::default();
    let mut meters = trays.each_ref().map(Meter::cpu_nanoseconds);
    for round in 0..ROUNDS {
        for ((_, write), samples) in WRITES.iter().zip(&mut samples) {
            let before = meters.each_mut().map(Meter::read);
            subscribers.iter().for_each(|subscriber| write(subscriber, round));
            sleep(PAUSE);
            for at in 0..trays.len() {
                samples[at].push_ms(Duration::from_nanos(meters[at].read() - before[at]));
            }
        }
    }
    sleep(SETTLING);
    let [least_mib, few_mib, many_mib] = trays.each_ref().map(|tray| Usage::of(tray).anonymous_mib());
    for subscriber in &subscribers {
        wait_until_listed_as_read(subscriber, MANY + ROUNDS - 1, &new_mail(ROUNDS - 1));
        wait_until_listed_as_read(subscriber, 0, &old_unread_mail(subscriber, 0));
    }

    let medians = samples.map(|[_, few, many]| (few.median(), many.median()));
    let costs = WRITES.iter().zip(medians).map(|((name, _), (few, many))| format!("{name} {few:.1} and {many:.1} ms"));
    vec![
        Row::new(
            format!("CPU for one write to QMail's database, at {} and {} mails", grouped(FEW), grouped(MANY)),
            format!("Mail {}", costs.collect::<Vec<_>>().join("; ")),
        )
        .target("2 times, for each", medians.iter().all(|(few, many)| *many <= 2.0 * few)),
        Row::new("Memory after those writes", format!("{few_mib:.2} and {many_mib:.2} MiB"))
            .beside(format!("{least_mib:.2} at {KEPT} mails"))
            .target("Within 1 MiB of that", few_mib.max(many_mib) <= least_mib + ROOM_FOR_MAIL),
    ]
}

fn new_mail(round: u32) -> Mail {
    Mail::numbered(MANY + round)
}

fn old_unread_mail(subscriber: &Subscriber, round: u32) -> Mail {
    subscriber.archive.mail(10 * round)
}

/// A write that went unnoticed would be cheap too.
fn wait_until_listed_as_read(subscriber: &Subscriber, number: u32, mail: &Mail) {
    eventually("the mail is listed as read", || {
        let found = subscriber.user.run(&["mail", "--json", "--search", &subject(number)]).succeeds().json();
        found["mail"][0]["guid"] == guid(mail) && found["mail"][0]["progress"] == "read"
    });
}
