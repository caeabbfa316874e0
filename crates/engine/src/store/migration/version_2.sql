-- One bit for each RAIDA that stores the mail. NULL until a beacon has shown the record.
ALTER TABLE tells ADD servers INTEGER;
-- A beacon deleted it when we fetched it.
ALTER TABLE tells ADD taken INTEGER NOT NULL DEFAULT 0;
-- Its rows in QMail's tables of Tells and of mail, by which a change there is looked up.
ALTER TABLE tells ADD qmail_tell INTEGER;
ALTER TABLE tells ADD qmail_email INTEGER;
-- The notification that told of it.
ALTER TABLE tells ADD alert INTEGER;

-- JSON: the message and its arguments. `message` has the same in English.
ALTER TABLE warnings ADD words TEXT;

-- Our own network was down.
ALTER TABLE spans ADD is_ours INTEGER NOT NULL DEFAULT 0;

-- Runs of the user's commands that are still owed.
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
