//! Making the running watchers match the settings and the user's files.

use std::rc::Rc;

use tellwatch_wire::Address;
use tokio::sync::mpsc;

use super::{Fault, Hub, Watched};
use crate::{
    keeper::Survey,
    settings::Settings,
    store::Seat,
    view::State,
    watcher::{KeyState, Nudge, Plan, drive},
};

impl Hub {
    /// A broken file leaves the last good settings in force.
    pub(crate) fn load_settings(&self) {
        let loaded = Settings::load(&self.home);
        self.set_fault(Fault::Settings, loaded.as_ref().err().map(ToString::to_string));
        if let Ok(settings) = loaded {
            self.apply_settings(settings);
        }
    }

    /// A new or changed mailbox is watched once its files have been read.
    pub(crate) fn apply_settings(&self, settings: Settings) {
        if *self.settings() == settings {
            return;
        }
        self.flush_history();
        let refresh_changed = self.settings().refresh_seconds != settings.refresh_seconds;
        let mut old = self.mailboxes.take();
        let follow = |wanted: &crate::settings::Mailbox| {
            let place = old.iter().position(|mailbox| mailbox.address() == wanted.address);
            let running = place.map(|place| old.swap_remove(place));
            if refresh_changed || running.as_ref().is_none_or(|running| running.settings != *wanted) {
                self.stale.borrow_mut().coins.insert(wanted.address);
            }
            let mut mailbox = running.unwrap_or_else(|| Watched::new(wanted.clone()));
            // A withdrawn agreement must not wait for the files to be read.
            if mailbox.settings.paused != wanted.paused || mailbox.settings.legacy_fetch && !wanted.legacy_fetch {
                mailbox.posts.clear();
            }
            mailbox.settings = wanted.clone();
            mailbox.arrange_posts(self.now());
            mailbox
        };
        let mailboxes = settings.mailboxes.iter().map(follow).collect();
        self.mailboxes.replace(mailboxes);
        self.settings.replace(settings);
        self.wake.keeper.notify_one();
        self.review_states();
    }

    pub(crate) fn apply_survey(self: &Rc<Self>, address: Address, survey: Survey) {
        let refresh = self.refresh();
        self.change_mailbox(address, |mailbox| {
            // The settings changed while the files were being read, so another survey is due.
            if mailbox.settings != survey.of || mailbox.settings.paused {
                return;
            }
            mailbox.coin_is_away = survey.keys.contains(&KeyState::Missing);
            mailbox.places = survey.places;
            mailbox.arrange_posts(self.now());
            for (post, found) in mailbox.posts.iter_mut().zip(survey.keys) {
                let is_refused = post.health.state() == State::Rejected;
                let key = match (found, post.key()) {
                    (KeyState::Missing, Some(known)) => known.clone(),
                    (KeyState::Locked, Some(held @ KeyState::Held(_))) if !is_refused => held.clone(),
                    (found, _) => found,
                };
                let settings = &mailbox.settings;
                let (device_id, agreed, added) = (settings.device_id, settings.legacy_fetch, settings.added);
                let plan = Plan { endpoint: post.endpoint.clone(), key, device_id, agreed, added, refresh };
                match &mut post.watcher {
                    Some((_, running)) if *running == plan => {}
                    Some((_, running)) => {
                        *running = plan.clone();
                        post.nudge(Nudge::Replan(plan));
                    }
                    None => {
                        let (sender, nudges) = mpsc::unbounded_channel();
                        post.watcher = Some((sender, plan.clone()));
                        tokio::task::spawn_local(drive(
                            self.clone(),
                            Seat { mailbox: address, raida: post.raida },
                            plan,
                            nudges,
                        ));
                    }
                }
            }
        });
        self.changed.send_replace(());
    }

    /// After sleep nothing is known, and an outage's grace starts afresh.
    pub(crate) fn woke(&self) {
        tracing::info!("woke from sleep, or the clock jumped");
        let now = self.now();
        for post in self.mailboxes.borrow_mut().iter_mut().flat_map(|mailbox| &mut mailbox.posts) {
            post.down_since = None;
            post.since.0 = now.checked_sub(post.lasted()).unwrap_or(now);
            post.recorder.interrupt();
        }
        self.nudge_all(&Nudge::Woke);
        self.read_all_files_again();
        self.wake.alerts.notify_one();
    }

    pub(crate) fn check_now(&self) {
        self.nudge_all(&Nudge::CheckNow);
        self.read_all_files_again();
    }
}
