use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::Address;

view! {
    /// The `[push]` settings, and how each service is doing. The addresses are secrets, so no snapshot has them.
    pub struct Push {
        /// The address to subscribe to. Null while phone alerts are off. No address here shows its password.
        pub ntfy: Option<String>,
        /// The server that is in use, or that will be when phone alerts are turned on.
        pub server: String,
        pub is_public_server: bool,
        /// The last part of `ntfy`.
        pub topic: Option<String>,
        /// The `ntfy://` link that subscribes the Android app. A server under a sub-path has none.
        pub android_link: Option<String>,
        /// The rows of a QR code of `android_link`, with no margin. True is dark.
        pub qr_code: Vec<Vec<bool>>,
        pub has_token: bool,
        pub alarm: bool,
        pub webhook: Option<String>,
        pub heartbeat: Option<String>,
        pub heartbeat_seconds: u32,
        /// The interval to enter at the heartbeat's monitor. It leaves room for a slow request and for two retries.
        pub monitor_seconds: u32,
        pub details: bool,
        pub only_unseen: bool,
        /// What alerts call this computer.
        pub machine: String,
        pub mailboxes: Vec<PushMailbox>,
        /// One for each service that is set up.
        pub deliveries: Vec<PushDelivery>,
    }

    pub struct PushMailbox {
        #[cfg_attr(test, ts(type = "string"))]
        pub address: Address,
        pub name: Option<String>,
        /// Its alerts go to the phone.
        pub phone: bool,
    }

    pub struct PushDelivery {
        pub service: PushService,
        pub last_delivered: Option<Timestamp>,
        /// A sentence on why the last try failed.
        pub failure: Option<String>,
    }

    /// The order gives each service its bit in the database, so a new one goes last.
    #[derive(Copy, Eq)]
    pub enum PushService {
        Ntfy,
        Webhook,
        Heartbeat,
        /// The message that waits on the ntfy server, in case the watching stops.
        Alarm,
    }

    /// Null leaves a field as it is, and an empty text removes it.
    #[derive(Default)]
    pub struct PushChange {
        /// Turning phone alerts on makes a random topic, unless there is one.
        pub phone: Option<bool>,
        /// With this, `phone` is the switch of that mailbox alone.
        #[cfg_attr(test, ts(type = "string | null"))]
        pub mailbox: Option<Address>,
        /// True replaces the topic with a new random one.
        pub new_address: Option<bool>,
        /// An ntfy server, perhaps with a topic after it. It is tried first, and it turns phone alerts on.
        pub server: Option<String>,
        pub token: Option<String>,
        pub alarm: Option<bool>,
        pub webhook: Option<String>,
        pub heartbeat: Option<String>,
        pub heartbeat_seconds: Option<u32>,
        pub details: Option<bool>,
        pub only_unseen: Option<bool>,
        pub machine: Option<String>,
    }
}

impl PushChange {
    /// In bytes. The tokens of ntfy itself have 32, and those of a proxy in front of it can have far more.
    pub const LONGEST_TOKEN: usize = 8192;
}

impl PushService {
    pub(crate) const ALL: [Self; 4] = [Self::Ntfy, Self::Webhook, Self::Heartbeat, Self::Alarm];
}
