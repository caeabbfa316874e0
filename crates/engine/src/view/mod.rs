//! What the tray, the panel and the command line are shown. What may be claimed has been decided by then.

/// Gives each type the derives that the JSON and the panel's generated types need.
macro_rules! view {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}

mod answer;
mod event;
mod mail;
mod missing;
mod push;
mod request;
mod set_up;
mod settings;
mod snapshot;
#[cfg(test)]
mod typescript;

pub(crate) use answer::Answer;
pub use event::*;
pub use mail::*;
pub use missing::*;
pub use push::*;
pub use request::*;
pub use set_up::*;
pub use settings::*;
pub use snapshot::*;

/// A value as the JSON spells it.
pub(crate) fn code(value: &impl serde::Serialize) -> String {
    match serde_json::json!(value) {
        serde_json::Value::Null => "unknown".to_owned(),
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    }
}
