use std::fs;

use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, desktop::Desktop, eventually, eventually_some, locked_coin};

use crate::{hands::Hands, scene::Scene};

fn from_an_empty_home_to_a_notification(press: fn(&Hands, &str)) {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    panel.shows("found", ADDRESS);
    press(&hands, "found");
    panel.shows("if-yes", "several mails");
    assert_eq!(panel.texts("done"), [""; 0]);
    press(&hands, "fetch-yes");
    panel.shows("result", "Watching for your mail");
    press(&hands, "done");
    panel.shows("headline", "Earlier mail not checked");

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    press(&hands, "check-now");
    scene.desktop.notifications.titled("New mail from");
    let login_entry = fs::read_to_string(scene.desktop.user.path(".config/autostart/Tellwatch.desktop")).unwrap();
    assert!(login_entry.contains("tellwatch-tray\" --hidden"), "{login_entry}");
}

#[test]
fn by_mouse_alone() {
    from_an_empty_home_to_a_notification(|hands, part| hands.click(part));
}

#[test]
fn by_keyboard_alone() {
    from_an_empty_home_to_a_notification(|hands, part| hands.press_on(part));
}

#[test]
fn beacons_that_keep_mail_raise_no_question() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::MODERN);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("found");
    panel.shows("result", "Watching for your mail");
    panel.click("done");
    panel.shows("headline", "No new mail");
}

#[test]
fn a_no_is_not_silent_and_can_be_taken_back() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("found");
    panel.shows("if-no", "only while QMail is open");
    panel.click("fetch-no");
    panel.shows("done", "Finish anyway");
    panel.click("done");
    panel.click("beacons agree");
    panel.shows("agree-question", "several mails");
    assert!(scene.beacons[0].widest_since(MAILBOX).is_none_or(|since| since == u32::MAX));
    panel.click("agree-confirm");
    panel.shows("headline", "Earlier mail not checked");
}

#[test]
fn a_wrong_file_is_refused_by_cause_and_takes_no_mailbox_off_the_list() {
    let desktop = Desktop::complete();
    let _app = desktop.launch(&[]);
    let panel = desktop.panel();
    let hands = Hands { desktop: &desktop, panel: &panel };
    panel.shows("none-found", "");
    hands.choose_file("choose-file", &desktop.user.write("keys/mine.bin", Coin::file(&[MAILBOX])));
    panel.shows("found", ADDRESS);
    let notes = desktop.user.write("other/notes.bin", "Remember the milk, and a good deal more besides.");
    hands.choose_file("choose-file", &notes);
    panel.shows("find-error", "not a coin");
    panel.shows("found", ADDRESS);
}

#[test]
fn a_locked_coins_address_is_corrected_and_its_way_of_working_accepted() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    fs::write(scene.client.coin_file(), locked_coin()).unwrap();
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    hands.type_into("typed-address", "51.254@bat");
    panel.click("typed-address-submit");
    panel.shows("typed-address-error", "bat");
    hands.type_into("typed-address", "51.245@bit");
    panel.click("typed-address-submit");
    // The advice pushes the field down.
    panel.shows("accept_locked", "");
    hands.type_into("correct-address", "51.254.0");
    panel.click("correct-address-submit");
    panel.shows("page-test", ADDRESS);

    panel.click("accept_locked");
    panel.shows("result", "while QMail is open");
    panel.click("done");
    panel.shows("headline", "QMail is open");
    assert_eq!(panel.run("return document.querySelectorAll('[data-tone=bad], [data-tone=warn]').length"), 0);
    panel.click("open-beacon-11");
    panel.shows("uptime", "Up 100%");
}

#[test]
fn a_working_folder_is_not_swapped_for_a_locked_coin() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    let before = fs::read_to_string(scene.desktop.user.settings_file()).unwrap();
    panel.click("settings");
    panel.click("add-mailbox");
    hands.choose_file("choose-file", &scene.desktop.user.write("keys/locked.bin", locked_coin()));
    hands.type_into("typed-address", ADDRESS);
    panel.click("typed-address-submit");
    panel.click("keep-source");
    panel.shows("result", "Watching for your mail");
    assert_eq!(fs::read_to_string(scene.desktop.user.settings_file()).unwrap(), before);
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
