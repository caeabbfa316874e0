//! QMail's database is replaced, its coin goes away, and its lists cannot be read.

use std::{fs, time::Duration};

use tellwatch_sim::{Coin, Kind, Mail, Upload};

use super::rig::*;
use crate::view::{CheckNow, Notify, Snooze, State, Tone};

fn dated(rig: &Rig, number: u32, seconds_ago: u64) -> Mail {
    Mail { sent: Some(rig.beacon(0).now() - seconds_ago as u32), ..Mail::numbered(number) }
}

/// Mail is learned from QMail alone.
fn not_fetching() -> Rig {
    let mut rig = Rig::new(&[Kind::DELETING]);
    rig.add_mailbox(COIN).legacy_fetch = false;
    rig.qmail.open();
    rig.start().pass(5);
    rig
}

#[test]
fn a_search_table_of_a_kind_that_our_sqlite_lacks_hides_no_mail() {
    let mut rig = not_fetching();
    rig.qmail.execute(
        "PRAGMA writable_schema = ON;
         INSERT INTO sqlite_schema VALUES ('table', 'words', 'words', 0, 'CREATE VIRTUAL TABLE words USING fts5(a)')",
    );
    assert_eq!(rig.send([1]).let_qmail_collect().pass(5).unseen(), [1]);
}

#[test]
fn old_mail_in_a_backup_another_folder_or_a_rebuilt_table_is_earlier_mail() {
    type Replacement = fn(&mut Rig, &Qmail, &[Mail]);
    let replacements: [(&str, Replacement); 3] = [
        ("restored", |rig, backup, _| rig.qmail.restore_from(backup).unwrap()),
        ("chosen", |rig, other, _| _ = rig.change(|rig| rig.settings.mailboxes[0].source = other.folder.clone())),
        ("rebuilt", |rig, _, old| {
            rig.qmail.rebuild_tells();
            old.iter().for_each(|mail| rig.qmail.receive(mail));
        }),
    ];
    // The mailbox was added 20 days ago.
    for (has_had_mail, days_old) in [(false, 25), (false, 90), (true, 25), (true, 90)] {
        for (how, replace) in replacements {
            let mut rig = not_fetching();
            rig.sleep(20 * DAY).wake().send(has_had_mail.then_some(500)).let_qmail_collect();
            let (other, old) =
                (rig.install_qmail("other"), Vec::from_iter((0..200).map(|n| dated(&rig, n, days_old * DAY))));
            other.keep_coin(COIN).unwrap();
            old.iter().for_each(|mail| other.receive(mail));
            rig.pass(MINUTE).mark_all_seen().user.events.take();
            replace(&mut rig, &other, &old);
            let earlier = rig.pass(MINUTE).tells().iter().filter(|tell| tell.backlog && !tell.unseen).count();
            assert_eq!((earlier, rig.unseen()), (200, vec![0]), "{how}, {has_had_mail}, {days_old}");
            if how == "chosen" { &other } else { &rig.qmail }.receive(&Mail::numbered(501));
            assert_eq!(rig.pass(5).unseen(), [1], "{how}");
        }
    }
}

#[test]
fn in_a_restored_or_rebuilt_table_only_mail_that_we_have_never_seen_is_new() {
    for is_restored in [false, true] {
        let mut rig = not_fetching();
        rig.pass(DAY).qmail.receive(&Mail::numbered(1));
        rig.pass(DAY).mark_all_seen().user.alerts.take();
        let backup = rig.install_qmail("backup");
        if !is_restored {
            rig.qmail.rebuild_tells();
        }
        for mail in [dated(&rig, 2, 3 * HOUR), dated(&rig, 1, DAY)] {
            if is_restored { &backup } else { &rig.qmail }.receive(&mail);
        }
        if is_restored {
            rig.qmail.restore_from(&backup).unwrap();
        }
        assert_eq!((rig.pass(MINUTE).unseen(), rig.titles().len(), rig.announced()), (vec![1], 1, vec![1, 2]));
    }
}

#[test]
fn mail_that_qmail_collected_into_a_rebuilt_table_while_we_were_off_is_new() {
    let mut rig = not_fetching();
    rig.qmail.receive(&Mail::numbered(1));
    rig.pass(DAY).mark_all_seen().quit().pass(DAY).qmail.rebuild_tells();
    rig.qmail.receive(&Mail::numbered(2));
    assert_eq!(rig.pass(DAY).start().pass(5).unseen(), [1]);
}

#[test]
fn what_was_waiting_is_earlier_mail_when_qmail_collects_it_and_a_wrong_date_is_not() {
    let mut rig = not_fetching();
    for (number, seconds_ago, unseen) in [(1, DAY, 0), (2, 20 * DAY, 0), (3, 400 * DAY, 1), (4, MINUTE, 2)] {
        rig.qmail.receive(&dated(&rig, number, seconds_ago));
        assert_eq!(rig.pass(5).unseen(), [unseen], "mail {number}");
    }
}

#[test]
fn a_database_whose_files_have_not_changed_is_not_opened() {
    let mut rig = not_fetching();
    rig.qmail.receive(&Mail::numbered(1));
    let before = *rig.pass(MINUTE).qmail.openings.lock().unwrap();
    rig.ask(CheckNow).pass(HOUR).sleep(HOUR).wake().pass(HOUR).qmail.close();
    assert_eq!(*rig.ask(CheckNow).pass(5).qmail.openings.lock().unwrap(), before);
    rig.qmail.download(&Mail::numbered(1), "Lunch");
    assert_eq!(*rig.pass(MINUTE).qmail.openings.lock().unwrap(), before + 1);
}

#[test]
fn reading_leaves_every_file_as_it_was_however_qmail_ended() {
    type End = fn(&Qmail);
    let ends: [End; 3] = [
        |qmail| qmail.stop(),
        |qmail| qmail.kill(),
        |qmail| {
            qmail.kill();
            fs::remove_file(qmail.folder.join("qmail.db-shm")).unwrap();
        },
    ];
    for end in ends {
        let mut rig = not_fetching();
        rig.quit().qmail.receive(&Mail::numbered(1));
        end(&rig.qmail);
        let files =
            |rig: &Rig| ["", "-wal", "-shm"].map(|end| fs::read(rig.qmail.folder.join(format!("qmail.db{end}"))).ok());
        let before = files(&rig);
        assert_eq!((rig.start().pass(5).announced(), rig.mail().len()), (vec![1], 1));
        assert!(files(&rig) == before);
    }
}

#[test]
fn mail_that_is_owed_at_a_start_waits_for_the_contacts_unless_their_folder_hangs() {
    let ada = Coin::new(1, 500);
    for (folder_hangs, title) in [(false, "New mail from Ada"), (true, "2 new mails")] {
        let mut rig = Rig::watching(&[Kind::Retaining]);
        rig.qmail.add_contact(ada, "Ada", "");
        rig.ask(Snooze { until: Some(rig.now() + Duration::from_secs(HOUR)) });
        rig.publish(&Mail { sender: ada, ..Mail::numbered(1) }).send([2]).pass(MINUTE).quit().pass(HOUR);
        rig.settings.mailboxes[0].notify = Notify::Contacts;
        rig.qmail.hangs.send_replace(folder_hangs);
        assert_eq!(rig.start().pass(MINUTE).titles(), [title]);
    }
}

fn changing_keys() -> Rig {
    let rig = Rig::unlimited(&[Kind::Retaining; 2]);
    rig.qmail.take_coin_away(COIN).unwrap();
    for host in &rig.world.hosts {
        host.beacon.accept(COIN.rotated());
        host.beacon.hang_up();
    }
    rig
}

#[test]
fn while_qmail_changes_the_keys_we_wait_for_it_and_say_so() {
    for restarts in [false, true] {
        let mut rig = changing_keys();
        if restarts {
            rig.quit().start();
        }
        let row = rig.pass(4 * MINUTE).row(0);
        assert_eq!((row.reason.as_deref(), row.tone, row.remedies), (Some("awaiting_coin"), Tone::Warn, vec![]));
        let snapshot = rig.snapshot();
        assert!(snapshot.verdict.detail.contains("waiting for QMail") && !snapshot.mailboxes[0].needs_folder);
        rig.qmail.keep_coin(COIN.rotated()).unwrap();
        assert_eq!((&*rig.pass(HOUR).headline(), rig.titles()), ("No new mail", vec![]));
    }
}

#[test]
fn a_coin_that_does_not_come_back_is_an_outage_after_all() {
    let mut rig = changing_keys();
    assert!(rig.pass(5 * MINUTE).titles().is_empty());
    assert_eq!(rig.pass(MINUTE).titles(), ["Can't check for mail"]);
    assert_eq!((rig.row(0).state, rig.row(0).reason.as_deref()), (State::Rejected, Some("stale_key")));
}

#[test]
fn the_size_is_the_whole_mails_or_is_not_given() {
    let upload = Upload::to(&[0, 1], Some(13)).with_attachments_of(25_000_000);
    let cases = [
        (1, 1, Some(25_000_120), "1 attachment"),
        (1, 0, Some(120), "Open QMail to read it."),
        (2, 1, None, "Open QMail to read it."),
        (0, 1, None, "Open QMail to read it."),
    ];
    for (manifest_version, attachments, total_size, body) in cases {
        let mail = Mail { size: 120, attachments, manifest_version, ..Mail::numbered(1) };
        let mut by_beacon = Rig::watching(&[Kind::Retaining]);
        by_beacon.beacon(0).publish_upload(COIN, &mail, &upload);
        let notified = |rig: &mut Rig| (rig.pass(MINUTE).tells()[0].total_size, rig.tells()[0].size, rig.bodies());
        let expected = (total_size, Some(120), vec![body.to_owned()]);
        assert_eq!(notified(&mut by_beacon), expected);
        drop(by_beacon);
        let mut by_qmail = not_fetching();
        by_qmail.qmail.receive_upload(&mail, &upload);
        assert_eq!(notified(&mut by_qmail), expected);
    }
}

#[test]
fn a_list_of_hosts_that_gives_no_address_for_the_beacons_is_warned_of() {
    let swapped = String::from_iter((0..25).map(|raida| format!("Q,raida.test:500{raida:02}\n")));
    let cut_short = String::from_iter((0..5).map(|raida| format!("raida.test:500{raida:02}\n")));
    for (list, warnings) in [("<html>Not found</html>", 1), (&swapped, 1), (&cut_short, 1), ("\n# none yet\n", 0)] {
        let mut rig = Rig::new(&[Kind::Retaining]);
        rig.add_mailbox(COIN).beacons = vec!["11".parse().unwrap()];
        rig.qmail.save("raida_ips.csv", list).unwrap();
        assert_eq!(rig.start().pass(5).warnings("host_list").len(), warnings, "{list}");
        rig.qmail.list_beacons(&[(11, 1)]);
        assert!(!rig.pass(5).notices().contains(&"host_list".to_owned()));
    }
}
