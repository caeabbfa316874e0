//! A beacon that holds thousands of Tells, a slow link, and a flood.

use tellwatch_sim::Kind;

use super::rig::*;
use crate::view::{Claim, Icon, State};

/// Ten at a time, over some days.
fn fill(rig: &mut Rig, mails: u32) -> &mut Rig {
    (0..mails).step_by(10).fold(rig, |rig, first| rig.send(first..first + 10).pass(10 * MINUTE))
}

#[test]
fn no_new_mail_is_missed_behind_more_than_a_reply_can_hold() {
    for kind in [Kind::Retaining, RETAINS_BY_STATUS] {
        let mut rig = Rig::new(&[kind]);
        fill(&mut rig, 7000).pass(DAY).start().fetch_earlier().pass(MINUTE).quit().user.events.take();
        (7000..7070).for_each(|number| _ = rig.send([number]).pass(DAY / 10));
        let mut announced = rig.start().pass(MINUTE).announced();
        announced.retain(|&number| number >= 7000);
        assert_eq!((announced, &*rig.headline()), (Vec::from_iter(7000..7070), "70 new"), "{kind:?}");
        let verdict = rig.mark_all_seen().snapshot().verdict;
        assert_eq!((verdict.claim, verdict.icon), (Claim::MailMayBeWaiting, Icon::PartlyWatched), "{kind:?}");
    }
}

#[test]
fn a_list_that_was_cut_is_reported() {
    for kind in [Kind::Retaining, RETAINS_BY_STATUS] {
        let mut rig = Rig::unlimited(&[kind]);
        rig.send([0]).pass(MINUTE).send(1..7000).pass(20).mark_all_seen();
        assert_eq!((rig.warnings("list_cut").len(), &*rig.headline()), (1, "Mail may be waiting"), "{kind:?}");
    }
}

#[test]
fn on_a_slow_link_new_mail_comes_first_and_a_long_reply_is_no_outage() {
    let mut rig = Rig::new(&[Kind::Retaining]);
    fill(&mut rig, 2900).pass(DAY).start().fetch_earlier().pass(MINUTE).quit().user.events.take();
    rig.host(0).bytes_per_second.set(Some(128_000 / 8));
    assert_eq!(rig.send([2900]).start().pass(4).announced(), [2900]);
    assert!((0..10 * MINUTE).all(|_| rig.pass(1).row(0).state == State::Reachable));
    assert_eq!(rig.row(0).retained, Some(2901));
    assert_eq!(rig.send([2901]).pass(2).announced(), [2900, 2901]);
}

#[test]
fn a_flood_does_not_starve_the_sweep() {
    for kind in [Kind::Retaining, RETAINS_BY_STATUS] {
        let mut rig = Rig::unlimited(&[kind]);
        rig.send([0]).pass(MINUTE);
        for number in 1..400 {
            let announced = rig.send([number]).pass_millis(100).announced();
            // Five seconds until the sweep, and one for the pace between requests.
            let overdue = number.saturating_sub(61);
            assert_eq!(announced.get(overdue as usize), Some(&overdue), "{kind:?}");
        }
    }
}
