//! Nothing is lost to a database that is locked, full, damaged or newer, or to pruning.

use std::fs;

use rusqlite::Connection;
use tellwatch_sim::{Kind, Mail};

use super::rig::{web::Trouble::Refuses, *};
use crate::{
    model::Secret,
    store::{Db, Durability, StateKey, Store},
    view::{Cause, GetHistory, Snooze, State},
};

fn assert_held_back(rig: &Rig) {
    assert_eq!((rig.announced(), rig.row(0).cause), (vec![], Some(Cause::CannotStore)));
    assert!(rig.snapshot().notices.iter().any(|notice| notice.code == "cannot_store"));
    assert!(rig.snapshot().verdict.trouble);
}

fn assert_caught_up(rig: &Rig) {
    assert_eq!((rig.announced(), rig.row(0).state, rig.snapshot().notices), (vec![1, 2], State::Reachable, vec![]));
}

#[test]
fn a_locked_database_shows_and_holds_mail_back() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    let other_program = Connection::open(rig.database()).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_held_back(rig.send([1]).pass(5).send([2]));
    drop(other_program);
    assert_caught_up(rig.pass(MINUTE));
}

#[test]
fn a_full_disk_holds_the_cursor_back_even_across_a_crash() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining] {
        let mut rig = Rig::unlimited(&[kind]);
        assert_held_back(rig.set_disk_full(true).send([1]).pass(MINUTE));
        assert_held_back(rig.send([2]).crash().start().pass(MINUTE));
        assert_caught_up(rig.set_disk_full(false).pass(2 * MINUTE));
    }
}

#[test]
fn a_damaged_database_is_set_aside_and_rebuilt_with_one_summary() {
    let mut rig = Rig::watching(&[Kind::MODERN; 2]);
    rig.send(0..300).pass(DAY).quit().user.alerts.take();
    rig.damage_database().pass(HOUR).send([300]).start().pass(HOUR);
    assert_eq!((rig.titles().len(), &*rig.headline()), (1, "1 new"), "{:?}", rig.titles());
    assert_eq!((rig.warnings("database_rebuilt").len(), rig.rows_in("tells")), (1, 301));
    let mut files = rig.database().parent().unwrap().read_dir().unwrap();
    assert!(files.any(|file| fs::read(file.unwrap().path()).is_ok_and(|bytes| bytes == [0xAB; 8192])));
}

#[test]
fn a_database_that_is_gone_or_empty_makes_one_summary_and_no_new_mail() {
    for kind in [Kind::MODERN, Kind::Retaining] {
        for is_left_empty in [false, true] {
            let mut rig = Rig::unlimited(&[kind]);
            rig.send(0..201).pass(HOUR).mark_all_seen().quit().user.alerts.take();
            fs::remove_dir_all(&rig.home.state).unwrap();
            if is_left_empty {
                rig.home.create().unwrap();
                fs::write(rig.database(), []).unwrap();
            }
            rig.pass(MINUTE).start().pass(HOUR);
            assert_eq!((rig.titles().len(), &*rig.headline()), (1, "No new mail"), "{kind:?}: {:?}", rig.titles());
            assert_eq!((rig.warnings("database_rebuilt").len(), rig.rows_in("tells")), (1, 201));
        }
    }
}

#[test]
fn a_database_that_is_deleted_while_running_is_put_back_whole() {
    let mut rig = Rig::unlimited(&[Kind::Retaining]);
    fs::remove_dir_all(&rig.send([1]).pass(HOUR).home.state).unwrap();
    rig.send([2]).pass(MINUTE).quit().start().pass(HOUR);
    assert_eq!((rig.announced(), rig.titles().len(), &*rig.headline()), (vec![1, 2], 2, "2 new"));
}

#[test]
fn damage_found_while_running_is_mended_with_no_restart() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.send([1]).pass(MINUTE);
    let nonsense = "INSERT INTO warnings (mailbox, code, message) VALUES ('?', '', '')";
    Connection::open(rig.database()).unwrap().execute(nonsense, []).unwrap();
    rig.send([2]).pass(MINUTE).send([3]).pass(MINUTE);
    assert!(rig.announced().ends_with(&[2, 3]));
    assert_eq!((rig.warnings("database_rebuilt").len(), rig.rows_in("tells")), (1, 3));
}

#[test]
fn a_newer_database_is_refused_and_left_intact() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    Connection::open(rig.quit().database()).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(rig.database()).unwrap();
    let refusal = Store::open(&rig.home).err().unwrap().to_string();
    assert!(refusal.contains("newer"), "{refusal}");
    assert!(fs::read(rig.database()).unwrap() == before);
}

/// A few minutes of watching in each ten days.
fn pass_days(rig: &mut Rig, days: u64) -> &mut Rig {
    (0..days / 10).fold(rig, |rig, _| rig.quit().pass(10 * DAY).start().pass(20 * MINUTE))
}

#[test]
fn tells_are_pruned_only_once_no_beacon_can_replay_them() {
    for kind in [Kind::MODERN, RETAINS_BY_STATUS, Kind::Retaining] {
        let mut rig = Rig::watching(&[Kind::MODERN, kind]);
        rig.beacon(1).configure(|config| config.retention_days = 125);
        pass_days(rig.send([1]).pass(HOUR).mark_all_seen(), 120).beacon(1).rebuild_index();
        assert_eq!((rig.quit().start().pass(HOUR).announced(), rig.rows_in("tells")), (vec![1], 1), "{kind:?}");
        assert_eq!(pass_days(&mut rig, 200).rows_in("tells"), 0, "{kind:?}");
    }
}

#[test]
fn nothing_is_pruned_that_an_unread_beacon_may_hold() {
    let mut rig = Rig::new(&[Kind::MODERN, Kind::Retaining]);
    rig.add_mailbox(COIN).legacy_fetch = false;
    rig.start().pass(5).send([1]).pass(HOUR).mark_all_seen();
    assert_eq!(pass_days(&mut rig, 120).rows_in("tells"), 1);
}

#[test]
fn the_versions_of_a_mail_are_pruned_together() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    pass_days(rig.send([1]).pass(HOUR).mark_all_seen(), 60).publish(&Mail { size: 1, ..Mail::numbered(1) });
    assert_eq!(pass_days(rig.pass(HOUR).mark_all_seen(), 60).rows_in("tells"), 2);
    assert_eq!(pass_days(&mut rig, 100).rows_in("tells"), 0);
}

#[test]
fn unseen_mail_is_never_pruned() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    assert_eq!(pass_days(rig.send([1]).pass(HOUR), 200).headline(), "1 new");
}

#[test]
fn a_database_that_is_lost_on_a_full_disk_is_made_again_once_there_is_room() {
    for is_damaged in [false, true] {
        let mut rig = Rig::unlimited(&[Kind::Retaining]);
        rig.quit().damage_database().pass(MINUTE).send([1, 2]);
        if !is_damaged {
            fs::remove_file(rig.database()).unwrap();
        }
        let files = |rig: &Rig| rig.home.state.read_dir().unwrap().count();
        let before = files(rig.set_disk_full(true));
        assert_held_back(rig.start().pass(HOUR));
        assert_eq!(files(&rig), before);
        assert_eq!((rig.set_disk_full(false).pass(MINUTE).announced(), rig.unseen()), (vec![1, 2], vec![2]));
        assert_eq!(rig.warnings("database_rebuilt").len(), 1);
    }
}

fn execute(rig: &Rig, sql: &str) {
    Connection::open(rig.database()).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn a_stored_value_that_cannot_be_read_is_reset_and_nothing_else_is() {
    let columns = [
        ("facts", "value"),
        ("fetched", "record"),
        ("warnings", "words"),
        ("spans", "cause"),
        ("tells", "progress"),
        ("tells", "removed"),
    ];
    for nonsense in ["'{'", r#"'[{"novel":1}]'"#, "x'FF00'"] {
        let mut rig = Rig::unlimited(&[Kind::Retaining]);
        rig.send(1..=3).pass(HOUR).quit();
        execute(&rig, "INSERT INTO warnings (code, message, pending) VALUES ('reply_lost', 'As it was', 0)");
        for (table, column) in columns {
            assert!(rig.rows_in(table) > 0, "{table}");
            execute(&rig, &format!("UPDATE {table} SET {column} = {nonsense}"));
        }
        assert_eq!((&*rig.start().pass(HOUR).headline(), rig.announced()), ("3 new", vec![1, 2, 3]), "{nonsense}");
        assert_eq!(Vec::from_iter(rig.snapshot().notices.into_iter().map(|notice| notice.message)), ["As it was"]);
        rig.ask(GetHistory { mailbox: ADDRESS, raida: rig.row(0).raida });
        assert_eq!(rig.send([4]).pass(MINUTE).headline(), "4 new");
    }
}

#[test]
fn a_deferred_write_is_applied_before_any_newer_one() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    let mut store = Store::open(&rig.quit().home).unwrap();
    let set = |value: u32| move |db: Db| db.set(&StateKey::CollectedThrough(ADDRESS), &value);
    rig.set_disk_full(true);
    store.write_eventually(set(1));
    store.write_eventually(|db| db.forget_mailbox(ADDRESS));
    store.write_eventually(set(2));
    assert!(rig.rows_in("facts WHERE mailbox != ''") > 0);
    rig.set_disk_full(false);
    store.write(Durability::Crash, set(3)).unwrap();
    store.retry();
    assert_eq!(store.read(|db| db.get(&StateKey::CollectedThrough(ADDRESS))), Ok(3));
    assert_eq!(rig.rows_in("facts WHERE mailbox != ''"), 1);
}

#[test]
fn cannot_store_lasts_as_long_as_its_cause_though_nothing_waits_to_be_written() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    assert!(rig.pass(MINUTE).set_disk_full(true).answer(Snooze { until: None }).is_err());
    assert_eq!(rig.pass(MINUTE).notices(), ["cannot_store"]);
    assert_eq!((rig.set_disk_full(false).pass(16).notices().len(), rig.warnings("cannot_store").len()), (0, 1));
}

/// Overwrites the table's second page of rows, as a failing disk might.
fn damage_a_page_of(rig: &Rig, table: &str) {
    let sql = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?";
    let root = Connection::open(rig.database()).unwrap().query_one(sql, [table], |row| row.try_into());
    let (root, length): (u32, u32) = root.unwrap();
    let mut bytes = fs::read(rig.database()).unwrap();
    let start_of = |page: u32| ((page - 1) * length) as usize;
    // After a header of 12 bytes, the root lists where its cells are. Each cell begins with the number of a page of rows.
    let root = &bytes[start_of(root)..];
    let second_cell = usize::from(u16::from_be_bytes([root[14], root[15]]));
    let page = u32::from_be_bytes(root[second_cell..][..4].try_into().unwrap());
    bytes[start_of(page)..][..length as usize].fill(0xAB);
    fs::write(rig.database(), bytes).unwrap();
}

#[test]
fn a_rebuild_saves_the_unseen_mail_the_pushes_and_the_commands_that_it_can_read() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    rig.send(0..300).pass(HOUR).mark_all_seen().world.web.troubles.borrow_mut().insert("hook.test", Refuses(503, None));
    rig.change(|rig| rig.settings.push.webhook = Some(Secret("https://hook.test/".into())));
    rig.send(300..303).pass(MINUTE).quit().world.web.troubles.take();
    execute(&rig, "INSERT INTO runs (mailbox, is_for_mail, details, due_ms) VALUES ('51.254@bit', 1, '[]', 1)");
    damage_a_page_of(&rig, "tells");
    let mut store = Store::open(&rig.home).unwrap();
    assert!(store.read(|db| db.tells(&Vec::from_iter(1..=303))).is_err());
    store.retry();
    assert!((200..303).contains(&rig.rows_in("tells")) && rig.rows_in("runs") == 1);
    drop(store);

    assert_eq!((rig.start().pass(HOUR).unseen(), rig.rows_in("tells")), (vec![3], 303));
    let visits = rig.world.web.visits.take();
    let pushed = Vec::from_iter(visits.iter().filter(|visit| visit.was_taken).map(|visit| &visit.request.body));
    assert!(matches!(pushed[..], [body] if body.contains("3 new mails")), "{pushed:?}");
}

#[test]
fn a_repair_is_left_to_another_thread_and_what_is_deferred_meanwhile_is_written_after_it() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    execute(rig.quit(), "INSERT INTO warnings (mailbox, code, message) VALUES ('?', '', '')");
    let (mut store, mut repair) = (Store::open(&rig.home).unwrap(), None);
    assert!(store.read(|db| db.counts()).is_err());
    store.start_retry(|work| repair = Some(work));
    store.write_eventually(|db| db.set(&StateKey::CollectedThrough(ADDRESS), &7));
    assert!(!store.finish_repair() && store.is_behind());
    std::thread::spawn(repair.unwrap()).join().unwrap();
    assert!(store.finish_repair());
    assert_eq!(store.read(|db| db.get(&StateKey::CollectedThrough(ADDRESS))), Ok(7));
}

/// A write to a full pipe blocks, as one to a drive that hangs would.
#[cfg(target_os = "linux")]
#[test]
fn mail_is_announced_while_told_until_cannot_be_written() {
    use rustix::fs::{CWD, Mode, mkfifoat};

    let mut rig = Rig::watching(&[Kind::MODERN]);
    let pipe = rig.home.notified_until_file();
    let _ = fs::remove_file(&pipe);
    mkfifoat(CWD, &pipe, Mode::RUSR | Mode::WUSR).unwrap();
    let mut holder = fs::File::options().read(true).write(true).open(&pipe).unwrap();
    rustix::io::ioctl_fionbio(&holder, true).unwrap();
    while std::io::Write::write(&mut holder, &[0]).is_ok() {}
    assert_eq!(rig.send([1]).pass(MINUTE).send([2]).pass(MINUTE).announced(), [1, 2]);
}
