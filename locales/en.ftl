### Every sentence that Tellwatch shows. To add a language, translate this file and name it by the language's code.

language-name = English

## Units and lists

unit-seconds = { $count } sec
unit-minutes = { $count } min
unit-hours = { $count } h
unit-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
unit-milliseconds = { $count } ms
unit-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
unit-kilobytes = { $count } kB
unit-megabytes = { $count } MB
list-next = { $list }, { $item }
list-last = { $list } and { $item }
list-more = { $count } more

## Shared by the command line, the tray and the panel

open-qmail = Open QMail
mark-seen = Mark as seen
fetching-risk = An up-to-date beacon keeps your mail after Tellwatch has looked at it. An outdated one deletes it, perhaps several mails, before QMail gets them. Tellwatch then stops looking there and names the senders, so that you can ask them to send again.
fetching-earlier-risk = If a beacon is an outdated one, looking now loses all the mail that waits there and that QMail has not collected. Opening QMail first is safe.

## Joining words

verbatim = { $text }
beside = { $first } · { $second }
sentences = { $first } { $second }
of-mailbox = { $mailbox }: { $words }
titled = { $title }: { $body }
demo-title = { $title } (demo)

## The headline, and the detail that follows it in lower case

headline-no-mail = No new mail
headline-no-mail-seen = No new mail seen
headline-new = { $count } new
headline-earlier-unchecked = Earlier mail not checked
headline-may-be-waiting = Mail may be waiting
headline-only-with-qmail = Watching only while QMail is open
headline-not-watching = Not watching for mail
headline-cannot-check = Can't check for mail since { $since }
headline-catching-up = Catching up…
headline-connecting = Connecting…
headline-paused = Paused
headline-no-mailbox = No mailbox yet
headline-unknown = Can't tell whether there is mail
detail-watching =
    { $count ->
        [1] the beacon is watching
        [2] both beacons watching
       *[other] all { $count } beacons watching
    }
detail-last-look = last looked at { $time }
detail-earlier-unchecked = earlier mail not checked
detail-new-mail-only = mail that comes from now on is noticed
detail-locked = the coin is locked with a password
detail-catching-up = reading what the beacons hold
detail-connecting = not yet known whether there is mail
detail-paused = mail is not being watched
detail-no-mailbox = add one to start watching
detail-some-paused = { $count } paused
detail-may-be-missing = the list may be incomplete
detail-more-unwatched =
    { $count ->
        [one] { $count } more beacon not watched
       *[other] { $count } more beacons not watched
    }

## A beacon that is well. Each .brief follows "RAIDA 14", and also "RAIDA 11 and 14".

beacon-is = RAIDA { $raida } { $state }
# $state is a .brief, such as "unreachable".
beacon-lasting = { $state } for { $duration }
state-paused = This mailbox is paused, so nothing is asked.
    .brief = paused
state-connecting = Tellwatch is still finding out whether this beacon has mail.
    .brief = connecting
state-catching-up = Tellwatch is reading the mail that this beacon holds.
    .brief = catching up
state-counting = This beacon deletes mail that is fetched, so Tellwatch only reads its count, once a minute.
    .brief = counting mail
state-polled = Tellwatch looks here for mail every 30 seconds.
    .brief = checked at intervals
state-looking = Tellwatch looks at all that this beacon holds, every 30 seconds.
    .brief = watching
state-watching = This beacon tells Tellwatch of new mail as soon as it comes.
    .brief = watching
slip-count = Senders are not known, and mail that QMail takes between two counts can be missed.
slip-peek = Mail from a sender whose clock is slow can be late, and mail that QMail takes first can be missed.
span-reachable = reachable
span-our-network = this computer's network was down

## Faults. The value says what it means. .brief is as above, .advice says what to do, .hint names the command for a
## terminal, .span labels the history, and .detail follows the headline.

fault-cannot_store = Tellwatch cannot write to its database, so mail waits on the beacon.
    .brief = on hold
    .advice = Free some disk space, or close the program that has Tellwatch's database open.
    .span = on hold: cannot store mail
fault-settings_broken = The settings cannot be read, so the last good ones stay in force. { $error }
fault-permits_broken = What Tellwatch has learned of the beacons cannot be read or saved. { $error }
fault-cannot_notify = Notifications cannot be shown: { $cause }.
fault-files_not_followed = Tellwatch cannot hear of changes to QMail's folder, so it looks every 30 seconds.
fault-command_failed = { $failure } It is tried again for about an hour.
fault-push_failing = { $failure } Tellwatch keeps trying.
fault-our_network = No RAIDA server answers, so the trouble is probably this computer's network.
    .brief = unreachable
    .advice = Check your connection, VPN or firewall.
    .detail = no RAIDA answers, probably this computer's network
fault-portal = This network answers with a web page of its own, as it does when you have to sign in.
    .brief = unreachable
    .advice = Open a web browser and sign in to the network.
    .detail = this network wants you to sign in
fault-our_clock =
    { $direction ->
        [ahead] This computer's clock is wrong: it is { $offset } ahead of two beacons that agree.
       *[behind] This computer's clock is wrong: it is { $offset } behind two beacons that agree.
    }
    .advice = Set it in the system's settings.
fault-folder_hangs = The folder that holds this mailbox does not answer.
    .brief = not watched: folder not answering
    .advice = Reconnect its drive or network share, or show Tellwatch where the folder is now.
fault-awaiting_coin = The coin is away from its wallet, as it is while QMail changes its keys. That takes up to five minutes.
    .brief = waiting for QMail's new keys
    .advice = Leave QMail open. Tellwatch carries on by itself, and mail waits on the beacon.
fault-stale_key = The beacon refuses this mailbox's key, which QMail has probably changed since this copy was made.
    .brief = refusing the key
    .advice = Show Tellwatch QMail's Client_Data folder, which QMail's title bar names.
fault-locked_with_qmail = The beacon answers, but the coin is locked with a password, so mail is noticed only while QMail is open.
    .brief = answers, but the coin is locked
    .advice = Keep QMail open, or take the password off the Mail wallet.
    .hint = If that suits you, run `tellwatch set { $mailbox } --only-with-qmail yes`.
fault-locked_accepted = The coin is locked with a password, so mail is noticed only while QMail is open.
    .brief = watched only while QMail is open
fault-qmail_unreadable = QMail's database cannot be read, so names and subjects may be missing, and mail read there still counts as new.
fault-qmail_differs = QMail's database lacks { $missing }, so some names, subjects or marks may be missing.
fault-hosts_misplaced = Line { $line } of raida_ips.csv has another RAIDA's port, so Tellwatch goes by the ports.
    .advice = Open QMail so that it updates its list of servers.
fault-hosts_unreadable = The beacons' addresses cannot be read from raida_ips.csv, so Tellwatch uses its built-in ones, which may be out of date.
    .advice = Open QMail so that it updates its list of servers.
fault-no_network = This computer has no way to the beacon.
    .brief = unreachable
    .advice = Check your Wi-Fi, cable or VPN.
    .span = unreachable: no network
fault-dns = The beacon's name could not be turned into an address.
    .brief = unreachable
    .advice = Check your connection, and sign in if the network asks you to.
    .span = unreachable: name not found
fault-refused = The beacon's computer is there, but its mail service is not running.
    .brief = unreachable
    .advice = Wait, as Tellwatch keeps trying; if it lasts, open QMail so that it updates its list of servers.
    .span = unreachable: connection refused
fault-timeout = The beacon does not answer, so it is down or something on the way blocks it.
    .brief = unreachable
    .advice = Wait, or try another network: some firewalls block the RAIDA's ports.
    .span = unreachable: no answer
fault-closed = The beacon hung up without answering, as it does when it restarts.
    .brief = unreachable
    .advice = Wait, as Tellwatch keeps trying.
    .span = unreachable: connection closed
fault-web_page = A web page answers in the beacon's place.
    .brief = unreachable
    .advice = Open QMail so that it updates its list of servers, or try another network.
fault-key_refused = The beacon refuses this mailbox's key.
    .brief = refusing the key
    .advice = Open QMail and let it repair the coin; Tellwatch picks up the new key by itself.
    .span = rejected: key refused
fault-coin_unknown = The beacon does not know this mailbox.
    .brief = refusing the mailbox
    .advice = Open QMail and let it repair the coin, and check that the right mailbox was added.
    .span = rejected: mailbox unknown
fault-wrong_raida = A different RAIDA answers at this address.
    .brief = faulty
    .advice = Open QMail so that it updates its list of servers, or correct the beacon's address.
    .hint = To correct it, run `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
    .span = faulty: another RAIDA answered
fault-rate_limited = The beacon has had too many requests for this mailbox.
    .brief = limiting requests
    .advice = Wait while Tellwatch slows down, and close any second copy of QMail.
    .span = faulty: too many requests
fault-server_error = The beacon answers, but reports a fault of its own.
    .brief = faulty
    .advice = Wait, and if it lasts, send the report to QMail's support.
    .span = faulty: server error
fault-no_mail_service = This RAIDA answers, but carries no mail at all, so it cannot be a beacon.
    .brief = not carrying mail
    .advice = Open QMail so that it updates its list of servers, or correct the beacon's address.
    .hint = To correct it, run `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
fault-bad_length = The beacon says that the request has the wrong length, so it speaks another version of the protocol.
    .brief = faulty
    .advice = Update Tellwatch, and if it lasts, send the report to QMail's support.
fault-bad_terminator = The beacon says that the request does not end as it should, so something on the way may be changing it.
    .brief = faulty
    .advice = Try another network, and if it lasts, send the report to QMail's support.
fault-server_storage = The beacon answers, but cannot use its own files.
    .brief = faulty
    .advice = Wait, and if it lasts, send the report to QMail's support.
fault-bad_reply = The beacon's answers make no sense, so they are not trusted.
    .brief = faulty
    .advice = Wait, and if it lasts, send the report to QMail's support.
    .span = faulty: bad reply
fault-withheld = The beacon says that it holds mail, but does not hand it over.
    .brief = faulty
    .advice = Open QMail to look for the mail, and if it lasts, send the report to QMail's support.
fault-key_missing = The mailbox's coin is not where it was, so there is no key to ask with.
    .brief = not watched: key missing
    .advice = Plug in the drive that holds it, or show Tellwatch QMail's Client_Data folder.
    .span = no key: coin not found
fault-key_locked = The beacon answers, but the coin is locked with a password, so it cannot be asked for mail.
    .brief = answers, but the coin is locked
    .advice = Take the password off the Mail wallet in QMail, or add QMail's Client_Data folder.
    .span = no key: coin locked
# $qmail is "beside" where Tellwatch reads the mail that QMail collects.
fault-not_agreed =
    { $qmail ->
        [beside] You have not let Tellwatch check for mail, so you hear of it only while QMail is open.
       *[absent] This beacon answers, but is not watched for mail, because you have not let Tellwatch check for it.
    }
    .brief =
        { $qmail ->
            [beside] watched only while QMail is open
           *[absent] not watched for mail
        }
    .advice = Turn on mail watching to hear of new mail here.
    .hint = To turn it on, run `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-banned =
    { $qmail ->
        [beside] You hear of mail on this beacon only while QMail is open, because it deletes mail that Tellwatch looks at.
       *[absent] This beacon answers, but is not watched for mail, because it deletes mail that Tellwatch looks at.
    }
    .brief =
        { $qmail ->
            [beside] watched only while QMail is open
           *[absent] not watched for mail
        }
    .advice = Keep QMail open to hear of mail here, until the beacon is upgraded.
    .hint = Once it is, run `tellwatch set { $mailbox } --test-again`.
fault-suspended = Another beacon has deleted mail that Tellwatch fetched. This one may do the same, so it is not watched until you agree again.
    .brief = not watched until you agree again
    .advice = Check that QMail gets the mail that is listed here, then turn on mail watching again.
    .hint = To turn it on, run `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-earlier_unchecked = Earlier mail has not been checked: so far Tellwatch asks only for new mail, in case a beacon is outdated.
    .brief = new mail only
    .advice = Open QMail for a minute to check earlier mail safely.
    .hint = Run `tellwatch open { $mailbox }`, or to look anyway, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = Earlier mail has not been checked: so far Tellwatch asks only for new mail, in case a beacon is outdated.
    .brief = new mail only
    .advice = Earlier mail is checked 15 minutes after the next new one.
    .hint = To look anyway, run `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_awaited = Earlier mail has not been checked yet. QMail is open, and Tellwatch is letting it collect first.
    .brief = new mail only
    .advice = Waiting for QMail: leave it open for a minute.
fault-list_cut = This beacon holds more than it can list at once, so the list may be incomplete.
    .advice = Open QMail to see the oldest mail.
fault-odd_record = A damaged announcement may have hidden the ones after it.
    .advice = Look in QMail.
fault-reply_lost = A reply was lost. If this beacon deletes what is fetched, a mail may have gone with it.
fault-wait_unusable = This beacon's newer way of announcing mail fails, so an older one is used.
fault-future_tell = A mail here is dated in the future, so Tellwatch looks at intervals instead of waiting.
fault-pings_end_early = Waiting here keeps being cut short, perhaps by QMail, so Tellwatch looks at intervals for a while.
fault-clock_skew =
    { $direction ->
        [ahead] This computer's clock is { $offset } ahead of this beacon's. No mail is missed because of it.
       *[behind] This computer's clock is { $offset } behind this beacon's. No mail is missed because of it.
    }
fault-moved = QMail's raida_ips.csv is out of date: this beacon has moved from { $old } to { $new }, and is watched there.
    .advice = Open QMail so that it updates its list of servers.
fault-mail_deleted = RAIDA { $raida } is outdated and deletes mail that is fetched, so Tellwatch has stopped fetching there. { $loss }
fault-mail_lost = RAIDA { $raida } has lost mail that it held, perhaps through a fault of its own. Tellwatch goes on watching it. { $loss }
# Earlier versions stored this one. $mails is a list of mail-taken-one.
fault-mail_taken =
    RAIDA { $raida } is outdated and deletes mail that is fetched, so Tellwatch has stopped fetching there. { $count ->
        [0] QMail has all the mail that Tellwatch saw there.
        [one] QMail may never get { $count } mail: { $mails }. Ask for it to be sent again.
       *[other] QMail may never get { $count } mails: { $mails }. Ask for them to be sent again.
    }
fault-gap = RAIDA { $raida } was not watched for { $away }, and it keeps mail for { $kept }. Mail from early in that time may have expired; ask anyone you expected to hear from.
fault-cursor_expired = RAIDA { $raida } dropped mail early while it was not watched, so some may have expired unseen; ask anyone you expected to hear from.
fault-record_passed = A damaged announcement on RAIDA { $raida } may have hidden the ones after it.
    .advice = Look in QMail.
fault-mail_pending = { $mail } has not gone, though QMail shows it as sent. It has been waiting since { $since }.
    .advice = Open QMail and leave it open, as it tries again only then.
fault-mail_failed = { $mail } has not gone, though QMail shows it as sent. QMail had been trying since { $since }, and has given up.
    .advice = Send it again.
fault-rebuilt = Tellwatch's database was damaged or lost, and a new one has been made. Mail from before is listed as earlier mail.
    .advice = Look in QMail for any that you have not read.
typed-address =
    .advice = This beacon's address was typed by hand. Check it, or remove it so that Tellwatch finds the beacon by itself.
    .hint = To correct it, run `tellwatch set { $mailbox } --beacon ID=HOST:PORT`.
notification-service-hangs = the notification service does not answer
# $setting is on_new_mail or on_trouble.
command-exited = The { $setting } command failed ({ $status }).
command-not-started = The { $setting } command could not be started: { $cause }.
command-stopped = The { $setting } command was stopped after { $duration }.

## Notifications, and lines about mail

outage-blind = Can't check for mail
outage-partial = Some mail may go unnoticed
# $beacons is a list of beacon-is.
outage-body = { $beacons }.
outage-for = For { $mailboxes }
recovery-partial = Watching for mail again, in part
recovery-watching = Watching for mail again
recovery-back = The beacons are back
recovery-body = Every beacon answers again.
tell-new = New mail
    .from = New mail from { $sender }
tell-mail = Mail
    .from = Mail from { $sender }
tell-earlier = Earlier mail
    .from = Earlier mail from { $sender }
tell-edited = Edited mail
    .from = Edited mail from { $sender }
tell-receipt = Read receipt
    .from = Read receipt from { $sender }
tell-deletion = Deletion
    .from = Deletion from { $sender }
tell-other = Notice
    .from = Notice from { $sender }
tell-with-contents = { $tell }: { $contents }
mail-attachments =
    { $count ->
        [one] { $count } attachment
       *[other] { $count } attachments
    }
mail-several =
    { $count ->
        [one] { $count } new mail
       *[other] { $count } new mails
    }
mail-open-to-read =
    { $count ->
        [one] Open QMail to read it.
       *[other] Open QMail to read them.
    }
mail-from = From { $senders }
mail-to = To { $mailboxes }
mail-earlier-found = Tellwatch found earlier mail
mail-earlier-listed =
    { $count ->
        [one] { $count } earlier mail listed, and not counted as new.
       *[other] { $count } earlier mails listed, and not counted as new.
    }
mail-taken-one = from { $sender } (sent { $sent })
loss-named =
    { $count ->
        [one] For { $mailbox }, QMail may never get { $count } mail: { $mails }. Ask for it to be sent again.
       *[other] For { $mailbox }, QMail may never get { $count } mails: { $mails }. Ask for them to be sent again.
    }
loss-none = QMail has all the mail for { $mailbox } that has gone from there.
loss-named-before = The mail for { $mailbox } that QMail lacks is marked as lost in the list.
unsent-mail = Your mail to { $recipients }
    .subject = Your mail “{ $subject }” to { $recipients }
unsent-recipients-unknown = several people
warning-title = Tellwatch has a warning
warning-read-more = Open Tellwatch to read it.
test-title = Notifications work
test-body = This is how Tellwatch tells you of new mail.
push-test-title = Tellwatch can reach you
alarm-title = Tellwatch has stopped watching
alarm-body = You will not hear of new mail. The computer may be off, asleep or offline, or it cannot check for mail.
alarm-over-title = Tellwatch is watching again
alarm-over-body = You will hear of any mail that came meanwhile.
push-failed-ntfy = The alert to the phone did not go, because { $cause }.
push-failed-webhook = The webhook was not delivered, because { $cause }.
push-failed-heartbeat = The heartbeat was not delivered, because { $cause }.
push-failed-alarm = The alarm for when watching stops could not be set, because { $cause }.
push-moved = the server has moved it to another address ({ $status }), which you need to enter
push-not-allowed = the server wants a valid access token ({ $status })
push-unknown-address = the server does not know that address ({ $status }), so check it for a typing mistake
push-too-many = the server takes no more messages from here for now ({ $status })
push-server-error = the server answered with an error ({ $status })
push-server-too-old = the server is too old to replace a scheduled message, as ntfy 2.21 can
push-no-such-host = the server’s name was not found, so check it and the network
push-untrusted = no secure connection could be made: this computer may not trust the server’s certificate
push-unreachable = the server could not be reached ({ $cause })
push-proxy = this computer’s proxy did not pass it on
push-no-answer = the server did not answer
push-forbidden = the demo, or TELLWATCH_LOOPBACK_ONLY, allows no server but this computer
push-service-ntfy = Phone
push-service-webhook = Webhook
push-service-heartbeat = Heartbeat
push-service-alarm = Alarm
push-last-delivered = Last delivered { $time }
push-never-delivered = Nothing delivered yet
push-who-can-read = Alerts pass through { $server }. Whoever runs it can read them, and so can anyone who learns the address.
push-subscribe = Install the ntfy app on your phone, and subscribe to this address.
push-tested = The test was sent
request-failed = That did not work

## Where a mail is, and opening QMail

trace-not-mail = This is a notice about another mail, so there is nothing to download.
trace-announced = Open QMail to collect and read it.
trace-collected = QMail knows of it, so open it there to download it.
trace-downloaded = It is on this computer, so open QMail to read it.
trace-body-downloaded = Its text is on this computer. QMail fetches an attachment from the servers when you click it.
trace-read = You have read it, and it is in QMail.
trace-binned = It is in QMail's bin.
trace-deleted = You have deleted it in QMail.
trace-taken = The beacon lost it before QMail collected it, so ask the sender to send it again.
trace-incomplete = It cannot be downloaded, because too little of it reached the servers. Ask the sender to send it again.
trace-servers-down =
    { $count ->
        [one] It cannot be downloaded while RAIDA { $servers } does not answer, so try again later.
       *[other] It cannot be downloaded while RAIDA { $servers } do not answer, so try again later.
    }
trace-attachments-down =
    { $count ->
        [one] You can read its text, but its attachments cannot be downloaded while RAIDA { $servers } does not answer.
       *[other] You can read its text, but its attachments cannot be downloaded while RAIDA { $servers } do not answer.
    }
network-all-answer = Every RAIDA answers.
network-own-down =
    { $count ->
        [one] Your beacon RAIDA { $raida } does not answer, so mail there goes unnoticed. Your own connection works: { $answering } of the others answer.
       *[other] Your beacons RAIDA { $raida } do not answer, so mail there goes unnoticed. Your own connection works: { $answering } of the others answer.
    }
network-few-down =
    { $count ->
        [one] { $count } RAIDA does not answer, which is usual. Your own connection works.
       *[other] { $count } RAIDA do not answer, which is usual. Your own connection works.
    }
network-many-down = { $count } RAIDA do not answer, so some mail may not download until they are back.
qmail-started = Started { $program }.
qmail-already-open = QMail is already open.
source-kept =
    { $kind ->
        [alike] { $mailbox } still uses { $source }, because that has its coin too, and what you chose may be a backup.
        [locked] { $mailbox } still uses { $source }, because the coin that you chose is locked with a password.
       *[copy] { $mailbox } still uses { $source }, because a copy stops working when QMail changes its keys.
    }
missing-just-arrived = Mail has just arrived
    .advice = It is at the top of the list.
missing-not-watched = It may be waiting where Tellwatch cannot look
    .advice = Open QMail, which collects mail from every beacon that it can reach.
missing-was-down = A beacon was down, and may have turned it away
    .advice = The sender's QMail tries again only while it is open. Ask them to open it, and to leave it open for a while.
missing-nothing = Nothing more has reached your beacons
    .advice = Each is watched, and has just been asked. Ask the sender to open QMail, which sends only while it is open, and to check your address.
missing-no-answer = RAIDA { $raida } has not answered yet.
missing-outage = RAIDA { $raida } was down from { $from } to { $to }
missing-unseen =
    { $count ->
        [one] { $count } new mail is in the list already.
       *[other] { $count } new mails are in the list already.
    }
missing-ignored = Mail from a sender whom you ignore is listed as seen.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch cannot start: { $cause }. Close some programs and try again.
error-no-home = This user has no home folder. Set { $variable } to a folder of yours.
error-no-such-path = { $path } does not exist. Check the path.
error-path-hangs = { $path } does not answer. Reconnect its drive or network share, and try again.
error-reading = Cannot read { $path }: { $cause }. Check that you may open it.
error-writing = Cannot write { $path }: { $cause }. Check its permissions and the free disk space.
error-not-a-file = { $path } is not an ordinary file. Choose a file or a folder.
error-too-large = { $path } holds over { $limit } MiB, which is more than Tellwatch reads. Check that it is the right file.
error-path-not-unicode = That path is not valid Unicode. Rename the folder and try again.
error-newer-version = { $path } was written by a newer version of Tellwatch, and has been left as it is. Upgrade to use it.
error-database = Tellwatch's database cannot be used: { $cause }. Free some disk space, or close the program that has it open.
error-printing = Cannot write the events: { $cause }. Those not written come at the next start.
error-no-answer = The running Tellwatch did not answer: { $cause }. Quit it and start it again.
error-not-in-force = The change has been saved, but the running Tellwatch has not taken it up. { $cause }
error-unfinished = That could not be finished: { $cause }. Try again.
error-unknown-request = The running Tellwatch does not know that request ({ $cause }). Quit it and start it again.
error-watch-is-running = `tellwatch watch` is already watching these mailboxes. Stop it, then start the tray app.
error-not-copied = That could not be copied: { $cause }. Select the text and copy it yourself.
error-report-not-copied = The report could not be copied: { $cause }. Try again.
# $flaw is one of the flaws below, or the TOML reader's own words.
error-settings-line = { $path }, line { $line }: { $flaw }. Correct that line; the file has not been changed.
error-nothing-changed = Nothing was changed, because { $flaw }.
flaw-encoding = the file is not saved as UTF-8, which the Save as dialog of your editor can choose
flaw-backslash = a backslash between double quotes starts an escape, so put the path in single quotes, as in 'C:\tools\new'
flaw-listed-twice = this mailbox is listed twice
flaw-device-id = device_id must be from 2 to 255
flaw-no-beacon = a mailbox needs at least one beacon
flaw-beacon-twice = a beacon is named twice
flaw-belongs-on-top = { $key } belongs at the top of the file, above the first line in square brackets
flaw-web-address = { $key } must be a web address that starts with https:// or http://
flaw-topic = the ntfy address must end in a topic of up to 64 letters, digits, - and _
flaw-token = the access token has a space or another sign that no token has, so copy it again
flaw-alarm-needs-ntfy = the alarm needs phone alerts, so turn those on first
flaw-heartbeat-seconds = heartbeat_seconds must be { $least } at least
flaw-address-misplaced = a web address belongs after ntfy, webhook or heartbeat, under the line [push]
error-no-push = There is nothing to test yet. Turn on phone alerts, or enter a webhook or a heartbeat.
error-permits-line = { $path }, line { $line }, cannot be read, so no mail is fetched from older beacons. Restore the file, or delete it to have each beacon tested again.
error-quiet-hours-empty = Quiet hours cannot start and end at the same time. Choose two different times.
error-raida-id = { $typed } is not a RAIDA id. Give a number from 0 to 24
error-endpoint = { $typed } is not a host and a port. Write it like beacon.example:50011
error-not-an-address = { $typed } is not a QMail address. Write it as QMail shows it, such as 51.254@bit.
error-not-a-guid = { $typed } is not a mail's id. Give its 32 hex digits, as `tellwatch mail` prints them.
error-no-such-mail = No mail with the id { $guid } is listed. `tellwatch mail` shows those that are.
error-mail-gone = This mail is no longer listed. Look for it in QMail.
error-not-added = { $mailbox } has not been added. `tellwatch list` shows the mailboxes that have.
error-no-such-mailbox = { $typed } is not a QMail address, such as 51.254@bit, nor the name of a mailbox. `tellwatch list` shows both.
error-name-is-shared = Several mailboxes are named { $typed }. Give the address instead.
error-no-mailbox-yet = No mailbox has been added, so it is not known where QMail is. Add one in the panel, or run `tellwatch add`.
error-earlier-needs-agreement = Earlier mail is fetched only once mail watching is on. Turn it on in the panel, or run `tellwatch set { $mailbox } --legacy-fetch yes`.
error-earlier-banned = This mailbox's beacons delete mail that is fetched, so Tellwatch does not look. Open QMail to collect the mail.
error-no-qmail-program = QMail's program was not found beside its data folder. Choose it in the mailbox's settings.
    .terminal = QMail's program was not found beside its data folder. Choose it in the mailbox's settings, or run `tellwatch set { $mailbox } --qmail-program PATH`.
error-not-a-program = { $path } is a folder, not a program. Choose QMail's program in it.
error-qmail-not-started = { $program } could not be started: { $cause }. Check that you may run it, or choose QMail's program again.
error-qmail-exited = { $program } stopped as soon as it was started ({ $status }). Start it yourself to see why, or choose QMail's program again.
error-qmail-without-window = QMail's window has gone, but the part that collects mail is still running, and a second one would get in its way. End the process “core” with the ID { $id } in your system monitor, or restart the computer. Then open QMail again.
error-none-found = No mailbox was found in the usual places. Give the path of QMail's Client_Data folder, which its title bar shows.
error-search-hangs = The search met a drive that does not answer. Give the path of QMail's Client_Data folder, which its title bar shows.
error-none-usable = No mailbox was found in the usual places. { $cause }
error-no-mailbox-in = There is no mailbox in { $path }. Choose QMail's Client_Data folder, which its title bar shows.
error-several-mailboxes = There are { $count } mailboxes: { $mailboxes }. Choose one with --address.
error-not-there = { $mailbox } is not there. Choose one that is: { $mailboxes }.
error-not-in-source = { $mailbox } is not in { $path }. Check the address in QMail, and type it again.
error-locked-needs-address = The coin is locked with a password, so its address cannot be read. Give it with --address.
error-key-renamed = The name of { $path } does not say which mailbox it is. Restore its name, or give the address with it.
error-spending-wallet = { $path } holds spending money, not a mailbox. Choose QMail's Client_Data folder, or its Mail wallet.
error-wallet-empty = The wallet { $path } is empty. If QMail is changing its keys, try again in five minutes.
error-not-a-coin = { $path } is not a coin file. Choose QMail's Client_Data folder, or the mailbox's .bin or .key file.
error-no-mailbox-coin = { $path } holds no coin that can be a mailbox. Choose the coin in QMail's Mail wallet.
error-coin-empty = { $path } is empty, so it is not a coin. Copy it again from its source.
error-coin-older = { $path } is an older coin. Open it in QMail, then choose QMail's Client_Data folder.
error-coin-cut-short = { $path } is cut short. Copy it again from its source, or restore it from a backup.
error-key-cut-short = { $path } is cut short: it needs 25 keys. Copy it again.
error-key-too-long = { $path } has more than 25 keys, so it is not a coin. Copy it again from its source.
error-key-damaged = { $path } is damaged or cut short: key { $key } is not 32 hex digits. Copy it again from its source.
error-zip-damaged = { $path } cannot be unpacked. Unpack it yourself, or download it again.
error-zip-no-coin = { $path } holds no mailbox coin. Choose the zip that came with your address.

## The tray's tooltip and menu

# $headline is "No new mail" or the like, and $detail "both beacons watching".
tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Demo: { $headline } · { $detail }
# $raida is "RAIDA 11", and $summary "watching" or "unreachable for 12 min".
tray-beacon = { $raida } { $summary }
# $beacon is the row so far. Skew is how far this computer's clock is from the beacon's.
tray-beacon-skew-ahead = { $beacon } · clock +{ $skew }
tray-beacon-skew-behind = { $beacon } · clock −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } on record
tray-mailbox-watched = { $name } · watched
tray-mailbox-partly-watched = { $name } · partly watched
tray-mailbox-not-watched = { $name } · not watched
tray-mailbox-only-with-qmail = { $name } · only while QMail is open
tray-mailbox-paused = { $name } · paused
# $mailbox is one of the five rows above, and $count its new mails.
tray-mailbox-with-mail = { $mailbox } · { $count } new
tray-more-mailboxes =
    { $count ->
        [one] { $count } more mailbox…
       *[other] { $count } more mailboxes…
    }
tray-mark-all-seen = Mark all as seen
tray-find-qmail = Choose the QMail program…
tray-open = Open Tellwatch
tray-check-now = Check now
tray-snooze = Snooze
tray-snooze-hours =
    { $count ->
        [one] For { $count } hour
       *[other] For { $count } hours
    }
tray-snooze-morning = Until the morning, { $time }
tray-resume = Resume notifications (snoozed until { $time })
tray-settings = Settings…
tray-quit = Quit Tellwatch

## Notifications

# What a click on a notification does.
tray-notification-open = Open
tray-qmail-failed-title = QMail did not open
# These five follow "Notifications cannot be shown:".
tray-no-notification-service = no notification service is running
tray-notifications-off = they are switched off for Tellwatch in the system's settings
tray-notifications-all-off = they are switched off for all programs in the system's settings
tray-notifications-forbidden = this computer's administrator has switched them off
tray-toasts-unavailable = the notification service of Windows is not available (error { $code })

## When the tray app or its window cannot start

tray-stopped-title = Tellwatch has stopped
tray-no-display = There is no display to show a tray icon on. To watch for mail in a terminal, run `tellwatch watch`.
tray-starting-or-stopping = Tellwatch is just starting or stopping. Try again in a moment.
tray-other-login = Tellwatch is watching in another of your logins on this computer. Quit it there, or log out there, to use it here.
tray-crashed = A fault in Tellwatch stopped it. Start it again; no mail is lost.
tray-missing = The program tellwatch-tray did not start: { $cause }. Install Tellwatch again.
tray-panel-title = Tellwatch cannot open its window
tray-upgraded = Tellwatch has been updated. Quit it from its icon's menu, and start it again.
tray-panel-other-version = Tellwatch { $tray } is running, and its window is of version { $panel }. Quit Tellwatch from its icon's menu, and start it again. If that does not help, install it again.
tray-panel-missing = The program { $path } is missing. Install Tellwatch again. The icon and notifications still work.
tray-panel-failed = The window's program stopped: { $cause }. Try again, and if it keeps happening, install Tellwatch again. The icon and notifications still work.
tray-panel-no-display = The window's program cannot reach the display. Quit Tellwatch from its icon's menu, and start it again.
tray-panel-no-webview2 = The window needs Microsoft's WebView2 Runtime, which is missing. Get it from developer.microsoft.com/microsoft-edge/webview2. The icon and notifications still work.

## What the window's program tells its page

tray-demo-title = Tellwatch (demo)
tray-not-running = Tellwatch is no longer running. Start it again.
tray-demo-changes-nothing = The demo leaves this computer's settings alone.
tray-demo-failed = The demo did not start: { $cause }. Install Tellwatch again.
tray-folder-failed = The folder could not be opened: { $cause }. Copy its path into your file manager.
tray-login-failed = Starting at login could not be changed: { $cause }. Use the system's settings for start-up programs.

## The panel: everywhere. Its window is 380 pixels wide, so labels and buttons should be short.

panel-back = Back
panel-close = Close
panel-cancel = Cancel
panel-dismiss = Dismiss
panel-undo = Undo
panel-continue = Continue
panel-save = Save
panel-saved = Saved
panel-copied = Copied
panel-try-again = Try again
panel-check-again = Check again
panel-unknown = unknown
panel-none = none
panel-raida = RAIDA { $raida }
panel-demo = Demo · simulated beacons and mail
panel-drop = Drop to look for a mailbox
panel-unavailable = Tellwatch can’t tell whether you have mail
panel-lost = The part of Tellwatch that watches for mail has stopped. Start Tellwatch again to carry on.
panel-no-tray = This desktop shows no tray icons. Tellwatch keeps watching when you close this window; launch it again to come back.
panel-quit-short = Quit

## The panel: main page

panel-check-now = Check now
panel-checking = Looking for mail now
panel-missing = Expecting a mail?
panel-what-to-do = What you can do
panel-your-address = The address that the sender needs
panel-snooze = Snooze notifications
panel-snooze-hours =
    { $count ->
        [one] Snooze for { $count } hour
       *[other] Snooze for { $count } hours
    }
panel-snooze-today = Snooze until { $time }
panel-snooze-tomorrow = Snooze until tomorrow, { $time }
panel-snooze-end = Resume notifications
panel-snoozed = Notifications are snoozed until { $time }.
panel-resume = Resume
panel-quiet-now = Notifications are held until quiet hours end.
panel-mailbox-paused = { $mailbox } is paused

## The panel: the list of mail

panel-mail = Mail
# Two filters side by side: all mail, and mail that has not been seen. One short word each.
panel-filter-all = All
panel-filter-unseen = New
panel-all-mailboxes = All mailboxes
panel-mark-all-seen = Mark all as seen
panel-mark-these-seen = Mark these as seen
panel-mark-new = Mark as new
panel-marked-seen =
    { $count ->
        [one] { $count } mail marked as seen
       *[other] { $count } mails marked as seen
    }
panel-search = Search mail
panel-search-hint = Name, address or subject
panel-search-end = End the search
panel-matches =
    { $count ->
        [one] { $count } mail found
       *[other] { $count } mails found
    }
panel-no-match = No mail here matches.
panel-show-all = Show all mail
panel-no-mail-yet = Mail that Tellwatch sees will be listed here.
# Read out before an unseen mail's sender.
panel-new = New:
panel-sender-unknown = Sender not known
panel-only-counted = The beacon only counted this mail. QMail will show it.
panel-no-subject-yet = QMail will show its subject.
# Small tags beside a sender.
panel-kind-receipt = receipt
panel-kind-deletion = deletion
panel-kind-other = not mail
panel-tag-edited = edited
# It was there before the mailbox was added to Tellwatch.
panel-tag-earlier = earlier
panel-tag-blocked = blocked
panel-tag-muted = muted
panel-tag-ignored = ignored
panel-tag-uncollected = not in QMail
panel-tag-binned = in the bin
panel-tag-deleted = deleted
panel-tag-lost = lost

## The panel: one mail

panel-progress = How far this mail has got
# Four steps side by side, each under a tick.
panel-progress-announced = Announced
panel-progress-collected = Collected by QMail
panel-progress-downloaded = Downloaded
panel-progress-read = Read
panel-tracing = Asking the servers that store this mail…
panel-download-yes = It can be downloaded now.
panel-download-unknown = It is not known whether it can be downloaded.
# Followed by a tag for each server.
panel-servers-down = Not answering:
panel-from = From
panel-to = To
panel-sent = Sent
panel-arrived = Arrived
panel-beacon = Beacon
panel-via-qmail = not known; QMail had it first
panel-size = Size
panel-attachments = Attachments
panel-id = ID
panel-copy-id = Copy the ID
panel-sender = This sender
panel-sender-notify = Notify me
panel-sender-mute = Mute: no notification
panel-sender-ignore = Ignore: arrives as seen

## The panel: buttons beside advice

panel-agree = Watch for mail
panel-fetch-earlier = Look anyway
panel-test-again = Test again
panel-test-again-risk = Tellwatch will ask this beacon only for mail from now on, for all your mailboxes. If it is still an outdated one, the first such mail is lost unless QMail collects it first.
panel-accept-locked = Watch only while QMail is open
panel-change-address = Change the address…
panel-choose-data-folder = Choose QMail’s folder…
panel-show-network = Show the network

## The panel: beacons

panel-beacons = Beacons
# The next five share one line with a RAIDA's number and state. As short as can be.
panel-role-main = main
panel-role-backup = backup
panel-line-skew = clock { $skew }
panel-line-backlog = { $count } on record
panel-notes = Good to know
panel-notes-none = Nothing more for now.
panel-notes-beacons = RAIDA { $raida }: why, and what you can do
panel-mailboxes-count =
    { $count ->
        [one] { $count } mailbox
       *[other] { $count } mailboxes
    }
panel-catching-up = Catching up: { $done } of { $total }
panel-beacon-title = Beacon for { $mailbox }
panel-beacon-hint = A beacon is a RAIDA server where senders announce your mail.
panel-backlog = Mail on record (backlog)
panel-backlog-hint = A beacon keeps a record of each mail for 30 days, also after you have read it
panel-skew = Clock difference (skew)
panel-skew-hint = How far this computer’s clock is ahead of the beacon’s
panel-skew-none = the clocks agree
panel-skew-ahead = this computer is { $duration } ahead
panel-skew-behind = this computer is { $duration } behind
panel-rtt = Time to answer
panel-last-contact = Last contact
# A figure from before the beacon went out of reach.
panel-was = was { $value }
panel-not-reported = this beacon does not say
panel-week = Last 7 days
panel-uptime = Up { $share } of the time that is known ({ $duration })
panel-uptime-unknown = Nothing is known of this time yet.
panel-strip = Up: { $up }. Down: { $down }. Unknown: { $unknown }.
panel-health-up = Up
panel-health-down = Down
panel-health-partial = Partly known
panel-health-unknown = Unknown
panel-outages = Outages
panel-outage-so-far = { $duration } so far
panel-outage-not-counted = Not counted against the beacon
panel-show-outages =
    { $count ->
        [one] Show { $count } outage
       *[other] Show all { $count } outages
    }
panel-show-fewer = Show fewer
panel-other-mailboxes = This beacon and your other mailboxes
panel-copy-report = Copy a report for support
panel-report-copied = Report copied. It is safe to share.
panel-address-title = Address of RAIDA { $raida }
panel-address-now = Tellwatch now looks for this beacon at { $endpoint }.
panel-address-field = Host and port
panel-address-hint = Leave it empty, and Tellwatch finds the address by itself.
panel-add-beacon = Add a beacon
panel-add-beacon-hint = Most mailboxes use only RAIDA 11 and 14. Add another if senders leave your mail there too.
panel-remove-beacon = Remove this beacon…
panel-remove-beacon-question = Stop watching RAIDA { $raida }? Mail that senders leave there will go unnoticed.
panel-server = Server

## The panel: a beacon's details. Wait, Ping and Peek are the protocol's names.

panel-details = Details
panel-steps = How far the last attempt got
# Five steps side by side. One short word each.
panel-step-name = Address
panel-step-connection = Connection
panel-step-answer = Answer
panel-step-key = Key
panel-step-mail = Mail
panel-step-passed = done
panel-step-failed = failed
panel-step-not-reached = not reached
panel-mode = Mail is noticed
panel-mode-wait = as it arrives (Wait)
panel-mode-ping = as it arrives (Ping)
panel-mode-peek = by looking regularly (Peek)
panel-mode-count = by counting, without senders
panel-mode-health = not on this beacon
panel-seen-here = Mail seen here
panel-since = In this state since
panel-last-look = Last look for mail
panel-endpoint = Address
panel-source = Address from
panel-source-setting = your settings
panel-source-qmail = QMail’s list (raida_ips.csv)
panel-source-built-in = Tellwatch itself
panel-error = Last error
panel-rtt-typical = Usually answers in { $time }
panel-rtt-slowest = slowest { $time }
panel-rtt-none = No answer has been timed yet.
panel-status-time = The beacon’s time
panel-status-unacked = Not acknowledged
panel-status-oldest = Oldest mail
panel-status-newest = Newest mail
panel-status-cursor = Newest cursor
panel-status-retention = Keeps mail for
panel-status-polls = Waiting requests
panel-status-hold = Longest wait
panel-status-sweep = Sweep interval
# What a beacon's 0 means there.
panel-status-sweep-none = none: each wait ends on time
panel-status-records = Mails in a reply
panel-status-records-none = no limit
panel-status-bytes = Largest reply
panel-status-commands = Commands
panel-status-device = Device ID seen
panel-status-version = Status version

## The panel: the network

panel-network = RAIDA network
panel-network-asking = Asking all 25 servers…
panel-network-beacon = Your beacon
panel-network-mail-server = Stores mail
panel-network-silent = No answer

## The panel: settings

panel-settings = Settings
panel-mailboxes = Mailboxes
panel-add-mailbox = Add a mailbox
panel-coverage-full = watched
panel-coverage-partial = partly watched
panel-coverage-none = not watched
panel-coverage-paused = paused
panel-coverage-with-qmail = watched while QMail is open
panel-notifications = Notifications
panel-sound = Play a sound
panel-hide-details = Hide sender and subject
panel-hide-details-hint = In notifications and the tray menu
panel-outage-alerts = Tell me of outages
panel-outage-alerts-hint = When a beacon stays down, and when it is back
panel-quiet-hours = Quiet hours
panel-quiet-hours-hint = Hold notifications, then show one summary
panel-quiet-from = From
panel-quiet-to = Until
panel-send-test = Send a test notification
panel-test-sent = Test notification sent
panel-phone = Phone alerts
panel-phone-switch = Send alerts to my phone
panel-phone-hint = With the free app ntfy, and no account
panel-phone-code = QR code of the address
panel-phone-copy = Copy the address
panel-push-test = Send a test
panel-push-deliveries = Delivery
panel-push-details = Include sender and subject
panel-push-details-hint = Otherwise only how many mails, and for which mailbox
panel-push-alarm = Tell me when watching stops
panel-push-alarm-hint = Within 25 minutes, also when this computer sleeps
panel-push-own-server = Your own server
panel-push-server = ntfy server
panel-push-use = Use
panel-push-token = Access token, if it needs one
panel-push-token-saved = Saved. Save it empty to remove it
panel-push-others = Other services
panel-push-webhook = Webhook, which gets each alert as JSON
panel-push-heartbeat = Heartbeat, for Healthchecks or Uptime Kuma
panel-muted-senders = Muted senders
panel-unmute = Unmute
panel-ignored-senders = Ignored senders
panel-unignore = Stop ignoring
panel-general = General
panel-language = Language
panel-language-system = Same as the system
# Shown under the language setting.
panel-language-note = The translations were made by a language model, and have not been reviewed.
panel-start-at-login = Start at login
panel-not-in-demo = Not in the demo
panel-quit = Quit Tellwatch
panel-about = About Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Open the manual
panel-about-settings = Open the folder of the settings
panel-about-logs = Open the folder of the logs

## The panel: one mailbox

panel-name = Name
panel-pause = Pause watching
# Followed by one of the next three.
panel-notify = Notify me of mail from
panel-notify-everyone = Everyone
panel-notify-contacts = Contacts only
panel-notify-nobody = Nobody
panel-notify-no-contacts = Your contacts are in QMail’s folder, which Tellwatch is not reading. Choose that folder below.
panel-own-quiet-hours = Its own quiet hours
panel-own-quiet-hours-hint = In place of the general ones
panel-qmail = QMail
panel-program-starts = “Open QMail” starts { $program }
panel-program-unknown = Tellwatch has not found the QMail program.
panel-program-title = Where is QMail?
panel-program-hint = Choose the program that you start to read your mail. Tellwatch remembers it.
panel-choose-program = Choose the program…
panel-find-program = Find it for me
panel-keys-from = The keys of { $address } are read from { $source }
panel-only-with-qmail = Only while QMail is open
panel-only-with-qmail-hint = The coin has a password, so Tellwatch learns of mail from QMail. Switch this on if that is fine with you.
panel-correct-address = Is the address mistyped? Correct it here.
panel-correct-address-hint = Under another address, Tellwatch starts its list of mail afresh.
panel-legacy-fetch = Let Tellwatch check for mail
panel-remove-mailbox = Remove this mailbox…
panel-remove-question = Stop watching { $address }? Your mail and your coin stay as they are.
panel-remove = Remove
panel-removed = Removed { $address }

## The panel: set-up

panel-welcome = Welcome to Tellwatch
panel-welcome-promise = Know when QMail arrives
panel-welcome-hint = Tellwatch watches your mailbox, and tells you whenever it can’t.
panel-look = Look for my mailbox
panel-look-again = Look again
panel-searching = Looking for your mailbox…
panel-none-found = No mailbox was found. Choose QMail’s folder, or the file that you received with your address.
panel-choose-mailbox = Mailboxes to watch
panel-set-up-already = set up
panel-name-example = A name, such as Work
panel-locked = A coin locked with a password
panel-locked-hint = Tellwatch can’t read it. With its address, it can still tell you of mail while QMail is open.
panel-locked-alone = Tellwatch can’t read this coin, and it is not in QMail’s folder, so no mail would be noticed. Choose QMail’s folder instead.
panel-renamed = A key file that has been renamed
panel-renamed-hint = Its original name said which mailbox it belongs to, so Tellwatch needs the address.
panel-mailbox-address = The mailbox’s address
panel-address-example = such as { $address }
panel-drop-hint = Drop QMail’s folder, a coin file or a zip here
panel-choose-file = Choose a file…
panel-choose-folder = Choose a folder…
panel-try-demo = Try the demo
panel-dialog-file = Choose your mailbox file
panel-dialog-folder = Choose QMail’s folder
panel-dialog-program = Choose the QMail program
panel-review = Before you go on
panel-review-hint = Tellwatch has tried your beacons, the servers that announce your mail. Nothing has been changed yet.
panel-review-accepted = answers, and knows this mailbox.
panel-review-answers = answers.
panel-review-locked = The coin is locked, so mail is noticed only while QMail is open. The address cannot be tested: go back if it is mistyped.
panel-review-refused = This may be an old copy, or another mailbox’s key. Go back, and choose QMail’s folder.
panel-review-offline = You can finish now. Tellwatch keeps trying.
panel-review-present = { $address } is set up already, with { $source }. An old copy or a backup in its place may stop your mail being noticed.
panel-review-replace = Use this in its place
panel-question = May Tellwatch check for mail?
panel-question-why = To learn of new mail, Tellwatch asks your beacons: the servers where senders announce it.
panel-question-if-yes = If you say yes
panel-question-gain = You hear of new mail even while QMail is closed.
panel-question-if-no = If you say no
panel-question-no-beside = You hear of new mail only while QMail is open. You can change this later.
panel-question-no-alone = You hear of no mail at all, only whether your beacons answer. You can change this later.
panel-question-yes = Yes, watch for mail
panel-question-no = No
panel-result = Set-up is finished
panel-result-testing = Trying your beacons…
panel-result-full = Watching for your mail
panel-result-partial = Some of your mail may go unnoticed
panel-result-none = Your mail is not being noticed
panel-result-with-qmail = Watching for mail while QMail is open
panel-result-paused = Your mailbox is paused
panel-result-hint = Tellwatch keeps working when this window is closed. Click its envelope icon to come back.
panel-done = Done

## The command line: help. Commands, options and their values, such as `--paused yes`, are never translated.

cli-help = Watches your QMail beacons, and tells "no mail" from "unreachable"
    .more =
        Examples:
          tellwatch add            Find your mailbox and add it
          tellwatch check          Test its beacons
          tellwatch watch          Print a line when mail arrives
          tellwatch mail           List the mail
          tellwatch watch --demo   Try it on simulated beacons

        Environment:
          TELLWATCH_HOME             One folder for settings, state and logs
          TELLWATCH_LOOPBACK_ONLY=1  No connection or name look-up leaves this computer

        Every failure exits with 3.
cli-heading-usage = Usage:
cli-heading-commands = Commands
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-help-examples =
    { $count ->
        [one] Example:
       *[other] Examples:
    }
cli-help-help = Print help
cli-help-version = Print the version
cli-help-json = Print JSON
cli-help-mailbox = The mailbox's address, such as 51.254@bit, or its name
cli-help-sender = The sender's address, such as 1.2@byte
cli-help-legacy-fetch = Fetch from beacons that cannot say whether they keep mail
cli-help-fetch-earlier = Also fetch the mail that was waiting before the mailbox was added. { $risk }
cli-help-add = Add a mailbox or update it, and print its address
    .path = A coin or key file, a zip, a wallet, or QMail's folder. Without it, the usual places are searched
    .address = The mailbox to take, where there are several or the coin is locked
    .beacon = A beacon, in place of all that the mailbox has; repeat it for each
    .name = A name to show beside the address
    .replace-source = Read the keys from this path, even if the mailbox has a better source
cli-help-list = List the mailboxes and their beacons
cli-help-set = Change a mailbox
    .name = A name to show beside the address; an empty one removes it
    .paused = Stop watching it for now
    .beacon = Change one beacon's address, or add a beacon; repeat it for each
    .test-again = Fetch again from beacons that were found to delete mail, but only mail from now on. One that still deletes loses that mail
    .only-with-qmail = Accept that a locked coin's mail is noticed only while QMail is open
    .qmail-program = The program that opens QMail; an empty path means the one beside the data folder
    .notify = Whose mail raises a notification
    .quiet-hours = This mailbox's own quiet hours, such as 22:00-07:00; `general` removes them
    .address = Correct the address that was typed for a locked coin or a renamed key file
cli-help-remove = Stop watching a mailbox and forget its mail. Its coin is not touched
cli-help-check = Ask every beacon once and explain the result. Fetches no mail
    .exit-codes = Exits with 0 if all beacons are reachable, 1 if some, 2 if none, and 3 for anything else.
cli-help-watch = Watch until stopped, and print a line for each event
    .json = Print a line of JSON for each event
    .refresh = Seconds between health checks (300 unless set); also caps every other polling interval
    .demo = Watch simulated beacons, in a throw-away home
cli-help-status = Show what the running watcher knows, with no traffic
cli-help-push = Show, change and test the alerts to a phone, a webhook or a heartbeat
    .phone = Send alerts to a phone, through a random ntfy topic
    .server = Use this ntfy server, and turn phone alerts on
    .token = Its access token. - reads it from standard input, and an empty one removes it
    .alarm = Have the ntfy server alert the phone when the watching stops
    .webhook = POST each alert here as JSON. An empty address removes it
    .heartbeat = GET this at intervals while mail is watched. An empty address removes it
    .heartbeat-seconds = The interval, 60 at least
    .details = Name senders and subjects
    .test = Send a test to each service
cli-help-status-check = One line for Nagios. Exits with 0 if mail is watched, 1 if partly, and 2 if not
cli-help-status-prometheus = Metrics for Prometheus’s textfile collector
cli-help-mail = List the mail, newest first
    .unseen = Only mail that counts as new
    .search = Only mail with this in its sender's name or address, or in its subject
    .limit = At most this many
cli-help-trace = Show how far a mail has got, and whether it can be downloaded now
    .guid = The mail's id, as `tellwatch mail` prints it
cli-help-missing = Look for mail now, and say why one that you expect may not have come
cli-help-network = Ask all 25 RAIDA whether they answer
cli-help-open = Start QMail, unless it is open
cli-help-seen = Mark all mail as seen in the running watcher
cli-help-mute = Stop notifications of a sender's mail. It is still listed
cli-help-unmute = Notify of a sender's mail again
cli-help-ignore = Let a sender's mail arrive as seen, and run no command for it
cli-help-unignore = Count a sender's mail as new again
cli-help-dismiss = Dismiss the warnings that stay until you have read them
    .id = Only the warning with this number, as `tellwatch status` gives it
cli-help-report = Print a support report that is safe to post in public
cli-help-completions = Print completions for a shell
    .shell = The shell
cli-help-man = Write the man pages into a folder
    .folder = Such as ~/.local/share/man/man1

## The command line: mistakes and failures

cli-label-error = error:
cli-label-warning = warning:
cli-label-note = note:
cli-label-skipped = skipped:
cli-label-details = details:
cli-bad-seconds = give a whole number of seconds, 1 or more
cli-bad-number = give a whole number
cli-bad-quiet-hours = give two times, such as 22:00-07:00, or `general`
cli-bad-address = { $typed } is not a QMail address. Write it as QMail shows it, such as 51.254@bit
cli-nothing-to-set = Nothing was changed. Give an option such as --name or --paused; `tellwatch set --help` lists them.
cli-no-mailbox = No mailbox has been added. Run `tellwatch add`.
cli-not-running = Tellwatch is not running, so mail is not being watched. Start `tellwatch-tray` or `tellwatch watch`.
cli-phone-off = Phone alerts are off. To turn them on, run `tellwatch push --phone yes`.
cli-push-details = Alerts name senders and subjects.
cli-push-discreet = Alerts say only how many mails, and for which mailbox.
cli-push-every = every { $interval }
cli-push-has-token = with an access token
cli-already-running = Tellwatch is already running for these mailboxes. Ask it with `tellwatch status`, or quit it first.
cli-cannot-write-man = Cannot write the man pages to { $folder }: { $cause }. Choose a folder that you may write to.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, paused
cli-added-locked = This coin is locked with a password, so Tellwatch cannot read its keys. It will show whether each beacon answers, and report the mail that QMail receives while it is open. If that suits you, run `tellwatch set { $address } --only-with-qmail yes`.
cli-added-locked-alone = This coin is locked with a password and is not in QMail's folder, so no mail for { $address } is noticed. Add QMail's Client_Data folder instead.
cli-dropped-beacon = RAIDA { $raida } is no longer watched for this mailbox, because `add --beacon` replaces all of its beacons. To watch it again, run `tellwatch set { $address } --beacon { $raida }`.
# .yes lists the answers that agree, with commas between them. "y" and "yes" agree in every language.
cli-ask-fetching = May Tellwatch check for mail? [y/N]
    .yes = y, yes
cli-no-terminal = There is no terminal to ask on, so the answer on fetching is no. { $risk }
cli-fetching-declined = Mail will not be watched on beacons that cannot say which they are. To agree, run `tellwatch set { $address } --legacy-fetch yes`.
cli-added-only = { $address } has been added, but --fetch-earlier was not applied. { $cause }
cli-how-to-replace = To use what you chose all the same, add it with --replace-source.
cli-changed = Changed { $address }.
cli-changed-partly = Only { $options } took effect. { $cause }
cli-removed = Removed { $address }. Its coin was not touched.
cli-keys-from = Keys from { $source }
cli-fetching-agreed = Fetching from older beacons: agreed
cli-fetching-not-agreed = Fetching from older beacons: not agreed
cli-notify-contacts = Notifications: only of mail from contacts
cli-notify-nobody = Notifications: none
# The times are as they are typed, such as 22:00-07:00.
cli-quiet-hours = Quiet hours: { $hours }
cli-only-with-qmail = Watching only while QMail is open, if the coin is locked: accepted
cli-beacon-from-setting = RAIDA { $raida } at { $endpoint } (your setting)
cli-beacon-from-list = RAIDA { $raida } at { $endpoint } (from raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } at { $endpoint } (built in)

## The command line: beacons

cli-snoozed = Notifications are snoozed until { $time }.
cli-muted-senders = Muted: { $senders }
cli-ignored-senders = Ignored: { $senders }
cli-new-count = { $count } new
cli-is-watched-full = mail is watched on every beacon
cli-is-watched-partial = mail is watched on only some beacons
cli-is-watched-none = mail is watched on no beacon
cli-can-be-watched-full = mail can be watched on every beacon
cli-can-be-watched-partial = mail can be watched on only some beacons
cli-can-be-watched-none = mail can be watched on no beacon
cli-qmail-program = `tellwatch open` starts { $program }
cli-reachable = reachable
cli-same-as = The same as RAIDA { $raida }.
cli-skew = clock skew { $amount }
cli-backlog = backlog { $count } (read or not)
cli-last-contact = last contact { $time }
cli-no-skew = clock skew not reported
cli-no-backlog = backlog not known
cli-seen-there = { $count } seen there
# $mode is a code: wait, ping, peek, count or health.
cli-mode = { $mode } mode
cli-round-trip = round trip { $time }
cli-stage-name = name
cli-stage-connection = connection
cli-stage-answer = answer
cli-stage-key = key
cli-stage-mail-watch = mail watch
cli-how-to-dismiss = When you have read this, run `tellwatch dismiss { $id }`.
cli-dismissed =
    { $count ->
        [0] There is no warning to dismiss.
        [one] Dismissed { $count } warning.
       *[other] Dismissed { $count } warnings.
    }
cli-no-such-warning = There is no warning { $id } to dismiss. `tellwatch status` shows those that there are.

## The command line: watching

cli-demo-started = This is a demo: the beacons and the mail are simulated. Press Ctrl+C to stop.
cli-demo-cannot-start = The demo cannot start: { $cause }. Check that the temporary folder has room.
cli-demo-mailbox = Demo mailbox
cli-watching-nothing = No mailbox has been added, so nothing is watched until you run `tellwatch add`.
cli-counted-mail = New mail on RAIDA { $raida }, which now holds { $count }
cli-coverage-full = Every beacon is being watched
cli-coverage-partial = Only some beacons are being watched
cli-coverage-none = No beacon is being watched

## The command line: mail and the network

cli-nothing-listed = No mail is listed. `tellwatch status` says whether any may be waiting.
cli-nothing-new = None of the listed mail is new. `tellwatch status` says whether any may be waiting.
cli-nothing-matches = No listed mail matches.
cli-some-listed = These are the newest { $count } of { $total }.
cli-mail-new = new
cli-progress-announced = announced
cli-progress-collected = collected by QMail
cli-progress-downloaded = downloaded
cli-progress-read = read
cli-trace-mailbox = To: { $address }
cli-trace-sender = From: { $address }
cli-trace-beacon = Announced by: RAIDA { $raida }
cli-trace-sent = Sent: { $time }
cli-trace-arrived = Arrived: { $time }
cli-trace-size = Size: { $size }
cli-trace-id = Id: { $guid }
cli-download-possible = Enough of the servers that store it answer.
cli-download-impossible = Too few of the servers that store it answer.
cli-download-unknown = It is not known whether the servers that store it answer.
cli-servers-down = Not answering: RAIDA { $servers }
cli-raida-answers = answers in { $time }
cli-raida-silent = no answer
cli-role-beacon = your beacon
cli-role-mail-server = mail server
cli-muted = Mail from { $sender } raises no notification now. It is still listed.
cli-unmuted = { $sender } is not muted now.
cli-ignored = Mail from { $sender } arrives as seen now, and runs no command.
cli-unignored = { $sender } is not ignored now.
