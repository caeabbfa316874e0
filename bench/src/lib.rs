//! What `scripts/bench` runs. docs/performance.md describes the method.

#![cfg(target_os = "linux")]

mod lines;
mod measures;
mod peers;
mod samples;
mod screen;
mod subscriber;
mod table;
mod usage;

use std::{env, fs, process::ExitCode, thread};

use crate::{
    measures::{catch_up, idle, latency, launch, mailboxes, panel, soak, storm, traffic},
    peers::bare_client,
    table::{Row, Section},
};

type Measure = (&'static str, fn() -> Vec<Row>);

/// It only waits, so the untimed sections run meanwhile.
const WAITING: &[Measure] = &[("idle", idle::measure)];
const UNTIMED: &[Measure] = &[("panel", panel::measure), ("mailboxes", mailboxes::measure), ("soak", soak::measure)];
const ALONE: &[Measure] = &[
    ("latency", latency::measure),
    ("launch", launch::measure),
    ("catch-up", catch_up::measure),
    ("traffic", traffic::measure),
    ("storm", storm::measure),
];

const MISSED: u8 = 1;
const MISUSED: u8 = 2;

/// Takes the names of sections. With none, all are run.
pub fn run(arguments: &[String]) -> ExitCode {
    match arguments {
        [role, address] if role == bare_client::ROLE => bare_client::poll_forever(address),
        [role] if role == traffic::ROLE => traffic::count_on_fast_clock(),
        chosen => return measure(chosen),
    }
    ExitCode::SUCCESS
}

fn measure(chosen: &[String]) -> ExitCode {
    let names: Vec<_> = [WAITING, UNTIMED, ALONE].concat().iter().map(|(name, _)| *name).collect();
    if chosen.iter().any(|name| !names.contains(&name.as_str())) {
        eprintln!("Usage: scripts/bench [SECTION]...\nSections: {}", names.join(" "));
        return MISUSED.into();
    }
    if has_routes() {
        eprintln!("Some peers probe the internet. Run scripts/bench, which keeps them on loopback.");
        return MISUSED.into();
    }
    let run_chosen = |measures: &[Measure]| -> Vec<Section> {
        let measures = measures.iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|one| one == name));
        measures.map(|&(name, measure)| Section::run(name, measure)).collect()
    };
    let mut sections = thread::scope(|scope| {
        let waiting = scope.spawn(|| run_chosen(WAITING));
        let untimed = run_chosen(UNTIMED);
        waiting.join().unwrap().into_iter().chain(untimed).collect::<Vec<_>>()
    });
    sections.extend(run_chosen(ALONE));
    table::print(&sections);
    if sections.iter().all(Section::holds) { ExitCode::SUCCESS } else { MISSED.into() }
}

fn has_routes() -> bool {
    fs::read_to_string("/proc/net/route").unwrap().lines().nth(1).is_some()
}

fn this_program() -> std::path::PathBuf {
    env::current_exe().unwrap()
}
