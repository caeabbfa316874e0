//! Phone alerts, set up with the mouse.

use tellwatch_tests::{MAILBOX, Mail, desktop::Desktop, ntfy::Ntfy};

use crate::{hands::Hands, scene::Scene};

#[test]
fn the_code_on_the_screen_leads_a_phone_to_the_alerts_even_where_the_desktop_cannot_notify() {
    let (mut desktop, ntfy) = (Desktop::bare(), Ntfy::start());
    desktop.start_tray_host();
    let scene = Scene::on(desktop);
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    hands.click("settings");
    hands.click("phone-alerts");
    panel.shows("who-can-read", "https://ntfy.sh");
    hands.type_into("push-server", "http://127.0.0.1:1");
    scene.desktop.press("Return");
    panel.shows("push-server-error", "could not be reached");
    panel.shows("who-can-read", "https://ntfy.sh");
    // What was typed outlasts the page.
    hands.type_into("push-server", &ntfy.server);
    hands.click("back");
    hands.click("phone-alerts");
    hands.click("push-token");
    scene.desktop.press("Return");
    panel.shows("who-can-read", &ntfy.server);

    let picture = scene.desktop.user.path("screen.png");
    let scanned = tellwatch_tests::eventually_some("the code can be read", || {
        // WebKit may yet scroll back to the field in which Return was pressed.
        panel.reveal("[role=img][shape-rendering]");
        scene.desktop.screenshot("root", &picture);
        Some(scene.desktop.run("zbarimg", &["--raw", "--quiet", "--nodbus", picture.to_str().unwrap()]).stdout)
            .filter(|text| !text.is_empty())
    });
    let address = format!("{}/{}", panel.shows("server", &ntfy.server), panel.shows("topic", "tellwatch-"));
    assert_eq!(scanned.trim(), format!("{}?secure=false", address.replace("http:", "ntfy:")));
    let mut phone = ntfy.subscribe(&address);
    panel.shows("deliveries", "Nothing delivered yet");
    hands.click("test-push");
    assert_eq!(phone.next("message")["title"], "Tellwatch can reach you");
    panel.shows("deliveries", "Last delivered");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    assert_eq!(phone.next("message")["message"], "New mail");

    let topic = panel.shows("topic", "");
    hands.click("phone");
    tellwatch_tests::eventually("phone alerts are off", || panel.texts("topic").is_empty());
    hands.click("phone");
    panel.shows("topic", &topic);
    hands.click("new-address");
    hands.click("new-address-confirm");
    tellwatch_tests::eventually("the topic is a new one", || panel.shows("topic", "tellwatch-") != topic);
    panel.shows("server", &ntfy.server);
}

#[test]
fn the_export_is_saved_from_the_settings_and_offers_to_turn_the_phone_off() {
    let scene = Scene::new();
    let user = &scene.desktop.user;
    user.run(&["push", "--phone", "yes"]).succeeds();
    let (_app, panel) = scene.start_with_panel();
    panel.click("settings");
    crate::hands::Hands { desktop: &scene.desktop, panel: &panel }.choose_file("export", &user.path("for-server.json"));
    panel.shows("exported", "cannot spend your coin");
    assert!(user.path("for-server.json").is_file());
    panel.click("phone-off");
    panel.shows("phone-state", "off");
}
