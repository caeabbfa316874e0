//! The demo: a simulated network on loopback sockets, and a made-up mailbox in a throw-away home.

mod network;
mod story;

use std::{
    fs, io,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use anyhow::anyhow;
use tellwatch_engine::{
    Home, ask,
    view::{Change, ChangeMailbox, SetUp},
};
use tellwatch_sim::{Coin, Qmail};
use tellwatch_words::text;
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::{network::Network, story::Story};

const MAILBOX: Coin = Coin::new(0, 13_310);

/// Dropping it stops the servers and deletes the home.
pub struct Demo {
    runtime: Runtime,
    folder: TempDir,
}

impl Demo {
    pub fn start() -> anyhow::Result<Self> {
        Self::set_up().map_err(|cause| anyhow!(text!("cli-demo-cannot-start", cause = cause.to_string())))
    }

    pub fn home_folder(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    fn set_up() -> anyhow::Result<Self> {
        let folder = tempfile::Builder::new().prefix("tellwatch-demo-").tempdir()?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let demo = Self { runtime, folder };
        let network = demo.runtime.block_on(async { Network::start(MAILBOX) })?;
        let qmail = Qmail::install(demo.folder.path())?;
        qmail.keep_coin(MAILBOX)?;
        qmail.save("raida_ips.csv", Vec::from_iter(network.addresses.iter().map(ToString::to_string)).join("\n"))?;
        let data_folder = qmail.folder.clone();
        let beacons = Some(network.beacon_choices().into());
        let main_address = network.address_of(&network.main);

        fs::create_dir(demo.home_folder())?;
        let web_time = format!("web_time_address = \"http://{}\"\n", network.web_server.address());
        fs::write(demo.home_folder().join("settings.toml"), web_time)?;
        let mut story = Story::new(network, qmail);
        story.leave_waiting_mail();
        let home = Home::at(&demo.home_folder());
        let name = Some(text!("cli-demo-mailbox"));
        let added = ask(&home, SetUp { path: Some(data_folder), name, beacons, ..SetUp::default() })?;
        record_passed_test(&demo.home_folder(), main_address)?;
        let program = write_qmail_program(demo.folder.path())?;
        let change = Change::QmailProgram { path: Some(program.display().to_string()) };
        ask(&home, ChangeMailbox { mailbox: added.address, change })?;
        demo.runtime.spawn(story.tell(home));
        Ok(demo)
    }
}

/// The demo's user has opened QMail before, so the main beacon has proved that it keeps mail.
fn record_passed_test(home: &Path, beacon: SocketAddr) -> io::Result<()> {
    let policies = format!(r#"{{"hosts": {{"{beacon}": {{"raida": 11, "tested": true, "proven": true}}}}}}"#);
    fs::write(home.join("beacons.json"), policies)
}

/// What "Open QMail" starts. It does nothing, since the story plays QMail's part, and it keeps the user's own QMail
/// from being started instead.
fn write_qmail_program(folder: &Path) -> io::Result<PathBuf> {
    let (name, script) = if cfg!(windows) { ("QMail-demo.cmd", "@exit 0\r\n") } else { ("QMail-demo", "#!/bin/sh\n") };
    let program = folder.join(name);
    fs::write(&program, script)?;
    #[cfg(unix)]
    fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(program)
}
