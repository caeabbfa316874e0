//! A mailbox's beacons that are not known to keep mail: how far their test has got, and which of them are on standby.
//!
//! The first beacon is the main one. Senders turn to a backup only when the main one fails, so a backup seldom has a
//! mail with which it could be tested.

use super::{BeaconState, Fault, MailboxState, TestResult, TestState};
use crate::view::{BeaconTest, Cause, Mode, State};

impl MailboxState {
    /// A QMail that runs on this folder collects this mailbox's mail, and no other's.
    pub(crate) fn can_be_tested(&self) -> bool {
        self.folder.data_folder.is_some() && !self.folder.holds_other_mailboxes
    }

    pub(crate) fn awaits_test(&self) -> bool {
        self.can_be_tested() && self.beacons.iter().any(|beacon| beacon.health.test.is_some())
    }

    /// The beacon answers and is untested, and the main beacon is one that may be watched.
    fn is_untested_backup(&self, beacon: &BeaconState) -> bool {
        let backs_up = |main: &BeaconState| main.raida != beacon.raida && main.health.mode != Some(Mode::Health);
        beacon.health.state() == State::Reachable
            && beacon.health.faults.contains(&Fault::Untested)
            && self.beacons.first().is_some_and(backs_up)
    }

    pub(crate) fn is_on_standby(&self, beacon: &BeaconState) -> bool {
        self.is_untested_backup(beacon) && !beacon.health.faults.contains(&Fault::BackupUnchecked)
    }

    /// Mail may wait on this backup, and no QMail will come here to look. So only the user can say that it was done.
    pub(crate) fn awaits_users_word(&self, beacon: &BeaconState) -> bool {
        self.is_untested_backup(beacon) && !self.is_on_standby(beacon) && !self.can_be_tested() && !self.is_diverted
    }

    /// The beacon is known not to be watched, and mail may come there.
    pub(crate) fn is_blind_to(&self, beacon: &BeaconState) -> bool {
        beacon.health.is_unwatched() && !self.is_on_standby(beacon)
    }

    /// Each beacon is watched or on standby.
    pub(crate) fn is_covered(&self) -> bool {
        self.beacons.iter().all(|beacon| beacon.health.is_watching() || self.is_on_standby(beacon))
    }

    /// Whether senders are being sent to the backups. The main beacon must have failed both before and after a backup
    /// answered, because otherwise the fault may be our own network's.
    pub(crate) fn main_beacon_is_down(&self) -> bool {
        let Some((main, backups)) = self.beacons.split_first() else { return false };
        let Some((outage, failed_check)) = main.outage.zip(main.health.failed_check) else { return false };
        let has_answered_between = |backup: &BeaconState| {
            backup.health.state() == State::Reachable
                && backup.health.last_contact.is_some_and(|at| (outage.start..=failed_check).contains(&at))
        };
        let fails_for_senders = matches!(main.health.state(), State::Unreachable | State::Faulty)
            && !matches!(main.health.cause(), Some(Cause::CannotStore | Cause::RateLimited));
        fails_for_senders && backups.iter().any(has_answered_between)
    }

    /// What an untested beacon waits for.
    pub(super) fn why_untested(&self, beacon: &BeaconState) -> Fault {
        let may_have_the_mail = |other: &BeaconState| {
            other.raida != beacon.raida && (other.health.is_watching() || other.health.test == Some(TestState::Running))
        };
        match beacon.health.test.unwrap_or(TestState::AwaitsQmail) {
            _ if self.is_on_standby(beacon) => Fault::OnStandby,
            _ if self.is_untested_backup(beacon) => Fault::BackupUnchecked,
            _ if beacon.health.is_suspended => Fault::Suspended,
            _ if !self.can_be_tested() => Fault::TestUnavailable,
            TestState::AwaitsQmail => Fault::Untested,
            TestState::Running => Fault::TestRunning,
            TestState::QmailNotConnected => Fault::TestWaiting,
            TestState::Ended(TestResult::NotListed) if !self.beacons.iter().any(may_have_the_mail) => {
                Fault::KeepsNoMail
            }
            TestState::Ended(_) => Fault::TestNeedsMail,
        }
    }

    /// How far set-up has got with the main beacon. `None` until that answers.
    pub(crate) fn beacon_test(&self) -> Option<BeaconTest> {
        let main = self.beacons.first().filter(|main| main.health.state() == State::Reachable)?;
        if main.health.is_watching() && main.health.test.is_none() {
            return Some(BeaconTest::Done);
        }
        Some(match self.why_untested(main) {
            _ if main.health.faults.contains(&Fault::Banned) => BeaconTest::Unavailable,
            Fault::TestUnavailable => BeaconTest::Unavailable,
            Fault::TestRunning | Fault::TestWaiting => BeaconTest::Running,
            Fault::TestNeedsMail => BeaconTest::NeedsMail,
            Fault::KeepsNoMail => BeaconTest::KeepsNoMail,
            _ => BeaconTest::OpenQmail,
        })
    }
}
