//! Reading and writing `beacons.json`.

use std::{fs, path::PathBuf};

use tellwatch_wire::Address;

use crate::{
    error::{Result, error, shown},
    home::{Home, private_file, replace_file},
    model::FetchPolicies,
    store::Store,
    text,
};

/// An empty file with this and a mailbox's address as its name stands for a suspension that could not be saved.
const SUSPENSION_MARK: &str = "suspended-";

pub(crate) struct Loaded {
    pub(crate) policies: FetchPolicies,
    /// Until the file has been written, the fetch policies are those in a database of version 1.
    pub(crate) is_from_file: bool,
}

pub(crate) fn load(home: &Home) -> Result<FetchPolicies> {
    Ok(load_with_origin(home)?.policies)
}

pub(crate) fn load_with_origin(home: &Home) -> Result<Loaded> {
    let path = home.policies_file();
    let is_from_file = path.exists();
    let mut policies: FetchPolicies = if is_from_file {
        let json = text::decode(&text::read_file(&path)?);
        serde_json::from_str(&json)
            .map_err(|cause| error!("error-policies-line", path = shown(&path), line = cause.line()))?
    } else {
        Store::peek(home, |db| db.policies_of_version_1()).ok().flatten().unwrap_or_default()
    };
    suspension_marks(home).for_each(|(_, mailbox)| policies.suspend(mailbox));
    Ok(Loaded { policies, is_from_file })
}

pub(crate) fn update(home: &Home, change: impl FnOnce(&mut FetchPolicies)) -> Result<()> {
    let _lock = home.lock("beacons")?;
    let mut policies = load(home)?;
    change(&mut policies);
    let saved = replace_file(&home.policies_file(), &format!("{:#}\n", serde_json::json!(policies)));
    if saved.is_ok() {
        suspension_marks(home).for_each(|(mark, _)| drop(fs::remove_file(mark)));
    } else {
        // A full disk still takes an empty file. Without the mark, the next start would fetch again.
        let marks = policies.suspended().map(|mailbox| home.config.join(format!("{SUSPENSION_MARK}{mailbox}")));
        marks.for_each(|mark| drop(private_file().open(mark)));
    }
    saved
}

fn suspension_marks(home: &Home) -> impl Iterator<Item = (PathBuf, Address)> {
    let files = fs::read_dir(&home.config).into_iter().flatten().flatten();
    files
        .filter_map(|file| Some((file.path(), file.file_name().to_str()?.strip_prefix(SUSPENSION_MARK)?.parse().ok()?)))
}
