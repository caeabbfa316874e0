use tellwatch_words::{Message, message};

use crate::{
    store::SpanRow,
    view::{self, History, RoundTrip, Span},
};

pub(crate) fn history(spans: &[SpanRow], round_trips: Vec<RoundTrip>) -> History {
    let span = |span: &SpanRow| Span {
        from: span.from,
        to: span.to,
        state: span.state(),
        cause: span.cause,
        words: span_words(span).to_string(),
        beacon_was_down: span.beacon_was_down(),
    };
    History { spans: spans.iter().map(span).collect(), round_trips }
}

pub(crate) fn span_words(span: &SpanRow) -> Message {
    match span.cause {
        None => message!("span-reachable"),
        Some(_) if span.is_ours => message!("span-our-network"),
        Some(cause) => Message::new(format!("fault-{}.span", view::code(&cause))),
    }
}
