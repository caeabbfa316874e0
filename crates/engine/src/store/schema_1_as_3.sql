-- Lets a reader see version 1 as version 3, without migrating it under a watcher of that release.
CREATE TEMP VIEW tells AS SELECT *, NULL AS servers, NULL AS spare_servers, 0 AS taken, NULL AS removed,
    iif(attachments = 0, size, NULL) AS total_size, iif(subject IS NULL, NULL, 'downloaded') AS progress
    FROM main.tells;
CREATE TEMP VIEW spans AS SELECT *, 0 AS is_ours FROM main.spans;
