//! What really happened, by the right time. Of the engine it records only what the user was told.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use tellwatch_sim::{Coin, Fault, Kind, Mail, Scope};
use tellwatch_wire::Address;

/// A mail's number, and its size, which each edit changes.
pub(super) type Version = (u32, u32);

pub(super) fn version_of(mail: &Mail) -> Version {
    (mail.number(), mail.size)
}

/// Each mail has a sender of its own, so that a sentence shows which mail it means.
pub(super) fn sender_of(number: u32) -> Coin {
    Coin::new(1, 100 << 16 | number)
}

pub(super) fn address_of(coin: Coin) -> Address {
    Address { denomination: coin.denomination, serial: coin.serial }
}

#[derive(Default)]
pub(super) struct Truth {
    pub(super) watched_millis: u64,
    /// The last start, or the end of the last sleep.
    pub(super) awake_since: Timestamp,
    /// The same, or the last time that the clock was set or the settings changed.
    pub(super) grace_from: Timestamp,
    pub(super) disk_full_until: Option<Timestamp>,
    pub(super) disk_freed: Timestamp,
    /// QMail has the first mailbox, and no other.
    pub(super) qmail_open_since: Option<Timestamp>,
    pub(super) in_qmail: HashSet<u32>,
    /// Each number and date that QMail has collected.
    pub(super) collected: HashSet<(u32, Timestamp)>,
    /// How often QMail has started or collected a Tell.
    pub(super) qmail_changes: u32,
    /// Its row for a mail has the version that it collected last.
    pub(super) sizes_in_qmail: HashMap<u32, u32>,
    /// What QMail has collected and not downloaded.
    pub(super) to_download: Vec<Mail>,
    /// The user has read, binned or deleted these there.
    pub(super) dealt_with: HashSet<u32>,
    /// The last time that a snooze or the quiet hours held notifications.
    pub(super) held_at: Timestamp,
    pub(super) has_had_a_ban: bool,
    pub(super) has_had_a_full_disk: bool,
    /// QMail has collected these, and the user has not heard of them.
    pub(super) pending_from_qmail: Vec<(Version, Timestamp)>,
    pub(super) beacons: Vec<BeaconTruth>,
    pub(super) mailboxes: Vec<MailboxTruth>,
    pub(super) mails_written: u32,
    pub(super) published: HashMap<Version, Published>,
    pub(super) notified: Notified,
}

impl Truth {
    pub(super) fn inbox(&mut self, seat: Seat) -> &mut Inbox {
        &mut self.beacons[seat.place].inboxes[seat.mailbox]
    }

    pub(super) fn inboxes(&mut self) -> impl Iterator<Item = &mut Inbox> {
        self.beacons.iter_mut().flat_map(|beacon| &mut beacon.inboxes)
    }

    /// By the computer's clock. While the beacon is limited, nothing dated before this may be asked for.
    pub(super) fn limit(&self, seat: Seat) -> Timestamp {
        let mailbox = &self.mailboxes[seat.mailbox];
        let added = mailbox.added_by_clock.max(mailbox.agreed_by_clock);
        self.beacons[seat.place].retested_by_clock.map_or(added, |retested| retested.max(added))
    }

    pub(super) fn mailbox_at(&self, address: Address) -> usize {
        self.mailboxes.iter().position(|mailbox| address_of(mailbox.coin) == address).unwrap()
    }
}

/// One mailbox on one beacon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub(super) mailbox: usize,
    pub(super) place: usize,
}

pub(super) struct MailboxTruth {
    pub(super) coin: Coin,
    /// `legacy_fetch` is on.
    pub(super) agreed: bool,
    /// What the computer's clock read when it was last turned on.
    pub(super) agreed_by_clock: Timestamp,
    pub(super) added: Timestamp,
    /// What the computer's clock read then.
    pub(super) added_by_clock: Timestamp,
    pub(super) clock_was_set_since: bool,
    /// The one that an edit changes.
    pub(super) last_mail: Option<Mail>,
    /// `None` once the engine has had no way to remember it.
    pub(super) notified_outage: Option<Outage>,
    /// How many more outage notifications there has been trouble for.
    pub(super) outages_to_tell: usize,
    /// After a recovery, a further one may have to hold for longer.
    pub(super) may_have_recovered: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Published {
    pub(super) version: Version,
    pub(super) mailbox: usize,
    pub(super) at: Timestamp,
    /// By the sender's clock.
    pub(super) sent: Timestamp,
    /// It was there before its mailbox was added.
    pub(super) is_earlier: bool,
}

/// A Tell that is on a beacon, and has not been announced.
#[derive(Clone, Copy, Debug)]
pub(super) struct PendingMail {
    pub(super) tell: Published,
    /// By the beacon's clock.
    pub(super) stored: Timestamp,
    /// It left both the count and the newest time of Status as they were.
    pub(super) is_hidden_from_status: bool,
}

/// A Tell that our fetch destroyed, where the reply reached us.
#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    pub(super) tell: Published,
    pub(super) fetched: Timestamp,
    pub(super) gone: Timestamp,
}

/// A Tell that the engine has fetched, and will look for again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Noted {
    pub(super) tell: Published,
    pub(super) at: Timestamp,
    /// The computer's clock was days slow, so it seems that much younger than it is.
    pub(super) seems_younger: bool,
    pub(super) was_heard: bool,
}

/// What could make a beacon that keeps mail look like one that deletes.
#[derive(Default)]
pub(super) struct Record {
    /// It has lost a Tell in a way that no client can tell from a deletion.
    pub(super) has_seemed_to_delete: bool,
    /// It has passed the 15 minutes beyond doubt, and since any such loss a later Tell has lasted a day.
    pub(super) has_allowance: bool,
    /// It has seemed to delete with no allowance.
    pub(super) may_be_banned: bool,
    /// When a loss was told with no ban.
    pub(super) warned_at: Option<Timestamp>,
}

#[derive(Default)]
pub(super) struct Inbox {
    /// By the mail's number.
    pub(super) noted: HashMap<u32, Noted>,
    /// When the last test Peek was answered, and what `qmail_changes` was then.
    pub(super) last_test: Option<(Timestamp, u32)>,
    /// The mailbox has been told of a ban, and the user has not agreed again.
    pub(super) must_pause: bool,
    pub(super) is_shown_as_suspended: bool,
    pub(super) pending: Vec<PendingMail>,
    pub(super) last_publish: Timestamp,
    pub(super) newest_stored: Timestamp,
    /// How many `count` events there is mail for.
    pub(super) countable: usize,
    /// Until the user is told of them.
    pub(super) losses: Vec<Loss>,
    /// There has been a test Peek, or the user has asked.
    pub(super) may_be_swept: bool,
    /// The limit on fetching should have lifted by then.
    pub(super) lift_due: Option<Timestamp>,
    /// Mail expired here while we were away.
    pub(super) needs_gap_warning: bool,
}

pub(super) struct BeaconTruth {
    pub(super) kind: Kind,
    pub(super) fault: Option<(Fault, Scope)>,
    pub(super) troubled_until: Option<Timestamp>,
    /// While it cannot be watched at all: when an engine that holds a poll there must know.
    pub(super) known_blind_by: Option<Timestamp>,
    /// The same for an engine in any mode, once it has dropped its connections.
    pub(super) liveness_expires: Option<Timestamp>,
    /// The last time that anything was done to it, or to the way there.
    pub(super) disturbed: Timestamp,
    /// The last time that its connections died in silence.
    pub(super) cut: Timestamp,
    pub(super) inboxes: Vec<Inbox>,
    pub(super) has_been_deleting: bool,
    pub(super) kind_since: Timestamp,
    /// The user has been told that it deletes. Since then no Status has denied it, and no new test was asked for.
    pub(super) is_banned: bool,
    /// When Ping or Peek first returned each Tell, until one has outlasted its fetch.
    pub(super) first_fetched: HashMap<Version, Timestamp>,
    /// It has listed a Tell that QMail had collected, or one that was fetched 15 minutes before.
    pub(super) has_kept_a_tell: bool,
    /// It has done so while nothing was wrong, so the engine must know.
    pub(super) is_surely_proved: bool,
    pub(super) proved_at: Timestamp,
    /// It kept mail when it was proved.
    pub(super) was_proved_as_keeper: bool,
    /// A Tell has outlasted its fetch by five seconds.
    pub(super) may_be_tested: bool,
    pub(super) record: Record,
    /// What the computer's clock read when the user last asked for a new test.
    pub(super) retested_by_clock: Option<Timestamp>,
    /// It passed the engine's test while it had no Status.
    pub(super) has_been_pinged: bool,
    /// When it last began to answer Status, after a time without.
    pub(super) gained_status: Timestamp,
    /// The beacon's own count when it was last judged.
    pub(super) polls: u64,
}

impl BeaconTruth {
    pub(super) fn new(kind: Kind) -> Self {
        let never = Timestamp::UNIX_EPOCH;
        Self {
            kind,
            fault: None,
            troubled_until: None,
            known_blind_by: None,
            liveness_expires: None,
            disturbed: never,
            cut: never,
            inboxes: Vec::new(),
            has_been_deleting: deletes(kind),
            kind_since: never,
            is_banned: false,
            first_fetched: HashMap::new(),
            has_kept_a_tell: false,
            is_surely_proved: false,
            proved_at: never,
            was_proved_as_keeper: false,
            may_be_tested: false,
            record: Record::default(),
            retested_by_clock: None,
            has_been_pinged: false,
            gained_status: never,
            polls: 0,
        }
    }

    pub(super) fn has_status(&self) -> bool {
        matches!(self.kind, Kind::Group22 { .. })
    }

    /// A close with no reply is also how a beacon without Status can look.
    pub(super) fn shows_status(&self) -> bool {
        self.has_status() && !matches!(self.fault, Some((Fault::Close | Fault::LoseReply, Scope::Status)))
    }

    /// None of the three lifts holds.
    pub(super) fn is_limited_for(&self, mailbox: usize) -> bool {
        !self.has_kept_a_tell && !self.inboxes[mailbox].may_be_swept
    }

    /// Whatever lifted the limit was wrong, so a new test starts from nothing.
    pub(super) fn ban(&mut self) {
        if !self.is_banned {
            (self.is_banned, self.has_kept_a_tell, self.has_been_pinged) = (true, false, false);
            (self.may_be_tested, self.is_surely_proved, self.was_proved_as_keeper) = (false, false, false);
            self.record = Record::default();
            self.first_fetched.clear();
            self.inboxes.iter_mut().for_each(|inbox| (inbox.may_be_swept, inbox.lift_due) = (false, None));
        }
    }
}

pub(super) fn deletes(kind: Kind) -> bool {
    kind.deletes_after_seconds().is_some()
}

/// What has reached the user.
#[derive(Default)]
pub(super) struct Notified {
    pub(super) announced: HashSet<Version>,
    pub(super) just_announced: Vec<Version>,
    /// A crash came between announcing these and marking them so.
    pub(super) may_repeat: HashSet<Version>,
    /// Announced from a database that has since been lost.
    pub(super) forgotten: HashSet<Version>,
    /// From before their mailbox was removed and added again. Whether they are new is no longer known.
    pub(super) given_up: HashSet<Version>,
    /// These were announced as not new, which is right only if an edit follows that has taken their place.
    pub(super) replaced: Vec<Version>,
    /// A warning names each lost mail once, however many beacons lose it.
    pub(super) named_as_lost: HashSet<u32>,
    /// What QMail has collected since the database was last lost. It is new there, however long it waited.
    pub(super) new_in_qmail: HashSet<u32>,
    pub(super) last_announced: Timestamp,
    /// For the last database that was lost: mail dated before the first was known to it, and after the second was not.
    pub(super) known_until: Option<(Timestamp, Timestamp)>,
    /// Mails that the user has heard of only as a count.
    pub(super) nameless: usize,
    /// The requests behind "Mark as seen" on the notifications that are showing, each with its words.
    pub(super) mail_alerts: Vec<(crate::view::Request, String)>,
    /// Edits since the user last responded. Each may have taken the place of a mail in one of those.
    pub(super) edits: u32,
    /// Some were showing when the engine stopped, and their buttons went with it.
    pub(super) has_dead_alerts: bool,
    pub(super) last_mail_alert: Timestamp,
    /// Since when some mail has counted as new with no notification.
    pub(super) unnotified_since: Option<Timestamp>,
    /// Warnings about lost mail that no notification has repeated yet.
    pub(super) unnotified_warnings: Vec<(String, Timestamp)>,
    /// The words of the notifications that have not been matched with warnings yet.
    pub(super) recent_words: Vec<String>,
    /// Those of them that told of no new mail and no outage.
    pub(super) summaries: Vec<(Timestamp, String)>,
    /// How many more of those there has been a warning, or a listing of earlier mail, for.
    pub(super) news: usize,
    pub(super) last_earlier_mail: Timestamp,
    /// The last loss of the database, and how many notifications have told of it and of earlier mail since.
    pub(super) rebuild: Option<(Timestamp, u32)>,
    pub(super) tray_behind_since: Option<tokio::time::Instant>,
    /// The start of the present run of troubles, and the end of its last.
    pub(super) troubled: (Timestamp, Timestamp),
}

/// What the last notification about the beacons said.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Outage {
    Over,
    Partial,
    Total,
}
