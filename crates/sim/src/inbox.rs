use tokio::sync::watch;

use crate::{Coin, Mail};

/// One mailbox's Tells on one beacon, in publication order.
pub(crate) struct Inbox {
    pub(crate) coin: Coin,
    pub(crate) an: [u8; 16],
    pub(crate) tells: Vec<Stored>,
    pub(crate) published: watch::Sender<()>,
    /// Each parked poll holds a receiver, which makes them countable however they end.
    pub(crate) parked: watch::Sender<()>,
    /// The same two for QMail's Pings.
    pub(crate) published_for_qmail: watch::Sender<()>,
    pub(crate) parked_by_qmail: watch::Sender<()>,
    pub(crate) destroyed: Vec<Mail>,
    pub(crate) widest_since: Option<u32>,
    last_place: (u32, u16),
}

pub(crate) struct Stored {
    pub(crate) mail: Mail,
    pub(crate) record: Vec<u8>,
    pub(crate) sent: u32,
    /// Publish time, and sequence within that second.
    pub(crate) place: (u32, u16),
    pub(crate) delete_at: Option<u32>,
}

impl Inbox {
    pub(crate) fn new(coin: Coin, an: [u8; 16]) -> Self {
        Self {
            coin,
            an,
            tells: Vec::new(),
            published: watch::Sender::new(()),
            parked: watch::Sender::new(()),
            published_for_qmail: watch::Sender::new(()),
            parked_by_qmail: watch::Sender::new(()),
            destroyed: Vec::new(),
            widest_since: None,
            last_place: (0, 0),
        }
    }

    /// Publishing a GUID again replaces it.
    pub(crate) fn publish(&mut self, mail: &Mail, record: Vec<u8>, sent: u32, now: u32) {
        let (time, sequence) = self.last_place;
        self.last_place = match sequence.checked_add(1) {
            _ if now > time => (now, 0),
            Some(next) => (time, next),
            None => (time + 1, 0),
        };
        self.tells.retain(|tell| tell.mail.guid != mail.guid);
        let mail = Mail { sent: Some(sent), ..mail.clone() };
        self.tells.push(Stored { mail, record, sent, place: self.last_place, delete_at: None });
        self.published_for_qmail.send_replace(());
        self.published.send_replace(());
    }

    pub(crate) fn drop_due(&mut self, now: u32, retention_days: u16) {
        let oldest = now.saturating_sub(u32::from(retention_days) * 86_400);
        self.tells.retain(|tell| tell.place.0 >= oldest && tell.delete_at.is_none_or(|at| at > now));
    }

    /// Within each second, sequence numbers are dealt again in file order.
    pub(crate) fn reindex(&mut self) {
        self.tells.sort_by_key(|tell| (tell.place.0, tell.mail.guid));
        for second in self.tells.chunk_by_mut(|a, b| a.place.0 == b.place.0) {
            (0..).zip(second).for_each(|(sequence, tell)| tell.place.1 = sequence);
        }
    }
}
