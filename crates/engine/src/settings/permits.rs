//! Reading and writing `beacons.json`.

use crate::{
    error::{Result, error, shown},
    home::{Home, replace_file},
    model::Permits,
    store::Store,
    text,
};

/// Until the file has been written, the permits are those in a database of version 1.
pub(crate) fn load(home: &Home) -> Result<Permits> {
    let path = home.permits_file();
    if !path.exists() {
        return Ok(Store::peek(home, |db| db.permits_of_version_1()).ok().flatten().unwrap_or_default());
    }
    let json = text::decode(&text::read_file(&path)?);
    serde_json::from_str(&json).map_err(|cause| error!("error-permits-line", path = shown(&path), line = cause.line()))
}

pub(crate) fn update(home: &Home, change: impl FnOnce(&mut Permits)) -> Result<Permits> {
    let _lock = home.lock("beacons")?;
    let mut permits = load(home)?;
    change(&mut permits);
    replace_file(&home.permits_file(), &format!("{:#}\n", serde_json::json!(permits)))?;
    Ok(permits)
}
