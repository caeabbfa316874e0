//! What happens in the demo: mail keeps arriving, some cannot be downloaded, and one beacon goes away and comes back.

use std::time::Duration;

use tellwatch_sim::{Beacon, Coin, Mail};
use tokio::time::sleep;

use crate::{
    MAILBOX,
    network::{DOWN, Network},
    qmail::Qmail,
};

/// Sender, subject, bytes and attachments. A sender with no name is not a contact.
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
const WAITING_HOURS_AGO: [u32; 3] = [50, 26, 3];

pub(crate) struct Story {
    network: Network,
    qmail: Qmail,
    sent: u32,
}

fn sender(place: usize) -> Coin {
    Coin::new(1, 4_100 + 331 * place as u32)
}

impl Story {
    pub(crate) fn new(network: Network, qmail: Qmail) -> Self {
        Self { network, qmail, sent: 0 }
    }

    pub(crate) fn leave_waiting_mail(&mut self) -> anyhow::Result<()> {
        for (place, (name, ..)) in LETTERS.iter().enumerate() {
            name.map(|name| self.qmail.add_contact(sender(place), name)).transpose()?;
        }
        let main = self.network.main.clone();
        WAITING_HOURS_AGO.into_iter().try_for_each(|hours| self.send(&main, hours))
    }

    pub(crate) async fn tell(mut self) -> anyhow::Result<()> {
        let pause = |seconds| sleep(Duration::from_secs(seconds));
        let (main, backup) = (self.network.main.clone(), self.network.backup.clone());
        loop {
            pause(12).await;
            self.send(&main, 0)?;
            pause(8).await;
            self.network.stop_backup();
            pause(8).await;
            self.send(&main, 0)?;
            pause(8).await;
            self.network.restart_backup()?;
            pause(30).await;
            self.send(&backup, 0)?;
            pause(24).await;
        }
    }

    fn send(&mut self, beacon: &Beacon, hours_ago: u32) -> anyhow::Result<()> {
        let place = self.sent as usize % LETTERS.len();
        let (_, subject, size, attachments) = LETTERS[place];
        self.sent += 1;
        let sent = Some(self.network.main.now() - hours_ago * 3600);
        let mail = Mail { sender: sender(place), sent, size, attachments, ..Mail::numbered(self.sent) };
        if place == STUCK {
            beacon.publish_stored_on(MAILBOX, &mail, &[0, 1, 11, DOWN[0], 18, 20, DOWN[1]], Some(24));
        } else {
            self.qmail.download(&mail, subject)?;
            beacon.publish_stored_on(MAILBOX, &mail, &[0, 1, 11, 14, 18, 20, DOWN[1]], Some(24));
        }
        Ok(())
    }
}
