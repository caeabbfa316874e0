//! The queue of runs of the user's commands. Like notifications, they survive a crash.

use std::time::Duration;

use rusqlite::params;
use tellwatch_wire::Address;

use super::{Db, json_in};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trigger {
    NewMail,
    Trouble,
}

pub(crate) struct Run {
    pub(crate) id: i64,
    pub(crate) trigger: Trigger,
    pub(crate) details: Vec<(String, String)>,
    pub(crate) failures: u32,
    /// After this watcher's start.
    pub(crate) due: Duration,
}

impl Db<'_> {
    pub(crate) fn add_run(
        &self,
        mailbox: Address,
        trigger: Trigger,
        details: &[(&str, String)],
    ) -> rusqlite::Result<()> {
        let row = params![mailbox.to_string(), trigger == Trigger::NewMail, serde_json::json!(details)];
        self.run("INSERT INTO runs (mailbox, is_for_mail, details) VALUES (?, ?, ?)", row).map(drop)
    }

    /// A failed run for mail holds up no other. Those for trouble keep their order, or an outage could seem to last.
    pub(crate) fn next_run(&self) -> rusqlite::Result<Option<Run>> {
        let sql = "SELECT id, is_for_mail, details, failures, due_ms FROM runs
                   WHERE is_for_mail OR id = (SELECT min(id) FROM runs WHERE NOT is_for_mail)
                   ORDER BY due_ms, is_for_mail, id LIMIT 1";
        let mut runs = self.rows(sql, [], |row| {
            Ok(Run {
                id: row.get(0)?,
                trigger: if row.get(1)? { Trigger::NewMail } else { Trigger::Trouble },
                details: json_in(row, 2).unwrap_or_default(),
                failures: row.get(3)?,
                due: Duration::from_millis(row.get::<_, i64>(4)?.unsigned_abs()),
            })
        })?;
        Ok(runs.pop())
    }

    /// Removes the run, or with `retry_at`, counts a failure and schedules the next try.
    pub(crate) fn end_run(&self, id: i64, retry_at: Option<Duration>) -> rusqlite::Result<()> {
        match retry_at {
            Some(due) => self
                .run("UPDATE runs SET failures = failures + 1, due_ms = ? WHERE id = ?", (due.as_millis() as i64, id)),
            None => self.run("DELETE FROM runs WHERE id = ?", [id]),
        }
        .map(drop)
    }

    pub(crate) fn make_runs_due(&self) -> rusqlite::Result<()> {
        self.run("UPDATE runs SET due_ms = 0 WHERE due_ms", []).map(drop)
    }
}
