// Generated from crates/engine/src/view. Do not edit.

export type Snapshot = { verdict: Verdict, mailboxes: Array<MailboxView>, 
/**
 * Things to know that belong to no single row, most serious first.
 */
notices: Array<Notice>, snoozed_until: string | null, 
/**
 * Notifications are being held by the quiet hours.
 */
quiet_hours_now: boolean, preferences: Preferences, 
/**
 * Rises whenever the list of Tells changes.
 */
tells_revision: number, demo: boolean, };

export type Verdict = { icon: Icon, 
/**
 * Over all mailboxes that are not paused.
 */
coverage: Coverage, 
/**
 * Something is wrong, rather than still starting, paused or not set up.
 */
trouble: boolean, unseen: number, 
/**
 * "No new mail", "3 new", "Can't check for mail since 14:02".
 */
headline: string, 
/**
 * "both beacons watching", "RAIDA 14 unreachable for 12 min".
 */
detail: string, };

export type Icon = "quiet" | "new_mail" | "new_mail_and_trouble" | "partly_watched" | "not_watching" | "snoozed";

export type Coverage = "full" | "partial" | "none";

export type MailboxView = { address: string, name: string | null, paused: boolean, coverage: Coverage, 
/**
 * Null from `check`, which fetches nothing, and while the database cannot be read.
 */
unseen: number | null, 
/**
 * The user has agreed to fetching from beacons that cannot say whether they keep mail.
 */
legacy_fetch: boolean, 
/**
 * The official client's database is being read.
 */
beside_client: boolean, 
/**
 * The coin file or folder that the keys are read from.
 */
source: string, 
/**
 * The keys are missing or refused, and only the user can say where QMail's data folder is.
 */
needs_folder: boolean, beacons: Array<BeaconView>, };

export type BeaconView = { raida: number, state: State, cause: Cause | null, mode: Mode | null, 
/**
 * This computer's clock minus the beacon's. Null where the beacon cannot say.
 */
skew_seconds: number | null, retained: number | null, rtt_ms: number | null, last_contact: string | null, 
/**
 * When the state began.
 */
since: string, 
/**
 * When mail was last looked for, in the modes that poll.
 */
last_look: string | null, 
/**
 * How many Tells we have seen on this beacon.
 */
seen_here: number, endpoint: string, endpoint_source: EndpointSource, 
/**
 * "watching", "unreachable for 12 min", "not watching for mail".
 */
summary: string, 
/**
 * One sentence on what the state means.
 */
meaning: string, 
/**
 * One sentence on what to do, if anything.
 */
advice: string | null, 
/**
 * What exactly failed, for support.
 */
error: string | null, 
/**
 * What can slip here, and other warnings that hold now.
 */
caveats: Array<string>, 
/**
 * How far the last attempt got.
 */
steps: Array<Step>, 
/**
 * Agreeing to fetching would let this beacon be watched.
 */
needs_agreement: boolean, catching_up: Progress | null, status: StatusView | null, };

export type State = "connecting" | "reachable" | "unreachable" | "rejected" | "faulty" | "no_key";

export type Cause = "no_network" | "dns" | "refused" | "timeout" | "closed" | "key_refused" | "coin_unknown" | "wrong_raida" | "rate_limited" | "server_error" | "bad_reply" | "cannot_store" | "key_missing" | "key_locked";

export type Mode = "wait" | "ping" | "peek" | "count" | "health";

export type EndpointSource = "setting" | "raida_ips_csv" | "built_in";

export type Step = { stage: Stage, outcome: StepOutcome, };

export type Stage = "name" | "connection" | "answer" | "key" | "mail_watch";

export type StepOutcome = "passed" | "failed" | "not_reached";

export type Progress = { done: number, total: number, };

export type StatusView = { version: number, device_id_seen: number, commands: Array<string>, server_time: string, retained_count: number, oldest_publish: string | null, newest_publish: string | null, newest_cursor: string, unacked_count: number, max_hold_seconds: number, sweep_seconds: number, max_response_bytes: number, max_records: number, parked_polls: number, retention_days: number, };

export type Notice = { code: string, message: string, 
/**
 * Set where the notice stays until the user dismisses it.
 */
dismiss_id: number | null, };

export type TellView = { id: number, mailbox: string, 
/**
 * Null if learned from the official client.
 */
raida: number | null, 
/**
 * Null, like `sender`, for mail that a beacon in `count` mode only counted.
 */
guid: string | null, kind: 'mail' | 'receipt' | 'deletion' | 'other', sender: string | null, sender_name: string | null, subject: string | null, size: number | null, attachments: number | null, 
/**
 * By the sender's clock.
 */
sent: string | null, 
/**
 * By this computer's clock.
 */
arrived: string, edit: boolean, 
/**
 * It was there before the mailbox was added.
 */
backlog: boolean, blocked: boolean, 
/**
 * It counts as new.
 */
unseen: boolean, };

export type History = { spans: Array<Span>, round_trips: Array<RoundTrip>, };

export type Span = { from: string, to: string, state: State, cause: Cause | null, 
/**
 * The state in words, such as "unreachable: connection refused".
 */
words: string, };

export type RoundTrip = { at: string, ms: number, };

export type Request = { "type": "snapshot" } | { "type": "tells", before_id: number | null, limit: number, } | { "type": "history", mailbox: string, raida: number, } | { "type": "report" } | { "type": "check_now" } | { "type": "mark_seen", id: number, } | { "type": "mark_all_seen", through_id: number, } | { "type": "snooze", until: string | null, } | { "type": "dismiss", id: number, } | { "type": "set_preferences", preferences: Preferences, } | { "type": "find", path: string | null, } | { "type": "add", path: string, address: string | null, } | { "type": "edit", mailbox: string, name: string | null, paused: boolean | null, legacy_fetch: boolean | null, } | { "type": "remove", mailbox: string, } | { "type": "test_notification" } | { "type": "copy_report" } | { "type": "open_panel" } | { "type": "quit" };

export type Preferences = { sound: boolean, 
/**
 * Notifications and the menu name neither sender nor subject.
 */
hide_details: boolean, outage_alerts: boolean, quiet_hours: QuietHours | null, };

export type QuietHours = { from: string, to: string, };

export type Findings = { mailboxes: Array<Found>, 
/**
 * A sentence for each file that could not be used.
 */
skipped: Array<string>, };

export type Found = { 
/**
 * Null for a coin that is locked with a password.
 */
address: string | null, 
/**
 * What to pass to `Add`.
 */
path: string, };
