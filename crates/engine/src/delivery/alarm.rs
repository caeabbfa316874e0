//! The alarm: a message that waits on the ntfy server, and is put off for as long as mail is being watched.

use std::time::Duration;

use crate::{
    home::Home,
    model::{PushSettings, ScheduledAlarm, Secret},
    net::{HttpFailure, HttpOutcome, HttpRequest, push},
    view::PushService,
};

pub(super) struct Alarm {
    home: Home,
    /// The sequence id under which the alarm is scheduled.
    id: String,
    step: Step,
}

/// What the next request does, or the one that is under way.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Renew,
    /// The alarm has gone off, and the phone has yet to hear that it is over.
    AllClear,
    /// An alarm is waiting under an id that is no longer ours.
    CancelOld,
}

impl Alarm {
    pub(super) fn new(home: &Home, waiting: Option<&ScheduledAlarm>) -> Self {
        let id = home.alarm_id();
        let step = if waiting.is_some_and(|waiting| waiting.id != id) { Step::CancelOld } else { Step::Renew };
        Self { home: home.clone(), id, step }
    }

    /// The next request, and the pause after it.
    pub(super) fn next(
        &self,
        settings: &PushSettings,
        waiting: Option<&ScheduledAlarm>,
    ) -> Option<(HttpRequest, Duration)> {
        Some(match self.step {
            Step::Renew => (push::alarm(settings, &self.id)?, push::ALARM_RENEWAL),
            Step::AllClear => (push::all_clear(settings, &self.id)?, Duration::ZERO),
            Step::CancelOld => (push::alarm_cancellation(settings, &waiting?.id)?, Duration::ZERO),
        })
    }

    /// Brings `waiting` up to date. Returns whether another request is due at once.
    pub(super) fn answered(
        &mut self,
        address: &Secret,
        outcome: HttpOutcome,
        waiting: &mut Option<ScheduledAlarm>,
    ) -> Result<bool, HttpFailure> {
        match self.step {
            Step::Renew => {
                let renewed = push::scheduled(address, &self.id, outcome)?;
                let server_time = renewed.due.saturating_sub_unsigned(push::ALARM_DELAY.as_secs());
                if waiting.as_ref().is_some_and(|before| before.due <= server_time) {
                    // The old time stays stored until the all-clear has gone, so that a crash cannot lose it.
                    self.step = Step::AllClear;
                    return Ok(true);
                }
                *waiting = Some(renewed);
                return Ok(false);
            }
            Step::AllClear => {
                push::confirm(PushService::Ntfy, address, outcome)?;
                // The phone takes a message with a known id for an update, and shows that without a sound.
                self.id = self.home.draw_alarm_id();
            }
            // A server that refuses to cancel the old alarm must not keep the new one from being set.
            Step::CancelOld => match outcome {
                Err(unanswered) if unanswered.status.is_none() => return Err(unanswered),
                _ => {}
            },
        }
        (self.step, *waiting) = (Step::Renew, None);
        Ok(true)
    }
}
