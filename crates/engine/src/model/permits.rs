//! What has been learned, or decided by the user, about fetching from beacons without Status.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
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
    /// When each was last unbanned. While it is limited, nothing dated before that is asked for.
    unbanned: BTreeMap<RaidaId, Timestamp>,
    /// How often each has lost mail.
    losses: BTreeMap<RaidaId, u32>,
    /// These mailboxes have lost mail to a ban. Each has the beacons that the user has since asked to test again.
    suspended: BTreeMap<Address, BTreeSet<RaidaId>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Host {
    raida: Option<RaidaId>,
    /// Database version 1 banned addresses, and did not always say whose they were.
    pub(crate) banned: bool,
    pub(crate) tested: bool,
    pub(crate) proven: bool,
    allowance_used: bool,
    /// QMail has collected these mailboxes' mail there.
    collected: BTreeSet<Address>,
    /// The user asked for these mailboxes' earlier mail.
    asked: BTreeSet<Address>,
}

/// The part of the permits that concerns one station at one address.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Permit {
    pub(crate) banned: bool,
    /// Another beacon has cost the mailbox mail, and the user has not agreed to the risk again.
    pub(crate) suspended: bool,
    pub(crate) unbanned_at: Option<Timestamp>,
    /// The limit to recent mail is lifted.
    pub(crate) lifted: bool,
    /// A fetched Tell was still listed five seconds later.
    pub(crate) tested: bool,
    /// A fetched Tell was still listed 15 minutes later.
    pub(crate) proven: bool,
    /// It has lost mail once without a ban, and no later Tell has lasted a day yet.
    pub(crate) allowance_used: bool,
    /// A Tell that was fetched while this was lower belongs to a loss that has been dealt with.
    pub(crate) losses: u32,
}

/// A change to the permits. Applying one twice in a row is the same as once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lesson {
    /// Its Status says that it deletes, or it has lost mail with no allowance.
    Ban,
    /// Its Status says that it keeps mail, or the user wants a new test.
    Unban(Timestamp),
    /// The mailbox has lost mail to a ban.
    Suspend,
    /// With the count of losses that includes this one.
    UseAllowance(u32),
    RestoreAllowance,
    Tested,
    Proven,
    QmailCollected,
    UserAsked,
    UserWithdrew,
}

impl Permits {
    pub(crate) fn permit(&self, station: Station, endpoint: &Endpoint) -> Permit {
        let Station { mailbox, raida } = station;
        let host = self.hosts.get(&endpoint.to_string()).cloned().unwrap_or_default();
        Permit {
            banned: host.banned || self.banned.contains(&raida),
            suspended: !host.proven && self.suspended.get(&mailbox).is_some_and(|retested| !retested.contains(&raida)),
            unbanned_at: self.unbanned.get(&raida).copied(),
            lifted: host.proven || host.collected.contains(&mailbox) || host.asked.contains(&mailbox),
            tested: host.tested,
            proven: host.proven,
            allowance_used: host.allowance_used,
            losses: self.losses.get(&raida).copied().unwrap_or(0),
        }
    }

    pub(crate) fn learn(&mut self, station: Station, endpoint: &Endpoint, lesson: Lesson) {
        let (Station { mailbox, raida }, before) = (station, self.permit(station, endpoint));
        let host = self.hosts.entry(endpoint.to_string()).or_default();
        host.raida = Some(raida);
        match lesson {
            Lesson::Tested => host.tested = true,
            Lesson::Proven => {
                host.tested = true;
                host.proven = true;
            }
            Lesson::UseAllowance(losses) => {
                host.allowance_used = true;
                self.losses.insert(raida, losses);
            }
            Lesson::RestoreAllowance => host.allowance_used = false,
            Lesson::QmailCollected => _ = host.collected.insert(mailbox),
            Lesson::UserAsked => _ = host.asked.insert(mailbox),
            Lesson::UserWithdrew => self.hosts.values_mut().for_each(|host| _ = host.asked.remove(&mailbox)),
            Lesson::Suspend => _ = self.suspended.insert(mailbox, BTreeSet::new()),
            Lesson::Ban => {
                self.forget_hosts_of(raida);
                self.banned.insert(raida);
            }
            Lesson::Unban(now) if before.banned => {
                self.forget_hosts_of(raida);
                self.banned.remove(&raida);
                self.unbanned.insert(raida, now);
                self.losses.insert(raida, before.losses.saturating_add(1));
                self.suspended.values_mut().for_each(|retested| _ = retested.insert(raida));
            }
            Lesson::Unban(_) => {}
        }
    }

    /// What was believed of a beacon that deletes was wrong, so after a ban its tests and its limit start again.
    fn forget_hosts_of(&mut self, raida: RaidaId) {
        self.hosts.retain(|_, host| host.raida != Some(raida));
    }

    pub(crate) fn is_suspended(&self, mailbox: Address) -> bool {
        self.suspended.contains_key(&mailbox)
    }

    /// The user has agreed to fetching again.
    pub(crate) fn resume(&mut self, mailbox: Address) {
        self.suspended.remove(&mailbox);
    }

    pub(crate) fn forget_mailbox(&mut self, mailbox: Address) {
        self.resume(mailbox);
        for host in self.hosts.values_mut() {
            host.collected.remove(&mailbox);
            host.asked.remove(&mailbox);
        }
    }
}
