-- One bit for each channel that has yet to deliver the row: 1 for the event lines, 2 for the desktop, and the rest for
-- the push services. This column replaces `to_announce`, `to_notify` and `pushed`.
ALTER TABLE tells ADD pending INTEGER NOT NULL DEFAULT 255;
UPDATE tells SET pending = to_announce | ((to_notify AND NOT backlog) << 1) | iif(unseen, (~pushed << 2) & 255, 0);
DROP INDEX tells_to_announce;
DROP INDEX tells_to_notify;
ALTER TABLE tells DROP to_announce;
ALTER TABLE tells DROP to_notify;
ALTER TABLE tells DROP pushed;
CREATE INDEX tells_to_print ON tells (batch) WHERE pending & 1;
CREATE INDEX tells_pending ON tells (pending) WHERE pending;

ALTER TABLE warnings ADD pending INTEGER NOT NULL DEFAULT 255;
UPDATE warnings SET pending = to_announce | (to_notify << 1) | ((~pushed << 2) & 255);
ALTER TABLE warnings DROP to_announce;
ALTER TABLE warnings DROP to_notify;
ALTER TABLE warnings DROP pushed;

-- Versions 2 and 3 had a field for each channel that was told of an outage. Version 1 only had a flag.
INSERT OR IGNORE INTO facts SELECT mailbox, 'outage levels', '{"reached":"partial","told":"partial"}'
    FROM facts WHERE name = 'outage announced' AND value = 'true';
UPDATE facts SET value = json_object('reached', value ->> 'reached', 'notified', json_object(
    'desktop', value ->> 'told',
    'ntfy', coalesce(value ->> 'told_by_ntfy', 'up'),
    'webhook', coalesce(value ->> 'told_by_webhook', 'up')
)) WHERE name = 'outage levels';
DELETE FROM facts WHERE name IN ('outage announced', 'client tell id');

-- The records that came from versions 1 and 2 lack these fields.
UPDATE fetched SET record = json_insert(
    record, '$.content', json('[0,0]'), '$.batch', 0, '$.asked_since', 0, '$.losses', 0, '$.is_missing', json('false')
) WHERE json_valid(record);

-- Version 3 used the same sequence id for every alarm on the ntfy server.
UPDATE facts SET value = json_set(value, '$.alarm', json_object('id', 'tellwatch-alarm', 'due', value ->> 'alarm_due'))
    WHERE name = 'push alarm' AND value ->> 'alarm_due' IS NOT NULL;

-- Row ids start again in a new database. This value tells one database's rows from another's.
REPLACE INTO facts VALUES ('', 'database id', json_quote(hex(randomblob(8))));

-- The sender's address and the subject, without letter case and accents. `mod.rs` supplies the function.
ALTER TABLE tells ADD search_text TEXT;
UPDATE tells SET search_text = search_text(sender_denomination, sender_serial, subject);
CREATE INDEX tells_by_time ON tells (
    iif(arrived - sent BETWEEN 0 AND 2592000, sent, arrived), id,
    unseen, mailbox, search_text
);

-- QMail has given up downloading the mail. `warning` is the id of the warning about that, or 0 if none is needed.
ALTER TABLE tells ADD download_failed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tells ADD warning INTEGER;
CREATE INDEX tells_to_warn_of ON tells (guid) WHERE download_failed AND warning IS NULL;

-- A warning about a mail that needs action has a title among its arguments.
UPDATE warnings SET words = json_insert(words, '$.arguments[#]', json_array('title', json_object('message', json_object(
    'id', iif(code = 'unsent_mail', 'title-not-sent', 'title-lost'), 'arguments', json_array()
)))) WHERE json_valid(words) AND (code = 'unsent_mail' OR code = 'deletes_on_fetch' AND message LIKE '%may never get%');
