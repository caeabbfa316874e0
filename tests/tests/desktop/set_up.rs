use std::fs;

use tellwatch_tests::{
    ADDRESS, Coin, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, desktop::Desktop, eventually, eventually_some,
    locked_coin,
};

use crate::{hands::Hands, scene::Scene};

const ALARMS: &str = "return document.querySelectorAll('[data-tone=bad], [data-tone=warn]').length";

fn from_an_empty_home_to_a_notification(press: fn(&Hands, &str)) {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    panel.shows("found", ADDRESS);
    press(&hands, "continue");
    panel.shows("if-yes", "several mails");
    assert!(!scene.desktop.user.settings_file().exists());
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
    panel.click("continue");
    panel.shows("result", "Watching for your mail");
    panel.click("done");
    panel.shows("headline", "No new mail");
}

#[test]
fn a_no_is_not_silent_and_can_be_taken_back() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("continue");
    panel.shows("if-no", "only while QMail is open");
    panel.click("fetch-no");
    panel.shows("result", "while QMail is open");
    assert_eq!(panel.run(ALARMS), 0);
    panel.click("done");
    panel.shows("headline", "only while QMail is open");
    assert_eq!(panel.run(ALARMS), 0);
    panel.click("notes");
    panel.click("agree");
    panel.shows("agree-question", "several mails");
    assert!(scene.beacons[0].widest_since(MAILBOX).is_none_or(|since| since == u32::MAX));
    panel.click("agree-confirm");
    panel.click("back");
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

    hands.choose_file("choose-file", &desktop.user.write("other/locked.bin", locked_coin()));
    panel.shows("found-locked unusable", "Choose QMail’s folder instead");
    panel.reveal("[data-test=found-locked] [data-test=choose]:disabled:not(:checked)");
    assert_eq!(panel.texts("typed-address"), [""; 0]);
}

#[test]
fn a_locked_coins_address_is_corrected_and_its_way_of_working_accepted() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    fs::write(scene.client.coin_file(), locked_coin()).unwrap();
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    hands.type_into("typed-address", "51.254@bat");
    panel.click("continue");
    panel.shows("add-error", "bat");
    hands.type_into("typed-address", "51.245@bit");
    panel.click("continue");
    panel.shows("conclusion", "only while QMail is open");
    scene.desktop.press("Escape");
    panel.shows("page-setup", "");
    assert!(!scene.desktop.user.settings_file().exists());
    hands.type_into("typed-address", "51.254.0");
    panel.click("continue");
    panel.click("go-on");
    panel.shows("added", ADDRESS);

    panel.click("accept_locked");
    panel.shows("result", "while QMail is open");
    panel.click("done");
    panel.shows("headline", "QMail is open");
    assert_eq!(panel.run(ALARMS), 0);
    panel.click("open-beacon-11");
    panel.shows("uptime", "Up 100%");
}

#[test]
fn a_working_folder_is_swapped_for_nothing_unasked_and_start_at_login_stays_off() {
    let scene = Scene::new();
    let user = &scene.desktop.user;
    let backup = OfficialClient::install(&user.path("backup"), MAILBOX, &scene.beacons);
    let stale = OfficialClient::install(&user.path("stale"), MAILBOX.rotated(), &scene.beacons);
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    let before = fs::read_to_string(user.settings_file()).unwrap();
    for (file, says) in [(stale.coin_file(), "old copy, or another"), (backup.coin_file(), "knows this mailbox")] {
        panel.click("settings");
        panel.click("add-mailbox");
        panel.shows("found", "set up");
        hands.choose_file("choose-file", &file);
        panel.click("continue");
        panel.shows("draft", says);
        panel.shows("kept", "is set up already");
        panel.click("go-on");
        panel.shows("result", "Watching for your mail");
        panel.click("done");
        panel.shows("headline", "No new mail");
        assert_eq!(fs::read_to_string(user.settings_file()).unwrap(), before);
    }
    assert!(!user.path(".config/autostart/Tellwatch.desktop").exists());
}

#[test]
fn qmails_folder_replaces_a_copy_of_the_coin() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::MODERN);
    let user = &scene.desktop.user;
    let copy = user.write("keys/copy.bin", Coin::file(&[MAILBOX]));
    user.add(copy, &[&scene.beacons[0].option(), &scene.beacons[1].option()]).succeeds();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    panel.click("mailbox-settings");
    panel.shows("page-mailbox", "copy.bin");
    Hands { desktop: &scene.desktop, panel: &panel }.choose_file("choose_folder", &scene.client.folder);
    panel.shows("page-mailbox", "Client_Data");
    assert!(!fs::read_to_string(user.settings_file()).unwrap().contains("copy.bin"));
}

#[test]
fn it_can_be_finished_offline() {
    let mut scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    scene.beacons.iter_mut().for_each(LiveBeacon::stop);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("continue");
    panel.shows("conclusion", "You can finish now");
    ["go-on", "fetch-yes", "done"].into_iter().for_each(|part| panel.click(part));
    panel.shows("headline", "Can't check for mail");
    scene.beacons.iter_mut().for_each(LiveBeacon::restart);
    panel.click("check-now");
    panel.shows("headline", "Earlier mail not checked");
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
