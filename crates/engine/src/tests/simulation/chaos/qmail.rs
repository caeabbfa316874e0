//! QMail, and what its user does there.

use jiff::Timestamp;
use tellwatch_sim::Mail;

use super::super::{
    Life,
    truth::{deletes, version_of},
};
use crate::tests::rig::*;

impl Life {
    /// The copy of a sent mail must not make the mail itself look read.
    pub(super) fn send_to_oneself(&mut self, mail: &Mail) {
        if self.truth.qmail_open_since.is_some() && !self.truth.published.keys().any(|known| known.0 == mail.number()) {
            self.count("mails to oneself", 1);
            self.rig.qmail.send(mail, &[COIN], "To myself");
        }
    }

    /// The user deals with a mail that they have been told of, and that its sender has finished editing.
    pub(super) fn use_qmail(&mut self) {
        let is_idle = self.truth.qmail_open_since.is_some() && self.rig.snapshot().verdict.unseen == 0;
        let Some(mail) = self.truth.to_download.pop_if(|_| is_idle) else { return };
        let is_edited = self.truth.mailboxes[0].last_mail.as_ref().is_some_and(|last| last.guid == mail.guid);
        if is_edited || !self.truth.notified.announced.contains(&version_of(&mail)) {
            return;
        }
        self.trace(format_args!("{:?} is dealt with in QMail", version_of(&mail)));
        self.count("mails dealt with in QMail", 1);
        self.truth.dealt_with.insert(mail.number());
        let qmail = &self.rig.qmail;
        qmail.download(&mail, "Made up");
        for _ in 0..3 {
            match self.rng.u8(..4) {
                0 => qmail.read(&mail),
                1 => qmail.bin(&mail),
                2 => qmail.restore(&mail),
                _ => qmail.delete(&mail),
            }
        }
    }

    pub(super) fn open_or_close_qmail(&mut self) {
        if self.truth.qmail_open_since.take().is_some() {
            self.trace(format_args!("QMail closes"));
            self.rig.qmail.close();
        } else {
            self.trace(format_args!("QMail opens"));
            self.count("times that QMail opened", 1);
            self.truth.qmail_open_since = Some(self.now());
            self.truth.qmail_changes += 1;
            // Now and then its identity does not load, and it watches nothing.
            if self.rng.u8(..5) == 0 {
                self.rig.qmail.open();
            } else {
                self.rig.open_qmail();
            }
        }
    }

    pub(super) fn note_what_qmail_collected(&mut self) {
        for (at, place, record) in self.rig.qmail.pings.collected.take() {
            let mail = Mail { guid: record.guid(), size: record.size(), ..Mail::numbered(0) };
            let beacon = &mut self.truth.beacons[place];
            if deletes(beacon.kind) {
                beacon.inboxes[0].pending.retain(|pending| pending.tell.version != version_of(&mail));
            }
            self.note_collected(&mail, at);
        }
        // A beacon that deletes does so even if its reply to QMail was garbled. No one can hear of that mail.
        for (place, beacon) in self.truth.beacons.iter_mut().enumerate().filter(|(_, beacon)| deletes(beacon.kind)) {
            if let Some(inbox) = beacon.inboxes.first_mut().filter(|inbox| !inbox.pending.is_empty()) {
                let held = self.rig.beacon(place).held(COIN);
                inbox.pending.retain(|pending| held.iter().any(|mail| version_of(mail) == pending.tell.version));
            }
        }
    }

    /// Its table has one row for each mail, so only the first version is pending from there.
    fn note_collected(&mut self, mail: &Mail, at: Timestamp) {
        self.truth.qmail_changes += 1;
        self.truth.collected.insert((mail.number(), self.truth.published[&version_of(mail)].sent));
        if self.truth.sizes_in_qmail.insert(mail.number(), mail.size) != Some(mail.size) {
            self.truth.notified.new_in_qmail.insert(mail.number());
        }
        if !self.truth.in_qmail.insert(mail.number()) {
            return;
        }
        self.trace(format_args!("QMail collects {:?}", version_of(mail)));
        self.count("Tells collected by QMail", 1);
        self.truth.to_download.push(mail.clone());
        if !self.truth.notified.announced.iter().any(|version| version.0 == mail.number()) {
            self.truth.pending_from_qmail.push((version_of(mail), at));
        }
    }
}
