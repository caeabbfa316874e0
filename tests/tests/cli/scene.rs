//! The set-ups and small helpers that several topics share.

use std::{
    fs,
    io::{BufRead, BufReader, Cursor, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    time::Duration,
};

use serde_json::Value;
pub(crate) use tellwatch_tests::locked_coin;
use tellwatch_tests::{
    ADDRESS, Coin, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, Outcome, User, Watch, eventually, guid,
};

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

    /// The mailbox has been added, with no options.
    pub(crate) fn with(kind: Kind) -> Self {
        let scene = Self::before_adding(kind);
        scene.user.add(&scene.client.folder, &[]).succeeds();
        scene
    }

    pub(crate) fn new() -> Self {
        Self::with(Kind::MODERN)
    }

    pub(crate) fn with_legacy_fetch(kind: Kind) -> Self {
        let scene = Self::before_adding(kind);
        scene.user.add(&scene.client.folder, &["--legacy-fetch", "yes"]).succeeds();
        scene
    }

    /// With `legacy_fetch`, and mail already waiting on RAIDA 11.
    pub(crate) fn with_waiting_mail(kind: Kind, waiting: RangeInclusive<u32>) -> Self {
        let scene = Self::before_adding(kind);
        leave_waiting(&scene.beacons[0], waiting);
        scene.user.add(&scene.client.folder, &["--legacy-fetch", "yes"]).succeeds();
        scene
    }

    /// `tellwatch set ADDRESS OPTIONS`.
    pub(crate) fn set(&self, options: &[&str]) -> Outcome {
        self.user.run(&[&["set", ADDRESS], options].concat())
    }

    /// A watcher that looks every second, once it has reached both beacons.
    #[track_caller]
    pub(crate) fn watching_closely(&self) -> Watch {
        let mut watch = self.user.watch(&["--refresh", "1"]);
        await_coverage(&mut watch, "full");
        watch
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

/// Publishes them as of yesterday.
pub(crate) fn leave_waiting(beacon: &LiveBeacon, numbers: RangeInclusive<u32>) {
    numbers.for_each(|number| beacon.leave_waiting(&Mail::numbered(number)));
}

/// Gives a watcher the chance to do what it must not.
#[track_caller]
pub(crate) fn await_more_requests(beacon: &LiveBeacon) {
    let before = beacon.traffic().requests;
    eventually("the beacon has been asked several times more", || beacon.traffic().requests >= before + 6);
}

/// The same, for longer than the five seconds that a test of a beacon waits.
#[track_caller]
pub(crate) fn outlast_the_test(beacon: &LiveBeacon) {
    std::thread::sleep(Duration::from_secs(7));
    await_more_requests(beacon);
}

#[track_caller]
pub(crate) fn assert_never_fetched(beacon: &LiveBeacon) {
    assert_eq!((beacon.widest_since(MAILBOX), beacon.traffic().pings), (None, 0));
}

/// Until the first mailbox's `beacon_test` is this.
#[track_caller]
pub(crate) fn await_test(user: &User, test: &str) -> Value {
    user.status_when(&format!("the test is at {test}"), |status| status["mailboxes"][0]["beacon_test"] == test)
}

/// Of the first mailbox, in the output of `status` or `check`.
pub(crate) fn beacon(status: &Value, place: usize) -> &Value {
    &status["mailboxes"][0]["beacons"][place]
}

#[track_caller]
pub(crate) fn await_warning(watch: &mut Watch, code: &str) -> Value {
    watch.next_where("warning", |warning| warning["code"] == code)
}

#[track_caller]
pub(crate) fn await_claim(user: &User, claim: &str) -> Value {
    user.status_when(&format!("the claim is {claim}"), |status| status["verdict"]["claim"] == claim)
}

/// The first notice with this code in the output of `status` or `check`.
pub(crate) fn notice<'a>(status: &'a Value, code: &str) -> Option<&'a Value> {
    status["notices"].as_array()?.iter().find(|notice| notice["code"] == code)
}

/// `tellwatch mail --json OPTIONS`.
#[track_caller]
pub(crate) fn mail(user: &User, options: &[&str]) -> Vec<Value> {
    user.run(&[&["mail", "--json"], options].concat()).succeeds().json()["mail"].as_array().unwrap().clone()
}

/// Asks the running watcher as the panel does.
#[cfg(unix)]
#[track_caller]
pub(crate) fn request(user: &User, request: Value) -> Value {
    let mut socket = std::os::unix::net::UnixStream::connect(state_folder(user).join("control.sock")).unwrap();
    writeln!(socket, "{request}").unwrap();
    let answer: Value = serde_json::from_str(&BufReader::new(socket).lines().next().unwrap().unwrap()).unwrap();
    answer.get("Ok").unwrap_or_else(|| panic!("{request} gave {answer}")).clone()
}

pub(crate) fn state_folder(user: &User) -> PathBuf {
    user.tellwatch_home().join("state")
}

pub(crate) fn database(user: &User) -> PathBuf {
    state_folder(user).join("tellwatch.db")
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

/// Replaces the one line of the settings that sets `key`, or puts a new one first.
pub(crate) fn set_in_settings(user: &User, key: &str, value: &str) {
    let settings = fs::read_to_string(user.settings_file()).unwrap();
    let changed = match settings.lines().find(|line| line.starts_with(&format!("{key} ="))) {
        Some(line) => settings.replacen(line, &format!("{key} = {value}"), 1),
        None => format!("{key} = {value}\n{settings}"),
    };
    save_whole(&user.settings_file(), changed);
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
