//! Usage: core -port N -data-dir DIR
//!
//! Stands in for QMail's daemon. It opens the database in `DIR/Client_Data`, keeps a Ping parked at RAIDA 11 and 14,
//! and stores the Tells that they return. It connects to loopback addresses only.
//!
//! `STAND_IN_RECORDS` names the folder through which `StandInQmail` directs it. Without that, it runs until it is killed.

use std::{
    env,
    fs::{self, File},
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
    process,
    time::Duration,
};

use tellwatch_sim::{Coin, Qmail, Record, qmail_ping};
use tokio::{
    io::AsyncWriteExt,
    net::TcpStream,
    time::{sleep, timeout},
};

/// Before it asks again, after a failure or a reply with nothing new.
const PAUSE: Duration = Duration::from_millis(500);

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let parent = env::args_os().skip_while(|word| word != "-data-dir").nth(1).expect("usage: core -data-dir DIR");
    let records = env::var_os("STAND_IN_RECORDS").map(PathBuf::from);
    let daemon = Daemon { qmail: Qmail::install(Path::new(&parent))?, records };
    let Some(records) = &daemon.records else {
        daemon.qmail.start();
        daemon.watch(&mut [None, None]).await;
        return Ok(());
    };

    let lifeline = File::open(records.join("lifeline"))?;
    let running = records.join("running").join(process::id().to_string());
    daemon.qmail.take_turns(&records.join("turn"))?;
    daemon.qmail.start();
    daemon.report_failures();
    fs::write(&running, "")?;

    let mut connections = [None, None];
    tokio::select! {
        () = daemon.watch(&mut connections), if !records.join("watches-nothing").exists() => {}
        _ = tokio::task::spawn_blocking(move || lifeline.lock_shared()) => {}
    }
    for connection in connections.into_iter().flatten() {
        let _ = timeout(Duration::from_secs(2), hang_up(connection)).await;
    }
    daemon.qmail.stop();
    fs::remove_file(running)
}

struct Daemon {
    qmail: Qmail,
    records: Option<PathBuf>,
}

impl Daemon {
    /// It never returns. The caller holds the connections, so that it can close them in good order.
    async fn watch(&self, [main, backup]: &mut [Option<TcpStream>; 2]) {
        let since = self.qmail.newest_tell();
        tokio::join!(self.watch_beacon(11, since, main), self.watch_beacon(14, since, backup));
    }

    async fn watch_beacon(&self, raida: u8, mut since: u32, connection: &mut Option<TcpStream>) {
        let Some(address) = self.address_of(raida) else { return std::future::pending().await };
        loop {
            let tells = self.ping(address, raida, since, connection).await.unwrap_or_default();
            *connection = None;
            tells.iter().for_each(|tell| self.qmail.store(tell));
            self.report_failures();
            match tells.iter().map(Record::sent).max().filter(|&newest| newest > since) {
                Some(newest) => since = newest,
                None => sleep(PAUSE).await,
            }
        }
    }

    async fn ping(
        &self,
        address: SocketAddr,
        raida: u8,
        since: u32,
        connection: &mut Option<TcpStream>,
    ) -> io::Result<Vec<Record>> {
        let coin = self.coin().ok_or(io::ErrorKind::NotFound)?;
        qmail_ping(connection.insert(TcpStream::connect(address).await?), raida, coin, since).await
    }

    fn address_of(&self, raida: u8) -> Option<SocketAddr> {
        let list = fs::read_to_string(self.qmail.folder.join("raida_ips.csv")).ok()?;
        let mut lines = list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let address: SocketAddr = lines.nth(raida.into())?.split(',').next()?.parse().ok()?;
        address.ip().is_loopback().then_some(address)
    }

    /// Of several, it watches the one with the lowest serial.
    fn coin(&self) -> Option<Coin> {
        let wallet = self.qmail.folder.join("Wallets/Mail");
        let files = ["Bank", "Fracked"].into_iter().flat_map(|folder| wallet.join(folder).read_dir()).flatten();
        files.filter_map(|file| Coin::from_file(&fs::read(file.ok()?.path()).ok()?)).min_by_key(|coin| coin.serial)
    }

    fn report_failures(&self) {
        let failures = self.qmail.failures().join("\n");
        if !failures.is_empty() {
            eprintln!("{failures}");
            if let Some(records) = &self.records {
                let _ = fs::write(records.join("failures"), failures);
            }
        }
    }
}

/// Waits for the beacon to close its side, so that a Tell that is published next is not handed to this Ping.
async fn hang_up(mut connection: TcpStream) -> io::Result<u64> {
    connection.shutdown().await?;
    tokio::io::copy(&mut connection, &mut tokio::io::sink()).await
}
