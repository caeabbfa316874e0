use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf};

use tellwatch_tests::{
    ADDRESS, Coin, Kind, LiveBeacon, MAILBOX, Mail, Outcome, SENDER_ADDRESS, StandInQmail, Type4, desktop::Desktop,
    eventually, program,
};

use crate::{hands::Hands, scene::Scene};

#[test]
fn a_row_opens_to_the_cause_the_advice_and_the_outage() {
    let mut scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.beacons[1].stop();
    panel.shows("headline", "Mail may be waiting");
    panel.shows("notes", "RAIDA 14: why");
    panel.click("open-beacon-14");
    panel.shows("fact-retained", "was 0");
    panel.shows("diagnosis-14 meaning", "not running");
    panel.shows("diagnosis-14 advice", ".");
    panel.shows("outage", "nreachable");
    scene.desktop.press("Escape");
    panel.shows("page-main", "");
    scene.beacons[0].stop();
    panel.shows("headline", "Can't check for mail since");
}

#[test]
fn a_sign_in_page_is_explained_once_and_is_not_held_against_the_beacon() {
    let mut scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.beacons.iter_mut().for_each(LiveBeacon::hide_behind_sign_in_page);
    panel.shows("detail", "sign in");
    panel.click("notes");
    panel.shows("notice advice", "sign in");
    assert_eq!(panel.texts("whose"), ["RAIDA 11 and 14"]);
    assert_eq!(panel.texts("notice").len(), 1);
    panel.click("back");
    panel.click("open-beacon-11");
    panel.shows("outage", "Not counted against the beacon");
    panel.shows("uptime", "Up 100%");
}

#[test]
fn a_zero_in_a_beacons_status_is_put_into_words() {
    let scene = Scene::new();
    scene.beacons[0].configure(|config| (config.max_records, config.sweep_seconds) = (0, 0));
    let (_app, panel) = scene.start_with_panel();
    panel.click("open-beacon-11");
    panel.click("details");
    panel.shows("fact-max_records", "no limit");
    panel.shows("fact-sweep_seconds", "ends on time");
}

#[test]
fn a_beacon_is_moved_and_another_is_added_and_removed() {
    let mut scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    let [moved, added] = [14, 3].map(|raida| LiveBeacon::start(raida, Kind::MODERN));
    scene.beacons[1].stop();
    panel.shows("beacon-14 summary", "nreachable");
    panel.click("open-beacon-14");
    panel.click("edit-address");
    hands.type_into("endpoint", "127.0.0.1:many");
    panel.click("endpoint-submit");
    assert!(!panel.shows("endpoint-error", "many").contains('='));
    hands.type_into("endpoint", &moved.address().to_string());
    panel.click("endpoint-submit");
    panel.shows("diagnosis-14", "watching");

    for button in ["back", "settings", "mailbox-settings", "add-beacon", "new-raida", "new-raida-3"] {
        panel.click(button);
    }
    hands.type_into("endpoint", &added.address().to_string());
    panel.click("endpoint-submit");
    for beacon in ["mailbox-beacon-11", "mailbox-beacon-14", "mailbox-beacon-3"] {
        panel.shows(beacon, "watching");
    }

    panel.click("mailbox-beacon-14");
    panel.shows("diagnosis-14", "");
    assert_eq!(panel.texts("remove-beacon"), [""; 0]);
    for button in ["back", "mailbox-beacon-3", "remove-beacon", "remove-beacon-confirm"] {
        panel.click(button);
    }
    panel.shows("mailbox-beacon-14", "watching");
    assert_eq!(panel.texts("mailbox-beacon-3"), [""; 0]);
}

#[test]
fn a_banned_beacon_is_tested_again_only_after_the_risk_is_stated() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::DELETING);
    scene.desktop.user.add(&scene.client.folder, &["--legacy-fetch=yes"]).succeeds();
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    panel.click("check-now");
    panel.click("notes");
    panel.click("test_again");
    panel.shows("test_again-question", "is lost");
    scene.beacons[0].restart_as(Kind::Retaining);
    panel.click("test_again-confirm");
    panel.click("back");
    panel.shows("beacon-11 summary", "new mail only");
}

#[test]
fn the_older_encryption_is_used_again_only_after_the_risk_is_stated() {
    let scene = Scene::before_set_up(Desktop::complete(), Kind::Retaining);
    let (user, beacon) = (&scene.desktop.user, &scene.beacons[0]);
    user.add(&scene.client.folder, &[]).succeeds();
    beacon.leave_waiting(&Mail::numbered(1));
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    StandInQmail::beside(&scene.client).pass_the_test(user);
    panel.click("open-beacon-11");
    panel.click("details");
    panel.shows("fact-encryption", "type 4");

    beacon.configure(|config| config.type_4 = Type4::Unknown);
    beacon.publish(MAILBOX, &Mail::numbered(2));
    panel.shows("diagnosis-11", "refusing the safer encryption");
    panel.click("allow_old_encryption");
    panel.shows("allow_old_encryption-question", "see who writes to you");
    panel.click("allow_old_encryption-confirm");
    panel.shows("fact-encryption", "type 1, the older one");
    panel.shows("diagnosis-11", "watching");
}

#[test]
fn the_language_setting_changes_the_open_panel() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    panel.shows("language-note", "not been reviewed");
    panel.click("language");
    panel.click("language-de");
    panel.shows("page-settings", "Einstellungen");
    panel.shows("language", "Deutsch");
    panel.click("back");
    eventually("the engine's words follow", || !panel.shows("headline", "").contains("No new mail"));
}

#[test]
fn a_mailbox_has_its_own_notification_settings() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let settings = || fs::read_to_string(scene.desktop.user.settings_file()).unwrap();
    for button in ["settings", "mailbox-settings", "notify", "notify-contacts", "page-mailbox quiet-hours"] {
        panel.click(button);
    }
    panel.click("quiet-from");
    panel.click("quiet-from-2130");
    eventually("both are saved", || settings().contains("notify = \"contacts\"") && settings().contains("21:30"));

    panel.click("page-mailbox quiet-hours");
    eventually("they are off", || panel.texts("quiet-from").is_empty());
    for button in ["back", "mailbox-settings", "page-mailbox quiet-hours"] {
        panel.click(button);
    }
    panel.shows("quiet-from", "21:30");
}

#[test]
fn the_main_page_says_when_a_mailboxs_own_quiet_hours_hold_its_mail() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hour: u8 = scene.desktop.run("date", &["+%H"]).stdout.trim().parse().unwrap();
    assert_eq!(panel.texts("notes"), [""; 0]);
    let hours = format!("--quiet-hours={hour:02}:00-{:02}:00", (hour + 2) % 24);
    scene.desktop.user.run(&["set", ADDRESS, &hours]).succeeds();
    panel.shows("notes", "held until quiet hours end");
}

#[test]
fn settings_change_the_next_notification() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    panel.click("test-notification");
    assert!(scene.desktop.notifications.titled("Notifications work").hints.contains(&"sound-name".into()));

    for (switch, line) in [("sound", "sound = false"), ("hide-details", "hide_details = true")] {
        panel.click(switch);
        eventually(line, || fs::read_to_string(scene.desktop.user.settings_file()).unwrap().contains(line));
    }
    // The file is written first, and the watcher takes it up a moment later.
    let in_force = "return (await __TAURI_INTERNALS__.invoke('ask', {request: {type: 'snapshot'}})).preferences";
    eventually("the watcher hides details", || panel.run(in_force)["hide_details"] == true);
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    let notice = scene.desktop.notifications.titled("New mail");
    assert!(notice.hints.contains(&"suppress-sound".into()));
    let icon = scene.desktop.icon();
    icon.label_with("1 new");
    assert!(!format!("{notice:?} {:?}", icon.labels()).contains(SENDER_ADDRESS));
}

#[test]
fn a_mailbox_is_paused_and_removed() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    panel.click("mailbox-settings");
    panel.click("pause");
    scene.desktop.icon().label_with("Paused");
    panel.click("remove");
    Hands { desktop: &scene.desktop, panel: &panel }.double_click("remove-confirm");
    scene.desktop.icon().label_with("No mailbox yet");
    panel.shows("page-setup", "");
    assert_eq!(panel.texts("toast-error"), [""; 0]);
    assert!(scene.client.coin_file().exists());
}

#[test]
fn a_mailbox_cannot_take_the_name_of_another() {
    let scene = Scene::new();
    let user = &scene.desktop.user;
    let other = user.write("other.bin", Coin::file(&[Coin::new(0, 77)]));
    user.add(other, &["--name=Work", &scene.beacons[0].option(), &scene.beacons[1].option()]).succeeds();
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    let names = || fs::read_to_string(user.settings_file()).unwrap().matches("\nname = ").count();
    panel.click("settings");
    panel.click("mailbox-settings");
    hands.type_into("mailbox-name", "wor");
    eventually("the name is saved", || names() == 2);
    scene.desktop.press("k");
    panel.shows("name-error", "Another mailbox has this name");
    eventually("the mailbox has no name again", || names() == 1);
}

#[test]
fn the_snooze_button_shows_a_snooze_that_a_warning_hides() {
    let mut scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.beacons[1].stop();
    panel.shows("notes", "RAIDA 14");
    panel.click("snooze");
    panel.click("snooze-1h");
    panel.reveal(".active[data-test=snooze][title^=Notifications][title*=snoozed]");
    panel.click("snooze");
    panel.click("snooze-resume");
    panel.reveal("[data-test=snooze]:not(.active)");
}

#[test]
fn settings_say_whether_phone_alerts_are_on() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    panel.shows("phone-state", "off");
    ["phone-alerts", "phone"].into_iter().for_each(|part| panel.click(part));
    panel.shows("topic", "");
    panel.click("back");
    panel.shows("phone-state", "on");
}

#[test]
fn the_copied_report_outlasts_the_window() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    panel.click("copy-report");
    panel.shows("toast", "opied");
    panel.click("back");
    scene.desktop.press("Escape");
    scene.desktop.wait_until_closed();
    let report = scene.desktop.run("xclip", &["-out", "-selection", "clipboard"]).succeeds().stdout;
    assert!(report.contains("RAIDA 14") && !report.contains(ADDRESS), "{report}");
}

#[test]
fn the_page_can_neither_run_inline_script_nor_use_tauris_own_commands() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let ran = panel.run(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}));
         return window.ran ?? false",
    );
    assert_eq!(ran, false);
    let refusal = panel.run("return await __TAURI_INTERNALS__.invoke('plugin:app|version').catch(String)");
    assert!(refusal.as_str().unwrap().contains("not allowed"), "{refusal}");
}

#[test]
fn about_and_learn_more_open_the_folders_and_the_manual_and_say_when_they_cannot() {
    let mut scene = Scene::new();
    let user = &scene.desktop.user;
    Outcome::of(&mut user.command(program("tellwatch-manual"))).succeeds();
    let script = "#!/bin/sh\necho \"$1\" >\"$HOME/opened\"\ntest ! -e \"$HOME/no-browser\"\n";
    fs::set_permissions(user.write(user.programs().join("xdg-open"), script), PermissionsExt::from_mode(0o700))
        .unwrap();
    let (_app, panel) = scene.start_with_panel();
    let opens = |button: &str, ending: &str| {
        panel.click(button);
        let opened = || fs::read_to_string(user.path("opened")).unwrap_or_default().trim().to_owned();
        eventually("it is opened", || opened().ends_with(ending));
        PathBuf::from(opened())
    };
    panel.click("settings");
    panel.click("about");
    panel.shows("version", env!("CARGO_PKG_VERSION"));
    for (place, holds) in [("settings", "settings.toml"), ("logs", "tellwatch.log")] {
        assert!(opens(&format!("open-{place}"), &panel.shows(&format!("folder-{place}"), "")).join(holds).is_file());
    }
    assert!(opens("open-manual", "docs/using.html").is_file());
    user.write("no-browser", "");
    panel.click("open-manual");
    panel.shows("toast-error", "using.html in one yourself");

    (0..2).for_each(|_| panel.click("back"));
    scene.beacons[1].stop();
    panel.click("notes");
    panel.shows("meaning", "its mail service is not running");
    assert!(fs::read_to_string(opens("learn-more", "help/refused.html")).unwrap().contains("troubleshooting.html#"));
}
