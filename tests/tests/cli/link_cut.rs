//! A real link, cut between two network namespaces. Both are private to the test, and end with it.

use std::{
    env,
    io::{self, Write},
    net::Ipv4Addr,
    process::{Command, Stdio},
};

use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, Mail, Outcome, PATIENCE, User, Watch, eventually, program};

use crate::scene::{add_on, await_coverage, deliver, expect_tell};

const INSIDE: &str = "TELLWATCH_TEST_IN_NAMESPACE";
/// Loopback addresses, so that `TELLWATCH_LOOPBACK_ONLY` stays on. `route_localnet` lets them cross a veth pair.
const BEACONS_HOST: Ipv4Addr = Ipv4Addr::new(127, 9, 0, 1);
const ROUTE_LOCALNET: &str = "echo 1 > /proc/sys/net/ipv4/conf/all/route_localnet";
const GIVE_BEACONS_THEIR_ADDRESS: &str = "ip address add 127.9.0.1/24 dev beacons scope link";

fn unshared() -> Command {
    let mut command = Command::new("unshare");
    command.args(["--user", "--map-root-user", "--net"]);
    command
}

fn shell(script: &str) {
    Outcome::of(Command::new("sh").args(["-ec", script])).succeeds();
}

#[test]
fn a_cut_link_shows_and_its_mail_arrives_afterwards() {
    if env::var_os(INSIDE).is_some() {
        return cut_and_mend();
    }
    let trial = unshared().args(["sh", "-ec", &format!("{ROUTE_LOCALNET}; ip link add type veth")]).output();
    if !trial.is_ok_and(|trial| trial.status.success()) {
        // Not `eprintln!`, which the harness hides for a test that passes.
        return writeln!(io::stderr(), "skipped: cutting a link needs `ip` and the right to make network namespaces")
            .unwrap();
    }
    let this_test = std::thread::current().name().unwrap().to_owned();
    let inside =
        Outcome::of(unshared().arg(env::current_exe().unwrap()).args(["--exact", &this_test]).env(INSIDE, "1"));
    assert!(inside.stdout.contains("1 passed"), "{}{}", inside.stdout, inside.stderr);
}

/// The beacons are in this process's namespace, and the watcher is in a second one.
fn cut_and_mend() {
    shell(&format!(
        "{ROUTE_LOCALNET}; ip link add beacons type veth peer name watcher
         {GIVE_BEACONS_THEIR_ADDRESS}; ip link set beacons up"
    ));
    let (user, beacons) = (User::new(), [11, 14].map(|raida| LiveBeacon::start_at(BEACONS_HOST, raida, Kind::MODERN)));
    add_on(&beacons, &user, &user.write("coin.bin", Coin::file(&[MAILBOX])), &[]).succeeds();

    let script = format!(
        r#"{ROUTE_LOCALNET}; echo '{{"event": "namespace"}}'; read _
           ip address add 127.9.0.2/24 dev watcher scope link; ip link set watcher up; exec "$0" watch --json"#
    );
    let mut command = user.command("unshare");
    let mut watch =
        Watch::start(command.args(["--net", "sh", "-ec", &script]).arg(program("tellwatch")).stdin(Stdio::piped()));
    watch.next("namespace");
    shell(&format!("ip link set watcher netns {}", watch.process.0.id()));
    writeln!(watch.process.0.stdin.as_ref().unwrap()).unwrap();
    // Keep-alive takes most of a minute. This is still well short of the next health check.
    watch.patience = 2 * PATIENCE;
    await_coverage(&mut watch, "full");
    deliver(&beacons[0], MAILBOX, &mut watch, 0);

    let pulled_cable = ("ip link set beacons down", "ip link set beacons up");
    let silently_dropped_packets = ("ip address flush dev beacons", GIVE_BEACONS_THEIR_ADDRESS);
    for (number, (cut, mend)) in (1..).zip([pulled_cable, silently_dropped_packets]) {
        eventually("both polls are parked", || beacons.iter().all(|beacon| beacon.parked_polls() > 0));
        shell(cut);
        await_coverage(&mut watch, "none");
        let verdict = user.run(&["status", "--json"]).succeeds().json()["verdict"].take();
        assert_ne!(verdict["coverage"], "full", "{verdict}");
        watch.next_where("warning", |warning| warning["code"] == "network");
        beacons[1].publish(MAILBOX, &Mail::numbered(number));
        shell(mend);
        expect_tell(&mut watch, number);
        await_coverage(&mut watch, "full");
    }
}
