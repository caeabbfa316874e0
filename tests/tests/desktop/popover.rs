//! What only the real pointer shows: the popover closes whenever it loses the focus.

use std::fs;

use serde_json::json;
use tellwatch_tests::{Running, desktop::Panel, eventually};

use crate::{hands::Hands, scene::Scene};

fn open(scene: &Scene) -> (Running, Panel) {
    let (app, icon) = scene.start();
    icon.click();
    let panel = scene.desktop.panel();
    panel.shows("close", "");
    (app, panel)
}

fn settings(scene: &Scene) -> String {
    fs::read_to_string(scene.desktop.user.settings_file()).unwrap()
}

#[test]
fn quiet_hours_are_chosen_with_the_pointer_and_keep_their_times_while_off() {
    let scene = Scene::new();
    let (_app, panel) = open(&scene);
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    for part in ["settings", "quiet-hours", "quiet-from"] {
        hands.click(part);
    }
    panel.shows("quiet-from-0800", "");
    assert_eq!(panel.run("return document.querySelector('[data-test=quiet-from-0800]').disabled"), true);
    hands.click("quiet-from-2300");
    eventually("it is saved", || settings(&scene).contains("23:00"));

    hands.click("quiet-hours");
    eventually("they are off", || panel.texts("quiet-from").is_empty());
    for part in ["back", "settings", "quiet-hours"] {
        hands.click(part);
    }
    panel.shows("quiet-from", "23:00");
}

#[test]
fn a_double_click_does_not_press_what_the_first_click_brought() {
    let scene = Scene::new();
    let (_app, panel) = open(&scene);
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    hands.click("settings");
    hands.click("back");
    panel.run(
        "window.clicks = {made: 0, obeyed: 0};
         addEventListener('click', () => clicks.made++, true);
         document.addEventListener('click', event => clicks.obeyed += !!event.target.closest('button, input, label'))",
    );
    hands.use_pointer("settings", &["click", "--repeat", "2", "--delay", "200", "1"]);
    panel.shows("page-settings", "");
    eventually("both clicks have come", || panel.run("return clicks.made") == 2);
    assert_eq!(panel.run("return clicks.obeyed"), 1);
}

#[test]
fn a_right_click_gives_a_menu_only_in_a_field_and_a_typed_name_outlasts_the_window() {
    let scene = Scene::new();
    let (_app, panel) = open(&scene);
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    panel.run("window.menus = []; addEventListener('contextmenu', event => menus.push(!event.defaultPrevented))");
    hands.use_pointer("headline", &["click", "3"]);
    hands.click("settings");
    hands.click("mailbox-settings");
    hands.use_pointer("mailbox-name", &["click", "3"]);
    eventually("only the field has a menu", || panel.run("return menus") == json!([false, true]));
    eventually("the menu takes the focus", || panel.run("return document.hasFocus()") == false);
    scene.desktop.press("Escape");

    hands.type_into("mailbox-name", "Work");
    let _other = Running::start(scene.desktop.command("display").arg("logo:"));
    scene.desktop.wait_until_closed();
    eventually("the name is saved", || settings(&scene).contains("name = \"Work\""));
}

#[test]
fn it_stays_while_a_file_is_fetched_from_another_window() {
    let scene = Scene::new();
    let (_app, panel) = open(&scene);
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    hands.click("settings");
    hands.click("add-mailbox");
    panel.shows("found", "");
    let _other = Running::start(scene.desktop.command("display").arg("logo:"));
    eventually("the other window has the focus", || panel.run("return document.hasFocus()") == false);
    hands.click("back");
    panel.shows("page-settings", "");
}
