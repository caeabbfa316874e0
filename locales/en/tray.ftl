### The tray program.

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
tray-mailbox-standby = { $name } · watched, backup on standby
tray-mailbox-partly-watched = { $name } · partly watched
tray-mailbox-not-watched = { $name } · not watched
tray-mailbox-only-with-qmail = { $name } · only while QMail is open
tray-mailbox-paused = { $name } · paused
# $mailbox is one of the six rows above, and $count its new mails.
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
tray-folder-failed = No file manager could be started. Copy the folder’s path into one yourself.
tray-manual-missing = The manual is not installed with this copy of Tellwatch. Install Tellwatch from one of its packages to get it.
tray-manual-failed = No web browser could be started. To read the manual, open { $path } in one yourself.
tray-login-failed = Starting at login could not be changed: { $cause }. Use the system's settings for start-up programs.
