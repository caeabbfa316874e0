//! What is known of one mailbox and its beacons.

use std::time::Duration;

use jiff::Timestamp;
use tellwatch_wire::{Address, RaidaId};
use tokio::{sync::mpsc, time::Instant};

use super::{client::Client, recorder::Recorder};
use crate::{
    endpoint::Endpoint,
    keeper::Places,
    settings,
    view::{Cause, Coverage, EndpointSource, State},
    watcher::{Health, KeyState, Nudge, Plan},
};

const WORRYING_SKEW_SECONDS: i64 = 60;

pub(crate) struct Watched {
    pub(crate) settings: settings::Mailbox,
    pub(crate) places: Places,
    /// The last look at its files found no key.
    pub(crate) coin_is_away: bool,
    pub(crate) posts: Vec<Post>,
    pub(super) client: Client,
    pub(super) announced_coverage: Option<Coverage>,
}

/// The mailbox on one of its beacons.
pub(crate) struct Post {
    pub(crate) raida: RaidaId,
    pub(crate) endpoint: Endpoint,
    pub(crate) endpoint_source: EndpointSource,
    pub(crate) health: Health,
    /// When the state began, by both clocks.
    pub(crate) since: (Timestamp, Instant),
    /// It has not been reachable since then, and the computer has been awake throughout.
    pub(crate) down_since: Option<Instant>,
    /// Dropping this ends the watcher.
    pub(super) watcher: Option<(mpsc::UnboundedSender<Nudge>, Plan)>,
    pub(super) recorder: Recorder,
}

impl Watched {
    pub(crate) fn new(settings: settings::Mailbox) -> Self {
        let (places, client) = Default::default();
        Self { settings, places, coin_is_away: false, posts: Vec::new(), client, announced_coverage: None }
    }

    /// Gives each beacon in the settings a post at its present address. Those that were there keep their state.
    pub(crate) fn arrange_posts(&mut self, now: Timestamp) {
        let mut old = std::mem::take(&mut self.posts);
        for choice in &self.settings.beacons {
            let (endpoint, endpoint_source) = choice.resolve(&self.places.hosts);
            self.posts.push(match old.iter().position(|post| post.raida == choice.raida) {
                Some(place) => Post { endpoint, endpoint_source, ..old.swap_remove(place) },
                None => Post {
                    raida: choice.raida,
                    endpoint,
                    endpoint_source,
                    health: Health { listing_backlog: !self.settings.paused, ..Health::default() },
                    since: (now, Instant::now()),
                    down_since: None,
                    watcher: None,
                    recorder: Recorder::default(),
                },
            });
        }
    }

    pub(crate) fn address(&self) -> Address {
        self.settings.address
    }

    /// Its name if it has one.
    pub(crate) fn title(&self) -> String {
        self.settings.label().unwrap_or_else(|| self.address().to_string())
    }

    pub(crate) fn coverage(&self) -> Coverage {
        Coverage::of(self.posts.iter().map(|post| post.health.is_watching()))
    }

    /// Mail that the official client receives is being reported.
    pub(crate) fn is_beside_client(&self) -> bool {
        self.client.has_tells
    }

    pub(crate) fn is_refused(&self) -> bool {
        self.posts.iter().any(|post| post.health.state() == State::Rejected)
    }

    pub(crate) fn needs_folder(&self) -> bool {
        self.posts.iter().any(|post| post.health.cause() == Some(Cause::KeyMissing))
            || self.is_refused() && (self.places.is_loose || self.coin_is_away)
    }
}

impl Coverage {
    pub(crate) fn of(watching: impl Iterator<Item = bool> + Clone) -> Self {
        match (watching.clone().any(|is| is), watching.clone().all(|is| is)) {
            (true, true) => Self::Full,
            (true, false) => Self::Partial,
            (false, _) => Self::None,
        }
    }
}

impl Post {
    pub(super) fn nudge(&self, nudge: Nudge) {
        if let Some((nudges, _)) = &self.watcher {
            // A watcher ends only when this sender is dropped.
            let _ = nudges.send(nudge);
        }
    }

    pub(super) fn key(&self) -> Option<&KeyState> {
        self.watcher.as_ref().map(|(_, plan)| &plan.key)
    }

    pub(crate) fn lasted(&self) -> Duration {
        self.since.1.elapsed()
    }

    pub(crate) fn worrying_skew(&self) -> Option<i64> {
        self.health.skew_seconds().filter(|skew| skew.abs() > WORRYING_SKEW_SECONDS)
    }
}
