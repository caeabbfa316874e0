//! The export, on the computer that writes it and on the one that takes it.

use std::{fs, path::PathBuf};

use tellwatch_sim::{Kind, Mail};

use super::rig::*;
use crate::{
    Home, ask,
    model::{AppState, Diagnostic, Fault, MailboxState, StoredWarning},
    present, settings,
    view::{Claim, Dismiss, ExportMailboxes, SetUp},
};

fn export(rig: &mut Rig) -> PathBuf {
    let path = rig.home.config.with_file_name("export.json");
    rig.ask(ExportMailboxes { path: path.clone() });
    path
}

/// The same rig, from here on in a new home that has only the export.
fn handed_over() -> Rig {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    rig.qmail.add_contact(Mail::numbered(1).sender, "Ada", "Byron");
    let path = export(rig.pass(2 * HOUR));
    rig.quit().home = Home::at(&path.with_file_name("server"));
    ask(&rig.home, SetUp { path: Some(path), ..SetUp::default() }).unwrap();
    rig.settings = settings::load(&rig.home).unwrap();
    rig.settings.mailboxes[0].added = rig.now();
    rig.user.alerts.take();
    rig.start().pass(MINUTE);
    rig
}

#[test]
fn the_server_watches_the_proved_beacon_with_no_option_and_knows_the_senders() {
    let mut rig = handed_over();
    assert_eq!(
        (rig.claim(), rig.row(1).standby, rig.settings.mailboxes[0].legacy_fetch),
        (Claim::NoMailSeen, true, false)
    );
    assert_ne!(rig.settings.mailboxes[0].device_id, 77);
    rig.beacon(0).publish(COIN, &Mail::numbered(1));
    assert_eq!((rig.pass(5).titles(), rig.bodies()), (vec!["New mail from Ada Byron".into()], vec![String::new()]));
}

#[test]
fn after_an_outage_of_the_main_beacon_the_user_can_say_that_the_backup_was_checked() {
    let mut rig = handed_over();
    rig.host(0).set_path(Path::Refused);
    rig.pass(HOUR).ask(Dismiss { ids: None }).host(0).set_path(Path::Open);
    let notice = rig.pass(HOUR).snapshot().notices.remove(0);
    assert_eq!((&*notice.code, rig.claim()), ("backup_unchecked", Claim::MailMayBeWaiting));
    assert_eq!(rig.answer(Dismiss { ids: Some(vec![notice.dismiss_id.unwrap()]) }), Ok(1));
    assert_eq!(rig.quit().start().pass(MINUTE).claim(), Claim::NoMailSeen);
}

#[test]
fn no_advice_on_a_server_says_to_open_qmail() {
    let mut mailbox = MailboxState::new(Rig::with_defaults(&[Kind::Retaining]).settings.mailboxes[0].clone());
    mailbox.folder.is_export = true;
    let state = AppState { mailboxes: vec![mailbox], ..AppState::default() };
    // These arise only beside QMail's folder, or with its locked coin. An export has neither.
    let needs_qmail =
        [Fault::AwaitingCoin, Fault::KeyLocked, Fault::TestRunning, Fault::TestWaiting, Fault::EarlierUnchecked];
    for &fault in Fault::ALL.iter().filter(|fault| !needs_qmail.contains(fault)) {
        let (words, code) = (Diagnostic::from(fault).words, fault.row().code.into());
        let stored = [StoredWarning { id: 1, mailbox: None, raida: None, code, words }];
        let state = AppState { faults: [(fault, fault.into())].into(), ..state.clone() };
        let stored = if stored[0].fault() == Some(fault) { &stored[..] } else { &[] };
        for notice in present::notices(&state, stored) {
            let advice = format!("{:?} {:?} {:?}", notice.advice, notice.hint, notice.remedies).to_lowercase();
            let banned = ["open qmail", "openqmail", "in qmail", "tellwatch open", "client_data", "qmail open"];
            assert!(!banned.iter().any(|words| advice.contains(words)), "{fault:?}: {advice}");
        }
    }
}

#[test]
fn new_keys_make_the_export_out_of_date_until_it_is_written_again() {
    let mut rig = Rig::proved(&[Kind::Retaining; 2]);
    export(&mut rig);
    assert!(rig.pass(HOUR).notices().is_empty());
    rig.world.hosts.iter().for_each(|host| host.beacon.accept(COIN.rotated()));
    rig.qmail.keep_coin(COIN.rotated()).unwrap();
    assert_eq!(rig.pass(MINUTE).quit().start().pass(HOUR).notices(), ["export_outdated"]);
    assert_eq!(rig.bodies().iter().filter(|body| body.contains("Export it again")).count(), 1);
    export(&mut rig);
    assert!(rig.pass(5).notices().is_empty());
}

#[test]
fn it_replaces_no_file_of_the_users_and_stays_out_of_qmails_folder() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    let notes = rig.home.config.with_file_name("notes.txt");
    fs::write(&notes, "mine").unwrap();
    let among_qmails = [rig.qmail.coin_path(COIN), rig.qmail.folder.join("export.json")];
    for path in among_qmails.into_iter().chain([notes]) {
        let before = fs::read(&path).ok();
        assert!(rig.answer(ExportMailboxes { path: path.clone() }).unwrap_err().0.contains("Choose another"));
        assert_eq!(fs::read(&path).ok(), before);
    }
}
