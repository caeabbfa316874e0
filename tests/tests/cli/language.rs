//! The language follows the system unless the settings name one. Codes and reports stay as they are.

use tellwatch_tests::{Kind, Outcome, User, Watch};

use crate::scene::{Scene, await_coverage, set_in_settings};

/// The words of a message that has no arguments, as its catalogue has them.
fn words(language: &str, id: &str) -> String {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../locales")).unwrap();
    let files = folder.map(|entry| entry.unwrap().path()).filter(|path| path.file_prefix().unwrap() == language);
    let catalogue: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    catalogue.lines().find_map(|line| line.strip_prefix(&format!("{id} = "))).unwrap().to_owned()
}

fn run_in(locale: &str, user: &User, arguments: &[&str]) -> Outcome {
    Outcome::of(user.tellwatch(arguments).env("LC_ALL", locale))
}

#[test]
fn help_and_errors_follow_the_system() {
    let user = User::new();
    for (locale, language) in
        [("de_AT.UTF-8", "de"), ("es_MX.UTF-8", "es"), ("fr_FR", "fr"), ("zh_CN.UTF-8", "zh"), ("fi_FI.UTF-8", "en")]
    {
        let help = run_in(locale, &user, &["mail", "--help"]).succeeds().stdout;
        for id in ["cli-help-mail", "cli-heading-usage", "cli-heading-options", "cli-help-help"] {
            assert!(help.contains(&words(language, id)), "{id} in {help}");
        }
        run_in(locale, &user, &["status"]).fails_saying(&words(language, "cli-not-running"));
    }
}

#[test]
fn the_setting_overrides_the_system_in_a_running_watcher_too() {
    let scene = Scene::with(Kind::MODERN);
    let mut watch = Watch::start(scene.user.tellwatch(&["watch", "--json"]).env("LC_ALL", "de_DE.UTF-8"));
    await_coverage(&mut watch, "full");
    let verdict = &scene.user.run(&["status", "--json"]).succeeds().json()["verdict"];
    assert!(verdict["claim"] == "no_mail" && verdict["headline"] != "No new mail", "{verdict}");
    let report = run_in("de_DE.UTF-8", &scene.user, &["report"]).succeeds().stdout;
    assert!(report.contains("the watcher is running") && report.contains("Z  reachable"), "{report}");

    set_in_settings(&scene.user, "language", "\"en\"");
    scene.user.status_when("it speaks English", |status| status["verdict"]["headline"] == "No new mail");
    assert!(run_in("de_DE.UTF-8", &scene.user, &["list"]).succeeds().stdout.contains("Keys from"));
}
