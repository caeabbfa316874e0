//! Small values kept as JSON, each under a name.

use serde::{Serialize, de::DeserializeOwned};
use tellwatch_wire::Address;

use super::{Db, json_in};
use crate::{
    model::Station,
    view::{self, PushService},
};

pub(crate) enum Fact {
    /// A watcher's `Memory`.
    Memory(Station),
    OutageStart(Station),
    /// The stale address that a beacon was listed at, and the one where it was found.
    Moved(Station),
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
    /// Changes to the permits that are in force, and not yet in their file.
    UnsavedLessons,
    SnoozedUntil,
    /// Null while the service is off.
    Push(PushService),
    /// Set in a rebuilt database: the user had been notified of all mail until this time.
    KnownUntil,
    /// A random text, which tells this database's row ids from those of another.
    DatabaseId,
}

impl Fact {
    fn key(&self) -> (String, String) {
        let of_station =
            |station: &Station, name| (station.mailbox.to_string(), format!("{name} {}", station.raida.number()));
        match self {
            Self::Memory(station) => of_station(station, "beacon"),
            Self::OutageStart(station) => of_station(station, "outage start"),
            Self::Moved(station) => of_station(station, "moved"),
            Self::Bookmark(mailbox) => (mailbox.to_string(), "bookmark".into()),
            Self::Unsent(mailbox) => (mailbox.to_string(), "unsent".into()),
            Self::CollectedThrough(mailbox) => (mailbox.to_string(), "collected through".into()),
            Self::OutageLevels(mailbox) => (mailbox.to_string(), "outage levels".into()),
            Self::ClockSetBy(mailbox) => (mailbox.to_string(), "clock set by".into()),
            Self::TakenOverAt(mailbox) => (mailbox.to_string(), "taken over at".into()),
            Self::UnsavedLessons => (String::new(), "unsaved lessons".into()),
            Self::Push(service) => (String::new(), format!("push {}", view::code(service))),
            Self::SnoozedUntil => (String::new(), "snoozed until".into()),
            Self::KnownUntil => (String::new(), "known until".into()),
            Self::DatabaseId => (String::new(), "database id".into()),
        }
    }
}

impl Db<'_> {
    /// A fact that is missing or cannot be read has its default value.
    pub(crate) fn fact<T: DeserializeOwned + Default>(&self, fact: &Fact) -> rusqlite::Result<T> {
        let sql = "SELECT value FROM facts WHERE mailbox = ? AND name = ?";
        Ok(self.rows(sql, fact.key(), |row| Ok(json_in(row, 0)))?.pop().flatten().unwrap_or_default())
    }

    /// Whether the fact has a value other than null, even one that cannot be read.
    pub(crate) fn has_fact(&self, fact: &Fact) -> rusqlite::Result<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM facts WHERE mailbox = ? AND name = ? AND value != 'null')", fact.key())
    }

    pub(crate) fn set_fact(&self, fact: &Fact, value: &impl Serialize) -> rusqlite::Result<()> {
        let json =
            serde_json::to_string(value).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))?;
        let (mailbox, name) = fact.key();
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
