-- A dump of the database that Tellwatch 0.1.0 wrote beside simulated beacons.
PRAGMA journal_mode = WAL;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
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
);
INSERT INTO tells VALUES(1,'51.254@bit',1,11,2048,X'cf4abe307e7e7e7e7e7e7e7e00000002',NULL,0,1,258,1798289017,2048,3076703292,0,NULL,1798289017,0,0,0,0,0);
INSERT INTO tells VALUES(2,'51.254@bit',2,11,2048,X'5643ef8a7e7e7e7e7e7e7e7e00000001',NULL,0,1,258,1798202615,2048,3076703292,0,NULL,1798289023,0,1,0,0,0);
INSERT INTO tells VALUES(3,'51.254@bit',3,11,2048,X'b84d8ea67e7e7e7e7e7e7e7e00000003',NULL,0,1,258,1798289017,2048,3076703292,0,'Lunch?',1798289024,0,0,1,0,0);
INSERT INTO tells VALUES(4,'51.254@bit',4,14,16384,X'26291b057e7e7e7e7e7e7e7e00000004',NULL,0,1,258,1798289017,2048,3076703292,0,NULL,1798289024,0,0,1,0,0);
CREATE TABLE warnings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mailbox TEXT,
    raida INTEGER,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    to_announce INTEGER NOT NULL DEFAULT 1,
    to_notify INTEGER NOT NULL DEFAULT 1
);
INSERT INTO warnings VALUES(1,'51.254@bit',14,'deletes_on_fetch','RAIDA 14 is outdated and deletes mail that is fetched, so Tellwatch has stopped fetching there. QMail may never get 1 mail: from 1.2@byte, sent 26 Dec, 12:43. Ask for it to be sent again.',0,0);
CREATE TABLE facts (
    mailbox TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (mailbox, name)
) WITHOUT ROWID;
INSERT INTO facts VALUES('','keeping 127.0.0.1:41771','"keeps"');
INSERT INTO facts VALUES('','keeping 127.0.0.1:45503','"deletes"');
INSERT INTO facts VALUES('51.254@bit','beacon 11','{"endpoint":"127.0.0.1:41771","cursor":[0,0,0,0,0,0,0,0],"caught_up":true,"backlog_through":null,"accounted_for":null,"has_counted_mail":false,"witnesses":[{"guid":[207,74,190,48,126,126,126,126,126,126,126,126,0,0,0,2],"sender":[1,258],"sent":1798289017,"published_after":"2026-12-26T12:43:37.336082009Z","fetched":"2026-12-26T12:43:37.336082009Z"},{"guid":[184,77,142,166,126,126,126,126,126,126,126,126,0,0,0,3],"sender":[1,258],"sent":1798289017,"published_after":"2026-12-26T12:43:35.03708847Z","fetched":"2026-12-26T12:43:44.350725065Z"}],"probe_from":null,"deletes":false,"lost_a_reply":false,"last_contact":{"ours":"2026-12-26T12:43:35.338398875Z","theirs":null},"last_sweep":"2026-12-26T12:43:44.350729182Z","seen_here":3,"checkpoint":null,"gone_through_id":0}');
INSERT INTO facts VALUES('51.254@bit','beacon 14','{"endpoint":"127.0.0.1:45503","cursor":[0,0,0,0,0,0,0,0],"caught_up":false,"backlog_through":null,"accounted_for":null,"has_counted_mail":false,"witnesses":[],"probe_from":null,"deletes":true,"lost_a_reply":false,"last_contact":{"ours":"2026-12-26T12:43:35.337705204Z","theirs":null},"last_sweep":null,"seen_here":1,"checkpoint":null,"gone_through_id":0}');
INSERT INTO facts VALUES('51.254@bit','client tell id','0');
CREATE TABLE spans (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    start_ms INTEGER NOT NULL,
    end_ms INTEGER NOT NULL,
    -- JSON: the cause of the trouble, or null while reachable.
    cause TEXT NOT NULL,
    PRIMARY KEY (mailbox, raida, start_ms)
) WITHOUT ROWID;
INSERT INTO spans VALUES('51.254@bit',11,1798289016332,1798289029417,'null');
INSERT INTO spans VALUES('51.254@bit',14,1798289016333,1798289029417,'null');
CREATE TABLE round_trips (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (mailbox, raida, at_ms)
) WITHOUT ROWID;
INSERT INTO round_trips VALUES('51.254@bit',11,1798289015319,22);
INSERT INTO round_trips VALUES('51.254@bit',14,1798289015319,21);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('tells',4);
INSERT INTO sqlite_sequence VALUES('warnings',1);
CREATE INDEX tells_by_guid ON tells (guid);
CREATE INDEX tells_unseen ON tells (mailbox) WHERE unseen;
CREATE INDEX tells_to_announce ON tells (batch) WHERE to_announce;
CREATE INDEX tells_to_notify ON tells (backlog) WHERE to_notify;
COMMIT;
PRAGMA user_version = 1;
