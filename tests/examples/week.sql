CREATE TEMP TABLE hours AS
WITH RECURSIVE counted(ago) AS (SELECT 1 UNION ALL SELECT ago + 1 FROM counted WHERE ago < 166)
SELECT mailbox, raida, ago, first_ms - ago * 3600000 AS start_ms
FROM counted, (SELECT mailbox, raida, min(start_ms) AS first_ms FROM spans GROUP BY mailbox, raida)
WHERE ago > 24 OR ago NOT BETWEEN 11 AND 16;

INSERT INTO spans (mailbox, raida, start_ms, end_ms, cause)
SELECT mailbox, raida, start_ms, start_ms + 3600000, iif(raida = 14 AND ago IN (5, 70), '"timeout"', 'null') FROM hours;

INSERT INTO round_trips SELECT mailbox, raida, start_ms, 3 * raida + ago * 7 % 11 FROM hours;
