//! What happens in the demo: mail keeps arriving, some cannot be downloaded, and one beacon goes away and comes back.

use std::time::Duration;

use tellwatch_engine::{Home, control, view::CheckNow};
use tellwatch_sim::{Coin, Mail, Qmail, Upload};
use tokio::time::sleep;

use crate::{
    MAILBOX,
    network::{DOWN, Network},
};

/// Sender, subject, bytes in all, and attachments. A sender with no name is not a contact.
const LETTERS: [(Option<&str>, &str, u32, u8); 7] = [
    (Some("Town Library"), "Your reservation is ready", 3_100, 0),
    (Some("Rowing Club"), "Saturday's crew list", 48_000, 1),
    (Some("Corner Bakery"), "Your order for Friday", 2_400, 0),
    (Some("Allotment Society"), "Seed swap photos", 4_700_000, 3),
    (None, "A question about your listing", 1_250, 0),
    (Some("Bike Workshop"), "Invoice for the new wheel", 186_000, 1),
    (Some("Choir Committee"), "Rehearsal moves to seven", 1_900, 0),
];
/// The place in `LETTERS` of the one that is stored on both of the servers that are down.
const STUCK: usize = 3;
const BODY_BYTES: u32 = 900;
const WAITING_HOURS_AGO: [u32; 3] = [50, 26, 3];

pub(crate) struct Story {
    network: Network,
    qmail: Qmail,
    sent: u32,
    /// What QMail has still to download, with its subject.
    to_download: Vec<(Mail, &'static str)>,
}

fn sender(place: usize) -> Coin {
    Coin::new(1, 4_100 + 331 * place as u32)
}

/// A beacon on standby is checked only every five minutes, which is too slow for a demo.
fn check_now(home: &Home) {
    let home = home.clone();
    tokio::task::spawn_blocking(move || control::ask(&home, CheckNow));
}

impl Story {
    pub(crate) fn new(network: Network, qmail: Qmail) -> Self {
        Self { network, qmail, sent: 0, to_download: Vec::new() }
    }

    pub(crate) fn leave_waiting_mail(&mut self) {
        for (place, (name, ..)) in LETTERS.iter().enumerate() {
            if let Some(name) = name {
                self.qmail.add_contact(sender(place), name, "");
            }
        }
        WAITING_HOURS_AGO.into_iter().for_each(|hours| self.send(hours));
    }

    pub(crate) async fn tell(mut self, home: Home) -> anyhow::Result<()> {
        let pause = |seconds| sleep(Duration::from_secs(seconds));
        loop {
            pause(12).await;
            self.deliver().await;
            pause(8).await;
            self.network.stop_backup();
            check_now(&home);
            pause(8).await;
            self.deliver().await;
            pause(8).await;
            self.network.restart_backup()?;
            check_now(&home);
            pause(30).await;
            self.deliver().await;
            pause(24).await;
        }
    }

    fn send(&mut self, hours_ago: u32) {
        let place = self.sent as usize % LETTERS.len();
        let (_, subject, total_size, attachments) = LETTERS[place];
        let size = if attachments == 0 { total_size } else { BODY_BYTES };
        self.sent += 1;
        let sent = Some(self.network.main.now() - hours_ago * 3600);
        let mail = Mail { sender: sender(place), sent, size, attachments, ..Mail::numbered(self.sent) };
        let fourth_server = if place == STUCK { DOWN[0] } else { 14 };
        let upload = Upload::to(&[0, 1, 11, fourth_server, 18, 20, DOWN[1]], Some(24))
            .with_attachments_of(((total_size - size) / u32::from(attachments.max(1))).into());
        self.network.main.publish_upload(MAILBOX, &mail, &upload);
        self.to_download.extend((place != STUCK).then_some((mail, subject)));
    }

    /// As ever, QMail is a moment behind.
    async fn deliver(&mut self) {
        self.send(0);
        sleep(Duration::from_secs(1)).await;
        self.qmail.collect(&self.network.main, MAILBOX);
        self.to_download.drain(..).for_each(|(mail, subject)| self.qmail.download(&mail, subject));
    }
}
