-- The body and all other files, where the manifest says.
ALTER TABLE tells ADD total_size INTEGER;
-- How many of `servers` a download can do without.
ALTER TABLE tells ADD spare_servers INTEGER;
-- What has become of it in QMail, spelt as in the JSON. `progress` is NULL until QMail is seen to have it.
ALTER TABLE tells ADD progress TEXT;
ALTER TABLE tells ADD removed TEXT;

-- Version 1 kept only the subject, which QMail has once it has downloaded the mail.
UPDATE tells SET total_size = iif(attachments = 0, size, NULL), progress = CASE
    WHEN qmail_email IS NOT NULL OR subject IS NOT NULL THEN 'downloaded'
    WHEN qmail_tell IS NOT NULL THEN 'collected'
END;
ALTER TABLE tells DROP qmail_tell;
ALTER TABLE tells DROP qmail_email;

CREATE INDEX tells_to_download ON tells (mailbox) WHERE progress = 'collected' AND removed IS NULL;

-- What has been fetched from a beacon without Status, and should still be there. `guid` and `record` are JSON.
CREATE TABLE fetched (
    mailbox TEXT NOT NULL,
    raida INTEGER NOT NULL,
    guid TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (mailbox, raida, guid)
) WITHOUT ROWID;
REPLACE INTO fetched SELECT mailbox, CAST(substr(name, 8) AS INTEGER), witness.value -> 'guid', witness.value
    FROM facts, json_each(facts.value, '$.witnesses') AS witness WHERE name LIKE 'beacon %';

-- One bit for each push service that has been told of it.
ALTER TABLE tells ADD pushed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE warnings ADD pushed INTEGER NOT NULL DEFAULT 0;
