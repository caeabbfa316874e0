//! The sizes of the programs that a package holds.

use tellwatch_tests::program;

use crate::table::Row;

/// Half of what the command line took before it was built for size.
const MOST_MB: f64 = 9.5;

pub(crate) fn measure() -> Vec<Row> {
    let mb = |name| program(name).metadata().unwrap().len() as f64 / 1e6;
    let [command_line, tray, panel, bare] = ["tellwatch", "tellwatch-tray", "tellwatch-panel", "bare-tauri"].map(mb);
    vec![
        Row::new("Size of the command line", format!("{command_line:.1} MB"))
            .target(&format!("{MOST_MB} MB"), command_line <= MOST_MB),
        Row::new("Size of the tray app and of its panel", format!("{tray:.1} and {panel:.1} MB"))
            .beside(format!("Bare Tauri {bare:.1}")),
    ]
}
