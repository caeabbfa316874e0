//! What more mailboxes cost the tray app.

use std::thread::sleep;

use tellwatch_tests::desktop::Desktop;

use super::SETTLING;
use crate::{subscriber::Subscriber, table::Row, usage::Usage};

const FEW: u32 = 10;
const MANY: u32 = 100;

pub(crate) fn measure() -> Vec<Row> {
    let desktop = Desktop::complete();
    let subscribers = [FEW, MANY].map(Subscriber::on_wait);
    let trays = subscribers.each_ref().map(|subscriber| subscriber.start(subscriber.tray(&desktop)));
    sleep(SETTLING);
    let [(few_threads, few_mib), (many_threads, many_mib)] =
        trays.each_ref().map(Usage::of).map(|usage| (usage.thread_ids().count(), usage.anonymous_mib()));
    let kib_each = (many_mib - few_mib) * 1024.0 / f64::from(2 * (MANY - FEW));
    vec![
        Row::new(format!("{FEW} and {MANY} mailboxes: threads"), format!("{few_threads} and {many_threads}"))
            .target("No more", many_threads <= few_threads),
        Row::new("Memory per added beacon", format!("{kib_each:.0} KiB ({few_mib:.1} to {many_mib:.1} MiB)"))
            .target("100 KiB", kib_each <= 100.0),
    ]
}
