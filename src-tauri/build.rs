//! Builds the panel, which Tauri then embeds.

use std::{fs, path::Path, process::Command};

const PANEL: &str = "../ui";
const INPUTS: [&str; 7] =
    ["src", "index.html", "package-lock.json", "svelte.config.js", "vite.config.ts", "../icons/app.svg", "../locales"];

fn main() {
    for input in INPUTS {
        println!("cargo::rerun-if-changed={PANEL}/{input}");
    }
    let modified = |name: &str| fs::metadata(Path::new(PANEL).join(name)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"]);
    }
    npm(&["run", "build"]);
    tauri_build::build();
}

fn npm(arguments: &[&str]) {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(PANEL)
        .status()
        .expect("The panel is built with npm. Install Node.js 20 or later, then build again");
    assert!(status.success(), "`npm {}` failed in ui/", arguments.join(" "));
}
