//! Usage: `tellwatch-manual [FOLDER]`. Writes the manual as HTML that needs no network.
//!
//! With no folder it writes beside the build's own folder, where a panel that was built there looks for it.

mod page;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::Context;

use crate::page::Page;

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// The folders of the pictures that the pages show.
const PICTURES: [(&str, &str); 2] = [("docs/images", "png"), ("icons/tray", "svg")];

fn main() -> anyhow::Result<()> {
    let out = match env::args_os().nth(1) {
        Some(folder) => PathBuf::from(folder),
        None => env::current_exe()?.with_file_name("../manual"),
    };
    for source in files("docs", "md")?.into_iter().chain(["README.md", "CHANGELOG.md"].map(String::from)) {
        let page = Page::render(&source, &String::from_utf8(read(&source)?)?);
        write(&out.join(&page.path), page.html.as_bytes())?;
        for (code, anchor) in &page.entries {
            let redirect =
                format!(r#"<!doctype html><meta http-equiv="refresh" content="0; url=../{}#{anchor}">"#, page.path);
            write(&out.join(format!("help/{code}.html")), redirect.as_bytes())?;
        }
    }
    for (folder, extension) in PICTURES {
        files(folder, extension)?.iter().try_for_each(|picture| write(&out.join(picture), &read(picture)?))?;
    }
    write(&out.join("LICENSE"), &read("LICENSE")?)?;
    write(&out.join("manual.css"), include_bytes!("manual.css"))
}

/// Their paths within the project.
fn files(folder: &str, extension: &str) -> anyhow::Result<Vec<String>> {
    let entries = fs::read_dir(Path::new(PROJECT).join(folder)).with_context(|| format!("cannot list {folder}"))?;
    let paths = entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().display())));
    let mut paths = paths.collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.ends_with(&format!(".{extension}")));
    Ok(paths)
}

fn read(path: &str) -> anyhow::Result<Vec<u8>> {
    fs::read(Path::new(PROJECT).join(path)).with_context(|| format!("cannot read {path}"))
}

fn write(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).and_then(|()| fs::write(path, content)).with_context(|| format!("cannot write {path:?}"))
}
