//! `missing`.

use tellwatch_engine::{Home, tell_in_words, view::FoundMail};

use crate::output::{STRONG, moment, say};

pub(crate) fn show(home: &Home, from: Option<String>, json: bool) -> anyhow::Result<()> {
    let missing = tellwatch_engine::missing(home, from)?;
    if json {
        return Ok(say!("{}", serde_json::to_string(&missing)?)?);
    }
    say!("{STRONG}{}{STRONG:#}", missing.headline)?;
    for FoundMail { mail, advice } in &missing.mail {
        say!("  {}  {}\n    {advice}", moment(mail.time), tell_in_words(&mail.tell))?;
    }
    missing.details.iter().try_for_each(|detail| say!("  {detail}"))?;
    missing.outages.iter().try_for_each(|outage| say!("  {}", outage.words))?;
    Ok(say!("{}", missing.advice)?)
}
