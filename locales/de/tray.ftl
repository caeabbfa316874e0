### The tray program. Translated from English by a model, and not reviewed.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Demo: { $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · Uhr +{ $skew }
tray-beacon-skew-behind = { $beacon } · Uhr −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } verzeichnet
tray-mailbox-watched = { $name } · überwacht
tray-mailbox-standby = { $name } · überwacht, Ersatz in Bereitschaft
tray-mailbox-partly-watched = { $name } · teils überwacht
tray-mailbox-not-watched = { $name } · nicht überwacht
tray-mailbox-only-with-qmail = { $name } · nur bei offenem QMail
tray-mailbox-paused = { $name } · pausiert
tray-mailbox-with-mail = { $mailbox } · { $count } neu
tray-more-mailboxes =
    { $count ->
        [one] { $count } weiteres Postfach…
       *[other] { $count } weitere Postfächer…
    }
tray-mark-all-seen = Alle als gesehen markieren
tray-find-qmail = QMail-Programm wählen…
tray-open = Tellwatch öffnen
tray-check-now = Jetzt prüfen
tray-snooze = Nicht stören
tray-snooze-hours =
    { $count ->
        [one] Für { $count } Stunde
       *[other] Für { $count } Stunden
    }
tray-snooze-morning = Bis zum Morgen, { $time }
tray-resume = Wieder benachrichtigen („Nicht stören“ bis { $time })
tray-settings = Einstellungen…
tray-quit = Tellwatch beenden

## Notifications

tray-notification-open = Öffnen
tray-qmail-failed-title = QMail wurde nicht geöffnet
tray-no-notification-service = es läuft kein Benachrichtigungsdienst
tray-notifications-off = sie sind in den Systemeinstellungen für Tellwatch ausgeschaltet
tray-notifications-all-off = sie sind in den Systemeinstellungen für alle Programme ausgeschaltet
tray-notifications-forbidden = der Administrator dieses Computers hat sie ausgeschaltet
tray-toasts-unavailable = der Benachrichtigungsdienst von Windows ist nicht verfügbar (Fehler { $code })

## When the tray app or its window cannot start

tray-stopped-title = Tellwatch läuft nicht mehr
tray-no-display = Es gibt keinen Bildschirm für ein Tray-Symbol. Um Mails in einem Terminal zu überwachen, führen Sie `tellwatch watch` aus.
tray-starting-or-stopping = Tellwatch wird gerade gestartet oder beendet. Versuchen Sie es gleich noch einmal.
tray-other-login = Tellwatch läuft in einer anderen Ihrer Sitzungen auf diesem Computer. Beenden Sie es dort oder melden Sie sich dort ab, um es hier zu nutzen.
tray-crashed = Ein Fehler hat Tellwatch beendet. Starten Sie es neu. Keine Mail geht verloren.
tray-missing = Das Programm tellwatch-tray ist nicht gestartet: { $cause }. Installieren Sie Tellwatch erneut.
tray-panel-title = Tellwatch kann sein Fenster nicht öffnen
tray-panel-other-version = Tellwatch { $tray } läuft, sein Fenster hat aber Version { $panel }. Beenden Sie Tellwatch im Menü seines Symbols und starten Sie es neu. Hilft das nicht, installieren Sie es erneut.
tray-panel-missing = Das Programm { $path } fehlt. Installieren Sie Tellwatch erneut. Symbol und Benachrichtigungen funktionieren weiter.
tray-panel-failed = Das Fensterprogramm wurde beendet: { $cause }. Versuchen Sie es noch einmal. Passiert es wieder, installieren Sie Tellwatch erneut. Symbol und Benachrichtigungen funktionieren weiter.
tray-panel-no-display = Das Fensterprogramm erreicht den Bildschirm nicht. Beenden Sie Tellwatch im Menü seines Symbols und starten Sie es neu.
tray-panel-no-webview2 = Dem Fenster fehlt die WebView2 Runtime von Microsoft. Sie erhalten sie unter developer.microsoft.com/microsoft-edge/webview2. Symbol und Benachrichtigungen funktionieren weiter.

## What the window's program tells its page

tray-demo-title = Tellwatch (Demo)
tray-not-running = Tellwatch läuft nicht mehr. Starten Sie es neu.
tray-demo-changes-nothing = Die Demo ändert die Einstellungen dieses Computers nicht.
tray-demo-failed = Die Demo ist nicht gestartet: { $cause }. Installieren Sie Tellwatch neu.
tray-folder-failed = Es ließ sich kein Dateimanager starten. Kopieren Sie den Pfad des Ordners selbst in einen.
tray-manual-missing = Mit dieser Kopie von Tellwatch ist kein Handbuch installiert. Installieren Sie Tellwatch aus einem seiner Pakete, um es zu erhalten.
tray-manual-failed = Es ließ sich kein Webbrowser starten. Um das Handbuch zu lesen, öffnen Sie { $path } selbst in einem.
tray-login-failed = Der Start bei der Anmeldung ließ sich nicht ändern: { $cause }. Nutzen Sie die Autostart-Einstellungen des Systems.
