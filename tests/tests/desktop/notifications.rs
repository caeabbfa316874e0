use tellwatch_tests::{Kind, MAILBOX, Mail, Running, SENDER, StandInQmail, desktop::Desktop, eventually};

use crate::scene::{ALL_WELL, Scene};

/// How many mails the notifications so far add up to.
fn announced(scene: &Scene) -> u32 {
    let count = |title: &String| title.split(' ').next().and_then(|first| first.parse().ok()).unwrap_or(1);
    scene.desktop.notifications.titles().iter().map(count).sum()
}

#[test]
fn a_flood_on_both_beacons_makes_three_notifications_at_most() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    for mail in (1..=500).map(Mail::numbered) {
        scene.beacons.iter().for_each(|beacon| beacon.publish(MAILBOX, &mail));
    }
    icon.label_with("500 new");
    eventually("all are announced", || announced(&scene) >= 500);
    assert_eq!(announced(&scene), 500);
    assert!(scene.desktop.notifications.all().len() <= 3, "{:?}", scene.desktop.notifications.titles());
}

#[test]
fn a_blip_shows_in_the_menu_and_notifies_nobody() {
    let mut scene = Scene::new();
    let (_app, icon) = scene.start();
    scene.beacons[1].stop();
    icon.label_with("RAIDA 14 unreachable");
    scene.beacons[1].restart();
    icon.label_with(ALL_WELL);
    scene.beacons[1].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.notifications.titled("New mail");
    assert_eq!(scene.desktop.notifications.all().len(), 1);
}

#[test]
fn a_restart_repeats_nothing_and_brings_what_came_meanwhile() {
    let scene = Scene::new();
    let (mut app, icon) = scene.start();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.notifications.titled("New mail");
    icon.label_with("1 new");
    icon.choose("Quit");
    assert_eq!(app.exit_code(), Some(0));

    scene.beacons[1].publish(MAILBOX, &Mail { attachments: 2, ..Mail::numbered(2) });
    let (_app, icon) = scene.start();
    icon.label_with("2 new");
    eventually("the second is announced", || announced(&scene) >= 2);
    let all = scene.desktop.notifications.all();
    assert!(all.len() == 2 && all[1].body.contains("2 attachments"), "{all:#?}");
}

#[test]
fn markup_in_a_subject_stays_text_and_a_click_opens_the_panel() {
    let scene = Scene::new();
    let (mail, subject) = (Mail::numbered(1), "<b>Q&A</b> <img src=x onerror=alert(1)>");
    scene.client.add_contact(SENDER, "Ada", "<i>Byron");
    let (_app, icon) = scene.start();
    // The snooze holds the notification until the subject is known.
    icon.choose("For 1 hour");
    icon.label_with("Resume");
    scene.beacons[0].publish(MAILBOX, &mail);
    scene.client.download(&mail, subject);
    icon.label_with(subject);
    icon.choose("Resume");
    let notice = scene.desktop.notifications.titled("New mail from Ada <i>Byron");
    assert_eq!(notice.body, "&lt;b&gt;Q&amp;A&lt;/b&gt; &lt;img src=x onerror=alert(1)&gt;");

    scene.desktop.click_notification(None);
    let panel = scene.desktop.panel();
    panel.shows("tell subject", subject);
    panel.shows("tell sender", "Ada <i>Byron");
}

#[test]
fn a_missing_service_is_shown_and_gets_the_mail_once_it_runs() {
    let mut scene = Scene::on(Desktop::bare());
    scene.desktop.start_tray_host();
    let (_app, panel) = scene.start_with_panel();
    panel.shows("notes", "no notification service is running");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    panel.shows("headline", "1 new");

    scene.desktop.start_notification_service();
    scene.desktop.shows_notifications(1);
    eventually("the panel stops warning", || panel.texts("notes").is_empty());
}

#[test]
fn a_stuck_service_is_shown_and_stalls_nothing() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.desktop.notification_service.as_ref().unwrap().signal("STOP");
    for number in 1..=2 {
        scene.beacons[0].publish(MAILBOX, &Mail::numbered(number));
        panel.shows("headline", &format!("{number} new"));
    }
    panel.shows("notes", "Notifications cannot be shown");
}

/// Beacons of today's kind, and QMail's program beside its folder.
fn beside_qmail() -> (Scene, StandInQmail, Running) {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let qmail = StandInQmail::beside(&scene.client);
    scene.desktop.user.add(&scene.client.folder, &["--legacy-fetch=yes", "--fetch-earlier=yes"]).succeeds();
    let (app, _) = scene.start();
    (scene, qmail, app)
}

fn bring(scene: &Scene, mail: &Mail) {
    scene.beacons[0].publish(MAILBOX, mail);
    scene.desktop.icon().choose("Check now");
    scene.desktop.shows_notifications(1);
}

#[test]
fn a_notification_starts_qmail_and_nothing_starts_it_a_second_time() {
    let (scene, qmail, _app) = beside_qmail();
    bring(&scene, &Mail::numbered(1));
    assert_eq!(scene.desktop.notifications.titled("New mail").buttons, ["Open QMail", "Mark as seen"]);
    assert_eq!(qmail.starts(), 0);
    scene.desktop.click_notification(None);
    eventually("QMail runs", || qmail.is_running());

    // The stand-in has no window to raise.
    scene.desktop.icon().choose("Open QMail");
    assert_eq!(scene.desktop.notifications.titled("QMail is already open").body, "");
    assert_eq!(qmail.starts(), 1);
    assert_eq!(scene.desktop.windows(), [""; 0]);
}

#[test]
fn a_notification_gains_the_subject_in_silence_and_goes_once_the_mail_is_read() {
    let (scene, _qmail, _app) = beside_qmail();
    let (mail, notifications) = (Mail::numbered(1), &scene.desktop.notifications);
    bring(&scene, &mail);
    scene.client.receive(&mail);
    scene.client.download(&mail, "Lunch on Friday");
    eventually("it has the subject", || notifications.revisions().iter().any(|notice| notice.body.contains("Lunch")));
    let (first, revised) = (notifications.titled("New mail"), notifications.revisions().remove(0));
    assert!(revised.hints.contains(&"suppress-sound".into()), "{revised:?}");
    assert_eq!((&revised.sender, &revised.buttons), (&first.sender, &first.buttons));
    scene.desktop.shows_notifications(1);

    scene.client.read(&mail);
    scene.desktop.shows_notifications(0);
    assert_eq!(notifications.all().len(), 1);
}

#[test]
fn one_that_was_dismissed_stays_gone_and_the_next_is_marked_seen_by_its_button() {
    let (scene, qmail, _app) = beside_qmail();
    let (mail, icon) = (Mail::numbered(1), scene.desktop.icon());
    bring(&scene, &mail);
    scene.desktop.run("dunstctl", &["close"]).succeeds();
    scene.desktop.shows_notifications(0);
    scene.client.receive(&mail);
    scene.client.download(&mail, "Lunch on Friday");
    icon.label_with("Lunch on Friday");

    bring(&scene, &Mail::numbered(2));
    icon.label_with("2 new");
    scene.desktop.click_notification(Some("Mark as seen"));
    icon.label_with("1 new");
    icon.label_with("Lunch on Friday");
    scene.desktop.shows_notifications(0);
    let all = scene.desktop.notifications.all();
    assert!(all.len() == 2 && all[0].sender == all[1].sender, "{all:#?}");
    assert_eq!((scene.desktop.notifications.revisions().len(), qmail.starts()), (0, 0));
}
