//! Embeds `locales/*/*.ftl`, so that a new language needs no change to the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs, io,
    path::Path,
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../locales");
    let mut catalogues = BTreeMap::<String, String>::new();
    for entry in fs::read_dir("../../locales")? {
        let folder = entry?.path();
        if folder.is_dir() {
            let language = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let files = fs::read_dir(&folder)?.map(|file| Ok(file?.path())).collect::<io::Result<BTreeSet<_>>>()?;
            catalogues.insert(language, files.iter().map(fs::read_to_string).collect::<io::Result<_>>()?);
        }
    }
    let table = format!("&{:?}", Vec::from_iter(catalogues));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogues.rs"), table)
}
