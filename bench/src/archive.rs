//! The mail that a user had before they added the mailbox, numbered from the oldest.

use std::time::{SystemTime, UNIX_EPOCH};

use tellwatch_tests::{Coin, Mail, OfficialClient};

const SENDERS: u32 = 200;
/// QMail commits each mail by itself, so its log never holds the whole archive. This many leave it megabytes long.
const COMMITTED_SINGLY: u32 = 100;
const SECONDS_APART: u32 = 60;
/// Long enough ago for nothing to pass for new mail.
const NEWEST_AGE: u32 = 86_400;

pub(crate) struct Archive {
    pub(crate) mails: u32,
    first_sent: u32,
}

impl Archive {
    pub(crate) fn of(mails: u32) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() as u32;
        Self { mails, first_sent: now - NEWEST_AGE - mails * SECONDS_APART }
    }

    pub(crate) fn mail(&self, number: u32) -> Mail {
        let sent = Some(self.first_sent + number * SECONDS_APART);
        Mail { sender: sender(number % SENDERS), sent, ..Mail::numbered(number) }
    }

    pub(crate) fn newest(&self, count: u32) -> impl Iterator<Item = Mail> {
        (self.mails - count..self.mails).map(|number| self.mail(number))
    }

    /// All are downloaded and from contacts. One in ten was never read.
    pub(crate) fn write_to(&self, qmail: &OfficialClient) {
        qmail.execute("BEGIN");
        for number in 0..SENDERS {
            qmail.add_contact(sender(number), "Made-up", &format!("Sender {number:03}"));
        }
        let store = |number| {
            qmail.receive(&self.mail(number));
            qmail.download(&self.mail(number), &subject(number));
        };
        let in_bulk = self.mails.saturating_sub(COMMITTED_SINGLY);
        (0..in_bulk).for_each(store);
        qmail.execute("UPDATE qmail_emails SET is_read = 1 WHERE rowid % 10 != 1; COMMIT");
        (in_bulk..self.mails).for_each(store);
        qmail.execute("UPDATE qmail_emails SET is_read = 1 WHERE rowid % 10 != 1 AND NOT is_read");
    }
}

/// With a letter outside ASCII, whose case SQLite does not know.
pub(crate) fn subject(number: u32) -> String {
    format!("The café's accounts, part {number:06}")
}

/// Its address is 9.`number`@byte.
fn sender(number: u32) -> Coin {
    Coin::new(1, 9 * 256 + number)
}
