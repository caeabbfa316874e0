use serde::Serialize;
use tellwatch_wire::{Address, RaidaId};

use super::{BeaconView, Coverage, Request, TellView};

/// One line of `tellwatch watch`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Tell(TellView),
    Count {
        mailbox: Address,
        raida: RaidaId,
        retained: u32,
    },
    Beacon {
        mailbox: Address,
        #[serde(flatten)]
        beacon: Box<BeaconView>,
    },
    Coverage {
        mailbox: Address,
        coverage: Coverage,
    },
    Warning(Warning),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Warning {
    pub mailbox: Option<Address>,
    pub raida: Option<RaidaId>,
    pub code: String,
    pub message: String,
    /// The same in few words, for a line on a terminal.
    #[serde(skip)]
    pub brief: String,
}

/// Plain text, for the desktop to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    pub title: String,
    pub body: String,
    pub sound: bool,
}

/// A notification, with what can be done from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Alert {
    /// Names it to `Desktop::revise` and `Desktop::withdraw`.
    pub id: u32,
    pub notification: Notification,
    /// What a click on the notification itself asks.
    pub on_click: Request,
    /// Each label, and what it asks.
    pub buttons: Vec<(String, Request)>,
}
