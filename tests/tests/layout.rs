//! In no crate do top-level modules import each other in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use tempfile::TempDir;
use walkdir::WalkDir;

/// For each top-level module, the others that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn tokens(file: &Path) -> TokenStream {
    fs::read_to_string(file).unwrap().parse().unwrap()
}

/// Without punctuation other than what separates paths.
fn words(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().filter(|token| !matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':')).collect()
}

fn is(token: &TokenTree, word: &str) -> bool {
    token.to_string() == word
}

/// The first name of a path, or of each path in braces.
fn heads(token: &TokenTree) -> Vec<String> {
    let TokenTree::Group(group) = token else { return vec![token.to_string()] };
    words(group.stream()).split(|token| is(token, ",")).filter_map(|path| path.first()).flat_map(heads).collect()
}

/// What code that is `depth` modules deep takes from its crate's root.
fn taken_from_root(stream: TokenStream, depth: usize) -> Vec<String> {
    let (words, mut names) = (words(stream), Vec::new());
    for (place, token) in words.iter().enumerate() {
        let before = &words[..place];
        let supers = before.iter().rev().take_while(|token| is(token, "super")).count();
        if supers == depth || before.last().is_some_and(|token| is(token, "crate")) {
            names.extend(heads(token));
        }
        if let TokenTree::Group(group) = token {
            let is_module = place >= 2 && is(&words[place - 2], "mod");
            names.extend(taken_from_root(group.stream(), depth + usize::from(is_module)));
        }
    }
    names
}

fn names_in(tokens: &[TokenTree]) -> Vec<String> {
    let names = |token: &TokenTree| match token {
        TokenTree::Group(group) => names_in(&words(group.stream())),
        other => vec![other.to_string()],
    };
    tokens.iter().flat_map(names).collect()
}

fn imports(root: &Path) -> Imports {
    let (folder, mut taken) = (root.parent().unwrap(), Imports::new());
    for file in WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()) {
        if file != root && file.extension().is_some_and(|extension| extension == "rs") {
            let path = file.strip_prefix(folder).unwrap().with_extension("");
            let parts: Vec<_> = path.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
            taken.entry(parts[0].into()).or_default().extend(taken_from_root(tokens(&file), parts.len()));
        }
    }

    // A name that the root takes from a module stands for that module.
    let mut owners: BTreeMap<_, _> = taken.keys().map(|module| (module.clone(), module.clone())).collect();
    for item in words(tokens(root)).split(|token| is(token, ";")) {
        let mut module = None;
        for name in names_in(item).into_iter().skip_while(|name| name != "use").filter(|name| name != ",") {
            if taken.contains_key(&name) {
                module = Some(name);
            } else if let Some(module) = &module {
                owners.insert(name, module.clone());
            }
        }
    }
    for (module, names) in &mut taken {
        *names = names.iter().filter_map(|name| owners.get(name)).filter(|owner| *owner != module).cloned().collect();
    }
    taken
}

/// What is left once every module that imports none of the rest, or that none imports, has been taken away.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.values_mut().for_each(|others| others.retain(|other| before.contains_key(other)));
        imports.retain(|module, others| !others.is_empty() && before.values().any(|names| names.contains(module)));
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn no_crate_has_a_circle_of_modules() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let files = ["bench", "crates", "src-tauri", "tests"].iter().flat_map(|folder| WalkDir::new(project.join(folder)));
    let paths = files.map(|entry| entry.unwrap().into_path());
    let roots: Vec<_> = paths.filter(|path| path.ends_with("lib.rs") || path.ends_with("main.rs")).collect();
    assert!(imports(&project.join("crates/engine/src/lib.rs"))["supervisor"].contains("poller"));
    let found: Vec<_> = roots.iter().map(|root| (root, circles(imports(root)))).collect();
    let found: Vec<_> = found.iter().filter(|(_, circles)| !circles.is_empty()).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let cases = [
        ("use crate::a::A;", true),
        ("use crate::{other, a::{self, A}};", true),
        ("fn f() { super::super::a::f() }", true),
        ("use crate::A;", true),
        ("mod inner { use super::super::super::a; }", true),
        ("use super::a; // crate::a", false),
        ("pub(crate) fn a() {}", false),
    ];
    for (code, is_circle) in cases {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("b")).unwrap();
        let root = "mod a; mod b; pub use a::{A, f};";
        for (name, text) in [("lib.rs", root), ("a.rs", "use super::b;"), ("b/mod.rs", "mod c;"), ("b/c.rs", code)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(!circles(imports(&folder.path().join("lib.rs"))).is_empty(), is_circle, "{code}");
    }
}
