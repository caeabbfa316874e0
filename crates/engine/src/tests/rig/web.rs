//! The push services, each at a host of its own: `ntfy.test`, `hook.test` and `beat.test`.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use jiff::Timestamp;
use serde_json::json;

use crate::{
    model::Pending,
    net::{HttpFailure, HttpOutcome, HttpRequest},
};

#[derive(Clone, Copy)]
pub(crate) enum Trouble {
    /// With this status, and these seconds of `Retry-After`.
    Refuses(u16, Option<u64>),
    Hangs,
    /// With status 200, as any web server might.
    AnswersWithAPage,
}

pub(crate) struct Visit {
    pub(crate) at: Timestamp,
    pub(crate) request: HttpRequest,
    pub(crate) was_taken: bool,
}

#[derive(Default)]
pub(crate) struct Web {
    pub(crate) troubles: RefCell<HashMap<&'static str, Trouble>>,
    pub(crate) visits: RefCell<Vec<Visit>>,
}

impl Web {
    pub(super) fn serve(&self, request: HttpRequest, at: Timestamp) -> Pending<HttpOutcome> {
        let trouble = self.troubles.borrow().get(request.address.split('/').nth(2).unwrap()).copied();
        // ntfy answers with the message's topic, its sequence id, and the time at which it is due.
        let delay =
            request.headers.iter().find(|(name, _)| *name == "In").map(|(_, delay)| delay.trim_end_matches('s'));
        let due = at.as_second() + delay.map_or(0, |seconds| seconds.parse().unwrap());
        let mut path = request.address.split('?').next().unwrap().split('/').skip(3);
        let body = json!({ "topic": path.next(), "sequence_id": path.next(), "time": due }).to_string();
        self.visits.borrow_mut().push(Visit { at, request, was_taken: trouble.is_none() });
        Box::pin(async move {
            tokio::time::sleep(Duration::from_millis(50)).await;
            match trouble {
                None => Ok(body),
                Some(Trouble::Refuses(status, wait)) => {
                    Err(HttpFailure::refused(status, wait.map(Duration::from_secs)))
                }
                Some(Trouble::AnswersWithAPage) => Ok("<html>Welcome</html>".into()),
                Some(Trouble::Hangs) => std::future::pending().await,
            }
        })
    }
}
