//! Starting, feeding and stopping the pollers, and carrying out their actions.

use std::collections::{BTreeSet, HashMap};

use tellwatch_wire::{Address, RaidaId};
use tokio::time::Instant;

use super::{
    context::{Context, Message, Task},
    folders::Folders,
    history::History,
    policies::PolicyStore,
    qmail::QmailReadings,
    schedule::Depth,
};
use crate::{
    delivery,
    model::{BeaconId, Connection, Health, Outage, PendingBatch, SavedState},
    net::BeaconRequest,
    poller::{Action, Input, Lane, Poller, PollerConfig, QmailObservation},
    present,
    store::{Arrivals, Durability, Recipient, StateKey, StoreError},
};

#[derive(Default)]
pub(super) struct Pollers {
    running: HashMap<BeaconId, Running>,
    /// When each poller wants to be woken.
    timers: BTreeSet<(Instant, BeaconId)>,
}

struct Running {
    poller: Poller,
    config: PollerConfig,
    wake_at: Option<Instant>,
    /// The exchange on each lane, with its number. Dropping one closes its connection.
    exchanges: [Option<(u64, Task)>; 2],
    exchanges_begun: u64,
}

/// What a poller's configuration is made from, besides the state.
pub(super) struct Sources<'a> {
    pub(super) policies: &'a PolicyStore,
    pub(super) folders: &'a Folders,
    pub(super) qmail: &'a QmailReadings,
}

impl Sources<'_> {
    /// A beacon has no poller while its mailbox is paused, or until its key has been read.
    fn config(&self, cx: &mut Context, beacon_id: BeaconId) -> Option<PollerConfig> {
        let key = self.folders.key(beacon_id)?.clone();
        let cutoff = cx.cutoff(beacon_id.mailbox)?;
        let watched_here_since = cx.watched_here_since(beacon_id.mailbox, cutoff);
        let (mailbox, beacon) = cx.state.beacon(beacon_id).filter(|(mailbox, _)| !mailbox.settings.paused)?;
        // While the bans cannot be read, any beacon may be banned.
        let may_fetch = self.policies.are_known();
        cx.outcome.is_none().then(|| PollerConfig {
            beacon_id,
            endpoint: beacon.endpoint.clone(),
            key,
            device_id: mailbox.settings.device_id,
            staked_since: mailbox.settings.staked_since().filter(|_| may_fetch),
            policy: self.policies.policy(beacon_id, &beacon.endpoint),
            added: mailbox.settings.added,
            cutoff,
            watched_here_since,
            refresh: cx.refresh(),
            qmail: self.qmail.session(mailbox).filter(|_| may_fetch),
            is_diverted: mailbox.is_diverted
                && mailbox.beacons.first().is_some_and(|main| main.raida != beacon_id.raida),
        })
    }
}

impl Pollers {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.timers.first().map(|&(due, _)| due)
    }

    pub(super) fn config(&self, beacon_id: BeaconId) -> Option<&PollerConfig> {
        self.running.get(&beacon_id).map(|running| &running.config)
    }

    /// Starts, reconfigures and stops the mailbox's pollers, so that they match its settings, files and fetch policies.
    pub(super) fn follow(&mut self, cx: &mut Context, sources: &Sources, history: &mut History, mailbox: Address) {
        let beacon_ids = Vec::from_iter(cx.state.mailbox(mailbox).into_iter().flat_map(|mailbox| mailbox.beacon_ids()));
        let others = RaidaId::all().map(|raida| BeaconId { mailbox, raida }).filter(|one| !beacon_ids.contains(one));
        others.for_each(|beacon_id| self.stop(cx, history, beacon_id));
        for beacon_id in beacon_ids {
            match (sources.config(cx, beacon_id), self.running.get_mut(&beacon_id)) {
                (None, _) => self.stop(cx, history, beacon_id),
                (Some(config), None) => self.start(cx, config),
                (Some(config), Some(running)) if config == running.config => {}
                (Some(config), Some(running)) => {
                    running.config = config.clone();
                    cx.inputs.retain(|queued| !matches!(queued, (other, Input::Reconfigure(_)) if *other == beacon_id));
                    // It goes ahead of any input that could make the poller fetch under the old configuration.
                    cx.inputs.push_front((beacon_id, Input::Reconfigure(config)));
                }
            }
        }
    }

    fn start(&mut self, cx: &mut Context, config: PollerConfig) {
        let beacon_id = config.beacon_id;
        let start = cx.store.read(|db| db.get(&StateKey::OutageStart(beacon_id))).unwrap_or(None);
        if let Some(beacon) = cx.state.beacon_mut(beacon_id) {
            beacon.outage = start.map(|start| Outage { start, noticed: None });
        }
        let (poller, exchanges) =
            (Poller::new(config.clone(), cx.dependencies.world.rng(), cx.now), Default::default());
        self.running.insert(beacon_id, Running { poller, config, wake_at: None, exchanges, exchanges_begun: 0 });
        cx.send(beacon_id, Input::Time);
    }

    fn stop(&mut self, cx: &mut Context, history: &mut History, beacon_id: BeaconId) {
        let Some(running) = self.running.remove(&beacon_id) else { return };
        if let Some(due) = running.wake_at {
            self.timers.remove(&(due, beacon_id));
        }
        history.forget(beacon_id);
        if let Some(beacon) = cx.state.beacon_mut(beacon_id) {
            beacon.health = Health::default();
            beacon.since = (cx.now.wall, cx.now.instant);
        }
        cx.changes.states = true;
    }

    /// Closes every connection on quitting. The state stays as it was, for the history.
    pub(super) fn disconnect(&mut self) {
        self.timers.clear();
        self.running.values_mut().for_each(|running| running.exchanges = Default::default());
    }

    pub(super) fn wake_those_due(&self, cx: &mut Context) {
        let due = self.timers.iter().take_while(|(due, _)| *due <= cx.now.instant);
        cx.inputs.extend(due.map(|&(_, beacon_id)| (beacon_id, Input::Time)));
    }

    /// A report from an exchange that has been cancelled is dropped.
    pub(super) fn on_exchange(&self, cx: &mut Context, beacon_id: BeaconId, lane: Lane, number: u64, input: Input) {
        let exchange = self.running.get(&beacon_id).and_then(|running| running.exchanges[lane as usize].as_ref());
        if exchange.is_some_and(|(current, _)| *current == number) {
            cx.send(beacon_id, input);
        }
    }

    /// Hands the input to its poller, carries out the actions that follow, and returns the poller's health.
    pub(super) fn run(
        &mut self,
        cx: &mut Context,
        policies: &mut PolicyStore,
        qmail: &QmailReadings,
        (beacon_id, input): (BeaconId, Input),
    ) -> Option<Health> {
        let running = self.running.get_mut(&beacon_id)?;
        let mut next_input = Some(input);
        while let Some(input) = next_input.take() {
            for action in running.poller.handle(input, cx.now) {
                next_input = running.carry_out(cx, policies, qmail, action).or(next_input);
            }
        }
        if let Some(due) = running.wake_at {
            self.timers.remove(&(due, beacon_id));
        }
        running.wake_at = running.poller.wake_at().filter(|_| cx.outcome.is_none());
        self.timers.extend(running.wake_at.map(|due| (due, beacon_id)));
        Some(running.poller.health())
    }
}

impl Running {
    /// Returns the answer to an action that has one at once.
    fn carry_out(
        &mut self,
        cx: &mut Context,
        policies: &mut PolicyStore,
        qmail: &QmailReadings,
        action: Action,
    ) -> Option<Input> {
        let beacon_id = self.config.beacon_id;
        match action {
            Action::Ask(lane, beacon_request) => self.ask(cx, lane, beacon_request),
            Action::Cancel(lane) => self.exchanges[lane as usize] = None,
            Action::Load => {
                let saved = cx.store.read(|db| Ok((db.get(&StateKey::SavedState(beacon_id))?, db.fetched(beacon_id)?)));
                let stored = saved.map_err(|fault| fault.to_string());
                return Some(Input::Loaded { stored, last_wake: cx.dependencies.world.last_wake() });
            }
            Action::Commit(batch, saved) => {
                let committed = commit(cx, qmail, beacon_id, &batch, saved);
                return Some(Input::Committed(committed.map_err(|fault| (batch, fault.to_string()))));
            }
            Action::UpdatePolicy(update) => policies.update_policy(cx, beacon_id, self.config.endpoint.clone(), update),
            Action::ReadKeys => cx.reads.read_keys_again(beacon_id.mailbox, cx.now.instant),
            Action::FindQmail => self.find_qmail(cx),
        }
        None
    }

    fn ask(&mut self, cx: &Context, lane: Lane, beacon_request: BeaconRequest) {
        self.exchanges_begun += 1;
        let (beacon_id, number) = (self.config.beacon_id, self.exchanges_begun);
        let (world, post) = (cx.dependencies.world.clone(), cx.dependencies.post.clone());
        let task = Task(cx.spawn(async move {
            let report = |phase| drop(post.send(Message::Progress(beacon_id, lane, number, phase)));
            Message::Answered(beacon_id, lane, number, beacon_request.ask(&*world, &report).await)
        }));
        self.exchanges[lane as usize] = Some((number, task));
    }

    fn find_qmail(&self, cx: &Context) {
        let (beacon_id, Some(session)) = (self.config.beacon_id, self.config.qmail) else { return };
        let (files, addresses) =
            (cx.dependencies.files.clone(), cx.dependencies.world.addresses(self.config.endpoint.clone()));
        cx.spawn(async move {
            // The name is looked up first, so that nothing slow comes between the connections and the Peek.
            let addresses = addresses.await;
            let mut connections = files.connections(session.daemon).await;
            connections.iter_mut().for_each(|all| all.retain(|one| addresses.contains(&one.remote)));
            Message::QmailConnections(beacon_id, connections)
        });
    }
}

pub(super) fn on_qmail_connections(
    cx: &mut Context,
    qmail: &QmailReadings,
    beacon_id: BeaconId,
    connections: Option<Vec<Connection>>,
) {
    if connections.is_none() {
        cx.reads.read_by(beacon_id.mailbox, Depth::Everything, cx.now.instant);
    }
    let collected = qmail.collected(beacon_id.mailbox).filter_map(|tell| Some((tell.guid, tell.sent?))).collect();
    cx.send(beacon_id, Input::Qmail(QmailObservation { connections: connections.unwrap_or_default(), collected }));
}

fn commit(
    cx: &mut Context,
    qmail: &QmailReadings,
    beacon_id: BeaconId,
    batch: &PendingBatch,
    mut saved: SavedState,
) -> Result<SavedState, StoreError> {
    let (state, now) = (&cx.state, cx.now.wall);
    let recipient = Recipient::new(state, beacon_id.mailbox);
    let in_qmail = qmail.latest_mail(beacon_id.mailbox);
    let added = cx.store.write(if batch.has_news() { Durability::PowerLoss } else { Durability::Crash }, |db| {
        let Arrivals { added, ids, .. } = db.add_batch(&recipient, beacon_id.raida, batch, &mut saved, now)?;
        // Mail that has been read in QMail already is never announced as new.
        for mail in in_qmail.iter().filter(|mail| added > 0 && batch.tells.iter().any(|tell| tell.guid == mail.guid)) {
            db.follow_qmail(&recipient.sharing_qmail, mail)?;
        }
        delivery::queue_for_mail(&db, state, &ids)?;
        for loss in &batch.losses {
            let lost = db.mark_lost(beacon_id.mailbox, &loss.guids)?;
            if loss.is_news || !lost.unnamed.is_empty() {
                let warning = present::loss(state, beacon_id, loss.is_banned, &lost);
                db.add_warning(Some(beacon_id.mailbox), Some(beacon_id.raida), &warning)?;
            }
        }
        Ok(added)
    })?;
    cx.changes.tells |= added > 0 || batch.counted.is_some() || !batch.warnings.is_empty() || !batch.losses.is_empty();
    Ok(saved)
}
