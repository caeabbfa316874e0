//! Running a test again as root of its own network and mounts, which are private to it and end with it.

use std::{
    env,
    fs::File,
    io::{self, Write},
    process::Command,
};

use tellwatch_tests::Outcome;

const INSIDE: &str = "TELLWATCH_TEST_IN_NAMESPACE";
/// Names the file from which `scripts/test` lists the skipped tests in its summary.
const SKIPS: &str = "TELLWATCH_TEST_SKIPS";

/// Skipped, and says so, where the script `trial` cannot be run in such a namespace.
pub(crate) fn in_namespace(trial: &str, test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let this_test = std::thread::current().name().unwrap().to_owned();
    if !unshared().args(["sh", "-ec", trial]).output().is_ok_and(|trial| trial.status.success()) {
        return skip(&format!("{this_test}: it needs a namespace in which `{trial}` works\n"));
    }
    let inside =
        Outcome::of(unshared().arg(env::current_exe().unwrap()).args(["--exact", &this_test]).env(INSIDE, "1"));
    assert!(inside.stdout.contains("1 passed"), "{}{}", inside.stdout, inside.stderr);
}

fn skip(test_and_reason: &str) {
    // Not `eprint!`, which the harness hides for a test that passes.
    io::stderr().write_all(format!("skipped {test_and_reason}").as_bytes()).unwrap();
    if let Some(list) = env::var_os(SKIPS) {
        File::options().append(true).open(list).unwrap().write_all(test_and_reason.as_bytes()).unwrap();
    }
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
