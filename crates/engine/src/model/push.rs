//! Where notifications are sent besides the desktop.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_words::Message;

use super::Mailbox;
use crate::view::{self, PushService};

pub(crate) const SHORTEST_HEARTBEAT_SECONDS: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PushSettings {
    /// False turns phone alerts off, and keeps their address and token for later.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub(crate) phone: bool,
    /// The server's address, with the topic.
    pub(crate) ntfy: Option<Secret>,
    pub(crate) ntfy_token: Option<Secret>,
    /// Keep a message scheduled on the ntfy server, which it delivers if the watching stops.
    pub(crate) alarm: bool,
    pub(crate) webhook: Option<Secret>,
    pub(crate) heartbeat: Option<Secret>,
    pub(crate) heartbeat_seconds: u32,
    /// Name senders and subjects.
    pub(crate) details: bool,
    /// Send the phone only the mail that is still unseen after two minutes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) only_unseen: bool,
    /// What alerts call this computer, in place of its host name.
    pub(crate) machine: Option<String>,
}

/// Whoever knows one of these addresses can read or forge the pushes, so it does not print.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Secret(pub(crate) String);

/// What is stored of a service while it is set up.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct PushRecord {
    pub(crate) last_delivered: Option<Timestamp>,
    /// Why the last try failed.
    pub(crate) failure: Option<Message>,
    pub(crate) alarm: Option<ScheduledAlarm>,
}

/// The alarm that waits on the ntfy server.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ScheduledAlarm {
    /// Its sequence id. A later message with the same id replaces it.
    pub(crate) id: String,
    /// When the server will deliver it, in Unix seconds by the server's clock.
    pub(crate) due: i64,
}

/// One way of telling the user. Each channel is marked separately, so one that fails holds up no other.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Channel {
    /// The event lines of `tellwatch watch`.
    Lines,
    Desktop,
    Push(PushService),
}

impl Channel {
    pub(crate) const PHONE: Self = Self::Push(PushService::Ntfy);

    /// Whether this channel reports on the mailbox.
    pub(crate) fn covers(self, mailbox: &Mailbox) -> bool {
        self != Self::PHONE || mailbox.phone_alerts
    }

    /// `None` for a service that is sent signs of life rather than alerts.
    pub(crate) fn of(service: PushService) -> Option<Self> {
        (!matches!(service, PushService::Heartbeat | PushService::Alarm)).then_some(Self::Push(service))
    }

    /// Its bit in the database's column `pending`.
    pub(crate) fn bit(self) -> u8 {
        match self {
            Self::Lines => 1,
            Self::Desktop => 2,
            Self::Push(service) => 4 << service as u8,
        }
    }

    /// Its name in stored values.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Lines => "lines".into(),
            Self::Desktop => "desktop".into(),
            Self::Push(service) => view::code(&service),
        }
    }
}

impl PushSettings {
    /// `None` while that service is off.
    pub(crate) fn address(&self, service: PushService) -> Option<&Secret> {
        match service {
            PushService::Ntfy => self.ntfy.as_ref().filter(|_| self.phone),
            PushService::Webhook => self.webhook.as_ref(),
            PushService::Heartbeat => self.heartbeat.as_ref(),
            PushService::Alarm => self.ntfy.as_ref().filter(|_| self.phone && self.alarm),
        }
    }

    pub(crate) fn services(&self) -> impl Iterator<Item = PushService> {
        PushService::ALL.into_iter().filter(|&service| self.address(service).is_some())
    }

    /// The two parts of the ntfy address, even while phone alerts are off.
    pub(crate) fn server_and_topic(&self) -> Option<(&str, &str)> {
        self.ntfy.as_ref()?.0.rsplit_once('/')
    }
}

impl Default for PushSettings {
    fn default() -> Self {
        let (ntfy, ntfy_token, alarm, webhook, heartbeat, details, only_unseen, machine) = Default::default();
        let (phone, heartbeat_seconds) = (true, 300);
        Self { phone, ntfy, ntfy_token, alarm, webhook, heartbeat, heartbeat_seconds, details, only_unseen, machine }
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Secret")
    }
}
