-- Lets a reader see version 2 as version 3, without migrating it under a watcher of that release.
CREATE TEMP VIEW tells AS SELECT *, NULL AS spare_servers, NULL AS removed,
    iif(attachments = 0, size, NULL) AS total_size,
    CASE
        WHEN qmail_email IS NOT NULL OR subject IS NOT NULL THEN 'downloaded'
        WHEN qmail_tell IS NOT NULL THEN 'collected'
    END AS progress
    FROM main.tells;
