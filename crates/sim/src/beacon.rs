use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use tokio::sync::watch;

use crate::{Coin, Config, Fault, Kind, Mail, Scope, Type4, Upload, inbox::Inbox};

/// What a beacon has been sent, leaving out the Pings of the stand-in for QMail.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traffic {
    pub requests: u64,
    pub echoes: u64,
    pub statuses: u64,
    pub waits: u64,
    pub pings: u64,
    pub peeks: u64,
    pub empty_peeks: u64,
    /// Replies to Ping and Peek that carried a payload under type 1. Each gives the key to an eavesdropper.
    pub type_1_lists: u64,
    pub bytes: u64,
    /// Tells that a fetch destroyed.
    pub deleted: u64,
    pub foreign_cursors: u64,
}

/// One look into an inbox for a Ping or a Peek. A parked Ping looks again whenever it is woken.
#[derive(Clone, Debug)]
pub struct Fetch {
    pub mailbox: Coin,
    pub since: u32,
    pub is_ping: bool,
    pub listed: Vec<Mail>,
    /// Those of `listed` that are deleted because of it, now or after the beacon's delay.
    pub destroyed: Vec<Mail>,
}

pub(crate) struct State {
    pub(crate) raida: u8,
    pub(crate) config: Config,
    pub(crate) index_generation: u8,
    pub(crate) inboxes: HashMap<[u8; 5], Inbox>,
    pub(crate) traffic: Traffic,
    /// How many nonces the server has drawn for type 4.
    pub(crate) nonces: u64,
    pub(crate) hang_up: watch::Sender<()>,
    pub(crate) carries_mail: bool,
    pub(crate) observer: Box<dyn FnMut(Fetch) + Send>,
    clock: Box<dyn Fn() -> i64 + Send>,
}

impl State {
    pub(crate) fn now(&self) -> u32 {
        ((self.clock)() + self.config.ahead_seconds).clamp(0, u32::MAX.into()) as u32
    }

    fn inbox(&mut self, mailbox: Coin) -> &mut Inbox {
        let an = mailbox.an(self.raida);
        self.inboxes.entry(mailbox.id()).or_insert_with(|| Inbox::new(mailbox, an))
    }

    /// Without the Tells whose time is up. Looking does not load the coin.
    fn current_inbox(&mut self, mailbox: Coin) -> Option<&mut Inbox> {
        let now = self.now();
        let inbox = self.inboxes.get_mut(&mailbox.id())?;
        inbox.drop_due(now, self.config.retention_days);
        Some(inbox)
    }
}

#[derive(Clone)]
pub struct Beacon(Arc<Mutex<State>>);

impl Beacon {
    pub fn new(raida: u8, kind: Kind) -> Self {
        Self::with_clock(raida, kind, || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |t| t.as_secs() as i64))
    }

    pub fn with_clock(raida: u8, kind: Kind, unix_seconds: impl Fn() -> i64 + Send + 'static) -> Self {
        let config = Config {
            kind,
            type_4: Type4::default(),
            fault: None,
            ahead_seconds: 0,
            counter_carries_on: false,
            closes_idle_ping: false,
            status_version: 1,
            max_hold_seconds: 900,
            sweep_seconds: 60,
            max_records: 0,
            max_response_bytes: 1 << 20,
            retention_days: 30,
        };
        Self(Arc::new(Mutex::new(State {
            raida,
            config,
            index_generation: 1,
            inboxes: HashMap::new(),
            traffic: Traffic::default(),
            nonces: 0,
            hang_up: watch::Sender::new(()),
            carries_mail: true,
            observer: Box::new(drop),
            clock: Box::new(unix_seconds),
        })))
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn raida(&self) -> u8 {
        self.state().raida
    }

    pub fn now(&self) -> u32 {
        self.state().now()
    }

    pub fn configure<T>(&self, change: impl FnOnce(&mut Config) -> T) -> T {
        change(&mut self.state().config)
    }

    /// Sets or lifts the fault. Parked polls end, so that it is felt at once.
    pub fn set_fault(&self, fault: Option<(Fault, Scope)>) {
        self.configure(|config| config.fault = fault);
        self.hang_up();
    }

    /// Restarts the server as another kind, with its Tells intact.
    pub fn restart_as(&self, kind: Kind) {
        self.configure(|config| config.kind = kind);
        self.hang_up();
    }

    /// Loads the coin, or takes on its new AN.
    pub fn accept(&self, mailbox: Coin) {
        let mut state = self.state();
        let an = mailbox.an(state.raida);
        state.inbox(mailbox).an = an;
    }

    pub fn accept_with_an(&self, mailbox: Coin, an: [u8; 16]) {
        self.state().inbox(mailbox).an = an;
    }

    pub fn publish(&self, mailbox: Coin, mail: &Mail) {
        self.publish_upload(mailbox, mail, &Upload::default());
    }

    pub fn publish_upload(&self, mailbox: Coin, mail: &Mail, upload: &Upload) {
        self.publish_record(mailbox, mail, |sent| mail.record(sent, upload));
    }

    /// The Tell names the RAIDAs that store the mail's data stripes, and the one with the parity stripe.
    pub fn publish_stored_on(&self, mailbox: Coin, mail: &Mail, data: &[u8], parity: Option<u8>) {
        self.publish_upload(mailbox, mail, &Upload::to(data, parity));
    }

    /// The record's length overruns any list with less than 61 KiB after it.
    pub fn publish_damaged(&self, mailbox: Coin, mail: &Mail) {
        self.publish_record(mailbox, mail, |sent| mail.damaged_record(sent));
    }

    fn publish_record(&self, mailbox: Coin, mail: &Mail, record: impl FnOnce(u32) -> Vec<u8>) {
        let mut state = self.state();
        let now = state.now();
        let sent = mail.sent.unwrap_or(now);
        state.inbox(mailbox).publish(mail, record(sent), sent, now);
    }

    /// The Tells that are there now, oldest first.
    pub fn held(&self, mailbox: Coin) -> Vec<Mail> {
        let mut state = self.state();
        let tells = state.current_inbox(mailbox).into_iter().flat_map(|inbox| &inbox.tells);
        tells.map(|tell| tell.mail.clone()).collect()
    }

    /// Fetches every Tell as QMail does. A beacon that deletes does so, and none of it counts as traffic or harm.
    pub fn collect(&self, mailbox: Coin) -> Vec<Mail> {
        self.collect_records(mailbox).into_iter().map(|(mail, _)| mail).collect()
    }

    pub(crate) fn collect_records(&self, mailbox: Coin) -> Vec<(Mail, Vec<u8>)> {
        let mut state = self.state();
        let delete_at = state.config.kind.deletes_after_seconds().map(|seconds| state.now().saturating_add(seconds));
        let mut collected = Vec::new();
        for tell in state.current_inbox(mailbox).into_iter().flat_map(|inbox| &mut inbox.tells) {
            tell.delete_at = tell.delete_at.or(delete_at);
            collected.push((tell.mail.clone(), tell.record.clone()));
        }
        collected
    }

    /// The Tells that a Ping or a Peek has had deleted, with those that are still waiting out the delay.
    pub fn destroyed(&self, mailbox: Coin) -> Vec<Mail> {
        self.state().inboxes.get(&mailbox.id()).map_or_else(Vec::new, |inbox| inbox.destroyed.clone())
    }

    /// The lowest `since` of any Ping or Peek. It is `u32::MAX` after only empty Peeks.
    pub fn widest_since(&self, mailbox: Coin) -> Option<u32> {
        self.state().inboxes.get(&mailbox.id())?.widest_since
    }

    /// `observer` hears of each fetch as it is served. It must not call this beacon.
    pub fn on_fetch(&self, observer: impl FnMut(Fetch) + Send + 'static) {
        self.state().observer = Box::new(observer);
    }

    /// A RAIDA that carries no mail answers Echo and Version, and refuses the rest as groups that it does not serve.
    pub fn set_carries_mail(&self, carries_mail: bool) {
        self.state().carries_mail = carries_mail;
        self.hang_up();
    }

    /// Closes every open connection.
    pub fn hang_up(&self) {
        self.state().hang_up.send_replace(());
    }

    /// Loses track of the parked polls, other than QMail's, and leaves their connections open.
    pub fn forget_parked_polls(&self) {
        for inbox in self.state().inboxes.values_mut() {
            inbox.published = watch::Sender::new(());
            inbox.parked = watch::Sender::new(());
        }
    }

    /// The server comes back with none of its Tells.
    pub fn lose_disk(&self) {
        self.state().inboxes.values_mut().for_each(|inbox| inbox.tells.clear());
        self.hang_up();
    }

    pub fn rebuild_index(&self) {
        let mut state = self.state();
        state.index_generation = state.index_generation.wrapping_add(1);
        state.inboxes.values_mut().for_each(Inbox::reindex);
    }

    /// QMail's Pings are not among them.
    pub fn parked_polls(&self) -> usize {
        self.state().inboxes.values().map(|inbox| inbox.parked.receiver_count()).sum()
    }

    pub fn parked_by_qmail(&self) -> usize {
        self.state().inboxes.values().map(|inbox| inbox.parked_by_qmail.receiver_count()).sum()
    }

    pub fn traffic(&self) -> Traffic {
        self.state().traffic
    }
}
