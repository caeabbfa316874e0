//! `network`.

use tellwatch_engine::{Home, ask, view::ProbeNetwork};
use tellwatch_words::{message, text};

use crate::output::{BAD, FAINT, GOOD, STRONG, say, side_by_side};

pub(crate) fn show(home: &Home, json: bool) -> anyhow::Result<()> {
    let network = ask(home, ProbeNetwork)?;
    if json {
        return Ok(say!("{}", serde_json::to_string(&network)?)?);
    }
    say!("{STRONG}{}{STRONG:#}\n", network.summary)?;
    for server in &network.raida {
        let (tone, state) = match server.rtt_ms.filter(|_| server.answers) {
            Some(ms) => (GOOD, text!("cli-raida-answers", time = message!("unit-milliseconds", count = ms))),
            None => (BAD, text!("cli-raida-silent")),
        };
        let facts = [
            Some(format!("{tone}{state}{tone:#}")),
            server.beacon.then(|| text!("cli-role-beacon")),
            server.mail_server.then(|| text!("cli-role-mail-server")),
            Some(format!("{FAINT}{}{FAINT:#}", server.endpoint)),
        ];
        say!("  {:<8}  {}", server.raida.to_string(), side_by_side(facts))?;
    }
    Ok(())
}
