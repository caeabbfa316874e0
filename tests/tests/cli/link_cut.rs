//! A real link, cut between two network namespaces.

use std::{
    io::Write,
    net::Ipv4Addr,
    process::Stdio,
    time::{Duration, Instant},
};

use tellwatch_tests::{Coin, Kind, LiveBeacon, MAILBOX, Mail, PATIENCE, User, Watch, eventually, program};

use crate::{
    namespace::{in_namespace, shell},
    scene::{add_on, await_coverage, deliver, expect_tell},
};

/// Loopback addresses, so that `TELLWATCH_LOOPBACK_ONLY` stays on. `route_localnet` lets them cross a veth pair.
const BEACONS_HOST: Ipv4Addr = Ipv4Addr::new(127, 9, 0, 1);
const ROUTE_LOCALNET: &str = "echo 1 > /proc/sys/net/ipv4/conf/all/route_localnet";
const GIVE_BEACONS_THEIR_ADDRESS: &str = "ip address add 127.9.0.1/24 dev beacons scope link";

/// The beacons are in this process's namespace, and the watcher is in a second one.
struct Link {
    watch: Watch,
    beacons: [LiveBeacon; 2],
    user: User,
}

fn across_a_link(kinds: [Kind; 2], test: impl FnOnce(Link)) {
    in_namespace(&format!("{ROUTE_LOCALNET}; ip link add type veth"), || test(connect(kinds)));
}

fn connect([first, second]: [Kind; 2]) -> Link {
    shell(&format!(
        "{ROUTE_LOCALNET}; ip link add beacons type veth peer name watcher
         {GIVE_BEACONS_THEIR_ADDRESS}; ip link set beacons up"
    ));
    let beacons = [(11, first), (14, second)].map(|(raida, kind)| LiveBeacon::start_at(BEACONS_HOST, raida, kind));
    let user = User::new();
    add_on(&beacons, &user, &user.write("coin.bin", Coin::file(&[MAILBOX])), &["--legacy-fetch", "yes"]).succeeds();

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
    Link { watch, beacons, user }
}

#[test]
fn a_cut_link_shows_and_its_mail_arrives_afterwards() {
    across_a_link([Kind::MODERN; 2], |Link { mut watch, beacons, user }| {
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
    });
}

/// Each new address makes the watcher start its check afresh, before the last one could time out.
#[test]
fn dropped_packets_show_while_the_network_keeps_changing() {
    across_a_link([Kind::Retaining, Kind::MODERN], |Link { mut watch, beacons, user }| {
        let watcher = watch.process.0.id();
        let beside_watcher = |command: &str| shell(&format!("nsenter --net --target {watcher} {command}"));
        eventually("the poll is parked", || beacons[1].parked_polls() > 0);
        // Sent to a network card that nobody has, so that not even a failed look-up tells of the loss.
        beside_watcher("ip neighbour replace 127.9.0.1 lladdr 02:00:00:00:00:99 dev watcher nud permanent");

        let (mut addresses, mut next_change) = (1..=250, Instant::now());
        eventually("no beacon counts as watched", || {
            if Instant::now() >= next_change {
                beside_watcher(&format!("ip address add 192.0.2.{}/32 dev watcher", addresses.next().unwrap()));
                next_change = Instant::now() + Duration::from_secs(5);
            }
            user.run(&["status", "--json"]).succeeds().json()["verdict"]["coverage"] == "none"
        });

        beacons[0].publish(MAILBOX, &Mail::numbered(1));
        beside_watcher("ip neighbour delete 127.9.0.1 dev watcher");
        expect_tell(&mut watch, 1);
    });
}
