//! What `tellwatch-tray` and `tellwatch-panel` both know. It names nothing of Tauri, or the tray would load WebKit.

pub mod orders;
pub mod programs;

pub const NAME: &str = "Tellwatch";
/// As in tauri.conf.json.
pub const IDENTIFIER: &str = "org.tellwatch.Tellwatch";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The exit code, the same as the command line's.
pub const FAILURE: u8 = 3;

/// For help, the version or a mistake in the arguments.
pub fn print_usage(usage: &clap::Error) -> std::process::ExitCode {
    let _ = usage.print();
    if usage.use_stderr() { FAILURE } else { 0 }.into()
}
