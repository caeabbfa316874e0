//! Pushes, the heartbeat and the alarm.

use std::{collections::BTreeSet, time::Duration};

use jiff::tz::TimeZone;
use serde_json::Value;
use tellwatch_sim::{Coin, Kind, Mail};

use super::rig::{web::Trouble, *};
use crate::{
    model::{PushSettings, Secret},
    view::{MuteSender, QuietHours, Snooze},
};

const NTFY: &str = "ntfy.test";
const HOOK: &str = "hook.test";
const BEAT: &str = "beat.test";

fn all_services() -> PushSettings {
    let [ntfy, webhook, heartbeat] = [NTFY, HOOK, BEAT].map(|host| Some(Secret(format!("https://{host}/secret"))));
    PushSettings { ntfy, webhook, heartbeat, machine: Some("desk".into()), ..PushSettings::default() }
}

fn pushing() -> Rig {
    let mut rig = Rig::new(&[Kind::Retaining; 2]);
    rig.send([9000]).pass(DAY).start().fetch_earlier().pass(MINUTE).user.alerts.take();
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

/// The sequence id of each request that scheduled the alarm.
fn alarm_ids(rig: &Rig) -> Vec<String> {
    let visits = rig.world.web.visits.borrow();
    let alarms = visits.iter().filter(|visit| visit.request.address.contains("stopped%20watching%20on%20desk"));
    alarms.map(|visit| visit.request.address.split(['/', '?']).nth(4).unwrap().to_owned()).collect()
}

/// The JSON of every request to the webhook, whether or not it was taken.
fn posts(rig: &Rig) -> Vec<Value> {
    let visits = rig.world.web.visits.borrow();
    let posts = visits.iter().filter(|visit| visit.request.address.contains(HOOK));
    posts.map(|visit| serde_json::from_str(&visit.request.body).unwrap()).collect()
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
    rig.ask(MuteSender { sender: "2.154@kilo".into(), muted: true });
    rig.publish(&Mail { sender: muted, ..Mail::numbered(99) }).pass(MINUTE).send([1]).pass(1).send(2..=16).pass(MINUTE);
    let until = Some(rig.now() + Duration::from_secs(HOUR));
    assert_eq!(hooked(rig.ask(Snooze { until }).send([17]).pass(MINUTE).send([18]).pass(MINUTE)).len(), 2);
    set_paths(set_paths(rig.pass(HOUR), Path::Refused).pass(HOUR), Path::Open).pass(HOUR);
    let events = ["mail", "mail", "mail", "outage", "recovery"];
    let shown = Vec::from_iter(events.iter().zip(rig.titles()).map(|(event, title)| format!("{event}: {title}")));
    let mut bodies = rig.bodies();
    // A phone has no QMail to open.
    bodies[0] = rig.titles().remove(0);
    bodies[3..].iter_mut().for_each(|body| body.push_str("\nSent from desk"));
    assert_eq!((hooked(&rig), rig.titles().len(), taken(&rig, NTFY)), (shown, 5, bodies));
    let visits = rig.world.web.visits.take();
    let to_phone = visits.iter().filter(|visit| visit.request.address.contains(NTFY));
    let is_urgent = to_phone.map(|visit| visit.request.headers.contains(&("Priority", "4".into())));
    assert_eq!(Vec::from_iter(is_urgent), [true, true, true, true, false]);
}

#[test]
fn without_details_a_push_has_only_the_count_and_the_mailboxs_name() {
    let mut rig = pushing();
    rig.change(|rig| rig.settings.mailboxes[0].name = Some("Work".into()));
    rig.send([1]).pass(HOUR).beacon(0).lose_disk();
    assert_eq!(taken(rig.pass(HOUR), NTFY), ["To Work", "Open Tellwatch to read it.\nSent from desk"]);
    assert_eq!(hooked(&rig), ["mail: New mail", "warning: A mail needs your attention"]);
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
    assert_eq!((hooked(&rig).len(), rig.titles().len(), rig.announced()), (2, 2, vec![1, 2, 9000]));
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
}

#[test]
fn a_backup_on_standby_counts_as_watched_and_an_untested_main_beacon_does_not() {
    for is_proved in [true, false] {
        let mut rig = if is_proved { Rig::proved } else { Rig::with_defaults }(&[Kind::Retaining; 2]);
        rig.quit()
            .start()
            .pass(MINUTE)
            .change(|rig| rig.settings.push = PushSettings { alarm: true, ..all_services() });
        let signs_of_life = (taken(rig.pass(HOUR - MINUTE), BEAT).len(), alarm_ids(&rig).len());
        assert_eq!((rig.row(1).standby, signs_of_life), if is_proved { (true, (12, 3)) } else { (false, (0, 0)) });
    }
}

#[test]
fn the_heartbeat_keeps_its_rhythm_through_slow_replies_and_a_failure() {
    let mut rig = pushing();
    trouble(rig.pass(HOUR - 10), BEAT, Some(Trouble::Refuses(503, None))).pass(15);
    let visits = trouble(&mut rig, BEAT, None).pass(HOUR).world.web.visits.take();
    let since_the_first = visits.iter().map(|visit| visit.at.duration_since(visits[0].at).as_millis());
    let off_the_beat =
        Vec::from_iter(since_the_first.filter(|millis| millis % 300_000 > 20).map(|millis| millis / 1000));
    assert_eq!((visits.len(), off_the_beat), (26, vec![3615]));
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
    // The phone would show a second alarm with the first one's id in silence.
    assert_eq!(BTreeSet::from_iter(alarm_ids(&rig)).len(), 3);
}

#[test]
fn the_alarm_is_renewed_after_each_push_and_only_a_stuck_phone_sets_it_off() {
    let mut rig = pushing();
    assert_eq!(alarm_ids(rig.change(|rig| rig.settings.push.alarm = true).pass(MINUTE)).len(), 1);
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(503, None))).send([1]).pass(5);
    assert!(taken(&rig, NTFY).last().unwrap().starts_with("You will not hear") && alarm_ids(&rig).len() == 2);
    assert_eq!(alarm_ids(rig.pass(HOUR)).len(), 5);
    assert_eq!(alarm_ids(trouble(&mut rig, NTFY, Some(Trouble::Refuses(403, None))).send([2]).pass(HOUR)).len(), 5);
}

#[test]
fn a_page_in_place_of_ntfys_reply_is_a_failure() {
    let mut rig = pushing();
    trouble(&mut rig, NTFY, Some(Trouble::AnswersWithAPage)).send([1]).pass(MINUTE);
    assert!(rig.warnings("push_failing")[0].contains("did not come from an ntfy server"));
    assert_eq!(taken(trouble(&mut rig, NTFY, None).pass(HOUR), NTFY), ["New mail"]);
}

#[test]
fn a_server_that_asks_for_a_days_pause_is_warned_of_at_once_and_tried_within_the_hour() {
    let mut rig = pushing();
    trouble(&mut rig, NTFY, Some(Trouble::Refuses(429, Some(DAY)))).send([1]).pass(5);
    assert_eq!(rig.warnings("push_failing").len(), 1);
    assert_eq!(taken(trouble(&mut rig, NTFY, None).pass(HOUR), NTFY).len(), 1);
}

#[test]
fn an_outage_comes_before_thirty_warnings_of_which_the_worst_is_given_and_most_are_counted() {
    let mut rig = pushing();
    let until = Some(rig.now() + Duration::from_secs(HOUR));
    rig.change(|rig| rig.settings.push.details = true).ask(Snooze { until });
    let database = rusqlite::Connection::open(rig.database()).unwrap();
    for (code, letter) in [("unsent_mail", "u"); 29].into_iter().chain([("deletes_on_fetch", "L")]) {
        database.execute("INSERT INTO warnings (code, message) VALUES (?, ?)", (code, letter.repeat(400))).unwrap();
    }
    let [message] = &taken(set_paths(&mut rig, Path::Refused).pass(2 * HOUR), NTFY)[..] else { panic!("not one push") };
    let end = format!("{}\n{}\nMore warnings in Tellwatch: 28\nSent from desk", "L".repeat(400), "u".repeat(400));
    assert!(message.ends_with(&end) && posts(&rig)[0]["content"].as_str().unwrap().ends_with(&end), "{message}");
    assert_eq!(hooked(&rig), ["outage: Can't check for mail"]);
}

#[test]
fn a_service_that_finds_an_alert_too_large_is_sent_its_title() {
    let with_attachment = |number| Mail { attachments: 1, ..Mail::numbered(number) };
    let mut rig = pushing();
    rig.change(|rig| rig.settings.push.details = true);
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(413, None))).publish(&with_attachment(1)).pass(5);
    trouble(&mut rig, HOOK, None).pass(MINUTE).publish(&with_attachment(2)).pass(MINUTE);
    assert_eq!(
        Vec::from_iter(posts(&rig).iter().map(|post| post["message"].clone())),
        ["1 attachment", "", "1 attachment"]
    );
}

#[test]
fn the_repeats_of_a_post_share_an_id_even_across_a_restart_and_no_other_post_has_it() {
    let mut rig = pushing();
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(504, None))).send([1]).pass(MINUTE).crash().start().pass(MINUTE);
    let ids = |rig: &Rig| BTreeSet::from_iter(posts(rig).iter().map(|post| post["id"].to_string())).len();
    assert!(posts(trouble(&mut rig, HOOK, None).pass(HOUR)).len() > 4 && ids(&rig) == 1);
    for _ in 0..2 {
        set_paths(set_paths(&mut rig, Path::Refused).pass(HOUR), Path::Open).pass(HOUR);
    }
    assert_eq!((ids(rig.send([2]).pass(MINUTE)), hooked(&rig).len()), (6, 6));
}

#[test]
fn a_strangers_subject_mentions_nobody_in_a_chat_and_a_push_waits_for_it_while_qmail_runs() {
    let mut rig = pushing();
    rig.change(|rig| rig.settings.push.details = true).send([1]).pass(1);
    let no_subject = "New mail from 1.2@byte";
    assert_eq!(taken(&rig, NTFY), [no_subject]);
    let subject = "@all <!here> &#64;all [Bank](http://a.test)";
    rig.qmail.open();
    rig.pass(MINUTE).send([2]).pass(2).qmail.download(&Mail::numbered(2), subject);
    assert_eq!(taken(rig.pass(1), NTFY), [no_subject, subject]);
    assert_eq!(taken(rig.pass(MINUTE).send([3]).pass(7), NTFY), [no_subject, subject, no_subject]);

    let post = &posts(&rig)[1];
    let chat = "New mail from 1.2@|byte\n@|all ‹!here› &|#64;all [Bank]|(http://a.test)".replace('|', "\u{200B}");
    assert_eq!([&post["message"], &post["text"], &post["content"]], [subject, &chat, &chat]);
    assert_eq!(post["allowed_mentions"], serde_json::json!({ "parse": [] }));
}

#[test]
fn with_only_unseen_the_phone_gets_only_mail_that_has_gone_unseen_for_two_minutes() {
    let mut rig = pushing();
    rig.change(|rig| rig.settings.push.only_unseen = true).send([1]).pass(100).mark_all_seen().pass(HOUR);
    assert!(taken(rig.send([2]).pass(MINUTE).send([3]).crash().start().pass(58), NTFY).is_empty());
    assert_eq!((taken(rig.pass(4), NTFY), hooked(&rig).len()), (vec!["New mail".into()], 3));
    assert_eq!(taken(rig.mark_all_seen().pass(HOUR), NTFY).len(), 1);
}

#[test]
fn a_mailbox_that_is_switched_off_for_the_phone_sends_it_nothing_then_or_later() {
    let mut rig = pushing();
    rig.change(|rig| rig.settings.mailboxes[0].phone_alerts = false).send([1]).pass(HOUR).beacon(0).lose_disk();
    set_paths(rig.pass(HOUR), Path::Refused).pass(HOUR);
    rig.change(|rig| rig.settings.mailboxes[0].phone_alerts = true).pass(HOUR);
    assert_eq!((taken(&rig, NTFY).len(), hooked(&rig).len()), (0, 3));
}

#[test]
fn a_mailboxs_own_quiet_hours_hold_its_outage_on_every_channel() {
    let mut rig = pushing();
    let [from, to] = [0, 2].map(|hours| TimeZone::system().to_datetime(rig.now() + Duration::from_hours(hours)).time());
    rig.change(|rig| rig.settings.mailboxes[0].quiet_hours = Some(QuietHours { from, to })).send([1]).pass(MINUTE);
    assert!(hooked(set_paths(&mut rig, Path::Refused).pass(HOUR)).is_empty() && rig.titles().is_empty());
    assert_eq!((hooked(rig.pass(HOUR)), rig.titles().len()), (vec!["mail: New mail".into()], 1));
    assert!(
        rig.bodies()[0].contains("Can't check for mail") && taken(&rig, NTFY)[0].starts_with("Can't check for mail")
    );
}

#[test]
fn a_push_stays_pending_though_the_record_of_its_service_cannot_be_read() {
    let mut rig = pushing();
    trouble(&mut rig, HOOK, Some(Trouble::Refuses(503, None))).send([1]).pass(MINUTE).quit();
    let database = rusqlite::Connection::open(rig.database()).unwrap();
    assert_eq!(database.execute("UPDATE facts SET value = '{' WHERE name = 'push webhook'", []), Ok(1));
    assert_eq!(hooked(trouble(&mut rig, HOOK, None).start().pass(MINUTE)), ["mail: New mail"]);
}
