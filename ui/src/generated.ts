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
tells_revision: number, demo: boolean, 
/**
 * The newest Tell's id, which is where "mark all as seen" stops.
 */
newest_id: number, 
/**
 * The catalogue in use, such as "de", and the locale for numbers and times, such as "de-AT".
 */
language: string, locale: string, 
/**
 * Null while the system's language is followed.
 */
language_setting: string | null, 
/**
 * The times that the quiet hours had when they were switched off.
 */
last_quiet_hours: QuietHours | null, muted: Array<ListedSender>, ignored: Array<ListedSender>, important: Array<ListedSender>, 
/**
 * The senders whom the user has named.
 */
named: Array<ListedSender>, 
/**
 * A RAIDA's web server is asked for the time, where its beacon does not give it.
 */
web_time: boolean, 
/**
 * The locale for dates and times, which `LC_TIME` can set apart.
 */
time_locale: string, };

export type Verdict = { icon: Icon, 
/**
 * Over all mailboxes that are not paused.
 */
coverage: Coverage, 
/**
 * Something is wrong, rather than still starting, paused or not set up.
 */
trouble: boolean, 
/**
 * A mail was not sent, was lost or could not be downloaded, and its warning has not been dismissed.
 */
needs_action: boolean, unseen: number, 
/**
 * "No new mail", "3 new", "Can't check for mail since 14:02".
 */
headline: string, 
/**
 * "both beacons watching", "RAIDA 14 unreachable for 12 min".
 */
detail: string, 
/**
 * What the headline says.
 */
claim: Claim, };

export type Icon = "quiet" | "new_mail" | "new_mail_and_trouble" | "needs_action" | "partly_watched" | "not_watching" | "snoozed";

export type Coverage = "full" | "partial" | "none";

export type MailboxView = { address: string, name: string | null, paused: boolean, coverage: Coverage, 
/**
 * Only a backup on standby keeps the coverage from being full.
 */
standby: boolean, 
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
needs_folder: boolean, beacons: Array<BeaconView>, 
/**
 * The program that "Open QMail" starts. Null where none was found, so the user must choose it.
 */
qmail_program: string | null, 
/**
 * The coin has a password.
 */
locked: boolean, 
/**
 * The user accepts that a locked coin's mail is noticed only while QMail is open.
 */
only_with_qmail: boolean, notify: Notify, 
/**
 * In place of the general ones.
 */
quiet_hours: QuietHours | null, 
/**
 * The times that its own had when they were switched off.
 */
last_quiet_hours: QuietHours | null, 
/**
 * Null until the main beacon answers.
 */
beacon_test: BeaconTest | null, };

export type BeaconView = { raida: number, state: State, cause: Cause | null, mode: Mode | null, 
/**
 * This computer's clock minus the beacon's. Null where neither the beacon nor its web server says.
 */
skew_seconds: number | null, skew_source: SkewSource | null, retained: number | null, rtt_ms: number | null, last_contact: string | null, 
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
 * Turning `legacy_fetch` on would let this beacon be watched.
 */
needs_agreement: boolean, catching_up: Progress | null, status: StatusView | null, 
/**
 * Finer than `cause`, where more is known: "our_network", "portal", "no_mail_service" and others.
 */
reason: string | null, 
/**
 * The buttons for `advice`, best first.
 */
remedies: Array<Remedy>, 
/**
 * The same for a terminal: a sentence that names the command.
 */
hint: string | null, 
/**
 * Only mail since `legacy_fetch` was turned on may be asked for here.
 */
earlier_unchecked: boolean, tone: Tone, 
/**
 * It is an untested backup, and the main beacon has given senders no reason to use it.
 */
standby: boolean, 
/**
 * The encryption type of the last Ping or Peek: 1 or 4.
 */
encryption: number | null, };

export type State = "connecting" | "reachable" | "unreachable" | "rejected" | "faulty" | "no_key";

export type Cause = "no_network" | "dns" | "refused" | "timeout" | "closed" | "key_refused" | "coin_unknown" | "wrong_raida" | "rate_limited" | "server_error" | "bad_reply" | "cannot_store" | "key_missing" | "key_locked";

export type Mode = "wait" | "ping" | "peek" | "count" | "health";

export type EndpointSource = "setting" | "raida_ips_csv" | "built_in";

export type Step = { stage: Stage, outcome: StepOutcome, };

export type Stage = "name" | "connection" | "answer" | "key" | "mail_watch";

export type StepOutcome = "passed" | "failed" | "not_reached";

export type Progress = { done: number, total: number, };

export type StatusView = { version: number, device_id_seen: number, commands: Array<string>, server_time: string, retained_count: number, oldest_publish: string | null, newest_publish: string | null, newest_cursor: string, unacked_count: number, max_hold_seconds: number, sweep_seconds: number, max_response_bytes: number, max_records: number, parked_polls: number, retention_days: number, };

export type Notice = { code: string, 
/**
 * Set where a mail needs action, such as "Not sent: Offer for the house".
 */
title: string | null, message: string, 
/**
 * Set where the notice stays until the user dismisses it.
 */
dismiss_id: number | null, mailbox: string | null, 
/**
 * Buttons, best first. They act on `mailbox`.
 */
remedies: Array<Remedy>, 
/**
 * The same for a terminal: a sentence that names the command.
 */
hint: string | null, 
/**
 * The two parts of `message`, without the mailbox's name.
 */
meaning: string, advice: string | null, };

export type TellView = { id: number, mailbox: string, 
/**
 * Null if learned from the official client.
 */
raida: number | null, 
/**
 * Null, like `sender`, for mail that a beacon in `count` mode only counted.
 */
guid: string | null, kind: 'mail' | 'receipt' | 'deletion' | 'other', sender: string | null, sender_name: string | null, subject: string | null, 
/**
 * Of the body alone.
 */
size: number | null, 
/**
 * With its attachments. Null where the Tell does not say.
 */
total_size: number | null, attachments: number | null, 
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
words: string, 
/**
 * It counts against the beacon's uptime. Our own network, disk or coin does not.
 */
beacon_was_down: boolean, };

export type RoundTrip = { at: string, ms: number, };

export type MailId = number | string;

export type ListedSender = { address: string, 
/**
 * The user's name for it, or else the one among QMail's contacts.
 */
name: string | null, };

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
 * Null for a coin that is locked with a password, and for a key file that has been renamed.
 */
address: string | null, 
/**
 * What to pass to `SetUp`.
 */
path: string, locked: boolean, 
/**
 * It is in QMail's own folder, so QMail's database can tell of its mail.
 */
beside_client: boolean, };

export type Claim = "no_mail" | "no_mail_seen" | "new_mail" | "earlier_unchecked" | "mail_may_be_waiting" | "only_with_qmail" | "not_watching" | "cannot_check" | "catching_up" | "connecting" | "paused" | "no_mailbox" | "unknown";

export type Remedy = "open_qmail" | "choose_folder" | "allow_old_encryption" | "fetch_earlier" | "test_again" | "accept_locked" | "change_address" | "show_network";

export type Tone = "good" | "idle" | "warn" | "bad";

export type Change = { "type": "name", name: string, } | { "type": "paused", paused: boolean, } | { "type": "legacy_fetch", enabled: boolean, } | { "type": "fetch_earlier" } | { "type": "leave_earlier" } | { "type": "test_again" } | { "type": "test_beacon_again", raida: number, } | { "type": "allow_old_encryption", 
/**
 * Null for each of the mailbox's beacons.
 */
raida: number | null, } | { "type": "beacon", choice: string, } | { "type": "drop_beacon", raida: number, } | { "type": "qmail_program", path: string | null, } | { "type": "only_with_qmail", accepted: boolean, } | { "type": "notify", of: Notify, } | { "type": "quiet_hours", hours: QuietHours | null, } | { "type": "address", address: string, };

export type Notify = "everyone" | "contacts" | "nobody";

export type Added = { address: string, is_new: boolean, locked: boolean, 
/**
 * A sentence for each file that could not be used.
 */
skipped: Array<string>, 
/**
 * Why the mailbox keeps the source that it had.
 */
kept: string | null, 
/**
 * The beacons that it had, and that are not among those given.
 */
dropped_beacons: number[], 
/**
 * It is in QMail's own folder, so QMail's database can tell of its mail.
 */
beside_client: boolean, 
/**
 * Where the source is an export: each mailbox that was taken from it.
 */
imported: string[], };

export type MailQuery = { unseen: boolean, mailbox: string | null, 
/**
 * A mail's id, or words in any order. Each word, or phrase in quotes, is a part of the sender's name or address
 * or of the subject. Case and accents are ignored.
 */
search: string | null, offset: number, 
/**
 * Null for all.
 */
limit: number | null, 
/**
 * Unseen mail comes first, the last to arrive on top.
 */
new_first: boolean, 
/**
 * This mail alone.
 */
id: number | null, 
/**
 * Only the unseen mail that this notification told of.
 */
alert?: number, };

export type MailPage = { mail: Array<MailView>, 
/**
 * How many match, whatever the offset and the limit.
 */
total: number, };

export type MailView = { progress: MailProgress, removed: Removal | null, 
/**
 * Its beacon lost it, and QMail does not have it.
 */
lost: boolean, 
/**
 * QMail has given up downloading it.
 */
download_failed: boolean, 
/**
 * The mailbox's QMail has still to collect it.
 */
uncollected: boolean, 
/**
 * The time to show: the sender's, unless that is after its arrival or more than 30 days before.
 */
time: string, id: number, mailbox: string, 
/**
 * Null if learned from the official client.
 */
raida: number | null, 
/**
 * Null, like `sender`, for mail that a beacon in `count` mode only counted.
 */
guid: string | null, kind: 'mail' | 'receipt' | 'deletion' | 'other', sender: string | null, sender_name: string | null, subject: string | null, 
/**
 * Of the body alone.
 */
size: number | null, 
/**
 * With its attachments. Null where the Tell does not say.
 */
total_size: number | null, attachments: number | null, 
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

export type MailProgress = "announced" | "collected" | "downloaded" | "read";

export type Removal = "binned" | "deleted";

export type Trace = { 
/**
 * Null where the servers that store it are not known, or cannot be asked from here.
 */
can_download: boolean | null, 
/**
 * Those of its storage servers that do not answer, ascending.
 */
servers_down: number[], 
/**
 * One sentence on what to do.
 */
advice: string, remedies: Array<Remedy>, progress: MailProgress, removed: Removal | null, 
/**
 * Its beacon lost it, and QMail does not have it.
 */
lost: boolean, 
/**
 * QMail has given up downloading it.
 */
download_failed: boolean, 
/**
 * The mailbox's QMail has still to collect it.
 */
uncollected: boolean, 
/**
 * The time to show: the sender's, unless that is after its arrival or more than 30 days before.
 */
time: string, id: number, mailbox: string, 
/**
 * Null if learned from the official client.
 */
raida: number | null, 
/**
 * Null, like `sender`, for mail that a beacon in `count` mode only counted.
 */
guid: string | null, kind: 'mail' | 'receipt' | 'deletion' | 'other', sender: string | null, sender_name: string | null, subject: string | null, 
/**
 * Of the body alone.
 */
size: number | null, 
/**
 * With its attachments. Null where the Tell does not say.
 */
total_size: number | null, attachments: number | null, 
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

export type Network = { 
/**
 * All 25, in order.
 */
raida: Array<RaidaView>, 
/**
 * One sentence on what that means.
 */
summary: string, };

export type RaidaView = { raida: number, answers: boolean, rtt_ms: number | null, endpoint: string, 
/**
 * It is a beacon of one of the user's mailboxes.
 */
beacon: boolean, 
/**
 * Mail itself is stored there.
 */
mail_server: boolean, };

export type Push = { 
/**
 * The address to subscribe to. Null while phone alerts are off. No address here shows its password.
 */
ntfy: string | null, 
/**
 * The server that is in use, or that will be when phone alerts are turned on.
 */
server: string, is_public_server: boolean, 
/**
 * The last part of `ntfy`.
 */
topic: string | null, 
/**
 * The `ntfy://` link that subscribes the Android app. A server under a sub-path has none.
 */
android_link: string | null, 
/**
 * The rows of a QR code of `android_link`, with no margin. True is dark.
 */
qr_code: Array<Array<boolean>>, has_token: boolean, alarm: boolean, webhook: string | null, heartbeat: string | null, heartbeat_seconds: number, 
/**
 * The interval to enter at the heartbeat's monitor. It leaves room for a slow request and for two retries.
 */
monitor_seconds: number, details: boolean, only_unseen: boolean, 
/**
 * What alerts call this computer.
 */
machine: string, mailboxes: Array<PushMailbox>, 
/**
 * One for each service that is set up.
 */
deliveries: Array<PushDelivery>, };

export type PushDelivery = { service: PushService, last_delivered: string | null, 
/**
 * A sentence on why the last try failed.
 */
failure: string | null, };

export type PushService = "ntfy" | "webhook" | "heartbeat" | "alarm";

export type PushChange = { 
/**
 * Turning phone alerts on makes a random topic, unless there is one.
 */
phone: boolean | null, 
/**
 * With this, `phone` is the switch of that mailbox alone.
 */
mailbox: string | null, 
/**
 * True replaces the topic with a new random one.
 */
new_address: boolean | null, 
/**
 * An ntfy server, perhaps with a topic after it. It is tried first, and it turns phone alerts on.
 */
server: string | null, token: string | null, alarm: boolean | null, webhook: string | null, heartbeat: string | null, heartbeat_seconds: number | null, details: boolean | null, only_unseen: boolean | null, machine: string | null, };

export type Draft = { 
/**
 * Each of its beacons has been asked once.
 */
mailbox: MailboxView, is_new: boolean, 
/**
 * The source that would be given up, if that still has the coin.
 */
replaces: string | null, };

export type BeaconTest = "done" | "open_qmail" | "running" | "needs_mail" | "keeps_no_mail" | "unavailable";

export type Missing = { finding: MissingFinding, headline: string, 
/**
 * What to do.
 */
advice: string, 
/**
 * A sentence for each thing that is not watched, or that may hide the mail.
 */
details: Array<string>, 
/**
 * The mail that may be the one that is meant, newest first.
 */
mail: Array<FoundMail>, 
/**
 * When none of a mailbox's beacons could take mail in the last day, the latest first. Each is over.
 */
outages: Array<BeaconOutage>, unseen: number, };

export type MissingFinding = "just_arrived" | "here" | "lost" | "not_watched" | "beacon_was_down" | "nothing_arrived";

export type BeaconOutage = { mailbox: string, 
/**
 * Its main beacon.
 */
raida: number, from: string, to: string, words: string, };

export type FoundMail = { 
/**
 * One sentence on what to do.
 */
advice: string, progress: MailProgress, removed: Removal | null, 
/**
 * Its beacon lost it, and QMail does not have it.
 */
lost: boolean, 
/**
 * QMail has given up downloading it.
 */
download_failed: boolean, 
/**
 * The mailbox's QMail has still to collect it.
 */
uncollected: boolean, 
/**
 * The time to show: the sender's, unless that is after its arrival or more than 30 days before.
 */
time: string, id: number, mailbox: string, 
/**
 * Null if learned from the official client.
 */
raida: number | null, 
/**
 * Null, like `sender`, for mail that a beacon in `count` mode only counted.
 */
guid: string | null, kind: 'mail' | 'receipt' | 'deletion' | 'other', sender: string | null, sender_name: string | null, subject: string | null, 
/**
 * Of the body alone.
 */
size: number | null, 
/**
 * With its attachments. Null where the Tell does not say.
 */
total_size: number | null, attachments: number | null, 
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

export type PushMailbox = { address: string, name: string | null, 
/**
 * Its alerts go to the phone.
 */
phone: boolean, };

export type SkewSource = "status" | "web_server";

export type Exported = { 
/**
 * Sentences on what the file holds and lacks, and on the next step.
 */
notes: Array<string>, 
/**
 * This computer sends alerts to the phone, so each would come twice once the server runs.
 */
has_phone_alerts: boolean, };

export type Request =
| { type: "set_up" } & { 
/**
 * With none, the usual places are searched.
 */
path: string | null, 
/**
 * Which mailbox to take, where there are several or the coin is locked.
 */
address: string | null, 
/**
 * Takes `path` even if the mailbox has a source that is as good or better.
 */
replace: boolean, 
/**
 * Null leaves this and the fields below as they are.
 */
name: string | null, legacy_fetch?: boolean, 
/**
 * Each is `ID` or `ID=HOST:PORT`.
 */
beacons?: Array<string>, }
| { type: "change" } & { mailbox: string, change: Change, }
| { type: "remove" } & { mailbox: string, }
| { type: "mute" } & { sender: string, muted: boolean, }
| { type: "ignore" } & { sender: string, ignored: boolean, }
| { type: "mark_important" } & { sender: string, important: boolean, }
| { type: "name_sender" } & { sender: string, name: string, }
| { type: "set_web_time" } & { enabled: boolean, }
| { type: "set_language" } & { language: string | null, }
| { type: "set_preferences" } & { preferences: Preferences, }
| { type: "set_push" } & { change: PushChange, }
| { type: "export" } & { path: string, }
| { type: "find" } & { path: string | null, }
| { type: "draft" } & { path: string, address: string | null, }
| { type: "mail" } & { query: MailQuery, }
| { type: "trace_mail" } & { id: MailId, }
| { type: "missing" } & { 
/**
 * Words from the sender's name or address. Null for any sender.
 */
from: string | null, 
/**
 * The answer to `LookForMail`.
 */
asked: string | null, }
| { type: "network" }
| { type: "open_qmail" } & { mailbox: string | null, }
| { type: "push" }
| { type: "test_push" }
| { type: "snapshot" }
| { type: "history" } & { mailbox: string, raida: number, }
| { type: "report" }
| { type: "copy_report" }
| { type: "copy" } & { text: string, }
| { type: "look_for_mail" }
| { type: "check_now" }
| { type: "mark_seen" } & { query: MailQuery, 
/**
 * Later mail stays new. The user has not seen what arrived during their click.
 */
through_id: number | null, }
| { type: "mark_new" } & { ids: Array<number>, }
| { type: "snooze" } & { until: string | null, }
| { type: "dismiss" } & { ids: Array<number> | null, }
| { type: "test_notification" }
| { type: "open_panel" }
| { type: "raise_window" } & { processes: Array<number>, }
| { type: "reload" }
| { type: "quit" };

export type Answers = {
set_up: Added,
change: null,
remove: null,
mute: null,
ignore: null,
mark_important: null,
name_sender: null,
set_web_time: null,
set_language: null,
set_preferences: null,
set_push: null,
export: Exported,
find: Findings,
draft: Draft,
mail: MailPage,
trace_mail: Trace,
missing: Missing,
network: Network,
open_qmail: string,
push: Push,
test_push: null,
snapshot: Snapshot,
history: History,
report: string,
copy_report: null,
copy: null,
look_for_mail: string,
check_now: null,
mark_seen: Array<number>,
mark_new: null,
snooze: null,
dismiss: number,
test_notification: null,
open_panel: null,
raise_window: null,
reload: null,
quit: null,
};
