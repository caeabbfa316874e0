use std::{
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    thread,
};

use tellwatch_sim::{Coin, Qmail};

use crate::{LiveBeacon, OtherRaida};

/// The official client, with its database open. The test fails if one of its statements does.
pub struct OfficialClient {
    qmail: Qmail,
    mailbox: Coin,
}

impl OfficialClient {
    /// Lays out `Client_Data` in this folder, with these beacons in `raida_ips.csv`.
    pub fn install(parent: &Path, mailbox: Coin, beacons: &[LiveBeacon]) -> Self {
        let client = Self { qmail: Qmail::install(parent).unwrap(), mailbox };
        client.keep_coin(mailbox).unwrap();
        client.start();
        client.list_beacons(beacons);
        client
    }

    pub fn coin_file(&self) -> PathBuf {
        self.coin_path(self.mailbox)
    }

    /// Rewrites `raida_ips.csv`. The other RAIDAs get an address that is reserved for examples.
    pub fn list_beacons(&self, beacons: &[LiveBeacon]) {
        self.list_servers(&beacons.iter().collect::<Vec<_>>());
    }

    /// Rewrites `raida_ips.csv` with all 25 on loopback.
    pub fn list_network(&self, beacons: &[LiveBeacon], others: &OtherRaida) {
        self.list_servers(&beacons.iter().chain(&others.0).collect::<Vec<_>>());
    }

    /// Marks these `,Q` in `raida_ips.csv`, as the servers that store mail, and the rest `,R`.
    pub fn mark_mail_servers(&self, mail_servers: &[u8]) {
        let list = fs::read_to_string(self.folder.join("raida_ips.csv")).unwrap();
        let marked = (0..).zip(list.lines()).map(|(raida, line)| {
            let address = line.split(',').next().unwrap();
            format!("{address},{}\n", if mail_servers.contains(&raida) { 'Q' } else { 'R' })
        });
        self.save("raida_ips.csv", String::from_iter(marked)).unwrap();
    }

    fn list_servers(&self, servers: &[&LiveBeacon]) {
        let line = |raida| match servers.iter().find(|server| server.raida() == raida) {
            Some(server) => format!("{}\n", server.address()),
            None => format!("192.0.2.{raida}:500{raida:02}\n"),
        };
        self.save("raida_ips.csv", String::from_iter((0..25).map(line))).unwrap();
    }
}

impl Deref for OfficialClient {
    type Target = Qmail;

    fn deref(&self) -> &Qmail {
        &self.qmail
    }
}

impl Drop for OfficialClient {
    fn drop(&mut self) {
        assert!(thread::panicking() || self.failures().is_empty(), "QMail failed: {:?}", self.failures());
    }
}
