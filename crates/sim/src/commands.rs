//! What each command does to an inbox.

use tokio::sync::watch;

use crate::{
    Config, Fault, Fetch, Kind, Traffic,
    beacon::State,
    bytes::at,
    inbox::{Inbox, Stored},
    packet::{Command, Opened},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attempt {
    First,
    Woken,
    Expired,
}

pub(crate) enum Answer {
    Now(u8, Vec<u8>),
    Park { seconds: u64, published: watch::Receiver<()>, parked: watch::Receiver<()> },
}

struct Call<'a> {
    request: &'a Opened,
    config: &'a Config,
    inbox: &'a mut Inbox,
    traffic: &'a mut Traffic,
    observer: &'a mut dyn FnMut(Fetch),
    /// RAIDA id and index generation.
    cursor_tag: [u8; 2],
    now: u32,
    fault: Option<Fault>,
    attempt: Attempt,
}

impl State {
    pub(crate) fn run(&mut self, request: &Opened, fault: Option<Fault>, attempt: Attempt) -> Answer {
        match request.command {
            Command::Echo => return Answer::Now(250, Vec::new()),
            Command::Version => return Answer::Now(250, b"20250323".to_vec()),
            _ => {}
        }
        let now = self.now();
        let Some(inbox) = self.inboxes.get_mut(&at::<5>(&request.body, 26)) else {
            return Answer::Now(8, Vec::new());
        };
        inbox.drop_due(now, self.config.retention_days);
        let cursor_tag = [self.raida, self.index_generation];
        let (config, traffic, observer) = (&self.config, &mut self.traffic, &mut *self.observer);
        let call = Call { request, config, inbox, traffic, observer, cursor_tag, now, fault, attempt };
        match request.command {
            Command::Status => call.status(),
            Command::Wait => call.wait(),
            _ => call.list(),
        }
    }

    /// When QMail's Ping has ended, the Pings that are still parked get whatever it left on a beacon that deletes.
    pub(crate) fn offer_what_qmail_left(&mut self, request: &Opened) {
        let now = self.now();
        if let Some(inbox) = self.inboxes.get_mut(&at::<5>(&request.body, 26)) {
            inbox.drop_due(now, self.config.retention_days);
            if self.config.kind.deletes_after_seconds().is_some() && !inbox.tells.is_empty() {
                inbox.published.send_replace(());
            }
        }
    }
}

impl Call<'_> {
    fn cursor(&self, tell: &Stored) -> [u8; 8] {
        at(&[&self.cursor_tag[..], &tell.place.0.to_be_bytes(), &tell.place.1.to_be_bytes()].concat(), 0)
    }

    fn park(&self, hold_seconds: u16) -> Answer {
        let seconds = u64::from(hold_seconds.min(self.config.max_hold_seconds)) + u64::from(self.config.sweep_seconds);
        let (published, parked) = if self.request.header.is_from_qmail() {
            (&self.inbox.published_for_qmail, &self.inbox.parked_by_qmail)
        } else {
            (&self.inbox.published, &self.inbox.parked)
        };
        Answer::Park { seconds, published: published.subscribe(), parked: parked.subscribe() }
    }

    fn status(&self) -> Answer {
        let (config, tells) = (self.config, &self.inbox.tells);
        let serves_wait = matches!(config.kind, Kind::Group22 { wait: true, .. });
        let retains = matches!(config.kind, Kind::Group22 { retains: true, .. });
        let commands = 0b1_0011
            | u16::from(serves_wait) << 2
            | u16::from(retains) << 5
            | u16::from(config.sweep_seconds == 0) << 6;
        let device = self.request.body[31].max(1) ^ u8::from(self.fault == Some(Fault::WrongDevice));
        let count = (tells.len() as u32).to_be_bytes();

        let mut payload = vec![config.status_version, device];
        payload.extend(commands.to_be_bytes());
        payload.extend(self.now.to_be_bytes());
        payload.extend(count);
        payload.extend(tells.first().map_or(0, |tell| tell.place.0).to_be_bytes());
        payload.extend(tells.last().map_or(0, |tell| tell.place.0).to_be_bytes());
        payload.extend(tells.last().filter(|_| serves_wait).map_or([0; 8], |tell| self.cursor(tell)));
        payload.extend(count);
        payload.extend(config.max_hold_seconds.to_be_bytes());
        payload.extend(config.sweep_seconds.to_be_bytes());
        payload.extend(config.max_response_bytes.to_be_bytes());
        payload.extend([config.max_records, self.inbox.parked.receiver_count() as u8]);
        payload.extend(config.retention_days.to_be_bytes());
        payload.extend(if config.status_version > 1 { &[0xEE; 20][..] } else { &[0; 4] });
        Answer::Now(250, payload)
    }

    fn wait(self) -> Answer {
        let body = &self.request.body;
        let (cursor, max_records, request_flags) = (at::<8>(body, 48), body[58], body[59]);
        let foreign = cursor != [0; 8] && cursor[0] != self.cursor_tag[0];
        self.traffic.foreign_cursors += u64::from(foreign);
        if foreign || request_flags > 0b11 {
            return Answer::Now(198, Vec::new());
        }
        let hidden = matches!(self.fault, Some(Fault::HideMail | Fault::EndAtOnce));
        let tells = if hidden { &[] } else { &self.inbox.tells[..] };
        let stale = cursor[1] != self.cursor_tag[1] || tells.first().is_some_and(|oldest| cursor < self.cursor(oldest));
        let matching = if stale { tells } else { &tells[tells.partition_point(|tell| self.cursor(tell) <= cursor)..] };
        if matching.is_empty() && self.attempt == Attempt::First && request_flags & 1 == 0 {
            return self.park(u16::from_be_bytes(at(body, 56)));
        }

        let most = [max_records, self.config.max_records].into_iter().filter(|&most| most > 0).min().unwrap_or(255);
        let mut payload = vec![0; 16];
        let mut next_cursor = cursor;
        for tell in matching.iter().take(most.into()) {
            if payload[0] > 0 && payload.len() + tell.record.len() > self.config.max_response_bytes as usize {
                break;
            }
            payload[0] += 1;
            payload.extend(&tell.record);
            next_cursor = self.cursor(tell);
        }
        payload[1..3].copy_from_slice(&u16::try_from(matching.len()).unwrap_or(u16::MAX).to_be_bytes());
        payload[3] = u8::from(usize::from(payload[0]) < matching.len())
            | u8::from(matching.is_empty() && self.attempt == Attempt::Expired) << 1
            | u8::from(matching.is_empty() && self.attempt == Attempt::Woken) << 2
            | u8::from(stale && cursor != [0; 8]) << 3;
        payload[8..16].copy_from_slice(&next_cursor);
        Answer::Now(250, payload)
    }

    /// Ping and Peek, with their defects: the sender's time, directory order, a silent cut and a count that wraps.
    fn list(self) -> Answer {
        let (since, is_ping) = (self.request.since(), self.request.command == Command::Ping);
        let delete_after = self.config.kind.deletes_after_seconds();
        let by_qmail = self.request.header.is_from_qmail();
        // A server hands a Tell to a parked Ping as it stores it. Here that Ping may not have been woken yet.
        let is_taken = !by_qmail && self.inbox.parked_by_qmail.receiver_count() > 0;
        let mut matching: Vec<&mut Stored> = self.inbox.tells.iter_mut().collect();
        matching.retain(|tell| match delete_after {
            Some(_) => !is_taken && (is_ping || tell.place.0 > since),
            None => tell.sent > since,
        });
        let mut fetch = Fetch { mailbox: self.inbox.coin, since, is_ping, listed: Vec::new(), destroyed: Vec::new() };
        if is_ping && (matching.is_empty() || self.fault == Some(Fault::EndAtOnce)) {
            if !by_qmail {
                (self.observer)(fetch);
            }
            let keeps_holding = self.attempt != Attempt::Expired && self.fault != Some(Fault::EndAtOnce);
            return if keeps_holding { self.park(u16::MAX) } else { Answer::Now(245, Vec::new()) };
        }
        matching.sort_by_key(|tell| tell.mail.guid);
        let mut payload = vec![0u8; 8];
        for tell in matching {
            if payload.len() + tell.record.len() > self.config.max_response_bytes as usize {
                break;
            }
            payload[0] = payload[0].wrapping_add(1);
            payload.extend(&tell.record);
            fetch.listed.push(tell.mail.clone());
            if let (Some(seconds), None) = (delete_after, tell.delete_at) {
                tell.delete_at = Some(self.now.saturating_add(seconds));
                fetch.destroyed.push(tell.mail.clone());
            }
        }
        if !by_qmail {
            self.traffic.deleted += fetch.destroyed.len() as u64;
            self.inbox.destroyed.extend_from_slice(&fetch.destroyed);
            (self.observer)(fetch);
        }
        Answer::Now(250, payload)
    }
}
