//! When a mailbox has been down, or back, for long enough to say so.

use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::Address;
use tokio::time::Instant;

use super::commands::{self, Details};
use crate::{
    model::{AppState, BeaconState, Channel, MailboxState, Now, OUTAGE_DELAY},
    present::{self, Words},
    store::{StateKey, Store, Trigger},
    view::{Coverage, PushService},
};

/// A mailbox this close to the end of its delay joins another's notification.
const JOINING: Duration = Duration::from_secs(60);
/// A recovery must hold this long, so that a beacon that comes and goes makes one outage.
const STEADY: Duration = Duration::from_secs(90);
/// After an outage that began within this of the last one's end, a recovery must hold this long.
const STEADY_AFTER_RELAPSE: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Level {
    #[default]
    Up,
    /// Some beacon is down.
    Partial,
    /// No beacon is left.
    Blind,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Levels {
    /// The level that the mailbox has had for long enough to report it.
    reached: Level,
    /// When it reached that level. This tells one outage from the next.
    since: Option<Timestamp>,
    /// The level that each channel last reported, by the channel's name. It lags during a snooze.
    notified: BTreeMap<String, Level>,
}

/// The outages, or the recoveries, that one notification reports.
#[derive(Hash)]
pub(super) struct PendingOutages {
    pub(super) is_outage: bool,
    levels: Vec<(Address, Level, Option<Timestamp>)>,
}

#[derive(Default)]
pub(crate) struct Outages {
    levels: HashMap<Address, Levels>,
    last_recoveries: HashMap<Address, Recovery>,
    wake_at: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Recovery {
    at: Instant,
    was_short_lived: bool,
}

impl Outages {
    pub(crate) fn wake_at(&self) -> Option<Instant> {
        self.wake_at
    }

    /// Gives each mailbox its next level once the delay for that is over. Returns whether any level changed.
    pub(crate) fn advance(&mut self, state: &AppState, store: &mut Store, has_desktop: bool, now: Now) -> bool {
        self.levels.retain(|&address, _| state.mailbox(address).is_some());
        let mut coming = Vec::new();
        for mailbox in state.active() {
            let levels = self.levels.entry(mailbox.address()).or_insert_with(|| {
                store.read(|db| db.get(&StateKey::OutageLevels(mailbox.address()))).unwrap_or_default()
            });
            let has_relapsed = self.last_recoveries.get(&mailbox.address()).is_some_and(|last| last.was_short_lived);
            let steady = if has_relapsed { STEADY_AFTER_RELAPSE } else { STEADY };
            coming.extend(next_level(mailbox, levels.reached, steady).map(|(due, level)| (due, level, mailbox)));
        }
        let is_worse = |level: Level, mailbox: &MailboxState| level > self.levels[&mailbox.address()].reached;
        let due_now: Vec<_> = coming
            .iter()
            .filter(|(due, ..)| *due <= now.instant)
            .map(|&(_, level, mailbox)| is_worse(level, mailbox))
            .collect();
        let joins = |&(due, level, mailbox): &(Instant, Level, &MailboxState)| {
            due <= now.instant + JOINING && due_now.contains(&is_worse(level, mailbox))
        };
        let (moving, later): (Vec<_>, Vec<_>) = coming.into_iter().partition(joins);
        self.wake_at = if moving.is_empty() { later.iter().map(|&(due, ..)| due).min() } else { Some(now.instant) };

        for &(_, level, mailbox) in &moving {
            let levels = self.levels.entry(mailbox.address()).or_default();
            let is_outage = level > levels.reached;
            levels.reached = level;
            levels.since = Some(now.wall);
            if !is_outage {
                self.last_recoveries.insert(mailbox.address(), Recovery { at: now.instant, was_short_lived: false });
            } else if let Some(last) = self.last_recoveries.get_mut(&mailbox.address()) {
                last.was_short_lived |= now.instant < last.at + STEADY_AFTER_RELAPSE;
            }
            let settings = &state.settings;
            let pushes = PushService::ALL.map(|one| Some((Channel::of(one)?, settings.push.address(one).is_some())));
            for (channel, is_on) in pushes.into_iter().flatten().chain([(Channel::Desktop, has_desktop)]) {
                if !is_on || !channel.covers(&mailbox.settings) || !settings.notifications.outage_alerts {
                    levels.notified.insert(channel.name(), level);
                }
            }
            let details = commands::trouble_details(mailbox, is_outage, words(state, &[mailbox], is_outage, now));
            record(store, mailbox.address(), levels, (!state.settings.on_trouble.is_empty()).then_some(details));
        }
        !moving.is_empty()
    }

    /// The outages and recoveries that this channel has yet to report, but for the mailboxes that are `held`.
    pub(super) fn unnotified(
        &self,
        state: &AppState,
        channel: Channel,
        held: &[Address],
        now: Now,
    ) -> Vec<(Words, PendingOutages)> {
        let (mut unnotified, name) = (Vec::new(), channel.name());
        // Each kind has a notification of its own, so that the title is true of every mailbox in it.
        let kinds = [(true, Level::Blind), (true, Level::Partial), (false, Level::Partial), (false, Level::Up)];
        for (is_outage, level) in kinds.into_iter().filter(|_| state.settings.notifications.outage_alerts) {
            let is_pending = |mailbox: &&MailboxState| {
                let Some(levels) = self.levels.get(&mailbox.address()).filter(|levels| levels.reached == level) else {
                    return false;
                };
                let notified = levels.notified.get(&name).copied().unwrap_or_default();
                let is_failing = mailbox.beacons.iter().any(|beacon| beacon.health.failure.is_some());
                // A notification that was held back is shown only while it is still true.
                let is_up = mailbox.beacons.iter().all(|beacon| beacon.outage.is_none());
                let is_true =
                    if is_outage { is_failing } else { mailbox.is_settled() && (level == Level::Partial || is_up) };
                level != notified && is_outage == (level > notified) && is_true
            };
            let is_free =
                |mailbox: &&MailboxState| channel.covers(&mailbox.settings) && !held.contains(&mailbox.address());
            let mailboxes: Vec<_> = state.active().filter(is_free).filter(is_pending).collect();
            if !mailboxes.is_empty() {
                let levels =
                    mailboxes.iter().map(|mailbox| (mailbox.address(), level, self.levels[&mailbox.address()].since));
                unnotified.push((
                    words(state, &mailboxes, is_outage, now),
                    PendingOutages { is_outage, levels: levels.collect() },
                ));
            }
        }
        unnotified
    }

    pub(super) fn mark_notified(&mut self, channel: Channel, notified: PendingOutages, store: &mut Store) {
        for (address, level, _) in notified.levels {
            if let Some(levels) = self.levels.get_mut(&address) {
                levels.notified.insert(channel.name(), level);
                record(store, address, levels, None);
            }
        }
    }

    /// The new database must learn what the user has been told.
    pub(crate) fn store_was_rebuilt(&self, store: &mut Store) {
        self.levels.iter().for_each(|(&address, levels)| record(store, address, levels, None));
    }
}

/// Stores the levels. With `run`, it also queues the user's `on_trouble` command.
fn record(store: &mut Store, mailbox: Address, levels: &Levels, run: Option<Details>) {
    let levels = levels.clone();
    store.write_eventually(move |db| {
        db.set(&StateKey::OutageLevels(mailbox), &levels)?;
        run.iter().try_for_each(|details| db.add_run(mailbox, Trigger::Trouble, details))
    });
}

fn words(state: &AppState, mailboxes: &[&MailboxState], is_outage: bool, now: Now) -> Words {
    if is_outage { present::outage(state, mailboxes, now.wall) } else { present::recovery(state, mailboxes, now.wall) }
}

/// The level that the mailbox is heading for, and when it gets there if nothing changes.
fn next_level(mailbox: &MailboxState, reached: Level, steady: Duration) -> Option<(Instant, Level)> {
    let beacons = || mailbox.beacons.iter();
    let due = |beacon: &BeaconState| {
        let failure = beacon.health.failure.as_ref().filter(|_| !mailbox.awaits_key(beacon))?;
        Some(beacon.outage?.noticed? + failure.fault.row().delay?)
    };
    let is_settled = mailbox.is_settled();
    let is_blind = is_settled && mailbox.coverage() == Coverage::None;
    let watching_since = beacons().filter(|beacon| beacon.health.is_watching()).map(|beacon| beacon.since.1).min();
    match reached {
        Level::Up => Some((beacons().filter_map(due).min()?, if is_blind { Level::Blind } else { Level::Partial })),
        _ if is_settled && beacons().all(|beacon| beacon.outage.is_none()) => {
            Some((beacons().map(|beacon| beacon.since.1).max()? + steady, Level::Up))
        }
        Level::Partial => Some((beacons().filter_map(due).max().filter(|_| is_blind)?, Level::Blind)),
        Level::Blind => Some((watching_since.filter(|_| is_settled)? + steady.max(OUTAGE_DELAY), Level::Partial)),
    }
}
