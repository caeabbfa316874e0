//! Several mailboxes on today's beacons, and everything wrong at once.

use tellwatch_tests::{
    Coin, Kind, MAILBOX, Mail, OfficialClient, OtherRaida, StandInQmail,
    desktop::{Desktop, Panel},
    eventually,
};

use crate::{hands::Hands, scene::Scene};

/// Each has a QMail of its own in the usual places.
fn with_mailboxes(desktop: Desktop, more: &[Coin]) -> (Scene, Vec<OfficialClient>, OtherRaida) {
    let (scene, others) = (Scene::before_set_up(desktop, Kind::Retaining), OtherRaida::start());
    let install = |(place, &coin): (&str, &Coin)| {
        scene.beacons.iter().for_each(|beacon| beacon.accept(coin));
        OfficialClient::install(&scene.desktop.user.path(place), coin, &scene.beacons)
    };
    let clients = Vec::from_iter(["Documents/QMail", "Desktop/QMail"].into_iter().zip(more).map(install));
    clients.iter().chain([&scene.client]).for_each(|client| client.list_network(&scene.beacons, &others));
    (scene, clients, others)
}

#[track_caller]
fn mail_has_half_the_window(panel: &Panel) {
    let layout = panel.run(
        "const box = part => document.querySelector(`[data-test=${part}]`).getBoundingClientRect();
         const scrolls = part => part.scrollHeight > part.clientHeight + 1 && getComputedStyle(part).overflowY == 'auto';
         return {
             share: box('tells').height / innerHeight,
             first_mail_shows: box('tell').bottom <= box('tells').bottom,
             lines: document.querySelectorAll('[data-test=beacons] button').length,
             other_scroll_bars: [...document.querySelectorAll('main *:not([data-test=tells])')].filter(scrolls).length,
         }",
    );
    assert!(layout["share"].as_f64() >= Some(0.5) && layout["first_mail_shows"] == true, "{layout}");
    assert!(layout["lines"] == 2 && layout["other_scroll_bars"] == 0, "{layout}");
}

#[test]
fn mail_keeps_half_the_window_with_three_mailboxes_an_outage_a_snooze_and_a_warning_in_german() {
    let mut desktop = Desktop::complete();
    desktop.environment.extend([("LANGUAGE", "de".into())]);
    let more = [Coin::new(0, 77), Coin::new(0, 78)];
    let (mut scene, clients, _others) = with_mailboxes(desktop, &more);
    for client in clients.iter().chain([&scene.client]) {
        scene.desktop.user.add(&client.folder, &["--legacy-fetch=yes"]).succeeds();
    }
    (1..=21).for_each(|number| scene.beacons[0].publish(more[number as usize % 2], &Mail::numbered(number)));
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.shows("headline", "21");
    panel.shows("tell", "");
    mail_has_half_the_window(&panel);

    scene.client.send_in_vain(&Mail::numbered(30), &[more[0]], "Protokoll");
    scene.client.retry(&Mail::numbered(30), tellwatch_tests::Delivery::Failed);
    panel.click("snooze");
    panel.click("snooze-1h");
    scene.beacons[1].stop();
    panel.click("check-now");
    assert!(panel.shows("notes", "3 weitere").starts_with("Nicht gesendet: Protokoll"));
    mail_has_half_the_window(&panel);

    scene.beacons[0].stop();
    panel.click("mark-all-seen");
    panel.click("check-now");
    panel.reveal("[data-test=verdict][data-tone=bad]");
    mail_has_half_the_window(&panel);
    panel.click("notes");
    panel.shows("snoozed", "");
    panel.shows("notice", "Protokoll");
    let mut said = panel.texts("meaning");
    let count = said.len();
    said.sort();
    said.dedup();
    assert_eq!(said.len(), count, "{said:?}");
}

fn two_mailboxes_through_an_outage(theme: &str, press: fn(&Hands, &str)) {
    let mut desktop = Desktop::complete();
    desktop.environment.extend([("GTK_THEME", theme.into())]);
    let second = Coin::new(0, 77);
    let (mut scene, _clients, _others) = with_mailboxes(desktop, &[second]);
    let mut qmail = StandInQmail::beside(&scene.client);
    // Both beacons have had a mail, so the test proves the backup too.
    for (number, beacon) in (10..).zip(&scene.beacons) {
        beacon.leave_waiting(&Mail::numbered(number));
    }
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    eventually("both are found", || panel.texts("draft-name").len() == 2);
    hands.tab_to("draft-name");
    scene.desktop.run("xdotool", &["type", "Work"]).succeeds();
    press(&hands, "continue");
    panel.shows("result", "Open QMail to finish");
    panel.shows("added", "Work");
    eventually("each mailbox shows its test", || panel.texts("test-progress").len() == 2);
    qmail.open();
    eventually("both mailboxes are watched", || {
        panel.texts("added").iter().all(|row| row.trim_end().ends_with("watched"))
    });
    qmail.close();
    for mail in [10, 11].map(Mail::numbered) {
        scene.client.download(&mail, "Hello");
        scene.client.read(&mail);
    }
    panel.shows("result", "Watching for your mail");
    press(&hands, "done");
    panel.shows("headline", "No new mail");
    press(&hands, "missing");
    panel.shows("finding", "Nothing has come");

    scene.beacons[1].stop();
    scene.beacons[1].publish(second, &Mail::numbered(1));
    press(&hands, "missing-again");
    panel.shows("blind-spot", "RAIDA 14 unreachable");
    press(&hands, "to-notes");
    press(&hands, "show_network");
    panel.shows("network-summary", "Your beacon RAIDA 14 does not answer");

    scene.beacons[1].restart();
    press(&hands, "network-again");
    scene.desktop.notifications.titled("New mail");
    scene.desktop.press("Escape");
    panel.shows("no-notes", "");
    scene.desktop.press("Escape");
    // The page has followed the remedy by itself.
    panel.shows("found-mail", "Open QMail to collect and read it");
    hands.tab_to("missing-from");
    scene.desktop.run("xdotool", &["type", "Mary"]).succeeds();
    panel.shows("finding", "Nothing has come");
    scene.desktop.press("Escape");
    panel.shows("headline", "1 new");
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(2));
    panel.shows("headline", "2 new");
}

#[test]
fn two_mailboxes_are_set_up_and_live_through_an_outage_by_mouse() {
    two_mailboxes_through_an_outage("Adwaita", |hands, part| hands.click(part));
}

#[test]
fn two_mailboxes_are_set_up_and_live_through_an_outage_by_keyboard() {
    two_mailboxes_through_an_outage("Adwaita:dark", |hands, part| hands.press_on(part));
}
