//! Every fault, in one table. Its words are the message `fault-NAME`, with the attributes `brief`, `advice` and `hint`.

use std::time::Duration;

use tellwatch_words::{Message, Value};

use crate::view::{Cause, Remedy};

/// How long a beacon is down before the user is told.
pub(crate) const OUTAGE_DELAY: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    /// The beacon cannot be asked. This is the released `cause` that stands for it.
    Down(Cause),
    /// The beacon answers, and may not be asked for mail.
    Unwatched,
    /// The beacon is a backup that answers, and has no reason to hold mail.
    Standby,
    /// Mail may be there, or have been there, that Tellwatch has not seen.
    MailHidden,
    /// Worth knowing. No mail is missed for it.
    Note,
}

pub(crate) struct Row {
    /// The `reason` in JSON, where it is finer than the cause.
    pub(crate) name: &'static str,
    /// The `code` of its warning.
    pub(crate) code: &'static str,
    pub(crate) severity: Severity,
    /// How long it lasts before it raises a notification, if it ever does.
    pub(crate) delay: Option<Duration>,
    /// A root cause is shown in place of the faults that follow from it.
    pub(crate) hides: &'static [Fault],
    pub(crate) remedies: &'static [Remedy],
}

macro_rules! faults {
    ($($fault:ident $name:literal $code:literal $severity:expr, $delay:expr, $hides:expr, $remedies:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Fault { $($fault),* }

        impl Fault {
            pub(crate) const ALL: &[Self] = &[$(Self::$fault),*];

            pub(crate) fn row(self) -> Row {
                use {Cause as C, Fault::*, Remedy::*, Severity::*};
                match self {$(
                    $fault => Row {
                        name: $name, code: $code, severity: $severity, delay: $delay, hides: &$hides, remedies: &$remedies,
                    },
                )*}
            }
        }
    };
}

const LATER: Option<Duration> = Some(OUTAGE_DELAY);
const AT_ONCE: Option<Duration> = Some(Duration::ZERO);
const NEVER: Option<Duration> = None;
const UNREACHABLE: [Fault; 5] = [Fault::NoNetwork, Fault::Dns, Fault::Refused, Fault::Timeout, Fault::Closed];
const KEY_FAULTS: [Fault; 2] = [Fault::KeyRefused, Fault::KeyMissing];

// Notices are listed in this order.
faults! {
//  Fault            Name                 Code                    Severity               Delay    Hides          Remedies
    CannotStore      "cannot_store"       "cannot_store"          Down(C::CannotStore),  LATER,   [],            [];
    SettingsBroken   "settings_broken"    "settings_broken"       Note,                  NEVER,   [],            [];
    PoliciesBroken   "policies_broken"    "settings_broken"       Note,                  NEVER,   [],            [];
    CannotNotify     "cannot_notify"      "notifications_failing" Note,                  NEVER,   [],            [];
    FilesNotFollowed "files_not_followed" "files_not_followed"    Note,                  NEVER,   [],            [];
    CommandFailed    "command_failed"     "command_failed"        Note,                  NEVER,   [],            [];
    PushFailing      "push_failing"       "push_failing"          Note,                  NEVER,   [],            [];
    OurNetwork       "our_network"        "network"               Down(C::NoNetwork),    LATER,   UNREACHABLE,   [ShowNetwork];
    Portal           "portal"             "network"               Down(C::NoNetwork),    LATER,   UNREACHABLE,   [];
    OurClock         "our_clock"          "clock_skew"            Note,                  NEVER,   [],            [];

    FolderHangs      "folder_hangs"       "folder_hangs"          Down(C::KeyMissing),   LATER,   [KeyMissing],  [ChooseFolder];
    AwaitingCoin     "awaiting_coin"      "awaiting_coin"         Down(C::KeyMissing),   NEVER,   KEY_FAULTS,    [];
    StaleKey         "stale_key"          "stale_key"             Down(C::KeyRefused),   LATER,   [KeyRefused],  [ChooseFolder];
    LockedWithQmail  "locked_with_qmail"  "key_locked"            Down(C::KeyLocked),    NEVER,   [KeyLocked],   [AcceptLocked, OpenQmail];
    LockedAccepted   "locked_accepted"    "key_locked"            Down(C::KeyLocked),    NEVER,   [KeyLocked],   [];
    QmailUnreadable  "qmail_unreadable"   "client_database"       Note,                  NEVER,   [],            [];
    QmailDiffers     "qmail_differs"      "client_database"       Note,                  NEVER,   [],            [];
    HostsMisplaced   "hosts_misplaced"    "host_list"             Note,                  NEVER,   [],            [OpenQmail];
    HostsUnreadable  "hosts_unreadable"   "host_list"             Note,                  NEVER,   [],            [OpenQmail];

    NoNetwork        "no_network"         "no_network"            Down(C::NoNetwork),    LATER,   [],            [ShowNetwork];
    Dns              "dns"                "dns"                   Down(C::Dns),          LATER,   [],            [ShowNetwork];
    Refused          "refused"            "refused"               Down(C::Refused),      LATER,   [],            [OpenQmail, ShowNetwork];
    Timeout          "timeout"            "timeout"               Down(C::Timeout),      LATER,   [],            [ShowNetwork];
    Closed           "closed"             "closed"                Down(C::Closed),       LATER,   [],            [];
    WebPage          "web_page"           "no_network"            Down(C::NoNetwork),    LATER,   [Portal],      [ShowNetwork];
    KeyRefused       "key_refused"        "key_refused"           Down(C::KeyRefused),   LATER,   [],            [OpenQmail];
    CoinUnknown      "coin_unknown"       "coin_unknown"          Down(C::CoinUnknown),  LATER,   [],            [OpenQmail];
    WrongRaida       "wrong_raida"        "wrong_raida"           Down(C::WrongRaida),   LATER,   [],            [OpenQmail, ChangeAddress];
    RateLimited      "rate_limited"       "rate_limited"          Down(C::RateLimited),  LATER,   [],            [];
    ServerError      "server_error"       "server_error"          Down(C::ServerError),  LATER,   [],            [];
    NoMailService    "no_mail_service"    "server_error"          Down(C::ServerError),  LATER,   [],            [OpenQmail, ChangeAddress];
    BadLength        "bad_length"         "server_error"          Down(C::ServerError),  LATER,   [],            [];
    Type4Refused     "encryption_refused" "server_error"          Down(C::ServerError),  LATER,   [],            [AllowOldEncryption];
    BadTerminator    "bad_terminator"     "server_error"          Down(C::ServerError),  LATER,   [],            [];
    ServerStorage    "server_storage"     "server_error"          Down(C::ServerError),  LATER,   [],            [];
    BadReply         "bad_reply"          "bad_reply"             Down(C::BadReply),     LATER,   [],            [];
    Withheld         "withheld"           "bad_reply"             Down(C::BadReply),     LATER,   [],            [OpenQmail];
    KeyMissing       "key_missing"        "key_missing"           Down(C::KeyMissing),   LATER,   [],            [ChooseFolder];
    KeyLocked        "key_locked"         "key_locked"            Down(C::KeyLocked),    NEVER,   [],            [ChooseFolder];

    Untested         "untested"           "not_watched"           Unwatched,             NEVER,   [],            [OpenQmail];
    TestRunning      "test_running"       "not_watched"           Unwatched,             NEVER,   [],            [];
    TestWaiting      "test_waiting"       "not_watched"           Unwatched,             NEVER,   [],            [];
    TestNeedsMail    "test_needs_mail"    "not_watched"           Unwatched,             NEVER,   [],            [OpenQmail];
    KeepsNoMail      "keeps_no_mail"      "not_watched"           Unwatched,             NEVER,   [],            [OpenQmail];
    TestUnavailable  "test_unavailable"   "not_watched"           Unwatched,             NEVER,   [],            [ChooseFolder];
    Banned           "banned"             "not_watched"           Unwatched,             NEVER,   [],            [OpenQmail, TestAgain];
    Suspended        "suspended"          "not_watched"           Unwatched,             NEVER,   [],            [OpenQmail];
    OnStandby        "standby"            "standby"               Standby,               NEVER,   [],            [];
    BackupUnchecked  "backup_unchecked"   "backup_unchecked"      Unwatched,             NEVER,   [],            [OpenQmail];
    EarlierUnchecked "earlier_unchecked"  "earlier_unchecked"     MailHidden,            NEVER,   [],            [OpenQmail, FetchEarlier];
    EarlierUnasked   "earlier_unasked"    "earlier_unchecked"     MailHidden,            NEVER,   [],            [FetchEarlier];
    ListCut          "list_cut"           "list_cut"              MailHidden,            NEVER,   [],            [OpenQmail];
    OddRecord        "odd_record"         "odd_record"            MailHidden,            NEVER,   [],            [OpenQmail];
    ReplyLost        "reply_lost"         "reply_lost"            MailHidden,            NEVER,   [],            [];
    WaitUnusable     "wait_unusable"      "wait_unusable"         Note,                  NEVER,   [],            [];
    FutureTell       "future_tell"        "future_tell"           Note,                  NEVER,   [],            [];
    PingsEndEarly    "pings_end_early"    "pings_end_early"       Note,                  NEVER,   [],            [];
    ClockSkew        "clock_skew"         "clock_skew"            Note,                  NEVER,   [],            [];
    Moved            "moved"              "stale_host_list"       Note,                  NEVER,   [],            [OpenQmail];

//  These are stored, and stay until the user dismisses them.
    MailDeleted      "mail_deleted"       "deletes_on_fetch"      Note,                  AT_ONCE, [],            [];
    MailLost         "mail_lost"          "deletes_on_fetch"      Note,                  AT_ONCE, [],            [];
    Gap              "gap"                "gap"                   MailHidden,            AT_ONCE, [],            [];
    CursorExpired    "cursor_expired"     "gap"                   MailHidden,            AT_ONCE, [],            [];
    RecordPassed     "record_passed"      "odd_record"            MailHidden,            AT_ONCE, [],            [OpenQmail];
    MailPending      "mail_pending"       "unsent_mail"           Note,                  AT_ONCE, [],            [OpenQmail];
    MailFailed       "mail_failed"        "unsent_mail"           Note,                  AT_ONCE, [],            [OpenQmail];
    DownloadFailed   "download_failed"    "download_failed"       Note,                  AT_ONCE, [],            [];
    ExportOutdated   "export_outdated"    "export_outdated"       Note,                  AT_ONCE, [],            [];
    Rebuilt          "rebuilt"            "database_rebuilt"      Note,                  AT_ONCE, [],            [OpenQmail];
}

/// A fault, with the arguments for its words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagnostic {
    pub(crate) fault: Fault,
    pub(crate) words: Message,
}

impl Fault {
    pub(crate) fn with(self, name: &'static str, value: impl Into<Value>) -> Diagnostic {
        Diagnostic::from(self).with(name, value)
    }

    pub(crate) fn hides_mail(self) -> bool {
        self.row().severity == Severity::MailHidden
    }

    pub(crate) fn is_earlier_mail(self) -> bool {
        matches!(self, Self::EarlierUnchecked | Self::EarlierUnasked)
    }

    /// The fault that a stored warning's code stands for.
    pub(crate) fn stored_as(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|fault| fault.row().code == code && fault.row().delay == AT_ONCE)
    }
}

impl Diagnostic {
    pub(crate) fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { fault: self.fault, words: self.words.with(name, value) }
    }
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        Self { fault, words: Message::new(format!("fault-{}", fault.row().name)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// "Learn more" leads to the entry that lists the code.
    #[test]
    fn every_fault_has_an_entry_in_the_manual() {
        let page =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/troubleshooting.md")).unwrap();
        let lists = page.split("\n\n").filter(|paragraph| paragraph.starts_with("Code"));
        let codes = Vec::from_iter(lists.flat_map(|list| list.split('`').skip(1).step_by(2)));
        for row in Fault::ALL.iter().map(|fault| fault.row()) {
            let is_a_reason = matches!(row.severity, Severity::Down(_) | Severity::Unwatched | Severity::Standby);
            assert!(codes.contains(&row.code) && (!is_a_reason || codes.contains(&row.name)), "{}", row.name);
        }
    }

    #[test]
    fn every_fault_has_its_words() {
        for &fault in Fault::ALL {
            let (words, row) = (Diagnostic::from(fault).words, fault.row());
            assert!(!words.to_string().starts_with("fault-"), "{fault:?}");
            if matches!(row.severity, Severity::Down(_) | Severity::Unwatched | Severity::Standby) {
                assert!(words.attribute("brief").is_some(), "{fault:?}");
            }
            assert!(row.remedies.is_empty() || words.attribute("advice").is_some(), "{fault:?}");
        }
    }
}
