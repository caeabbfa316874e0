//! Pushes, the heartbeat and the alarm.

use serde_json::Value;
use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::{web::Trouble, *};
use crate::{
    model::{PushSettings, Secret},
    view::Request,
};

const NTFY: &str = "ntfy.test";
const HOOK: &str = "hook.test";
const BEAT: &str = "beat.test";

fn all_services() -> PushSettings {
    let [ntfy, webhook, heartbeat] = [NTFY, HOOK, BEAT].map(|host| Some(Secret(format!("https://{host}/secret"))));
    PushSettings { ntfy, webhook, heartbeat, ..PushSettings::default() }
}

fn pushing() -> Rig {
    let mut rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.change(|rig| rig.settings.push = all_services()).pass(1);
    rig
}

fn trouble<'a>(rig: &'a mut Rig, host: &'static str, trouble: Option<Trouble>) -> &'a mut Rig {
    rig.world.web.troubles.borrow_mut().remove(host);
    rig.world.web.troubles.borrow_mut().extend(trouble.map(|trouble| (host, trouble)));
    rig
}

/// The bodies of the requests to an address with this in it.
fn taken(rig: &Rig, part: &str) -> Vec<String> {
    let visits = rig.world.web.visits.borrow();
    let taken = visits.iter().filter(|visit| visit.was_taken && visit.request.address.contains(part));
    taken.map(|visit| visit.request.body.clone()).collect()
}

/// Each as "event: title".
fn hooked(rig: &Rig) -> Vec<String> {
    let pushes = taken(rig, HOOK).into_iter().map(|body| serde_json::from_str::<Value>(&body).unwrap());
    pushes.map(|push| format!("{}: {}", push["event"].as_str().unwrap(), push["title"].as_str().unwrap())).collect()
}

fn set_paths(rig: &mut Rig, path: Path) -> &mut Rig {
    rig.world.hosts.iter().for_each(|host| host.set_path(path));
    rig
}

#[test]
fn nothing_is_sent_until_it_is_turned_on_and_then_nothing_from_before() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    assert!(rig.send([1]).pass(HOUR).world.web.visits.borrow().is_empty());
    assert!(hooked(rig.change(|rig| rig.settings.push = all_services()).pass(HOUR)).is_empty());
    assert_eq!(hooked(rig.send([2]).pass(MINUTE)), ["mail: New mail"]);
}

#[test]
fn pushes_are_muted_held_and_merged_as_the_desktops_notifications_are() {
    let (mut rig, muted) = (pushing(), Coin::new(2, 666));
    rig.change(|rig| rig.settings.push.details = true);
    rig.ask(Request::Mute { sender: "2.154@kilo".into(), muted: true });
    rig.publish(&Mail { sender: muted, ..Mail::numbered(99) }).pass(MINUTE).send([1]).pass(1).send(2..=16).pass(MINUTE);
    let until = Some(rig.now() + std::time::Duration::from_secs(HOUR));
    assert_eq!(hooked(rig.ask(Request::Snooze { until }).send([17]).pass(MINUTE).send([18]).pass(MINUTE)).len(), 2);
    set_paths(set_paths(rig.pass(HOUR), Path::Refused).pass(HOUR), Path::Open).pass(HOUR);
    let events = ["mail", "mail", "mail", "outage", "recovery"];
    let shown = Vec::from_iter(events.iter().zip(rig.titles()).map(|(event, title)| format!("{event}: {title}")));
    assert_eq!((hooked(&rig), rig.titles().len(), taken(&rig, NTFY)), (shown, 5, rig.bodies()));
}

#[test]
fn without_details_a_push_has_only_the_count_and_the_mailboxs_name() {
    let mut rig = pushing();
    rig.change(|rig| rig.settings.mailboxes[0].name = Some("Work".into()));
    rig.send([1]).pass(HOUR).beacon(0).lose_disk();
    assert_eq!(taken(rig.pass(HOUR), NTFY), ["Open QMail to read it.\nTo Work", "Open Tellwatch to read it."]);
    assert_eq!(hooked(&rig), ["mail: New mail", "warning: Tellwatch has a warning"]);
}

#[test]
fn what_is_owed_outlasts_a_kill_and_a_night_and_then_goes_as_one() {
    let mut rig = pushing();
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(503, None)));
    rig.send([1]).pass(HOUR).send([2]).pass(HOUR).crash().start().pass(HOUR).send([3]).pass(5 * HOUR);
    let tries = rig.world.web.visits.borrow().iter().filter(|visit| !visit.was_taken).count();
    assert!((96..110).contains(&tries), "{tries}");
    let failure = rig.warnings("push_failing").pop().unwrap();
    assert_eq!(
        failure,
        "The webhook was not delivered, because the server answered with an error (503). Tellwatch keeps trying."
    );

    trouble(&mut rig, HOOK, None).pass(HOUR);
    assert_eq!((hooked(&rig), taken(&rig, NTFY).len()), (vec!["mail: 3 new mails".into()], 3));
    assert!(!rig.notices().contains(&"push_failing".into()));
}

#[test]
fn retry_after_is_honoured() {
    let mut rig = pushing();
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(429, Some(HOUR)))).send([1]).pass(10);
    assert!(hooked(trouble(&mut rig, HOOK, None).send([2]).pass(HOUR - 20)).is_empty());
    assert_eq!(hooked(rig.pass(30)), ["mail: 2 new mails"]);
}

#[test]
fn a_service_that_hangs_holds_up_nothing_else() {
    let mut rig = pushing();
    trouble(&mut rig, NTFY, Some(Trouble::Hangs)).send([1]).pass(MINUTE).send([2]).pass(MINUTE);
    assert_eq!((hooked(&rig).len(), rig.titles().len(), rig.announced()), (2, 2, vec![1, 2]));
}

#[test]
fn the_heartbeat_goes_only_while_the_user_would_hear_of_mail() {
    let mut rig = pushing();
    let in_an_hour = |rig: &mut Rig| {
        let before = taken(rig.pass(6 * MINUTE), BEAT).len();
        taken(rig.pass(HOUR), BEAT).len() - before
    };
    assert_eq!(in_an_hour(&mut rig), 12);
    rig.host(0).set_path(Path::Refused);
    assert_eq!(in_an_hour(&mut rig), 12);
    assert_eq!(in_an_hour(set_paths(&mut rig, Path::Refused)), 0);
    assert_eq!(in_an_hour(set_paths(&mut rig, Path::Open).change(|rig| rig.settings.mailboxes[0].paused = true)), 0);
    assert_eq!(in_an_hour(rig.change(|rig| rig.settings.mailboxes[0].paused = false)), 12);
    assert_eq!(in_an_hour(trouble(&mut rig, NTFY, Some(Trouble::Refuses(403, None))).send([1])), 0);
    assert_eq!(in_an_hour(trouble(&mut rig, NTFY, None)), 12);
    assert_eq!(in_an_hour(rig.change(|rig| rig.add_mailbox(Coin::new(0, 99)).legacy_fetch = false)), 0);
}

#[test]
fn the_alarm_is_put_off_in_time_within_the_daily_limit_and_its_end_is_told_once() {
    let mut rig = pushing();
    rig.change(|rig| rig.settings.push.alarm = true).pass(DAY - MINUTE);
    let visits = rig.world.web.visits.take();
    let renewals = Vec::from_iter(visits.iter().filter(|visit| visit.request.address.contains("/secret/")));
    assert_eq!(renewals.len(), 72);
    assert!(renewals.windows(2).all(|pair| pair[1].at.duration_since(pair[0].at).as_mins() < 25));

    let all_clears = |rig: &Rig| taken(rig, "watching%20again").len();
    assert_eq!(all_clears(rig.pass(2 * MINUTE).quit().pass(10 * MINUTE).start().pass(HOUR)), 0);
    assert_eq!(all_clears(rig.quit().pass(HOUR).start().pass(HOUR)), 1);
    assert_eq!(all_clears(rig.sleep(HOUR).wake().pass(MINUTE)), 2);
    assert_eq!(all_clears(rig.set_clock_ahead(DAY as i64).pass(DAY)), 2);
}

#[test]
fn a_push_stays_pending_though_the_record_of_its_service_cannot_be_read() {
    let mut rig = pushing();
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(503, None))).send([1]).pass(MINUTE).quit();
    let database = rusqlite::Connection::open(rig.database()).unwrap();
    assert_eq!(database.execute("UPDATE facts SET value = '{' WHERE name = 'push webhook'", []), Ok(1));
    assert_eq!(hooked(trouble(&mut rig, HOOK, None).start().pass(MINUTE)), ["mail: New mail"]);
}
