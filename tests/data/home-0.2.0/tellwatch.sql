-- A dump of the database that Tellwatch 0.2.0 wrote beside simulated beacons.
PRAGMA journal_mode = WAL;
BEGIN TRANSACTION;
CREATE TABLE facts (
    mailbox TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (mailbox, name)
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('51.254@bit','beacon 11','{"endpoint":"127.0.0.1:36713","cursor":[0,0,0,0,0,0,0,0],"cursor_tell":null,"caught_up":true,"backlog_through":null,"accounted_for":null,"has_counted_mail":false,"newest_sent":1798528590,"witnesses":[{"guid":[86,67,239,138,126,126,126,126,126,126,126,126,0,0,0,1],"sent":1798442188,"published_after":"2026-12-28T07:16:28Z","fetched":"2026-12-29T07:16:30.347666162Z","asked_since":0},{"guid":[207,74,190,48,126,126,126,126,126,126,126,126,0,0,0,2],"sent":1798528590,"published_after":"2026-12-29T07:16:30.347666162Z","fetched":"2026-12-29T07:16:30.360845936Z","asked_since":0},{"guid":[184,77,142,166,126,126,126,126,126,126,126,126,0,0,0,3],"sent":1798528590,"published_after":"2026-12-29T07:16:30.360845936Z","fetched":"2026-12-29T07:16:31.360119513Z","asked_since":0}],"lost_a_reply":false,"reply_lost_at":null,"last_contact":{"ours":"2026-12-29T07:16:29.345512012Z","theirs":null},"last_sweep":"2026-12-29T07:16:30.347666162Z","seen_here":3,"checkpoint":null,"gone_through_id":0,"held_from_id":1}');
INSERT INTO "facts" VALUES('51.254@bit','beacon 14','{"endpoint":"127.0.0.1:44575","cursor":[0,0,0,0,0,0,0,0],"cursor_tell":null,"caught_up":true,"backlog_through":null,"accounted_for":null,"has_counted_mail":false,"newest_sent":1798528591,"witnesses":[],"lost_a_reply":false,"reply_lost_at":null,"last_contact":{"ours":"2026-12-29T07:16:29.349808802Z","theirs":null},"last_sweep":null,"seen_here":1,"checkpoint":null,"gone_through_id":4,"held_from_id":null}');
INSERT INTO "facts" VALUES('51.254@bit','bookmark','{"tell":null,"email":[1,[184,77,142,166,126,126,126,126,126,126,126,126,0,0,0,3]]}');
INSERT INTO "facts" VALUES('51.254@bit','client tell id','0');
CREATE TABLE round_trips (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (mailbox, raida, at_ms)
) WITHOUT ROWID;
INSERT INTO "round_trips" VALUES('51.254@bit',11,1798528588340,0);
INSERT INTO "round_trips" VALUES('51.254@bit',14,1798528588341,1);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mailbox TEXT NOT NULL,
    is_for_mail INTEGER NOT NULL,
    -- JSON: the variables that it is given.
    details TEXT NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    -- Milliseconds after this watcher's start.
    due_ms INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE spans (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    start_ms INTEGER NOT NULL,
    end_ms INTEGER NOT NULL,
    -- JSON: the cause of the trouble, or null while reachable.
    cause TEXT NOT NULL, is_ours INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (mailbox, raida, start_ms)
) WITHOUT ROWID;
INSERT INTO "spans" VALUES('51.254@bit',11,1798528589345,1798528601391,'null',0);
INSERT INTO "spans" VALUES('51.254@bit',14,1798528589349,1798528601391,'null',0);
CREATE TABLE tells (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mailbox TEXT NOT NULL,
    -- Rows committed together share this, and are announced together.
    batch INTEGER NOT NULL,
    -- NULL if learned from the official client.
    raida INTEGER,
    -- One bit for each RAIDA on which it was seen.
    sightings INTEGER NOT NULL DEFAULT 0,
    -- NULL for mail that was only counted, where `retained` is the beacon's count.
    guid BLOB,
    retained INTEGER,
    tell_type INTEGER NOT NULL DEFAULT 0,
    sender_denomination INTEGER,
    sender_serial INTEGER,
    -- These three are the version. `manifest_crc` is NULL until a beacon has shown the record.
    sent INTEGER,
    size INTEGER,
    manifest_crc INTEGER,
    attachments INTEGER,
    subject TEXT,
    arrived INTEGER NOT NULL,
    edit INTEGER NOT NULL DEFAULT 0,
    backlog INTEGER NOT NULL DEFAULT 0,
    -- Counts as new mail.
    unseen INTEGER NOT NULL,
    -- The event line is still owed.
    to_announce INTEGER NOT NULL DEFAULT 1,
    -- The desktop notification is still owed.
    to_notify INTEGER NOT NULL
, servers INTEGER, taken INTEGER NOT NULL DEFAULT 0, qmail_tell INTEGER, qmail_email INTEGER, alert INTEGER);
INSERT INTO "tells" VALUES(1,'51.254@bit',1,11,2048,X'5643EF8A7E7E7E7E7E7E7E7E00000001',NULL,0,1,258,1798442188,2048,3076703292,0,NULL,1798528590,0,1,0,0,0,1,0,NULL,NULL,NULL);
INSERT INTO "tells" VALUES(2,'51.254@bit',2,11,2048,X'CF4ABE307E7E7E7E7E7E7E7E00000002',NULL,0,1,258,1798528590,2048,3076703292,0,NULL,1798528590,0,0,0,0,0,1,0,NULL,NULL,NULL);
INSERT INTO "tells" VALUES(3,'51.254@bit',3,11,2048,X'B84D8EA67E7E7E7E7E7E7E7E00000003',NULL,0,1,258,1798528590,2048,3076703292,0,'Lunch?',1798528591,0,0,1,0,0,1,0,NULL,1,NULL);
INSERT INTO "tells" VALUES(4,'51.254@bit',4,14,16384,X'26291B057E7E7E7E7E7E7E7E00000004',NULL,0,1,258,1798528591,2048,3076703292,0,NULL,1798528592,0,0,1,0,0,1,1,NULL,NULL,NULL);
CREATE TABLE warnings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mailbox TEXT,
    raida INTEGER,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    to_announce INTEGER NOT NULL DEFAULT 1,
    to_notify INTEGER NOT NULL DEFAULT 1
, words TEXT);
INSERT INTO "warnings" VALUES(1,'51.254@bit',14,'deletes_on_fetch','RAIDA 14 is outdated and deletes mail that is fetched, so Tellwatch has stopped fetching there. QMail may never get 1 mail: from 1.2@byte (sent 29 Dec, 07:16). Ask for it to be sent again.',0,0,'{"arguments":[["raida",{"number":14}],["count",{"number":1}],["mails",{"list":[{"message":{"arguments":[["sender",{"text":"1.2@byte"}],["sent",{"day_and_time":"2026-12-29T07:16:31Z"}]],"id":"mail-taken-one"}}]}]],"id":"fault-mail_taken"}');
CREATE INDEX tells_by_guid ON tells (guid);
CREATE INDEX tells_unseen ON tells (mailbox) WHERE unseen;
CREATE INDEX tells_to_announce ON tells (batch) WHERE to_announce;
CREATE INDEX tells_to_notify ON tells (backlog) WHERE to_notify;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tells',4);
INSERT INTO "sqlite_sequence" VALUES('warnings',1);
COMMIT;
PRAGMA user_version = 2;
