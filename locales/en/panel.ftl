### The panel.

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
panel-missing-from = From whom? You can leave this empty.
panel-missing-from-hint = Name or address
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
panel-tag-important = important
panel-tag-uncollected = not collected yet
panel-tag-binned = in the bin
panel-tag-deleted = deleted
panel-tag-lost = lost
panel-tag-download-failed = not downloaded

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
panel-sender-important = Important: also in quiet hours
panel-sender-mute = Mute: no notification
panel-sender-ignore = Ignore: arrives as seen
panel-sender-give-name = Name this sender…
panel-sender-name = Your name for { $address }

## The panel: buttons beside advice

panel-fetch-earlier = Look anyway
panel-test-again = Test again
panel-test-again-risk = Tellwatch will ask this beacon only for mail from now on, for all your mailboxes. If it is still an outdated one, the first such mail is lost unless QMail collects it first.
panel-allow-old-encryption = Allow the older encryption
panel-allow-old-encryption-risk = With the older encryption, someone who listens on your network can work out this beacon’s key for your mailbox, and see who writes to you. They may even be causing this fault to get it, so allow it only on a network that you trust.
panel-accept-locked = Watch only while QMail is open
panel-change-address = Change the address…
panel-choose-data-folder = Choose QMail’s folder…
panel-show-network = Show the network
panel-to-beacon = Show the beacon
panel-learn-more = Learn more

## The panel: beacons

panel-beacons = Beacons
# The next five share one line with a RAIDA's number and state. As short as can be.
panel-role-main = main
panel-role-backup = backup
panel-line-skew = clock { $skew }
panel-line-skew-web = web clock { $skew }
panel-line-backlog = { $count } on record
panel-notes = Good to know
panel-notes-action = Needs your attention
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
panel-skew-web-hint = How far this computer’s clock is ahead of the web server of this RAIDA
panel-skew-none = the clocks agree
panel-skew-ahead = this computer is { $duration } ahead
panel-skew-behind = this computer is { $duration } behind
panel-skew-by-web = { $value }, by its web server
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
panel-legacy-fetch = Watch without the test…
panel-legacy-fetch-yes = Take the risk
panel-legacy-fetch-on = You have chosen to watch this mailbox’s beacons without the test.
panel-legacy-fetch-off = Watch only tested beacons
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
panel-step-current = waiting
panel-step-not-reached = not reached
panel-mode = Mail is noticed
panel-mode-wait = as it arrives (Wait)
panel-mode-ping = as it arrives (Ping)
panel-mode-peek = by looking regularly (Peek)
panel-mode-count = by counting, without senders
panel-mode-health = not on this beacon
panel-encryption = Encryption
panel-encryption-new = type 4, the safer one
panel-encryption-old = type 1, the older one
panel-encryption-unused = type 1, for health checks only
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
panel-export = Export for a server…
panel-exported = The export has been saved
panel-export-phone-off = Turn off this computer’s phone alerts
panel-coverage-full = watched
panel-coverage-standby = watched, backup on standby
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
# The state of phone alerts.
panel-on = on
panel-off = off
panel-muted-senders = Muted senders
panel-unmute = Unmute
panel-ignored-senders = Ignored senders
panel-unignore = Stop ignoring
panel-important-senders = Important senders
panel-named-senders = Senders you have named
panel-general = General
panel-language = Language
panel-language-system = Same as the system
# Shown under the language setting.
panel-language-note = The translations were made by a language model, and have not been reviewed.
panel-start-at-login = Start at login
panel-web-time = Check this computer’s clock
panel-web-time-hint = Asks your beacons’ web servers every 6 hours
panel-not-in-demo = Not in the demo
panel-quit = Quit Tellwatch
panel-about = About Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Open the manual
panel-about-settings = Open the settings folder
panel-about-logs = Open the logs folder

## The panel: one mailbox

panel-name = Name
panel-name-taken = Another mailbox has this name. Choose a different one.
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
panel-result = Set-up is finished
panel-result-last-step = One last step
panel-result-testing = Trying your beacons…
panel-result-open-qmail = Open QMail to finish
panel-result-running = Testing your beacon…
panel-result-needs-mail = Send yourself a mail to finish
panel-result-full = Watching for your mail
panel-result-partial = Some of your mail may go unnoticed
panel-result-none = Your mail is not being noticed
panel-result-with-qmail = Mail is noticed only while QMail is open
panel-result-paused = Your mailbox is paused
panel-result-hint = Tellwatch keeps working when this window is closed. Click its envelope icon to come back.
panel-result-later-hint = You may close this window. The test runs by itself whenever QMail is open.
panel-test-progress = How far set-up has got
# Three steps side by side: these two, with "Open QMail" between them.
panel-test-added = Add mailbox
panel-test-tested = Test beacon
panel-copy-address = Copy my address
panel-done = Done
panel-later = Finish later
