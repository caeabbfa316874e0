//! Seven days of each beacon's states and round trips.

use jiff::{SignedDuration, Timestamp};
use rusqlite::params;

use super::{Db, json_in, unreadable};
use crate::{
    model::BeaconId,
    view::{Cause, RoundTrip, State},
};

const KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug)]
pub(crate) struct SpanRow {
    pub(crate) from: Timestamp,
    pub(crate) to: Timestamp,
    /// `None` while reachable.
    pub(crate) cause: Option<Cause>,
    /// Our own network was down.
    pub(crate) is_ours: bool,
}

impl SpanRow {
    pub(crate) fn state(&self) -> State {
        self.cause.map_or(State::Reachable, Cause::state)
    }

    /// Our own network, disk or coin is not the beacon's fault.
    pub(crate) fn beacon_was_down(&self) -> bool {
        !self.is_ours && !matches!(self.cause, None | Some(Cause::CannotStore | Cause::KeyMissing | Cause::KeyLocked))
    }
}

fn oldest_kept_ms(now: Timestamp) -> i64 {
    now.as_millisecond() - KEPT.as_millis() as i64
}

impl Db<'_> {
    /// A span that was written before is lengthened. After the clock is set back, later spans replace earlier ones.
    pub(crate) fn add_history(
        &self,
        beacon_id: BeaconId,
        spans: &[SpanRow],
        round_trips: &[RoundTrip],
    ) -> rusqlite::Result<()> {
        let (mailbox, raida) = (beacon_id.mailbox.to_string(), beacon_id.raida.number());
        for SpanRow { from, to, cause, is_ours } in spans {
            let (from, to) = (from.as_millisecond(), to.as_millisecond());
            self.run(
                "DELETE FROM spans WHERE mailbox = ? AND raida = ? AND start_ms > ? AND start_ms < ?",
                params![mailbox, raida, from, to],
            )?;
            self.run(
                "UPDATE spans SET end_ms = ?3 WHERE mailbox = ?1 AND raida = ?2 AND start_ms < ?3 AND end_ms > ?3",
                params![mailbox, raida, from],
            )?;
            let row = params![mailbox, raida, from, to, serde_json::json!(cause).to_string(), is_ours];
            self.run("REPLACE INTO spans VALUES (?, ?, ?, ?, ?, ?)", row)?;
        }
        for RoundTrip { at, ms } in round_trips {
            self.run("REPLACE INTO round_trips VALUES (?, ?, ?, ?)", params![mailbox, raida, at.as_millisecond(), ms])?;
        }
        Ok(())
    }

    /// Marks as our own network's fault the silent spans and the refused ones that began at these times or later.
    pub(crate) fn blame_our_network(&self, silent_from: Timestamp, refused_from: Timestamp) -> rusqlite::Result<()> {
        let sql = r#"UPDATE spans SET is_ours = 1
                     WHERE start_ms >= ? AND cause IN ('"no_network"', '"dns"', '"timeout"', '"closed"')
                        OR start_ms >= ? AND cause = '"refused"'"#;
        self.run(sql, [silent_from.as_millisecond(), refused_from.as_millisecond()]).map(drop)
    }

    pub(crate) fn prune_history(&self, now: Timestamp) -> rusqlite::Result<()> {
        self.run("DELETE FROM spans WHERE end_ms < ?", [oldest_kept_ms(now)])?;
        self.run("DELETE FROM round_trips WHERE at_ms < ?", [oldest_kept_ms(now)]).map(drop)
    }

    pub(crate) fn history(
        &self,
        beacon_id: BeaconId,
        now: Timestamp,
    ) -> rusqlite::Result<(Vec<SpanRow>, Vec<RoundTrip>)> {
        let range =
            params![beacon_id.mailbox.to_string(), beacon_id.raida.number(), oldest_kept_ms(now), now.as_millisecond()];
        let time = |ms| Timestamp::from_millisecond(ms).map_err(unreadable);
        let spans = self.rows(
            "SELECT max(start_ms, ?3), min(end_ms, ?4), cause, is_ours FROM spans
             WHERE mailbox = ?1 AND raida = ?2 AND end_ms >= ?3 AND start_ms <= ?4 ORDER BY start_ms",
            range,
            |row| {
                let (from, to, is_ours) = (time(row.get(0)?)?, time(row.get(1)?)?, row.get(3)?);
                // A span whose cause cannot be read is left out, so that its time shows as unknown.
                Ok(json_in(row, 2).map(|cause| SpanRow { from, to, cause, is_ours }))
            },
        )?;
        let round_trips = self.rows(
            "SELECT at_ms, ms FROM round_trips WHERE mailbox = ? AND raida = ? AND at_ms BETWEEN ? AND ? ORDER BY at_ms",
            range,
            |row| Ok(RoundTrip { at: time(row.get(0)?)?, ms: row.get(1)? }),
        )?;
        Ok((spans.into_iter().flatten().collect(), round_trips))
    }
}
