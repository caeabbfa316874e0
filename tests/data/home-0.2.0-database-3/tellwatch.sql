-- A dump of the database that the last build of Tellwatch 0.2.0 wrote beside simulated beacons.
PRAGMA journal_mode = WAL;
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
, servers INTEGER, taken INTEGER NOT NULL DEFAULT 0, alert INTEGER, total_size INTEGER, spare_servers INTEGER, progress TEXT, removed TEXT, pushed INTEGER NOT NULL DEFAULT 0);
INSERT INTO tells VALUES(1,'51.254@bit',1,11,2048,X'5643ef8a7e7e7e7e7e7e7e7e00000001',NULL,0,1,258,1798521998,2048,3076703292,0,NULL,1798608400,0,1,0,0,0,1,0,NULL,2048,0,NULL,NULL,0);
INSERT INTO tells VALUES(2,'51.254@bit',2,11,2048,X'cf4abe307e7e7e7e7e7e7e7e00000002',NULL,0,1,258,1798608407,2048,3076703292,0,NULL,1798608407,0,0,0,0,0,1,0,NULL,2048,0,NULL,NULL,1);
INSERT INTO tells VALUES(3,'51.254@bit',3,11,2048,X'b84d8ea67e7e7e7e7e7e7e7e00000003',NULL,0,1,258,1798608410,2048,3076703292,0,'Lunch?',1798608410,0,0,1,0,0,1,0,NULL,2048,0,'downloaded',NULL,1);
INSERT INTO tells VALUES(4,'51.254@bit',4,14,16384,X'26291b057e7e7e7e7e7e7e7e00000004',NULL,0,1,258,1798608412,2048,3076703292,0,NULL,1798608413,0,0,1,0,0,1,1,NULL,2048,0,NULL,NULL,1);
CREATE TABLE warnings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mailbox TEXT,
    raida INTEGER,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    to_announce INTEGER NOT NULL DEFAULT 1,
    to_notify INTEGER NOT NULL DEFAULT 1
, words TEXT, pushed INTEGER NOT NULL DEFAULT 0);
INSERT INTO warnings VALUES(1,'51.254@bit',14,'deletes_on_fetch','RAIDA 14 is outdated and deletes mail that is fetched, so Tellwatch has stopped fetching there. For Home, QMail may never get 1 mail: from 1.2@byte (sent 30 Dec, 05:26). Ask for it to be sent again.',0,0,'{"arguments":[["raida",{"number":14}],["loss",{"message":{"arguments":[["mailbox",{"text":"Home"}],["count",{"number":1}],["mails",{"list":[{"message":{"arguments":[["sender",{"text":"1.2@byte"}],["sent",{"day_and_time":"2026-12-30T05:26:52Z"}]],"id":"mail-taken-one"}}]}]],"id":"loss-named"}}]],"id":"fault-mail_deleted"}',1);
CREATE TABLE facts (
    mailbox TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (mailbox, name)
) WITHOUT ROWID;
INSERT INTO facts VALUES('','push alarm','{"last_delivered":"2026-12-30T05:26:39.632853019Z","failure":null,"alarm_due":1798609899}');
INSERT INTO facts VALUES('','push ntfy','{"last_delivered":"2026-12-30T05:26:57.669443431Z","failure":null,"alarm_due":null}');
INSERT INTO facts VALUES('','push webhook','{"last_delivered":null,"failure":{"id":"push-unreachable","arguments":[["cause",{"text":"Connection refused"}]]},"alarm_due":null}');
INSERT INTO facts VALUES('','unsaved lessons','[]');
INSERT INTO facts VALUES('51.254@bit','beacon 11','{"endpoint":"127.0.0.1:36453","cursor":[0,0,0,0,0,0,0,0],"cursor_tell":null,"caught_up":true,"backlog_through":null,"accounted_for":null,"has_counted_mail":false,"newest_sent":1798608410,"last_covered":[0,"2026-12-30T05:26:40.625507057Z"],"lost_a_reply":false,"reply_lost_at":null,"last_contact":{"ours":"2026-12-30T05:26:39.624881521Z","theirs":null},"last_sweep":"2026-12-30T05:26:40.625507057Z","seen_here":3,"checkpoint":null,"gone_through_id":0}');
INSERT INTO facts VALUES('51.254@bit','beacon 14','{"endpoint":"127.0.0.1:45601","cursor":[0,0,0,0,0,0,0,0],"cursor_tell":null,"caught_up":true,"backlog_through":null,"accounted_for":null,"has_counted_mail":false,"newest_sent":1798608412,"last_covered":null,"lost_a_reply":false,"reply_lost_at":null,"last_contact":{"ours":"2026-12-30T05:26:39.625619445Z","theirs":null},"last_sweep":null,"seen_here":1,"checkpoint":null,"gone_through_id":4}');
INSERT INTO facts VALUES('51.254@bit','taken over at','"1970-01-01T00:00:00Z"');
CREATE TABLE spans (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    start_ms INTEGER NOT NULL,
    end_ms INTEGER NOT NULL,
    -- JSON: the cause of the trouble, or null while reachable.
    cause TEXT NOT NULL, is_ours INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (mailbox, raida, start_ms)
) WITHOUT ROWID;
INSERT INTO spans VALUES('51.254@bit',11,1798608399624,1798608413665,'null',0);
INSERT INTO spans VALUES('51.254@bit',11,1798608414645,1798608425689,'null',0);
INSERT INTO spans VALUES('51.254@bit',14,1798608399625,1798608413665,'null',0);
INSERT INTO spans VALUES('51.254@bit',14,1798608414668,1798608425689,'null',0);
CREATE TABLE round_trips (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (mailbox, raida, at_ms)
) WITHOUT ROWID;
INSERT INTO round_trips VALUES('51.254@bit',11,1798608398623,0);
INSERT INTO round_trips VALUES('51.254@bit',14,1798608398623,0);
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
INSERT INTO runs VALUES(1,'51.254@bit',1,'[["MAILBOX","51.254@bit"],["RAIDA","11"],["GUID","b84d8ea67e7e7e7e7e7e7e7e00000003"],["SENDER","1.2@byte"],["SENDER_NAME",""],["SUBJECT",""],["SIZE","2048"],["ATTACHMENTS","0"],["EDIT","false"],["MUTED","false"]]',2,32063);
INSERT INTO runs VALUES(2,'51.254@bit',1,'[["MAILBOX","51.254@bit"],["RAIDA","14"],["GUID","26291b057e7e7e7e7e7e7e7e00000004"],["SENDER","1.2@byte"],["SENDER_NAME",""],["SUBJECT",""],["SIZE","2048"],["ATTACHMENTS","0"],["EDIT","false"],["MUTED","false"]]',2,35042);
CREATE TABLE fetched (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    guid TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (mailbox, raida, guid)
) WITHOUT ROWID;
INSERT INTO fetched VALUES('51.254@bit',11,'[184,77,142,166,126,126,126,126,126,126,126,126,0,0,0,3]','{"asked_since":1798608407,"batch":2,"content":[2048,3076703292],"fetched":"2026-12-30T05:26:50.671824179Z","guid":[184,77,142,166,126,126,126,126,126,126,126,126,0,0,0,3],"is_missing":false,"losses":0,"published_after":"2026-12-30T05:26:40.625507057Z","sent":1798608410}');
INSERT INTO fetched VALUES('51.254@bit',11,'[207,74,190,48,126,126,126,126,126,126,126,126,0,0,0,2]','{"asked_since":0,"batch":1,"content":[2048,3076703292],"fetched":"2026-12-30T05:26:47.641638731Z","guid":[207,74,190,48,126,126,126,126,126,126,126,126,0,0,0,2],"is_missing":false,"losses":0,"published_after":"2026-12-30T05:26:40.625507057Z","sent":1798608407}');
INSERT INTO fetched VALUES('51.254@bit',11,'[86,67,239,138,126,126,126,126,126,126,126,126,0,0,0,1]','{"asked_since":0,"batch":0,"content":[2048,3076703292],"fetched":"2026-12-30T05:26:40.625507057Z","guid":[86,67,239,138,126,126,126,126,126,126,126,126,0,0,0,1],"is_missing":false,"losses":0,"published_after":"2026-12-29T05:26:38Z","sent":1798521998}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('tells',4);
INSERT INTO sqlite_sequence VALUES('runs',2);
INSERT INTO sqlite_sequence VALUES('warnings',1);
CREATE INDEX tells_by_guid ON tells (guid);
CREATE INDEX tells_unseen ON tells (mailbox) WHERE unseen;
CREATE INDEX tells_to_announce ON tells (batch) WHERE to_announce;
CREATE INDEX tells_to_notify ON tells (backlog) WHERE to_notify;
CREATE INDEX tells_to_download ON tells (mailbox) WHERE progress = 'collected' AND removed IS NULL;
COMMIT;
PRAGMA user_version = 3;
