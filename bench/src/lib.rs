//! What `scripts/bench` runs. docs/performance.md describes the method.

#![cfg(target_os = "linux")]

mod archive;
mod lines;
mod measures;
mod meter;
mod peers;
mod samples;
mod screen;
mod subscriber;
mod table;
mod usage;

use std::{env, fs, process::ExitCode, thread};

use crate::{
    measures::{catch_up, idle, latency, launch, mailboxes, panel, search, size, soak, storm, traffic, writes},
    peers::bare_client,
    table::{Measure, RESULTS, Section},
};

/// These read memory and counters, not the time of day, so the two lanes of a stage run side by side. The first stage
/// keeps the machine quiet, since a busy one would add context switches and CPU time.
const STAGES: [[&[Measure]; 2]; 2] = [
    [
        &[("idle", RESULTS, idle::measure)],
        &[("writes", RESULTS, writes::measure), ("mailboxes", RESULTS, mailboxes::measure)],
    ],
    [&[("panel", RESULTS, panel::measure)], &[("soak", RESULTS, soak::measure)]],
];
const ALONE: &[Measure] = &[
    ("latency", RESULTS, latency::measure),
    ("launch", RESULTS, launch::measure),
    ("catch-up", RESULTS, catch_up::measure),
    ("search", RESULTS, search::measure),
    ("size", RESULTS, size::measure),
    ("traffic", traffic::COLUMNS, traffic::measure),
    ("storm", storm::COLUMNS, storm::measure),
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
    let names: Vec<_> = STAGES.into_iter().flatten().flatten().chain(ALONE).map(|(name, ..)| *name).collect();
    if chosen.iter().any(|name| !names.contains(&name.as_str())) {
        eprintln!("Usage: scripts/bench [SECTION]...\nSections: {}", names.join(" "));
        return MISUSED.into();
    }
    if has_routes() {
        eprintln!("Some peers probe the internet. Run scripts/bench, which keeps them on loopback.");
        return MISUSED.into();
    }
    let is_chosen = |(name, ..): &&Measure| chosen.is_empty() || chosen.iter().any(|one| one == name);
    let run_chosen = |measures: &[Measure]| measures.iter().filter(is_chosen).map(Section::run).collect::<Vec<_>>();
    let mut sections = Vec::new();
    for stage in STAGES {
        thread::scope(|scope| {
            let lanes = stage.map(|lane| scope.spawn(move || run_chosen(lane)));
            sections.extend(lanes.into_iter().flat_map(|lane| lane.join().unwrap()));
        });
    }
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
