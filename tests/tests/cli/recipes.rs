//! The manual's recipes for `settings.toml`, taken from its own text and pasted where their first line says.

use std::{fs, process::Command, time::Duration};

use serde_json::Value;
use tellwatch_tests::{Kind, Outcome, SENDER, SENDER_ADDRESS, Watch, eventually};

use crate::{
    scene::{Scene, await_coverage, files_under, save_whole},
    web_service::WebService,
};

const OUTAGE_DELAY: Duration = Duration::from_secs(120);
const STEADY: Duration = Duration::from_secs(90);

/// Each block of TOML that is not a whole file.
fn recipes() -> Vec<String> {
    let pages = files_under(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs").as_ref());
    let manual: String = pages.iter().filter_map(|page| fs::read_to_string(page).ok()).collect();
    let blocks = manual.split("```").filter_map(|part| part.strip_prefix("toml\n"));
    blocks.filter(|block| !block.starts_with("version =")).map(str::to_owned).collect()
}

fn paste(settings: String, recipe: &str) -> String {
    let place = recipe.lines().next().unwrap();
    match place.strip_prefix("# In place of the line: ") {
        Some(line) if settings.contains(line) => settings.replace(line, recipe),
        None if place == "# At the end of the file" => settings + recipe,
        _ => panic!("a user could not follow {place:?}"),
    }
}

/// An outage is told of after two minutes, and its end must hold for 90 s. Only Linux has a way to hurry that.
fn on_a_fast_clock(mut command: Command) -> Command {
    if cfg!(target_os = "linux") {
        // The library is loaded directly, since `faketime` passes no signal on to its child.
        let library =
            Outcome::of(Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"])).succeeds();
        command.env("LD_PRELOAD", library.stdout.trim()).env("FAKETIME", "+0 x5");
    }
    command
}

#[test]
fn each_works_when_pasted_into_the_file_that_we_wrote() {
    let mut scene = Scene::with(Kind::Retaining);
    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    scene.client.add_contact(SENDER, "@typed \"$(touch ran)\"", "Byron");
    let (ntfy, hook, heartbeat) = (WebService::old_ntfy(""), WebService::start(), WebService::start());
    let settings =
        recipes().iter().fold(fs::read_to_string(scene.user.settings_file()).unwrap(), |file, one| paste(file, one));
    let settings = settings
        .replace("https://ntfy.example", &ntfy.server)
        .replace("https://example.org/hook", &hook.server)
        .replace("https://example.org/ping", &heartbeat.server);
    save_whole(&scene.user.settings_file(), settings);
    let mut watch = Watch::start(&mut on_a_fast_clock(scene.user.tellwatch(&["watch", "--json", "--refresh", "1"])));
    await_coverage(&mut watch, "full");
    assert_eq!(heartbeat.next().head[0], "GET / HTTP/1.1");

    let event = |delay| serde_json::from_str::<Value>(&hook.next_after(delay).body).unwrap()["event"].clone();
    let log = |user: &tellwatch_tests::User| fs::read_to_string(user.path("tellwatch.txt")).unwrap_or_default();
    scene.beacons[1].stop();
    scene.deliver(&mut watch, 1);
    let (event_of_mail, to_phone) = (event(Duration::ZERO), ntfy.next());
    assert!(
        event_of_mail == "mail"
            && to_phone.head[0].starts_with("POST /my-secret-topic?")
            && to_phone.body == "New mail"
    );
    eventually("the command has run", || log(&scene.user).ends_with('\n'));
    scene.user.run(&["mute", SENDER_ADDRESS]).succeeds();
    scene.deliver(&mut watch, 2);
    assert_eq!(event(OUTAGE_DELAY), "outage");
    scene.beacons[1].restart();
    assert_eq!(event(STEADY), "recovery");

    eventually("each has had its run", || log(&scene.user).lines().count() == 3);
    let lines = Vec::from_iter(log(&scene.user).lines().map(str::to_owned));
    assert_eq!(lines[0], "New mail from @typed \"$(touch ran)\" Byron");
    assert!(lines[1].contains("RAIDA 14 unreachable") && lines[2].starts_with("Watching for mail again"), "{lines:?}");
    watch.stop();
}
