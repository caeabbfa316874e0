//! From the launch of `watch` to the last line of mail that waits on both beacons.

use std::time::Instant;

use tellwatch_tests::{MAILBOX, Mail};

use crate::{
    lines::TellLines,
    samples::Samples,
    subscriber::Subscriber,
    table::{Row, grouped},
    usage::Usage,
};

const FEW: u32 = 2_000;
const MANY: u32 = 20_000;
const ROUNDS: u32 = 7;

pub(crate) fn measure() -> Vec<Row> {
    let mut samples = <[[Samples; 2]; 2]>::default();
    for _ in 0..ROUNDS {
        for ([times, peaks], tells) in samples.iter_mut().zip([FEW, MANY]) {
            let subscriber = Subscriber::on_wait(1);
            for mail in (0..tells).map(Mail::numbered) {
                subscriber.beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, &mail));
            }
            let launched = Instant::now();
            let watch = TellLines::start(&mut subscriber.watch());
            times.push_ms((0..tells).fold(launched, |_, _| watch.next_arrival()) - launched);
            subscriber.wait_until_watched();
            peaks.push(Usage::of(&watch.process).peak_resident_mib());
        }
    }
    let [[few_ms, few_mib], [many_ms, many_mib]] = samples.map(|both| both.map(|samples| samples.median()));
    let (slower, larger) = (many_ms / few_ms, many_mib / few_mib);
    vec![
        Row::new(
            format!("Catching up on {} and {} Tells", grouped(FEW), grouped(MANY)),
            format!("{few_ms:.0} and {many_ms:.0} ms ({slower:.1} times)"),
        )
        .target("12 times", slower <= 12.0),
        Row::new("Peak resident memory meanwhile", format!("{few_mib:.1} and {many_mib:.1} MiB ({larger:.2} times)"))
            .target("1.5 times", larger <= 1.5),
    ]
}
