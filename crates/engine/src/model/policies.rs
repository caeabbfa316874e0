//! What has been learned, or decided by the user, about fetching from beacons without Status.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, RaidaId};

use super::{BeaconId, Endpoint};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FetchPolicies {
    /// These delete what is fetched, at whatever address.
    pub(crate) banned: BTreeSet<RaidaId>,
    /// By address.
    pub(crate) hosts: BTreeMap<String, Host>,
    /// When each was last unbanned. While it is limited, nothing dated before that is asked for.
    unbanned: BTreeMap<RaidaId, Timestamp>,
    /// How often each has lost mail.
    losses: BTreeMap<RaidaId, u32>,
    /// `legacy_fetch` has cost these mailboxes mail, or may have, so it does not apply until the user asks again.
    /// Each has the beacons that the user has since asked to test again, where it does apply.
    suspended: BTreeMap<Address, BTreeSet<RaidaId>>,
    /// Encryption type 4 has worked on these, so Ping and Peek are never sent to them under type 1.
    type_4: BTreeSet<RaidaId>,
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
    /// The test Peek has fetched these mailboxes' earlier mail, while `legacy_fetch` was on.
    collected: BTreeSet<Address>,
    /// The user asked for these mailboxes' earlier mail.
    asked: BTreeSet<Address>,
}

/// The part of the fetch policies that concerns one beacon at one address.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FetchPolicy {
    pub(crate) banned: bool,
    /// `legacy_fetch` does not apply until the user asks again.
    pub(crate) suspended: bool,
    pub(crate) unbanned_at: Option<Timestamp>,
    /// The limit to recent mail is lifted.
    pub(crate) lifted: bool,
    /// A fetched Tell was still listed five seconds later.
    pub(crate) tested: bool,
    /// It listed a Tell that QMail had collected, or one that we had fetched 15 minutes before.
    pub(crate) proven: bool,
    /// It has lost mail once without a ban, and no later Tell has lasted a day yet.
    pub(crate) allowance_used: bool,
    /// A Tell that was fetched while this was lower belongs to a loss that has been dealt with.
    pub(crate) losses: u32,
    pub(crate) requires_type_4: bool,
}

/// A change to the fetch policies. Applying one twice in a row is the same as once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PolicyUpdate {
    /// Its Status says that it deletes, or it has lost mail with no allowance.
    Ban,
    /// Its Status says that it keeps mail.
    Unban(Timestamp),
    /// The user wants a new test. That lifts the ban, and lets `legacy_fetch` apply to this beacon again.
    UserRetests(Timestamp),
    /// The mailbox has lost mail to a ban, or a full disk has kept us from finding out whether it has.
    Suspend,
    /// With the count of losses that includes this one.
    UseAllowance(u32),
    RestoreAllowance,
    Tested,
    Proven,
    QmailCollected,
    UserAsked,
    UserWithdrew,
    Type4Worked,
    UserAllowedType1,
}

impl FetchPolicies {
    pub(crate) fn policy(&self, beacon_id: BeaconId, endpoint: &Endpoint) -> FetchPolicy {
        let BeaconId { mailbox, raida } = beacon_id;
        let host = self.hosts.get(&endpoint.to_string()).cloned().unwrap_or_default();
        FetchPolicy {
            banned: host.banned || self.banned.contains(&raida),
            suspended: self.suspended.get(&mailbox).is_some_and(|retested| !retested.contains(&raida)),
            unbanned_at: self.unbanned.get(&raida).copied(),
            lifted: host.collected.contains(&mailbox) || host.asked.contains(&mailbox),
            tested: host.tested,
            proven: host.proven,
            allowance_used: host.allowance_used,
            losses: self.losses.get(&raida).copied().unwrap_or(0),
            requires_type_4: self.type_4.contains(&raida),
        }
    }

    pub(crate) fn update_policy(&mut self, beacon_id: BeaconId, endpoint: &Endpoint, update: PolicyUpdate) {
        let (BeaconId { mailbox, raida }, before) = (beacon_id, self.policy(beacon_id, endpoint));
        let host = self.hosts.entry(endpoint.to_string()).or_default();
        host.raida = Some(raida);
        match update {
            PolicyUpdate::Tested => host.tested = true,
            PolicyUpdate::Proven => {
                host.tested = true;
                host.proven = true;
            }
            PolicyUpdate::UseAllowance(losses) => {
                host.allowance_used = true;
                self.losses.insert(raida, losses);
            }
            PolicyUpdate::RestoreAllowance => host.allowance_used = false,
            PolicyUpdate::QmailCollected => _ = host.collected.insert(mailbox),
            PolicyUpdate::UserAsked => _ = host.asked.insert(mailbox),
            PolicyUpdate::UserWithdrew => self.hosts.values_mut().for_each(|host| _ = host.asked.remove(&mailbox)),
            PolicyUpdate::Suspend => self.suspend(mailbox),
            PolicyUpdate::Type4Worked => _ = self.type_4.insert(raida),
            PolicyUpdate::UserAllowedType1 => _ = self.type_4.remove(&raida),
            PolicyUpdate::Ban => {
                self.forget_hosts_of(raida);
                self.banned.insert(raida);
            }
            PolicyUpdate::Unban(now) | PolicyUpdate::UserRetests(now) if before.banned => {
                self.forget_hosts_of(raida);
                self.banned.remove(&raida);
                self.unbanned.insert(raida, now);
                self.losses.insert(raida, before.losses.saturating_add(1));
                if matches!(update, PolicyUpdate::UserRetests(_)) {
                    self.suspended.values_mut().for_each(|retested| _ = retested.insert(raida));
                }
            }
            PolicyUpdate::Unban(_) | PolicyUpdate::UserRetests(_) => {}
        }
    }

    /// What was believed of a beacon that deletes was wrong, so after a ban its tests and its limit start again.
    fn forget_hosts_of(&mut self, raida: RaidaId) {
        self.hosts.retain(|_, host| host.raida != Some(raida));
    }

    pub(crate) fn suspend(&mut self, mailbox: Address) {
        self.suspended.insert(mailbox, BTreeSet::new());
    }

    pub(crate) fn suspended(&self) -> impl Iterator<Item = Address> {
        self.suspended.keys().copied()
    }

    /// Ends the mailbox's suspension, and puts the limit to new mail back on each of its beacons.
    pub(crate) fn forget_mailbox(&mut self, mailbox: Address) {
        self.suspended.remove(&mailbox);
        for host in self.hosts.values_mut() {
            host.collected.remove(&mailbox);
            host.asked.remove(&mailbox);
        }
    }
}
