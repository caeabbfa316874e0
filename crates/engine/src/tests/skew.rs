//! Clock skew on beacons without Status, from their web servers.

use tellwatch_sim::Kind;

use super::rig::*;
use crate::view::{SetWebTime, SkewSource};

fn started(kinds: &[Kind], web_servers_answer: bool) -> Rig {
    let mut rig = Rig::with_defaults(kinds);
    rig.world.gives_web_time.set(web_servers_answer);
    rig.start().pass(10);
    rig
}

fn asked(rig: &Rig) -> usize {
    rig.world.asked_for_time.borrow().len()
}

#[test]
fn each_host_is_asked_at_the_start_after_a_jump_and_every_six_hours() {
    let mut rig = started(&[Kind::Retaining; 2], true);
    let addresses = [11, 14].map(|raida| format!("https://raida{raida}.cloudcoin.global/service/raida_servers"));
    assert_eq!(*rig.world.asked_for_time.borrow(), addresses);
    assert_eq!((rig.row(0).skew_seconds, rig.row(0).skew_source), (Some(0), Some(SkewSource::WebServer)));
    assert_eq!(asked(rig.pass(6 * HOUR - MINUTE)), 2);
    assert_eq!(asked(rig.pass(7 * MINUTE)), 4);

    rig.set_clock_ahead(600).pass(MINUTE);
    assert_eq!((asked(&rig), rig.row(1).skew_seconds, rig.notices()), (6, Some(600), vec!["clock_skew".into()]));
    assert!(rig.set_clock_ahead(0).pass(MINUTE).notices().is_empty());
}

#[test]
fn one_host_is_enough_for_the_warning() {
    let mut rig = started(&[Kind::Retaining], true);
    let notice = rig.set_clock_ahead(-300).pass(MINUTE).snapshot().notices.remove(0);
    assert!(notice.code == "clock_skew" && notice.message.contains("5 min behind RAIDA 11's"), "{notice:?}");
}

#[test]
fn a_host_that_does_not_answer_is_no_fault_and_is_not_asked_more_often() {
    let mut rig = started(&[Kind::Retaining; 2], false);
    assert_eq!((asked(rig.pass(5 * HOUR)), rig.row(0).skew_seconds, rig.notices()), (2, None, vec![]));
}

#[test]
fn nothing_is_asked_where_status_gives_the_time_or_the_setting_is_off() {
    let mut rig = started(&[Kind::MODERN, Kind::Retaining], true);
    assert_eq!((asked(&rig), rig.row(0).skew_source), (1, Some(SkewSource::Status)));
    rig.ask(SetWebTime { enabled: false }).pass(DAY).quit().start().pass(MINUTE);
    assert_eq!((asked(&rig), rig.row(1).skew_seconds), (1, None));
}
