//! Memory and wake-ups with no new mail, over one whole health interval.

use std::{fs, thread::sleep, time::Duration};

use tellwatch_tests::{
    MAILBOX, Mail, Outcome, Running,
    desktop::Desktop,
    ntfy::{Ntfy, TOKEN},
};

use super::{ROOM_FOR_MAIL, SETTLING, TODAYS_MAILS};
use crate::{
    meter::Meter,
    peers::{self, ImapServer},
    subscriber::{CERTIFICATES, Subscriber, start_trays},
    table::Row,
    usage::Usage,
};

const MINUTES: u32 = 5;
/// The health check comes after these.
const QUIET_MINUTES: u32 = 4;
const MINUTE: Duration = Duration::from_secs(60);
const SYSTEM_CERTIFICATES: &str = "/etc/ssl/certs/ca-certificates.crt";

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, imap) = (Desktop::complete(), ImapServer::start());
    let (mailnag, gnubiff, claws) =
        (peers::mailnag(&desktop, &imap), peers::gnubiff(&desktop), peers::claws_mail(&desktop));
    let bare = Running::start(&mut peers::bare_tauri(&desktop));
    let in_terminal = Subscriber::on_wait(1);
    let ntfy = Ntfy::private();
    let in_trays = [
        Subscriber::on_wait(1),
        Subscriber::of_today(TODAYS_MAILS),
        Subscriber::of_today(TODAYS_MAILS),
        Subscriber::of_today(TODAYS_MAILS),
        Subscriber::untested(TODAYS_MAILS, false),
        Subscriber::untested(TODAYS_MAILS, true),
    ];
    // The system's own certificates too, since reading them is most of what a push costs.
    let certificates = [SYSTEM_CERTIFICATES.into(), ntfy.authority()].map(|file| fs::read_to_string(file).unwrap());
    in_trays[3].user.write(CERTIFICATES, certificates.concat());
    let [on_wait, today, unseen, pushing, untested, beside_qmail] = start_trays(&in_trays, &desktop);
    leave_a_mail_unseen(&in_trays[2]);
    push_a_mail(&in_trays[3], &ntfy);
    let watch = in_terminal.start(in_terminal.watch());
    let programs = [on_wait, watch, today, unseen, pushing, untested, beside_qmail, mailnag, gnubiff, claws, bare];
    // For half a minute after QMail starts, Tellwatch looks often for its connections.
    sleep(4 * SETTLING);

    let mut switches = programs.each_ref().map(Meter::context_switches);
    sleep(QUIET_MINUTES * MINUTE);
    let between_polls = [switches[0].read(), switches[1].read()];
    sleep((MINUTES - QUIET_MINUTES) * MINUTE);
    let rates = switches.map(|mut switches| switches.read() as f64 / f64::from(MINUTES));
    let usages = programs.each_ref().map(Usage::of);
    let (memory, watch_pss) = (usages.each_ref().map(Usage::anonymous_mib), usages[1].pss_mib());
    // A watcher that had given up would be light too.
    in_trays.iter().chain([&in_terminal]).for_each(Subscriber::wait_until_watched);

    let mut rows = memory_rows(memory, watch_pss);
    rows.extend(switch_rows(rates, between_polls));
    rows
}

/// The menu then lists it.
fn leave_a_mail_unseen(subscriber: &Subscriber) {
    subscriber.beacons[0].publish(MAILBOX, &Mail::numbered(TODAYS_MAILS));
    subscriber.user.status_when("the mail is unseen", |status| status["mailboxes"][0]["unseen"] == 1);
}

/// Over TLS. It is then marked as seen.
fn push_a_mail(subscriber: &Subscriber, ntfy: &Ntfy) {
    let mut set_up = subscriber.user.tellwatch(&["push", "--json", "--server", &ntfy.server, "--token", TOKEN]);
    let push = Outcome::of(set_up.env("SSL_CERT_FILE", subscriber.user.path(CERTIFICATES))).succeeds().json();
    leave_a_mail_unseen(subscriber);
    ntfy.subscribe(push["ntfy"].as_str().unwrap()).next("message");
    subscriber.user.run(&["seen"]).succeeds();
}

fn memory_rows(
    [on_wait, watch, today, unseen, pushing, untested, _, peers @ ..]: [f64; 11],
    watch_pss: f64,
) -> Vec<Row> {
    let half_of_lightest = peers.into_iter().fold(f64::INFINITY, f64::min) / 2.0;
    vec![
        Row::new("Tray app idle on Wait: memory", format!("{on_wait:.2} MiB"))
            .beside(list(peers))
            .target("Half of the lightest", on_wait <= half_of_lightest),
        Row::new("The same in today's case", format!("{today:.2} MiB"))
            .beside(format!("With a mail unseen {unseen:.2}, waiting for the test {untested:.2}"))
            .target(
                "Within 1 MiB of the row above",
                today.max(unseen) <= on_wait.min(half_of_lightest) + ROOM_FOR_MAIL,
            ),
        Row::new("The same with phone alerts, after one over TLS", format!("{pushing:.2} MiB"))
            .target("Half of the lightest", pushing <= half_of_lightest),
        Row::new("`watch` idle: PSS (anonymous)", format!("{watch_pss:.1} MiB ({watch:.1})"))
            .target("10 MiB", watch_pss <= 10.0),
    ]
}

fn switch_rows(
    [on_wait, _, today, unseen, pushing, untested, beside_qmail, peers @ ..]: [f64; 11],
    [tray, watch]: [u64; 2],
) -> [Row; 5] {
    [
        Row::new("Tray app idle on Wait: context switches a minute", format!("{on_wait:.1}"))
            .beside(list(peers))
            .target("2", on_wait <= 2.0),
        Row::new("The same in today's case", format!("{today:.1}"))
            .beside(format!("With a mail unseen {unseen:.1}, with phone alerts {pushing:.1}"))
            .target("3, and 12 with a mail unseen", today.max(pushing) <= 3.0 && unseen <= 12.0),
        Row::new("The same while waiting for the test, with QMail closed", format!("{untested:.1}"))
            .target("3", untested <= 3.0),
        Row::new("The same with QMail open and watching nothing", format!("{beside_qmail:.1}"))
            .target("3", beside_qmail <= 3.0),
        Row::new(format!("Those in {QUIET_MINUTES} min between polls"), format!("`watch` {watch}, tray app {tray}"))
            .target("None in `watch`", watch == 0),
    ]
}

fn list([mailnag, gnubiff, claws, bare]: [f64; 4]) -> String {
    format!("Mailnag {mailnag:.1}, gnubiff {gnubiff:.1}, Claws Mail {claws:.1}, bare Tauri {bare:.1}")
}
