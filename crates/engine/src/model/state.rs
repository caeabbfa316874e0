//! All that is known at one moment. The supervisor owns it, and everything that is shown is a function of it.

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
};

use jiff::Timestamp;
use tellwatch_wire::{Address, RaidaId};
use tellwatch_words::{Message, Value};
use tokio::time::Instant;

use super::{
    BeaconChoice, BeaconId, Contact, Contacts, Daemon, Diagnostic, Endpoint, Failure, Fault, Health, HostList, Mailbox,
    Now, Settings,
};
use crate::{
    text,
    view::{Cause, Coverage, EndpointSource, SkewSource, State},
};

/// Two skews this close are the same clock's fault.
const SAME_SKEW_SECONDS: i64 = 10;
const WORRYING_SKEW_SECONDS: i64 = 60;

#[derive(Clone, Default)]
pub(crate) struct AppState {
    pub(crate) settings: Settings,
    pub(crate) mailboxes: Vec<MailboxState>,
    /// Trouble of Tellwatch's own.
    pub(crate) faults: BTreeMap<Fault, Diagnostic>,
    /// While every beacon is unreachable and so is the rest of the RAIDA: `OurNetwork` or `Portal`.
    pub(crate) network: Option<Fault>,
    pub(crate) snoozed_until: Option<Timestamp>,
    pub(crate) tells_revision: u32,
    pub(crate) is_demo: bool,
}

#[derive(Clone)]
pub(crate) struct MailboxState {
    pub(crate) settings: Mailbox,
    pub(crate) beacons: Vec<BeaconState>,
    pub(crate) folder: Folder,
    pub(crate) folder_hangs: bool,
    /// Its files have been read, or found to hang, since it was added or Tellwatch started.
    pub(crate) has_been_read: bool,
    /// The coin has just left a wallet that is still there, as it does while QMail changes its keys.
    pub(crate) awaits_coin: bool,
    /// `None` until QMail's database has shown them.
    pub(crate) contacts: Option<Contacts>,
    /// Mail that QMail collects is being reported.
    pub(crate) is_beside_qmail: bool,
    /// QMail's daemon was running at the last reading. On Linux that is looked for only while it matters.
    pub(crate) qmail_daemon: Option<Daemon>,
    /// What is wrong with QMail's database.
    pub(crate) qmail_fault: Option<Diagnostic>,
    /// The main beacon is in an outage that has been found to be its own.
    pub(crate) is_diverted: bool,
}

/// What the last look at a mailbox's files found, besides the keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Folder {
    /// QMail's `Client_Data`.
    pub(crate) data_folder: Option<PathBuf>,
    pub(crate) database: Option<PathBuf>,
    pub(crate) program: Option<PathBuf>,
    pub(crate) hosts: HostList,
    /// A zip or a copy, which QMail does not keep up to date.
    pub(crate) is_loose: bool,
    /// The file that `tellwatch export` wrote on another computer. QMail is there, and not here.
    pub(crate) is_export: bool,
    pub(crate) exported_contacts: Option<Contacts>,
    pub(crate) has_wallet: bool,
    pub(crate) coin_is_away: bool,
    pub(crate) coin_is_locked: bool,
    pub(crate) holds_other_mailboxes: bool,
}

#[derive(Clone)]
pub(crate) struct BeaconState {
    pub(crate) raida: RaidaId,
    pub(crate) endpoint: Endpoint,
    pub(crate) endpoint_source: EndpointSource,
    /// The address that it has left, which QMail's list or the built-in one still gives.
    pub(crate) moved_from: Option<(Endpoint, EndpointSource)>,
    pub(crate) health: Health,
    /// Our clock minus that of its RAIDA's web server, in seconds.
    pub(crate) web_skew: Option<i64>,
    /// When its state began.
    pub(crate) since: (Timestamp, Instant),
    /// From a failure until it is confirmed again, through changes of cause and restarts.
    pub(crate) outage: Option<Outage>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Outage {
    pub(crate) start: Timestamp,
    /// When it was first seen since we started or woke.
    pub(crate) noticed: Option<Instant>,
}

/// What the database adds to the state.
#[derive(Default)]
pub(crate) struct StoredCounts {
    pub(crate) unseen: HashMap<Address, u32>,
    pub(crate) warnings: Vec<StoredWarning>,
    pub(crate) newest_id: u32,
}

pub(crate) struct StoredWarning {
    pub(crate) id: u32,
    pub(crate) mailbox: Option<Address>,
    pub(crate) raida: Option<RaidaId>,
    pub(crate) code: String,
    pub(crate) words: Message,
}

impl AppState {
    pub(crate) fn mailbox(&self, address: Address) -> Option<&MailboxState> {
        self.mailboxes.iter().find(|mailbox| mailbox.address() == address)
    }

    pub(crate) fn mailbox_mut(&mut self, address: Address) -> Option<&mut MailboxState> {
        self.mailboxes.iter_mut().find(|mailbox| mailbox.address() == address)
    }

    pub(crate) fn beacon(&self, beacon_id: BeaconId) -> Option<(&MailboxState, &BeaconState)> {
        let mailbox = self.mailbox(beacon_id.mailbox)?;
        Some((mailbox, mailbox.beacons.iter().find(|beacon| beacon.raida == beacon_id.raida)?))
    }

    pub(crate) fn beacon_mut(&mut self, beacon_id: BeaconId) -> Option<&mut BeaconState> {
        self.mailbox_mut(beacon_id.mailbox)?.beacons.iter_mut().find(|beacon| beacon.raida == beacon_id.raida)
    }

    pub(crate) fn active(&self) -> impl Iterator<Item = &MailboxState> + Clone {
        self.mailboxes.iter().filter(|mailbox| !mailbox.settings.paused)
    }

    /// Those of the mailboxes that are not paused.
    pub(crate) fn all_beacons(&self) -> impl Iterator<Item = (&MailboxState, &BeaconState)> + Clone {
        self.active().flat_map(|mailbox| mailbox.beacons.iter().map(move |beacon| (mailbox, beacon)))
    }

    /// Until then, no mail can have come unnoticed.
    pub(crate) fn watched_until(&self, now: Timestamp) -> Timestamp {
        let until = |health: &Health| {
            let looked = if health.holds_no_request() { health.last_look } else { Some(now) };
            looked.filter(|_| health.is_watching()).unwrap_or(Timestamp::MIN)
        };
        self.all_beacons().map(|(_, beacon)| until(&beacon.health)).min().unwrap_or(now)
    }

    pub(crate) fn every_beacon_is_unreachable(&self) -> bool {
        let mut states = self.all_beacons().map(|(_, beacon)| beacon.health.state()).peekable();
        states.peek().is_some() && states.all(|state| state == State::Unreachable)
    }

    /// The first list of hosts that a mailbox has.
    pub(crate) fn hosts(&self) -> &HostList {
        static NONE: HostList =
            HostList { endpoints: Vec::new(), mail_servers: Vec::new(), misplaced_line: None, has_content: false };
        let mut lists = self.mailboxes.iter().map(|mailbox| &mailbox.folder.hosts);
        lists.find(|hosts| !hosts.is_empty()).unwrap_or(&NONE)
    }

    /// Where a RAIDA is: as a beacon of ours, else by QMail's list, else at its built-in address.
    pub(crate) fn endpoint_of(&self, raida: RaidaId) -> Endpoint {
        let beacon = self.mailboxes.iter().flat_map(|mailbox| &mailbox.beacons).find(|beacon| beacon.raida == raida);
        beacon
            .map(|beacon| &beacon.endpoint)
            .or(self.hosts().endpoint(raida))
            .cloned()
            .unwrap_or_else(|| Endpoint::built_in(raida))
    }

    /// Like `endpoint_of`, but this mailbox's own beacons and list come first.
    pub(crate) fn endpoint_for(&self, mailbox: Address, raida: RaidaId) -> Endpoint {
        let own = self.mailbox(mailbox).and_then(|mailbox| {
            let beacon = mailbox.beacons.iter().find(|beacon| beacon.raida == raida);
            beacon.map(|beacon| &beacon.endpoint).or(mailbox.folder.hosts.endpoint(raida))
        });
        own.cloned().unwrap_or_else(|| self.endpoint_of(raida))
    }

    /// The RAIDAs that are not beacons of ours.
    pub(crate) fn other_servers(&self) -> Vec<(RaidaId, Endpoint)> {
        let others = RaidaId::all().filter(|&raida| self.all_beacons().all(|(_, beacon)| beacon.raida != raida));
        others.map(|raida| (raida, self.endpoint_of(raida))).collect()
    }

    /// While other RAIDA answer, the network is not to blame, whatever answers in a beacon's place.
    pub(crate) fn blame_network(&mut self, by_network_probe: Option<Fault>) {
        let has_portal = self
            .all_beacons()
            .any(|(_, beacon)| beacon.health.failure.as_ref().is_some_and(|failure| failure.fault == Fault::Portal));
        self.network = by_network_probe.map(|fault| if has_portal { Fault::Portal } else { fault });
    }

    pub(crate) fn contact(&self, mailbox: Address, sender: Option<Address>) -> Option<&Contact> {
        self.mailbox(mailbox)?.contact(sender?)
    }

    /// The user's own name for the sender, or else the one among this mailbox's contacts.
    pub(crate) fn sender_name(&self, mailbox: Address, sender: Address) -> Option<String> {
        self.given_name(sender).or_else(|| self.contact(mailbox, Some(sender))?.name.clone())
    }

    /// Each name that the sender has, the user's own first.
    pub(crate) fn names_of(&self, sender: Address) -> impl Iterator<Item = String> {
        let in_contacts = self.mailboxes.iter().filter_map(move |mailbox| mailbox.contact(sender)?.name.clone());
        self.given_name(sender).into_iter().chain(in_contacts)
    }

    fn given_name(&self, sender: Address) -> Option<String> {
        text::label(self.settings.names.get(&sender)?)
    }

    /// Whether QMail is on another computer: for this mailbox, or with `None`, for all of them.
    pub(crate) fn lacks_qmail(&self, address: Option<Address>) -> bool {
        let mut meant =
            self.mailboxes.iter().filter(|one| address.is_none_or(|meant| meant == one.address())).peekable();
        meant.peek().is_some() && meant.all(|mailbox| mailbox.folder.is_export)
    }

    /// The mailboxes that have the same QMail database as this one, itself included.
    pub(crate) fn sharing_qmail_with(&self, address: Address) -> impl Iterator<Item = &MailboxState> + Clone {
        let folder = self.mailbox(address).map(|mailbox| mailbox.settings.source_or_its_data_folder());
        self.mailboxes.iter().filter(move |other| Some(other.settings.source_or_its_data_folder()) == folder)
    }

    /// Where to ask for the time of each RAIDA whose beacon answers and does not give it.
    pub(crate) fn web_time_addresses(&self) -> BTreeMap<RaidaId, String> {
        let raidas =
            self.all_beacons().filter(|(_, beacon)| beacon.health.lacks_status()).map(|(_, beacon)| beacon.raida);
        raidas.filter_map(|raida| Some((raida, self.settings.web_time_address(raida)?))).collect()
    }

    /// Returns whether any has changed.
    pub(crate) fn set_web_skews(&mut self, skew_of: impl Fn(RaidaId) -> Option<i64>) -> bool {
        let mut has_changed = false;
        for beacon in self.mailboxes.iter_mut().flat_map(|mailbox| &mut mailbox.beacons) {
            has_changed |= std::mem::replace(&mut beacon.web_skew, skew_of(beacon.raida)) != beacon.web_skew;
        }
        has_changed
    }

    pub(crate) fn snoozed_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.snoozed_until.filter(|&until| until > now)
    }

    /// The faults that belong to no single mailbox.
    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        let skews = || self.all_beacons().filter_map(|(_, beacon)| Some((beacon.raida, beacon.worrying_skew()?)));
        let agreed = skews().find(|&(raida, skew)| {
            skews().any(|(other, others)| other != raida && (others - skew).abs() <= SAME_SKEW_SECONDS)
        });
        let our_clock = agreed.map(|(_, skew)| with_skew(Fault::OurClock, skew));
        self.faults.values().cloned().chain(self.network.map(Diagnostic::from)).chain(our_clock).collect()
    }

    /// Why a beacon cannot be asked: the root cause if one is known, or else its own failure.
    pub(crate) fn explain(&self, mailbox: &MailboxState, beacon: &BeaconState) -> Option<Fault> {
        let fault = beacon.health.failure.as_ref()?.fault;
        let locked = if mailbox.settings.only_with_qmail { Fault::LockedAccepted } else { Fault::LockedWithQmail };
        let root_causes = [
            self.network,
            self.network.is_none().then_some(Fault::WebPage),
            mailbox.folder_hangs.then_some(Fault::FolderHangs),
            mailbox.awaits_coin.then_some(Fault::AwaitingCoin),
            mailbox.needs_folder().then_some(Fault::StaleKey),
            mailbox.is_beside_qmail.then_some(locked),
        ];
        Some(root_causes.into_iter().flatten().find(|root| root.row().hides.contains(&fault)).unwrap_or(fault))
    }
}

impl MailboxState {
    pub(crate) fn new(settings: Mailbox) -> Self {
        Self {
            settings,
            beacons: Vec::new(),
            folder: Folder::default(),
            folder_hangs: false,
            has_been_read: false,
            awaits_coin: false,
            contacts: None,
            is_beside_qmail: false,
            qmail_daemon: None,
            qmail_fault: None,
            is_diverted: false,
        }
    }

    /// Gives each beacon in the settings its present address. `moved` gives a stale one, and where it has gone.
    pub(crate) fn arrange_beacons(&mut self, now: Now, mut moved: impl FnMut(RaidaId) -> Option<(Endpoint, Endpoint)>) {
        let mut old = std::mem::take(&mut self.beacons);
        for choice in &self.settings.beacons {
            let listed = choice.resolve(&self.folder.hosts);
            let ((endpoint, endpoint_source), moved_from) = match moved(choice.raida) {
                Some((stale, found)) if stale == listed.0 && listed.1 != EndpointSource::Setting => {
                    ((found, EndpointSource::BuiltIn), Some(listed))
                }
                _ => (listed, None),
            };
            self.beacons.push(match old.iter().position(|beacon| beacon.raida == choice.raida) {
                Some(place) => BeaconState { endpoint, endpoint_source, moved_from, ..old.swap_remove(place) },
                None => BeaconState {
                    raida: choice.raida,
                    endpoint,
                    endpoint_source,
                    moved_from,
                    health: Health { is_listing_earlier_mail: !self.settings.paused, ..Health::default() },
                    web_skew: None,
                    since: (now.wall, now.instant),
                    outage: None,
                },
            });
        }
    }

    pub(crate) fn address(&self) -> Address {
        self.settings.address
    }

    pub(crate) fn contact(&self, address: Address) -> Option<&Contact> {
        self.known_contacts()?.get(&address)
    }

    /// From QMail's database, or from an export. `None` where they are not known.
    pub(crate) fn known_contacts(&self) -> Option<&Contacts> {
        self.contacts.as_ref().or(self.folder.exported_contacts.as_ref())
    }

    pub(crate) fn beacon_id(&self, beacon: &BeaconState) -> BeaconId {
        BeaconId { mailbox: self.address(), raida: beacon.raida }
    }

    pub(crate) fn beacon_ids(&self) -> impl Iterator<Item = BeaconId> {
        self.beacons.iter().map(|beacon| self.beacon_id(beacon))
    }

    pub(crate) fn coverage(&self) -> Coverage {
        Coverage::of(self.beacons.iter().map(|beacon| beacon.health.is_watching()))
    }

    /// Each beacon has answered or failed.
    pub(crate) fn is_settled(&self) -> bool {
        self.beacons.iter().all(|beacon| beacon.health.state() != State::Connecting)
    }

    pub(crate) fn is_refused(&self) -> bool {
        self.beacons.iter().any(|beacon| beacon.health.state() == State::Rejected)
    }

    pub(crate) fn needs_folder(&self) -> bool {
        let lacks_key = self.beacons.iter().any(|beacon| beacon.health.cause() == Some(Cause::KeyMissing));
        !self.awaits_coin && (lacks_key || self.is_refused() && (self.folder.is_loose || self.folder.coin_is_away))
    }

    /// The beacon fails only for want of the key that QMail is changing. That is no outage.
    pub(crate) fn awaits_key(&self, beacon: &BeaconState) -> bool {
        let is_of_the_key = |failure: &Failure| Fault::AwaitingCoin.row().hides.contains(&failure.fault);
        self.awaits_coin && beacon.health.failure.as_ref().is_some_and(is_of_the_key)
    }

    pub(crate) fn program(&self) -> Option<PathBuf> {
        self.settings.chosen_program().or_else(|| self.folder.program.clone())
    }

    /// The faults of the mailbox as a whole.
    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        let hangs = self.folder_hangs.then(|| Fault::FolderHangs.into());
        let misplaced = self.folder.hosts.misplaced_line.map(|line| Fault::HostsMisplaced.with("line", line));
        let hosts = &self.folder.hosts;
        let is_unlisted = |choice: &BeaconChoice| choice.resolve(hosts).1 == EndpointSource::BuiltIn;
        let is_unreadable = hosts.has_content && (hosts.is_empty() || self.settings.beacons.iter().any(is_unlisted));
        let of_hosts = misplaced.or(is_unreadable.then(|| Fault::HostsUnreadable.into()));
        [hangs, self.qmail_fault.clone(), of_hosts].into_iter().flatten().collect()
    }

    /// The faults that hold at one beacon, other than its being down.
    pub(crate) fn diagnostics_at(&self, beacon: &BeaconState) -> Vec<Diagnostic> {
        let of_mode = beacon.health.faults.iter().filter_map(|&fault| match fault {
            Fault::EarlierUnchecked if !self.can_be_tested() => Some(Fault::EarlierUnasked),
            Fault::Untested => Some(self.why_untested(beacon)),
            // `why_untested` gives it where it applies.
            Fault::BackupUnchecked => None,
            _ => Some(fault),
        });
        let qmail = if self.is_beside_qmail { "beside" } else { "absent" };
        let of_mode = of_mode.map(|fault| fault.with("qmail", qmail).with("raida", beacon.raida.number()));
        let skew =
            beacon.worrying_skew().map(|skew| with_skew(Fault::ClockSkew, skew).with("raida", beacon.raida.number()));
        let stale_list = beacon.moved_from.as_ref().filter(|(_, source)| *source == EndpointSource::RaidaIpsCsv);
        let moved = stale_list
            .map(|(old, _)| Fault::Moved.with("old", old.to_string()).with("new", beacon.endpoint.to_string()));
        skew.into_iter().chain(of_mode).chain(moved).collect()
    }
}

impl BeaconState {
    /// Our clock minus the beacon's, in seconds.
    pub(crate) fn skew(&self) -> Option<(i64, SkewSource)> {
        let by_status = self.health.skew_seconds().map(|skew| (skew, SkewSource::Status));
        by_status.or(self.web_skew.map(|skew| (skew, SkewSource::WebServer)))
    }

    pub(crate) fn worrying_skew(&self) -> Option<i64> {
        self.skew().map(|(skew, _)| skew).filter(|skew| skew.abs() > WORRYING_SKEW_SECONDS)
    }

    /// When its outage began, or else its state.
    pub(crate) fn start(&self) -> Timestamp {
        self.outage.filter(|_| self.health.failure.is_some()).map_or(self.since.0, |outage| outage.start)
    }
}

impl StoredWarning {
    pub(crate) fn fault(&self) -> Option<Fault> {
        Fault::stored_as(&self.code)
    }

    /// Only a warning about a mail that needs the user's action has a title.
    pub(crate) fn title(&self) -> Option<&Value> {
        self.words.argument("title")
    }
}

fn with_skew(fault: Fault, skew: i64) -> Diagnostic {
    fault
        .with("offset", Value::Seconds(skew.unsigned_abs()))
        .with("direction", if skew > 0 { "ahead" } else { "behind" })
}
