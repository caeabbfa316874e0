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
    model::{Access, AppState, Endpoint, Failure, Health, KeyState, Mailbox, MailboxState, Permits},
    net::{self, RealWorld, Target, World},
    present,
    qmail::{self, Survey},
    settings,
    view::{MailboxView, Notice, Stage},
};

/// `check` must end within 10 s.
const PATIENCE: Duration = Duration::from_secs(9);
/// A beacon that is silent for this long is probably lost. Its other addresses are tried, and the roll call starts.
const LOOK_FURTHER_AFTER: Duration = Duration::from_secs(5);

/// A beacon's health, and the other address at which it was found.
type Outcome = (Health, Option<Endpoint>);

/// The mailboxes, and what their beacons together say of this computer.
pub fn check(home: &Home) -> Result<(Vec<MailboxView>, Vec<Notice>)> {
    check_in(home, Rc::new(RealWorld::new(false)))
}

fn check_in(home: &Home, world: Rc<dyn World>) -> Result<(Vec<MailboxView>, Vec<Notice>)> {
    let started = Instant::now();
    let mut state = AppState { settings: settings::load(home)?, ..AppState::default() };
    let permits = settings::permits::load(home)?;
    let surveys = qmail::in_time(state.settings.mailboxes.clone(), qmail::PATIENCE, |mailbox| Survey::of(&mailbox));
    block_on(async {
        let mut tests = Vec::new();
        for (settings, survey) in state.settings.mailboxes.clone().into_iter().zip(surveys) {
            // A paused mailbox is checked too.
            let (mailbox, keys) = surveyed(home, Mailbox { paused: false, ..settings }, survey, &*world);
            tests.push(start_tests(&mailbox, keys, &permits, &world, started));
            state.mailboxes.push(mailbox);
        }
        let (others, roll_world) = (state.other_servers(), world.clone());
        let (start_now, start_early) = tokio::sync::oneshot::channel::<()>();
        let roll_call = spawn_local(async move {
            let _ = timeout_at(started + LOOK_FURTHER_AFTER, start_early).await;
            net::call_roll(roll_world, others).await
        });
        for (mailbox, tests) in state.mailboxes.iter_mut().zip(tests) {
            await_tests(mailbox, tests, &*world).await;
        }
        if state.every_beacon_is_unreachable() {
            drop(start_now);
            state.blame_network(roll_call.await.ok().and_then(|echoes| net::blame(&echoes)));
        } else {
            roll_call.abort();
        }
    })?;
    let notices = present::notices(&state, &[]);
    let views = state.mailboxes.iter().zip(&state.settings.mailboxes).map(|(mailbox, settings)| MailboxView {
        paused: settings.paused,
        ..present::mailbox_view(&state, mailbox, None, world.now().wall)
    });
    Ok((views.collect(), notices))
}

fn surveyed(
    home: &Home,
    settings: Mailbox,
    survey: Option<Survey>,
    world: &dyn World,
) -> (MailboxState, Vec<KeyState>) {
    let mut keys = vec![KeyState::Missing; settings.beacons.len()];
    let mut mailbox = MailboxState { folder_hangs: survey.is_none(), ..MailboxState::new(settings) };
    if let Some(survey) = survey {
        (mailbox.folder, keys) = (survey.folder, survey.keys);
    }
    arrange(home, &mut mailbox, world.now());
    (mailbox, keys)
}

fn start_tests(
    mailbox: &MailboxState,
    keys: Vec<KeyState>,
    permits: &Permits,
    world: &Rc<dyn World>,
    started: Instant,
) -> Vec<JoinHandle<Outcome>> {
    let settings = &mailbox.settings;
    let tests = mailbox.beacons.iter().zip(keys).map(|(beacon, key)| {
        if key == KeyState::Missing {
            return spawn_local(async { (Health::failed(Failure::key_missing()), None) });
        }
        let station = mailbox.station(beacon);
        let probe_at = |endpoint: &Endpoint| {
            let access = Access::of(settings.legacy_fetch, permits.permit(station, endpoint), settings.added);
            let (world, target) = (world.clone(), Target::new(station, endpoint, settings.device_id, &key));
            async move {
                let health = timeout_at(started + PATIENCE, net::probe(&*world, &target, access)).await;
                health.unwrap_or_else(|_| Health::failed(Failure::timeout(Stage::Answer)))
            }
        };
        // Only the key can show that another address is this beacon's.
        let others = elsewhere::other_addresses(beacon).into_iter().filter(|_| key.held().is_some());
        let others = others.map(|endpoint| (probe_at(&endpoint), endpoint)).collect();
        spawn_local(test(probe_at(&beacon.endpoint), others, started + LOOK_FURTHER_AFTER))
    });
    tests.collect()
}

async fn test<Probe: Future<Output = Health> + 'static>(
    present: Probe,
    others: Vec<(Probe, Endpoint)>,
    look_further_at: Instant,
) -> Outcome {
    let mut present = Box::pin(present);
    let early = match timeout_at(look_further_at, &mut present).await {
        Ok(health) if !elsewhere::may_have_moved(&health) => return (health, None),
        early => early.ok(),
    };
    let others: Vec<_> = others.into_iter().map(|(probe, endpoint)| (spawn_local(probe), endpoint)).collect();
    let health = match early {
        Some(health) => health,
        None => present.await,
    };
    for (probe, endpoint) in others.into_iter().filter(|_| elsewhere::may_have_moved(&health)) {
        if let Some(there) = probe.await.ok().filter(|there| there.is_confirmed) {
            return (there, Some(endpoint));
        }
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

#[cfg(test)]
mod tests {
    use std::{fs, io::ErrorKind};

    use tellwatch_sim::{Beacon, Coin, Kind};
    use tellwatch_wire::{Entropy, RaidaId};

    use super::*;
    use crate::{
        edit::{self, Addition, Edit},
        model::Now,
        net::{Dialing, Stream},
        view::{BeaconView, Change, State},
    };

    const COIN: Coin = Coin::new(0, 13_310);
    const STALE: &str = "stale.test:50011";

    /// A network in memory, where RAIDA 11 answers at its built-in address and nothing else does.
    struct AfterAMove(Beacon);

    impl World for AfterAMove {
        fn dial<'a>(&'a self, endpoint: &'a Endpoint) -> Dialing<'a> {
            Box::pin(async move {
                if *endpoint != Endpoint::built_in(RaidaId::FIRST_BEACON) {
                    return Err(Failure::from_io(&ErrorKind::ConnectionRefused.into(), Stage::Connection));
                }
                let (near, far) = tokio::io::duplex(1 << 16);
                spawn_local(self.0.clone().serve(far));
                Ok(Box::new(near) as Box<dyn Stream>)
            })
        }

        fn now(&self) -> Now {
            RealWorld::new(true).now()
        }

        fn dice(&self) -> fastrand::Rng {
            fastrand::Rng::with_seed(1)
        }

        fn entropy(&self) -> Result<Entropy, getrandom::Error> {
            RealWorld::new(true).entropy()
        }
    }

    /// The user has asked for earlier mail at the stale address.
    fn checked(choice: &str, accepted: Coin) -> BeaconView {
        let folder = tempfile::tempdir().unwrap();
        let (home, data_folder) = (Home::at(&folder.path().join("home")), folder.path().join("Client_Data"));
        fs::create_dir_all(data_folder.join("Wallets/Mail/Bank")).unwrap();
        fs::write(data_folder.join("Wallets/Mail/Bank/coin.bin"), Coin::file(&[COIN])).unwrap();
        fs::write(data_folder.join("raida_ips.csv"), format!("{}{STALE}", "other.test:1\n".repeat(11))).unwrap();
        let edit = Edit { legacy_fetch: Some(true), ..Edit::default() };
        let addition =
            Addition { path: Some(data_folder), address: None, beacons: vec![choice.parse().unwrap()], edit };
        edit::change(&home, edit::add(&home, addition, false).unwrap().address, Change::FetchEarlier).unwrap();

        let beacon = Beacon::new(11, Kind::Retaining);
        beacon.accept(accepted);
        check_in(&home, Rc::new(AfterAMove(beacon))).unwrap().0.remove(0).beacons.remove(0)
    }

    #[test]
    fn a_beacon_that_has_moved_is_found_as_a_watcher_would_find_it() {
        let row = checked("11", COIN);
        assert_eq!(row.endpoint, Endpoint::built_in(RaidaId::FIRST_BEACON).to_string());
        assert_eq!((row.state, row.earlier_unchecked), (State::Reachable, true));
        assert!(row.caveats[0].contains(STALE), "{:?}", row.caveats);
    }

    #[test]
    fn it_stays_where_the_user_fixed_it_and_where_no_other_address_proves_the_key() {
        for row in [checked(&format!("11={STALE}"), COIN), checked("11", COIN.rotated())] {
            assert_eq!((row.state, &*row.endpoint), (State::Unreachable, STALE));
        }
    }
}
