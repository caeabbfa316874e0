//! The set-ups and small helpers that several topics share.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use serde_json::Value;
pub(crate) use tellwatch_tests::locked_coin;
use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, Outcome, User, Watch, guid};

pub(crate) const SECOND_MAILBOX: Coin = Coin::new(4, 65_790);
pub(crate) const SECOND_ADDRESS: &str = "1.0.254@giga";
pub(crate) const KEY_NAME: &str = "000600000033FE.key";

/// A user with the official client in `~/QMail`, and the two beacons that its list names.
pub(crate) struct Scene {
    pub(crate) client: OfficialClient,
    pub(crate) beacons: [LiveBeacon; 2],
    pub(crate) user: User,
}

impl Scene {
    pub(crate) fn before_adding(kind: Kind) -> Self {
        let (user, beacons) = (User::new(), LiveBeacon::pair(kind));
        Self { client: OfficialClient::install(&user.path("QMail"), MAILBOX, &beacons), beacons, user }
    }

    /// The mailbox has been added, with no agreement to fetching.
    pub(crate) fn with(kind: Kind) -> Self {
        let scene = Self::before_adding(kind);
        scene.user.add(&scene.client.folder, &[]).succeeds();
        scene
    }

    pub(crate) fn new() -> Self {
        Self::with(Kind::MODERN)
    }

    /// A watcher that has reached both beacons.
    #[track_caller]
    pub(crate) fn watching(&self) -> Watch {
        watching(&self.user)
    }

    /// Publishes on the first beacon, and expects that as the next Tell.
    #[track_caller]
    pub(crate) fn deliver(&self, watch: &mut Watch, number: u32) -> Value {
        deliver(&self.beacons[0], MAILBOX, watch, number)
    }

    #[track_caller]
    pub(crate) fn await_unseen(&self, count: u32) -> Value {
        self.user.status_when(&format!("{count} are unseen"), |status| status["mailboxes"][0]["unseen"] == count)
    }
}

#[track_caller]
pub(crate) fn watching(user: &User) -> Watch {
    let mut watch = user.watch(&[]);
    await_coverage(&mut watch, "full");
    watch
}

#[track_caller]
pub(crate) fn await_coverage(watch: &mut Watch, coverage: &str) -> Value {
    watch.next_where("coverage", |event| event["coverage"] == coverage)
}

#[track_caller]
pub(crate) fn deliver(beacon: &LiveBeacon, mailbox: Coin, watch: &mut Watch, number: u32) -> Value {
    beacon.publish(mailbox, &Mail::numbered(number));
    expect_tell(watch, number)
}

#[track_caller]
pub(crate) fn expect_tell(watch: &mut Watch, number: u32) -> Value {
    let tell = watch.next("tell");
    assert_eq!(tell["guid"], guid(&Mail::numbered(number)), "expected mail {number}");
    tell
}

/// Every field of `expected` is in `actual`, which may have more.
#[track_caller]
pub(crate) fn assert_has(actual: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(name), Some(value), "{name} in {actual:#}");
    }
}

pub(crate) fn add_on(beacons: &[LiveBeacon; 2], user: &User, path: &Path, options: &[&str]) -> Outcome {
    user.add(path, &[options, &[&beacons[0].option(), &beacons[1].option()]].concat())
}

#[track_caller]
pub(crate) fn listed(user: &User) -> Vec<Value> {
    user.run(&["list", "--json"]).succeeds().json()["mailboxes"].as_array().unwrap().clone()
}

/// Replaces the one line of the settings that sets `key`.
pub(crate) fn set_in_settings(user: &User, key: &str, value: &str) {
    let settings = fs::read_to_string(user.settings_file()).unwrap();
    let line = settings.lines().find(|line| line.starts_with(&format!("{key} ="))).unwrap();
    save_whole(&user.settings_file(), settings.replacen(line, &format!("{key} = {value}"), 1));
}

/// As a careful editor saves: a reader sees the old content or the new.
pub(crate) fn save_whole(path: &Path, content: impl AsRef<[u8]>) {
    let draft = path.with_file_name(".draft");
    fs::write(&draft, content).unwrap();
    fs::rename(draft, path).unwrap();
}

pub(crate) fn key_text(coin: Coin) -> String {
    (0..25).map(|raida| hex::encode(coin.an(raida)) + "\n").collect()
}

pub(crate) fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn buyers_zip() -> Vec<u8> {
    zipped(&[
        ("QMail/Read me.txt", b"Welcome"),
        ("QMail/Client_Data/Wallets/Default/Bank/money.bin", &Coin::file(&[SECOND_MAILBOX])),
        ("QMail/Client_Data/Wallets/Mail/Bank/made-up.bin", &Coin::file(&[MAILBOX])),
    ])
}

pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}
