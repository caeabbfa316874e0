//! One beacon's state: in brief, what it means, and what to do.

use super::duration;
use crate::{
    hub::{Post, Watched},
    view::{Cause, Mode, State},
    watcher::Caveat,
};

pub(crate) const PROBABLY_OUR_NETWORK: &str = "No beacon can be reached, so the trouble is probably this computer's \
                                               network. Check your connection, VPN or firewall.";

fn in_brief(cause: Cause) -> &'static str {
    match cause {
        Cause::NoNetwork | Cause::Dns | Cause::Refused | Cause::Timeout | Cause::Closed => "unreachable",
        Cause::KeyRefused => "refusing the key",
        Cause::CoinUnknown => "refusing the mailbox",
        Cause::WrongRaida | Cause::ServerError | Cause::BadReply => "faulty",
        Cause::RateLimited => "limiting requests",
        Cause::CannotStore => "on hold",
        Cause::KeyMissing => "not watched: key missing",
        Cause::KeyLocked => "answers, but the coin is locked",
    }
}

/// Follows "RAIDA 14".
pub(crate) fn summary(mailbox: &Watched, post: &Post) -> String {
    let health = &post.health;
    let minutes = post.lasted().as_secs() / 60;
    let words = match (health.cause(), health.mode) {
        (Some(cause), _) if cause.state() == State::NoKey || minutes == 0 => in_brief(cause),
        (Some(cause), _) if minutes == 1 => return format!("{} for 1 min", in_brief(cause)),
        (Some(cause), _) => return format!("{} for {}", in_brief(cause), duration(minutes * 60)),
        (None, _) if !health.confirmed && mailbox.settings.paused => "paused",
        (None, _) if !health.confirmed => "connecting",
        (None, _) if health.catching_up.is_some() => "catching up",
        (None, Some(Mode::Health)) if mailbox.is_beside_client() => "watched only while QMail is open",
        (None, Some(Mode::Health)) => "not watched for mail",
        (None, Some(Mode::Peek)) => "checked at intervals",
        (None, Some(Mode::Count)) => "counting mail",
        (None, _) => "watching",
    };
    words.to_owned()
}

/// For the history.
pub(crate) fn state_and_cause(cause: Option<Cause>) -> String {
    let words = match cause {
        None => "reachable",
        Some(Cause::NoNetwork) => "unreachable: no network",
        Some(Cause::Dns) => "unreachable: name not found",
        Some(Cause::Refused) => "unreachable: connection refused",
        Some(Cause::Timeout) => "unreachable: no answer",
        Some(Cause::Closed) => "unreachable: connection closed",
        Some(Cause::KeyRefused) => "rejected: key refused",
        Some(Cause::CoinUnknown) => "rejected: mailbox unknown",
        Some(Cause::WrongRaida) => "faulty: another RAIDA answered",
        Some(Cause::RateLimited) => "faulty: too many requests",
        Some(Cause::ServerError) => "faulty: server error",
        Some(Cause::BadReply) => "faulty: bad reply",
        Some(Cause::CannotStore) => "on hold: cannot store mail",
        Some(Cause::KeyMissing) => "no key: coin not found",
        Some(Cause::KeyLocked) => "no key: coin locked",
    };
    words.to_owned()
}

/// A sentence of what the state means, and one of what to do.
pub(crate) fn diagnosis(mailbox: &Watched, post: &Post) -> (String, Option<String>) {
    let health = &post.health;
    let (meaning, advice) = match (health.cause(), health.mode) {
        (Some(cause), _) => {
            let (meaning, advice) = explain(cause, mailbox);
            (meaning, Some(advice))
        }
        (None, _) if !health.confirmed && mailbox.settings.paused => {
            ("This mailbox is paused, so nothing is asked.", None)
        }
        (None, _) if !health.confirmed => ("Tellwatch is still finding out whether this beacon has mail.", None),
        (None, Some(Mode::Health)) => return health_mode(mailbox, post),
        (None, Some(Mode::Peek)) => ("Tellwatch looks here for mail every 30 seconds.", None),
        (None, Some(Mode::Count)) => {
            ("This beacon deletes mail that is fetched, so Tellwatch only reads its count, once a minute.", None)
        }
        (None, _) => ("This beacon tells Tellwatch of new mail as soon as it comes.", None),
    };
    (meaning.to_owned(), advice.map(str::to_owned))
}

fn explain(cause: Cause, mailbox: &Watched) -> (&'static str, &'static str) {
    match cause {
        Cause::NoNetwork => ("This computer has no way to the beacon.", "Check your Wi-Fi, cable or VPN."),
        Cause::Dns => (
            "The beacon's name could not be turned into an address.",
            "Check your connection, and sign in if the network asks you to.",
        ),
        Cause::Refused => (
            "The beacon's computer is there, but its mail service is not running.",
            "Wait, as Tellwatch keeps trying; if it lasts, open QMail so that it updates its list of servers.",
        ),
        Cause::Timeout => (
            "The beacon does not answer, so it is down or something on the way blocks it.",
            "Wait, or try another network: some firewalls block the RAIDA's ports.",
        ),
        Cause::Closed => {
            ("The beacon hung up without answering, as it does when it restarts.", "Wait, as Tellwatch keeps trying.")
        }
        Cause::KeyRefused if mailbox.needs_folder() => (
            "The beacon refuses this mailbox's key, which QMail has probably changed since this copy was made.",
            "Show Tellwatch QMail's Client_Data folder, which QMail's title bar names.",
        ),
        Cause::KeyRefused => (
            "The beacon refuses this mailbox's key.",
            "Open QMail and let it repair the coin; Tellwatch picks up the new key by itself.",
        ),
        Cause::CoinUnknown => (
            "The beacon does not know this mailbox.",
            "Open QMail and let it repair the coin, and check that the right mailbox was added.",
        ),
        Cause::WrongRaida => (
            "A different RAIDA answers at this address.",
            "Open QMail so that it updates its list of servers, or correct the beacon's address in the settings.",
        ),
        Cause::RateLimited => (
            "The beacon has had too many requests for this mailbox.",
            "Wait while Tellwatch slows down, and close any second copy of QMail.",
        ),
        Cause::ServerError => (
            "The beacon answers, but reports a fault of its own.",
            "Wait, and if it lasts, send the report to QMail's support.",
        ),
        Cause::BadReply => (
            "The beacon's answers make no sense, so they are not trusted.",
            "Sign in if the network asks you to, and if it lasts, send the report to QMail's support.",
        ),
        Cause::CannotStore => (
            "Tellwatch cannot write to its database, so mail waits on the beacon.",
            "Free some disk space, or close the program that has Tellwatch's database open.",
        ),
        Cause::KeyMissing => (
            "The mailbox's coin is not where it was, so there is no key to ask with.",
            "Plug in the drive that holds it, or show Tellwatch QMail's Client_Data folder.",
        ),
        Cause::KeyLocked if mailbox.is_beside_client() => (
            "The beacon answers, but the coin is locked with a password, so mail is noticed only while QMail is open.",
            "Keep QMail open, or take the password off the Mail wallet.",
        ),
        Cause::KeyLocked => (
            "The beacon answers, but the coin is locked with a password, so it cannot be asked for mail.",
            "Take the password off the Mail wallet in QMail, or add QMail's Client_Data folder.",
        ),
    }
}

fn health_mode(mailbox: &Watched, post: &Post) -> (String, Option<String>) {
    let (why, advice) = if post.health.deletes {
        ("it deletes mail that is fetched", "Keep QMail open to hear of mail here, until the beacon is upgraded.")
    } else {
        (
            "it cannot say whether it keeps mail that is fetched",
            "Turn on mail watching in the panel, or run `tellwatch set ADDRESS --legacy-fetch yes`.",
        )
    };
    let meaning = if mailbox.is_beside_client() {
        format!("You hear of mail on this beacon only while QMail is open, because {why}.")
    } else {
        format!("This beacon answers, but is not watched for mail, because {why}.")
    };
    (meaning, Some(advice.replace("ADDRESS", &mailbox.address().to_string())))
}

pub(crate) fn unwatched(mailbox: &Watched, post: &Post) -> String {
    let (meaning, advice) = health_mode(mailbox, post);
    format!("{meaning} {}", advice.unwrap_or_default())
}

/// The warnings that hold now, each with its code.
pub(crate) fn caveats(post: &Post) -> Vec<(&'static str, String)> {
    let skew = post.worrying_skew().map(|skew| {
        let sentence =
            format!("This computer's clock is {} this beacon's. No mail is missed because of it.", offset(skew));
        ("clock_skew", sentence)
    });
    let of_mode = post.health.caveats.iter().map(|caveat| match caveat {
        Caveat::WaitUnusable => {
            ("wait_unusable", "This beacon's newer way of announcing mail fails, so an older one is used.")
        }
        Caveat::ListCut => {
            ("list_cut", "This beacon holds more than it can list at once, so the list may be incomplete.")
        }
        Caveat::OddRecord => ("odd_record", "A damaged announcement may have hidden the ones after it. Look in QMail."),
        Caveat::FutureTell => {
            ("future_tell", "A mail here is dated in the future, so Tellwatch looks at intervals instead of waiting.")
        }
        Caveat::PingsEndEarly => (
            "pings_end_early",
            "Waiting here keeps being cut short, perhaps by QMail, so Tellwatch looks at intervals for a while.",
        ),
        Caveat::ReplyLost => {
            ("reply_lost", "A reply was lost. If this beacon deletes what is fetched, a mail may have gone with it.")
        }
    });
    skew.into_iter().chain(of_mode.map(|(code, sentence)| (code, sentence.to_owned()))).collect()
}

/// Where a mode cannot keep the promise to miss nothing.
pub(crate) fn what_can_slip(mode: Mode) -> Option<&'static str> {
    match mode {
        Mode::Peek => {
            Some("Mail from a sender whose clock is slow can be late, and mail that QMail takes first can be missed.")
        }
        Mode::Count => Some("Senders are not known, and mail that QMail takes between two counts can be missed."),
        Mode::Wait | Mode::Ping | Mode::Health => None,
    }
}

pub(crate) fn our_clock_is_wrong(skew: i64) -> String {
    format!(
        "This computer's clock is wrong: it is {} two beacons that agree. Set it in the system's settings.",
        offset(skew)
    )
}

fn offset(skew: i64) -> String {
    format!("{} {}", duration(skew.unsigned_abs()), if skew > 0 { "ahead of" } else { "behind" })
}
