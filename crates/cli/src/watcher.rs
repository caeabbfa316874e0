//! The commands that only a running watcher can carry out: `seen` and `dismiss`.

use anyhow::{anyhow, bail};
use tellwatch_engine::{
    Home, ask,
    view::{Dismiss, MarkSeen},
};
use tellwatch_words::text;

use crate::output::say;

pub(crate) fn not_running() -> anyhow::Error {
    anyhow!(text!("cli-not-running"))
}

pub(crate) fn mark_seen(home: &Home) -> anyhow::Result<()> {
    Ok(ask(home, MarkSeen::default()).map(drop)?)
}

pub(crate) fn dismiss(home: &Home, only: Option<u32>) -> anyhow::Result<()> {
    let count = ask(home, Dismiss { ids: only.map(|id| vec![id]) })?;
    if let Some(id) = only.filter(|_| count == 0) {
        bail!(text!("cli-no-such-warning", id = id.to_string()));
    }
    Ok(say!("{}", text!("cli-dismissed", count = count))?)
}
