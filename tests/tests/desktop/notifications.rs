use tellwatch_tests::{MAILBOX, Mail, SENDER, desktop::Desktop, eventually};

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

    eventually("it is on the screen", || scene.desktop.run("dunstctl", &["count", "displayed"]).stdout.trim() == "1");
    scene.desktop.run("dunstctl", &["action", "0"]).succeeds();
    let panel = scene.desktop.panel();
    panel.shows("tell subject", subject);
    panel.shows("tell sender", "Ada <i>Byron");
}

#[test]
fn a_missing_service_is_shown_and_gets_the_mail_once_it_runs() {
    let mut scene = Scene::on(Desktop::bare());
    scene.desktop.start_tray_host();
    let (_app, panel) = scene.start_with_panel();
    panel.shows("notice", "no notification service is running");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    panel.shows("headline", "1 new");

    scene.desktop.start_notification_service();
    eventually("it is on the screen", || scene.desktop.run("dunstctl", &["count", "displayed"]).stdout.trim() == "1");
    eventually("the panel stops warning", || panel.texts("notice").is_empty());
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
    panel.shows("notice", "Notifications cannot be shown");
}
