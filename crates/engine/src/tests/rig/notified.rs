//! What the user can see, and has been told.

use super::Rig;
use crate::view::{BeaconView, Claim, Event, ListMail, MailQuery, MailView, TellView};

impl Rig {
    pub(crate) fn headline(&self) -> String {
        self.snapshot().verdict.headline
    }

    pub(crate) fn claim(&self) -> Claim {
        self.snapshot().verdict.claim
    }

    pub(crate) fn row(&self, place: usize) -> BeaconView {
        self.snapshot().mailboxes.remove(0).beacons.remove(place)
    }

    /// The codes of the notices.
    pub(crate) fn notices(&self) -> Vec<String> {
        self.snapshot().notices.into_iter().map(|notice| notice.code).collect()
    }

    /// The count of each mailbox.
    pub(crate) fn unseen(&self) -> Vec<u32> {
        self.snapshot().mailboxes.iter().map(|mailbox| mailbox.unseen.unwrap()).collect()
    }

    /// As `tellwatch mail` lists it.
    pub(crate) fn mail(&self) -> Vec<MailView> {
        crate::ask(&self.home, ListMail { query: MailQuery::default() }).unwrap().mail
    }

    pub(crate) fn tells(&self) -> Vec<TellView> {
        let events = self.user.events.borrow();
        events
            .iter()
            .filter_map(|event| if let Event::Tell(tell) = event { Some(tell.clone()) } else { None })
            .collect()
    }

    /// The numbers of the mails announced, in rising order and with any repeats.
    pub(crate) fn announced(&self) -> Vec<u32> {
        let mut numbers: Vec<_> = self.tells().iter().map(number_of).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The messages of the warnings announced with this code.
    pub(crate) fn warnings(&self, code: &str) -> Vec<String> {
        let message = |event: &Event| match event {
            Event::Warning(warning) if warning.code == code => Some(warning.message.clone()),
            _ => None,
        };
        self.user.events.borrow().iter().filter_map(message).collect()
    }

    pub(crate) fn titles(&self) -> Vec<String> {
        self.user.alerts.borrow().iter().map(|shown| shown.notification.title.clone()).collect()
    }

    pub(crate) fn bodies(&self) -> Vec<String> {
        self.user.alerts.borrow().iter().map(|shown| shown.notification.body.clone()).collect()
    }
}

/// What was given to `Mail::numbered`.
pub(crate) fn number_of(tell: &TellView) -> u32 {
    u32::from_str_radix(&tell.guid.as_ref().unwrap()[24..], 16).unwrap()
}
