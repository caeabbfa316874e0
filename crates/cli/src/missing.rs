//! `missing`.

use tellwatch_engine::Home;
use tellwatch_words::text;

use crate::output::{STRONG, moment, say};

pub(crate) fn show(home: &Home, json: bool) -> anyhow::Result<()> {
    let missing = tellwatch_engine::missing(home)?;
    if json {
        return Ok(say!("{}", serde_json::to_string(&missing)?)?);
    }
    say!("{STRONG}{}{STRONG:#}", missing.headline)?;
    missing.details.iter().try_for_each(|detail| say!("  {detail}"))?;
    for outage in &missing.outages {
        let (from, to) = (moment(outage.from), moment(outage.to));
        say!("  {}", text!("missing-outage", raida = outage.raida.number(), from = from, to = to))?;
    }
    Ok(say!("{}", missing.advice)?)
}
