//! What the two programs say to each other, as lines of JSON on the panel's standard input and output.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Where the icon is, in the units in which the system lays out its monitors: points on macOS, and pixels elsewhere.
pub type Anchor = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    Main,
    Settings,
    /// The page of the mail with this id.
    Mail(u32),
}

/// From the tray. Once its orders end, the panel ends as soon as it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// Load the page unseen, since a click is likely.
    Prepare,
    Show {
        page: Page,
        anchor: Option<Anchor>,
    },
    /// On the icon.
    Click {
        anchor: Option<Anchor>,
        is_second_of_two: bool,
    },
    End,
}

/// From the panel.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// It has been hidden for long enough to end. The count tells the tray whether an order has crossed this.
    Idle { orders_read: u32 },
    /// Why it cannot open, for the user. A tray of any version must be able to read this one.
    Failed(String),
}

pub fn write(mut to: impl Write, line: &impl Serialize) -> io::Result<()> {
    writeln!(to, "{}", serde_json::to_string(line)?)
}

/// Other lines are skipped, since the web view's own programs print to the same place.
pub fn read<T: DeserializeOwned>(from: impl BufRead) -> impl Iterator<Item = T> {
    from.split(b'\n').map_while(Result::ok).filter_map(|line| serde_json::from_slice(&line).ok())
}
