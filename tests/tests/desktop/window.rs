use std::fs;

use tellwatch_tests::{
    Running,
    desktop::{BAR_HEIGHT, Frame, SCREEN},
    eventually,
};

use crate::scene::Scene;

fn has_children(app: &Running) -> bool {
    let threads = fs::read_dir(format!("/proc/{}/task", app.0.id())).unwrap();
    threads.flatten().any(|thread| fs::read(thread.path().join("children")).is_ok_and(|ids| !ids.is_empty()))
}

#[test]
fn it_opens_under_the_icon_and_escape_ends_its_process() {
    let scene = Scene::new();
    let (app, icon) = scene.start();
    icon.click();
    scene.desktop.panel().shows("headline", "No new mail");
    let frame = scene.desktop.frame_of(&scene.desktop.window());
    assert_eq!(frame, Frame { x: SCREEN.0 - 388, y: BAR_HEIGHT + 8, width: 380, height: 560 });
    assert!(has_children(&app));

    scene.desktop.press("Escape");
    eventually("the panel is gone", || scene.desktop.windows().is_empty() && !has_children(&app));
}

#[test]
fn a_second_click_on_the_icon_closes_it() {
    let scene = Scene::new();
    let (app, icon) = scene.start();
    icon.click();
    scene.desktop.window();
    icon.click();
    eventually("the panel is gone", || !has_children(&app));
}

#[test]
fn it_closes_when_another_window_takes_the_focus() {
    let scene = Scene::new();
    let (app, icon) = scene.start();
    icon.click();
    scene.desktop.panel().shows("headline", "No new mail");
    let _other = Running::start(scene.desktop.command("display").arg("logo:"));
    eventually("the panel is gone", || !has_children(&app));
}

#[test]
fn when_the_watcher_dies_it_stops_saying_that_there_is_no_mail() {
    let scene = Scene::new();
    let (app, panel) = scene.start_with_panel();
    drop(app);
    panel.shows("lost", "has stopped");
    assert_eq!(panel.texts("headline"), [""; 0]);
}
