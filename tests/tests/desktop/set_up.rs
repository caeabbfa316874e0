use std::fs;

use tellwatch_tests::{
    ADDRESS, Coin, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, StandInQmail, desktop::Desktop, eventually,
    eventually_some, locked_coin,
};

use crate::{
    hands::Hands,
    scene::{ALARMS, Scene},
};

#[test]
fn by_keyboard_alone() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let mut qmail = StandInQmail::beside(&scene.client);
    scene.beacons[0].leave_waiting(&Mail::numbered(1));
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    panel.shows("found", ADDRESS);
    assert!(!scene.desktop.user.settings_file().exists());
    hands.press_on("continue");
    hands.press_on("open_qmail");
    panel.shows("result", "Watching for your mail");
    panel.shows("phone-state", "off");
    hands.press_on("phone-alerts");
    panel.shows("page-push", "");
    scene.desktop.press("Escape");
    hands.press_on("done");
    panel.shows("headline", "No new mail seen");

    qmail.close();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(2));
    scene.desktop.notifications.titled("New mail from");
}

#[test]
fn the_last_page_can_be_left_and_the_test_then_runs_by_itself() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let mut qmail = StandInQmail::beside(&scene.client);
    scene.beacons[0].leave_waiting(&Mail::numbered(1));
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("continue");
    panel.shows("result-hint", "runs by itself whenever QMail is open");
    assert_eq!(panel.run(ALARMS), 0);
    let login_entry = fs::read_to_string(scene.desktop.user.path(".config/autostart/Tellwatch.desktop")).unwrap();
    assert!(login_entry.contains("tellwatch-tray\" --hidden"), "{login_entry}");
    panel.click("start-at-login");
    eventually("it is off", || !scene.desktop.user.path(".config/autostart/Tellwatch.desktop").exists());

    panel.click("done");
    panel.shows("headline", "only while QMail is open");
    panel.shows("notes", "Open QMail to finish");
    assert_eq!(panel.run(ALARMS), 0);
    scene.desktop.press("Escape");
    scene.desktop.wait_until_closed();
    qmail.open();
    scene.desktop.icon().label_with("RAIDA 14 on standby");
}

#[test]
fn beacons_that_delete_mail_are_said_to_do_so_and_lose_none() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::DELETING);
    let _qmail = StandInQmail::beside(&scene.client);
    scene.beacons[0].leave_waiting(&Mail::numbered(1));
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("continue");
    panel.click("open_qmail");
    panel.shows("result", "only while QMail is open");
    panel.shows("notice meaning", "do not keep mail");
    panel.click("done");
    assert!(!panel.shows("tell", "").contains("not collected"));
}

#[test]
fn a_mailbox_that_cannot_be_tested_is_watched_only_after_the_stake_is_stated() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let (user, beacon) = (&scene.desktop.user, &scene.beacons[0]);
    let copy = user.write("keys/copy.bin", Coin::file(&[MAILBOX]));
    user.add(copy, &[&beacon.option(), &scene.beacons[1].option()]).succeeds();
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("notes");
    panel.shows("notice meaning", "cannot test");
    assert_eq!(panel.texts("legacy-fetch"), [""; 0]);
    panel.click("to-beacon");
    panel.click("legacy-fetch");
    panel.shows("legacy-fetch-question", "several mails");
    assert_eq!(beacon.widest_since(MAILBOX), None);
    panel.click("legacy-fetch-confirm");
    panel.shows("diagnosis-11", "new mail only");

    panel.click("legacy-fetch-off");
    panel.shows("diagnosis-11", "not watched");
    panel.shows("legacy-fetch", "Watch without the test");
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
    ["go-on", "done"].into_iter().for_each(|part| panel.click(part));
    panel.shows("headline", "Can't check for mail");
    scene.beacons.iter_mut().for_each(LiveBeacon::restart);
    panel.click("check-now");
    panel.shows("notes", "Open QMail to finish");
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
