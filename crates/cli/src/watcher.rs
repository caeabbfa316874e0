//! The commands that only a running watcher can carry out: `seen` and `dismiss`.

use anyhow::{anyhow, bail};
use tellwatch_engine::{
    Home, control,
    view::{Request, Snapshot, TellView},
};
use tellwatch_words::text;

use crate::output::say;

pub(crate) fn not_running() -> anyhow::Error {
    anyhow!(text!("cli-not-running"))
}

pub(crate) fn mark_seen(home: &Home) -> anyhow::Result<()> {
    let newest = Request::Tells { before_id: None, limit: 1 };
    if let Some(tell) = control::ask::<Vec<TellView>>(home, &newest)?.ok_or_else(not_running)?.first() {
        control::ask::<()>(home, &Request::MarkAllSeen { through_id: tell.id })?.ok_or_else(not_running)?;
    }
    Ok(())
}

pub(crate) fn dismiss(home: &Home, only: Option<u32>) -> anyhow::Result<()> {
    let notices = control::ask::<Snapshot>(home, &Request::Snapshot)?.ok_or_else(not_running)?.notices;
    let stored = notices.iter().filter_map(|notice| notice.dismiss_id);
    let ids: Vec<u32> = stored.filter(|&id| only.is_none_or(|only| only == id)).collect();
    if let Some(id) = only.filter(|_| ids.is_empty()) {
        bail!(text!("cli-no-such-warning", id = id.to_string()));
    }
    for &id in &ids {
        control::ask::<()>(home, &Request::Dismiss { id })?.ok_or_else(not_running)?;
    }
    Ok(say!("{}", text!("cli-dismissed", count = ids.len()))?)
}
