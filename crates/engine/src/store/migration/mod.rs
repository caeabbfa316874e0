//! Converting the databases of earlier versions. No other module knows an old format.
//!
//! Each SQL file turns the previous version into its own. A file never changes once it has been released.

use rusqlite::{Connection, functions::FunctionFlags};
use rusqlite_migration::{M, Migrations};
use serde_json::{Map, json};
use tellwatch_wire::Address;

use super::{Db, StoreError, listing::search_text, unreadable};
use crate::model::FetchPolicies;

const STEPS: [M; LATEST] = [
    M::up(include_str!("version_1.sql")),
    M::up(include_str!("version_2.sql")),
    M::up(include_str!("version_3.sql")),
    M::up(include_str!("version_4.sql")),
];
pub(super) const LATEST: usize = 4;

/// An empty database has version 0.
pub(super) fn version(connection: &Connection) -> Result<usize, StoreError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))?;
    let version = usize::try_from(version).map_err(|_| StoreError::Corrupt)?;
    if version > LATEST { Err(StoreError::Newer) } else { Ok(version) }
}

pub(super) fn upgrade(connection: &mut Connection, target: usize) -> Result<(), StoreError> {
    if (1..target).contains(&version(connection)?) {
        // SQLite's JSON functions fail on malformed text, so one bad value would stop the whole migration.
        connection.execute("DELETE FROM facts WHERE NOT json_valid(value)", [])?;
    }
    connection.create_scalar_function("search_text", 3, FunctionFlags::SQLITE_UTF8, |call| {
        let sender =
            call.get(0).ok().zip(call.get(1).ok()).map(|(denomination, serial)| Address { denomination, serial });
        Ok(search_text(sender, call.get_raw(2).as_str().ok()))
    })?;
    Migrations::from_slice(&STEPS).to_version(connection, target).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        _ => StoreError::Corrupt,
    })
}

/// An upgraded copy in memory. The file itself stays as it is, since a watcher of its own version may be using it.
pub(super) fn upgraded_copy(old: &Connection) -> Result<Connection, StoreError> {
    let name = format!("file:/tellwatch-{}?vfs=memdb", fastrand::u64(..));
    let mut copy = Connection::open(&name)?;
    old.execute("VACUUM INTO ?", [name])?;
    upgrade(&mut copy, LATEST)?;
    Ok(copy)
}

impl Db<'_> {
    /// Version 1 had no `beacons.json`. It kept its bans, and the hosts that it had found safe, in the table `facts`.
    pub(crate) fn policies_of_version_1(&self) -> rusqlite::Result<FetchPolicies> {
        let host = |row: &rusqlite::Row| {
            let (deletes, keeps): (bool, bool) = (row.get(1)?, row.get(2)?);
            Ok((row.get(0)?, json!({ "banned": deletes, "tested": keeps, "proven": keeps })))
        };
        let hosts =
            r#"SELECT substr(name, 9), value = '"deletes"', value = '"keeps"' FROM facts WHERE name LIKE 'keeping %'"#;
        let hosts = Map::from_iter(self.rows(hosts, [], host)?);
        let banned = r#"SELECT CAST(substr(name, 8) AS INTEGER) FROM facts
            WHERE name LIKE 'beacon %' AND iif(json_valid(value), value ->> 'deletes'
                OR 'keeping ' || (value ->> 'endpoint') IN (SELECT name FROM facts WHERE value = '"deletes"'), 0)"#;
        let banned: Vec<u8> = self.rows(banned, [], |row| row.get(0))?;
        serde_json::from_value(json!({ "hosts": hosts, "banned": banned })).map_err(unreadable)
    }
}
