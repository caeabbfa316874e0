//! SIGKILL during delivery.

use std::{
    collections::HashSet,
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::Value;
use tellwatch_tests::{MAILBOX, Mail, Running, guid};

use crate::scene::Scene;

const MAILS: u32 = 3000;
const PAGE: u8 = 40;

/// A full pipe holds the watcher back, so the kill always comes with mail still to deliver.
fn guids_until_killed(scene: &Scene, kill_after: usize) -> Vec<String> {
    let mut process = Running::start(scene.user.tellwatch(&["watch", "--json"]).stdout(Stdio::piped()));
    let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
    let events = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).expect("a line was cut"));
    let mut guids = events.filter_map(|event| Some(event["guid"].as_str()?.to_owned()));
    let mut printed: Vec<_> = guids.by_ref().take(kill_after).collect();
    drop(process);
    printed.extend(guids);
    printed
}

#[test]
fn no_tell_is_lost_and_a_kill_repeats_one_page_at_most() {
    let scene = Scene::new();
    scene.watching().stop();
    scene.beacons.iter().for_each(|beacon| beacon.configure(|config| config.max_records = PAGE));
    for number in 0..MAILS {
        scene.beacons[number as usize % 2].publish(MAILBOX, &Mail::numbered(number));
    }

    let mut announced = HashSet::new();
    for kill_after in [1, 7, 40, 41, 100, 1, 250] {
        let printed = guids_until_killed(&scene, kill_after);
        let repeats = printed.into_iter().filter(|guid| !announced.insert(guid.clone())).count();
        assert!(repeats <= PAGE.into(), "{repeats} repeats");
    }
    assert!(announced.len() < MAILS as usize, "the kills came too late to test anything");

    let mut watch = scene.user.watch(&[]);
    let mut repeats = 0;
    while announced.len() < MAILS as usize {
        repeats += u32::from(!announced.insert(watch.next("tell")["guid"].as_str().unwrap().to_owned()));
    }
    assert!(repeats <= PAGE.into(), "{repeats} repeats");
    assert_eq!(announced, (0..MAILS).map(|number| guid(&Mail::numbered(number))).collect());
    scene.await_unseen(MAILS);
}
