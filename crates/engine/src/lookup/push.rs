//! How the push services are doing, and trying them.

use std::thread;

use tellwatch_words::message;

use crate::{
    error::{Error, Result, error},
    home::Home,
    model::PushRecord,
    net::{
        HttpFailure, RealWorld,
        push::{self, PushAlert},
    },
    present, settings,
    store::{StateKey, Store},
    view::{Push, PushService},
};

pub(crate) struct Tested(pub(crate) Vec<(PushService, std::result::Result<(), HttpFailure>)>);

pub(crate) fn view(home: &Home) -> Result<Push> {
    let stored = |service| Store::peek(home, |db| db.get::<Option<PushRecord>>(&StateKey::Push(service)));
    let record = |service| stored(service).ok().flatten().flatten().unwrap_or_default();
    Ok(present::push_view(&settings::load(home)?, record))
}

/// Tries the services side by side. The alarm is left out, since a test must not put it off while nothing is watched.
pub(crate) fn test(home: &Home, is_demo: bool) -> Result<Tested> {
    let (settings, world) = (settings::load(home)?.push, &RealWorld::new(is_demo));
    let alert = PushAlert::test(&settings);
    let outcomes: Vec<_> = thread::scope(|scope| {
        let start = |service| {
            let (address, request) = (settings.address(service)?, push::request(&settings, service, &alert)?);
            Some((service, scope.spawn(move || push::confirm(service, address, world.request_and_block(request)))))
        };
        let tries: Vec<_> = settings.services().filter_map(start).collect();
        let unanswered = |_| Err(message!("push-no-answer").into());
        tries.into_iter().map(|(service, trying)| (service, trying.join().unwrap_or_else(unanswered))).collect()
    });
    if outcomes.is_empty() { Err(error!("error-no-push")) } else { Ok(Tested(outcomes)) }
}

impl Tested {
    /// A line for each service that failed.
    pub(crate) fn outcome(&self) -> Result<()> {
        let failures = self.0.iter().filter_map(|(service, outcome)| {
            Some(present::push_failure(*service, outcome.as_ref().err()?.words.clone()).to_string())
        });
        failures.reduce(|lines, line| format!("{lines}\n{line}")).map_or(Ok(()), |lines| Err(Error(lines)))
    }
}
