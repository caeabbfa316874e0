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
CREATE INDEX tells_by_guid ON tells (guid);
CREATE INDEX tells_unseen ON tells (mailbox) WHERE unseen;
CREATE INDEX tells_to_announce ON tells (batch) WHERE to_announce;
CREATE INDEX tells_to_notify ON tells (backlog) WHERE to_notify;

-- Warnings that must reach the user even across a crash.
CREATE TABLE warnings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mailbox TEXT,
    raida INTEGER,
    code TEXT NOT NULL,
    message TEXT NOT NULL,
    to_announce INTEGER NOT NULL DEFAULT 1,
    to_notify INTEGER NOT NULL DEFAULT 1
);

-- Small JSON values, such as a beacon's cursor. `mailbox` is empty for those that belong to none.
CREATE TABLE facts (
    mailbox TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (mailbox, name)
) WITHOUT ROWID;

CREATE TABLE spans (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    start_ms INTEGER NOT NULL,
    end_ms INTEGER NOT NULL,
    -- JSON: the cause of the trouble, or null while reachable.
    cause TEXT NOT NULL,
    PRIMARY KEY (mailbox, raida, start_ms)
) WITHOUT ROWID;

CREATE TABLE round_trips (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (mailbox, raida, at_ms)
) WITHOUT ROWID;
