-- One bit for each channel that has yet to deliver the row: 1 for the event lines, 2 for the desktop, and the rest for
-- the push services. This column replaces `to_announce`, `to_notify` and `pushed`.
ALTER TABLE tells ADD pending INTEGER NOT NULL DEFAULT 255;
UPDATE tells SET pending = to_announce | (to_notify << 1) | iif(unseen, (~pushed << 2) & 255, 0);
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
