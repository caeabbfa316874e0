//! Asking every beacon once. It fetches nothing and writes nothing, so it can run beside a watcher.

use std::{cell::Cell, rc::Rc, time::Duration};

use jiff::Timestamp;
use tellwatch_wire::{Command, Counter, Credentials};
use tokio::{
    task::{LocalSet, spawn_local},
    time::{Instant, timeout_at},
};

use crate::{
    Home, Result,
    ask::{Question, Said, may_lack_status},
    engine,
    hub::Watched,
    keeper::Survey,
    link::RealWorld,
    settings::Settings,
    store::{Fact, Seat, Store},
    trouble::Trouble,
    view::{MailboxView, Notice, Stage},
    watcher::{Health, Keeping, KeyState, Memory, choose_mode},
};

const PATIENCE: Duration = Duration::from_secs(9);

/// The mailboxes, and what their beacons together say of this computer.
pub fn check(home: &Home) -> Result<(Vec<MailboxView>, Vec<Notice>)> {
    let deadline = Instant::now() + PATIENCE;
    let settings = Settings::load(home)?;
    let runtime = engine::runtime()?;
    let mailboxes = LocalSet::new().block_on(&runtime, async {
        let started: Vec<_> =
            settings.mailboxes.into_iter().map(|mailbox| start(home, Survey::of(mailbox), deadline)).collect();
        let mut mailboxes = Vec::new();
        for (mut mailbox, tests) in started {
            for (post, test) in mailbox.posts.iter_mut().zip(tests) {
                post.health = test.await.unwrap_or_default();
            }
            mailboxes.push(mailbox);
        }
        mailboxes
    });
    runtime.shutdown_background();
    let notices = Watched::shared_warnings(&mailboxes).into_iter();
    let notices = notices.map(|warning| Notice {
        code: warning.code,
        message: warning.message,
        dismiss_id: None,
        mailbox: None,
        remedies: Vec::new(),
    });
    Ok((mailboxes.iter().map(|mailbox| mailbox.view(None)).collect(), notices.collect()))
}

fn start(home: &Home, survey: Survey, deadline: Instant) -> (Watched, Vec<tokio::task::JoinHandle<Health>>) {
    let mut mailbox = Watched::new(survey.of);
    mailbox.places = survey.places;
    mailbox.arrange_posts(Timestamp::now());
    let (address, device_id, agreed) = (mailbox.address(), mailbox.settings.device_id, mailbox.settings.legacy_fetch);
    let tests = mailbox.posts.iter().zip(survey.keys).map(|(post, key)| {
        let keeping = Store::peek(&home.database(), |db| {
            let memory: Memory = db.fact(&Fact::Beacon(Seat { mailbox: address, raida: post.raida }))?;
            if memory.deletes { Ok(Keeping::Deletes) } else { db.fact(&Fact::Keeping(&post.endpoint)) }
        });
        let credentials = key.held().map(|key| Credentials { mailbox: address, device_id, key: key.clone() });
        let (raida, endpoint, counter) = (post.raida, post.endpoint.clone(), Counter::default());
        let question =
            Question { raida, endpoint, credentials, command: Command::Status, hold: Duration::ZERO, counter };
        spawn_local(async move {
            let failed = |trouble| Health { trouble: Some(trouble), ..Health::default() };
            match timeout_at(deadline, test(question, keeping.unwrap_or_default(), agreed)) {
                _ if key == KeyState::Missing => failed(Trouble::key_missing()),
                test => test.await.unwrap_or_else(|_| failed(Trouble::timeout(Stage::Answer))),
            }
        })
    });
    let tests = tests.collect();
    (mailbox, tests)
}

async fn test(question: Question, keeping: Keeping, agreed: bool) -> Health {
    let (world, phase) = (RealWorld::new(false), Rc::new(Cell::default()));
    let mut answer = question.ask(&world, &phase).await;
    if may_lack_status(&answer) && question.credentials.is_some() {
        answer = Question { command: Command::EMPTY_PEEK, ..question }.ask(&world, &phase).await;
    }
    let (said, timing) = match answer {
        Ok(answer) => answer,
        Err(trouble) => return Health { trouble: Some(trouble), ..Health::default() },
    };
    let answered = Health { timing: Some(timing), last_contact: Some(Timestamp::now()), ..Health::default() };
    let status = match said {
        Said::Status(status, _) => Some(status),
        Said::List(_) => None,
        said => return Health { trouble: Some(said.into_trouble()), ..answered },
    };
    Health {
        confirmed: true,
        mode: Some(choose_mode(status.as_ref(), true, keeping, agreed)),
        status: status.map(|status| (status, timing)),
        deletes: keeping == Keeping::Deletes,
        ..answered
    }
}
