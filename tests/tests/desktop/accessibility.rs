use std::fs;

use serde_json::json;
use tellwatch_tests::{
    MAILBOX, Mail,
    desktop::{Desktop, Panel},
    eventually,
};

use crate::{hands::Hands, scene::Scene, tour::Tour};

fn tour(theme: &str, language: &str, checks: &[fn(&Panel, &str)]) {
    let name = format!("عبد الرحمن بن محمد {}", "Wolfeschlegelsteinhausen".repeat(4));
    let at_each = |_: &Desktop, panel: &Panel, place: &str| checks.iter().for_each(|check| check(panel, place));
    Tour { theme, language, awkward_name: Some(&name), between_launches: &|_| {}, at_each: &at_each }.walk();
}

fn axe_finds_nothing(panel: &Panel, place: &str) {
    let axe = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/node_modules/axe-core/axe.min.js"));
    if panel.run("return 'axe' in window") == false {
        panel.run(&axe.unwrap());
    }
    let found = panel.run(
        "const {violations, passes} = await axe.run({preload: false});
         return {passes: passes.length, faults: violations.flatMap(v => v.nodes.map(n => [v.id, n.html, n.failureSummary]))}",
    );
    assert_eq!(found["faults"], json!([]), "at {place}");
    assert!(found["passes"].as_u64() > Some(10));
}

/// Only what others wrote may end in an ellipsis, and that is marked `clip`.
fn nothing_is_cut_off(panel: &Panel, place: &str) {
    let cut = panel.run(
        "const spills = part => part.getBoundingClientRect().right > innerWidth + 1;
         const isCut = part => part.scrollWidth > part.clientWidth + 1 && getComputedStyle(part).overflowX != 'visible';
         return [...document.querySelectorAll('main *')]
             .filter(part => spills(part) || (isCut(part) && !part.matches('.clip, .spoken-only, input')))
             .map(part => part.outerHTML.slice(0, 160))",
    );
    assert_eq!(cut, json!([]), "at {place}");
}

/// Neither a message's id nor an argument that was not given.
fn every_message_is_whole(panel: &Panel, place: &str) {
    let raw = panel.run(r"return document.body.innerHTML.match(/\{\$\w+\}|\bpanel-[a-z-]+/g)");
    assert_eq!(raw, json!(null), "at {place}");
}

#[test]
fn every_page_is_sound_in_light() {
    tour("Adwaita", "en", &[axe_finds_nothing, nothing_is_cut_off, every_message_is_whole]);
}

#[test]
fn every_page_is_sound_in_dark_and_in_german() {
    tour("Adwaita:dark", "de", &[axe_finds_nothing, nothing_is_cut_off, every_message_is_whole]);
}

#[test]
fn every_page_is_sound_in_chinese() {
    tour("Adwaita", "zh", &[axe_finds_nothing, nothing_is_cut_off, every_message_is_whole]);
}

#[test]
fn nothing_spills_sideways_at_double_text_size() {
    let double = |panel: &Panel, _: &str| drop(panel.run("document.documentElement.style.fontSize = '200%'"));
    tour("Adwaita", "en", &[double, nothing_is_cut_off]);
}

#[test]
fn the_keyboard_passes_a_long_list_reaches_a_beacon_and_comes_back_to_it() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    (1..=100).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    panel.shows("headline", "100 new");
    hands.press_on("open-beacon-14");
    panel.shows("diagnosis-14", "");
    scene.desktop.press("Escape");
    eventually("the row has the focus again", || hands.focus() == "open-beacon-14");
}

/// That is what Orca reads out.
#[test]
fn the_windows_title_follows_the_headline() {
    let scene = Scene::new();
    let (app, _panel) = scene.start_with_panel();
    let title = || scene.desktop.run("xdotool", &["getwindowname", &scene.desktop.window()]).stdout;
    eventually("it has the headline", || title() == "Tellwatch: No new mail\n");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    eventually("it has the new one", || title() == "Tellwatch: 1 new\n");
    drop(app);
    eventually("it claims nothing", || title() == "Tellwatch\n");
}
