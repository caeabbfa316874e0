use std::process::ExitCode;

#[cfg(target_os = "linux")]
fn main() -> ExitCode {
    tellwatch_bench::run(&std::env::args().skip(1).collect::<Vec<_>>())
}

#[cfg(not(target_os = "linux"))]
fn main() -> ExitCode {
    eprintln!("The benchmark runs on Linux only.");
    ExitCode::FAILURE
}
