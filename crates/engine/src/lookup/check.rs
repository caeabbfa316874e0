//! Asking every beacon once. It writes nothing, so it can run beside a watcher.

use std::{rc::Rc, time::Duration};

use tokio::{
    task::spawn_local,
    time::{Instant, timeout_at},
};

use super::{arrange, block_on};
use crate::{
    error::Result,
    home::Home,
    model::{Access, AppState, Failure, Health, KeyState, Mailbox, MailboxState, Permits},
    net::{self, RealWorld, Target, World},
    present,
    qmail::{self, Survey},
    settings,
    view::{MailboxView, Notice, Stage},
};

/// `check` must end within 10 s.
const PATIENCE: Duration = Duration::from_secs(9);
/// Beacons that are silent for this long are probably lost, and the roll call starts beside them.
const ROLL_CALL_AFTER: Duration = Duration::from_secs(5);

/// The mailboxes, and what their beacons together say of this computer.
pub fn check(home: &Home) -> Result<(Vec<MailboxView>, Vec<Notice>)> {
    let started = Instant::now();
    let mut state = AppState { settings: settings::load(home)?, ..AppState::default() };
    let permits = settings::permits::load(home)?;
    let world: Rc<dyn World> = Rc::new(RealWorld::new(false));
    let surveys = qmail::in_time(state.settings.mailboxes.clone(), qmail::PATIENCE, |mailbox| Survey::of(&mailbox));
    block_on(async {
        let mut tests = Vec::new();
        for (settings, survey) in state.settings.mailboxes.clone().into_iter().zip(surveys) {
            // A paused mailbox is checked too.
            let (mailbox, keys) = surveyed(home, Mailbox { paused: false, ..settings }, survey, &*world);
            tests.extend(start_tests(&mailbox, keys, &permits, &world, started + PATIENCE));
            state.mailboxes.push(mailbox);
        }
        let (others, roll_world) = (state.other_servers(), world.clone());
        let (start_now, start_early) = tokio::sync::oneshot::channel::<()>();
        let roll_call = spawn_local(async move {
            let _ = timeout_at(started + ROLL_CALL_AFTER, start_early).await;
            net::call_roll(roll_world, others).await
        });
        for (beacon, test) in state.mailboxes.iter_mut().flat_map(|mailbox| &mut mailbox.beacons).zip(tests) {
            beacon.health = test.await.unwrap_or_default();
        }
        if state.every_beacon_is_unreachable() {
            drop(start_now);
            state.blame_network(roll_call.await.ok().and_then(|echoes| net::blame(&echoes)));
        } else {
            roll_call.abort();
        }
    })?;
    let notices = present::notices(&state, &[]);
    let views = state.mailboxes.iter().zip(&state.settings.mailboxes).map(|(mailbox, settings)| MailboxView {
        paused: settings.paused,
        ..present::mailbox_view(&state, mailbox, None, world.now().wall)
    });
    Ok((views.collect(), notices))
}

fn surveyed(
    home: &Home,
    settings: Mailbox,
    survey: Option<Survey>,
    world: &dyn World,
) -> (MailboxState, Vec<KeyState>) {
    let mut keys = vec![KeyState::Missing; settings.beacons.len()];
    let mut mailbox = MailboxState { folder_hangs: survey.is_none(), ..MailboxState::new(settings) };
    if let Some(survey) = survey {
        (mailbox.folder, keys) = (survey.folder, survey.keys);
    }
    arrange(home, &mut mailbox, world.now());
    (mailbox, keys)
}

fn start_tests(
    mailbox: &MailboxState,
    keys: Vec<KeyState>,
    permits: &Permits,
    world: &Rc<dyn World>,
    deadline: Instant,
) -> Vec<tokio::task::JoinHandle<Health>> {
    let settings = &mailbox.settings;
    let tests = mailbox.beacons.iter().zip(keys).map(|(beacon, key)| {
        let access = Access::of(
            settings.legacy_fetch,
            permits.permit(mailbox.station(beacon), &beacon.endpoint),
            settings.added,
        );
        let (world, target) =
            (world.clone(), Target::new(mailbox.station(beacon), &beacon.endpoint, settings.device_id, &key));
        spawn_local(async move {
            if key == KeyState::Missing {
                return Health::failed(Failure::key_missing());
            }
            let test = timeout_at(deadline, net::probe(&*world, &target, access));
            test.await.unwrap_or_else(|_| Health::failed(Failure::timeout(Stage::Answer)))
        })
    });
    tests.collect()
}
