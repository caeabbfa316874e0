//! The event lines for a change of coverage, and for a warning that has begun.

use std::collections::{HashMap, HashSet};

use tellwatch_wire::{Address, RaidaId};

use super::context::Context;
use crate::{
    present,
    view::{Coverage, Event, Warning},
};

/// What the event lines last said.
#[derive(Default)]
pub(super) struct Announcer {
    coverages: HashMap<Address, Coverage>,
    warnings: HashSet<(Option<Address>, Option<RaidaId>, String)>,
}

impl Announcer {
    pub(super) fn announce_changes(&mut self, cx: &mut Context) {
        self.coverages.retain(|&address, _| cx.state.mailbox(address).is_some());
        for mailbox in &cx.state.mailboxes {
            let (coverage, before) = (mailbox.coverage(), self.coverages.get(&mailbox.address()));
            let is_starting = before.is_none() && coverage == Coverage::None && !mailbox.is_settled();
            if !is_starting && before != Some(&coverage) {
                self.coverages.insert(mailbox.address(), coverage);
                cx.events.push(Event::Coverage { mailbox: mailbox.address(), coverage });
            }
        }
        let key = |warning: &Warning| (warning.mailbox, warning.raida, warning.code.clone());
        let standing = present::standing_warnings(&cx.state);
        let before = std::mem::replace(&mut self.warnings, standing.iter().map(key).collect());
        for warning in standing.into_iter().filter(|warning| !before.contains(&key(warning))) {
            cx.events.push(Event::Warning(warning));
        }
    }
}
