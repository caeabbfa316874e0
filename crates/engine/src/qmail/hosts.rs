//! `raida_ips.csv`: a line for each RAIDA, in order.

use std::path::Path;

use tellwatch_wire::RaidaId;

use super::layout;
use crate::{
    model::{Endpoint, HostList},
    text,
};

struct Line {
    number: usize,
    endpoint: Option<Endpoint>,
    stores_mail: bool,
}

pub(super) fn read(data_folder: &Path) -> HostList {
    match layout::child(data_folder, layout::HOST_LIST).map(|path| text::read_file(&path)) {
        Some(Ok(bytes)) => parse(&text::decode(&bytes)),
        Some(Err(_)) => HostList { has_content: true, ..HostList::default() },
        None => HostList::default(),
    }
}

fn parse(list: &str) -> HostList {
    let lines = text::numbered_entries(list).take(4 * RaidaId::COUNT).map(|(number, line)| {
        let mut columns = line.split([',', ';', '\t', '"']).map(str::trim);
        let endpoint = columns.next().and_then(Endpoint::parse);
        Line { number, endpoint, stores_mail: columns.any(|column| column.eq_ignore_ascii_case("Q")) }
    });
    let lines: Vec<_> = lines.collect();
    let mut hosts = HostList { has_content: !lines.is_empty(), ..HostList::default() };
    let lines = &lines[title_rows(&lines)..];
    let by_port = |line: &Line| line.endpoint.as_ref()?.raida_by_port();

    for (raida, in_place) in RaidaId::all().map(|raida| (raida, lines.get(usize::from(raida.number())))) {
        // A line that is missing or repeated moves all those after it, and then each port shows whose line it is.
        let is_in_place = in_place.is_some_and(|line| by_port(line).is_none_or(|owner| owner == raida));
        let elsewhere = lines.iter().find(|line| !is_in_place && by_port(line) == Some(raida));
        let is_anothers = in_place.and_then(by_port).is_some_and(|owner| {
            owner != raida && lines.get(usize::from(owner.number())).and_then(by_port) != Some(owner)
        });
        let line = elsewhere.or(in_place.filter(|_| !is_anothers));
        hosts.misplaced_line =
            hosts.misplaced_line.or(in_place.filter(|_| is_anothers || elsewhere.is_some()).map(|line| line.number));
        hosts.endpoints.push(line.and_then(|line| line.endpoint.clone()));
        hosts.mail_servers.extend(line.filter(|line| line.stores_mail).map(|_| raida.number()));
    }
    hosts
}

/// A first line that is no address may be RAIDA 0's, so the ports decide, or else the number of lines.
fn title_rows(lines: &[Line]) -> usize {
    let most = lines.iter().take_while(|line| line.endpoint.is_none()).count();
    let fit = |&rows: &usize| {
        let in_place = RaidaId::all().zip(&lines[rows..]);
        let ports =
            in_place.filter(|(raida, line)| line.endpoint.as_ref().and_then(Endpoint::raida_by_port) == Some(*raida));
        (ports.count(), lines.len() - rows == RaidaId::COUNT)
    };
    (0..=most).rev().max_by_key(fit).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean() -> String {
        (0..25).map(|raida| format!("192.0.2.{raida}:500{raida:02}\n")).collect()
    }

    #[test]
    fn a_title_row_shifts_nothing() {
        assert_eq!(parse(&format!("sep=,\nHost,Role\n{}", clean())), parse(&clean()));
    }

    #[test]
    fn a_malformed_first_line_keeps_its_place() {
        let hosts = parse(&clean().replace("192.0.2.0:50000", "unknown"));
        assert_eq!((&hosts.endpoints[0], &hosts.endpoints[1..]), (&None, &parse(&clean()).endpoints[1..]));
    }

    #[test]
    fn after_a_missing_line_the_ports_say_whose_each_is_and_the_line_is_named() {
        let hosts = parse(&clean().replace("192.0.2.3:50003\n", ""));
        assert_eq!((&hosts.endpoints[3], &hosts.endpoints[4..]), (&None, &parse(&clean()).endpoints[4..]));
        assert_eq!(hosts.misplaced_line, Some(4));
    }

    #[test]
    fn marks_name_the_mail_servers() {
        assert_eq!(parse(&clean().replace("50002", "50002,Q").replace("50007", "50007; q")).mail_servers, [2, 7]);
    }
}
