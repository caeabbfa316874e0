//! An action hits the mail that the user sees, and can be undone.

use tellwatch_tests::{Coin, Kind, MAILBOX, Mail, OfficialClient, StandInQmail, desktop::Panel, eventually};

use crate::{hands::Hands, scene::Scene};

fn from(serial: u32) -> Mail {
    Mail { sender: Coin::new(1, serial), ..Mail::numbered(serial) }
}

/// Each is listed before the next is sent, so the last is on top.
fn deliver(scene: &Scene, panel: &Panel, names: &[&str]) {
    for name in names {
        let mail = from(u32::from(name.as_bytes()[0]));
        scene.client.add_contact(mail.sender, name, "");
        scene.beacons[0].publish(MAILBOX, &mail);
        panel.shows("sender", name);
    }
}

#[track_caller]
fn lists(panel: &Panel, senders: &[&str]) {
    eventually(&format!("{senders:?} are listed"), || panel.texts("sender") == senders);
}

#[test]
fn a_double_click_on_a_tick_marks_one_mail_and_the_keyboard_undoes_it() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    deliver(&scene, &panel, &["Ann", "Bo", "Cy"]);
    panel.run("window.clicks = 0; addEventListener('mouseup', () => clicks++)");
    // Slowly, so that the next row's tick is under the pointer for the second click.
    hands.use_pointer("mark-seen", &["click", "--repeat", "2", "--delay", "250", "1"]);
    eventually("both clicks have come", || panel.run("return clicks") == 2);
    lists(&panel, &["Bo", "Ann", "Cy"]);
    panel.shows("toast", "1 mail marked as seen");
    panel.shows("tell", "not collected yet");
    assert_eq!(panel.texts("headline"), ["2 new"]);

    scene.desktop.press("ctrl+z");
    lists(&panel, &["Cy", "Bo", "Ann"]);
}

#[test]
fn undo_outlasts_a_double_click_on_mark_all_and_a_check() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    deliver(&scene, &panel, &["Ann", "Bo"]);
    hands.double_click("mark-all-seen");
    panel.shows("toast", "2 mails marked as seen");
    panel.click("check-now");
    panel.shows("toast", "Looking for mail");
    panel.click("undo");
    panel.shows("headline", "2 new");
}

#[test]
fn arriving_mail_is_on_top_however_old_and_leaves_the_focus_where_it_was() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    deliver(&scene, &panel, &["Ann", "Bo"]);
    Hands { desktop: &scene.desktop, panel: &panel }.tab_to("open-mail");
    let late = Mail { sent: Some(scene.beacons[0].now() - 3600), ..from(7) };
    scene.client.add_contact(late.sender, "Late", "");
    scene.beacons[0].publish(MAILBOX, &late);
    lists(&panel, &["Late", "Bo", "Ann"]);
    assert_eq!(panel.run("return document.activeElement.querySelector('[data-test=sender]').innerText"), "Bo");
}

#[test]
fn a_page_follows_its_mail_once_it_is_seen_and_makes_it_new_again() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.beacons[0].publish(MAILBOX, &from(1));
    panel.click("open-mail");
    panel.click("page-mail mark-seen");
    panel.shows("mark-new", "");
    scene.client.receive(&from(1));
    scene.client.download(&from(1), "Here at last");
    scene.client.read(&from(1));
    panel.shows("step-read", "done");
    panel.shows("trace advice", "You have read it");

    panel.click("mark-new");
    panel.shows("page-mail mark-seen", "");
    panel.click("back");
    panel.shows("headline", "1 new");
}

const SECOND: Coin = Coin::new(0, 77);

/// Adds the mailbox `SECOND`, named Work, and gives the QMails of the two mailboxes.
fn two_qmails(scene: &Scene) -> [StandInQmail; 2] {
    scene.beacons.iter().for_each(|beacon| beacon.accept(SECOND));
    let client = OfficialClient::install(&scene.desktop.user.path("Work"), SECOND, &scene.beacons);
    let qmails = [&scene.client, &client].map(StandInQmail::beside);
    scene.desktop.user.add(&client.folder, &["--name=Work"]).succeeds();
    qmails
}

#[test]
fn open_qmail_starts_the_one_with_the_new_mail_and_otherwise_asks() {
    let scene = Scene::new();
    let [home, work] = two_qmails(&scene);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.shows("headline", "No new mail");
    scene.beacons[0].publish(SECOND, &from(1));
    panel.shows("headline", "1 new");
    panel.click("toolbar-open-qmail");
    eventually("the QMail with the mail runs", || work.is_running());
    assert_eq!(home.starts(), 0);

    let height = || panel.run("return document.querySelector('[data-test=filters]').offsetHeight");
    panel.shows("mark-all-seen", "");
    let with_new_mail = height();
    panel.click("mark-all-seen");
    panel.shows("headline", "No new mail");
    eventually("there is nothing to mark", || panel.texts("mark-all-seen").is_empty());
    assert_eq!(height(), with_new_mail);

    panel.click("toolbar-open-qmail");
    panel.shows("toolbar-open-qmail-1", "Work");
    panel.click("toolbar-open-qmail-0");
    eventually("the chosen QMail runs", || home.is_running());
}

#[test]
fn a_mail_to_two_mailboxes_opens_as_the_chosen_ones_and_so_does_qmail() {
    let scene = Scene::new();
    let [home, work] = two_qmails(&scene);
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    for (mailbox, headline) in [(SECOND, "1 new"), (MAILBOX, "2 new")] {
        scene.beacons[0].publish(mailbox, &from(1));
        panel.shows("headline", headline);
    }

    panel.click("filter-mailbox");
    panel.click("filter-mailbox-1");
    eventually("one is listed", || panel.texts("tell").len() == 1);
    panel.click("open-mail");
    panel.shows("trace", "");
    panel.shows("fact-to", "Work");
    panel.click("back");
    panel.click("toolbar-open-qmail");
    eventually("its QMail runs", || work.is_running());
    assert_eq!(home.starts(), 0);
}

#[test]
fn the_safe_answer_is_a_confirmations_default() {
    let scene = Scene::before_set_up(tellwatch_tests::desktop::Desktop::complete(), Kind::Retaining);
    scene.desktop.user.add(&scene.client.folder, &["--legacy-fetch=yes"]).succeeds();
    let _app = scene.desktop.launch(&[]);
    let panel = scene.desktop.panel();
    panel.click("notes");
    panel.click("fetch_earlier");
    panel.shows("fetch_earlier-question", "loses");
    let default =
        "return [document.activeElement, ...document.querySelectorAll('.primary')].map(one => one.dataset.test)";
    assert_eq!(panel.run(default), serde_json::json!(["fetch_earlier-cancel", "fetch_earlier-cancel"]));
}
