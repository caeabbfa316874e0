//! What counts as new, and that each Tell is announced once.

use std::time::Duration;

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;

const FETCHED_KINDS: [Kind; 3] = [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining];

fn backlog(rig: &Rig) -> Vec<u32> {
    let mut numbers: Vec<_> = rig.tells().iter().filter(|tell| tell.backlog).map(number_of).collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn a_tell_on_several_beacons_is_announced_once() {
    let mut rig = Rig::watching(&FETCHED_KINDS);
    rig.send([1]).pass(HOUR).quit().start().pass(HOUR);
    assert_eq!((rig.announced(), &*rig.headline()), (vec![1], "1 new"));
    assert_eq!([0, 1, 2].map(|place| rig.row(place).seen_here), [1; 3]);
}

#[test]
fn each_edit_is_announced_once_even_where_beacons_hold_different_ones() {
    for kind in FETCHED_KINDS {
        let mut rig = Rig::watching(&[kind; 2]);
        rig.send([1]).pass(MINUTE).beacon(0).publish(COIN, &Mail { size: 9, ..Mail::numbered(1) });
        rig.pass(HOUR).beacon(1).rebuild_index();
        rig.quit().start().pass(HOUR);
        assert_eq!(Vec::from_iter(rig.tells().iter().map(|tell| tell.edit)), [false, true], "{kind:?}");
    }
}

#[test]
fn receipts_and_deletions_are_listed_but_are_not_new_mail() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    for tell_type in [1, 2, 10] {
        rig.publish(&Mail { tell_type, ..Mail::numbered(tell_type.into()) });
    }
    let kinds = Vec::from_iter(rig.pass(MINUTE).tells().iter().map(|tell| tell.kind));
    assert_eq!(kinds, [crate::Kind::Receipt, crate::Kind::Deletion, crate::Kind::Other]);
    assert_eq!((&*rig.headline(), rig.titles().len()), ("No new mail", 0));
}

#[test]
fn the_beacons_own_clock_settles_what_is_backlog() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS] {
        for ahead in [-(DAY as i64), 0, DAY as i64] {
            let mut rig = Rig::new(&[kind]);
            rig.beacon(0).configure(|config| config.ahead_seconds = ahead);
            rig.send_dated(1, 0).pass(MINUTE).start().pass(MINUTE);
            rig.send_dated(2, -(DAY as i64)).pass(10 * MINUTE);
            assert_eq!((backlog(&rig), &*rig.headline()), (vec![1], "1 new"), "{kind:?}, {ahead}");
        }
    }
}

#[test]
fn otherwise_backlog_is_what_was_sent_over_an_hour_before() {
    for kind in FETCHED_KINDS {
        let mut rig = Rig::new(&[kind]);
        rig.send([1]).pass(2 * HOUR).send([2]).pass(30 * MINUTE).add_mailbox(COIN);
        rig.pass(MINUTE).send([3]).pass(MINUTE).start().fetch_earlier().pass(MINUTE);
        assert_eq!((rig.announced(), backlog(&rig)), (vec![1, 2, 3], vec![1]), "{kind:?}");
    }
}

#[test]
fn a_crash_repeats_one_page_at_most_and_loses_nothing() {
    for moment in (10..900).step_by(110) {
        let mut rig = Rig::watching(&[Kind::MODERN]);
        rig.user.reading_delay.set(Duration::from_millis(100));
        rig.send(0..600).pass_millis(moment).crash().start().pass(MINUTE);
        let mut announced = rig.announced();
        assert!(announced.len() <= 600 + 255, "at {moment} ms");
        announced.dedup();
        assert_eq!((announced, &*rig.headline()), (Vec::from_iter(0..600), "600 new"), "at {moment} ms");
    }
}

#[test]
fn what_was_committed_is_announced_after_a_restart_with_no_beacon() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.user.reading_delay.set(Duration::from_secs(5));
    assert!(rig.send([1]).pass(1).crash().announced().is_empty());
    rig.host(0).set_path(Path::Refused);
    assert_eq!(rig.start().pass(MINUTE).announced(), [1]);
}

#[test]
fn mailboxes_keep_their_mail_apart() {
    let (mut rig, other) = (Rig::new(&[Kind::MODERN; 2]), Coin::new(0, 99));
    rig.add_mailbox(COIN);
    rig.add_mailbox(other);
    rig.start().pass(5).send([1, 2]).beacon(1).publish(other, &Mail::numbered(1));
    let mailboxes = rig.pass(5).snapshot().mailboxes;
    assert_eq!([mailboxes[0].unseen, mailboxes[1].unseen], [Some(2), Some(1)]);
}

#[test]
fn no_key_and_no_locker_code_is_stored_or_shown() {
    let mut rig = Rig::watching(&FETCHED_KINDS);
    for manifest_version in 0..4 {
        rig.publish(&Mail { manifest_version, ..Mail::numbered(manifest_version.into()) });
    }
    assert_eq!(rig.pass(HOUR).announced(), [0, 1, 2, 3]);
    let mut bytes = serde_json::to_vec(&(rig.snapshot(), &*rig.user.events.borrow())).unwrap();
    for file in rig.database().parent().unwrap().read_dir().unwrap() {
        bytes.extend(std::fs::read(file.unwrap().path()).unwrap_or_default());
    }
    let text = String::from_utf8_lossy(&bytes);
    for secret in [Mail::LOCKER_CODE, COIN.an(11), COIN.an(14), COIN.an(17)] {
        assert!(!bytes.windows(16).any(|window| window == secret));
        assert!(!text.contains(&hex::encode(secret)) && !text.contains(&serde_json::to_string(&secret).unwrap()));
    }
}
