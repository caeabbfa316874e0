//! The log is quoted in public reports, so nothing logs an address, a name, a subject or a path.

use std::sync::Mutex;

use file_rotate::{ContentLimit, FileRotate, compression::Compression, suffix::AppendCount};

use crate::{Home, home::private_file, store::with_suffix, text};

const FILE_BYTES: usize = 256 << 10;
const OLDER_FILES: usize = 2;

pub(crate) fn start(home: &Home) {
    let (suffix, limit) = (AppendCount::new(OLDER_FILES), ContentLimit::BytesSurpassed(FILE_BYTES));
    let file = FileRotate::new(home.log_file(), suffix, limit, Compression::None, Some(private_file()));
    let ours = tracing_subscriber::filter::filter_fn(|metadata| metadata.target().starts_with("tellwatch"));
    let log = tracing_subscriber::fmt().with_writer(Mutex::new(file)).with_target(false).log_internal_errors(false);
    // This fails only where a log has been started before, which then carries on.
    let _ = tracing::subscriber::set_global_default(tracing_subscriber::layer::SubscriberExt::with(log.finish(), ours));
}

pub(crate) fn tail(home: &Home, lines: usize) -> Vec<String> {
    let read = |suffix| text::read_file(&with_suffix(&home.log_file(), suffix)).map(|bytes| text::decode(&bytes));
    // Just after a rotation, the latest lines are in the file before.
    let log: String = [".1", ""].into_iter().flat_map(read).collect();
    log.lines().skip(log.lines().count().saturating_sub(lines)).map(str::to_owned).collect()
}
