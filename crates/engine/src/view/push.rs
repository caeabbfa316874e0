use jiff::Timestamp;
use serde::{Deserialize, Serialize};

view! {
    /// The `[push]` settings, and how each service is doing. The addresses are secrets, so no snapshot has them.
    pub struct Push {
        /// The address to subscribe to. Null while phone alerts are off.
        pub ntfy: Option<String>,
        /// The one in use, or else the public one.
        pub server: String,
        /// The rows of a QR code of `ntfy`, with no margin. True is dark.
        pub qr_code: Vec<Vec<bool>>,
        pub has_token: bool,
        pub alarm: bool,
        pub webhook: Option<String>,
        pub heartbeat: Option<String>,
        pub heartbeat_seconds: u32,
        pub details: bool,
        /// One for each service that is set up.
        pub deliveries: Vec<PushDelivery>,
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
    #[serde(default)]
    pub struct PushChange {
        /// Turning phone alerts on makes a random topic, unless there is one.
        pub phone: Option<bool>,
        /// Moves the topic to this ntfy server, and turns phone alerts on.
        pub server: Option<String>,
        pub token: Option<String>,
        pub alarm: Option<bool>,
        pub webhook: Option<String>,
        pub heartbeat: Option<String>,
        pub heartbeat_seconds: Option<u32>,
        pub details: Option<bool>,
    }
}

impl PushChange {
    /// In bytes. The tokens of ntfy itself have 32, and those of a proxy in front of it can have far more.
    pub const LONGEST_TOKEN: usize = 8192;
}

impl PushService {
    pub(crate) const ALL: [Self; 4] = [Self::Ntfy, Self::Webhook, Self::Heartbeat, Self::Alarm];
}
