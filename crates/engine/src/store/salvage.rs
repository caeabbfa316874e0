//! Copying what can still be read from a damaged database into a new one.

use std::path::Path;

use rusqlite::{Connection, params_from_iter, types::Value};

use super::{Db, StoreError, migration, open_read_only, outbox::stored_warning};

/// The tables with a column `id`, by which reading can go on past a damaged page.
const NUMBERED: [&str; 3] = ["tells", "warnings", "runs"];
const OTHERS: [&str; 4] = ["facts", "fetched", "spans", "round_trips"];
/// A table is given up once this many ids in a row cannot be read.
const LONGEST_GAP: i64 = 20_000;

/// Fills the empty database `new`. Returns whether row ids carry on from those of the damaged one.
pub(super) fn salvage(damaged: &Path, new: &mut Connection) -> Result<bool, StoreError> {
    let old = open_read_only(damaged).ok().and_then(|old| {
        // With this, SQLite also reads a file that has been cut short.
        old.pragma_update(None, "writable_schema", true).ok()?;
        Some((migration::version(&old).ok().filter(|&version| version > 0)?, old))
    });
    let mut keeps_ids = false;
    if let Some((version, old)) = old {
        migration::upgrade(new, version)?;
        let transaction = new.transaction()?;
        keeps_ids = copy_rows(&old, &transaction, "sqlite_sequence", "true", &mut 0)?;
        for table in OTHERS {
            copy_rows(&old, &transaction, table, "true", &mut 0)?;
        }
        for table in NUMBERED {
            let (mut last, mut next) = (0, 0);
            while next - last < LONGEST_GAP
                && !copy_rows(&old, &transaction, table, &format!("id > {next}"), &mut last)?
            {
                next = last.max(next + 1);
            }
        }
        transaction.commit()?;
    }
    migration::upgrade(new, migration::LATEST)?;
    let transaction = new.transaction()?;
    Db(&transaction).drop_what_cannot_be_trusted()?;
    transaction.commit()?;
    Ok(keeps_ids)
}

/// Returns whether the rows were read to their end. `last_id` follows the first column, where that is a number.
fn copy_rows(
    old: &Connection,
    new: &Connection,
    table: &str,
    condition: &str,
    last_id: &mut i64,
) -> rusqlite::Result<bool> {
    let Ok(mut select) = old.prepare(&format!("SELECT * FROM {table} WHERE {condition}")) else { return Ok(false) };
    let columns = select.column_count();
    let insert = format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; columns].join(", "));
    let Ok(mut insert) = new.prepare_cached(&insert) else { return Ok(false) };
    let values = |row: &rusqlite::Row| (0..columns).map(|column| row.get(column)).collect();
    for row in select.query_map([], values)? {
        let Ok::<Vec<Value>, _>(row) = row else { return Ok(false) };
        if let Some(&Value::Integer(id)) = row.first() {
            *last_id = id;
        }
        insert.execute(params_from_iter(row))?;
    }
    Ok(true)
}

impl Db<'_> {
    fn drop_what_cannot_be_trusted(&self) -> rusqlite::Result<()> {
        // A row that makes no sense would have the new database set aside in its turn.
        for id in self.rows("SELECT id FROM tells", [], |row| row.get(0))? {
            if self.tell(id).is_err() {
                self.run("DELETE FROM tells WHERE id = ?", [id])?;
            }
        }
        let sql = "SELECT id, mailbox, raida, code, message, words FROM warnings";
        for (id, is_readable) in self.rows(sql, [], |row| Ok((row.get(0)?, stored_warning(row).is_ok())))? {
            if !is_readable {
                self.dismiss_warning(id)?;
            }
        }
        // Some mail may be missing, so the beacons and QMail's database are read from the start again.
        self.run("DELETE FROM facts WHERE name LIKE 'beacon %' OR name IN ('bookmark', 'collected through')", [])
            .map(drop)
    }
}
