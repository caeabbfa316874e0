//! Memory and wake-ups with no mail, over one whole health interval.

use std::{thread::sleep, time::Duration};

use tellwatch_tests::{Running, desktop::Desktop};

use super::SETTLING;
use crate::{
    peers::{self, ImapServer},
    subscriber::Subscriber,
    table::Row,
    usage::Usage,
};

const MINUTES: u32 = 5;
/// The health check comes after these.
const QUIET_MINUTES: u32 = 4;
const MINUTE: Duration = Duration::from_secs(60);

pub(crate) fn measure() -> Vec<Row> {
    let (desktop, imap) = (Desktop::complete(), ImapServer::start());
    let [in_tray, in_terminal] = [1, 1].map(Subscriber::with_mailboxes);
    let (mailnag, gnubiff, claws) =
        (peers::mailnag(&desktop, &imap), peers::gnubiff(&desktop), peers::claws_mail(&desktop));
    let bare = Running::start(&mut peers::bare_tauri(&desktop));
    let programs =
        [in_tray.start(in_tray.tray(&desktop)), in_terminal.start(in_terminal.watch()), mailnag, gnubiff, claws, bare];
    let usages = || programs.each_ref().map(Usage::of);
    let switches = || usages().map(|usage| usage.context_switches());
    sleep(2 * SETTLING);

    let at_start = switches();
    sleep(QUIET_MINUTES * MINUTE);
    let [tray_woke, watch_woke] = [0, 1].map(|program| switches()[program] - at_start[program]);
    sleep((MINUTES - QUIET_MINUTES) * MINUTE);
    let at_end = switches();
    let [tray_rate, _, mailnag_rate, gnubiff_rate, claws_rate, bare_rate] =
        std::array::from_fn(|program| at_end[program].saturating_sub(at_start[program]) as f64 / f64::from(MINUTES));
    let [tray, watch, mailnag, gnubiff, claws, bare] = usages().map(|usage| usage.anonymous_mib());
    let watch_pss = usages()[1].pss_mib();

    vec![
        Row::new("Tray app idle: anonymous memory", format!("{tray:.1} MiB"))
            .beside(format!("Mailnag {mailnag:.1}, gnubiff {gnubiff:.1}, Claws Mail {claws:.1}, bare Tauri {bare:.1}"))
            .target("≤ half of Mailnag; < gnubiff, Claws Mail", tray <= mailnag / 2.0 && tray < gnubiff.min(claws)),
        Row::new("Tray app idle: context switches a minute", format!("{tray_rate:.1}"))
            .beside(format!(
                "Mailnag {mailnag_rate:.1}, gnubiff {gnubiff_rate:.1}, Claws Mail {claws_rate:.1}, bare Tauri {bare_rate:.1}"
            ))
            .target("≤ 15", tray_rate <= 15.0),
        Row::new(
            format!("Context switches in {QUIET_MINUTES} min between polls"),
            format!("`watch` {watch_woke}, tray app {tray_woke}"),
        )
        .target("none in `watch`, which is the engine alone", watch_woke == 0),
        Row::new("`watch` idle: PSS", format!("{watch_pss:.1} MiB ({watch:.1} anonymous)"))
            .target("≤ 10 MiB", watch_pss <= 10.0),
    ]
}
