use rusqlite::OptionalExtension;
use serde::{Serialize, de::DeserializeOwned};
use tellwatch_wire::Address;

use super::{Db, Seat, unreadable};
use crate::endpoint::Endpoint;

pub(crate) enum Fact<'a> {
    /// A watcher's `Memory`.
    Beacon(Seat),
    /// Whether a host keeps what is fetched from it.
    Keeping(&'a Endpoint),
    /// The last of the official client's Tells that was read.
    ClientTellId(Address),
    OutageAnnounced(Address),
    SnoozedUntil,
    /// When a database that had to be rebuilt was last written. Mail before that has been announced.
    KnownUntil,
}

impl Fact<'_> {
    fn key(&self) -> (String, String) {
        match self {
            Self::Beacon(seat) => (seat.mailbox.to_string(), format!("beacon {}", seat.raida.number())),
            Self::Keeping(endpoint) => (String::new(), format!("keeping {endpoint}")),
            Self::ClientTellId(mailbox) => (mailbox.to_string(), "client tell id".into()),
            Self::OutageAnnounced(mailbox) => (mailbox.to_string(), "outage announced".into()),
            Self::SnoozedUntil => (String::new(), "snoozed until".into()),
            Self::KnownUntil => (String::new(), "known until".into()),
        }
    }
}

impl Db<'_> {
    pub(crate) fn fact<T: DeserializeOwned + Default>(&self, fact: &Fact) -> rusqlite::Result<T> {
        let json: Option<String> =
            self.value("SELECT value FROM facts WHERE mailbox = ? AND name = ?", fact.key()).optional()?;
        json.map_or_else(|| Ok(T::default()), |json| serde_json::from_str(&json).map_err(unreadable))
    }

    pub(crate) fn set_fact(&self, fact: &Fact, value: &impl Serialize) -> rusqlite::Result<()> {
        let json =
            serde_json::to_string(value).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))?;
        let (mailbox, name) = fact.key();
        self.run("REPLACE INTO facts VALUES (?, ?, ?)", (mailbox, name, json)).map(drop)
    }
}
