//! Embeds `locales/*.ftl`, so that a new language needs no change to the code.

use std::{collections::BTreeMap, env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../locales");
    let mut catalogues = BTreeMap::<String, String>::new();
    for entry in fs::read_dir("../../locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let language = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            catalogues.insert(language, fs::read_to_string(&path)?);
        }
    }
    let table = format!("&{:?}", Vec::from_iter(catalogues));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("catalogues.rs"), table)
}
