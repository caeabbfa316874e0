use std::{io, path::Path};

/// A sentence or two for the user: the cause, then the next step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! error {
    ($($message:tt)*) => { $crate::error::Error(tellwatch_words::text!($($message)*)) };
}
pub(crate) use error;

impl Error {
    pub(crate) fn reading(path: &Path, cause: &io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => error!("error-no-such-path", path = shown(path)),
            _ => error!("error-reading", path = shown(path), cause = in_plain_words(cause)),
        }
    }

    pub(crate) fn writing(path: &Path, cause: &io::Error) -> Self {
        error!("error-writing", path = shown(path), cause = in_plain_words(cause))
    }

    pub(crate) fn starting(cause: &io::Error) -> Self {
        error!("error-cannot-start", cause = in_plain_words(cause))
    }

    pub(crate) fn newer_version(path: &Path) -> Self {
        error!("error-newer-version", path = shown(path))
    }
}

/// The system's own words, without its error number.
pub(crate) fn in_plain_words(cause: &io::Error) -> String {
    let words = cause.to_string();
    words.split(" (os error").next().unwrap_or_default().to_owned()
}

/// A path for a message. File names are others' text too.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{FFFD}")
}
