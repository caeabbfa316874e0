//! The language follows the system unless the settings name one. Codes and reports stay as they are.

use tellwatch_tests::Kind;

use crate::scene::{Scene, set_in_settings};

/// The words of a message that has no arguments, as its catalogue has them.
fn words(language: &str, id: &str) -> String {
    let folder = std::fs::read_dir(format!("{}/../locales/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let files = folder.map(|entry| entry.unwrap().path());
    let catalogue: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    catalogue.lines().find_map(|line| line.strip_prefix(&format!("{id} = "))).unwrap().to_owned()
}

#[test]
fn the_setting_chooses_the_language() {
    let scene = Scene::with(Kind::MODERN);
    for language in ["de", "en", "es", "fr", "zh"] {
        set_in_settings(&scene.user, "language", &format!("{language:?}"));
        scene.user.run(&["status"]).fails_saying(&words(language, "cli-not-running"));
    }
}

/// macOS has a setting of its own for the language, and Tellwatch reads no variable there.
#[cfg(not(target_os = "macos"))]
mod by_variables {
    use tellwatch_tests::{Outcome, User, Watch};

    use super::*;
    use crate::scene::await_coverage;

    fn run_in(locale: &str, user: &User, arguments: &[&str]) -> Outcome {
        Outcome::of(user.tellwatch(arguments).env("LC_ALL", locale))
    }

    #[test]
    fn help_and_errors_follow_the_system() {
        let user = User::new();
        for (locale, language) in [
            ("de_AT.UTF-8", "de"),
            ("es_MX.UTF-8", "es"),
            ("fr_FR", "fr"),
            ("zh_CN.UTF-8", "zh"),
            ("fi_FI.UTF-8", "en"),
        ] {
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

    #[test]
    fn the_variables_rank_as_in_gettext_and_traditional_chinese_is_not_simplified() {
        let user = User::new();
        for (variables, language) in [
            (&[("LC_ALL", "C"), ("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de")][..], "en"),
            (&[("LC_ALL", "C.UTF-8"), ("LANG", "de_DE.UTF-8")], "en"),
            (&[("LC_ALL", ""), ("LC_MESSAGES", "fr_FR"), ("LANG", "de_DE.UTF-8")], "fr"),
            (&[("LANGUAGE", "zh_TW:en")], "en"),
            (&[("LANGUAGE", "zh_HK:es")], "es"),
            (&[("LANGUAGE", "zh_SG:en")], "zh"),
        ] {
            Outcome::of(user.tellwatch(&["status"]).envs(variables.iter().copied()))
                .fails_saying(&words(language, "cli-not-running"));
        }
    }

    #[test]
    fn times_follow_lc_time_and_a_name_in_hebrew_is_isolated() {
        let scene = Scene::with(Kind::MODERN);
        scene.client.add_contact(tellwatch_tests::SENDER, "דנה", "");
        scene.deliver(&mut scene.watching(), 1);
        let listed = |time| {
            let variables = [("LC_ALL", ""), ("LANG", "en_US.UTF-8"), ("LC_TIME", time)];
            Outcome::of(scene.user.tellwatch(&["mail"]).envs(variables)).succeeds().stdout
        };
        let has_twelve_hours = |text: &str| text.contains("AM") || text.contains("PM");
        assert_eq!(["", "en_GB.UTF-8", "C"].map(|time| has_twelve_hours(&listed(time))), [true, false, false]);
        assert!(listed("de_DE.UTF-8").contains("Mail from \u{2068}דנה\u{2069}"));
    }
}
