use tellwatch_tests::{Coin, MAILBOX, Mail, SENDER, eventually};

use crate::scene::{ALL_WELL, Scene};

#[test]
fn the_menu_lists_mail_as_text_and_marks_it_seen() {
    let scene = Scene::new();
    scene.client.add_contact(SENDER, "R&D_lab", "<b>");
    let (_app, icon) = scene.start();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    // On the bus, an underscore marks a shortcut key unless it is doubled.
    icon.label_with("Mail from R&D__lab <b>");
    icon.label_with("RAIDA 11 watching · clock");
    icon.label_with("1 on record");
    icon.choose("Mark all as seen");
    icon.label_with(ALL_WELL);
    assert!(!icon.labels().concat().contains("Mail from"));
}

#[test]
fn a_mail_in_the_menu_opens_its_own_page() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    for (serial, name) in [(1, "Ann"), (2, "Bo")] {
        let mail = Mail { sender: Coin::new(1, serial), ..Mail::numbered(serial) };
        scene.client.add_contact(mail.sender, name, "");
        scene.beacons[0].publish(MAILBOX, &mail);
        icon.label_with(&format!("Mail from {name}"));
    }
    icon.choose("Mail from Ann");
    let panel = scene.desktop.panel();
    panel.shows("page-mail", "Ann");
    icon.choose("Mail from Bo");
    panel.shows("page-mail", "Bo");
    panel.click("back");
    panel.shows("headline", "2 new");
}

#[test]
fn a_snooze_holds_mail_and_ends_with_one_summary() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    icon.choose("For 1 hour");
    icon.label_with("Resume notifications");
    (1..=3).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    icon.label_with("3 new");
    assert_eq!(scene.desktop.notifications.titles(), [""; 0]);
    icon.choose("Resume notifications");
    scene.desktop.notifications.titled("3 new mails");
    assert_eq!(scene.desktop.notifications.all().len(), 1);
}

#[test]
fn each_of_several_mailboxes_has_a_submenu() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    let other = Coin::new(0, 77);
    scene.beacons[0].accept(other);
    let file = scene.desktop.user.write("other.bin", Coin::file(&[other]));
    scene.desktop.user.add(file, &["--name=Work", &scene.beacons[0].option(), &scene.beacons[1].option()]).succeeds();
    icon.label_with("Work · partly watched");
    icon.label_with("51.254@bit · watched");
    let rows = || icon.labels().iter().filter(|label| label.starts_with("RAIDA")).count();
    eventually("all four beacons have a row", || rows() == 4);
}

#[test]
fn settings_open_from_the_menu() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    icon.choose("Settings");
    scene.desktop.panel().shows("page-settings", "");
}

#[test]
fn the_icon_carries_the_count_of_unseen_mail() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    let pictures = [1, 2].map(|number| {
        scene.beacons[0].publish(MAILBOX, &Mail::numbered(number));
        icon.label_with(&format!("{number} new"));
        icon.pixels()
    });
    assert!(pictures[0] != pictures[1]);
}

#[test]
fn times_are_written_as_the_locale_does() {
    let mut scene = Scene::new();
    scene.desktop.environment.push(("LANGUAGE", "en_US".into()));
    let (_app, icon) = scene.start();
    icon.choose("Until the morning");
    let resume = icon.label_with("Resume notifications");
    assert!(resume.contains("until 8:00") && resume.contains("AM"), "{resume}");
}
