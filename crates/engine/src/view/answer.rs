//! An answer on its way to whoever asked, in this process or in another.

use std::any::Any;

use serde::Serialize;
use serde_json::{Value, json};

use super::Ask;

trait AnyAnswer: Any + Send {
    fn to_json(&self) -> Value;
}

impl<T: Serialize + Send + 'static> AnyAnswer for T {
    fn to_json(&self) -> Value {
        json!(self)
    }
}

/// The answer to any request. It can be made only from a value of the type that its request names.
pub(crate) struct Answer(Box<dyn AnyAnswer>);

impl Answer {
    pub(crate) fn to<R: Ask>(value: R::Answer) -> Self {
        Self(Box::new(value))
    }

    /// Carries the request out with `work`.
    pub(crate) fn of<R: Ask, E>(request: R, work: impl FnOnce(R) -> Result<R::Answer, E>) -> Result<Self, E> {
        work(request).map(Self::to::<R>)
    }

    /// `None` if it answers another request.
    pub(crate) fn into_typed<R: Ask>(self) -> Option<R::Answer> {
        (self.0 as Box<dyn Any>).downcast().ok().map(|value| *value)
    }

    pub(crate) fn to_json(&self) -> Value {
        (*self.0).to_json()
    }
}
