//! What `scripts/desktops` plays against: two of today's beacons with an earlier mail, and QMail's folder.
//!
//! It lays out the folder that it is given, prints `ready`, and then obeys a line at a time. It prints each line and
//! each fetch.
//!
//! | Line | Does |
//! |---|---|
//! | `test` | Keeps QMail open until Tellwatch has parked a Ping at RAIDA 11, and then prints `proved` |
//! | `mail` | Sends a Tell to RAIDA 11 |
//! | `stop`, `start` | Takes RAIDA 11 away, and brings it back |

use std::{env, io, path::PathBuf};

use tellwatch_tests::{Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, SENDER, StandInQmail, eventually};

fn main() -> io::Result<()> {
    let program_folder = PathBuf::from(env::args_os().nth(1).expect("usage: stage FOLDER"));
    let mut beacons = LiveBeacon::pair(Kind::Retaining);
    let client = OfficialClient::install(&program_folder, MAILBOX, &beacons);
    client.add_contact(SENDER, "Rowing", "Club");
    let mut qmail = StandInQmail::beside(&client);

    for beacon in &beacons {
        let raida = beacon.raida();
        beacon.on_fetch(move |fetch| println!("RAIDA {raida} lists {} since {}", fetch.listed.len(), fetch.since));
    }

    beacons[0].leave_waiting(&Mail::numbered(0));
    client.collect(&beacons[0], MAILBOX);
    println!("ready");

    for (number, line) in (1..).zip(io::stdin().lines()) {
        let line = line?;
        println!("{line} at {}", beacons[0].now());
        match line.as_str() {
            "test" => {
                qmail.open();
                eventually("Tellwatch has parked a Ping", || beacons[0].parked_polls() == 1);
                qmail.close();
                println!("proved");
            }
            "mail" => beacons[0].publish(MAILBOX, &Mail::numbered(number)),
            "stop" => beacons[0].stop(),
            "start" => beacons[0].restart(),
            other => panic!("{other:?} is not one of test, mail, stop and start"),
        }
    }
    Ok(())
}
