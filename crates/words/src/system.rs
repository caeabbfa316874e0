//! The user's language and conventions, as the system gives them.

use std::env;

use icu_locale_core::Locale;

/// Windows and macOS have settings of their own, and a program that is started there has no such variables.
const FOLLOWS_VARIABLES: bool = cfg!(not(any(windows, target_os = "macos")));

/// The most wanted first.
pub(crate) fn locales() -> Vec<Locale> {
    if !FOLLOWS_VARIABLES {
        return sys_locale::get_locales().filter_map(|name| name.parse().ok()).collect();
    }
    // As in gettext: the first of these hides the others, and the C locale hides LANGUAGE too.
    let general = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let preferred = variable("LANGUAGE").filter(|_| !matches!(&*general, "C" | "POSIX")).unwrap_or_default();
    preferred.split(':').chain([&*general]).filter_map(parse).collect()
}

/// `Some` where the user has set dates and times apart, and `Some(None)` if that is to the C locale.
pub(crate) fn time_locale() -> Option<Option<Locale>> {
    let is_apart = |name: &String| variable("LC_ALL").is_none() && variable("LANG").as_ref() != Some(name);
    variable("LC_TIME").filter(|name| FOLLOWS_VARIABLES && is_apart(name)).map(|name| parse(&name))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Such as "de_AT.UTF-8@euro".
fn parse(name: &str) -> Option<Locale> {
    name.split(['.', '@']).next().filter(|name| *name != "POSIX")?.replace('_', "-").parse().ok()
}
