//! The results, as the Markdown tables of docs/performance.md.

use std::{fs, panic::catch_unwind, thread::available_parallelism, time::Instant};

pub(crate) type Columns = &'static [&'static str];
/// A section's name, the table that it belongs in, and what gives its rows.
pub(crate) type Measure = (&'static str, Columns, fn() -> Vec<Row>);

pub(crate) const RESULTS: Columns = &["Measure", "Tellwatch", "Beside it", "Target", "Holds"];

pub(crate) struct Row {
    cells: Vec<String>,
    is_missed: bool,
}

impl Row {
    /// For `RESULTS`.
    pub(crate) fn new(measure: impl Into<String>, result: impl Into<String>) -> Self {
        Self::of([measure.into(), result.into(), String::new(), String::new(), String::new()])
    }

    /// For a table with no targets.
    pub(crate) fn of(cells: impl Into<Vec<String>>) -> Self {
        Self { cells: cells.into(), is_missed: false }
    }

    pub(crate) fn beside(mut self, peers: impl Into<String>) -> Self {
        self.cells[2] = peers.into();
        self
    }

    pub(crate) fn target(mut self, target: &str, holds: bool) -> Self {
        self.cells[3] = target.into();
        self.cells[4] = if holds { "Yes" } else { "**No**" }.into();
        Self { is_missed: !holds, ..self }
    }

    fn line(&self) -> String {
        let cells = self.cells.iter().map(|cell| if cell.is_empty() { " |".into() } else { format!(" {cell} |") });
        format!("|{}\n", cells.collect::<String>())
    }
}

pub(crate) struct Section {
    columns: Columns,
    rows: Vec<Row>,
}

impl Section {
    /// Shows the rows on standard error as soon as it has them. One that breaks down counts as a miss.
    pub(crate) fn run(&(name, columns, measure): &Measure) -> Self {
        eprintln!("==> {name}");
        let started = Instant::now();
        let broken = |_| vec![Row { is_missed: true, ..Row::of([name.into(), "**Not measured**".into()]) }];
        let section = Self { columns, rows: catch_unwind(measure).unwrap_or_else(broken) };
        let load: String = read("/proc/loadavg").split(' ').take(1).collect();
        eprint!("<== {name}: {} s, load average {load}\n{}", started.elapsed().as_secs(), section.lines());
        section
    }

    pub(crate) fn holds(&self) -> bool {
        !self.rows.iter().any(|row| row.is_missed)
    }

    fn lines(&self) -> String {
        self.rows.iter().map(Row::line).collect()
    }
}

pub(crate) fn print(sections: &[Section]) {
    for table in sections.chunk_by(|one, next| one.columns == next.columns) {
        let columns = table[0].columns;
        println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
        table.iter().for_each(|section| print!("{}", section.lines()));
    }
    println!("\n{}", machine());
}

/// Rounded to a whole number, with commas.
pub(crate) fn grouped(number: impl Into<f64>) -> String {
    let digits = format!("{:.0}", number.into());
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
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
