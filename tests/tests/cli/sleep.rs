//! A Ping on an empty beacon is closed before the computer sleeps. A stand-in for logind runs on a bus of the test's.

use std::{io::Read, os::unix::net::UnixStream, sync::mpsc};

use tellwatch_tests::{Kind, PATIENCE, Running, eventually, eventually_some};
use zbus::{blocking::connection::Builder, zvariant::OwnedFd};

use crate::scene::Scene;

const NAME: &str = "org.freedesktop.login1";
const PATH: &str = "/org/freedesktop/login1";
const MANAGER: &str = "org.freedesktop.login1.Manager";

/// Hands on its end of each inhibitor lock, which reads as closed once the holder has let go.
struct Logind(mpsc::Sender<UnixStream>);

#[zbus::interface(name = "org.freedesktop.login1.Manager")]
impl Logind {
    fn inhibit(&self, what: &str, _who: &str, _why: &str, mode: &str) -> OwnedFd {
        assert_eq!((what, mode), ("sleep", "delay"));
        let (ours, theirs) = UnixStream::pair().unwrap();
        self.0.send(ours).unwrap();
        std::os::fd::OwnedFd::from(theirs).into()
    }
}

#[test]
fn sleep_waits_until_the_ping_is_closed() {
    let scene = Scene::before_adding(Kind::Retaining);
    scene.user.add("QMail", &["--legacy-fetch", "yes", "--fetch-earlier", "yes"]).succeeds();
    let address = format!("unix:path={}", scene.user.system_bus().display());
    let _bus = Running::start(scene.user.command("dbus-daemon").args(["--session", "--address", &address]));
    let (sender, locks) = mpsc::channel();
    let serve = || Builder::address(&*address)?.name(NAME)?.serve_at(PATH, Logind(sender.clone()))?.build();
    let logind = eventually_some("the bus answers", || serve().ok());
    let announce = |sleeps: bool| logind.emit_signal(None::<&str>, PATH, MANAGER, "PrepareForSleep", &sleeps).unwrap();
    let parked = || scene.beacons.iter().map(|beacon| beacon.parked_polls()).sum::<usize>();

    let _watch = scene.watching();
    let mut lock = locks.recv_timeout(PATIENCE).unwrap();
    eventually("both Pings are parked", || parked() == 2);
    announce(true);
    lock.set_read_timeout(Some(PATIENCE)).unwrap();
    assert_eq!((lock.read(&mut [0]).unwrap(), parked()), (0, 0));

    announce(false);
    locks.recv_timeout(PATIENCE).expect("the next sleep would not wait");
    eventually("both Pings are parked again", || parked() == 2);
}
