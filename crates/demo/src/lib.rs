//! The demo: a simulated network on loopback sockets, and a made-up mailbox in a throw-away home.

mod network;
mod story;

use std::path::PathBuf;

use anyhow::anyhow;
use tellwatch_engine::{Addition, Edit, Home, view::Change};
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
        let beacons = network.beacon_choices().iter().map(|choice| choice.parse()).collect::<Result<_, _>>()?;

        let mut story = Story::new(network, qmail);
        story.leave_waiting_mail();
        // As a user who has agreed to fetching, and has asked for the mail that was waiting.
        let home = Home::at(&demo.home_folder());
        let edit = Edit { name: Some(text!("cli-demo-mailbox")), paused: None, legacy_fetch: Some(true) };
        let added = tellwatch_engine::add(&home, Addition { path: Some(data_folder), address: None, beacons, edit })?;
        tellwatch_engine::change(&home, added.address, Change::FetchEarlier)?;
        demo.runtime.spawn(story.tell());
        Ok(demo)
    }
}
