//! The manual as the packages have it. Its anchors are GitHub's, so a link that works here works there too.

use std::{fs, path::Path, process::Command};

use tellwatch_tests::{Outcome, program};
use tempfile::TempDir;
use walkdir::WalkDir;

fn build() -> TempDir {
    let folder = TempDir::new().unwrap();
    Outcome::of(Command::new(program("tellwatch-manual")).arg(folder.path())).succeeds();
    folder
}

fn after<'a>(html: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    html.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    target.is_file()
        && (anchor.is_empty() || fs::read_to_string(target).unwrap().contains(&format!(r#"id="{anchor}""#)))
}

#[test]
fn no_link_is_dead_and_nothing_is_loaded_from_the_network() {
    let manual = build();
    let start = manual.path().join("index.html");
    assert!(leads_somewhere(&start, "docs/using.html#set-up") && leads_somewhere(&start, "help/unsent_mail.html"));
    assert!(!leads_somewhere(&start, "docs/using.html#no-such-part") && !leads_somewhere(&start, "docs/using.md"));
    let mut dead = Vec::new();
    for page in WalkDir::new(manual.path()).into_iter().map(|entry| entry.unwrap().into_path()) {
        let html =
            if page.extension() == Some("html".as_ref()) { fs::read_to_string(&page).unwrap() } else { continue };
        let own_links = after(&html, "href=\"").filter(|link| !link.starts_with("https://"));
        let links = own_links.chain(after(&html, "src=\"")).chain(after(&html, "; url="));
        dead.extend(links.filter(|link| !leads_somewhere(&page, link)).map(|link| format!("{page:?}: {link}")));
    }
    assert!(dead.is_empty(), "{dead:#?}");
}
