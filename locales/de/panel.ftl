### The panel. Translated from English by a model, and not reviewed.

## The panel: everywhere. Its window is 380 pixels wide, so labels and buttons should be short.

panel-back = Zurück
panel-close = Schließen
panel-cancel = Abbrechen
panel-dismiss = Ausblenden
panel-undo = Rückgängig
panel-continue = Weiter
panel-save = Speichern
panel-saved = Gespeichert
panel-copied = Kopiert
panel-try-again = Erneut versuchen
panel-check-again = Erneut prüfen
panel-unknown = unbekannt
panel-none = keine
panel-raida = RAIDA { $raida }
panel-demo = Demo · Beacons und Mails simuliert
panel-drop = Ablegen, um ein Postfach zu suchen
panel-unavailable = Tellwatch weiß nicht, ob Sie Mails haben
panel-lost = Der Teil von Tellwatch, der Mails überwacht, läuft nicht mehr. Starten Sie Tellwatch neu, um fortzufahren.
panel-no-tray = Dieser Desktop zeigt keine Tray-Symbole. Tellwatch überwacht weiter, wenn Sie dieses Fenster schließen. Starten Sie es erneut, um zurückzukehren.
panel-quit-short = Beenden

## The panel: main page

panel-check-now = Jetzt prüfen
panel-checking = Mails werden jetzt geprüft
panel-missing = Erwarten Sie eine Mail?
panel-missing-from = Von wem? Das Feld darf leer bleiben.
panel-missing-from-hint = Name oder Adresse
panel-what-to-do = Was Sie tun können
panel-your-address = Die Adresse, die der Absender braucht
panel-snooze = Nicht stören
panel-snooze-hours =
    { $count ->
        [one] { $count } Stunde nicht stören
       *[other] { $count } Stunden nicht stören
    }
panel-snooze-today = Nicht stören bis { $time }
panel-snooze-tomorrow = Nicht stören bis morgen, { $time }
panel-snooze-end = Wieder benachrichtigen
panel-snoozed = „Nicht stören“ ist bis { $time } an.
panel-resume = Fortsetzen
panel-quiet-now = Benachrichtigungen warten bis zum Ende der Ruhezeit.
panel-mailbox-paused = { $mailbox } ist pausiert

## The panel: the list of mail

panel-mail = Mails
panel-filter-all = Alle
panel-filter-unseen = Neu
panel-all-mailboxes = Alle Postfächer
panel-mark-all-seen = Alle als gesehen markieren
panel-mark-these-seen = Diese als gesehen markieren
panel-mark-new = Als neu markieren
panel-marked-seen =
    { $count ->
        [one] { $count } Mail als gesehen markiert
       *[other] { $count } Mails als gesehen markiert
    }
panel-search = Mails durchsuchen
panel-search-hint = Name, Adresse oder Betreff
panel-search-end = Suche beenden
panel-matches =
    { $count ->
        [one] { $count } Mail gefunden
       *[other] { $count } Mails gefunden
    }
panel-no-match = Hier passt keine Mail.
panel-show-all = Alle Mails zeigen
panel-no-mail-yet = Mails, die Tellwatch sieht, erscheinen hier.
panel-new = Neu:
panel-sender-unknown = Absender unbekannt
panel-only-counted = Der Beacon hat diese Mail nur gezählt. QMail wird sie zeigen.
panel-no-subject-yet = Den Betreff zeigt QMail.
panel-kind-receipt = Bestätigung
panel-kind-deletion = Löschung
panel-kind-other = keine Mail
panel-tag-edited = bearbeitet
panel-tag-earlier = früher
panel-tag-blocked = blockiert
panel-tag-muted = stumm
panel-tag-ignored = ignoriert
panel-tag-important = wichtig
panel-tag-uncollected = noch nicht abgeholt
panel-tag-binned = im Papierkorb
panel-tag-deleted = gelöscht
panel-tag-lost = verloren
panel-tag-download-failed = nicht geladen

## The panel: one mail

panel-progress = Wie weit diese Mail ist
panel-progress-announced = Angekündigt
panel-progress-collected = Von QMail abgeholt
panel-progress-downloaded = Geladen
panel-progress-read = Gelesen
panel-tracing = Die Server mit dieser Mail werden gefragt…
panel-download-yes = Sie lässt sich jetzt herunterladen.
panel-download-unknown = Ob sie sich herunterladen lässt, ist unbekannt.
panel-servers-down = Keine Antwort:
panel-from = Von
panel-to = An
panel-sent = Gesendet
panel-arrived = Eingetroffen
panel-beacon = Beacon
panel-via-qmail = unbekannt; QMail hatte sie zuerst
panel-size = Größe
panel-attachments = Anhänge
panel-id = ID
panel-copy-id = ID kopieren
panel-sender = Dieser Absender
panel-sender-notify = Benachrichtigen
panel-sender-important = Wichtig: auch in der Ruhezeit
panel-sender-mute = Stumm: keine Meldung
panel-sender-ignore = Ignorieren: gilt als gesehen
panel-sender-give-name = Absender benennen…
panel-sender-name = Ihr Name für { $address }

## The panel: buttons beside advice

panel-fetch-earlier = Trotzdem nachsehen
panel-test-again = Erneut testen
panel-test-again-risk = Tellwatch fragt diesen Beacon nur nach Mails ab jetzt, für alle Ihre Postfächer. Ist er noch veraltet, gehen die ersten davon verloren, sofern QMail sie nicht zuerst abholt.
panel-allow-old-encryption = Ältere Verschlüsselung erlauben
panel-allow-old-encryption-risk = Mit der älteren Verschlüsselung kann jemand, der Ihr Netzwerk belauscht, den Schlüssel Ihres Postfachs für diesen Beacon ermitteln und sehen, wer Ihnen schreibt. Vielleicht verursacht er den Fehler sogar deshalb. Erlauben Sie sie nur in einem Netzwerk, dem Sie vertrauen.
panel-accept-locked = Nur bei offenem QMail überwachen
panel-change-address = Adresse ändern…
panel-choose-data-folder = QMail-Ordner wählen…
panel-show-network = Netzwerk zeigen
panel-to-beacon = Beacon anzeigen
panel-learn-more = Mehr dazu

## The panel: beacons

panel-beacons = Beacons
panel-role-main = primär
panel-role-backup = Ersatz
panel-line-skew = Uhr { $skew }
panel-line-skew-web = Web-Uhr { $skew }
panel-line-backlog = { $count } verzeichnet
panel-notes = Hinweise
panel-notes-action = Braucht Ihre Aufmerksamkeit
panel-notes-none = Im Moment nichts weiter.
panel-notes-beacons = RAIDA { $raida }: Ursache und Abhilfe
panel-mailboxes-count =
    { $count ->
        [one] { $count } Postfach
       *[other] { $count } Postfächer
    }
panel-catching-up = Nachholen: { $done } von { $total }
panel-beacon-title = Beacon für { $mailbox }
panel-beacon-hint = Ein Beacon ist ein RAIDA-Server, auf dem Absender Ihre Mails ankündigen.
panel-backlog = Verzeichnete Mails (Bestand)
panel-backlog-hint = Ein Beacon verzeichnet jede Mail 30 Tage lang, auch nachdem Sie sie gelesen haben
panel-skew = Abweichung der Uhr
panel-skew-hint = Wie weit die Uhr dieses Computers gegenüber dem Beacon vorgeht
panel-skew-web-hint = Wie weit die Uhr dieses Computers gegenüber dem Webserver dieses RAIDA vorgeht
panel-skew-none = die Uhren stimmen überein
panel-skew-ahead = dieser Computer geht { $duration } vor
panel-skew-behind = dieser Computer geht { $duration } nach
panel-skew-by-web = { $value }, laut seinem Webserver
panel-rtt = Antwortzeit
panel-last-contact = Letzter Kontakt
panel-was = zuletzt: { $value }
panel-not-reported = vom Beacon nicht gemeldet
panel-week = Letzte 7 Tage
panel-uptime = In Betrieb: { $share } der bekannten Zeit ({ $duration })
panel-uptime-unknown = Über diese Zeit ist noch nichts bekannt.
panel-strip = In Betrieb: { $up }. Ausfall: { $down }. Unbekannt: { $unknown }.
panel-health-up = In Betrieb
panel-health-down = Ausfall
panel-health-partial = Teils bekannt
panel-health-unknown = Unbekannt
panel-outages = Ausfälle
panel-outage-so-far = bisher { $duration }
panel-outage-not-counted = Wird dem Beacon nicht angerechnet
panel-show-outages =
    { $count ->
        [one] { $count } Ausfall zeigen
       *[other] Alle { $count } Ausfälle zeigen
    }
panel-show-fewer = Weniger zeigen
panel-other-mailboxes = Dieser Beacon und Ihre anderen Postfächer
panel-copy-report = Supportbericht kopieren
panel-report-copied = Bericht kopiert. Sie können ihn bedenkenlos teilen.
panel-address-title = Adresse von RAIDA { $raida }
panel-address-now = Tellwatch sucht diesen Beacon derzeit unter { $endpoint }.
panel-address-field = Host und Port
panel-address-hint = Bleibt das Feld leer, findet Tellwatch die Adresse selbst.
panel-add-beacon = Beacon hinzufügen
panel-add-beacon-hint = Die meisten Postfächer nutzen nur RAIDA 11 und 14. Fügen Sie einen weiteren hinzu, wenn Absender auch dort Mails für Sie hinterlegen.
panel-remove-beacon = Beacon entfernen…
panel-remove-beacon-question = RAIDA { $raida } nicht mehr überwachen? Mails, die Absender dort hinterlegen, bleiben dann unbemerkt.
panel-legacy-fetch = Ohne Test überwachen…
panel-legacy-fetch-yes = Risiko eingehen
panel-legacy-fetch-on = Sie lassen die Beacons dieses Postfachs ohne Test überwachen.
panel-legacy-fetch-off = Nur getestete Beacons überwachen
panel-server = Server

## The panel: a beacon's details. Wait, Ping and Peek are the protocol's names.

panel-details = Details
panel-steps = Wie weit der letzte Versuch kam
panel-step-name = Adresse
panel-step-connection = Verbindung
panel-step-answer = Antwort
panel-step-key = Schlüssel
panel-step-mail = Mail
panel-step-passed = erledigt
panel-step-failed = fehlgeschlagen
panel-step-current = ausstehend
panel-step-not-reached = nicht erreicht
panel-mode = Mails werden bemerkt
panel-mode-wait = beim Eintreffen (Wait)
panel-mode-ping = beim Eintreffen (Ping)
panel-mode-peek = durch regelmäßiges Nachsehen (Peek)
panel-mode-count = durch Zählen, ohne Absender
panel-mode-health = nicht auf diesem Beacon
panel-encryption = Verschlüsselung
panel-encryption-new = Typ 4, die sicherere
panel-encryption-old = Typ 1, die ältere
panel-encryption-unused = Typ 1, nur für Statusprüfungen
panel-seen-here = Hier gesehene Mails
panel-since = In diesem Zustand seit
panel-last-look = Zuletzt nachgesehen
panel-endpoint = Adresse
panel-source = Quelle der Adresse
panel-source-setting = Ihre Einstellungen
panel-source-qmail = QMail-Liste (raida_ips.csv)
panel-source-built-in = Tellwatch selbst
panel-error = Letzter Fehler
panel-rtt-typical = Antwortet meist in { $time }
panel-rtt-slowest = längstens { $time }
panel-rtt-none = Noch keine Antwortzeit gemessen.
panel-status-time = Uhrzeit des Beacons
panel-status-unacked = Nicht bestätigt
panel-status-oldest = Älteste Mail
panel-status-newest = Neueste Mail
panel-status-cursor = Neuester Cursor
panel-status-retention = Aufbewahrung
panel-status-polls = Wartende Anfragen
panel-status-hold = Längste Wartezeit
panel-status-sweep = Aufräumintervall
panel-status-sweep-none = keines: Warten endet pünktlich
panel-status-records = Mails pro Antwort
panel-status-records-none = unbegrenzt
panel-status-bytes = Größte Antwort
panel-status-commands = Befehle
panel-status-device = Erkannte Geräte-ID
panel-status-version = Status-Version

## The panel: the network

panel-network = RAIDA-Netzwerk
panel-network-asking = Alle 25 Server werden gefragt…
panel-network-beacon = Ihr Beacon
panel-network-mail-server = Speichert Mails
panel-network-silent = Keine Antwort

## The panel: settings

panel-settings = Einstellungen
panel-mailboxes = Postfächer
panel-add-mailbox = Postfach hinzufügen
panel-export = Für einen Server exportieren…
panel-exported = Der Export wurde gespeichert
panel-export-phone-off = Telefon-Meldungen hier abschalten
panel-coverage-full = überwacht
panel-coverage-standby = überwacht, Ersatz in Bereitschaft
panel-coverage-partial = teils überwacht
panel-coverage-none = nicht überwacht
panel-coverage-paused = pausiert
panel-coverage-with-qmail = bei offenem QMail überwacht
panel-notifications = Benachrichtigungen
panel-sound = Ton abspielen
panel-hide-details = Absender und Betreff verbergen
panel-hide-details-hint = In Benachrichtigungen und im Tray-Menü
panel-outage-alerts = Ausfälle melden
panel-outage-alerts-hint = Wenn ein Beacon länger ausfällt und wenn er zurück ist
panel-quiet-hours = Ruhezeit
panel-quiet-hours-hint = Benachrichtigungen zurückhalten, dann zusammenfassen
panel-quiet-from = Von
panel-quiet-to = Bis
panel-send-test = Testbenachrichtigung senden
panel-test-sent = Testbenachrichtigung gesendet
panel-on = an
panel-off = aus
panel-muted-senders = Stummgeschaltete Absender
panel-unmute = Aufheben
panel-ignored-senders = Ignorierte Absender
panel-unignore = Nicht mehr ignorieren
panel-important-senders = Wichtige Absender
panel-named-senders = Von Ihnen benannte Absender
panel-general = Allgemein
panel-language = Sprache
panel-language-system = Wie im System
panel-language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht geprüft.
panel-start-at-login = Bei Anmeldung starten
panel-web-time = Uhr dieses Computers prüfen
panel-web-time-hint = Fragt alle 6 Stunden die Webserver Ihrer Beacons
panel-not-in-demo = Nicht in der Demo
panel-quit = Tellwatch beenden
panel-about = Über Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Handbuch öffnen (englisch)
panel-about-settings = Ordner der Einstellungen öffnen
panel-about-logs = Ordner der Protokolle öffnen

## The panel: one mailbox

panel-name = Name
panel-name-taken = Ein anderes Postfach hat schon diesen Namen. Wählen Sie einen anderen.
panel-pause = Überwachung pausieren
panel-notify = Mails melden von
panel-notify-everyone = Allen
panel-notify-contacts = Nur Kontakten
panel-notify-nobody = Niemandem
panel-notify-no-contacts = Ihre Kontakte liegen im QMail-Ordner, den Tellwatch nicht liest. Wählen Sie diesen Ordner unten.
panel-own-quiet-hours = Eigene Ruhezeit
panel-own-quiet-hours-hint = Anstelle der allgemeinen
panel-qmail = QMail
panel-program-starts = „QMail öffnen“ startet { $program }
panel-program-unknown = Tellwatch hat das QMail-Programm nicht gefunden.
panel-program-title = Wo ist QMail?
panel-program-hint = Wählen Sie das Programm, mit dem Sie Ihre Mails lesen. Tellwatch merkt es sich.
panel-choose-program = Programm wählen…
panel-find-program = Automatisch suchen
panel-keys-from = Die Schlüssel von { $address } werden aus { $source } gelesen
panel-only-with-qmail = Nur bei offenem QMail
panel-only-with-qmail-hint = Der Coin hat ein Passwort, daher erfährt Tellwatch über QMail von Mails. Schalten Sie dies ein, wenn Ihnen das genügt.
panel-correct-address = Adresse vertippt? Korrigieren Sie sie hier.
panel-correct-address-hint = Unter einer anderen Adresse beginnt Tellwatch seine Mailliste neu.
panel-remove-mailbox = Postfach entfernen…
panel-remove-question = { $address } nicht mehr überwachen? Ihre Mails und Ihr Coin bleiben unverändert.
panel-remove = Entfernen
panel-removed = { $address } entfernt

## The panel: set-up

panel-welcome = Willkommen bei Tellwatch
panel-welcome-promise = Wissen, wann QMail ankommt
panel-welcome-hint = Tellwatch überwacht Ihr Postfach und sagt Ihnen immer, wenn das nicht geht.
panel-look = Mein Postfach suchen
panel-look-again = Erneut suchen
panel-searching = Ihr Postfach wird gesucht…
panel-none-found = Kein Postfach gefunden. Wählen Sie den QMail-Ordner oder die Datei, die Sie mit Ihrer Adresse erhalten haben.
panel-choose-mailbox = Zu überwachende Postfächer
panel-set-up-already = eingerichtet
panel-name-example = Ein Name, etwa Arbeit
panel-locked = Ein Coin mit Passwort
panel-locked-hint = Tellwatch kann ihn nicht lesen. Mit seiner Adresse kann es Mails trotzdem melden, solange QMail offen ist.
panel-locked-alone = Tellwatch kann diesen Coin nicht lesen, und er liegt nicht im Ordner von QMail. So würde keine Mail bemerkt. Wählen Sie stattdessen den Ordner von QMail.
panel-renamed = Eine umbenannte Schlüsseldatei
panel-renamed-hint = Ihr ursprünglicher Name nannte das Postfach, daher braucht Tellwatch die Adresse.
panel-mailbox-address = Adresse des Postfachs
panel-address-example = z. B. { $address }
panel-drop-hint = QMail-Ordner, Coin- oder ZIP-Datei hier ablegen
panel-choose-file = Datei wählen…
panel-choose-folder = Ordner wählen…
panel-try-demo = Demo ausprobieren
panel-dialog-file = Postfachdatei wählen
panel-dialog-folder = QMail-Ordner wählen
panel-dialog-program = QMail-Programm wählen
panel-review = Bevor Sie fortfahren
panel-review-hint = Tellwatch hat Ihre Beacons getestet, die Server, die Ihre Mails ankündigen. Noch wurde nichts geändert.
panel-review-accepted = antwortet und kennt dieses Postfach.
panel-review-answers = antwortet.
panel-review-locked = Der Coin ist gesperrt, daher werden Mails nur bemerkt, solange QMail offen ist. Die Adresse lässt sich nicht testen: Gehen Sie zurück, falls sie vertippt ist.
panel-review-refused = Das ist vielleicht eine alte Kopie oder der Schlüssel eines anderen Postfachs. Gehen Sie zurück und wählen Sie den Ordner von QMail.
panel-review-offline = Sie können jetzt abschließen. Tellwatch versucht es weiter.
panel-review-present = { $address } ist schon eingerichtet, mit { $source }. Mit einer alten Kopie oder Sicherung an seiner Stelle bleiben Mails vielleicht unbemerkt.
panel-review-replace = Stattdessen dies verwenden
panel-result = Einrichtung abgeschlossen
panel-result-last-step = Ein letzter Schritt
panel-result-testing = Ihre Beacons werden kontaktiert…
panel-result-open-qmail = Zum Abschluss QMail öffnen
panel-result-running = Ihr Beacon wird getestet…
panel-result-needs-mail = Zum Abschluss eine Mail an sich selbst senden
panel-result-full = Ihre Mails werden überwacht
panel-result-partial = Manche Ihrer Mails bleiben evtl. unbemerkt
panel-result-none = Ihre Mails werden nicht bemerkt
panel-result-with-qmail = Mails werden nur bei offenem QMail bemerkt
panel-result-paused = Ihr Postfach ist pausiert
panel-result-hint = Tellwatch läuft weiter, wenn dieses Fenster geschlossen ist. Ein Klick auf sein Briefsymbol öffnet es wieder.
panel-result-later-hint = Sie können dieses Fenster schließen. Der Test läuft von selbst, sobald QMail offen ist.
panel-test-progress = Stand der Einrichtung
panel-test-added = Postfach hinzufügen
panel-test-tested = Beacon testen
panel-copy-address = Meine Adresse kopieren
panel-done = Fertig
panel-later = Später
