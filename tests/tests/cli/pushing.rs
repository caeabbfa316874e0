//! The manual's recipe for pushing mail and outages with curl, taken from its own text.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use tellwatch_tests::{Kind, PATIENCE, SENDER, Watch};

use crate::scene::{Scene, await_coverage, save_whole};

const EXAMPLE_ADDRESS: &str = "https://push.example/my-topic";
const OUTAGE_DELAY: Duration = Duration::from_secs(120);
const STEADY: Duration = Duration::from_secs(90);

fn recipe() -> String {
    let manual = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/using.md")).unwrap();
    let mut blocks = manual.split("```").filter_map(|part| part.strip_prefix("toml"));
    blocks.find(|block| block.contains(EXAMPLE_ADDRESS)).expect("the manual has no recipe").to_owned()
}

/// Its address, and the body of each request that it gets.
fn push_service() -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/my-topic", listener.local_addr().unwrap());
    let (sender, bodies) = mpsc::channel();
    std::thread::spawn(move || listener.incoming().try_for_each(|stream| sender.send(accept_post(stream.unwrap()))));
    (address, bodies)
}

fn accept_post(stream: TcpStream) -> String {
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")).unwrap();
    let body = std::io::read_to_string(reader.take(length.parse().unwrap())).unwrap();
    (&stream).write_all(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n").unwrap();
    body
}

/// It takes the two minutes after which an outage is told of, and the 90 s for which its end must hold.
#[test]
fn mail_an_outage_and_its_end_are_each_pushed_once() {
    let mut scene = Scene::with(Kind::Retaining);
    scene.set(&["--legacy-fetch", "yes"]).succeeds();
    scene.client.add_contact(SENDER, "@typed \"$(touch ran)\"", "Byron");
    let (address, pushed) = push_service();
    let settings = fs::read_to_string(scene.user.settings_file()).unwrap();
    let recipe = recipe().replace(EXAMPLE_ADDRESS, &address);
    save_whole(&scene.user.settings_file(), settings.replace("on_new_mail = []", &recipe));
    let mut watch = Watch::start(scene.user.tellwatch(&["watch", "--json", "--refresh", "1"]).env("no_proxy", "*"));
    await_coverage(&mut watch, "full");

    scene.beacons[1].stop();
    scene.deliver(&mut watch, 1);
    assert_eq!(pushed.recv_timeout(PATIENCE).unwrap(), "New mail from @typed \"$(touch ran)\" Byron");
    let outage = pushed.recv_timeout(OUTAGE_DELAY + PATIENCE).unwrap();
    assert!(outage.contains("RAIDA 14") && outage.contains("unreachable"), "{outage}");
    scene.beacons[1].restart();
    let recovery = pushed.recv_timeout(STEADY + PATIENCE).unwrap();
    assert!(recovery.starts_with("Watching for mail again") && !recovery.contains("unreachable"), "{recovery}");

    scene.deliver(&mut watch, 2);
    assert!(pushed.recv_timeout(PATIENCE).unwrap().starts_with("New mail"));
}
