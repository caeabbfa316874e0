//! "Expecting a mail?"

use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::*;
use crate::view::{
    Change, ExplainMissing, GetHistory, IgnoreSender, LookForMail, Missing, MissingFinding::*, MuteSender, NameSender,
};

const MARY: Coin = Coin::new(1, 500);

fn from(rig: &mut Rig, sender: Option<&str>) -> Missing {
    let asked = Some(rig.answer(LookForMail).unwrap());
    rig.answer(ExplainMissing { from: sender.map(String::from), asked }).unwrap()
}

fn inquire(rig: &mut Rig) -> Missing {
    from(rig, None)
}

fn marys(number: u32) -> Mail {
    Mail { sender: MARY, ..Mail::numbered(number) }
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
fn seen_earlier_muted_and_ignored_mail_is_here_until_it_has_been_read() {
    type Arrival = fn(&mut Rig) -> &mut Rig;
    let arrivals: [Arrival; 4] = [
        |rig| rig.start().fetch_earlier().pass(MINUTE).publish(&marys(1)).pass(MINUTE).mark_all_seen(),
        |rig| rig.publish(&marys(1)).pass(DAY).start().fetch_earlier(),
        |rig| {
            rig.start().fetch_earlier().ask(MuteSender { sender: "1.244@byte".into(), muted: true }).publish(&marys(1))
        },
        |rig| {
            rig.start()
                .fetch_earlier()
                .ask(IgnoreSender { sender: "1.244@byte".into(), ignored: true })
                .publish(&marys(1))
        },
    ];
    for arrive in arrivals {
        let mut rig = Rig::new(&[Kind::Retaining; 2]);
        rig.qmail.add_contact(MARY, "Mary", "Shelley");
        let missing = from(arrive(&mut rig).pass(HOUR), Some("shelley, mary"));
        let [found] = &missing.mail[..] else { panic!("{missing:?}") };
        assert_eq!((missing.finding, found.mail.tell.sender_name.as_deref()), (Here, Some("Mary Shelley")));
        assert_eq!(found.advice, "Open QMail to collect and read it.");
        assert_eq!(from(&mut rig, Some("Percy")).finding, NothingArrived);
        rig.let_qmail_collect().qmail.download(&marys(1), "The manuscript");
        assert_eq!(inquire(rig.pass(MINUTE)).mail[0].advice, "It is on this computer, so open QMail to read it.");
        rig.qmail.read(&marys(1));
        assert_eq!(inquire(rig.pass(MINUTE)).finding, NothingArrived);
    }
}

#[test]
fn a_sender_without_a_name_is_hinted_at_and_is_found_by_address_or_once_named() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    let missing = from(rig.publish(&marys(1)).pass(MINUTE), Some("Mary"));
    assert!(missing.finding == NothingArrived && missing.details[0].contains("no name here"), "{missing:?}");
    assert_eq!(from(&mut rig, Some("1.244@BYTE")).finding, Here);
    rig.ask(NameSender { sender: "1.244@byte".into(), name: "Mary".into() });
    assert_eq!(from(&mut rig, Some("Mary")).finding, Here);
}

#[test]
fn mail_that_was_lost_or_given_up_on_is_said_to_be_so() {
    let mut rig = Rig::watching(&[Kind::DELETING]);
    let missing = inquire(rig.send([1]).pass(HOUR));
    assert!(missing.finding == Lost && missing.mail[0].advice.contains("send it again"), "{missing:?}");
    drop(rig);
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.send([1]).pass(MINUTE).let_qmail_collect().qmail.give_up_download(&Mail::numbered(1));
    let missing = inquire(rig.pass(MINUTE));
    assert!(missing.finding == Lost && missing.mail[0].advice.contains("given up"), "{missing:?}");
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
fn our_network_or_a_sign_in_page_is_named_and_the_same_question_is_answered_anew_after_the_remedy() {
    for (path, advice) in [(Path::NoRoute, "Check your connection"), (Path::Portal, "Open a web browser")] {
        let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
        rig.world.set_every_path(path);
        let question = ExplainMissing { from: None, asked: Some(rig.pass(5 * MINUTE).answer(LookForMail).unwrap()) };
        let missing = rig.answer(question.clone()).unwrap();
        assert!(missing.finding == NotWatched && missing.advice.starts_with(advice), "{missing:?}");
        rig.world.set_every_path(Path::Open);
        assert_eq!(rig.pass(2 * MINUTE).answer(question).unwrap().finding, NothingArrived);
    }
}

#[test]
fn with_two_mailboxes_the_one_whose_beacon_fails_is_named() {
    let mut rig = Rig::new(&[Kind::MODERN; 2]);
    rig.add_mailbox(COIN);
    let second = rig.add_mailbox(Coin::new(0, 77));
    (second.name, second.beacons[0]) = (Some("Club".into()), "11=raida.test:50003".parse().unwrap());
    let missing = inquire(rig.start().pass(MINUTE));
    assert_eq!((missing.finding, &missing.details[..]), (NotWatched, &["Club: RAIDA 11 faulty".to_owned()][..]));
}

#[test]
fn only_the_times_when_both_beacons_were_down_count_and_separate_ones_stay_apart() {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    let stop = |rig: &mut Rig, places: &[usize], seconds| {
        places.iter().for_each(|&place| rig.host(place).set_path(Path::Refused));
        rig.pass(seconds).world.set_every_path(Path::Open);
    };
    rig.world.set_every_path(Path::DropsPackets);
    rig.pass(HOUR).world.set_every_path(Path::Open);
    stop(rig.pass(HOUR), &[1], HOUR);
    stop(rig.pass(HOUR), &[0], HOUR);
    assert_eq!(inquire(rig.pass(HOUR)).finding, NothingArrived);

    stop(&mut rig, &[0, 1], HOUR);
    stop(rig.pass(100), &[0, 1], 30 * MINUTE);
    let missing = inquire(rig.pass(HOUR));
    let minutes = Vec::from_iter(missing.outages.iter().map(|outage| outage.to.duration_since(outage.from).as_mins()));
    assert!(missing.finding == BeaconWasDown && matches!(minutes[..], [29..=31, 59..=61]), "{missing:?}");
    assert_eq!(inquire(rig.pass(DAY)).finding, NothingArrived);
}

#[test]
fn time_at_a_mistyped_address_does_not_count_against_the_beacon() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    rig.world.others[11].set_path(Path::Refused);
    rig.pass(HOUR).change_mailbox(Change::Beacon { choice: "11=raida.test:50011".into() });
    assert!(rig.pass(HOUR).row(0).advice.unwrap().contains("typed by hand"));
    rig.change_mailbox(Change::Beacon { choice: "11=beacon.test:1".into() });
    assert_eq!(inquire(rig.pass(HOUR)).finding, NothingArrived);
    let history = rig.answer(GetHistory { mailbox: ADDRESS, raida: rig.row(0).raida }).unwrap();
    assert!(history.spans.len() == 2 && history.spans.iter().all(|span| !span.beacon_was_down), "{history:?}");
}
