use std::time::Instant;

use tellwatch_tests::{
    ADDRESS, Kind, LiveBeacon, MAILBOX, Mail, SENDER_ADDRESS, StandInQmail, desktop::Desktop, eventually,
};

use crate::{
    hands::Hands,
    scene::{ALARMS, ALL_WELL, Scene},
};

#[test]
fn the_main_job_on_todays_beacons_with_no_option_set() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let (desktop, beacon) = (&scene.desktop, &scene.beacons[0]);
    let mut qmail = StandInQmail::beside(&scene.client);
    (1..=2).for_each(|number| beacon.leave_waiting(&Mail::numbered(number)));
    let _app = desktop.launch(&[]);
    let panel = desktop.panel();
    let hands = Hands { desktop, panel: &panel };

    hands.click("continue");
    panel.shows("result", "Open QMail to finish");
    assert_eq!(beacon.widest_since(MAILBOX), None, "mail was asked for before the test");
    hands.click("open_qmail");
    eventually("QMail starts", || qmail.starts() == 1);
    let started = Instant::now();
    panel.shows("result", "Watching for your mail");
    println!("Set-up was done {:.1?} after QMail's start.", started.elapsed());
    hands.click("done");
    qmail.close();

    panel.shows("headline", "No new mail seen");
    panel.shows("beacon-11 retained", "2 on record");
    panel.shows("beacon-14 summary", "on standby");
    eventually("the waiting mail is listed", || panel.texts("tell").len() == 2);
    assert_eq!((panel.run(ALARMS), panel.texts("notes")), (0.into(), vec![]));

    beacon.publish(MAILBOX, &Mail::numbered(3));
    assert_eq!(desktop.notifications.titled("New mail").title, format!("New mail from {SENDER_ADDRESS}"));
    panel.shows("headline", "1 new");
    panel.shows("beacon-11 retained", "3 on record");
    assert_eq!(desktop.user.run(&["status", "--json"]).json()["mailboxes"][0]["legacy_fetch"], false);
}

#[test]
fn the_main_job_beside_qmails_deb_from_a_mail_to_oneself_until_it_is_read() {
    let (desktop, beacons) = (Desktop::complete(), LiveBeacon::pair(Kind::Retaining));
    let (client, qmail) = StandInQmail::as_the_deb(&desktop.user, &beacons);
    let _app = desktop.launch(&[]);
    let panel = desktop.panel();
    panel.click("continue");
    panel.click("open_qmail");
    panel.shows("result", "Send yourself a mail");
    panel.click("copy-address");
    panel.shows("toast", "Copied");
    assert_eq!(desktop.run("xclip", &["-out", "-selection", "clipboard"]).stdout, ADDRESS);

    let to_myself = Mail { sender: MAILBOX, ..Mail::numbered(2) };
    client.send(&to_myself, &[MAILBOX], "Does this work?");
    beacons[0].publish(MAILBOX, &to_myself);
    assert_eq!(desktop.notifications.titled("New mail").title, format!("New mail from {ADDRESS}"));
    panel.shows("result", "Watching for your mail");
    panel.click("done");

    client.download(&to_myself, "Does this work?");
    panel.shows("tell subject", "Does this work?");
    panel.shows("headline", "1 new");
    client.read(&to_myself);
    panel.shows("headline", "No new mail seen");
    assert_eq!((qmail.starts(), panel.texts("tell").len()), (1, 1));
}

#[test]
fn the_main_job_on_beacons_with_wait() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::MODERN);
    let beacon = &scene.beacons[0];
    (1..=2).for_each(|number| beacon.leave_waiting(&Mail::numbered(number)));
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("continue");
    panel.shows("result", "Watching for your mail");
    panel.click("done");

    panel.shows("beacon-11 retained", "2 on record");
    panel.shows("beacon-14 retained", "0 on record");
    eventually("the waiting mail is listed", || panel.texts("tell").len() == 2);
    assert!(panel.texts("tell").iter().all(|row| row.contains("not collected yet")));
    scene.desktop.icon().label_with(ALL_WELL);

    beacon.publish(MAILBOX, &Mail::numbered(3));
    assert_eq!(scene.desktop.notifications.titled("New mail").title, format!("New mail from {SENDER_ADDRESS}"));
    panel.shows("headline", "1 new");
    panel.shows("beacon-11 retained", "3 on record");
    eventually("the new mail is on top", || {
        panel.texts("tell").first().is_some_and(|row| !row.contains("not collected yet"))
    });
    let titles = scene.desktop.notifications.titles();
    assert_eq!(titles.iter().filter(|title| title.contains("New mail")).count(), 1, "{titles:?}");
}

#[test]
fn a_tell_notifies_an_outage_is_named_and_the_panel_has_skew_and_backlog() {
    let mut scene = Scene::new();
    scene.beacons[0].configure(|config| config.ahead_seconds = -600);
    let (_app, icon) = scene.start();
    icon.label_with(ALL_WELL);
    assert!(icon.tooltip().contains("RAIDA 14 watching"));
    let quiet = icon.pixels();

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(scene.desktop.notifications.titled("New mail").title, format!("New mail from {SENDER_ADDRESS}"));
    icon.label_with("1 new");
    let with_mail = icon.pixels();

    scene.beacons[1].stop();
    icon.label_with("RAIDA 14 unreachable");
    assert!(icon.tooltip().contains("RAIDA 14 unreachable"));
    assert!(quiet != with_mail && ![quiet, with_mail].contains(&icon.pixels()));

    icon.click();
    let panel = scene.desktop.panel();
    panel.shows("beacon-11 skew", "+10 min");
    panel.shows("beacon-11 retained", "1 on record");
    panel.shows("beacon-14 summary", "nreachable");
    panel.shows("tell sender", SENDER_ADDRESS);

    scene.beacons[1].restart();
    panel.click("check-now");
    panel.shows("beacon-14 summary", "atching");
    panel.click("mark-all-seen");
    icon.label_with(ALL_WELL);
}

#[test]
fn the_demo_is_marked_brings_mail_and_leaves_nothing_behind() {
    let desktop = Desktop::complete();
    let mut app = desktop.launch(&["--demo"]);
    let panel = desktop.panel();
    panel.shows("demo", "Demo");
    panel.shows("beacon-14 summary", "on standby");
    assert!(desktop.notifications.titled("New mail").title.ends_with("(demo)"));
    let icon = desktop.icon();
    assert!(icon.label_with("RAIDA 14 unreachable").starts_with("Demo"));

    icon.choose("Quit");
    assert_eq!(app.exit_code(), Some(0));
    desktop.wait_until_closed();
    assert!(!desktop.user.tellwatch_home().exists());
    let temporary = desktop.user.path(".tmp");
    assert_eq!(desktop.run("find", &[temporary.to_str().unwrap(), "-path", "*/.tmp/tellwatch*"]).stdout, "");
}
