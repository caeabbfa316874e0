//! Small values kept as JSON, each under a name.

use serde::{Serialize, de::DeserializeOwned};
use tellwatch_wire::Address;

use super::{Db, json_in};
use crate::{
    model::BeaconId,
    view::{self, PushService},
};

pub(crate) enum StateKey {
    /// A poller's `SavedState`.
    SavedState(BeaconId),
    OutageStart(BeaconId),
    /// The stale address that a beacon was listed at, and the one where it was found.
    Moved(BeaconId),
    /// The address at which a beacon last answered, if the user typed it.
    AnsweredAt(BeaconId),
    /// The fingerprint of an export that is out of date, and the id of the warning about it.
    OutdatedExport(Address),
    /// How far QMail's database has been read.
    Bookmark(Address),
    /// The user's own mails that a warning has been raised for.
    Unsent(Address),
    /// Our newest row id when QMail last collected mail. No Tell that QMail collects later can be one of the nameless
    /// mails that were counted up to that row.
    CollectedThrough(Address),
    /// How bad the mailbox's outage is, and what each channel has said about it.
    OutageLevels(Address),
    /// Seconds by which the clock has been set since the mailbox was added.
    ClockSetBy(Address),
    /// When this installation began to watch the mailbox, if another one added it.
    TakenOverAt(Address),
    /// Changes to the fetch policies that are in force, and not yet in their file.
    UnsavedPolicyUpdates,
    SnoozedUntil,
    /// Null while the service is off.
    Push(PushService),
    /// Set in a rebuilt database: the user had been notified of all mail until this time.
    KnownUntil,
    /// A random text, which tells this database's row ids from those of another.
    DatabaseId,
}

impl StateKey {
    fn key(&self) -> (String, String) {
        let of_beacon = |beacon_id: &BeaconId, name| {
            (beacon_id.mailbox.to_string(), format!("{name} {}", beacon_id.raida.number()))
        };
        match self {
            Self::SavedState(beacon_id) => of_beacon(beacon_id, "beacon"),
            Self::OutageStart(beacon_id) => of_beacon(beacon_id, "outage start"),
            Self::Moved(beacon_id) => of_beacon(beacon_id, "moved"),
            Self::AnsweredAt(beacon_id) => of_beacon(beacon_id, "answered at"),
            Self::OutdatedExport(mailbox) => (mailbox.to_string(), "outdated export".into()),
            Self::Bookmark(mailbox) => (mailbox.to_string(), "bookmark".into()),
            Self::Unsent(mailbox) => (mailbox.to_string(), "unsent".into()),
            Self::CollectedThrough(mailbox) => (mailbox.to_string(), "collected through".into()),
            Self::OutageLevels(mailbox) => (mailbox.to_string(), "outage levels".into()),
            Self::ClockSetBy(mailbox) => (mailbox.to_string(), "clock set by".into()),
            Self::TakenOverAt(mailbox) => (mailbox.to_string(), "taken over at".into()),
            Self::UnsavedPolicyUpdates => (String::new(), "unsaved lessons".into()),
            Self::Push(service) => (String::new(), format!("push {}", view::code(service))),
            Self::SnoozedUntil => (String::new(), "snoozed until".into()),
            Self::KnownUntil => (String::new(), "known until".into()),
            Self::DatabaseId => (String::new(), "database id".into()),
        }
    }
}

impl Db<'_> {
    /// A value that is missing or cannot be read is returned as the default.
    pub(crate) fn get<T: DeserializeOwned + Default>(&self, key: &StateKey) -> rusqlite::Result<T> {
        let sql = "SELECT value FROM facts WHERE mailbox = ? AND name = ?";
        Ok(self.rows(sql, key.key(), |row| Ok(json_in(row, 0)))?.pop().flatten().unwrap_or_default())
    }

    /// Whether the key has a value other than null, even one that cannot be read.
    pub(crate) fn contains(&self, key: &StateKey) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM facts WHERE mailbox = ? AND name = ? AND value != 'null')", key.key())
    }

    pub(crate) fn set(&self, key: &StateKey, value: &impl Serialize) -> rusqlite::Result<()> {
        let json =
            serde_json::to_string(value).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))?;
        let (mailbox, name) = key.key();
        self.run("REPLACE INTO facts VALUES (?, ?, ?)", (mailbox, name, json)).map(drop)
    }

    /// Writes to the disk, and leaves the contents as they were.
    pub(super) fn try_writing(&self) -> rusqlite::Result<()> {
        self.0
            .execute_batch("REPLACE INTO facts VALUES ('', '', 0); DELETE FROM facts WHERE (mailbox, name) = ('', '')")
    }

    pub(crate) fn has_watched(&self, mailbox: Address) -> rusqlite::Result<bool> {
        self.value(
            "SELECT EXISTS (SELECT 1 FROM facts WHERE mailbox = ? AND name LIKE 'beacon %')",
            [mailbox.to_string()],
        )
    }
}
