//! Warnings that hold for as long as their cause does. Each is announced once, when it begins.

use super::{Hub, Post, Watched};
use crate::{
    view::{Event, Mode, State, Warning},
    words,
};

/// Two skews this close are the same clock's fault.
const SAME_SKEW_SECONDS: i64 = 10;

/// Trouble of Tellwatch's own, most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Storage,
    Settings,
    Notifications,
    FileWatch,
    Hook,
}

impl Fault {
    fn code(self) -> &'static str {
        match self {
            Self::Storage => "cannot_store",
            Self::Settings => "settings_broken",
            Self::Notifications => "notifications_failing",
            Self::FileWatch => "files_not_followed",
            Self::Hook => "command_failed",
        }
    }
}

impl Hub {
    pub(crate) fn set_fault(&self, fault: Fault, message: Option<String>) {
        if self.faults.borrow().get(&fault) == message.as_ref() {
            return;
        }
        tracing::warn!("{}: {}", fault.code(), if message.is_some() { "began" } else { "ended" });
        match message {
            Some(message) => self.faults.borrow_mut().insert(fault, message),
            None => self.faults.borrow_mut().remove(&fault),
        };
        self.review_warnings();
    }

    pub(super) fn review_warnings(&self) {
        let mailboxes = self.mailboxes();
        let mut standing: Vec<_> =
            self.faults.borrow().iter().map(|(fault, message)| general(fault.code(), message)).collect();
        standing.extend(Watched::shared_warnings(&mailboxes));
        standing.extend(mailboxes.iter().filter(|mailbox| !mailbox.settings.paused).flat_map(Watched::warnings));

        let before = self.standing.replace(standing.clone());
        let is_same = |a: &Warning, b: &Warning| (a.mailbox, a.raida, &a.code) == (b.mailbox, b.raida, &b.code);
        for warning in standing.into_iter().filter(|now| !before.iter().any(|then| is_same(now, then))) {
            self.emit(Event::Warning(warning));
        }
        self.changed.send_replace(());
    }
}

fn general(code: &str, message: &str) -> Warning {
    Warning { mailbox: None, raida: None, code: code.into(), message: message.into() }
}

impl Watched {
    /// What several beacons together say of this computer.
    pub(crate) fn shared_warnings(mailboxes: &[Self]) -> Vec<Warning> {
        let posts = || mailboxes.iter().filter(|mailbox| !mailbox.settings.paused).flat_map(|mailbox| &mailbox.posts);
        let mut warnings = Vec::new();
        if is_our_network(posts()) {
            warnings.push(general("network", words::PROBABLY_OUR_NETWORK));
        }
        let skews = || posts().filter_map(|post| Some((post.raida, post.worrying_skew()?)));
        let agreed = skews().find(|&(raida, skew)| {
            skews().any(|(other, others)| other != raida && (others - skew).abs() <= SAME_SKEW_SECONDS)
        });
        warnings.extend(agreed.map(|(_, skew)| general("clock_skew", &words::our_clock_is_wrong(skew))));
        warnings
    }

    fn warnings(&self) -> Vec<Warning> {
        let warning = |raida, (code, message): (&str, String)| Warning {
            mailbox: Some(self.address()),
            raida,
            code: code.into(),
            message,
        };
        let oddity = self.client.oddity.clone().map(|oddity| warning(None, ("client_database", oddity)));
        let of_posts = self.posts.iter().flat_map(|post| {
            let unwatched =
                (post.health.mode == Some(Mode::Health)).then(|| ("not_watched", words::unwatched(self, post)));
            unwatched.into_iter().chain(words::caveats(post)).map(|caveat| warning(Some(post.raida), caveat))
        });
        oddity.into_iter().chain(of_posts).collect()
    }
}

/// Different beacons are run by different people, so they rarely fail together.
pub(crate) fn is_our_network<'a>(posts: impl Iterator<Item = &'a Post> + Clone) -> bool {
    let first = posts.clone().next().map(|post| post.raida);
    posts.clone().any(|post| Some(post.raida) != first)
        && posts.clone().all(|post| post.health.state() == State::Unreachable)
}
