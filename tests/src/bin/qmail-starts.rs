//! Usage: qmail-starts TELLWATCH FOLDER STARTS
//!
//! Starts QMail's daemon again and again in an empty folder, beside a watcher and a stream of commands that read its
//! database, and counts the starts in which one of its statements failed. Nine in ten are ended by force. It exits
//! with 1 if any failed, or if Tellwatch has not listed all the mail in the end.

use std::{
    env,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Command, ExitCode, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use tellwatch_tests::{MAILBOX, Mail, Outcome, Qmail, Running, eventually};

fn main() -> ExitCode {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [role, folder, number] if role == "--daemon" => daemon(Path::new(folder), number.parse().unwrap()),
        [tellwatch, folder, starts] => return measure(tellwatch, Path::new(folder), starts.parse().unwrap()),
        _ => panic!("usage: qmail-starts TELLWATCH FOLDER STARTS"),
    }
    ExitCode::SUCCESS
}

/// Collects one mail, prints its failures, and runs until its input ends.
fn daemon(folder: &Path, number: u32) {
    let (qmail, mail) = (Qmail::install(folder).unwrap(), Mail::numbered(number));
    qmail.start();
    qmail.receive(&mail);
    qmail.download(&mail, "Made up");
    println!("{}", qmail.failures().join("; "));
    io::stdin().lines().for_each(drop);
}

/// Returns what failed in it.
fn start_once(folder: &Path, number: u32) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg("--daemon").arg(folder).arg(number.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut daemon = Running::start(&mut command);
    let failures = BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    if number % 10 == 9 {
        daemon.0.wait().unwrap();
    }
    failures
}

fn measure(program: &str, folder: &Path, starts: u32) -> ExitCode {
    let tellwatch = |arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).env("TELLWATCH_HOME", folder.join("home")).env("TELLWATCH_LOOPBACK_ONLY", "1");
        command
    };
    let listed = |limit: u32| {
        let page = Outcome::of(&mut tellwatch(&["mail", "--json", "--limit", &limit.to_string()])).succeeds().json();
        page["mail"].as_array().unwrap().iter().filter(|mail| mail["progress"] == "downloaded").count()
    };
    let qmail = Qmail::install(folder).unwrap();
    qmail.keep_coin(MAILBOX).unwrap();
    Outcome::of(tellwatch(&["add"]).arg(&qmail.folder)).succeeds();
    let _watcher = Running::start(tellwatch(&["watch"]).stdout(Stdio::null()));

    let is_over = AtomicBool::new(false);
    let (failures, commands) = thread::scope(|threads| {
        let reader = || std::iter::from_fn(|| (!is_over.load(Ordering::Relaxed)).then(|| listed(5))).count();
        let readers = [threads.spawn(reader), threads.spawn(reader)];
        let starter = threads.spawn(|| (0..starts).map(|number| start_once(folder, number)).collect::<Vec<_>>()).join();
        is_over.store(true, Ordering::Relaxed);
        (starter.unwrap(), readers.into_iter().map(|reader| reader.join().unwrap()).sum::<usize>())
    });
    let failures = Vec::from_iter(failures.iter().filter(|failure| !failure.is_empty()));
    println!("{} of {starts} starts failed, beside a watcher and {commands} commands", failures.len());
    if let Some(first) = failures.first() {
        println!("The first: {first}");
        return ExitCode::FAILURE;
    }
    eventually("all the mail is listed", || listed(starts) == starts as usize);
    ExitCode::SUCCESS
}
