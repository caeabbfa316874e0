//! Finding a mail, seeing where it is, and going on to QMail.

use std::fs;

use tellwatch_tests::{Coin, MAILBOX, Mail, OtherRaida, SENDER, SENDER_ADDRESS, StandInQmail, eventually, guid};

use crate::{hands::Hands, scene::Scene};

const READ_RECEIPT: u8 = 1;

#[test]
fn a_row_leads_to_the_names_of_its_two_silent_servers() {
    let scene = Scene::new();
    let mut others = OtherRaida::start();
    scene.client.list_network(&scene.beacons, &others);
    let (_app, panel) = scene.start_with_panel();
    let mail = Mail::numbered(1);
    scene.beacons[0].publish_stored_on(MAILBOX, &mail, &[0, 1, 13, 18], Some(20));
    [13, 20, 24].into_iter().for_each(|raida| others.raida(raida).stop());

    panel.click("open-mail");
    panel.shows("can-download", "cannot be downloaded while RAIDA 13 and 20");
    let silent = panel.shows("servers-down", "RAIDA");
    assert_eq!(silent.lines().skip(1).collect::<Vec<_>>(), ["RAIDA 13", "RAIDA 20"]);
    panel.click("copy-id");
    panel.shows("toast", "Copied");
    assert_eq!(scene.desktop.run("xclip", &["-out", "-selection", "clipboard"]).stdout, guid(&mail));

    others.raida(13).restart();
    panel.click("trace-again");
    panel.shows("can-download", "can be downloaded");
    assert_eq!(panel.run("return document.querySelector('[data-test=trace]').dataset.tone"), "info");
    scene.client.receive(&mail);
    scene.client.download(&mail, "Here at last");
    panel.shows("page-mail subject", "Here at last");
    panel.shows("step-downloaded", "done");

    panel.click("back");
    panel.click("network");
    panel.shows("raida-20", "No answer");
    panel.shows("raida-11", "Your beacon");
    panel.shows("raida-13", "ms");
}

#[test]
fn a_receipt_is_not_said_to_be_ready_for_download() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    scene.beacons[0].publish(MAILBOX, &Mail { tell_type: READ_RECEIPT, ..Mail::numbered(1) });
    panel.click("open-mail");
    panel.shows("trace advice", "nothing to download");
    assert_eq!(panel.texts("can-download"), [""; 0]);
}

#[test]
fn a_long_list_scrolls_to_its_end_and_is_searched_and_marked_from_there() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    let oldest = Mail { sender: Coin::new(1, 7), sent: Some(scene.beacons[0].now() - 600), ..Mail::numbered(0) };
    scene.client.add_contact(oldest.sender, "Ölmühle", "");
    scene.beacons[0].publish(MAILBOX, &oldest);
    (1..2000).for_each(|number| scene.beacons[0].publish(MAILBOX, &Mail::numbered(number)));
    panel.shows("headline", "2000 new");
    panel.click("mark-seen");
    panel.shows("headline", "1999 new");

    scene.desktop.press("End");
    eventually("the one that is seen has the focus", || {
        panel.run("return document.activeElement.closest('li')?.getAttribute('aria-posinset')") == "2000"
    });
    scene.desktop.press("Up");
    eventually("the oldest has the focus", || {
        panel.run("return document.activeElement.innerText").as_str().unwrap().contains("Ölmühle")
    });
    assert!(panel.texts("tell").len() < 50);

    panel.click("find-mail");
    hands.type_into("search-mail", "HLE olm");
    eventually("only that mail is listed", || panel.texts("tell sender") == ["Ölmühle"]);
    panel.shows("matches", "1 mail found");
    panel.click("mark-all-seen");
    panel.shows("headline", "1998 new");
    panel.click("filter-unseen");
    panel.shows("no-match expecting", "Expecting a mail?");
    panel.click("show-all");
    panel.shows("tell sender", SENDER_ADDRESS);
    panel.click("mark-all-seen");
    panel.shows("headline", "No new mail");
    panel.click("undo");
    panel.shows("headline", "1998 new");
}

#[test]
fn a_row_starts_qmail_once() {
    let scene = Scene::new();
    let qmail = StandInQmail::beside(&scene.client);
    let (_app, panel) = scene.start_with_panel();
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    panel.click("row-open-qmail");
    eventually("QMail runs", || qmail.is_running());
    panel.click("open-mail");
    assert!(!panel.shows("page-mail", "Arrived").contains(qmail.program.to_str().unwrap()));
    panel.click("page-mail open_qmail");
    panel.shows("toast", "already");
    assert_eq!(qmail.starts(), 1);
}

#[test]
fn a_program_that_is_not_found_can_be_chosen() {
    let scene = Scene::new();
    let qmail = StandInQmail::named(&scene.client, "my-mail-program");
    let (_app, panel) = scene.start_with_panel();
    panel.click("toolbar-open-qmail");
    panel.shows("page-program", "has not found");
    Hands { desktop: &scene.desktop, panel: &panel }.choose_file("choose-program", &qmail.program);
    panel.shows("what-starts", "my-mail-program");
    assert_eq!(qmail.starts(), 0);
    panel.click("page-program open_qmail");
    eventually("QMail runs", || qmail.is_running());
}

#[test]
fn a_sender_is_muted_on_the_mails_page_and_unmuted_in_the_settings() {
    let scene = Scene::new();
    scene.client.add_contact(SENDER, "Rowing", "Club");
    let (_app, panel) = scene.start_with_panel();
    let is_muted = || fs::read_to_string(scene.desktop.user.settings_file()).unwrap().contains(SENDER_ADDRESS);
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    panel.click("open-mail");
    panel.click("treatment");
    panel.click("treatment-mute");
    panel.click("back");
    panel.shows("tell", "muted");
    assert!(is_muted());
    panel.click("settings");
    panel.shows("muted", "Rowing Club");
    panel.click("muted release");
    eventually("it is unmuted", || !is_muted());
}

#[test]
fn rows_stay_under_the_pointer_when_mail_arrives_above_them() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let publish = |number| {
        scene.beacons[0].publish(MAILBOX, &Mail { sender: Coin::new(1, number), ..Mail::numbered(number) });
    };
    let lists = |count: u32| {
        let size = "return document.querySelector('[aria-setsize]')?.getAttribute('aria-setsize')";
        eventually("the mail is listed", || panel.run(size).as_str() == Some(&count.to_string()));
    };
    (1..=30).for_each(publish);
    lists(30);
    assert!(panel.shows("tell", "QMail will show its subject").lines().all(|line| !line.contains("kB")));
    panel.run("document.querySelector('[data-test=tells]').scrollTop = 500");
    let under_the_pointer = || {
        panel.run(
            "const row = document.elementFromPoint(100, 300).closest('li');
             return row && [row.querySelector('[data-test=sender]').innerText, row.getBoundingClientRect().top]",
        )
    };
    eventually("the rows there are drawn", || !under_the_pointer().is_null());
    let before = under_the_pointer();

    (31..=33).for_each(publish);
    lists(33);
    assert_eq!(under_the_pointer(), before);
}

#[test]
fn a_sender_is_named_and_marked_as_important_on_the_mails_page() {
    let scene = Scene::new();
    let (_app, panel) = scene.start_with_panel();
    let hands = Hands { desktop: &scene.desktop, panel: &panel };
    scene.beacons[0].publish(MAILBOX, &Mail::numbered(1));
    panel.click("open-mail");
    hands.click("name-sender");
    hands.type_into("sender-name", "<b>Ada</b>");
    scene.desktop.press("Return");
    panel.click("treatment");
    panel.click("treatment-important");
    panel.click("back");
    assert!(panel.shows("tell", "important").contains("<b>Ada</b>"));
    panel.click("settings");
    panel.click("named release");
    panel.shows("important", SENDER_ADDRESS);
}
