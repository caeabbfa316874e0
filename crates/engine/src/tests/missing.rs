//! "Expecting a mail?"

use tellwatch_sim::Kind;

use super::rig::*;
use crate::view::{ExplainMissing, Missing, MissingFinding::*};

fn inquire(rig: &mut Rig) -> Missing {
    rig.answer(ExplainMissing).unwrap()
}

#[test]
fn with_all_watched_every_beacon_is_asked_before_nothing_is_said_to_have_arrived() {
    for kind in [Kind::Retaining, Kind::MODERN] {
        let mut rig = Rig::unlimited(&[kind; 2]);
        let dials = [0, 1].map(|place| rig.pass(100).host(place).dials.get());
        let missing = inquire(&mut rig);
        assert_eq!((missing.finding, missing.details), (NothingArrived, vec![]), "{kind:?}");
        assert!((0..2).all(|place| rig.host(place).dials.get() > dials[place]));
    }
}

#[test]
fn mail_that_the_look_finds_is_the_answer() {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    let missing = inquire(rig.start().pass(10).send([1]));
    assert_eq!((missing.finding, missing.unseen), (JustArrived, 1));
}

#[test]
fn earlier_mail_a_pause_and_a_beacon_that_has_just_gone_silent_are_not_watched() {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    let missing = inquire(rig.start().pass(10));
    assert!(missing.finding == NotWatched && missing.details.len() == 1, "{missing:?}");
    assert!(missing.details[0].starts_with("Earlier mail has not been checked"));

    rig.fetch_earlier().pass(MINUTE).host(1).set_path(Path::DropsPackets);
    let missing = inquire(&mut rig);
    assert!(missing.finding == NotWatched && missing.details[0].starts_with("RAIDA 14"), "{missing:?}");

    let missing = inquire(rig.change(|rig| rig.settings.mailboxes[0].paused = true));
    assert!(missing.finding == NotWatched && missing.details[0].ends_with("is paused"), "{missing:?}");
}

#[test]
fn a_beacons_outage_is_given_with_its_times_for_a_day_and_ours_is_not() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.world.set_every_path(Path::DropsPackets);
    rig.pass(HOUR).world.set_every_path(Path::Open);
    assert_eq!(inquire(rig.pass(HOUR)).outages, []);

    rig.host(1).set_path(Path::Refused);
    rig.pass(HOUR).host(1).set_path(Path::Open);
    let missing = inquire(rig.pass(HOUR));
    let [outage] = missing.outages[..] else { panic!("{missing:?}") };
    assert_eq!((missing.finding, outage.raida.number()), (BeaconWasDown, 14));
    assert!((59..=61).contains(&outage.to.duration_since(outage.from).as_mins()), "{outage:?}");
    assert_eq!(inquire(rig.pass(DAY)).finding, NothingArrived);
}
