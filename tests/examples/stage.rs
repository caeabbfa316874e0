//! What `scripts/desktops` plays against: two of today's beacons with a mail waiting, and QMail's folder.
//!
//! It lays out the folder that it is given, prints `ready`, and then obeys a line at a time: `mail` sends a Tell to
//! both beacons, `stop` takes RAIDA 14 away and `start` brings it back. It prints each line and each fetch.

use std::{env, io, path::PathBuf};

use tellwatch_tests::{Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, SENDER, StandInQmail};

const HOUR: u32 = 3600;

fn main() -> io::Result<()> {
    let program_folder = PathBuf::from(env::args_os().nth(1).expect("usage: stage FOLDER"));
    let mut beacons = LiveBeacon::pair(Kind::Retaining);
    let client = OfficialClient::install(&program_folder, MAILBOX, &beacons);
    client.add_contact(SENDER, "Rowing", "Club");
    let _qmail = StandInQmail::beside(&client);

    for beacon in &beacons {
        let raida = beacon.raida();
        beacon.on_fetch(move |fetch| println!("RAIDA {raida} lists {} since {}", fetch.listed.len(), fetch.since));
    }

    send(&beacons, &Mail { sent: Some(beacons[0].now() - HOUR), ..Mail::numbered(0) });
    println!("ready");

    for (number, line) in (1..).zip(io::stdin().lines()) {
        let line = line?;
        println!("{line} at {}", beacons[0].now());
        match line.as_str() {
            "mail" => send(&beacons, &Mail::numbered(number)),
            "stop" => beacons[1].stop(),
            "start" => beacons[1].restart(),
            other => panic!("{other:?} is not one of mail, stop and start"),
        }
    }
    Ok(())
}

fn send(beacons: &[LiveBeacon], mail: &Mail) {
    for beacon in beacons {
        beacon.publish(MAILBOX, mail);
    }
}
