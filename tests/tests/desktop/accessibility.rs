use std::fs;

use serde_json::json;
use tellwatch_tests::{
    Kind, MAILBOX, Mail, SENDER,
    desktop::{Desktop, Panel},
    eventually,
};

use crate::scene::Scene;

/// Each page and state that has parts of its own.
fn tour(theme: &str, at_each: impl Fn(&Panel, &str)) {
    let mut scene = Scene::before_set_up(Desktop::complete(), Kind::MODERN);
    scene.desktop.environment.push(("GTK_THEME", theme.into()));
    scene.client.add_contact(SENDER, "عبد الرحمن بن محمد", &"Wolfeschlegelsteinhausen".repeat(4));
    scene.beacons[1].configure(|config| config.ahead_seconds = 300);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let is_dark = panel.run("return matchMedia('(prefers-color-scheme: dark)').matches");
    assert_eq!(is_dark, theme.ends_with("dark"));
    let visit = |part: &str, words: &str| {
        panel.shows(part, words);
        panel.run("await Promise.all(document.getAnimations().filter(one => one.effect.getTiming().iterations == 1).map(one => one.finished))");
        at_each(&panel, part);
    };

    visit("found", "");
    panel.click("found");
    visit("page-test", "atching");
    panel.click("done");
    visit("headline", "No new mail");
    scene.beacons[0].publish(MAILBOX, &Mail { attachments: 2, ..Mail::numbered(1) });
    visit("tell", "Wolfe");
    scene.beacons[1].stop();
    visit("beacon-14", "nreachable");
    panel.click("snooze");
    visit("snooze-1h", "");
    panel.click("snooze-1h");
    visit("snoozed", "");
    panel.click("mark-all-seen");
    visit("headline", "Mail may be waiting");
    scene.beacons[0].stop();
    visit("headline", "Can't check");
    panel.shows("notice", "network");
    panel.click("open-beacon-14");
    visit("outage", "");
    panel.click("back");
    panel.click("settings");
    panel.click("quiet-hours");
    panel.click("mailbox-settings");
    visit("mailbox-name", "");
}

fn scan(panel: &Panel, place: &str) {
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

#[test]
fn axe_finds_nothing_in_light() {
    tour("Adwaita", scan);
}

#[test]
fn axe_finds_nothing_in_dark() {
    tour("Adwaita:dark", scan);
}

#[test]
fn nothing_spills_sideways_at_double_text_size() {
    tour("Adwaita", |panel, place| {
        let spilling = panel.run(
            "document.documentElement.style.fontSize = '200%';
             const spills = part => part.getBoundingClientRect().right > innerWidth + 1;
             return [...document.querySelectorAll('main *')].filter(spills).map(part => part.outerHTML.slice(0, 120))",
        );
        assert_eq!(spilling, json!([]), "at {place}");
    });
}

#[test]
fn the_keyboard_alone_reaches_a_beacon_and_comes_back_to_it() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let focus = || panel.run("return [document.activeElement.dataset.test, document.activeElement.outerHTML]");
    for _ in 0..10 {
        let before = focus();
        if before[0] != "open-beacon-14" {
            scene.desktop.press("Tab");
            eventually("the focus moves", || focus() != before);
        }
    }
    scene.desktop.press("Return");
    panel.shows("diagnosis-14", "");
    scene.desktop.press("Escape");
    eventually("the row has the focus again", || focus()[0] == "open-beacon-14");
}
