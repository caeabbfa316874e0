### The command line. Translated from English by a model, and not reviewed.

## The command line: help. Commands, options and their values, such as `--paused yes`, are never translated.

cli-help = Überwacht Ihre QMail-Beacons und unterscheidet „keine Mails“ von „nicht erreichbar“
    .more =
        Beispiele:
          tellwatch add            Ihr Postfach finden und hinzufügen
          tellwatch check          Seine Beacons testen
          tellwatch watch          Eine Zeile ausgeben, wenn eine Mail eintrifft
          tellwatch mail           Die Mails auflisten
          tellwatch watch --demo   Mit simulierten Beacons ausprobieren

        Umgebung:
          TELLWATCH_HOME             Ein Ordner für Einstellungen, Zustand und Protokolle
          TELLWATCH_LOOPBACK_ONLY=1  Keine Verbindung oder Namensabfrage verlässt diesen Computer

        Jeder Fehler endet mit Exit-Code 3.
cli-heading-usage = Aufruf:
cli-heading-commands = Befehle
cli-heading-arguments = Argumente
cli-heading-options = Optionen
cli-help-examples =
    { $count ->
        [one] Beispiel:
       *[other] Beispiele:
    }
cli-help-help = Hilfe ausgeben
cli-help-version = Version ausgeben
cli-help-json = JSON ausgeben
cli-help-mailbox = Die Adresse des Postfachs, etwa 51.254@bit, oder sein Name
cli-help-sender = Die Adresse des Absenders, etwa 1.2@byte
cli-help-legacy-fetch = Ungetestete Beacons überwachen, wenn der Test mit QMail nicht möglich ist. { $risk }
cli-help-fetch-earlier = Mit --legacy-fetch auch die schon wartenden Mails abrufen. { $risk }
cli-help-add = Ein Postfach hinzufügen oder aktualisieren und seine Adresse ausgeben
    .address = Das gewünschte Postfach, wenn es mehrere gibt oder der Coin gesperrt ist
    .beacon = Ein Beacon anstelle aller bisherigen des Postfachs; für jeden wiederholen
    .name = Ein Name, der neben der Adresse steht
    .replace-source = Die Schlüssel aus diesem Pfad lesen, auch wenn das Postfach eine bessere Quelle hat
    .path = Der QMail-Ordner, eine Wallet, eine Coin-, Schlüssel- oder ZIP-Datei oder ein Export. Ohne Angabe wird an den üblichen Orten gesucht
cli-help-list = Die Postfächer und ihre Beacons auflisten
cli-help-set = Ein Postfach ändern
    .name = Ein Name, der neben der Adresse steht; ein leerer entfernt ihn
    .paused = Es vorerst nicht überwachen
    .beacon = Die Adresse eines Beacons ändern oder einen hinzufügen; für jeden wiederholen
    .test-again = Beacons, die Mails gelöscht haben, wieder als ungetestet behandeln, etwa nach ihrer Aktualisierung
    .only-with-qmail = Hinnehmen, dass Mails eines gesperrten Coins nur bei offenem QMail bemerkt werden
    .qmail-program = Das Programm, das QMail öffnet; ein leerer Pfad meint das neben dem Datenordner
    .notify = Wessen Mails eine Benachrichtigung auslösen
    .quiet-hours = Eigene Ruhezeit dieses Postfachs, etwa 22:00-07:00; `general` entfernt sie
    .address = Die Adresse korrigieren, die für einen gesperrten Coin oder eine umbenannte Schlüsseldatei eingegeben wurde
    .allow-old-encryption = Die ältere Verschlüsselung bei Beacons nutzen, die die sicherere jetzt ablehnen. Ein Lauscher kann dann deren Listen Ihrer Mails lesen
cli-help-remove = Ein Postfach nicht mehr überwachen und seine Mails vergessen. Sein Coin bleibt unberührt
cli-help-check = Jeden Beacon einmal fragen und das Ergebnis erklären. Ruft keine Mails ab
    .exit-codes = Endet mit 0, wenn alle Beacons erreichbar sind, mit 1 bei einigen, mit 2 bei keinem und sonst mit 3.
cli-help-watch = Bis zum Abbruch überwachen und je Ereignis eine Zeile ausgeben
    .json = Je Ereignis eine Zeile JSON ausgeben
    .refresh = Sekunden zwischen Zustandsprüfungen (Standard: 300); begrenzt auch alle anderen Abfrageintervalle
    .demo = Simulierte Beacons überwachen, in einem temporären Ordner
cli-help-status = Zeigen, was die laufende Überwachung weiß, ohne Netzverkehr
cli-help-status-check = Eine Zeile für Nagios. Endet mit 0, wenn Mails überwacht werden, 1 wenn teilweise, sonst 2
cli-help-status-prometheus = Metriken für den Textfile-Collector von Prometheus
cli-help-mail = Die Mails auflisten, neueste zuerst
    .unseen = Nur Mails, die als neu gelten
    .limit = Höchstens so viele
    .search = Nur Mails mit diesen Wörtern im Absender oder Betreff oder mit dieser ID
cli-help-trace = Zeigen, wie weit eine Mail ist und ob sie sich jetzt herunterladen lässt
    .guid = Die ID der Mail, wie `tellwatch mail` sie ausgibt
cli-help-missing = Jetzt nach Mails sehen und sagen, warum eine erwartete ausbleiben kann
    .from = Wörter aus dem Namen oder der Adresse des Absenders
cli-help-network = Prüfen, welche der 25 RAIDA antworten
cli-help-open = QMail starten, falls es nicht offen ist
cli-help-seen = In der laufenden Überwachung alle Mails als gesehen markieren
cli-help-snooze = Meldungen eine Weile zurückhalten. Danach kommt eine Zusammenfassung
    .duration = Etwa 30m, 2h oder 1d, oder `off`. Ohne Angabe eine Stunde
cli-help-sender-command = Einen Absender benennen oder als wichtig markieren
    .name = Ein Name anstelle der Adresse; ein leerer entfernt ihn
    .important = Seine Mails werden trotz Ruhezeit und `--notify contacts` gemeldet
cli-help-export = Die Datei schreiben, mit der ein anderer Computer Ihre Mails überwacht. Ihren Coin kann sie nicht ausgeben
    .file = Die zu schreibende Datei
cli-help-mute = Mails eines Absenders nicht mehr melden. Sie bleiben in der Liste
cli-help-unmute = Mails eines Absenders wieder melden
cli-help-ignore = Mails eines Absenders als gesehen ankommen lassen und keinen Befehl dafür ausführen
cli-help-unignore = Mails eines Absenders wieder als neu zählen
cli-help-dismiss = Warnungen ausblenden, die bleiben, bis Sie sie gelesen haben
    .id = Nur die Warnung mit dieser Nummer, wie `tellwatch status` sie nennt
cli-help-report = Einen Supportbericht ausgeben, der sich bedenkenlos veröffentlichen lässt
cli-help-completions = Vervollständigungen für eine Shell ausgeben
    .shell = Die Shell
cli-help-man = Die Manpages in einen Ordner schreiben
    .folder = Etwa ~/.local/share/man/man1

## The command line: mistakes and failures

cli-label-error = Fehler:
cli-label-warning = Warnung:
cli-label-note = Hinweis:
cli-label-skipped = Übersprungen:
cli-label-details = Details:
cli-bad-seconds = geben Sie eine ganze Zahl von Sekunden an, mindestens 1
cli-bad-number = geben Sie eine ganze Zahl an
cli-bad-duration = geben Sie eine Dauer an, etwa 30m, 2h oder 1d, oder `off`
cli-bad-quiet-hours = geben Sie zwei Uhrzeiten an, etwa 22:00-07:00, oder `general`
cli-bad-address = { $typed } ist keine QMail-Adresse. Schreiben Sie sie so, wie QMail sie zeigt, etwa 51.254@bit
cli-nothing-to-set = Nichts wurde geändert. Geben Sie eine Option wie --name oder --paused an; `tellwatch set --help` listet sie auf.
cli-no-mailbox = Es wurde kein Postfach hinzugefügt. Führen Sie `tellwatch add` aus.
cli-not-running = Tellwatch läuft nicht, daher werden keine Mails überwacht. Starten Sie `tellwatch-tray` oder `tellwatch watch`.
cli-already-running = Tellwatch läuft bereits für diese Postfächer. Fragen Sie es mit `tellwatch status` ab oder beenden Sie es zuerst.
cli-cannot-write-man = Die Manpages lassen sich nicht nach { $folder } schreiben: { $cause }. Wählen Sie einen Ordner mit Schreibrecht.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, pausiert
cli-added-locked = Dieser Coin ist mit einem Passwort gesperrt, daher kann Tellwatch seine Schlüssel nicht lesen. Es zeigt, ob jeder Beacon antwortet, und meldet die Mails, die QMail empfängt, solange es offen ist. Wenn Ihnen das genügt, führen Sie `tellwatch set { $address } --only-with-qmail yes` aus.
cli-added-locked-alone = Dieser Coin ist mit einem Passwort gesperrt und liegt nicht im Ordner von QMail, daher wird keine Mail für { $address } bemerkt. Fügen Sie stattdessen den Ordner Client_Data von QMail hinzu.
cli-dropped-beacon = RAIDA { $raida } wird für dieses Postfach nicht mehr überwacht, weil `add --beacon` alle seine Beacons ersetzt. Um ihn wieder zu überwachen, führen Sie `tellwatch set { $address } --beacon { $raida }` aus.
cli-added-open-qmail = Starten Sie zum Abschluss Tellwatch und öffnen Sie QMail für einige Sekunden. Tellwatch testet dann die Beacons gefahrlos und überwacht sie von da an.
cli-added-without-qmail = Diese Münze liegt nicht im Ordner von QMail, daher lassen sich ihre Beacons nicht testen. `tellwatch check` sagt, ob sie trotzdem überwacht werden können.
cli-added-only = { $address } wurde hinzugefügt, aber --fetch-earlier wurde nicht angewendet. { $cause }
cli-imported = Lassen Sie die Datei, wo sie ist, denn die Schlüssel werden daraus gelesen.
cli-imported-phone-on = Meldungen aufs Telefon sind hier an. Testen Sie sie mit `tellwatch push --test`.
cli-imported-phone-off = Meldungen aufs Telefon sind hier aus. Schalten Sie sie mit `tellwatch push --phone yes` ein.
cli-how-to-replace = Um Ihre Auswahl trotzdem zu nutzen, fügen Sie sie mit --replace-source hinzu.
cli-changed = { $address } wurde geändert.
cli-changed-partly = Übernommen wurde nur: { $options }. { $cause }
cli-removed = { $address } wurde entfernt. Der Coin blieb unberührt.
cli-keys-from = Schlüssel aus { $source }
cli-fetching-agreed = Ungetestete Beacons: überwacht, mit dem Risiko, Mails zu verlieren
cli-fetching-not-agreed = Ungetestete Beacons: in Ruhe gelassen
cli-notify-contacts = Benachrichtigungen: nur bei Mails von Kontakten
cli-notify-nobody = Benachrichtigungen: keine
cli-quiet-hours = Ruhezeit: { $hours }
cli-only-with-qmail = Überwachung nur bei offenem QMail, falls der Coin gesperrt ist: akzeptiert
cli-beacon-from-setting = RAIDA { $raida } unter { $endpoint } (Ihre Einstellung)
cli-beacon-from-list = RAIDA { $raida } unter { $endpoint } (aus raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } unter { $endpoint } (eingebaut)

## The command line: beacons

cli-snoozed = „Nicht stören“ ist bis { $time } an.
cli-snooze-ended = Meldungen sind jetzt nicht mehr zurückgestellt.
cli-muted-senders = Stummgeschaltet: { $senders }
cli-ignored-senders = Ignoriert: { $senders }
cli-important-senders = Wichtig: { $senders }
cli-new-count = { $count } neu
cli-is-watched-full = Mails werden auf allen Beacons überwacht
cli-is-watched-standby = Mails werden überwacht, Ersatz in Bereitschaft
cli-is-watched-partial = Mails werden nur auf einigen Beacons überwacht
cli-is-watched-none = Mails werden auf keinem Beacon überwacht
cli-can-be-watched-full = Mails sind auf allen Beacons überwachbar
cli-can-be-watched-standby = Mails sind überwachbar, Ersatz in Bereitschaft
cli-can-be-watched-partial = Mails sind nur auf einigen Beacons überwachbar
cli-can-be-watched-none = Mails sind auf keinem Beacon überwachbar
cli-qmail-program = `tellwatch open` startet { $program }
cli-reachable = erreichbar
cli-same-as = Wie bei RAIDA { $raida }.
cli-skew = Uhrabweichung { $amount }
cli-skew-web = Uhrabweichung { $amount } (Zeit des Webservers)
cli-backlog = Bestand { $count } (gelesen oder nicht)
cli-last-contact = letzter Kontakt { $time }
cli-no-skew = Uhrabweichung nicht gemeldet
cli-no-backlog = Bestand unbekannt
cli-seen-there = { $count } dort gesehen
cli-mode = Modus { $mode }
cli-encryption = Verschlüsselungstyp { $number }
cli-round-trip = Antwortzeit { $time }
cli-stage-name = Name
cli-stage-connection = Verbindung
cli-stage-answer = Antwort
cli-stage-key = Schlüssel
cli-stage-mail-watch = Mailüberwachung
cli-how-to-dismiss = Wenn Sie dies gelesen haben, führen Sie `tellwatch dismiss { $id }` aus.
cli-dismissed =
    { $count ->
        [0] Es gibt keine Warnung zum Ausblenden.
        [one] { $count } Warnung ausgeblendet.
       *[other] { $count } Warnungen ausgeblendet.
    }
cli-no-such-warning = Es gibt keine Warnung { $id } zum Ausblenden. `tellwatch status` zeigt die vorhandenen.

## The command line: watching

cli-demo-started = Dies ist eine Demo: Beacons und Mails sind simuliert. Beenden mit Strg+C.
cli-demo-cannot-start = Die Demo kann nicht starten: { $cause }. Prüfen Sie, ob im temporären Ordner Platz ist.
cli-demo-mailbox = Demo-Postfach
cli-watching-nothing = Es wurde kein Postfach hinzugefügt. Daher wird nichts überwacht, bis Sie `tellwatch add` ausführen.
cli-counted-mail = Neue Mail auf RAIDA { $raida }, Bestand jetzt { $count }
cli-coverage-full = Alle Beacons werden überwacht
cli-coverage-partial = Nur einige Beacons werden überwacht
cli-coverage-none = Kein Beacon wird überwacht

## The command line: mail and the network

cli-nothing-listed = Die Liste enthält keine Mails. `tellwatch status` sagt, ob vielleicht welche warten.
cli-nothing-new = Keine Mail in der Liste ist neu. `tellwatch status` sagt, ob vielleicht welche warten.
cli-nothing-matches = Keine Mail in der Liste passt.
cli-some-listed = Dies sind die neuesten { $count } von { $total }.
cli-mail-new = neu
cli-progress-announced = angekündigt
cli-progress-collected = von QMail abgeholt
cli-progress-downloaded = heruntergeladen
cli-progress-read = gelesen
cli-trace-mailbox = An: { $address }
cli-trace-sender = Von: { $address }
cli-trace-beacon = Angekündigt von: RAIDA { $raida }
cli-trace-sent = Gesendet: { $time }
cli-trace-arrived = Eingetroffen: { $time }
cli-trace-size = Größe: { $size }
cli-trace-id = ID: { $guid }
cli-download-possible = Genügend der Server, die sie speichern, antworten.
cli-download-impossible = Zu wenige der Server, die sie speichern, antworten.
cli-download-unknown = Ob die Server antworten, die sie speichern, ist unbekannt.
cli-servers-down = Keine Antwort: RAIDA { $servers }
cli-raida-answers = antwortet in { $time }
cli-raida-silent = keine Antwort
cli-role-beacon = Ihr Beacon
cli-role-mail-server = Mailserver
cli-muted = Mails von { $sender } lösen keine Benachrichtigung mehr aus. Sie bleiben in der Liste.
cli-unmuted = { $sender } ist jetzt nicht stummgeschaltet.
cli-ignored = Mails von { $sender } kommen nun als gesehen an und führen keinen Befehl aus.
cli-unignored = { $sender } wird nicht mehr ignoriert.
