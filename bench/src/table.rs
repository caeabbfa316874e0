//! The results, as a Markdown table.

use std::{fs, panic::catch_unwind, thread::available_parallelism, time::Instant};

pub(crate) struct Row {
    measure: String,
    result: String,
    beside: String,
    target: String,
    holds: Option<bool>,
}

impl Row {
    pub(crate) fn new(measure: impl Into<String>, result: impl Into<String>) -> Self {
        let (beside, target, holds) = Default::default();
        Self { measure: measure.into(), result: result.into(), beside, target, holds }
    }

    pub(crate) fn beside(self, peers: impl Into<String>) -> Self {
        Self { beside: peers.into(), ..self }
    }

    pub(crate) fn target(self, target: &str, holds: bool) -> Self {
        Self { target: target.into(), holds: Some(holds), ..self }
    }
}

pub(crate) struct Section {
    name: &'static str,
    rows: Vec<Row>,
    /// The one-minute load average as it ended.
    load: String,
}

impl Section {
    /// One that breaks down counts as a miss, and the others still run.
    pub(crate) fn run(name: &'static str, measure: fn() -> Vec<Row>) -> Self {
        eprintln!("==> {name}");
        let started = Instant::now();
        let broken = |_| vec![Row::new(name, "not measured: see the error above").target("", false)];
        let rows = catch_unwind(measure).unwrap_or_else(broken);
        eprintln!("    {name} took {} s", started.elapsed().as_secs());
        Self { name, rows, load: read("/proc/loadavg").split(' ').take(1).collect() }
    }

    pub(crate) fn holds(&self) -> bool {
        self.rows.iter().all(|row| row.holds != Some(false))
    }
}

pub(crate) fn print(sections: &[Section]) {
    let mut lines = vec![["Measure", "Tellwatch", "Beside", "Target", "Holds"]];
    lines.extend(sections.iter().flat_map(|section| &section.rows).map(|row| {
        let verdict = row.holds.map_or("", |holds| if holds { "yes" } else { "NO" });
        [&*row.measure, &row.result, &row.beside, &row.target, verdict]
    }));
    let widths = [0, 1, 2, 3, 4].map(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap());
    let rules = widths.map(|width| "-".repeat(width));
    lines.insert(1, rules.each_ref().map(String::as_str));
    for line in lines {
        let cells: Vec<_> = line.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        println!("| {} |", cells.join(" | "));
    }
    let loads: Vec<_> = sections.iter().map(|section| format!("{} {}", section.name, section.load)).collect();
    println!("\n{}\nLoad average at the end of each section: {}.", machine(), loads.join(", "));
}

fn machine() -> String {
    let after = |file, name| {
        let value = read(file).lines().find_map(|line| line.strip_prefix(name).map(str::to_owned));
        value.unwrap_or_default().trim_matches([' ', '\t', ':', '"']).to_owned()
    };
    format!(
        "{}, {} cores, {}, Linux {}.",
        after("/proc/cpuinfo", "model name"),
        available_parallelism().unwrap(),
        after("/etc/os-release", "PRETTY_NAME="),
        read("/proc/sys/kernel/osrelease").trim()
    )
}

fn read(file: &str) -> String {
    fs::read_to_string(file).unwrap_or_default()
}
