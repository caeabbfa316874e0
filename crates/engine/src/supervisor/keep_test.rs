//! What the watchers need in order to test a beacon: QMail's daemon, its connections, and the main beacon's state.

use tellwatch_wire::Address;

use super::{Message, Supervisor, schedule::Depth};
use crate::{
    model::{Connection, Health, QmailSession, QmailTell, Station},
    watcher::{Input, Sighting},
};

impl Supervisor {
    pub(super) fn qmail_session(&self, address: Address) -> Option<QmailSession> {
        // While the bans cannot be read, any beacon may be banned.
        let mailbox = self.state.mailbox(address).filter(|mailbox| mailbox.can_be_tested())?;
        let daemon = mailbox.qmail_daemon.filter(|_| self.permits.are_known())?;
        Some(QmailSession { daemon, newest_tell: self.collected(address).last().map(|tell| tell.guid) })
    }

    fn collected(&self, address: Address) -> impl Iterator<Item = &QmailTell> {
        self.last_readings.get(&address).into_iter().flat_map(|last| &last.mail).filter_map(|mail| mail.tell.as_ref())
    }

    pub(super) fn find_qmail(&mut self, station: Station) {
        let Some(plan) = self.stations.get(&station).map(|running| &running.plan) else { return };
        let Some(session) = plan.qmail else { return };
        let (files, addresses) = (self.parts.files.clone(), self.parts.world.addresses(plan.endpoint.clone()));
        self.spawn(async move {
            // The name is looked up first, so that nothing slow comes between the connections and the Peek.
            let addresses = addresses.await;
            let mut connections = files.connections(session.daemon).await;
            connections.iter_mut().for_each(|all| all.retain(|one| addresses.contains(&one.remote)));
            Message::QmailConnections(station, connections)
        });
    }

    pub(super) fn on_qmail_connections(&mut self, station: Station, connections: Option<Vec<Connection>>) {
        if connections.is_none() {
            self.folders.read_by(station.mailbox, Depth::Everything, self.now.instant);
        }
        let collected = self.collected(station.mailbox).filter_map(|tell| Some((tell.guid, tell.sent?))).collect();
        self.send(station, Input::Qmail(Sighting { connections: connections.unwrap_or_default(), collected }));
    }

    /// `before` is the health that the beacon had until now.
    pub(super) fn review_tests(&mut self, station: Station, before: &Health) {
        let Some((mailbox, beacon)) = self.state.beacon(station) else { return };
        if before.test.is_none() && beacon.health.test.is_some() {
            // On Linux the daemon is looked for only while some beacon needs it.
            self.folders.read_by(station.mailbox, Depth::Database, self.now.instant);
        }
        let Some((main, backups)) = mailbox.beacons.split_first() else { return };
        let is_diverted = main.outage.is_some() && (mailbox.is_diverted || mailbox.main_beacon_is_down());
        let has_just_failed = main.raida == station.raida && before.failure.is_none() && main.health.failure.is_some();
        // Whether they answer shows whose fault the failure is.
        let untested = backups.iter().filter(|backup| has_just_failed && backup.health.test.is_some());
        let (untested, has_changed) =
            (Vec::from_iter(untested.map(|backup| mailbox.station(backup))), is_diverted != mailbox.is_diverted);
        untested.into_iter().for_each(|backup| self.send(backup, Input::CheckNow));
        if let Some(mailbox) = self.state.mailbox_mut(station.mailbox).filter(|_| has_changed) {
            mailbox.is_diverted = is_diverted;
            self.replan(station.mailbox);
        }
    }
}
