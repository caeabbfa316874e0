//! Reading a language's files into what the tests compare.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// Each message's value under its id, and each attribute under `id.attribute`.
pub(crate) type Catalogue = BTreeMap<String, Wording>;

#[derive(Debug, Default)]
pub(crate) struct Wording {
    pub(crate) arguments: BTreeSet<String>,
    /// The names of its variants, such as "one".
    pub(crate) variants: BTreeSet<String>,
    /// The text of all variants, with `{name}` for an argument.
    pub(crate) text: String,
}

pub(crate) fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) fn read(language: &str) -> Catalogue {
    let files = fs::read_dir(project().join("locales").join(language)).unwrap().map(|entry| entry.unwrap().path());
    let source: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    parse(&source).unwrap_or_else(|flaw| panic!("{language}: {flaw}"))
}

pub(crate) fn parse(source: &str) -> Result<Catalogue, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let unreadable = errors[0].slice.clone().and_then(|slice| source.get(slice));
        format!("{} in {}", errors[0], unreadable.unwrap_or_default())
    })?;
    let mut catalogue = Catalogue::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.into_iter().map(|part| (format!("{id}.{}", part.id.name), part.value));
        for (id, pattern) in message.value.map(|value| (id.to_owned(), value)).into_iter().chain(attributes) {
            let mut wording = Wording::default();
            wording.take_pattern(&pattern).map_err(|flaw| format!("{id} {flaw}"))?;
            if catalogue.insert(id.clone(), wording).is_some() {
                return Err(format!("{id} is there twice"));
            }
        }
    }
    Ok(catalogue)
}

impl Wording {
    fn take_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.take_inline(inline)?,
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.take_inline(selector)?;
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key {
                            self.variants.insert(name.into());
                        }
                        self.take_pattern(&variant.value)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn take_inline(&mut self, inline: &InlineExpression<&str>) -> Result<(), &'static str> {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
                self.text += &format!("{{{}}}", id.name);
            }
            InlineExpression::StringLiteral { value } => self.text += value,
            _ => return Err("has something other than an argument or a string in braces"),
        }
        Ok(())
    }
}
