//! `check` looks for a beacon that has moved, as a watcher does.

use std::{fs, io::ErrorKind, rc::Rc};

use tellwatch_sim::{Beacon, Coin, Kind};
use tellwatch_wire::{Entropy, RaidaId};
use tokio::task::spawn_local;

use crate::{
    home::Home,
    lookup::check::check_in,
    model::{Endpoint, Failure, Now, Pending},
    net::{Dialing, HttpOutcome, HttpRequest, RealWorld, Stream, World},
    view::{BeaconView, Change, ChangeMailbox, SetUp, Stage, State},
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

    fn request(&self, _: HttpRequest) -> Pending<HttpOutcome> {
        unreachable!("a check pushes nothing")
    }

    fn web_time(&self, _: String) -> Pending<Option<jiff::Timestamp>> {
        Box::pin(async { None })
    }

    fn addresses(&self, _: Endpoint) -> Pending<Vec<Endpoint>> {
        unreachable!("a check does not look for QMail")
    }

    fn now(&self) -> Now {
        RealWorld::new(true).now()
    }

    fn rng(&self) -> fastrand::Rng {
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
    let (path, beacons) = (Some(data_folder), Some(vec![choice.into()]));
    let added = crate::ask(&home, SetUp { path, beacons, legacy_fetch: Some(true), ..SetUp::default() }).unwrap();
    crate::ask(&home, ChangeMailbox { mailbox: added.address, change: Change::FetchEarlier }).unwrap();

    let beacon = Beacon::new(11, Kind::Retaining);
    beacon.accept(accepted);
    check_in(&home, crate::settings::load(&home).unwrap(), Rc::new(AfterAMove(beacon)))
        .unwrap()
        .0
        .remove(0)
        .beacons
        .remove(0)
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
