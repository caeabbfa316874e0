//! The names and spellings that databases already hold. If a rename fails a test here, keep the stored name with
//! `serde(rename)`, or convert it in `store/migration`. Never change the text in this file.

use rusqlite::Connection;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tellwatch_sim::{Coin, Kind, Mail};
use tellwatch_wire::RaidaId;
use tellwatch_words::Message;

use super::rig::*;
use crate::{
    model::{BeaconId, Channel, Endpoint, Fault, Fetched, PolicyUpdate, PushRecord, SavedState},
    qmail::database::Bookmark,
    store::{Durability, StateKey, Store},
    view::{Cause, MailProgress, PushService, Removal},
};

const TIME: &str = "2026-12-29T07:16:28Z";
const GUID: [u8; 16] = [7; 16];

/// Every part of `stored` survives being read and written again. New fields may join it.
#[track_caller]
fn assert_read_whole<T: Serialize + DeserializeOwned>(stored: Value) {
    let written = json!(serde_json::from_value::<T>(stored.clone()).unwrap());
    match stored.as_object() {
        Some(fields) => fields.iter().for_each(|(name, value)| assert_eq!(&written[name], value, "{name}")),
        None => assert_eq!(written, stored),
    }
}

fn column(rig: &Rig, sql: &str) -> Vec<String> {
    let database = Connection::open(rig.database()).unwrap();
    database.prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn the_names_of_state_keys() {
    let (rig, beacon_id) = (Rig::new(&[]), BeaconId { mailbox: ADDRESS, raida: RaidaId::try_from(11).unwrap() });
    rig.home.create().unwrap();
    let mut store = Store::open(&rig.home).unwrap();
    for (key, name) in [
        (StateKey::SavedState(beacon_id), "51.254@bit/beacon 11"),
        (StateKey::OutageStart(beacon_id), "51.254@bit/outage start 11"),
        (StateKey::Moved(beacon_id), "51.254@bit/moved 11"),
        (StateKey::AnsweredAt(beacon_id), "51.254@bit/answered at 11"),
        (StateKey::OutdatedExport(ADDRESS), "51.254@bit/outdated export"),
        (StateKey::Bookmark(ADDRESS), "51.254@bit/bookmark"),
        (StateKey::Unsent(ADDRESS), "51.254@bit/unsent"),
        (StateKey::CollectedThrough(ADDRESS), "51.254@bit/collected through"),
        (StateKey::OutageLevels(ADDRESS), "51.254@bit/outage levels"),
        (StateKey::ClockSetBy(ADDRESS), "51.254@bit/clock set by"),
        (StateKey::TakenOverAt(ADDRESS), "51.254@bit/taken over at"),
        (StateKey::UnsavedPolicyUpdates, "/unsaved lessons"),
        (StateKey::SnoozedUntil, "/snoozed until"),
        (StateKey::KnownUntil, "/known until"),
        (StateKey::DatabaseId, "/database id"),
        (StateKey::Push(PushService::Ntfy), "/push ntfy"),
        (StateKey::Push(PushService::Webhook), "/push webhook"),
        (StateKey::Push(PushService::Heartbeat), "/push heartbeat"),
        (StateKey::Push(PushService::Alarm), "/push alarm"),
    ] {
        store.write(Durability::Crash, |db| db.set(&key, &name)).unwrap();
        assert_eq!(column(&rig, &format!("SELECT mailbox || '/' || name FROM facts WHERE value = '{name:?}'")), [name]);
    }
}

#[test]
fn the_fields_and_spellings_in_stored_json() {
    assert_read_whole::<SavedState>(json!({
        "endpoint": "beacon.test:1", "cursor": [1, 2, 3, 4, 5, 6, 7, 8], "cursor_tell": [GUID, 5], "caught_up": true,
        "backlog_through": [1, 1, 1, 1, 1, 1, 1, 1], "accounted_for": { "newest_publish": 5, "retained": 2 },
        "has_counted_mail": true, "newest_sent": 5, "last_covered": [5, TIME], "reply_lost_at": TIME,
        "last_contact": { "ours": TIME, "theirs": 5 }, "last_sweep": TIME, "seen_here": 3, "checkpoint": [5, 2],
        "gone_through_id": 1, "was_proven": true, "peeks_begun": 2, "is_fetching": true, "may_hold_diverted_mail": true,
        "last_test": [{ "daemon": { "pid": 1, "started": 2 }, "newest_tell": GUID }, "not_listed"],
        "last_break": [{ "pid": 1, "started": 2 }, TIME],
    }));
    assert_read_whole::<Fetched>(json!({
        "guid": GUID, "sent": 5, "content": [1, 2], "published_after": TIME, "fetched": TIME, "batch": 1,
        "asked_since": 4, "losses": 1, "is_missing": true,
    }));
    assert_read_whole::<Bookmark>(json!({ "tell": [3, GUID] }));
    assert_read_whole::<BeaconId>(json!({ "mailbox": "51.254@bit", "raida": 11 }));
    assert_read_whole::<Endpoint>(json!({ "host": "beacon.test", "port": 1 }));
    assert_read_whole::<Vec<PolicyUpdate>>(json!([
        "Ban", { "Unban": TIME }, "Suspend", { "UseAllowance": 1 }, "RestoreAllowance", "Tested", "Proven",
        "QmailCollected", "UserAsked", "UserWithdrew", "Type4Worked", "UserAllowedType1",
        { "UserRetests": TIME },
    ]));
    let failure = json!({ "id": "push-no-answer", "arguments": [] });
    assert_read_whole::<PushRecord>(
        json!({ "last_delivered": TIME, "failure": failure, "alarm": { "id": "a", "due": 5 } }),
    );
    assert_read_whole::<Vec<tellwatch_words::Value>>(json!([
        { "text": "" }, { "number": 1 }, { "seconds": 1 }, { "bytes": 1 }, { "time": TIME }, { "day_and_time": TIME },
        { "message": failure }, { "list": [] },
    ]));
    assert_read_whole::<Vec<Cause>>(json!([
        "no_network",
        "dns",
        "refused",
        "timeout",
        "closed",
        "key_refused",
        "coin_unknown",
        "wrong_raida",
        "rate_limited",
        "server_error",
        "bad_reply",
        "cannot_store",
        "key_missing",
        "key_locked",
    ]));
    assert_read_whole::<Vec<MailProgress>>(json!(["announced", "collected", "downloaded", "read"]));
    assert_read_whole::<Vec<Removal>>(json!(["binned", "deleted"]));
    let channels =
        [Channel::Lines, Channel::Desktop, Channel::Push(PushService::Ntfy), Channel::Push(PushService::Webhook)];
    assert_eq!(channels.map(Channel::bit), [1, 2, 4, 8]);
}

/// Their types are private, so the engine itself has to write them.
#[test]
fn the_fields_of_outages_and_of_unsent_mail() {
    let mut rig = Rig::watching(&[Kind::MODERN]);
    let stored = |rig: &Rig, name: &str| -> Value {
        serde_json::from_str(&column(rig, &format!("SELECT value FROM facts WHERE name = '{name}'"))[0]).unwrap()
    };
    rig.qmail.send_in_vain(&Mail::numbered(1), &[Coin::new(1, 500)], "");
    rig.host(0).set_path(Path::Refused);
    let levels = stored(rig.pass(HOUR), "outage levels");
    assert_eq!(levels["reached"], "blind");
    assert_eq!(levels["notified"], json!({ "desktop": "blind", "ntfy": "blind", "webhook": "blind" }));
    let raised = json!({ hex::encode(Mail::numbered(1).guid): { "warning_id": 1, "has_failed": false } });
    assert_eq!(stored(&rig, "unsent"), raised);
}

/// A stored message is its id and its arguments, and is put into words only when it is shown.
#[test]
fn the_codes_and_messages_of_stored_warnings_and_failures() {
    for code in [
        "deletes_on_fetch",
        "gap",
        "odd_record",
        "unsent_mail",
        "database_rebuilt",
        "download_failed",
        "export_outdated",
    ] {
        assert!(Fault::stored_as(code).is_some(), "{code}");
    }
    let messages = "fault-mail_deleted raida loss, fault-mail_lost raida loss, fault-mail_taken raida count mails, \
        fault-gap raida away kept, fault-cursor_expired raida, fault-record_passed raida, fault-rebuilt, \
        fault-mail_pending mail since, fault-mail_failed mail since, loss-named mailbox count mails, loss-none mailbox, \
        loss-named-before mailbox, mail-taken-one sender sent, unsent-mail recipients, unsent-recipients-unknown, \
        unsent-mail.subject recipients subject, beside first second, list-more count, push-moved status, \
        push-not-allowed status, push-unknown-address status, push-too-many status, push-server-error status, \
        push-server-too-old, push-no-such-host, push-untrusted, push-unreachable cause, push-proxy, push-no-answer, \
        push-forbidden, push-not-ntfy, push-wrong-topic, push-self-signed, flaw-port, title-not-sent, \
        title-not-sent.subject subject, title-not-sent.to recipients, title-lost, title-lost.from sender, \
        title-lost.several count, title-not-downloaded, title-not-downloaded.from sender, \
        fault-download_failed mail servers, download-servers-answer time, download-servers-down servers time, \
        download-servers-lack-it, download-servers-unknown, fault-export_outdated mailbox";
    for mut names in messages.split(", ").map(str::split_whitespace) {
        let id = names.next().unwrap();
        let words = names.fold(Message::new(id), |message, argument| message.with(argument, 2)).in_english();
        // An unknown message is shown as its id, and a missing argument in braces.
        assert!(words != id && !words.contains('{'), "{id}: {words}");
    }
}
