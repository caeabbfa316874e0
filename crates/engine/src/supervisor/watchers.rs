//! Starting, feeding and stopping the watchers, and carrying out their actions.

use std::collections::{BTreeSet, HashMap};

use tellwatch_wire::{Address, RaidaId};
use tokio::time::Instant;

use super::{
    context::{Context, Message, Task},
    folders::Folders,
    history::History,
    permits::PermitBook,
    qmail::QmailReadings,
    schedule::Depth,
};
use crate::{
    delivery,
    model::{Connection, Health, Intake, Memory, Outage, Station},
    net::Question,
    present,
    store::{Arrivals, Fact, Recipient, StoreError, Survives},
    watcher::{Action, Input, Lane, Plan, Sighting, Watcher},
};

#[derive(Default)]
pub(super) struct Watchers {
    running: HashMap<Station, Running>,
    /// When each watcher wants to be woken.
    timers: BTreeSet<(Instant, Station)>,
}

struct Running {
    watcher: Watcher,
    plan: Plan,
    wake_at: Option<Instant>,
    /// The exchange on each lane, with its number. Dropping one closes its connection.
    exchanges: [Option<(u64, Task)>; 2],
    exchanges_begun: u64,
}

/// What a plan is made from, besides the state.
pub(super) struct Sources<'a> {
    pub(super) permits: &'a PermitBook,
    pub(super) folders: &'a Folders,
    pub(super) qmail: &'a QmailReadings,
}

impl Sources<'_> {
    /// A beacon has no plan while its mailbox is paused, or until its key has been read.
    fn plan(&self, cx: &mut Context, station: Station) -> Option<Plan> {
        let key = self.folders.key(station)?.clone();
        let horizon = cx.horizon(station.mailbox)?;
        let watched_here_since = cx.watched_here_since(station.mailbox, horizon);
        let (mailbox, beacon) = cx.state.beacon(station).filter(|(mailbox, _)| !mailbox.settings.paused)?;
        // While the bans cannot be read, any beacon may be banned.
        let may_fetch = self.permits.are_known();
        cx.outcome.is_none().then(|| Plan {
            station,
            endpoint: beacon.endpoint.clone(),
            key,
            device_id: mailbox.settings.device_id,
            staked_since: mailbox.settings.staked_since().filter(|_| may_fetch),
            permit: self.permits.permit(station, &beacon.endpoint),
            added: mailbox.settings.added,
            horizon,
            watched_here_since,
            refresh: cx.refresh(),
            qmail: self.qmail.session(mailbox).filter(|_| may_fetch),
            is_diverted: mailbox.is_diverted && mailbox.beacons.first().is_some_and(|main| main.raida != station.raida),
        })
    }
}

impl Watchers {
    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.timers.first().map(|&(due, _)| due)
    }

    pub(super) fn plan(&self, station: Station) -> Option<&Plan> {
        self.running.get(&station).map(|running| &running.plan)
    }

    /// Starts, replans and stops the mailbox's watchers, so that they match its settings, files and permits.
    pub(super) fn follow(&mut self, cx: &mut Context, sources: &Sources, history: &mut History, mailbox: Address) {
        let stations = Vec::from_iter(cx.state.mailbox(mailbox).into_iter().flat_map(|mailbox| mailbox.stations()));
        let others = RaidaId::all().map(|raida| Station { mailbox, raida }).filter(|one| !stations.contains(one));
        others.for_each(|station| self.stop(cx, history, station));
        for station in stations {
            match (sources.plan(cx, station), self.running.get_mut(&station)) {
                (None, _) => self.stop(cx, history, station),
                (Some(plan), None) => self.start(cx, plan),
                (Some(plan), Some(running)) if plan == running.plan => {}
                (Some(plan), Some(running)) => {
                    running.plan = plan.clone();
                    cx.inputs.retain(|queued| !matches!(queued, (other, Input::Replan(_)) if *other == station));
                    // It goes ahead of any input that could make the watcher fetch under the old plan.
                    cx.inputs.push_front((station, Input::Replan(plan)));
                }
            }
        }
    }

    fn start(&mut self, cx: &mut Context, plan: Plan) {
        let station = plan.station;
        let start = cx.store.read(|db| db.fact(&Fact::OutageStart(station))).unwrap_or(None);
        if let Some(beacon) = cx.state.beacon_mut(station) {
            beacon.outage = start.map(|start| Outage { start, noticed: None });
        }
        let (watcher, exchanges) = (Watcher::new(plan.clone(), cx.parts.world.dice(), cx.now), Default::default());
        self.running.insert(station, Running { watcher, plan, wake_at: None, exchanges, exchanges_begun: 0 });
        cx.send(station, Input::Time);
    }

    fn stop(&mut self, cx: &mut Context, history: &mut History, station: Station) {
        let Some(running) = self.running.remove(&station) else { return };
        if let Some(due) = running.wake_at {
            self.timers.remove(&(due, station));
        }
        history.forget(station);
        if let Some(beacon) = cx.state.beacon_mut(station) {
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
        cx.inputs.extend(due.map(|&(_, station)| (station, Input::Time)));
    }

    /// A report from an exchange that has been cancelled is dropped.
    pub(super) fn on_exchange(&self, cx: &mut Context, station: Station, lane: Lane, number: u64, input: Input) {
        let exchange = self.running.get(&station).and_then(|running| running.exchanges[lane as usize].as_ref());
        if exchange.is_some_and(|(current, _)| *current == number) {
            cx.send(station, input);
        }
    }

    /// Hands the input to its watcher, carries out the actions that follow, and returns the watcher's health.
    pub(super) fn run(
        &mut self,
        cx: &mut Context,
        permits: &mut PermitBook,
        qmail: &QmailReadings,
        (station, input): (Station, Input),
    ) -> Option<Health> {
        let running = self.running.get_mut(&station)?;
        let mut next_input = Some(input);
        while let Some(input) = next_input.take() {
            for action in running.watcher.handle(input, cx.now) {
                next_input = running.carry_out(cx, permits, qmail, action).or(next_input);
            }
        }
        if let Some(due) = running.wake_at {
            self.timers.remove(&(due, station));
        }
        running.wake_at = running.watcher.wake_at().filter(|_| cx.outcome.is_none());
        self.timers.extend(running.wake_at.map(|due| (due, station)));
        Some(running.watcher.health())
    }
}

impl Running {
    /// Returns the answer to an action that has one at once.
    fn carry_out(
        &mut self,
        cx: &mut Context,
        permits: &mut PermitBook,
        qmail: &QmailReadings,
        action: Action,
    ) -> Option<Input> {
        let station = self.plan.station;
        match action {
            Action::Ask(lane, question) => self.ask(cx, lane, question),
            Action::Cancel(lane) => self.exchanges[lane as usize] = None,
            Action::Recall => {
                let memory = cx.store.read(|db| Ok((db.fact(&Fact::Memory(station))?, db.fetched(station)?)));
                return Some(Input::Recalled(memory.map_err(|fault| fault.to_string())));
            }
            Action::Commit(intake, memory) => {
                let committed = commit(cx, qmail, station, &intake, memory);
                return Some(Input::Committed(committed.map_err(|fault| (intake, fault.to_string()))));
            }
            Action::Learn(lesson) => permits.learn(cx, station, self.plan.endpoint.clone(), lesson),
            Action::ReadKeys => cx.reads.read_keys_again(station.mailbox, cx.now.instant),
            Action::FindQmail => self.find_qmail(cx),
        }
        None
    }

    fn ask(&mut self, cx: &Context, lane: Lane, question: Question) {
        self.exchanges_begun += 1;
        let (station, number) = (self.plan.station, self.exchanges_begun);
        let (world, post) = (cx.parts.world.clone(), cx.parts.post.clone());
        let task = Task(cx.spawn(async move {
            let report = |phase| drop(post.send(Message::Progress(station, lane, number, phase)));
            Message::Answered(station, lane, number, question.ask(&*world, &report).await)
        }));
        self.exchanges[lane as usize] = Some((number, task));
    }

    fn find_qmail(&self, cx: &Context) {
        let (station, Some(session)) = (self.plan.station, self.plan.qmail) else { return };
        let (files, addresses) = (cx.parts.files.clone(), cx.parts.world.addresses(self.plan.endpoint.clone()));
        cx.spawn(async move {
            // The name is looked up first, so that nothing slow comes between the connections and the Peek.
            let addresses = addresses.await;
            let mut connections = files.connections(session.daemon).await;
            connections.iter_mut().for_each(|all| all.retain(|one| addresses.contains(&one.remote)));
            Message::QmailConnections(station, connections)
        });
    }
}

pub(super) fn on_qmail_connections(
    cx: &mut Context,
    qmail: &QmailReadings,
    station: Station,
    connections: Option<Vec<Connection>>,
) {
    if connections.is_none() {
        cx.reads.read_by(station.mailbox, Depth::Everything, cx.now.instant);
    }
    let collected = qmail.collected(station.mailbox).filter_map(|tell| Some((tell.guid, tell.sent?))).collect();
    cx.send(station, Input::Qmail(Sighting { connections: connections.unwrap_or_default(), collected }));
}

fn commit(
    cx: &mut Context,
    qmail: &QmailReadings,
    station: Station,
    intake: &Intake,
    mut memory: Memory,
) -> Result<Memory, StoreError> {
    let (state, now) = (&cx.state, cx.now.wall);
    let recipient = Recipient::new(state, station.mailbox);
    let in_qmail = qmail.latest_mail(station.mailbox);
    let added = cx.store.write(if intake.has_news() { Survives::PowerLoss } else { Survives::Crash }, |db| {
        let Arrivals { added, ids, .. } = db.add_intake(&recipient, station.raida, intake, &mut memory, now)?;
        // Mail that has been read in QMail already is never announced as new.
        for mail in in_qmail.iter().filter(|mail| added > 0 && intake.tells.iter().any(|tell| tell.guid == mail.guid)) {
            db.follow_qmail(&recipient.sharing_qmail, mail)?;
        }
        delivery::owe_for_mail(&db, state, &ids)?;
        for loss in &intake.losses {
            let lacking = db.mark_lost(station.mailbox, &loss.guids)?;
            if loss.is_news || !lacking.unnamed.is_empty() {
                let warning = present::loss(state, station, loss.is_banned, &lacking);
                db.add_warning(Some(station.mailbox), Some(station.raida), &warning)?;
            }
        }
        Ok(added)
    })?;
    cx.changes.tells |=
        added > 0 || intake.counted.is_some() || !intake.warnings.is_empty() || !intake.losses.is_empty();
    Ok(memory)
}
