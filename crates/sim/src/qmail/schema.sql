PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS qmail_contacts (
    serial_number INTEGER PRIMARY KEY, denomination INTEGER, first_name TEXT, last_name TEXT,
    trust_level INTEGER DEFAULT 0, is_favorite INTEGER DEFAULT 0
);
CREATE TABLE IF NOT EXISTS qmail_received_tells (
    id INTEGER PRIMARY KEY AUTOINCREMENT, file_guid BLOB UNIQUE, sender_sn INTEGER, sender_denomination INTEGER,
    tell_type INTEGER, total_file_size INTEGER, timestamp INTEGER, downloaded INTEGER DEFAULT 0,
    is_trashed INTEGER DEFAULT 0, manifest_version INTEGER, manifest_file_count INTEGER, manifest_entry_size INTEGER,
    manifest_blob BLOB, server_list_json TEXT, locker_code BLOB
);
CREATE TABLE IF NOT EXISTS qmail_emails (
    email_id BLOB PRIMARY KEY, subject TEXT, is_read INTEGER, is_trashed INTEGER DEFAULT 0, folder INTEGER
);
CREATE TABLE IF NOT EXISTS qmail_sent_emails (
    file_guid BLOB PRIMARY KEY, subject TEXT, recipients TEXT, timestamp INTEGER
);
CREATE TABLE IF NOT EXISTS qmail_pending_tells (
    id INTEGER PRIMARY KEY AUTOINCREMENT, file_guid BLOB, recipient_sn INTEGER, recipient_denomination INTEGER,
    beacon_raida INTEGER, status TEXT, retry_count INTEGER DEFAULT 0, last_error TEXT, created_at INTEGER,
    last_attempt INTEGER, tell_context_blob BLOB
);
