//! The file by which macOS starts a program at login.

use serde::{Deserialize, Serialize};
use tellwatch_desktop::{IDENTIFIER, NAME};

use super::ARGUMENT;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Agent {
    label: String,
    /// Gives the entry the application's name and icon in System Settings.
    associated_bundle_identifiers: Vec<String>,
    program_arguments: Vec<String>,
    run_at_load: bool,
    disabled: bool,
}

pub(super) fn entry(program: &str) -> anyhow::Result<Vec<u8>> {
    let agent = Agent {
        label: NAME.into(),
        associated_bundle_identifiers: vec![IDENTIFIER.into()],
        program_arguments: vec![program.into(), ARGUMENT.into()],
        run_at_load: true,
        disabled: false,
    };
    let mut xml = Vec::new();
    plist::to_writer_xml(&mut xml, &agent)?;
    Ok(xml)
}

pub(super) fn program_in(entry: &[u8]) -> Option<String> {
    let agent: Agent = plist::from_bytes(entry).ok()?;
    agent.program_arguments.into_iter().next().filter(|_| agent.run_at_load && !agent.disabled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_path_is_read_back_until_the_agent_is_switched_off() {
        let program = "/Applications/R&D <new>/Tellwatch.app/Contents/MacOS/tellwatch-tray";
        let xml = String::from_utf8(entry(program).unwrap()).unwrap();
        assert_eq!(program_in(xml.as_bytes()).as_deref(), Some(program));
        assert_eq!(program_in(xml.replace("<false/>", "<true/>").as_bytes()), None);
    }
}
