//! The steps of a release that can be tried without building it.
#![cfg(target_os = "linux")]

use std::{fs, path::Path, process::Command};

use tellwatch_tests::Outcome;

const PACKAGES: [&str; 7] = [
    "Tellwatch-1.2.3-1.x86_64.rpm",
    "Tellwatch_1.2.3_amd64.AppImage",
    "Tellwatch_1.2.3_amd64.deb",
    "Tellwatch_1.2.3_universal.dmg",
    "Tellwatch_1.2.3_x64-portable.zip",
    "Tellwatch_1.2.3_x64-setup.exe",
    "tellwatch_1.2.3_x86_64-server.tar.gz",
];

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn the_checksums_cover_every_package_and_none_may_be_missing() {
    let folder = tempfile::tempdir().unwrap();
    let checksums =
        |version| Outcome::of(Command::new(project().join("scripts/checksums")).arg(version).arg(folder.path()));
    PACKAGES.iter().for_each(|name| fs::write(folder.path().join(name), name).unwrap());
    checksums("1.2.4").exits_with(1);
    checksums("1.2.3").succeeds();
    let checked =
        Outcome::of(Command::new("sha256sum").args(["--check", "SHA256SUMS"]).current_dir(&folder)).succeeds();
    assert!(PACKAGES.iter().all(|name| checked.stdout.contains(name)), "{checked:?}");

    fs::remove_file(folder.path().join(PACKAGES[6])).unwrap();
    assert!(checksums("1.2.3").exits_with(1).stderr.contains(PACKAGES[6]));
}

/// Runs the check of imports on a program for which `objdump` lists these.
fn check_imports(imports: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let listing = String::from_iter(imports.iter().map(|name| format!("\tDLL Name: {name}\r\n")));
    fs::write(folder.path().join("tellwatch-tray.exe"), listing).unwrap();
    let script = r#"source scripts/lib/install.sh; source scripts/lib/package-windows.sh
        objdump() { cat "$2"; }; check_imports "$0""#;
    Outcome::of(Command::new("bash").args(["-ec", script]).arg(folder.path()).current_dir(project()))
}

#[test]
fn a_windows_program_may_import_the_universal_c_runtime_and_not_that_of_visual_cpp() {
    let parts = ["heap", "locale", "math", "runtime", "stdio", "string"];
    let universal = parts.map(|part| format!("api-ms-win-crt-{part}-l1-1-0.dll"));
    check_imports(&Vec::from_iter(universal.iter().map(String::as_str).chain(["KERNEL32.dll"]))).succeeds();
    assert!(check_imports(&["KERNEL32.dll", "VCRUNTIME140.dll"]).exits_with(1).stderr.contains("VCRUNTIME140.dll"));
}

#[test]
fn the_set_up_and_its_checks_name_the_toast_activator_that_the_tray_app_serves() {
    let read = |file| fs::read_to_string(project().join(file)).unwrap().to_lowercase().replace('_', "-");
    let set_up = read("packaging/windows/setup.nsi");
    let class = &set_up.split_once("!define activator \"{").unwrap().1[..36];
    for file in ["src-tauri/src/tray/system/windows/activator.rs", ".github/workflows/release.yml"] {
        assert!(read(file).contains(class), "{class} in {file}");
    }
}
