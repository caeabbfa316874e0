-- Lets a reader see version 1 as version 2, without migrating it under a watcher of the first release.
CREATE TEMP VIEW tells AS SELECT *, NULL AS servers, 0 AS taken, NULL AS qmail_tell, NULL AS qmail_email FROM main.tells;
CREATE TEMP VIEW spans AS SELECT *, 0 AS is_ours FROM main.spans;
