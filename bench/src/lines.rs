use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use tellwatch_tests::{PATIENCE, Running};

/// How `tellwatch watch --json` starts the line for a Tell.
pub(crate) const TELL: &str = r#"{"event":"tell""#;

/// A program that prints Tells, each of which is timed as it is read.
pub(crate) struct TellLines {
    pub(crate) process: Running,
    arrivals: Receiver<Instant>,
}

impl TellLines {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut process = Running::start(command.stdout(Stdio::piped()));
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, arrivals) = mpsc::channel();
        thread::spawn(move || {
            lines.filter(|line| line.starts_with(TELL)).try_for_each(|_| sender.send(Instant::now()))
        });
        Self { process, arrivals }
    }

    pub(crate) fn next_arrival(&self) -> Instant {
        self.arrivals.recv_timeout(PATIENCE).expect("a Tell is printed")
    }
}
