### States, faults, mail and errors.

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
fetching-risk = If an untested beacon is one that deletes mail when it is looked at, you lose the mail that comes from now until Tellwatch notices, which can be several mails. Tellwatch then stops looking and names the senders, so that you can ask them to send again.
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
detail-standby = watching, with RAIDA { $raida } on standby
detail-earlier-unchecked = earlier mail not checked
detail-new-mail-only = mail that comes from now on is noticed
detail-locked = the coin is locked with a password
detail-catching-up = reading what the beacons hold
detail-connecting = not yet known whether there is mail
detail-paused = mail is not being watched
detail-no-mailbox = add one to start watching
detail-some-paused = { $count } paused
detail-may-be-missing = the list may be incomplete
detail-needs-action = a mail needs your attention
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
fault-policies_broken = What Tellwatch has learned of the beacons cannot be read or saved. { $error }
fault-cannot_notify = Notifications cannot be shown: { $cause }.
fault-files_not_followed = Tellwatch cannot hear of changes to QMail's folder, so it looks every 30 seconds.
fault-command_failed = { $failure } It is tried again for about an hour.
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
    .advice = Add QMail's Client_Data folder to Tellwatch. QMail's title bar shows where it is.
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
fault-encryption_refused = This beacon now refuses the safer encryption that it used to accept. The older one would let an eavesdropper read its list of your mail, so Tellwatch does not use it by itself.
    .brief = refusing the safer encryption
    .advice = Try another network. If it lasts there too, you can allow the older encryption.
    .hint = To allow it, run `tellwatch set { $mailbox } --allow-old-encryption`.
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
    .advice = Plug in the drive that holds it, or add QMail's Client_Data folder to Tellwatch.
    .span = no key: coin not found
fault-key_locked = The beacon answers, but the coin is locked with a password, so it cannot be asked for mail.
    .brief = answers, but the coin is locked
    .advice = Take the password off the Mail wallet in QMail, or add QMail's Client_Data folder.
    .span = no key: coin locked
fault-untested = Some beacons delete mail that is looked at, so Tellwatch leaves this one alone until it has tested it safely. The test needs QMail to be open.
    .brief = not tested yet
    .advice = Open QMail to finish. The test takes a few seconds, and you can then close QMail again.
    .hint = Run `tellwatch open { $mailbox }` while Tellwatch is running.
fault-test_running = QMail is open, and Tellwatch is testing whether this beacon keeps mail.
    .brief = being tested
    .advice = Leave QMail open for a few seconds.
fault-test_waiting = QMail is open, but the test cannot run until QMail makes a new connection to this beacon.
    .brief = waiting for QMail to connect
    .advice = Check that QMail shows your mailbox. If it does, close QMail and open it again.
fault-test_needs_mail = The test needs a mail that came through this beacon in the last 27 days, and QMail has none.
    .brief = waiting for a first mail
    .advice = In QMail, send yourself a mail. The test then runs by itself.
fault-keeps_no_mail = These beacons do not keep mail once it has been looked at, so mail is noticed only while QMail is open.
    .brief = watched only while QMail is open
    .advice = Keep QMail open to hear of mail. Tellwatch tests again whenever QMail starts, and will notice an upgrade.
fault-test_unavailable = Some beacons delete mail that is looked at. Tellwatch cannot test this one safely, because that needs a QMail folder that holds this mailbox and no other.
    .brief = not watched for mail
    .advice = Add QMail's Client_Data folder for this mailbox. Or, on this beacon's page, choose to watch it without the test.
    .hint = To watch it without the test, read `tellwatch set --help` on --legacy-fetch, and run `tellwatch set { $mailbox } --legacy-fetch yes`.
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
fault-suspended = Tellwatch has stopped looking at untested beacons, because one has deleted mail, or because a full disk kept it from checking that.
    .brief = not watched for mail
    .advice = Open QMail. If it lacks a mail that is listed here, ask for that mail to be sent again.
    .hint = To watch them again, at the risk of losing mail, run `tellwatch set { $mailbox } --legacy-fetch yes`.
fault-standby = This is a backup, which gets mail only when the main beacon fails. Tellwatch tests it once it has had a mail.
    .brief = on standby
fault-backup_unchecked = The main beacon has been down, so mail may be waiting on the backup, RAIDA { $raida }. Only QMail can look there safely.
    .brief = possibly holding mail
    .advice = Open QMail for a few seconds.
    .hint = Run `tellwatch open { $mailbox }`.
fault-earlier_unchecked = Earlier mail has not been checked: so far Tellwatch asks only for new mail, in case a beacon is outdated.
    .brief = new mail only
    .advice = Open QMail for a few seconds, so that earlier mail can be checked safely.
    .hint = Run `tellwatch open { $mailbox }`, or to look anyway, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = Earlier mail has not been checked: so far Tellwatch asks only for new mail, in case a beacon is outdated.
    .brief = new mail only
    .advice = Earlier mail is checked 15 minutes after the next new one.
    .hint = To look anyway, run `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-list_cut = This beacon holds more than it can list at once, so the list may be incomplete.
    .advice = Open QMail to see the oldest mail.
fault-odd_record = The announcement of one mail is damaged, and may hide the mail that came after it.
    .advice = Look in QMail.
fault-reply_lost = A reply from RAIDA { $raida } was lost. If that beacon deletes mail that is looked at, a mail may have gone with it.
    .advice = If a mail that you expect does not come, ask for it to be sent again.
fault-wait_unusable = This beacon's newer way of announcing mail fails, so an older one is used.
fault-future_tell = A mail on this beacon is dated in the future. Tellwatch therefore looks for mail at intervals, so you may hear of it a little later.
fault-pings_end_early = Something keeps interrupting Tellwatch's connection to this beacon, perhaps QMail. For a while, Tellwatch looks for mail at intervals, so you may hear of it a little later.
fault-clock_skew =
    { $direction ->
        [ahead] This computer's clock is { $offset } ahead of RAIDA { $raida }'s. No mail is missed because of it, but a wrong clock can stop QMail from sending.
       *[behind] This computer's clock is { $offset } behind RAIDA { $raida }'s. No mail is missed because of it, but a wrong clock can stop QMail from sending.
    }
    .advice = Check the time in the system's settings.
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
fault-record_passed = The announcement of one mail on RAIDA { $raida } was damaged, and may have hidden the mail that came after it.
    .advice = Look in QMail.
fault-mail_pending = { $mail } has not gone, though QMail shows it as sent. It has been waiting since { $since }.
    .advice = Open QMail and leave it open, as it tries again only then.
fault-mail_failed = { $mail } has not gone, though QMail shows it as sent. QMail had been trying since { $since }, and has given up.
    .advice = Send it again.
fault-download_failed = QMail could not download the mail { $mail }, and has given up. { $servers }
    .advice = Ask the sender to send it again.
download-servers-answer = The servers that store it answered at { $time }.
download-servers-down = Of the servers that store it, RAIDA { $servers } did not answer at { $time }.
download-servers-lack-it = Too little of it reached the servers.
download-servers-unknown = It is not known whether the servers that store it answer.
fault-export_outdated = The keys of { $mailbox } have changed since you exported it, so the computer that has the export can no longer watch it.
    .advice = Export it again, copy the file to that computer, and add it there.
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
title-needs-action = A mail needs your attention
title-not-sent = A mail was not sent
    .subject = Not sent: { $subject }
    .to = Not sent: your mail to { $recipients }
title-lost = Mail was lost
    .from = Lost: a mail from { $sender }
    .several = Lost: { $count } mails
title-not-downloaded = A mail was not downloaded
    .from = Not downloaded: a mail from { $sender }
warning-read-more = Open Tellwatch to read it.
test-title = Notifications work
test-body = This is how Tellwatch tells you of new mail.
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
trace-given-up = QMail has given up downloading it, so ask the sender to send it again.
trace-elsewhere = Read it on the computer that has QMail.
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
network-not-watched = { $summary } Even so, mail may go unnoticed: { $beacons }.
qmail-started = QMail is starting.
qmail-already-open = QMail is already open.
source-kept =
    { $kind ->
        [alike] { $mailbox } still uses { $source }, because that has its coin too, and what you chose may be a backup.
        [locked] { $mailbox } still uses { $source }, because the coin that you chose is locked with a password.
       *[copy] { $mailbox } still uses { $source }, because a copy stops working when QMail changes its keys.
    }
missing-just-arrived = Mail has just arrived
    .advice = If it is not the one that you expect, check again in a moment.
missing-here = It is here
    .advice = If you expect another mail, ask the sender to open QMail, which sends only while it is open.
missing-lost = It came, but QMail did not get it
    .advice = Waiting will not bring it back.
missing-not-watched = It may be waiting where Tellwatch cannot look
    .advice = Check again in a minute.
missing-was-down = The sender may have found all of your beacons down
    .advice = The sender's QMail tries again only while it is open. Ask them to open it, and to leave it open for a while.
missing-nothing = Nothing has come
    .advice = Ask the sender to open QMail, which sends only while it is open, and to check your address.
missing-no-answer = RAIDA { $raida } has not answered yet.
missing-outage = No beacon could take mail from { $from } to { $to }.
missing-standby = RAIDA { $raida } is a backup on standby, so it was not asked for mail.
missing-nameless = There is unread mail from senders who have no name here. Ask again with no sender to see it.
missing-not-running = Tellwatch is not running, so mail is not being watched.
    .advice = Start `tellwatch-tray` or `tellwatch watch`.
missing-no-mailbox = No mailbox has been added.
    .advice = Add yours first.
missing-resume = Resume watching that mailbox.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch cannot start: { $cause }. Close some programs and try again.
error-no-home = This user has no home folder. Set { $variable } to a folder of yours.
error-no-such-path = { $path } does not exist. Check the path.
error-path-hangs = { $path } does not answer. Reconnect its drive or network share, and try again.
error-printing = Cannot write the events: { $cause }. Those not written come at the next start.
error-no-answer = The running Tellwatch did not answer: { $cause }. Quit it and start it again.
error-not-in-force = The change has been saved, but the running Tellwatch has not taken it up. { $cause }
error-unfinished = That could not be finished: { $cause }. Try again.
error-unknown-request = The running Tellwatch does not know that request ({ $cause }). Quit it and start it again.
error-watch-is-running = `tellwatch watch` is already watching these mailboxes. Stop it, then start the tray app.
error-not-copied = That could not be copied: { $cause }. Select the text and copy it yourself.
error-report-not-copied = The report could not be copied: { $cause }. Try again.
error-policies-line = { $path }, line { $line }, cannot be read, so no mail is fetched from older beacons. Restore the file, or delete it to have each beacon tested again.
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
error-earlier-needs-agreement = Earlier mail is fetched from untested beacons only if you watch them without the test. Choose that on a beacon's page, or run `tellwatch set { $mailbox } --legacy-fetch yes`.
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
