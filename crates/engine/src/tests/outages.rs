//! Notifications of outages and recoveries.

use std::time::Duration;

use tellwatch_sim::{Coin, Fault, Kind, Scope};

use super::rig::*;
use crate::view::Snooze;

const BLIND: &str = "Can't check for mail";
const HALF_BLIND: &str = "Some mail may go unnoticed";
const BACK: &str = "Watching for mail again";

fn set_paths(rig: &mut Rig, path: Path) -> &mut Rig {
    rig.world.hosts.iter().for_each(|host| host.set_path(path));
    rig
}

#[test]
fn a_blip_is_silent() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    set_paths(set_paths(&mut rig, Path::Refused).pass(50), Path::Open);
    assert!(rig.pass(HOUR).titles().is_empty());
}

#[test]
fn an_outage_that_has_ended_by_the_end_of_the_grace_is_silent() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    for _ in 0..10 {
        set_paths(set_paths(&mut rig, Path::Refused).pass(110), Path::Open).pass(HOUR);
    }
    assert_eq!(rig.titles(), [""; 0]);
}

#[test]
fn two_minutes_down_make_one_notification_and_so_does_the_recovery() {
    let mut rig = Rig::new(&[Kind::MODERN; 2]);
    rig.add_mailbox(COIN);
    rig.add_mailbox(Coin::new(0, 99));
    assert!(set_paths(rig.start().pass(10), Path::Refused).pass(119).titles().is_empty());
    assert_eq!(rig.pass(11).titles(), [BLIND]);
    assert_eq!(set_paths(rig.pass(DAY), Path::Open).pass(HOUR).titles(), [BLIND, BACK]);
}

#[test]
fn a_refused_key_is_an_outage_and_so_is_the_last_beacon_to_fail() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    rig.beacon(1).set_fault(Some((Fault::Refuse(37), Scope::Everything)));
    rig.pass(HOUR).host(0).set_path(Path::Refused);
    assert_eq!(rig.pass(119).titles(), [HALF_BLIND]);
    assert_eq!(rig.pass(11).titles(), [HALF_BLIND, BLIND]);
    assert_eq!(rig.pass(DAY).titles().len(), 2);
    assert!(rig.bodies()[0].starts_with("RAIDA 14 refusing the key"));
}

#[test]
fn a_restart_repeats_no_outage_and_still_tells_of_its_end() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    set_paths(&mut rig, Path::Refused).pass(HOUR).crash().start().pass(HOUR);
    assert_eq!(set_paths(&mut rig, Path::Open).pass(HOUR).titles(), [BLIND, BACK]);
}

#[test]
fn the_grace_starts_afresh_after_sleep() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    assert!(set_paths(&mut rig, Path::Refused).pass(100).sleep(HOUR).wake().pass(110).titles().is_empty());
    assert_eq!(rig.pass(20).titles(), [BLIND]);
}

#[test]
fn sleep_is_no_recovery() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    set_paths(&mut rig, Path::Refused).pass(HOUR).sleep(HOUR).wake().pass(HOUR);
    assert_eq!(rig.titles(), [BLIND]);
}

#[test]
fn outage_alerts_can_be_turned_off() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.change(|rig| rig.settings.notifications.outage_alerts = false);
    set_paths(set_paths(&mut rig, Path::Refused).pass(HOUR), Path::Open);
    assert!(rig.pass(HOUR).titles().is_empty());
}

#[test]
fn a_beacon_that_is_down_for_two_mailboxes_is_named_once() {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    rig.add_mailbox(COIN);
    rig.add_mailbox(Coin::new(0, 99));
    rig.start().pass(10).host(1).set_path(Path::Refused);
    let [body] = &rig.pass(HOUR).bodies()[..] else { panic!("{:?}", rig.bodies()) };
    assert_eq!(body.matches("RAIDA 14").count(), 1, "{body}");
}

#[test]
fn a_beacon_that_comes_and_goes_makes_one_outage_and_worse_is_still_told() {
    let mut rig = Rig::watching(&[Kind::Retaining; 2]);
    let flap = |rig: &mut Rig, down, up| {
        rig.host(1).set_path(Path::Refused);
        rig.pass(down).host(1).set_path(Path::Open);
        rig.pass(up);
    };
    (0..9).for_each(|_| flap(&mut rig, 150, 60));
    assert_eq!(rig.titles(), [HALF_BLIND]);
    rig.host(0).set_path(Path::Refused);
    flap(&mut rig, 150, 0);
    assert_eq!(rig.titles(), [HALF_BLIND, BLIND]);
    assert_eq!(set_paths(&mut rig, Path::Open).pass(HOUR).titles(), [HALF_BLIND, BLIND, BACK]);

    // One that stays up for longer each time is believed once.
    rig.user.alerts.take();
    (0..9).for_each(|_| flap(&mut rig, 150, 300));
    assert_eq!(rig.pass(HOUR).titles(), [HALF_BLIND, BACK, HALF_BLIND, BACK]);
}

#[test]
fn a_recovery_that_was_held_back_is_not_shown_before_a_beacon_has_answered() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    assert_eq!(set_paths(&mut rig, Path::Refused).pass(HOUR).titles(), [BLIND]);
    rig.ask(Snooze { until: Some(rig.now() + Duration::from_secs(2 * HOUR)) });
    set_paths(&mut rig, Path::Open).pass(HOUR).quit().pass(2 * HOUR);
    assert_eq!(set_paths(&mut rig, Path::DropsPackets).start().pass(MINUTE).titles(), [BLIND]);
}
