use serde::{Deserialize, Serialize};
use tellwatch_wire::Status;

use crate::view::Mode;

/// What is known of whether a host keeps a Tell that Ping or Peek has returned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Keeping {
    #[default]
    Unknown,
    /// A Tell was fetched, and was still there afterwards.
    Keeps,
    /// Its Status said so, or a Tell was gone. Only a Status that says otherwise lifts this.
    Deletes,
}

/// `status` is `None` for a beacon without group 22.
pub(crate) fn choose_mode(status: Option<&Status>, wait_works: bool, keeping: Keeping, agreed: bool) -> Mode {
    match (status, keeping) {
        (Some(status), _) if status.serves_wait() && wait_works => Mode::Wait,
        (Some(status), _) if status.retains_tells() && status.serves_peek() => Mode::Ping,
        (Some(_), _) => Mode::Count,
        (None, _) if !agreed => Mode::Health,
        (None, Keeping::Deletes) => Mode::Health,
        (None, Keeping::Unknown) => Mode::Peek,
        (None, Keeping::Keeps) => Mode::Ping,
    }
}
