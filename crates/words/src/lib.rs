//! Every sentence that a user reads is a message in `locales/`. Code names the message and gives its arguments.
//!
//! The language belongs to the process, and is English until [`set_language`] is called.

mod catalogue;
mod formats;
mod message;
mod system;

pub use catalogue::{language, languages, locale, set_language, time_locale};
pub use message::{Message, Value};

/// A [`Message`], which can be stored or nested and is put into words when it is displayed.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A message in the user's language, now.
#[macro_export]
macro_rules! text {
    ($($message:tt)*) => { $crate::message!($($message)*).to_string() };
}
