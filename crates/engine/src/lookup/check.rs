//! Asking every beacon once. It writes nothing, so it can run beside a watcher.

use std::{collections::HashMap, rc::Rc, time::Duration};

use tokio::{
    task::{JoinHandle, spawn_local},
    time::{Instant, timeout_at},
};

use super::{arrange, block_on, elsewhere};
use crate::{
    error::Result,
    home::Home,
    model::{Access, AppState, Endpoint, Failure, FetchPolicies, Health, KeyState, Mailbox, MailboxState, Settings},
    net::{self, RealWorld, Target, World},
    present,
    qmail::{self, SourceReading},
    settings,
    view::{MailboxView, Notice, Stage},
};

/// `check` must end within 10 s.
const CHECK_TIMEOUT: Duration = Duration::from_secs(9);
/// A beacon that is silent for this long is probably lost. Its other addresses are tried, and the network probe starts.
const LOOK_FURTHER_AFTER: Duration = Duration::from_secs(5);

/// A web server that takes longer to give its time is not waited for.
const WEB_TIME_TIMEOUT: Duration = Duration::from_secs(3);

/// A beacon's health, and the other address at which it was found.
type Outcome = (Health, Option<Endpoint>);

/// The mailboxes, and what their beacons together say of this computer.
pub fn check(home: &Home) -> Result<(Vec<MailboxView>, Vec<Notice>)> {
    check_in(home, settings::load(home)?, Rc::new(RealWorld::new(false)))
}

/// The settings need not be those on the disk.
pub(crate) fn check_in(
    home: &Home,
    settings: Settings,
    world: Rc<dyn World>,
) -> Result<(Vec<MailboxView>, Vec<Notice>)> {
    let started = Instant::now();
    let mut state = AppState { settings, ..AppState::default() };
    let policies = settings::policies::load(home)?;
    let readings =
        qmail::in_time(state.settings.mailboxes.clone(), qmail::READ_TIMEOUT, |mailbox| SourceReading::of(&mailbox));
    block_on(async {
        let mut tests = Vec::new();
        for (settings, source_reading) in state.settings.mailboxes.clone().into_iter().zip(readings) {
            // A paused mailbox is checked too.
            let (mailbox, keys) = with_reading(home, Mailbox { paused: false, ..settings }, source_reading, &*world);
            tests.push(start_tests(&mailbox, keys, &policies, &world, started));
            state.mailboxes.push(mailbox);
        }
        let (others, probe_world) = (state.other_servers(), world.clone());
        let (start_now, start_early) = tokio::sync::oneshot::channel::<()>();
        let network_probe = spawn_local(async move {
            let _ = timeout_at(started + LOOK_FURTHER_AFTER, start_early).await;
            net::probe_network(probe_world, others).await
        });
        for (mailbox, tests) in state.mailboxes.iter_mut().zip(tests) {
            await_tests(mailbox, tests, &*world).await;
        }
        if state.every_beacon_is_unreachable() {
            drop(start_now);
            state.blame_network(network_probe.await.ok().and_then(|echoes| net::blame(&echoes)));
        } else {
            network_probe.abort();
        }
        add_web_skews(&mut state, &world, (Instant::now() + WEB_TIME_TIMEOUT).min(started + CHECK_TIMEOUT)).await;
    })?;
    let notices = present::notices(&state, &[]);
    let views = state.mailboxes.iter().zip(&state.settings.mailboxes).map(|(mailbox, settings)| MailboxView {
        paused: settings.paused,
        ..present::mailbox_view(&state, mailbox, None, world.now().wall)
    });
    Ok((views.collect(), notices))
}

async fn add_web_skews(state: &mut AppState, world: &Rc<dyn World>, deadline: Instant) {
    let asking = state
        .web_time_addresses()
        .into_iter()
        .map(|(raida, address)| (raida, spawn_local(timeout_at(deadline, net::web_skew(world.clone(), address)))));
    let mut skews = HashMap::new();
    for (raida, skew) in Vec::from_iter(asking) {
        skews.insert(raida, skew.await.ok().and_then(|in_time| in_time.ok()?));
    }
    state.set_web_skews(|raida| *skews.get(&raida)?);
}

fn with_reading(
    home: &Home,
    settings: Mailbox,
    source_reading: Option<SourceReading>,
    world: &dyn World,
) -> (MailboxState, Vec<KeyState>) {
    let mut keys = vec![KeyState::Missing; settings.beacons.len()];
    let mut mailbox = MailboxState { folder_hangs: source_reading.is_none(), ..MailboxState::new(settings) };
    if let Some(source_reading) = source_reading {
        mailbox.folder = source_reading.folder;
        keys = source_reading.keys;
    }
    arrange(home, &mut mailbox, world.now());
    (mailbox, keys)
}

fn start_tests(
    mailbox: &MailboxState,
    keys: Vec<KeyState>,
    policies: &FetchPolicies,
    world: &Rc<dyn World>,
    started: Instant,
) -> Vec<JoinHandle<Outcome>> {
    let settings = &mailbox.settings;
    let tests = mailbox.beacons.iter().zip(keys).map(|(beacon, key)| {
        if key == KeyState::Missing {
            return spawn_local(async { (Health::failed(Failure::key_missing()), None) });
        }
        let beacon_id = mailbox.beacon_id(beacon);
        let access = |endpoint: &Endpoint| Access::of(policies.policy(beacon_id, endpoint), settings.staked_since());
        let others = elsewhere::other_addresses(beacon).into_iter().map(|other| (other.clone(), access(&other)));
        let target = Target::new(beacon_id, &beacon.endpoint, settings.device_id, &key);
        spawn_local(test(world.clone(), target, access(&beacon.endpoint), others.collect(), started))
    });
    tests.collect()
}

async fn test(
    world: Rc<dyn World>,
    target: Target,
    access: Access,
    others: Vec<(Endpoint, Access)>,
    started: Instant,
) -> Outcome {
    let mut present = std::pin::pin!(async {
        let health = timeout_at(started + CHECK_TIMEOUT, net::probe(&*world, &target, access)).await;
        health.unwrap_or_else(|_| Health::failed(Failure::timeout(Stage::Answer)))
    });
    let early = match timeout_at(started + LOOK_FURTHER_AFTER, &mut present).await {
        Ok(health) if !health.may_have_moved() => return (health, None),
        early => early.ok(),
    };
    let search =
        spawn_local(timeout_at(started + CHECK_TIMEOUT, elsewhere::search(world.clone(), target.clone(), others)));
    let health = match early {
        Some(health) => health,
        None => present.await,
    };
    if health.may_have_moved()
        && let Ok(Ok(Some((endpoint, there)))) = search.await
    {
        return (there, Some(endpoint));
    }
    (health, None)
}

async fn await_tests(mailbox: &mut MailboxState, tests: Vec<JoinHandle<Outcome>>, world: &dyn World) {
    let mut moves = HashMap::new();
    for (beacon, test) in mailbox.beacons.iter_mut().zip(tests) {
        let (health, found) = test.await.unwrap_or_default();
        beacon.health = health;
        moves.insert(beacon.raida, elsewhere::move_to(beacon, found.unwrap_or_else(|| beacon.endpoint.clone())));
    }
    mailbox.arrange_beacons(world.now(), |raida| moves.remove(&raida).flatten());
}
