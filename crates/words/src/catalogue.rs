//! Choosing the language, and looking messages up in it.

use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use icu_locale_core::{Locale, locale};

use crate::{formats, system};

const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
const ENGLISH: &str = "en";

static IN_ENGLISH: LazyLock<Arc<Catalogue>> = LazyLock::new(|| {
    let mut english = Catalogue::new(ENGLISH, plain_english(), plain_english());
    // A formatter cannot capture its locale, and this catalogue is used while another is the current one.
    english.bundle.set_formatter(Some(|value, _| number_in(value, &plain_english())));
    Arc::new(english)
});
static CURRENT: RwLock<Option<Arc<Catalogue>>> = RwLock::new(None);

pub(crate) struct Catalogue {
    language: &'static str,
    pub(crate) locale: Locale,
    pub(crate) time_locale: Locale,
    bundle: FluentBundle<FluentResource>,
}

/// For a system that names no region: the day before the month, and the 24-hour clock.
fn plain_english() -> Locale {
    locale!("en-GB")
}

/// Follows the system unless `chosen` is one of [`languages`].
pub fn set_language(chosen: Option<&str>) {
    let (language, locale) = negotiate(chosen, &system::locales());
    let time_locale = system::time_locale().map_or(locale.clone(), |named| named.unwrap_or_else(plain_english));
    let mut current = CURRENT.write().unwrap_or_else(PoisonError::into_inner);
    let wanted = (language, &locale, &time_locale);
    if current.as_ref().is_none_or(|current| (current.language, &current.locale, &current.time_locale) != wanted) {
        *current = Some(Arc::new(Catalogue::new(language, locale, time_locale)));
    }
}

/// Those that have a catalogue, such as "de".
pub fn languages() -> impl Iterator<Item = &'static str> {
    CATALOGUES.iter().map(|&(language, _)| language)
}

/// The one in use.
pub fn language() -> &'static str {
    Catalogue::current().language
}

/// By which dates and times are written.
pub fn time_locale() -> String {
    Catalogue::current().time_locale.to_string()
}

/// By which numbers are written, such as "de-AT".
pub fn locale() -> String {
    Catalogue::current().locale.to_string()
}

/// The system's region is used only with its own language, so that no screen mixes two.
fn negotiate(chosen: Option<&str>, system: &[Locale]) -> (&'static str, Locale) {
    let shipped = |name: &str| languages().find(|language| language.eq_ignore_ascii_case(name));
    let system = Vec::from_iter(system.iter().filter(|locale| !is_traditional_chinese(locale)));
    let of_system = || system.iter().find_map(|locale| shipped(locale.id.language.as_str()));
    let language = chosen.and_then(shipped).or_else(of_system).unwrap_or(ENGLISH);
    let regional = system.into_iter().find(|locale| locale.id.language.as_str() == language).cloned();
    let general = language.parse().ok().filter(|_| language != ENGLISH);
    (language, regional.or(general).unwrap_or_else(plain_english))
}

/// Our Chinese is the simplified script, which is another written language.
fn is_traditional_chinese(locale: &Locale) -> bool {
    let region = locale.id.region.filter(|region| matches!(region.as_str(), "TW" | "HK" | "MO"));
    locale.id.language.as_str() == "zh" && locale.id.script.map_or(region.is_some(), |script| script.as_str() == "Hant")
}

fn number_in(value: &FluentValue, locale: &Locale) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(formats::number(number.value, locale)),
        _ => None,
    }
}

impl Catalogue {
    fn new(language: &'static str, locale: Locale, time_locale: Locale) -> Self {
        let source = CATALOGUES.iter().find(|(name, _)| *name == language).map_or("", |(_, source)| source);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        bundle.add_resource_overriding(resource);
        // Some terminals show the marks, so only the text that needs them gets them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| number_in(value, &Self::current().locale)));
        Self { language, locale, time_locale, bundle }
    }

    pub(crate) fn english() -> Arc<Self> {
        IN_ENGLISH.clone()
    }

    pub(crate) fn current() -> Arc<Self> {
        let current = CURRENT.read().unwrap_or_else(PoisonError::into_inner).clone();
        current.unwrap_or_else(Self::english)
    }

    /// `id` may name an attribute, as in "fault-dns.advice".
    pub(crate) fn look_up(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}
