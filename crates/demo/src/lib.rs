//! The demo: two simulated beacons on loopback sockets, and a made-up mailbox in a throw-away home.

mod mail_program;
mod story;

use std::{net::Ipv4Addr, path::PathBuf};

use anyhow::Context;
use tellwatch_engine::{Addition, Edit, Home};
use tellwatch_sim::{Beacon, Coin, Kind};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::{mail_program::MailProgram, story::Story};

const MAILBOX: Coin = Coin::new(0, 13_310);
/// Past the minute at which Tellwatch warns.
const SKEW_SECONDS: i64 = 94;

/// Dropping it stops the beacons and deletes the home.
pub struct Demo {
    runtime: Runtime,
    folder: TempDir,
}

impl Demo {
    pub fn start() -> anyhow::Result<Self> {
        Self::set_up().context("The demo cannot start. Check that the temporary folder has room")
    }

    pub fn home_folder(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    fn set_up() -> anyhow::Result<Self> {
        let folder = tempfile::Builder::new().prefix("tellwatch-demo-").tempdir()?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let data_folder = folder.path().join("Client_Data");
        let mail_program = MailProgram::install(&data_folder, MAILBOX)?;

        let [steady, flaky] = [11, 14].map(|raida| Beacon::new(raida, Kind::MODERN));
        flaky.configure(|config| config.ahead_seconds = SKEW_SECONDS);
        let listen = |beacon: &Beacon| {
            beacon.accept(MAILBOX);
            runtime.block_on(async { beacon.listen((Ipv4Addr::LOCALHOST, 0).into()) })
        };
        let listeners = [listen(&steady)?, listen(&flaky)?];
        let choices = [&steady, &flaky].into_iter().zip(&listeners);
        let beacons = choices.map(|(beacon, listener)| format!("{}={}", beacon.raida(), listener.address()).parse());
        let addition = Addition {
            path: Some(data_folder),
            address: None,
            beacons: beacons.collect::<Result<_, _>>()?,
            edit: Edit { name: Some("Demo mailbox".into()), ..Edit::default() },
        };

        let mut story = Story::new(steady, flaky, mail_program);
        story.leave_backlog()?;
        let demo = Self { runtime, folder };
        tellwatch_engine::add(&Home::at(&demo.home_folder()), addition)?;
        demo.runtime.spawn(story.tell(listeners));
        Ok(demo)
    }
}
