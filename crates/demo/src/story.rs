//! What happens in the demo: mail keeps arriving, and one beacon goes away and comes back.

use std::time::Duration;

use tellwatch_sim::{Beacon, Coin, Listener, Mail};
use tokio::time::sleep;

use crate::{MAILBOX, mail_program::MailProgram};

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
const BACKLOG_HOURS_AGO: [u32; 3] = [50, 26, 3];

pub(crate) struct Story {
    steady: Beacon,
    flaky: Beacon,
    mail_program: MailProgram,
    sent: u32,
}

fn sender(place: usize) -> Coin {
    Coin::new(1, 4_100 + 331 * place as u32)
}

impl Story {
    pub(crate) fn new(steady: Beacon, flaky: Beacon, mail_program: MailProgram) -> Self {
        Self { steady, flaky, mail_program, sent: 0 }
    }

    pub(crate) fn leave_backlog(&mut self) -> anyhow::Result<()> {
        for (place, (name, ..)) in LETTERS.iter().enumerate() {
            name.map(|name| self.mail_program.add_contact(sender(place), name)).transpose()?;
        }
        BACKLOG_HOURS_AGO.into_iter().try_for_each(|hours| self.send(hours, true))
    }

    pub(crate) async fn tell(mut self, [_steady, mut flaky]: [Listener; 2]) -> anyhow::Result<()> {
        let pause = |seconds| sleep(Duration::from_secs(seconds));
        let address = flaky.address();
        loop {
            pause(12).await;
            self.send(0, true)?;
            pause(8).await;
            drop(flaky);
            pause(8).await;
            self.send(0, false)?;
            pause(8).await;
            flaky = self.flaky.listen(address)?;
            pause(30).await;
            self.send(0, true)?;
            pause(24).await;
        }
    }

    fn send(&mut self, hours_ago: u32, reaches_both: bool) -> anyhow::Result<()> {
        let place = self.sent as usize % LETTERS.len();
        let (_, subject, size, attachments) = LETTERS[place];
        self.sent += 1;
        let sent = Some(self.steady.now() - hours_ago * 3600);
        let mail = Mail { sender: sender(place), sent, size, attachments, ..Mail::numbered(self.sent) };
        self.steady.publish(MAILBOX, &mail);
        if reaches_both {
            self.flaky.publish(MAILBOX, &mail);
        }
        self.mail_program.download(&mail, subject)?;
        Ok(())
    }
}
