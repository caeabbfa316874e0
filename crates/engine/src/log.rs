//! The log is quoted in public reports, so nothing logs an address, a name, a subject or a path.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    sync::Mutex,
};

use crate::{
    home::{Home, private_file},
    text::{self, with_suffix},
};

const FILE_BYTES: u64 = 256 << 10;

/// Lines are rare, so the file is opened for each, and the log carries on if it has been deleted.
struct LogFile(PathBuf);

impl Write for LogFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.0.metadata().is_ok_and(|file| file.len() > FILE_BYTES) {
            let [older, oldest] = [".1", ".2"].map(|suffix| with_suffix(&self.0, suffix));
            let _ = fs::rename(&older, oldest);
            fs::rename(&self.0, older)?;
        }
        private_file().open(&self.0)?.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn start(home: &Home) {
    let file = Mutex::new(LogFile(home.log_file()));
    let ours = tracing_subscriber::filter::filter_fn(|metadata| metadata.target().starts_with("tellwatch"));
    let log = tracing_subscriber::fmt().with_writer(file).with_target(false).log_internal_errors(false);
    // This fails only where a log has been started before, which then carries on.
    let _ = tracing::subscriber::set_global_default(tracing_subscriber::layer::SubscriberExt::with(log.finish(), ours));
}

pub(crate) fn tail(home: &Home, lines: usize) -> Vec<String> {
    let read = |suffix| text::read_file(&with_suffix(&home.log_file(), suffix)).map(|bytes| text::decode(&bytes));
    // Just after a rotation, the latest lines are in the file before.
    let log: String = [".1", ""].into_iter().flat_map(read).collect();
    log.lines().skip(log.lines().count().saturating_sub(lines)).map(str::to_owned).collect()
}
