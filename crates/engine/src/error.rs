use std::{io, path::Path};

/// A sentence or two for the user: the cause, then the next step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! error {
    ($($message:tt)*) => { $crate::Error(format!($($message)*)) };
}
pub(crate) use error;

impl Error {
    pub(crate) fn reading(path: &Path, cause: &io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => error!("{} does not exist. Check the path.", shown(path)),
            _ => error!("Cannot read {}: {cause}. Check that you may open it.", shown(path)),
        }
    }

    pub(crate) fn writing(path: &Path, cause: &io::Error) -> Self {
        error!("Cannot write {}: {cause}. Check its permissions and the free disk space.", shown(path))
    }
}

/// A path for a message. File names are others' text too.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{FFFD}")
}
