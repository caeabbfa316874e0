//! One page of the manual, from Markdown to HTML.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// The links at the top of every page.
const NAVIGATION: [(&str, &str); 8] = [
    ("Tellwatch", "index.html"),
    ("Using it", "docs/using.html"),
    ("Troubleshooting", "docs/troubleshooting.html"),
    ("Phone alerts", "docs/phone.html"),
    ("On a server", "docs/server.html"),
    ("Settings", "docs/settings.html"),
    ("Command line", "docs/command-line.html"),
    ("Security", "docs/security.html"),
];

pub(crate) struct Page {
    /// Within the manual's folder.
    pub(crate) path: String,
    pub(crate) html: String,
    /// Each code in a paragraph that starts with "Code:" or "Codes:", and the anchor of the heading above it.
    pub(crate) entries: Vec<(String, String)>,
}

impl Page {
    pub(crate) fn render(source: &str, markdown: &str) -> Self {
        let mut events = Vec::from_iter(Parser::new_ext(markdown, Options::ENABLE_TABLES));
        let (mut headings, mut entries) = (Vec::<String>::new(), Vec::new());
        for place in 0..events.len() {
            let (before, after) = events.split_at_mut(place + 1);
            match &mut before[place] {
                Event::Start(Tag::Link { dest_url, .. }) => *dest_url = as_html(dest_url).into(),
                Event::Start(Tag::Heading { id, .. }) => {
                    headings.push(block(after).filter_map(words).collect());
                    *id = headings.last().map(|heading| anchor(heading).into());
                }
                Event::Start(Tag::Paragraph) if matches!(after.first().and_then(words), Some("Code: " | "Codes: ")) => {
                    let codes = block(after).filter(|event| matches!(event, Event::Code(_))).filter_map(words);
                    entries.extend(codes.filter_map(|code| Some((code.to_owned(), anchor(headings.last()?)))));
                }
                _ => {}
            }
        }
        let (mut title, mut body) = (String::new(), String::new());
        html::push_html(&mut title, headings.into_iter().take(1).map(|heading| Event::Text(heading.into())));
        html::push_html(&mut body, events.into_iter());
        let root = "../".repeat(source.matches('/').count());
        let links = NAVIGATION.map(|(name, page)| format!(r#"<a href="{root}{page}">{name}</a>"#)).join("\n");
        let html = format!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<link rel="stylesheet" href="{root}manual.css">
<nav>{links}</nav>
<main>
{body}</main>
"#
        );
        Self { path: as_html(source), html, entries }
    }
}

/// The events up to the end of the heading or paragraph that has just begun.
fn block<'a, 'b>(events: &'a [Event<'b>]) -> impl Iterator<Item = &'a Event<'b>> {
    events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_) | TagEnd::Paragraph)))
}

fn words<'a>(event: &'a Event) -> Option<&'a str> {
    if let Event::Text(words) | Event::Code(words) = event { Some(words) } else { None }
}

/// As GitHub spells it, so that the same links work there.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !"-_ ".contains(c), "").replace(' ', "-")
}

fn as_html(link: &str) -> String {
    if link.contains("://") { link.to_owned() } else { link.replace("README.md", "index.md").replace(".md", ".html") }
}
