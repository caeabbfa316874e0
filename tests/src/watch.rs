use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{PATIENCE, Running};

/// A running `tellwatch watch`, killed on drop.
pub struct Watch {
    pub process: Running,
    /// How long to wait for a line.
    pub patience: Duration,
    incoming: Receiver<String>,
    /// Every line so far, and whether it has been handed out.
    lines: Vec<(String, bool)>,
}

impl Watch {
    pub fn start(command: &mut Command) -> Self {
        let mut process = Running::start(command.stdout(Stdio::piped()));
        let stdout = BufReader::new(process.0.stdout.take().unwrap());
        let (sender, incoming) = mpsc::channel();
        std::thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { process, patience: PATIENCE, incoming, lines: Vec::new() }
    }

    /// The oldest event of this type that has not been handed out. Those of other types stay for later.
    #[track_caller]
    pub fn next(&mut self, event: &str) -> Value {
        self.next_where(event, |_| true)
    }

    /// Passes over the events of this type for which `wanted` is false.
    #[track_caller]
    pub fn next_where(&mut self, event: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + self.patience;
        loop {
            let found = parse(&self.take(event, deadline, |line| parse(line)["event"] == event));
            if wanted(&found) {
                return found;
            }
        }
    }

    /// For a watcher without `--json`.
    #[track_caller]
    pub fn line_with(&mut self, words: &str) -> String {
        self.take(words, Instant::now() + self.patience, |line| line.contains(words))
    }

    /// Stops it as a service manager would, which on Windows is by force. Gives every line that it printed.
    #[track_caller]
    pub fn stop(mut self) -> Vec<String> {
        if cfg!(unix) {
            self.process.signal("TERM");
            assert_eq!(self.process.exit_code(), Some(0));
        } else {
            drop(self.process);
        }
        self.lines.into_iter().map(|(line, _)| line).chain(self.incoming).collect()
    }

    /// Stops it, and gives every event of this type that it printed.
    #[track_caller]
    pub fn stop_and_list(self, event: &str) -> Vec<Value> {
        self.stop().iter().map(|line| parse(line)).filter(|found| found["event"] == event).collect()
    }

    #[track_caller]
    fn take(&mut self, what: &str, deadline: Instant, fits: impl Fn(&str) -> bool) -> String {
        let mut place = 0;
        loop {
            if place == self.lines.len() {
                match self.incoming.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Ok(line) => self.lines.push((line, false)),
                    Err(cause) => {
                        let printed: Vec<_> = self.lines.iter().map(|(line, _)| line.as_str()).collect();
                        panic!("the awaited {what:?} did not come ({cause}) after:\n{}", printed.join("\n"))
                    }
                }
            }
            let (line, taken) = &mut self.lines[place];
            if !*taken && fits(line) {
                *taken = true;
                return line.clone();
            }
            place += 1;
        }
    }
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_else(|cause| panic!("{cause} in {line}"))
}
