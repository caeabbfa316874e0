//! Help, completions, man pages, and mistakes in the arguments.

use tellwatch_tests::User;

const COMMANDS: [&str; 16] = [
    "add", "list", "set", "remove", "check", "watch", "status", "mail", "trace", "network", "open", "seen", "mute",
    "unmute", "dismiss", "report",
];

#[test]
fn help_completions_and_man_pages_cover_every_command() {
    let user = User::new();
    let help = user.run(&["--help"]).succeeds().stdout;
    let completions = user.run(&["completions", "bash"]).succeeds().stdout;
    user.run(&["man", "pages"]).succeeds();
    for command in COMMANDS {
        assert!(help.contains(&format!("  {command} ")) && completions.contains(command), "{command}");
        assert!(
            user.run(&[command, "--help"])
                .succeeds()
                .stdout
                .contains(&format!("Usage: tellwatch{} {command}", std::env::consts::EXE_SUFFIX))
        );
        assert!(user.path(format!("pages/tellwatch-{command}.1")).is_file(), "{command}");
    }
    assert!(!user.tellwatch_home().exists());
}

#[test]
fn the_version_is_printed() {
    let version = User::new().run(&["--version"]).succeeds().stdout;
    assert_eq!(version.trim(), concat!("tellwatch ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_mistake_exits_with_3_and_names_what_is_wrong() {
    let user = User::new();
    for (arguments, words) in [
        (&[][..], "Usage:"),
        (&["chekc"], "check"),
        (&["check", "--jsno"], "--json"),
        (&["watch", "--refresh", "0"], "1 or more"),
        (&["add", "--legacy-fetch", "maybe"], "yes, no"),
        (&["add", "--beacon", "25"], "0 to 24"),
        (&["add", "--beacon", "11=beacon.example"], "not a host and a port"),
        (&["set", "51.254@bit"], "--name"),
        (&["set", "51.254@bit", "--quiet-hours", "22:00"], "such as 22:00-07:00"),
        (&["set", "51.254@bit", "--quiet-hours", "25:00-07:00"], "such as 22:00-07:00"),
        (&["set", "51.254@bit", "--notify", "friends"], "everyone, contacts, nobody"),
        (&["mail", "--limit", "few"], "whole number"),
        (&["mute", "Ada"], "is not a QMail address"),
    ] {
        assert_eq!(user.run(arguments).fails_saying(words).stdout, "");
    }
}
