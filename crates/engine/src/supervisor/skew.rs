//! Clock skew for beacons without Status, from their RAIDAs' web servers. It rides on the health checks, and has no timer.

use std::{collections::HashMap, time::Duration};

use tellwatch_wire::RaidaId;

use super::context::{Context, Message, Task};
use crate::net;

const INTERVAL: Duration = Duration::from_hours(6);

#[derive(Default)]
pub(super) struct WebClocks(HashMap<RaidaId, Reading>);

struct Reading {
    address: String,
    /// The uptime at which it was asked for.
    asked_at: Duration,
    /// Dropping it drops the answer.
    _request: Task,
    skew: Option<i64>,
}

impl WebClocks {
    /// Our clock has been set, so no reading holds any more.
    pub(super) fn forget(&mut self) {
        self.0.clear();
    }

    pub(super) fn review(&mut self, cx: &mut Context) {
        self.0.retain(|&raida, reading| cx.state.settings.web_time_address(raida).as_ref() == Some(&reading.address));
        for (raida, address) in cx.state.web_time_addresses() {
            let last = self.0.get(&raida);
            if last.is_none_or(|last| last.asked_at + INTERVAL <= cx.now.uptime) {
                let (skew, asking) =
                    (last.and_then(|last| last.skew), net::web_skew(cx.dependencies.world.clone(), address.clone()));
                let _request = Task(cx.spawn(async move { Message::WebSkew(raida, asking.await) }));
                self.0.insert(raida, Reading { address, asked_at: cx.now.uptime, _request, skew });
            }
        }
        cx.changes.states |= cx.state.set_web_skews(|raida| self.0.get(&raida)?.skew);
    }

    pub(super) fn on_answer(&mut self, cx: &mut Context, raida: RaidaId, skew: Option<i64>) {
        if let Some(reading) = self.0.get_mut(&raida) {
            reading.skew = skew;
        }
        self.review(cx);
        // Reading the system's certificates takes megabytes.
        crate::platform::release_free_memory();
    }
}
