//! The commands that only a running watcher can carry out: `seen`, `snooze` and `dismiss`.

use anyhow::{anyhow, bail};
use jiff::{SignedDuration, Timestamp};
use tellwatch_engine::{
    Home, ask,
    view::{Dismiss, MarkSeen, Snooze},
};
use tellwatch_words::text;

use crate::output::{moment, say};

pub(crate) fn not_running() -> anyhow::Error {
    anyhow!(text!("cli-not-running"))
}

pub(crate) fn mark_seen(home: &Home) -> anyhow::Result<()> {
    Ok(ask(home, MarkSeen::default()).map(drop)?)
}

pub(crate) fn snooze(home: &Home, length: Option<SignedDuration>) -> anyhow::Result<()> {
    let until = length.map(|length| Timestamp::now().saturating_add(length)).transpose()?;
    ask(home, Snooze { until })?;
    Ok(say!("{}", until.map_or_else(|| text!("cli-snooze-ended"), |until| text!("cli-snoozed", time = moment(until))))?)
}

pub(crate) fn dismiss(home: &Home, only: Option<u32>) -> anyhow::Result<()> {
    let count = ask(home, Dismiss { ids: only.map(|id| vec![id]) })?;
    if let Some(id) = only.filter(|_| count == 0) {
        bail!(text!("cli-no-such-warning", id = id.to_string()));
    }
    Ok(say!("{}", text!("cli-dismissed", count = count))?)
}
