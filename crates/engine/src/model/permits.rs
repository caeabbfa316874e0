//! What has been learned, or decided by the user, about fetching from beacons without Status.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

use super::{Endpoint, Station};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Permits {
    /// These delete what is fetched, at whatever address.
    pub(crate) banned: BTreeSet<RaidaId>,
    /// By address.
    pub(crate) hosts: BTreeMap<String, Host>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Host {
    raida: Option<RaidaId>,
    /// Database version 1 banned addresses, and did not always say whose they were.
    pub(crate) banned: bool,
    pub(crate) tested: bool,
    pub(crate) proven: bool,
    /// QMail has collected these mailboxes' mail there.
    collected: BTreeSet<Address>,
    /// The user asked for these mailboxes' earlier mail.
    asked: BTreeSet<Address>,
}

/// The part of the permits that concerns one station at one address.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Permit {
    pub(crate) banned: bool,
    /// The limit to mail since the mailbox was added is lifted.
    pub(crate) lifted: bool,
    /// A fetched Tell was still listed five seconds later.
    pub(crate) tested: bool,
    /// A fetched Tell was still listed 15 minutes later.
    pub(crate) proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lesson {
    /// Its Status said so, or a fetched Tell was gone.
    Deletes,
    /// Its Status says that it keeps mail, or the user wants a new test.
    Pardoned,
    Tested,
    Proven,
    QmailCollected,
    UserAsked,
    UserWithdrew,
}

impl Permits {
    pub(crate) fn permit(&self, station: Station, endpoint: &Endpoint) -> Permit {
        let host = self.hosts.get(&endpoint.to_string()).cloned().unwrap_or_default();
        Permit {
            banned: host.banned || self.banned.contains(&station.raida),
            lifted: host.proven || host.collected.contains(&station.mailbox) || host.asked.contains(&station.mailbox),
            tested: host.tested,
            proven: host.proven,
        }
    }

    pub(crate) fn learn(&mut self, station: Station, endpoint: &Endpoint, lesson: Lesson) {
        let was_banned = self.permit(station, endpoint).banned;
        let host = self.hosts.entry(endpoint.to_string()).or_default();
        host.raida = Some(station.raida);
        match lesson {
            Lesson::Tested => host.tested = true,
            Lesson::Proven => (host.tested, host.proven) = (true, true),
            Lesson::QmailCollected => _ = host.collected.insert(station.mailbox),
            Lesson::UserAsked => _ = host.asked.insert(station.mailbox),
            Lesson::UserWithdrew => self.hosts.values_mut().for_each(|host| _ = host.asked.remove(&station.mailbox)),
            Lesson::Pardoned if !was_banned => {}
            Lesson::Deletes | Lesson::Pardoned => {
                // What was believed of a beacon that deletes was wrong, so after a ban the limit starts again.
                self.hosts.retain(|_, host| host.raida != Some(station.raida));
                self.banned.remove(&station.raida);
                self.banned.extend((lesson == Lesson::Deletes).then_some(station.raida));
            }
        }
    }

    pub(crate) fn forget_mailbox(&mut self, mailbox: Address) {
        for host in self.hosts.values_mut() {
            host.collected.remove(&mailbox);
            host.asked.remove(&mailbox);
        }
    }
}
