//! The file `told-until`: the time until which the user has been notified of all mail.
//!
//! It lies outside the database, so that a lost database does not make old mail new again. It is read once, at the
//! start, and written on a thread of its own, since its folder may be on a slow drive.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use jiff::Timestamp;

use crate::home::private_file;

/// How long quitting waits for the last write.
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct NotifiedUntil {
    path: PathBuf,
    moment: Option<Timestamp>,
    /// The writing thread's queue, and a channel that closes when that thread ends.
    writer: Option<(Sender<Timestamp>, Receiver<()>)>,
}

impl NotifiedUntil {
    pub(super) fn load(path: PathBuf) -> Self {
        let moment = fs::read_to_string(&path).ok().and_then(|text| text.trim().parse().ok());
        Self { path, moment, writer: None }
    }

    pub(super) fn get(&self) -> Option<Timestamp> {
        self.moment
    }

    pub(super) fn set(&mut self, moment: Timestamp) {
        // The file has whole seconds, so every line has the same length and overwrites the one before.
        let moment = Timestamp::from_second(moment.as_second()).unwrap_or(moment);
        self.moment = Some(moment);
        let (queue, _) = self.writer.get_or_insert_with(|| start_writer(self.path.clone()));
        // If the file is never written, a lost database is taken for a first run, and seen mail counts as new once.
        let _ = queue.send(moment);
    }
}

impl Drop for NotifiedUntil {
    fn drop(&mut self) {
        if let Some((queue, ended)) = self.writer.take() {
            drop(queue);
            let _ = ended.recv_timeout(QUIT_TIMEOUT);
        }
    }
}

fn start_writer(path: PathBuf) -> (Sender<Timestamp>, Receiver<()>) {
    let ((queue, moments), (running, ended)) = (mpsc::channel::<Timestamp>(), mpsc::channel());
    let _ = std::thread::Builder::new().name("told-until".into()).spawn(move || {
        for moment in &moments {
            let line = format!("{}\n", moments.try_iter().last().unwrap_or(moment));
            let file = private_file().append(false).write(true).open(&path);
            let _ = file.and_then(|mut file| file.write_all(line.as_bytes()));
        }
        drop(running);
    });
    (queue, ended)
}
