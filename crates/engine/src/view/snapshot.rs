use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tellwatch_wire::{Address, Kind, RaidaId};

use super::{Notify, Preferences, QuietHours};

view! {
    /// Everything that is known at one moment.
    pub struct Snapshot {
        pub verdict: Verdict,
        pub mailboxes: Vec<MailboxView>,
        /// Things to know that belong to no single row, most serious first.
        pub notices: Vec<Notice>,
        pub snoozed_until: Option<Timestamp>,
        /// Notifications are being held by the quiet hours.
        pub quiet_hours_now: bool,
        pub preferences: Preferences,
        /// Rises whenever the list of Tells changes.
        pub tells_revision: u32,
        pub demo: bool,
        /// The newest Tell's id, which is where "mark all as seen" stops.
        pub newest_id: u32,
        /// The catalogue in use, such as "de", and the locale for numbers and times, such as "de-AT".
        pub language: String,
        pub locale: String,
        /// Null while the system's language is followed.
        pub language_setting: Option<String>,
        /// The times that the quiet hours had when they were switched off.
        pub last_quiet_hours: Option<QuietHours>,
        pub muted: Vec<ListedSender>,
        pub ignored: Vec<ListedSender>,
        pub important: Vec<ListedSender>,
        /// The senders whom the user has named.
        pub named: Vec<ListedSender>,
        /// A RAIDA's web server is asked for the time, where its beacon does not give it.
        pub web_time: bool,
        /// The locale for dates and times, which `LC_TIME` can set apart.
        pub time_locale: String,
    }

    pub struct ListedSender {
        pub address: String,
        /// The user's name for it, or else the one among QMail's contacts.
        pub name: Option<String>,
    }

    pub struct Verdict {
        pub icon: Icon,
        /// Over all mailboxes that are not paused.
        pub coverage: Coverage,
        /// Something is wrong, rather than still starting, paused or not set up.
        pub trouble: bool,
        /// A mail was not sent, was lost or could not be downloaded, and its warning has not been dismissed.
        pub needs_action: bool,
        pub unseen: u32,
        /// "No new mail", "3 new", "Can't check for mail since 14:02".
        pub headline: String,
        /// "both beacons watching", "RAIDA 14 unreachable for 12 min".
        pub detail: String,
        /// What the headline says.
        pub claim: Claim,
    }

    #[derive(Copy, Eq)]
    pub enum Claim {
        /// Every beacon is watched, and nothing can be hiding mail.
        NoMail,
        /// There was none at the last look, but a beacon is polled or on standby, or a mailbox is paused.
        NoMailSeen,
        NewMail,
        /// New mail is watched for, but what was waiting has not been asked for.
        EarlierUnchecked,
        /// Some beacon is not watched, or something may be hiding mail.
        MailMayBeWaiting,
        OnlyWithQmail,
        NotWatching,
        CannotCheck,
        CatchingUp,
        Connecting,
        Paused,
        NoMailbox,
        Unknown,
    }

    /// What the user can do about a fault, for a button beside its advice.
    #[derive(Copy, Eq)]
    pub enum Remedy {
        OpenQmail,
        ChooseFolder,
        /// `Change::AllowOldEncryption`.
        AllowOldEncryption,
        /// `Change::FetchEarlier`.
        FetchEarlier,
        /// `Change::TestBeaconAgain`.
        TestAgain,
        /// `Change::OnlyWithQmail`.
        AcceptLocked,
        /// `Change::Beacon`.
        ChangeAddress,
        ShowNetwork,
    }

    #[derive(Copy, Eq)]
    pub enum Icon {
        Quiet,
        NewMail,
        /// New mail, while some beacon is not watched or a mail needs action.
        NewMailAndTrouble,
        /// Nothing is wrong with the watching, and a mail needs action.
        NeedsAction,
        PartlyWatched,
        NotWatching,
        Snoozed,
    }

    #[derive(Copy, Eq)]
    pub enum Coverage {
        Full,
        Partial,
        None,
    }

    pub struct MailboxView {
        #[cfg_attr(test, ts(type = "string"))]
        pub address: Address,
        pub name: Option<String>,
        pub paused: bool,
        pub coverage: Coverage,
        /// Only a backup on standby keeps the coverage from being full.
        pub standby: bool,
        /// Null from `check`, which fetches nothing, and while the database cannot be read.
        pub unseen: Option<u32>,
        /// The user has agreed to fetching from beacons that cannot say whether they keep mail.
        pub legacy_fetch: bool,
        /// The official client's database is being read.
        pub beside_client: bool,
        /// The coin file or folder that the keys are read from.
        pub source: String,
        /// The keys are missing or refused, and only the user can say where QMail's data folder is.
        pub needs_folder: bool,
        pub beacons: Vec<BeaconView>,
        /// The program that "Open QMail" starts. Null where none was found, so the user must choose it.
        pub qmail_program: Option<String>,
        /// The coin has a password.
        pub locked: bool,
        /// The user accepts that a locked coin's mail is noticed only while QMail is open.
        pub only_with_qmail: bool,
        pub notify: Notify,
        /// In place of the general ones.
        pub quiet_hours: Option<QuietHours>,
        /// The times that its own had when they were switched off.
        pub last_quiet_hours: Option<QuietHours>,
        /// Null until the main beacon answers.
        pub beacon_test: Option<BeaconTest>,
    }

    /// How far the test has got that shows whether the main beacon keeps mail.
    #[derive(Copy, Eq)]
    pub enum BeaconTest {
        /// It has passed, or its Status says what it does.
        Done,
        OpenQmail,
        Running,
        /// QMail has no recent mail from this beacon.
        NeedsMail,
        KeepsNoMail,
        /// There is no QMail folder, the folder has several mailboxes, or the beacon is banned.
        Unavailable,
    }

    pub struct BeaconView {
        #[cfg_attr(test, ts(type = "number"))]
        pub raida: RaidaId,
        pub state: State,
        pub cause: Option<Cause>,
        pub mode: Option<Mode>,
        /// This computer's clock minus the beacon's. Null where neither the beacon nor its web server says.
        #[cfg_attr(test, ts(type = "number | null"))]
        pub skew_seconds: Option<i64>,
        pub skew_source: Option<SkewSource>,
        pub retained: Option<u32>,
        pub rtt_ms: Option<u32>,
        pub last_contact: Option<Timestamp>,
        /// When the state began.
        pub since: Timestamp,
        /// When mail was last looked for, in the modes that poll.
        pub last_look: Option<Timestamp>,
        /// How many Tells we have seen on this beacon.
        pub seen_here: u32,
        pub endpoint: String,
        pub endpoint_source: EndpointSource,
        /// "watching", "unreachable for 12 min", "not watching for mail".
        pub summary: String,
        /// One sentence on what the state means.
        pub meaning: String,
        /// One sentence on what to do, if anything.
        pub advice: Option<String>,
        /// What exactly failed, for support.
        pub error: Option<String>,
        /// What can slip here, and other warnings that hold now.
        pub caveats: Vec<String>,
        /// How far the last attempt got.
        pub steps: Vec<Step>,
        /// Turning `legacy_fetch` on would let this beacon be watched.
        pub needs_agreement: bool,
        pub catching_up: Option<Progress>,
        pub status: Option<StatusView>,
        /// Finer than `cause`, where more is known: "our_network", "portal", "no_mail_service" and others.
        pub reason: Option<String>,
        /// The buttons for `advice`, best first.
        pub remedies: Vec<Remedy>,
        /// The same for a terminal: a sentence that names the command.
        pub hint: Option<String>,
        /// Only mail since `legacy_fetch` was turned on may be asked for here.
        pub earlier_unchecked: bool,
        pub tone: Tone,
        /// It is an untested backup, and the main beacon has given senders no reason to use it.
        pub standby: bool,
        /// The encryption type of the last Ping or Peek: 1 or 4.
        pub encryption: Option<u8>,
    }

    #[derive(Copy, Eq)]
    pub enum SkewSource {
        Status,
        /// The `Date` header of a reply from the RAIDA's web server.
        WebServer,
    }

    /// How worried a row should look.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Tone {
        Good,
        /// Starting, paused, or working in a way that the user has accepted.
        Idle,
        Warn,
        Bad,
    }

    #[derive(Copy, Eq)]
    pub enum State {
        Connecting,
        Reachable,
        Unreachable,
        Rejected,
        Faulty,
        NoKey,
    }

    #[derive(Copy, Eq)]
    pub enum Cause {
        NoNetwork,
        Dns,
        Refused,
        Timeout,
        Closed,
        KeyRefused,
        CoinUnknown,
        WrongRaida,
        RateLimited,
        ServerError,
        BadReply,
        CannotStore,
        KeyMissing,
        KeyLocked,
    }

    /// How mail is noticed.
    #[derive(Copy, Eq)]
    pub enum Mode {
        Wait,
        Ping,
        Peek,
        Count,
        Health,
    }

    #[derive(Copy, Eq)]
    pub enum EndpointSource {
        Setting,
        RaidaIpsCsv,
        BuiltIn,
    }

    pub struct Step {
        pub stage: Stage,
        pub outcome: StepOutcome,
    }

    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Stage {
        Name,
        Connection,
        Answer,
        Key,
        MailWatch,
    }

    #[derive(Copy, Eq)]
    pub enum StepOutcome {
        Passed,
        Failed,
        NotReached,
    }

    #[derive(Copy)]
    pub struct Progress {
        pub done: u32,
        pub total: u32,
    }

    /// The last reply to Status.
    pub struct StatusView {
        pub version: u8,
        pub device_id_seen: u8,
        pub commands: Vec<String>,
        pub server_time: Timestamp,
        pub retained_count: u32,
        pub oldest_publish: Option<Timestamp>,
        pub newest_publish: Option<Timestamp>,
        pub newest_cursor: String,
        pub unacked_count: u32,
        pub max_hold_seconds: u16,
        pub sweep_seconds: u16,
        pub max_response_bytes: u32,
        pub max_records: u8,
        pub parked_polls: u8,
        pub retention_days: u16,
    }

    pub struct Notice {
        pub code: String,
        /// Set where a mail needs action, such as "Not sent: Offer for the house".
        pub title: Option<String>,
        pub message: String,
        /// Set where the notice stays until the user dismisses it.
        pub dismiss_id: Option<u32>,
        #[cfg_attr(test, ts(type = "string | null"))]
        pub mailbox: Option<Address>,
        /// Buttons, best first. They act on `mailbox`.
        pub remedies: Vec<Remedy>,
        /// The same for a terminal: a sentence that names the command.
        pub hint: Option<String>,
        /// The two parts of `message`, without the mailbox's name.
        pub meaning: String,
        pub advice: Option<String>,
    }

    pub struct TellView {
        pub id: u32,
        #[cfg_attr(test, ts(type = "string"))]
        pub mailbox: Address,
        /// Null if learned from the official client.
        #[cfg_attr(test, ts(type = "number | null"))]
        pub raida: Option<RaidaId>,
        /// Null, like `sender`, for mail that a beacon in `count` mode only counted.
        pub guid: Option<String>,
        #[cfg_attr(test, ts(type = "'mail' | 'receipt' | 'deletion' | 'other'"))]
        pub kind: Kind,
        pub sender: Option<String>,
        pub sender_name: Option<String>,
        pub subject: Option<String>,
        /// Of the body alone.
        pub size: Option<u32>,
        /// With its attachments. Null where the Tell does not say.
        #[cfg_attr(test, ts(type = "number | null"))]
        pub total_size: Option<u64>,
        pub attachments: Option<u16>,
        /// By the sender's clock.
        pub sent: Option<Timestamp>,
        /// By this computer's clock.
        pub arrived: Timestamp,
        pub edit: bool,
        /// It was there before the mailbox was added.
        pub backlog: bool,
        pub blocked: bool,
        /// It counts as new.
        pub unseen: bool,
    }

    /// A beacon's last seven days, oldest first. Time that no span covers is unknown.
    pub struct History {
        pub spans: Vec<Span>,
        pub round_trips: Vec<RoundTrip>,
    }

    pub struct Span {
        pub from: Timestamp,
        pub to: Timestamp,
        pub state: State,
        pub cause: Option<Cause>,
        /// The state in words, such as "unreachable: connection refused".
        pub words: String,
        /// It counts against the beacon's uptime. Our own network, disk or coin does not.
        pub beacon_was_down: bool,
    }

    pub struct RoundTrip {
        pub at: Timestamp,
        pub ms: u32,
    }
}

impl Notice {
    /// The `dismiss_id` of the notice that mail may wait on a backup. No stored warning has it.
    pub(crate) const BACKUP_ID: u32 = 0;
}

impl BeaconView {
    /// Mail that comes to it would be noticed.
    pub fn is_watched(&self) -> bool {
        self.state == State::Reachable && self.mode != Some(Mode::Health)
    }
}

impl Cause {
    pub(crate) fn state(self) -> State {
        match self {
            Self::NoNetwork | Self::Dns | Self::Refused | Self::Timeout | Self::Closed => State::Unreachable,
            Self::KeyRefused | Self::CoinUnknown => State::Rejected,
            Self::WrongRaida | Self::RateLimited | Self::ServerError | Self::BadReply | Self::CannotStore => {
                State::Faulty
            }
            Self::KeyMissing | Self::KeyLocked => State::NoKey,
        }
    }
}

impl Coverage {
    pub(crate) fn of(watching: impl Iterator<Item = bool> + Clone) -> Self {
        match (watching.clone().any(|is| is), watching.clone().all(|is| is)) {
            (true, true) => Self::Full,
            (true, false) => Self::Partial,
            (false, _) => Self::None,
        }
    }
}
