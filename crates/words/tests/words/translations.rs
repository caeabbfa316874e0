//! Every language says all that English says.

use std::collections::BTreeSet;

use crate::catalogue::{self, Catalogue, Wording};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn differences(english: &Catalogue, other: &Catalogue) -> Vec<String> {
    let extra = other.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{id} is not in English"));
    let flawed = english.iter().filter_map(|(id, english)| match other.get(id) {
        None => Some(format!("{id} is missing")),
        Some(other) if other.arguments != english.arguments => Some(format!("{id} needs {:?}", english.arguments)),
        Some(other) if cases(other) != cases(english) => Some(format!("{id} needs the cases {:?}", cases(english))),
        Some(other) if commands(other) != commands(english) => Some(format!("{id} needs {:?}", commands(english))),
        Some(_) => None,
    });
    flawed.chain(extra).collect()
}

/// The variants that the code chooses. A language chooses its own plural forms.
fn cases(wording: &Wording) -> Vec<&String> {
    wording.variants.iter().filter(|name| !PLURAL_FORMS.contains(&name.as_str())).collect()
}

/// What the user is told to type.
fn commands(wording: &Wording) -> BTreeSet<&str> {
    wording.text.split('`').skip(1).step_by(2).filter(|quoted| quoted.starts_with("tellwatch")).collect()
}

#[test]
fn each_language_has_exactly_the_messages_and_arguments_of_english() {
    let english = catalogue::read("en");
    let flaws = tellwatch_words::languages().flat_map(|language| {
        differences(&english, &catalogue::read(language)).into_iter().map(move |flaw| format!("{language}: {flaw}"))
    });
    let flaws: Vec<_> = flaws.collect();
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}

#[test]
fn each_kind_of_slip_in_a_translation_is_found() {
    let english = "new = { $count } new\n    .hint = Run `tellwatch seen`.\n";
    for (translation, flaw) in [
        ("new = { $count } neu\n", "new.hint is missing"),
        ("new = { $anzahl } neu\n    .hint = `tellwatch seen`\n", "new needs {\"count\"}"),
        ("new = { $count } neu\n    .hint = `tellwatch gesehen`\n", "new.hint needs {\"tellwatch seen\"}"),
        ("new = { $count } neu\n    .hint = `tellwatch seen`\nold = alt\n", "old is not in English"),
    ] {
        let [english, translation] = [english, translation].map(|source| catalogue::parse(source).unwrap());
        assert_eq!(differences(&english, &translation), [flaw]);
    }
    for unusable in ["new = { $count neu\n", "new = a\nnew = b\n", "new = { NUMBER($count) }\n"] {
        assert!(catalogue::parse(unusable).is_err(), "{unusable}");
    }
}
