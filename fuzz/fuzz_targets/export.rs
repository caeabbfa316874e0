//! Any bytes as the file that `tellwatch add` is given. `seeds/export` has a whole export to start from.

#![no_main]

use std::fs;

use libfuzzer_sys::fuzz_target;
use tellwatch_engine::{Home, ask, list, view::SetUp};
use tempfile::TempDir;

fuzz_target!(|bytes: &[u8]| {
    // Settings are flushed to the disk, which costs nothing in memory.
    let folder = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap();
    let (home, path) = (Home::at(&folder.path().join("home")), folder.path().join("export.json"));
    fs::write(&path, bytes).unwrap();
    let added = ask(&home, SetUp { path: Some(path), ..SetUp::default() });
    // Whatever was in the file, the settings can still be read, and they have what was said to be added.
    let listed = list(&home).unwrap();
    if let Ok(added) = added {
        assert!(listed.iter().any(|mailbox| mailbox.address == added.address && !mailbox.legacy_fetch));
    }
});
