use serde::{Deserialize, Serialize};

/// A place in one beacon's publication order. It means nothing to any other beacon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cursor(pub [u8; 8]);

impl Cursor {
    /// Before everything that is retained.
    pub const START: Self = Self([0; 8]);

    /// Certain only for the recommended encoding, which starts with the RAIDA and the index generation.
    pub fn is_at_or_before(self, other: Self) -> bool {
        self.0[..2] == other.0[..2] && self <= other
    }
}
