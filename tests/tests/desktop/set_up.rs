use std::fs;

use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, desktop::Desktop, eventually, eventually_some};

use crate::scene::Scene;

#[test]
fn from_an_empty_home_to_a_notification_in_four_clicks() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.shows("found", ADDRESS);
    for button in ["found", "fetch-yes", "start-at-login", "done"] {
        panel.click(button);
    }
    panel.shows("headline", "No new mail");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    scene.desktop.notifications.titled("New mail from");

    let login_entry = fs::read_to_string(scene.desktop.user.path(".config/autostart/Tellwatch.desktop")).unwrap();
    assert!(login_entry.contains("tellwatch-tray\" --hidden"), "{login_entry}");
}

#[test]
fn beacons_that_keep_mail_raise_no_question() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::MODERN);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("found");
    scene.desktop.user.status_when("it watches", |status| status["mailboxes"][0]["coverage"] == "full");
    panel.shows("page-test", "atching");
    assert_eq!(panel.texts("fetch-yes"), [""; 0]);
    panel.click("done");
    panel.shows("headline", "No new mail");
}

#[test]
fn a_file_is_chosen_in_the_systems_dialog_and_a_wrong_one_is_refused_by_cause() {
    let desktop = Desktop::complete();
    let _app = desktop.launch(&[]);
    let panel = desktop.panel();
    panel.shows("none-found", "");
    let choose = |name: &str, content: Vec<u8>| {
        let file = desktop.user.write(name, content);
        panel.click("choose-file");
        let find = || desktop.run("xdotool", &["search", "--onlyvisible", "--name", "^Choose your"]).stdout;
        let dialog = eventually_some("the dialog opens", || find().lines().next().map(str::to_owned));
        desktop.run("xdotool", &["windowactivate", "--sync", &dialog, "key", "ctrl+l"]).succeeds();
        desktop.run("xdotool", &["type", file.to_str().unwrap()]).succeeds();
        eventually("the dialog closes", || {
            desktop.run("xdotool", &["windowactivate", &dialog, "key", "Return"]);
            find().is_empty()
        });
    };
    choose("keys/notes.bin", b"Remember the milk, and a good deal more besides.".to_vec());
    panel.shows("find-error", "not a coin");
    choose("keys/mine.bin", Coin::file(&[MAILBOX]));
    panel.shows("found", ADDRESS);
}

#[test]
fn the_demo_can_be_tried_first() {
    let desktop = Desktop::complete();
    let _app = desktop.launch(&[]);
    desktop.panel().click("try-demo");
    eventually("the demo has a window too", || desktop.windows().len() == 2);
    let demo_icon = || desktop.icons().into_iter().find(|icon| icon.tooltip().starts_with("Demo"));
    eventually_some("the demo has an icon", demo_icon).choose("Quit");
    eventually("the demo ends", || desktop.windows().len() == 1);
}
