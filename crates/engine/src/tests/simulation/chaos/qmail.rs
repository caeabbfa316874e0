//! QMail, and what its user does there.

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
        if is_edited || !self.truth.told.announced.contains(&version_of(&mail)) {
            return;
        }
        self.trace(format_args!("{:?} is dealt with in QMail", version_of(&mail)));
        self.count("mails dealt with in QMail", 1);
        self.truth.dealt_with.insert(mail.number());
        let qmail = &self.rig.qmail;
        qmail.download(&mail, "Made up");
        for _ in 0..3 {
            match self.dice.u8(..4) {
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
            self.truth.beacons.iter_mut().for_each(|beacon| beacon.inboxes[0].awaits_qmail = true);
            self.rig.qmail.open();
        }
    }

    pub(super) fn let_qmail_collect(&mut self) {
        if self.truth.qmail_open_since.is_none() {
            return;
        }
        for place in 0..self.truth.beacons.len() {
            let beacon = &mut self.truth.beacons[place];
            if beacon.known_blind_by.is_some() || !beacon.inboxes[0].awaits_qmail {
                continue;
            }
            beacon.inboxes[0].awaits_qmail = false;
            if deletes(beacon.kind) {
                beacon.inboxes[0].owed.clear();
            }
            for mail in self.rig.qmail.collect(self.rig.beacon(place), COIN) {
                self.note_collected(&mail);
            }
        }
    }

    /// Its table has one row for each mail, so only the first version is owed from there.
    fn note_collected(&mut self, mail: &Mail) {
        if self.truth.sizes_in_qmail.insert(mail.number(), mail.size) != Some(mail.size) {
            self.truth.told.new_in_qmail.insert(mail.number());
        }
        if !self.truth.in_qmail.insert(mail.number()) {
            return;
        }
        self.trace(format_args!("QMail collects {:?}", version_of(mail)));
        self.count("Tells collected by QMail", 1);
        self.truth.to_download.push(mail.clone());
        if !self.truth.told.announced.iter().any(|version| version.0 == mail.number()) {
            self.truth.owed_by_qmail.push((version_of(mail), self.now()));
        }
    }
}
