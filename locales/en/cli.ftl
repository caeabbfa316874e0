### The command line.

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
cli-help-legacy-fetch = Watch beacons that have not been tested, where the test with QMail cannot run. { $risk }
cli-help-fetch-earlier = With --legacy-fetch, also fetch the mail that was already waiting. { $risk }
cli-help-add = Add a mailbox or update it, and print its address
    .address = The mailbox to take, where there are several or the coin is locked
    .beacon = A beacon, in place of all that the mailbox has; repeat it for each
    .name = A name to show beside the address
    .replace-source = Read the keys from this path, even if the mailbox has a better source
    .path = QMail's folder, a wallet, a coin or key file, a zip, or an export. Without it, the usual places are searched
cli-help-list = List the mailboxes and their beacons
cli-help-set = Change a mailbox
    .name = A name to show beside the address; an empty one removes it
    .paused = Stop watching it for now
    .beacon = Change one beacon's address, or add a beacon; repeat it for each
    .test-again = Treat beacons that were found to delete mail as untested again, as after their upgrade
    .only-with-qmail = Accept that a locked coin's mail is noticed only while QMail is open
    .qmail-program = The program that opens QMail; an empty path means the one beside the data folder
    .notify = Whose mail raises a notification
    .quiet-hours = This mailbox's own quiet hours, such as 22:00-07:00; `general` removes them
    .address = Correct the address that was typed for a locked coin or a renamed key file
    .allow-old-encryption = Use the older encryption on beacons that now refuse the safer one. An eavesdropper can then read their lists of your mail
cli-help-remove = Stop watching a mailbox and forget its mail. Its coin is not touched
cli-help-check = Ask every beacon once and explain the result. Fetches no mail
    .exit-codes = Exits with 0 if all beacons are reachable, 1 if some, 2 if none, and 3 for anything else.
cli-help-watch = Watch until stopped, and print a line for each event
    .json = Print a line of JSON for each event
    .refresh = Seconds between health checks (300 unless set); also caps every other polling interval
    .demo = Watch simulated beacons, in a throw-away home
cli-help-status = Show what the running watcher knows, with no traffic
cli-help-status-check = One line for Nagios. Exits with 0 if mail is watched, 1 if partly, and 2 if not
cli-help-status-prometheus = Metrics for Prometheus’s textfile collector
cli-help-mail = List the mail, newest first
    .unseen = Only mail that counts as new
    .limit = At most this many
    .search = Only mail with these words in its sender or subject, or with this id
cli-help-trace = Show how far a mail has got, and whether it can be downloaded now
    .guid = The mail's id, as `tellwatch mail` prints it
cli-help-missing = Look for mail now, and say why one that you expect may not have come
    .from = Words from the sender's name or address
cli-help-network = Ask all 25 RAIDA whether they answer
cli-help-open = Start QMail, unless it is open
cli-help-seen = Mark all mail as seen in the running watcher
cli-help-snooze = Hold notifications for a while. One summary follows
    .duration = Such as 30m, 2h or 1d, or `off`. Without it, one hour
cli-help-sender-command = Name a sender, or mark one as important
    .name = A name to show in place of the address; an empty one removes it
    .important = Their mail passes quiet hours and `--notify contacts`
cli-help-export = Write the file with which another computer watches your mail. It cannot spend your coin
    .file = The file to write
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
cli-bad-duration = give a length of time, such as 30m, 2h or 1d, or `off`
cli-bad-quiet-hours = give two times, such as 22:00-07:00, or `general`
cli-bad-address = { $typed } is not a QMail address. Write it as QMail shows it, such as 51.254@bit
cli-nothing-to-set = Nothing was changed. Give an option such as --name or --paused; `tellwatch set --help` lists them.
cli-no-mailbox = No mailbox has been added. Run `tellwatch add`.
cli-not-running = Tellwatch is not running, so mail is not being watched. Start `tellwatch-tray` or `tellwatch watch`.
cli-already-running = Tellwatch is already running for these mailboxes. Ask it with `tellwatch status`, or quit it first.
cli-cannot-write-man = Cannot write the man pages to { $folder }: { $cause }. Choose a folder that you may write to.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, paused
cli-added-locked = This coin is locked with a password, so Tellwatch cannot read its keys. It will show whether each beacon answers, and report the mail that QMail receives while it is open. If that suits you, run `tellwatch set { $address } --only-with-qmail yes`.
cli-added-locked-alone = This coin is locked with a password and is not in QMail's folder, so no mail for { $address } is noticed. Add QMail's Client_Data folder instead.
cli-dropped-beacon = RAIDA { $raida } is no longer watched for this mailbox, because `add --beacon` replaces all of its beacons. To watch it again, run `tellwatch set { $address } --beacon { $raida }`.
cli-added-open-qmail = To finish, start Tellwatch and open QMail for a few seconds. Tellwatch then tests the beacons safely, and watches them from then on.
cli-added-without-qmail = This coin is not in QMail's folder, so its beacons cannot be tested. `tellwatch check` says whether they can be watched all the same.
cli-added-only = { $address } has been added, but --fetch-earlier was not applied. { $cause }
cli-imported = Keep the file where it is, since the keys are read from it.
cli-imported-phone-on = Phone alerts are on here. Try them with `tellwatch push --test`.
cli-imported-phone-off = Phone alerts are off here. Turn them on with `tellwatch push --phone yes`.
cli-how-to-replace = To use what you chose all the same, add it with --replace-source.
cli-changed = Changed { $address }.
cli-changed-partly = Only { $options } took effect. { $cause }
cli-removed = Removed { $address }. Its coin was not touched.
cli-keys-from = Keys from { $source }
cli-fetching-agreed = Untested beacons: watched, at the risk of losing mail
cli-fetching-not-agreed = Untested beacons: left alone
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
cli-snooze-ended = Notifications are not snoozed now.
cli-muted-senders = Muted: { $senders }
cli-ignored-senders = Ignored: { $senders }
cli-important-senders = Important: { $senders }
cli-new-count = { $count } new
cli-is-watched-full = mail is watched on every beacon
cli-is-watched-standby = mail is watched, with a backup on standby
cli-is-watched-partial = mail is watched on only some beacons
cli-is-watched-none = mail is watched on no beacon
cli-can-be-watched-full = mail can be watched on every beacon
cli-can-be-watched-standby = mail can be watched, with a backup on standby
cli-can-be-watched-partial = mail can be watched on only some beacons
cli-can-be-watched-none = mail can be watched on no beacon
cli-qmail-program = `tellwatch open` starts { $program }
cli-reachable = reachable
cli-same-as = The same as RAIDA { $raida }.
cli-skew = clock skew { $amount }
cli-skew-web = clock skew { $amount } (web server's time)
cli-backlog = backlog { $count } (read or not)
cli-last-contact = last contact { $time }
cli-no-skew = clock skew not reported
cli-no-backlog = backlog not known
cli-seen-there = { $count } seen there
# $mode is a code: wait, ping, peek, count or health.
cli-mode = { $mode } mode
cli-encryption = encryption type { $number }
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
