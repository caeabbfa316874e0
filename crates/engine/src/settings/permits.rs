//! Reading and writing `beacons.json`.

use crate::{
    error::{Result, error, shown},
    home::{Home, replace_file},
    model::Permits,
    store::Store,
    text,
};

pub(crate) struct Loaded {
    pub(crate) permits: Permits,
    /// Until the file has been written, the permits are those in a database of version 1.
    pub(crate) is_from_file: bool,
}

pub(crate) fn load(home: &Home) -> Result<Permits> {
    Ok(load_with_origin(home)?.permits)
}

pub(crate) fn load_with_origin(home: &Home) -> Result<Loaded> {
    let path = home.permits_file();
    let is_from_file = path.exists();
    let permits = if is_from_file {
        let json = text::decode(&text::read_file(&path)?);
        serde_json::from_str(&json)
            .map_err(|cause| error!("error-permits-line", path = shown(&path), line = cause.line()))?
    } else {
        Store::peek(home, |db| db.permits_of_version_1()).ok().flatten().unwrap_or_default()
    };
    Ok(Loaded { permits, is_from_file })
}

pub(crate) fn update(home: &Home, change: impl FnOnce(&mut Permits)) -> Result<()> {
    let _lock = home.lock("beacons")?;
    let mut permits = load(home)?;
    change(&mut permits);
    replace_file(&home.permits_file(), &format!("{:#}\n", serde_json::json!(permits)))
}
