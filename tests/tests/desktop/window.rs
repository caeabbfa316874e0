use std::thread::sleep;

use tellwatch_tests::{
    MAILBOX, Mail, Running,
    desktop::{Desktop, Panel, TrayIcon},
    eventually,
};

use crate::scene::{BETWEEN_CLICKS, Scene, UNDER_THE_ICON, children, open_popover};

#[test]
fn opened_again_it_is_the_same_process_on_its_first_page_with_what_has_come_since() {
    let scene = Scene::new();
    let (app, icon) = scene.start();
    icon.choose("Settings");
    let panel = scene.desktop.panel();
    panel.shows("page-settings", "");
    let process = children(&app);
    eventually("it has the focus", || scene.desktop.active_window() == scene.desktop.window());
    icon.click();
    scene.desktop.wait_until_closed();

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    icon.label_with("1 new");
    let window = open_popover(&scene.desktop, &icon);
    panel.shows("headline", "1 new");
    assert_eq!((scene.desktop.frame_of(&window), children(&app)), (UNDER_THE_ICON, process));
}

#[test]
fn a_second_click_on_the_icon_closes_it() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    open_popover(&scene.desktop, &icon);
    sleep(BETWEEN_CLICKS);
    icon.click();
    scene.desktop.wait_until_closed();
}

#[test]
fn a_double_click_on_the_icon_leaves_it_open() {
    let scene = Scene::new();
    let ((_app, icon), desktop) = (scene.start(), &scene.desktop);
    icon.click();
    icon.click();
    let panel = desktop.panel();
    panel.shows("headline", "No new mail");
    assert_eq!(desktop.windows().len(), 1);

    // With the real pointer, now that the window opens fast enough to be there for the second click.
    eventually("it has the focus", || desktop.active_window() == desktop.window());
    desktop.press("Escape");
    desktop.wait_until_closed();
    sleep(BETWEEN_CLICKS);
    let [x, y] = [TrayIcon::PLACE.0, TrayIcon::PLACE.1].map(|pixels| pixels.to_string());
    desktop.run("xdotool", &["mousemove", &x, &y, "click", "--repeat", "2", "--delay", "150", "1"]).succeeds();
    desktop.window();
    sleep(BETWEEN_CLICKS);
    assert_eq!(desktop.windows().len(), 1);
}

#[test]
fn it_closes_when_another_window_takes_the_focus_and_opens_again_over_that_one() {
    let scene = Scene::new();
    let (_app, icon) = scene.start();
    open_popover(&scene.desktop, &icon);
    let _other = Running::start(scene.desktop.command("display").arg("logo:"));
    scene.desktop.wait_until_closed();
    scene.desktop.press("shift");
    open_popover(&scene.desktop, &icon);
}

/// Lays a control of the browser's own over the page, and gives a place on it.
fn add_control(panel: &Panel, html: &str) -> (i32, i32) {
    panel.shows("headline", "No new mail");
    panel.run(&format!(
        "document.body.insertAdjacentHTML('beforeend', `{html}`);
         window.control = document.body.lastElementChild;
         control.style.cssText = 'position: fixed; inset: 200px 20px auto; width: 300px; height: 40px; z-index: 99';
         await new Promise(requestAnimationFrame);"
    ));
    (UNDER_THE_ICON.x + 100, UNDER_THE_ICON.y + 220)
}

/// Clicks, and gives the popover the time to close if it is going to.
fn open_popup(desktop: &Desktop, place: (i32, i32), button: u8) {
    let shown = || desktop.run("xdotool", &["search", "--onlyvisible", "--class", "tellwatch"]).stdout.lines().count();
    let before = shown();
    desktop.click_at(place, button);
    eventually("a popup opens", || shown() > before);
    sleep(BETWEEN_CLICKS);
    assert_eq!(desktop.windows().len(), 1);
}

#[test]
fn it_stays_open_under_its_own_lists_and_menus_and_still_closes_afterwards() {
    let scene = Scene::new();
    let ((_app, icon), desktop) = (scene.start(), &scene.desktop);
    open_popover(desktop, &icon);
    let panel = desktop.panel();
    open_popup(desktop, add_control(&panel, "<select><option>22:00<option>23:00</select>"), 1);
    desktop.press("Down");
    desktop.press("Return");
    eventually("the choice is taken", || panel.run("return control.value") == "23:00");

    open_popup(desktop, add_control(&panel, "<input class=field value=Work>"), 3);
    desktop.press("Escape");
    eventually("the page has the keyboard again", || panel.run("return document.hasFocus()") == true);
    assert_eq!(desktop.windows().len(), 1);
    let _other = Running::start(desktop.command("display").arg("logo:"));
    desktop.wait_until_closed();
}

#[test]
fn it_waits_while_the_user_fetches_a_file_and_the_icon_still_closes_it() {
    let scene = Scene::new();
    let ((_app, icon), desktop) = (scene.start(), &scene.desktop);
    let window = open_popover(desktop, &icon);
    let panel = desktop.panel();
    panel.shows("headline", "No new mail");
    panel.run("await __TAURI_INTERNALS__.invoke('stay_open', { stay: true })");
    let _file_manager = Running::start(desktop.command("display").arg("logo:"));
    eventually("the other window has the focus", || ![&*window, ""].contains(&&*desktop.active_window()));
    sleep(BETWEEN_CLICKS);
    assert_eq!(desktop.windows(), [window]);
    icon.click();
    desktop.wait_until_closed();
}

#[test]
fn it_grows_with_the_size_of_the_text() {
    // At twice the size, the screen is not tall enough for all of it.
    for (dots_per_inch, window_size, page_size) in [(120, (475, 700), [380, 560]), (192, (760, 752), [380, 376])] {
        let scene = Scene::new();
        scene.desktop.set_x_resources(&format!("Xft.dpi: {dots_per_inch}\n"));
        let (_app, icon) = scene.start();
        let window = open_popover(&scene.desktop, &icon);
        let panel = scene.desktop.panel();
        panel.shows("headline", "No new mail");
        let frame = scene.desktop.frame_of(&window);
        assert_eq!((frame.width, frame.height), window_size);
        assert_eq!(panel.run("return [innerWidth, innerHeight]"), serde_json::json!(page_size));
    }
}

#[test]
fn when_the_watcher_dies_it_stops_saying_that_there_is_no_mail() {
    let scene = Scene::new();
    let (app, panel) = scene.start_with_panel();
    drop(app);
    panel.shows("lost", "has stopped");
    assert_eq!(panel.texts("headline"), [""; 0]);
}

#[test]
fn when_the_web_process_dies_the_window_closes_and_opens_afresh() {
    let scene = Scene::new();
    let (app, icon) = scene.start();
    open_popover(&scene.desktop, &icon);
    scene.desktop.panel().shows("headline", "No new mail");
    let web_process =
        scene.desktop.run("pgrep", &["--parent", children(&app).trim(), "WebKitWebProces"]).succeeds().stdout;
    scene.desktop.run("kill", &["-KILL", web_process.trim()]).succeeds();
    eventually("the panel ends", || children(&app).is_empty());

    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    open_popover(&scene.desktop, &icon);
    scene.desktop.panel().shows("headline", "1 new");
}

#[test]
fn where_the_focus_follows_the_mouse_it_waits_for_the_pointer() {
    let scene = Scene::new();
    let ((_app, icon), desktop) = (scene.start(), &scene.desktop);
    desktop.let_the_focus_follow_the_mouse();
    let _other = Running::start(desktop.command("display").args(["-title", "Other", "-size", "1280x800", "xc:white"]));
    let search = || desktop.run("xdotool", &["search", "--onlyvisible", "--name", "^Other"]).stdout;
    let other =
        tellwatch_tests::eventually_some("the other window is shown", || Some(search()).filter(|id| !id.is_empty()));
    desktop.run("xdotool", &["windowmove", "--sync", other.trim(), "0", "0"]);
    let moving_to = |(x, y): (i32, i32)| format!("mousemove {x} {y}");
    let xdotool = |script: &str| desktop.run("xdotool", &Vec::from_iter(script.split(' '))).succeeds();
    xdotool(&moving_to(TrayIcon::PLACE));
    let window = open_popover(desktop, &icon);

    let [above_it, on_it] = [-4, 100].map(|down| moving_to((TrayIcon::PLACE.0 - 20, UNDER_THE_ICON.y + down)));
    let crossed = xdotool(&format!("{above_it} sleep 0.5 getactivewindow getwindowname {on_it}")).stdout;
    assert!(crossed.starts_with("Other"), "{crossed:?}");
    eventually("it has the focus again", || desktop.active_window() == window);

    xdotool(&moving_to((100, 400)));
    desktop.wait_until_closed();
}
