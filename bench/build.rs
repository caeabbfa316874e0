//! Tauri's `generate_context!` needs the `OUT_DIR` that only a crate with a build script gets.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
