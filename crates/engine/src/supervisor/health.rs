//! What follows from a poller's health: outages, events and log lines.

use super::{context::Context, diagnosis::Diagnosis, history::History, policies::PolicyStore, schedule::Depth};
use crate::{
    model::{BeaconId, Diagnostic, Fault, Health, Outage},
    poller::Input,
    store::{Durability, StateKey},
    view::{Mode, State, code},
};

pub(super) fn apply(
    cx: &mut Context,
    policies: &PolicyStore,
    diagnosis: &mut Diagnosis,
    history: &mut History,
    beacon_id: BeaconId,
    health: Health,
) {
    let now = cx.now;
    let Some(beacon) = cx.state.beacon_mut(beacon_id) else { return };
    let was_skewed = beacon.worrying_skew().is_some();
    let (before, outage_before) = (std::mem::replace(&mut beacon.health, health), beacon.outage);
    let health = &beacon.health;
    if before.state() != health.state() {
        beacon.since = (now.wall, now.instant);
    }
    beacon.outage = match health.failure.as_ref().map(|failure| failure.fault) {
        // A locked coin is the user's choice, not an outage.
        Some(Fault::KeyLocked) => None,
        Some(_) => {
            let Outage { start, noticed } = outage_before.unwrap_or(Outage { start: now.wall, noticed: None });
            Some(Outage { start, noticed: noticed.or(Some(now.instant)) })
        }
        None => outage_before.filter(|_| !health.is_confirmed),
    };

    let fault = |health: &Health| health.failure.as_ref().map(|failure| failure.fault);
    let has_moved = (before.state(), fault(&before), before.mode) != (health.state(), fault(health), health.mode);
    let came_back = before.state() == State::Unreachable && health.failure.is_none();
    // The poller hears of a ban only after this report, so the policy is asked too.
    let is_cleared = keeps_mail(health) && !keeps_mail(&before) && !policies.policy(beacon_id, &beacon.endpoint).banned;
    let start = beacon.outage.map(|outage| outage.start);
    // Each retry keeps "unreachable for 12 min" current, so that needs no timer.
    cx.changes.view |= before != *health || health.failure.is_some();
    cx.changes.states |= has_moved
        || beacon.outage != outage_before
        || before.test != health.test
        || was_skewed != beacon.worrying_skew().is_some()
        || (&before.faults, before.is_listing_earlier_mail) != (&health.faults, health.is_listing_earlier_mail);
    if has_moved {
        let detail = health.failure.as_ref().map_or("", |failure| &failure.detail);
        tracing::info!("{}: {}, mode {} {detail}", beacon_id.raida, code(&health.state()), code(&health.mode));
        diagnosis.review(cx);
        cx.announce_beacon(beacon_id);
    }
    if start != outage_before.map(|outage| outage.start) {
        // If this is not stored, a restart dates the outage from then.
        let _ = cx.store.write(Durability::Crash, |db| db.set(&StateKey::OutageStart(beacon_id), &start));
    }
    if is_cleared {
        end_deletion_warnings(cx, beacon_id);
    }
    history.record(cx, beacon_id);
    review_tests(cx, beacon_id, &before);
    cx.changes.came_back |= came_back;
}

fn keeps_mail(health: &Health) -> bool {
    health.is_watching() && matches!(health.mode, Some(Mode::Wait | Mode::Ping)) && health.test.is_none()
}

/// The beacon is no longer outdated. A warning that names lost mail stays, in words that are still true.
fn end_deletion_warnings(cx: &mut Context, beacon_id: BeaconId) {
    let outdated = Diagnostic::from(Fault::MailDeleted).words;
    let mut warnings = cx.store.read(|db| db.warnings(None)).unwrap_or_default();
    warnings.retain(|stored| {
        (stored.mailbox, stored.raida, stored.words.id())
            == (Some(beacon_id.mailbox), Some(beacon_id.raida), outdated.id())
    });
    for stored in warnings {
        let reworded = stored.title().zip(stored.words.argument("loss")).map(|(title, loss)| {
            Fault::MailLost
                .with("raida", beacon_id.raida.number())
                .with("loss", loss.clone())
                .with("title", title.clone())
        });
        cx.store.write_eventually(move |db| match &reworded {
            Some(warning) => db.reword_warning(stored.id, warning),
            None => db.dismiss_warning(stored.id),
        });
        cx.changes.tells = true;
    }
}

/// `before` is the health that the beacon had until now.
fn review_tests(cx: &mut Context, beacon_id: BeaconId, before: &Health) {
    let Some((mailbox, beacon)) = cx.state.beacon(beacon_id) else { return };
    if before.test.is_none() && beacon.health.test.is_some() {
        // On Linux the daemon is looked for only while some beacon needs it.
        cx.reads.read_by(beacon_id.mailbox, Depth::Database, cx.now.instant);
    }
    let Some((main, backups)) = mailbox.beacons.split_first() else { return };
    let is_diverted = main.outage.is_some() && (mailbox.is_diverted || mailbox.main_beacon_is_down());
    let has_just_failed = main.raida == beacon_id.raida && before.failure.is_none() && main.health.failure.is_some();
    // Whether they answer shows whose fault the failure is.
    let untested = backups.iter().filter(|backup| has_just_failed && backup.health.test.is_some());
    let (untested, has_changed) =
        (Vec::from_iter(untested.map(|backup| mailbox.beacon_id(backup))), is_diverted != mailbox.is_diverted);
    untested.into_iter().for_each(|backup| cx.send(backup, Input::CheckNow));
    if let Some(mailbox) = cx.state.mailbox_mut(beacon_id.mailbox).filter(|_| has_changed) {
        mailbox.is_diverted = is_diverted;
        cx.reconfigure(beacon_id.mailbox);
    }
}

/// Whatever brought one beacon back may have brought others back too, so they need not sit out their back-off.
pub(super) fn retry_the_unreachable(cx: &mut Context) {
    let unreachable = cx.state.all_beacons().filter(|(_, beacon)| beacon.health.state() == State::Unreachable);
    cx.inputs.extend(unreachable.map(|(mailbox, beacon)| (mailbox.beacon_id(beacon), Input::CheckNow)));
}
