//! `export`.

use std::path::PathBuf;

use tellwatch_engine::{Home, ask, view::ExportMailboxes};
use tellwatch_words::text;

use crate::output::say;

pub(crate) fn export(home: &Home, path: PathBuf) -> anyhow::Result<()> {
    let exported = ask(home, ExportMailboxes { path })?;
    exported.notes.iter().try_for_each(|note| say!("{note}"))?;
    if exported.has_phone_alerts {
        say!("{} {}", text!("export-phone-twice"), text!("export-phone-twice.hint"))?;
    }
    Ok(())
}
