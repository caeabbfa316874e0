//! When each mailbox's files are read. One read runs at a time, unless it is slow, so one that hangs holds up no other.

use std::{collections::BTreeMap, time::Duration};

use tellwatch_wire::Address;
use tokio::time::Instant;

use crate::qmail::READ_TIMEOUT;

/// A burst of changes is read together.
pub(super) const GATHER: Duration = Duration::from_millis(150);
pub(super) const SECOND_READING: Duration = Duration::from_secs(1);
/// The next read starts beside one that has taken this long.
const SLOW: Duration = Duration::from_millis(250);
const WHILE_QMAIL_RUNS: Duration = Duration::from_secs(2);
pub(super) const WITHOUT_WATCHES: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    /// QMail's database alone.
    Database,
    Everything,
}

#[derive(Clone, Copy)]
pub(super) struct PendingRead {
    pub(super) depth: Depth,
    /// A commit can become visible after its last event, and a change can slip in before a watch is set.
    pub(super) is_read_twice: bool,
    /// When it is due, and once it runs, when it began.
    at: Instant,
}

#[derive(Default)]
pub(super) struct Schedule {
    waiting: BTreeMap<Address, PendingRead>,
    /// Each with whether it has been found to hang.
    running: BTreeMap<Address, (PendingRead, bool)>,
}

impl Schedule {
    pub(super) fn add(&mut self, address: Address, depth: Depth, at: Instant, is_read_twice: bool) {
        let read = self.waiting.entry(address).or_insert(PendingRead { depth, is_read_twice, at });
        *read = PendingRead {
            depth: read.depth.max(depth),
            is_read_twice: read.is_read_twice || is_read_twice,
            at: read.at.min(at),
        };
    }

    pub(super) fn read_by(&mut self, address: Address, depth: Depth, deadline: Instant) {
        self.add(address, depth, deadline, false);
    }

    pub(super) fn read_keys_again(&mut self, address: Address, now: Instant) {
        self.add(address, Depth::Everything, now, true);
    }

    /// A read that still runs is of a source that the mailbox no longer has.
    pub(super) fn abandon(&mut self, address: Address) {
        self.running.remove(&address);
    }

    fn next(&self) -> Option<(Instant, Address)> {
        let free = self.waiting.iter().filter(|(address, _)| !self.running.contains_key(address));
        let (due, address) = free.map(|(&address, read)| (read.at, address)).min()?;
        Some((self.running.values().map(|(read, _)| read.at + SLOW).fold(due, Instant::max), address))
    }

    pub(super) fn wake_at(&self) -> Option<Instant> {
        let hangs_at = self.running.values().filter(|(_, hangs)| !hangs).map(|(read, _)| read.at + READ_TIMEOUT);
        hangs_at.chain(self.next().map(|(due, _)| due)).min()
    }

    pub(super) fn start_next(&mut self, now: Instant) -> Option<(Address, Depth)> {
        let (_, address) = self.next().filter(|&(due, _)| due <= now)?;
        let read = self.waiting.remove(&address)?;
        self.running.insert(address, (PendingRead { at: now, ..read }, false));
        Some((address, read.depth))
    }

    pub(super) fn finish(&mut self, address: Address) -> Option<PendingRead> {
        self.running.remove(&address).map(|(read, _)| read)
    }

    /// The reads that have just been found to hang.
    pub(super) fn take_hanging(&mut self, now: Instant) -> Vec<Address> {
        let mut hanging = Vec::new();
        for (&address, (read, hangs)) in &mut self.running {
            if !*hangs && read.at + READ_TIMEOUT <= now {
                *hangs = true;
                hanging.push(address);
            }
        }
        hanging
    }
}

/// On Windows a watch holds its folder open, so QMail's could not be renamed, nor its USB stick ejected.
pub(super) fn may_watch_qmails_folders(system: &str) -> bool {
    system != "windows"
}

/// How soon the files must be read though no change is reported. macOS and Windows report no write to an open file.
pub(super) fn unprompted_reading(system: &str, qmail_runs: bool) -> Option<Duration> {
    match (system, qmail_runs) {
        ("linux", _) => None,
        (_, true) => Some(WHILE_QMAIL_RUNS),
        (_, false) => (!may_watch_qmails_folders(system)).then_some(WITHOUT_WATCHES),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn qmails_database_is_looked_at_every_two_seconds_only_while_qmail_runs() {
        let seconds = |system, qmail_runs| unprompted_reading(system, qmail_runs).map(|pause| pause.as_secs());
        assert_eq!(
            [seconds("linux", true), seconds("macos", true), seconds("windows", true)],
            [None, Some(2), Some(2)]
        );
        assert_eq!(
            [seconds("linux", false), seconds("macos", false), seconds("windows", false)],
            [None, None, Some(30)]
        );
    }
}
