use std::fs;

use tellwatch_tests::{ADDRESS, MAILBOX, Mail, SENDER_ADDRESS, eventually};

use crate::scene::Scene;

#[test]
fn a_row_opens_to_the_cause_the_advice_and_the_outage() {
    let mut scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.beacons[1].stop();
    panel.shows("headline", "Mail may be waiting");
    panel.shows("beacon-14 retained", "was 0");
    panel.click("open-beacon-14");
    panel.shows("diagnosis-14 meaning", "not running");
    panel.shows("diagnosis-14 advice", ".");
    panel.shows("outage", "nreachable");
    scene.desktop.press("Escape");
    panel.shows("page-main", "");
    scene.beacons[0].stop();
    panel.shows("headline", "Can't check for mail since");
}

#[test]
fn a_long_list_is_shown_a_page_at_a_time() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    (1..=2000).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    panel.shows("headline", "2000 new");
    panel.click("mark-seen");
    panel.shows("headline", "1999 new");
    panel.click("older");
    panel.shows("newer", "");
    assert!((1..=200).contains(&panel.texts("tell").len()));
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
    panel.click("remove-confirm");
    scene.desktop.icon().label_with("No mailbox yet");
    assert!(scene.client.coin_file().exists());
}

#[test]
fn the_copied_report_outlasts_the_window() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    panel.click("copy-report");
    panel.shows("toast", "opied");
    scene.desktop.press("Escape");
    eventually("the window closes", || scene.desktop.windows().is_empty());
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
