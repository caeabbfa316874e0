//! Edits of the settings that overlap in time.

use std::{fs, path::PathBuf, thread};

use tellwatch_sim::{Coin, Kind};

use super::rig::{ADDRESS, COIN, Rig};
use crate::{
    Home, api,
    model::KeyState,
    settings,
    view::{RemoveMailbox, SetUp},
};

fn copy_of_the_coin(folder: &std::path::Path, name: &str) -> PathBuf {
    let path = dunce::canonicalize(folder).unwrap().join(name);
    fs::write(&path, Coin::file(&[COIN])).unwrap();
    path
}

/// The mailbox is a loose copy that has lost its key, so the search for QMail's folder is under way.
fn searching() -> Rig {
    let mut rig = Rig::new(&[Kind::Retaining]);
    let stale = copy_of_the_coin(rig.qmail.folder.parent().unwrap(), "stale.bin");
    rig.add_mailbox(COIN).source = stale;
    rig.key = Some(KeyState::Missing);
    rig.start().pass(10).change(|_| ()).pass(10);
    rig
}

fn source_after_the_search(mut rig: Rig) -> PathBuf {
    rig.qmail.successor.send_replace(Some("found".into()));
    settings::load(&rig.pass(1).home).unwrap().mailboxes[0].source.clone()
}

#[test]
fn the_search_for_a_successor_replaces_a_stale_copy_but_not_a_source_that_the_user_has_just_chosen() {
    assert_eq!(source_after_the_search(searching()), PathBuf::from("found"));

    let rig = searching();
    let chosen = copy_of_the_coin(rig.qmail.folder.parent().unwrap(), "chosen.bin");
    settings::update(&rig.home, |settings| settings.mailbox(ADDRESS).map(|one| one.source = chosen.clone())).unwrap();
    assert_eq!(source_after_the_search(rig), chosen);
}

#[test]
fn a_mailbox_that_is_removed_while_it_is_added_again_never_ends_without_a_source() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(&folder.path().join("home"));
    let copies = ["first.bin", "second.bin"].map(|name| copy_of_the_coin(folder.path(), name));
    let add = |path: &PathBuf| api::ask(&home, SetUp { path: Some(path.clone()), ..SetUp::default() }).unwrap();
    for _ in 0..40 {
        add(&copies[0]);
        thread::scope(|scope| {
            scope.spawn(|| add(&copies[1]));
            scope.spawn(|| api::ask(&home, RemoveMailbox { mailbox: ADDRESS }).unwrap());
        });
        for mailbox in settings::load(&home).unwrap().mailboxes {
            assert!(copies.contains(&mailbox.source), "{:?}", mailbox.source);
        }
    }
}
