//! Every link within the manual leads somewhere.

use std::{fs, path::Path};

/// As GitHub spells a heading's anchor.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().to_lowercase().replace(|c: char| !c.is_alphanumeric() && !"-_ ".contains(c), "");
    kept.replace(' ', "-")
}

fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap_or_default().split("```").step_by(2).collect()
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    let between = |open, close| text.split(open).skip(1).filter_map(move |rest: &str| rest.split(close).next());
    between("](", ')').chain(between("src=\"", '"')).filter(|link| !link.contains("://"))
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, part) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let has_heading = |line: &str| line.starts_with('#') && anchor(line.trim_start_matches('#')) == part;
    target.exists() && (part.is_empty() || prose(&target).lines().any(has_heading))
}

#[test]
fn no_link_is_dead() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let readme = project.join("README.md");
    assert!(links(&prose(&readme)).any(|link| link == "docs/using.md"));
    assert!(!leads_somewhere(&readme, "docs/using.md#no-such-part") && !leads_somewhere(&readme, "no-such-page.md"));

    let pages = fs::read_dir(project.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([readme]);
    let mut dead = Vec::new();
    for page in pages {
        let text = prose(&page);
        dead.extend(links(&text).filter(|link| !leads_somewhere(&page, link)).map(|link| format!("{page:?}: {link}")));
    }
    assert!(dead.is_empty(), "{dead:#?}");
}
