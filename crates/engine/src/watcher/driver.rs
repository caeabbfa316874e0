use std::{future::pending, pin::Pin, rc::Rc};

use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

use super::{Job, Nudge, Plan, Watcher};
use crate::{ask::Answer, hub::Hub, store::Seat};

type Exchange = Pin<Box<dyn Future<Output = (Job, Answer)>>>;

/// Watches until the sender of `nudges` is dropped.
pub(crate) async fn drive(hub: Rc<Hub>, seat: Seat, plan: Plan, mut nudges: mpsc::UnboundedReceiver<Nudge>) {
    let mut watcher = Watcher::new(hub.clone(), seat, plan, Instant::now());
    let (mut check, mut poll): (Option<Exchange>, Option<Exchange>) = (None, None);
    loop {
        // Dropping an exchange that the watcher has given up closes its connection.
        check = check.filter(|_| watcher.check.is_some());
        poll = poll.filter(|_| watcher.poll.is_some());
        hub.report(seat, watcher.health());

        let agenda = watcher.agenda();
        tokio::select! {
            biased;
            nudge = nudges.recv() => match nudge {
                Some(nudge) => watcher.on_nudge(nudge, Instant::now()),
                None => return,
            },
            (job, answer) = finish(&mut poll) => watcher.on_answer(job, answer, Instant::now()),
            (job, answer) = finish(&mut check) => watcher.on_answer(job, answer, Instant::now()),
            job = when_due(agenda) => {
                if let Some((question, phase)) = watcher.start(job, Instant::now()) {
                    let world = hub.world();
                    let exchange = Box::pin(async move { (job, question.ask(&*world, &phase).await) });
                    *(if job.is_poll() { &mut poll } else { &mut check }) = Some(exchange);
                }
            }
        }
    }
}

async fn finish(exchange: &mut Option<Exchange>) -> (Job, Answer) {
    match exchange {
        Some(exchange) => exchange.await,
        None => pending().await,
    }
}

async fn when_due(agenda: Option<(Instant, Job)>) -> Job {
    let Some((due, job)) = agenda else { return pending().await };
    if due > Instant::now() {
        sleep_until(due).await;
    } else {
        // What was just committed is announced before the next request goes out.
        tokio::task::yield_now().await;
    }
    job
}
