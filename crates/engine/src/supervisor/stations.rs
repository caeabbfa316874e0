//! Starting, feeding and stopping the watchers, and carrying out their actions.

use std::time::Duration;

use tellwatch_wire::Address;
use tokio::time::Instant;

use super::{Message, Supervisor, Task, history::Recorder};
use crate::{
    delivery,
    model::{Health, Intake, Memory, Outage, Station},
    net::Question,
    present,
    store::{Arrivals, Fact, Recipient, StoreError, Survives},
    watcher::{Action, Input, Lane, Plan, Watcher},
};

pub(super) struct Running {
    watcher: Watcher,
    pub(super) plan: Plan,
    pub(super) recorder: Recorder,
    /// When the beacon may next be looked for at another address. `None` while that is under way.
    pub(super) relocate_from: Option<Instant>,
    wake_at: Option<Instant>,
    /// By lane, each with its number. Dropping one closes its connection.
    exchanges: [Option<(u64, Task)>; 2],
    exchanges_begun: u64,
}

impl Supervisor {
    pub(super) fn replan_all(&mut self) {
        self.addresses().into_iter().for_each(|address| self.replan(address));
    }

    /// Makes a mailbox's watchers match its settings, files and permits. A beacon whose key is not known yet has none.
    pub(super) fn replan(&mut self, address: Address) {
        let (now, store) = (self.now, &mut self.store);
        let Some(mailbox) = self.state.mailbox_mut(address) else { return };
        mailbox.arrange_beacons(now, |raida| {
            store.read(|db| db.fact(&Fact::Moved(Station { mailbox: address, raida }))).ok()?
        });
        let stations: Vec<_> = mailbox.beacons.iter().map(|beacon| mailbox.station(beacon)).collect();
        for station in stations {
            match (self.plan(station), self.stations.get_mut(&station)) {
                (None, _) => self.stop_watcher(station),
                (Some(plan), None) => self.start_watcher(plan),
                (Some(plan), Some(running)) if plan == running.plan => {}
                (Some(plan), Some(running)) => {
                    running.plan = plan;
                    self.inputs.retain(|queued| !matches!(queued, (other, Input::Replan(_)) if *other == station));
                    // Ahead of anything that could make it fetch under the old one.
                    self.inputs.push_front((station, Input::Replan(running.plan.clone())));
                }
            }
        }
        self.changes.states = true;
    }

    fn plan(&mut self, station: Station) -> Option<Plan> {
        let horizon = self.horizon(station.mailbox)?;
        let watched_here_since = self.watched_here_since(station.mailbox, horizon);
        let (mailbox, beacon) =
            self.state.beacon(station).filter(|(mailbox, _)| !mailbox.settings.paused && self.outcome.is_none())?;
        Some(Plan {
            station,
            endpoint: beacon.endpoint.clone(),
            key: self.folders.key(station)?.clone(),
            device_id: mailbox.settings.device_id,
            // While the bans cannot be read, any beacon may be banned.
            staked_since: mailbox.settings.staked_since().filter(|_| self.permits.are_known()),
            permit: self.permits.permit(station, &beacon.endpoint),
            added: mailbox.settings.added,
            horizon,
            watched_here_since,
            refresh: self.refresh(),
            qmail: self.qmail_session(station.mailbox),
            is_diverted: mailbox.is_diverted && mailbox.beacons.first().is_some_and(|main| main.raida != station.raida),
        })
    }

    pub(super) fn refresh(&self) -> Duration {
        Duration::from_secs(self.parts.refresh_seconds.unwrap_or(self.state.settings.refresh_seconds).get().into())
    }

    fn start_watcher(&mut self, plan: Plan) {
        let station = plan.station;
        let start = self.store.read(|db| db.fact(&Fact::OutageStart(station))).unwrap_or(None);
        if let Some(beacon) = self.state.beacon_mut(station) {
            beacon.outage = start.map(|start| Outage { start, noticed: None });
        }
        let watcher = Watcher::new(plan.clone(), self.parts.world.dice(), self.now);
        let (recorder, wake_at, exchanges) = Default::default();
        let relocate_from = Some(self.now.instant);
        self.stations.insert(
            station,
            Running { watcher, plan, recorder, relocate_from, wake_at, exchanges, exchanges_begun: 0 },
        );
        self.send(station, Input::Time);
    }

    pub(super) fn stop_watcher(&mut self, station: Station) {
        let Some(running) = self.stations.remove(&station) else { return };
        if let Some(due) = running.wake_at {
            self.timers.remove(&(due, station));
        }
        if let Some(beacon) = self.state.beacon_mut(station) {
            beacon.health = Health::default();
            beacon.since = (self.now.wall, self.now.instant);
        }
        self.changes.states = true;
    }

    /// On quitting. The state stays as it was, for the history.
    pub(super) fn stop_watching(&mut self) {
        self.stop(Ok(()));
        self.timers.clear();
        self.stations.values_mut().for_each(|running| running.exchanges = Default::default());
    }

    pub(super) fn wake_watchers(&mut self) {
        let due = self.timers.iter().take_while(|(due, _)| *due <= self.now.instant);
        for station in due.map(|&(_, station)| station).collect::<Vec<_>>() {
            self.send(station, Input::Time);
        }
    }

    pub(super) fn send_to_all(&mut self, input: impl Fn() -> Input) {
        for station in self.state.stations().map(|(mailbox, beacon)| mailbox.station(beacon)).collect::<Vec<_>>() {
            self.send(station, input());
        }
    }

    /// What an exchange says after it was cancelled is dropped.
    pub(super) fn on_exchange(&mut self, station: Station, lane: Lane, number: u64, input: Input) {
        let exchange = self.stations.get(&station).and_then(|running| running.exchanges[lane as usize].as_ref());
        if exchange.is_some_and(|(current, _)| *current == number) {
            self.send(station, input);
        }
    }

    pub(super) fn send(&mut self, station: Station, input: Input) {
        self.inputs.push_back((station, input));
    }

    /// Hands each queued input to its watcher, and those that follow from them.
    pub(super) fn run_watchers(&mut self) {
        while let Some((station, input)) = self.inputs.pop_front() {
            self.run_watcher(station, input);
        }
    }

    fn run_watcher(&mut self, station: Station, input: Input) {
        let mut next_input = Some(input);
        while let Some((input, running)) = next_input.take().zip(self.stations.get_mut(&station)) {
            for action in running.watcher.handle(input, self.now) {
                next_input = self.carry_out(station, action).or(next_input);
            }
        }
        let Some(running) = self.stations.get_mut(&station) else { return };
        if let Some(due) = running.wake_at {
            self.timers.remove(&(due, station));
        }
        running.wake_at = running.watcher.wake_at().filter(|_| self.outcome.is_none());
        self.timers.extend(running.wake_at.map(|due| (due, station)));
        let health = running.watcher.health();
        self.on_health(station, health);
    }

    /// Returns the answer to an action that has one at once.
    fn carry_out(&mut self, station: Station, action: Action) -> Option<Input> {
        match action {
            Action::Ask(lane, question) => self.ask(station, lane, question),
            Action::Cancel(lane) => self.stations.get_mut(&station)?.exchanges[lane as usize] = None,
            Action::Recall => {
                let memory = self.store.read(|db| Ok((db.fact(&Fact::Memory(station))?, db.fetched(station)?)));
                return Some(Input::Recalled(memory.map_err(|fault| fault.to_string())));
            }
            Action::Commit(intake, memory) => {
                let committed = self.commit(station, &intake, memory);
                return Some(Input::Committed(committed.map_err(|fault| (intake, fault.to_string()))));
            }
            Action::Learn(lesson) => {
                self.learn(station, self.stations.get(&station)?.plan.endpoint.clone(), lesson);
            }
            Action::ReadKeys => self.folders.read_keys_again(station.mailbox, self.now.instant),
            Action::FindQmail => self.find_qmail(station),
        }
        None
    }

    fn ask(&mut self, station: Station, lane: Lane, question: Question) {
        let Some(number) = self.stations.get(&station).map(|running| running.exchanges_begun + 1) else { return };
        let (world, post) = (self.parts.world.clone(), self.parts.post.clone());
        let task = Task(self.spawn(async move {
            let report = |phase| drop(post.send(Message::Progress(station, lane, number, phase)));
            Message::Answered(station, lane, number, question.ask(&*world, &report).await)
        }));
        if let Some(running) = self.stations.get_mut(&station) {
            (running.exchanges[lane as usize], running.exchanges_begun) = (Some((number, task)), number);
        }
    }

    fn commit(&mut self, station: Station, intake: &Intake, mut memory: Memory) -> Result<Memory, StoreError> {
        let (state, now) = (&self.state, self.now.wall);
        let recipient = Recipient::new(state, station.mailbox);
        let in_qmail = self.last_readings.get(&station.mailbox).map_or(&[][..], |last| &last.mail);
        let added = self.store.write(if intake.has_news() { Survives::PowerLoss } else { Survives::Crash }, |db| {
            let Arrivals { added, ids, .. } = db.add_intake(&recipient, station.raida, intake, &mut memory, now)?;
            // Mail that has been read in QMail already is never announced as new.
            for mail in
                in_qmail.iter().filter(|mail| added > 0 && intake.tells.iter().any(|tell| tell.guid == mail.guid))
            {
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
        self.changes.tells |=
            added > 0 || intake.counted.is_some() || !intake.warnings.is_empty() || !intake.losses.is_empty();
        Ok(memory)
    }
}
