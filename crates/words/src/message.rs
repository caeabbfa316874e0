use std::{borrow::Cow, fmt};

use fluent_bundle::{FluentArgs, FluentValue};
use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{catalogue::Catalogue, formats};

/// A message's id and arguments. Displaying it gives the words, in the language of that moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Text(String),
    Number(i64),
    /// A duration, written in the unit that suits it.
    Seconds(u64),
    Bytes(u64),
    Time(Timestamp),
    DayAndTime(Timestamp),
    Message(Message),
    /// "A, B and C".
    List(Vec<Value>),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// One of its attributes, with the same arguments, if it has that one.
    pub fn attribute(&self, name: &str) -> Option<Self> {
        let attribute = Self { id: format!("{}.{name}", self.id).into(), arguments: self.arguments.clone() };
        Catalogue::current().look_up(&attribute.id, &FluentArgs::new()).map(|_| attribute)
    }

    /// For reports and logs.
    pub fn in_english(&self) -> String {
        self.words(&Catalogue::english())
    }

    fn words(&self, catalogue: &Catalogue) -> String {
        let arguments = self.arguments.iter().map(|(name, value)| (&**name, value.argument(catalogue))).collect();
        let found = catalogue.look_up(&self.id, &arguments);
        found.or_else(|| Catalogue::english().look_up(&self.id, &arguments)).unwrap_or_else(|| self.id.to_string())
    }
}

impl Value {
    /// The time, with the day unless that is today.
    pub fn moment(moment: Timestamp, now: Timestamp) -> Self {
        let day = |time| TimeZone::system().to_datetime(time).date();
        if day(moment) == day(now) { Self::Time(moment) } else { Self::DayAndTime(moment) }
    }

    /// The first `most` items, and how many more there are. One more is named rather than counted.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>, most: usize) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        if items.len() - most.min(items.len()) > 1 {
            let more = items.split_off(most).len();
            items.push(Message::new("list-more").with("count", more).into());
        }
        Self::List(items)
    }

    /// A number stays one, since it may choose a plural.
    fn argument(&self, catalogue: &Catalogue) -> FluentValue<'static> {
        match self {
            Self::Number(number) => (*number).into(),
            other => other.words(catalogue).into(),
        }
    }

    fn words(&self, catalogue: &Catalogue) -> String {
        let in_unit = |(unit, count): (&str, f64)| catalogue.look_up(unit, &FluentArgs::from_iter([("count", count)]));
        let words = match self {
            Self::Text(text) => Some(isolated(text)),
            Self::Number(number) => Some(formats::number(*number as f64, &catalogue.locale)),
            Self::Seconds(seconds) => in_unit(formats::duration(*seconds)),
            Self::Bytes(bytes) => in_unit(formats::size(*bytes)),
            Self::Time(moment) => formats::time(*moment, &catalogue.time_locale),
            Self::DayAndTime(moment) => formats::day_and_time(*moment, &catalogue.time_locale),
            Self::Message(message) => Some(message.words(catalogue)),
            Self::List(items) => joined(items, catalogue),
        };
        words.unwrap_or_default()
    }
}

/// A name in Arabic or Hebrew would otherwise draw the numbers and names beside it into its own direction.
fn isolated(text: &str) -> String {
    const OPEN: char = '\u{2068}';
    const CLOSE: char = '\u{2069}';
    let runs_leftward =
        |letter| matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    if text.contains(runs_leftward) && !text.contains(OPEN) { format!("{OPEN}{text}{CLOSE}") } else { text.into() }
}

fn joined(items: &[Value], catalogue: &Catalogue) -> Option<String> {
    let mut words = items.first()?.words(catalogue);
    for (place, item) in items.iter().enumerate().skip(1) {
        let id = if place + 1 == items.len() { "list-last" } else { "list-next" };
        words = Message::new(id).with("list", words).with("item", item.clone()).words(catalogue);
    }
    Some(words)
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(&Catalogue::current()))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(&Catalogue::current()))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, i32, i64);

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}
