//! Running a test again as root of its own network and mounts, which are private to it and end with it.

use std::{
    env,
    io::{self, Write},
    process::Command,
};

use tellwatch_tests::Outcome;

const INSIDE: &str = "TELLWATCH_TEST_IN_NAMESPACE";

/// Skipped, and says so, where the script `trial` cannot be run in such a namespace.
pub(crate) fn in_namespace(trial: &str, test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let this_test = std::thread::current().name().unwrap().to_owned();
    if !unshared().args(["sh", "-ec", trial]).output().is_ok_and(|trial| trial.status.success()) {
        // Not `eprintln!`, which the harness hides for a test that passes.
        let notice = format!("skipped {this_test}: it needs a namespace in which `{trial}` works\n");
        return io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    let inside =
        Outcome::of(unshared().arg(env::current_exe().unwrap()).args(["--exact", &this_test]).env(INSIDE, "1"));
    assert!(inside.stdout.contains("1 passed"), "{}{}", inside.stdout, inside.stderr);
}

#[track_caller]
pub(crate) fn shell(script: &str) {
    Outcome::of(Command::new("sh").args(["-ec", script])).succeeds();
}

fn unshared() -> Command {
    let mut command = Command::new("unshare");
    command.args(["--user", "--map-root-user", "--net", "--mount"]);
    command
}
