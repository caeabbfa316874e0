//! No harm: no secret in anything of ours, files private to the user, and the wallet as it was.

use std::{
    fs::{self, File},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use tellwatch_tests::{ADDRESS, Coin, Kind, MAILBOX, Mail, Outcome, Watch, eventually, program};

use crate::scene::{KEY_NAME, Scene, await_coverage, expect_tell, files_under, key_text, set_in_settings};

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits = |&[a, b, c]: &[u8; 3]| [18, 12, 6, 0].map(|shift| u32::from_be_bytes([0, a, b, c]) >> shift & 63);
    bytes.as_chunks().0.iter().flat_map(digits).map(|digit| char::from(DIGITS[digit as usize])).collect()
}

/// The first half of each secret, in each way that a program might write it.
fn spellings_of_secrets() -> Vec<Vec<u8>> {
    let ans = [MAILBOX, MAILBOX.rotated()].into_iter().flat_map(|coin| (0..25).map(move |raida| coin.an(raida)));
    let spell = |secret: [u8; 16]| {
        let half = &secret[..8];
        let list = format!("{half:?}").replace(['[', ']'], "");
        let texts = [hex::encode(half), hex::encode_upper(half), base64(half), list.replace(' ', ""), list];
        texts.map(String::into_bytes).into_iter().chain([half.to_vec()])
    };
    ans.chain([Mail::LOCKER_CODE]).flat_map(spell).collect()
}

fn has_secret(content: &[u8]) -> bool {
    let spellings = spellings_of_secrets();
    let starts: std::collections::HashSet<_> = spellings.iter().map(|spelling| &spelling[..8]).collect();
    let is_secret_at = |at: usize| spellings.iter().any(|spelling| content[at..].starts_with(spelling));
    content.windows(8).enumerate().any(|(at, window)| starts.contains(window) && is_secret_at(at))
}

#[test]
fn no_an_or_locker_code_is_in_any_file_or_output() {
    let scene = Scene::new();
    let Scene { user, beacons, client } = &scene;
    assert!(has_secret(&fs::read(client.coin_file()).unwrap()) && has_secret(key_text(MAILBOX).as_bytes()));
    let mut outputs = Vec::new();
    let mut keep = |outcome: Outcome| outputs.push(outcome.stdout + &outcome.stderr);
    keep(user.add(user.write(Path::new("QMail").join(KEY_NAME), key_text(MAILBOX).replace('\n', "x\n")), &[]));

    beacons[1].restart_as(Kind::Retaining);
    keep(user.add("QMail", &["--legacy-fetch", "yes"]));
    set_in_settings(user, "on_new_mail", r#"["sh", "-c", "env >> environment"]"#);
    let errors = File::create(user.path("errors")).unwrap();
    let mut watch = Watch::start(user.tellwatch(&["watch", "--json", "--refresh", "1"]).stderr(errors));
    await_coverage(&mut watch, "full");
    for manifest_version in 0..4 {
        let mail = Mail { manifest_version, ..Mail::numbered(manifest_version.into()) };
        beacons[usize::from(manifest_version % 2)].publish(MAILBOX, &mail);
        expect_tell(&mut watch, manifest_version.into());
    }
    beacons[0].accept(MAILBOX.rotated());
    watch.next_where("beacon", |beacon| beacon["cause"] == "key_refused");
    keep(user.run(&["check"]));
    beacons[1].accept(MAILBOX.rotated());
    fs::write(client.coin_file(), Coin::file(&[MAILBOX.rotated()])).unwrap();
    scene.deliver(&mut watch, 9);
    eventually("the command has run", || user.path("environment").exists());
    for command in ["list", "check", "status"] {
        keep(user.run(&[command]));
        keep(user.run(&[command, "--json"]));
    }
    keep(user.run(&["report"]).succeeds());

    let assert_files_clean = || {
        for file in files_under(user.home()).iter().filter(|file| !file.starts_with(user.path("QMail"))) {
            assert!(!has_secret(&fs::read(file).unwrap()), "{}", file.display());
        }
    };
    // While it runs too, as the database's side files go when it stops.
    assert_files_clean();
    outputs.extend(watch.stop());
    assert_files_clean();
    outputs.iter().for_each(|output| assert!(!has_secret(output.as_bytes()), "{output}"));
}

#[test]
fn our_files_are_private_whatever_the_umask() {
    let scene = Scene::before_adding(Kind::MODERN);
    let carelessly = |arguments: &[&str]| {
        let mut command = scene.user.command("sh");
        command.args(["-c", r#"umask 0; exec "$0" "$@""#]).arg(program("tellwatch")).args(arguments);
        command
    };
    Outcome::of(&mut carelessly(&["add", "QMail"])).succeeds();
    let mut watch = Watch::start(&mut carelessly(&["watch", "--json"]));
    scene.deliver(&mut watch, 1);
    let entries: Vec<_> = walkdir::WalkDir::new(scene.user.tellwatch_home()).into_iter().flatten().collect();
    for name in ["settings.toml", "tellwatch.db", "tellwatch.db-wal", "tellwatch.log", "control.sock"] {
        assert!(entries.iter().any(|entry| entry.file_name() == name), "{name}");
    }
    for entry in entries {
        assert_eq!(entry.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", entry.path().display());
    }
}

/// Every reader of a database in WAL mode marks its place in the `-shm` file.
fn state_of(folder: &Path) -> Vec<(PathBuf, SystemTime, Option<Vec<u8>>)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let paths = entries.map(walkdir::DirEntry::into_path).filter(|path| !path.ends_with("qmail.db-shm"));
    paths.map(|path| (path.clone(), path.metadata().unwrap().modified().unwrap(), fs::read(path).ok())).collect()
}

#[test]
fn the_clients_folder_is_left_as_it_was() {
    let scene = Scene::before_adding(Kind::MODERN);
    scene.client.receive(&Mail::numbered(1));
    let before = state_of(&scene.user.path("QMail"));
    scene.user.run(&["add"]).succeeds();
    let mut watch = scene.watching();
    expect_tell(&mut watch, 1);
    scene.deliver(&mut watch, 2);
    for arguments in [&["check"][..], &["seen"], &["report"], &["remove", ADDRESS]] {
        scene.user.run(arguments).succeeds();
    }
    watch.stop();
    assert!(state_of(&scene.user.path("QMail")) == before);
}
