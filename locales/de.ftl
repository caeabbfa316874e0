### German. Translated from en.ftl by a model, and not reviewed.

language-name = Deutsch

## Units and lists

unit-seconds = { $count } Sek.
unit-minutes = { $count } Min.
unit-hours = { $count } Std.
unit-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
unit-milliseconds = { $count } ms
unit-bytes = { $count } Byte
unit-kilobytes = { $count } kB
unit-megabytes = { $count } MB
list-next = { $list }, { $item }
list-last = { $list } und { $item }
list-more = { $count } weitere

## Shared by the command line, the tray and the panel

open-qmail = QMail öffnen
mark-seen = Als gesehen markieren
fetching-risk = Ein aktueller Beacon behält Ihre Mails, nachdem Tellwatch sie angesehen hat. Ein veralteter löscht sie, vielleicht mehrere, bevor QMail sie bekommt. Tellwatch sieht dann dort nicht mehr nach und nennt die Absender, damit Sie um erneutes Senden bitten können.
fetching-earlier-risk = Ist ein Beacon veraltet, gehen beim Nachsehen jetzt alle Mails verloren, die dort warten und die QMail noch nicht abgeholt hat. Sicher ist es, zuerst QMail zu öffnen.

## Joining words

verbatim = { $text }
beside = { $first } · { $second }
sentences = { $first } { $second }
of-mailbox = { $mailbox }: { $words }
titled = { $title }: { $body }
demo-title = { $title } (Demo)

## The headline, and the detail that follows it in lower case

headline-no-mail = Keine neuen Mails
headline-no-mail-seen = Keine neuen Mails gesehen
headline-new = { $count } neu
headline-earlier-unchecked = Frühere Mails nicht geprüft
headline-may-be-waiting = Vielleicht warten Mails
headline-only-with-qmail = Überwachung nur bei offenem QMail
headline-not-watching = Mails werden nicht überwacht
headline-cannot-check = Keine Mailprüfung möglich seit { $since }
headline-catching-up = Wird nachgeholt…
headline-connecting = Verbinden…
headline-paused = Pausiert
headline-no-mailbox = Noch kein Postfach
headline-unknown = Unklar, ob Mails da sind
detail-watching =
    { $count ->
        [1] der Beacon wird überwacht
        [2] beide Beacons überwacht
       *[other] alle { $count } Beacons überwacht
    }
detail-last-look = zuletzt nachgesehen: { $time }
detail-earlier-unchecked = frühere Mails nicht geprüft
detail-new-mail-only = ab jetzt ankommende Mails werden bemerkt
detail-locked = der Coin ist mit einem Passwort gesperrt
detail-catching-up = der Bestand der Beacons wird gelesen
detail-connecting = noch unklar, ob Mails da sind
detail-paused = Mails werden nicht überwacht
detail-no-mailbox = zum Überwachen eines hinzufügen
detail-some-paused = { $count } pausiert
detail-may-be-missing = die Liste ist evtl. unvollständig
detail-more-unwatched =
    { $count ->
        [one] { $count } weiterer Beacon nicht überwacht
       *[other] { $count } weitere Beacons nicht überwacht
    }

## A beacon that is well. Each .brief follows "RAIDA 14", and also "RAIDA 11 and 14".

beacon-is = RAIDA { $raida } { $state }
beacon-lasting = { $state } ({ $duration })
state-paused = Dieses Postfach ist pausiert, daher wird nichts abgefragt.
    .brief = pausiert
state-connecting = Tellwatch ermittelt noch, ob dieser Beacon Mails hat.
    .brief = im Verbindungsaufbau
state-catching-up = Tellwatch liest die Mails, die auf diesem Beacon liegen.
    .brief = beim Nachholen
state-counting = Dieser Beacon löscht abgerufene Mails, daher liest Tellwatch nur einmal pro Minute ihre Anzahl.
    .brief = im Zählmodus
state-polled = Tellwatch sieht hier alle 30 Sekunden nach Mails.
    .brief = regelmäßig geprüft
state-looking = Tellwatch sieht alle 30 Sekunden alles durch, was auf diesem Beacon liegt.
    .brief = überwacht
state-watching = Dieser Beacon meldet Tellwatch neue Mails, sobald sie eintreffen.
    .brief = überwacht
slip-count = Die Absender sind unbekannt, und Mails, die QMail zwischen zwei Zählungen abholt, können unbemerkt bleiben.
slip-peek = Geht die Uhr eines Absenders nach, können seine Mails verspätet erscheinen, und Mails, die QMail zuerst abholt, können unbemerkt bleiben.
span-reachable = erreichbar
span-our-network = Netzwerk dieses Computers war ausgefallen

## Faults. The value says what it means. .brief is as above, .advice says what to do, .hint names the command for a
## terminal, .span labels the history, and .detail follows the headline.

fault-cannot_store = Tellwatch kann nicht in seine Datenbank schreiben, daher warten die Mails auf dem Beacon.
    .brief = angehalten
    .advice = Geben Sie Speicherplatz frei oder schließen Sie das Programm, das die Datenbank von Tellwatch geöffnet hat.
    .span = angehalten: Mails nicht speicherbar
fault-settings_broken = Die Einstellungen sind nicht lesbar, daher gelten die letzten gültigen weiter. { $error }
fault-permits_broken = Was Tellwatch über die Beacons gelernt hat, lässt sich nicht lesen oder speichern. { $error }
fault-cannot_notify = Benachrichtigungen können nicht angezeigt werden: { $cause }.
fault-files_not_followed = Tellwatch erfährt nichts von Änderungen im QMail-Ordner und sieht daher alle 30 Sekunden nach.
fault-command_failed = { $failure } Es wird etwa eine Stunde lang erneut versucht.
fault-push_failing = { $failure } Tellwatch versucht es weiter.
fault-our_network = Kein RAIDA-Server antwortet, daher liegt es wohl am Netzwerk dieses Computers.
    .brief = nicht erreichbar
    .advice = Prüfen Sie Verbindung, VPN oder Firewall.
    .detail = kein RAIDA antwortet, wohl wegen des Netzwerks dieses Computers
fault-portal = Dieses Netzwerk antwortet mit einer eigenen Webseite, wie es bei nötiger Anmeldung üblich ist.
    .brief = nicht erreichbar
    .advice = Öffnen Sie einen Browser und melden Sie sich im Netzwerk an.
    .detail = dieses Netzwerk verlangt eine Anmeldung
fault-our_clock =
    { $direction ->
        [ahead] Die Uhr dieses Computers ist falsch: Sie geht gegenüber zwei übereinstimmenden Beacons { $offset } vor.
       *[behind] Die Uhr dieses Computers ist falsch: Sie geht gegenüber zwei übereinstimmenden Beacons { $offset } nach.
    }
    .advice = Stellen Sie sie in den Systemeinstellungen.
fault-folder_hangs = Der Ordner mit diesem Postfach antwortet nicht.
    .brief = nicht überwacht: Ordner antwortet nicht
    .advice = Verbinden Sie das Laufwerk oder die Netzwerkfreigabe erneut, oder zeigen Sie Tellwatch, wo der Ordner jetzt liegt.
fault-awaiting_coin = Der Coin ist nicht in seinem Wallet, wie immer, wenn QMail die Schlüssel wechselt. Das dauert bis zu fünf Minuten.
    .brief = in Erwartung neuer Schlüssel von QMail
    .advice = Lassen Sie QMail offen. Tellwatch macht von selbst weiter, und Mails warten auf dem Beacon.
fault-stale_key = Der Beacon lehnt den Schlüssel dieses Postfachs ab. QMail hat ihn wohl geändert, seit diese Kopie erstellt wurde.
    .brief = mit abgelehntem Schlüssel
    .advice = Zeigen Sie Tellwatch den Ordner Client_Data, der in der Titelleiste von QMail steht.
fault-locked_with_qmail = Der Beacon antwortet, aber der Coin ist mit einem Passwort gesperrt. Mails werden daher nur bemerkt, solange QMail offen ist.
    .brief = erreichbar, aber Coin gesperrt
    .advice = Lassen Sie QMail offen oder entfernen Sie das Passwort der Mail-Wallet.
    .hint = Wenn Ihnen das genügt, führen Sie `tellwatch set { $mailbox } --only-with-qmail yes` aus.
fault-locked_accepted = Der Coin ist mit einem Passwort gesperrt. Mails werden daher nur bemerkt, solange QMail offen ist.
    .brief = nur bei offenem QMail überwacht
fault-qmail_unreadable = Die Datenbank von QMail ist nicht lesbar. Daher können Namen und Betreffzeilen fehlen, und dort gelesene Mails gelten weiter als neu.
fault-qmail_differs = In der Datenbank von QMail fehlt { $missing }. Daher können manche Namen, Betreffzeilen oder Markierungen fehlen.
fault-hosts_misplaced = Zeile { $line } von raida_ips.csv enthält den Port eines anderen RAIDA, daher richtet sich Tellwatch nach den Ports.
    .advice = Öffnen Sie QMail, damit es seine Serverliste aktualisiert.
fault-hosts_unreadable = Die Adressen der Beacons lassen sich nicht aus raida_ips.csv lesen. Tellwatch verwendet seine eingebauten, die veraltet sein können.
    .advice = Öffnen Sie QMail, damit es seine Serverliste aktualisiert.
fault-no_network = Dieser Computer hat keine Verbindung zum Beacon.
    .brief = nicht erreichbar
    .advice = Prüfen Sie WLAN, Kabel oder VPN.
    .span = nicht erreichbar: kein Netzwerk
fault-dns = Zum Namen des Beacons wurde keine Adresse gefunden.
    .brief = nicht erreichbar
    .advice = Prüfen Sie Ihre Verbindung und melden Sie sich an, falls das Netzwerk es verlangt.
    .span = nicht erreichbar: Name nicht gefunden
fault-refused = Der Computer des Beacons ist da, aber sein Maildienst läuft nicht.
    .brief = nicht erreichbar
    .advice = Warten Sie, Tellwatch versucht es weiter. Hält es an, öffnen Sie QMail, damit es seine Serverliste aktualisiert.
    .span = nicht erreichbar: Verbindung abgelehnt
fault-timeout = Der Beacon antwortet nicht. Er ist ausgefallen oder wird unterwegs blockiert.
    .brief = nicht erreichbar
    .advice = Warten Sie oder versuchen Sie ein anderes Netzwerk: Manche Firewalls sperren die RAIDA-Ports.
    .span = nicht erreichbar: keine Antwort
fault-closed = Der Beacon hat die Verbindung ohne Antwort beendet, wie bei einem Neustart.
    .brief = nicht erreichbar
    .advice = Warten Sie, Tellwatch versucht es weiter.
    .span = nicht erreichbar: Verbindung beendet
fault-web_page = Statt des Beacons antwortet eine Webseite.
    .brief = nicht erreichbar
    .advice = Öffnen Sie QMail, damit es seine Serverliste aktualisiert, oder versuchen Sie ein anderes Netz.
fault-key_refused = Der Beacon lehnt den Schlüssel dieses Postfachs ab.
    .brief = mit abgelehntem Schlüssel
    .advice = Öffnen Sie QMail und lassen Sie es den Coin reparieren. Tellwatch übernimmt den neuen Schlüssel von selbst.
    .span = abgewiesen: Schlüssel abgelehnt
fault-coin_unknown = Der Beacon kennt dieses Postfach nicht.
    .brief = mit abgelehntem Postfach
    .advice = Öffnen Sie QMail, lassen Sie es den Coin reparieren und prüfen Sie, ob das richtige Postfach hinzugefügt wurde.
    .span = abgewiesen: Postfach unbekannt
fault-wrong_raida = Unter dieser Adresse antwortet ein anderer RAIDA.
    .brief = gestört
    .advice = Öffnen Sie QMail, damit es seine Serverliste aktualisiert, oder korrigieren Sie die Adresse des Beacons.
    .hint = Zum Korrigieren führen Sie `tellwatch set { $mailbox } --beacon ID=HOST:PORT` aus.
    .span = gestört: anderer RAIDA antwortete
fault-rate_limited = Der Beacon hat zu viele Anfragen für dieses Postfach erhalten.
    .brief = gedrosselt
    .advice = Warten Sie, während Tellwatch seltener fragt, und schließen Sie ein zweites QMail, falls eines läuft.
    .span = gestört: zu viele Anfragen
fault-server_error = Der Beacon antwortet, meldet aber einen eigenen Fehler.
    .brief = gestört
    .advice = Warten Sie. Hält es an, senden Sie den Bericht an den QMail-Support.
    .span = gestört: Serverfehler
fault-no_mail_service = Dieser RAIDA antwortet, hat aber keinen Maildienst und kann daher kein Beacon sein.
    .brief = ohne Maildienst
    .advice = Öffnen Sie QMail, damit es seine Serverliste aktualisiert, oder korrigieren Sie die Adresse des Beacons.
    .hint = Zum Korrigieren führen Sie `tellwatch set { $mailbox } --beacon ID=HOST:PORT` aus.
fault-bad_length = Laut Beacon hat die Anfrage die falsche Länge. Er spricht also eine andere Protokollversion.
    .brief = gestört
    .advice = Aktualisieren Sie Tellwatch. Hält es an, senden Sie den Bericht an den QMail-Support.
fault-bad_terminator = Laut Beacon endet die Anfrage nicht richtig. Vielleicht wird sie unterwegs verändert.
    .brief = gestört
    .advice = Versuchen Sie ein anderes Netzwerk. Hält es an, senden Sie den Bericht an den QMail-Support.
fault-server_storage = Der Beacon antwortet, kann aber seine eigenen Dateien nicht nutzen.
    .brief = gestört
    .advice = Warten Sie. Hält es an, senden Sie den Bericht an den QMail-Support.
fault-bad_reply = Die Antworten des Beacons ergeben keinen Sinn, daher wird ihnen nicht vertraut.
    .brief = gestört
    .advice = Warten Sie. Hält es an, senden Sie den Bericht an den QMail-Support.
    .span = gestört: ungültige Antwort
fault-withheld = Der Beacon meldet Mails, gibt sie aber nicht heraus.
    .brief = gestört
    .advice = Suchen Sie die Mails in QMail. Hält es an, senden Sie den Bericht an den QMail-Support.
fault-key_missing = Der Coin des Postfachs ist nicht mehr an seinem Ort, daher fehlt der Schlüssel für Anfragen.
    .brief = nicht überwacht: Schlüssel fehlt
    .advice = Schließen Sie das Laufwerk mit dem Coin an oder zeigen Sie Tellwatch den QMail-Ordner Client_Data.
    .span = kein Schlüssel: Coin nicht gefunden
fault-key_locked = Der Beacon antwortet, kann aber nicht nach Mails gefragt werden, weil der Coin mit einem Passwort gesperrt ist.
    .brief = erreichbar, aber Coin gesperrt
    .advice = Entfernen Sie in QMail das Passwort der Mail-Wallet oder fügen Sie den QMail-Ordner Client_Data hinzu.
    .span = kein Schlüssel: Coin gesperrt
fault-not_agreed =
    { $qmail ->
        [beside] Sie haben Tellwatch nicht erlaubt, nach Mails zu sehen. Sie erfahren davon nur, solange QMail offen ist.
       *[absent] Dieser Beacon antwortet, wird aber nicht überwacht, weil Sie Tellwatch nicht erlaubt haben, nach Mails zu sehen.
    }
    .brief =
        { $qmail ->
            [beside] nur bei offenem QMail überwacht
           *[absent] nicht auf Mails überwacht
        }
    .advice = Schalten Sie die Mailüberwachung ein, um hier von neuen Mails zu erfahren.
    .hint = Zum Einschalten führen Sie `tellwatch set { $mailbox } --legacy-fetch yes` aus.
fault-banned =
    { $qmail ->
        [beside] Von Mails auf diesem Beacon erfahren Sie nur, solange QMail offen ist, denn er löscht abgerufene Mails.
       *[absent] Dieser Beacon antwortet, wird aber nicht auf Mails überwacht, denn er löscht abgerufene Mails.
    }
    .brief =
        { $qmail ->
            [beside] nur bei offenem QMail überwacht
           *[absent] nicht auf Mails überwacht
        }
    .advice = Lassen Sie QMail offen, um hier von Mails zu erfahren, bis der Beacon aktualisiert ist.
    .hint = Führen Sie danach `tellwatch set { $mailbox } --test-again` aus.
fault-suspended = Ein anderer Beacon hat Mails gelöscht, die Tellwatch abgerufen hat. Dieser könnte das auch tun, daher wird er erst nach Ihrer erneuten Zustimmung überwacht.
    .brief = ohne erneute Zustimmung nicht überwacht
    .advice = Prüfen Sie, ob QMail die hier aufgeführten Mails bekommt, und schalten Sie die Überwachung dann wieder ein.
    .hint = Zum Einschalten führen Sie `tellwatch set { $mailbox } --legacy-fetch yes` aus.
fault-earlier_unchecked = Frühere Mails wurden nicht geprüft: Tellwatch fragt bisher nur nach neuen Mails, falls ein Beacon veraltet ist.
    .brief = nur neue Mails
    .advice = Öffnen Sie QMail eine Minute für frühere Mails.
    .hint = Führen Sie `tellwatch open { $mailbox }` aus oder, um trotzdem nachzusehen, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = Frühere Mails wurden nicht geprüft: Tellwatch fragt bisher nur nach neuen Mails, falls ein Beacon veraltet ist.
    .brief = nur neue Mails
    .advice = Frühere Mails werden 15 Minuten nach der nächsten neuen geprüft.
    .hint = Um trotzdem nachzusehen, führen Sie `tellwatch set { $mailbox } --fetch-earlier yes` aus.
fault-earlier_awaited = Frühere Mails wurden noch nicht geprüft. QMail ist offen, und Tellwatch lässt es zuerst abholen.
    .brief = nur neue Mails
    .advice = Warten auf QMail: Lassen Sie es eine Minute offen.
fault-list_cut = Dieser Beacon enthält mehr, als er auf einmal auflisten kann. Die Liste ist daher evtl. unvollständig.
    .advice = Öffnen Sie QMail, um die ältesten Mails zu sehen.
fault-odd_record = Eine beschädigte Ankündigung hat vielleicht die folgenden verdeckt.
    .advice = Sehen Sie in QMail nach.
fault-reply_lost = Eine Antwort ging verloren. Falls dieser Beacon Abgerufenes löscht, kann mit ihr eine Mail verloren gegangen sein.
fault-wait_unusable = Das neuere Verfahren, mit dem dieser Beacon Mails ankündigt, schlägt fehl. Daher wird ein älteres genutzt.
fault-future_tell = Eine Mail hier ist in die Zukunft datiert, daher sieht Tellwatch regelmäßig nach, statt zu warten.
fault-pings_end_early = Das Warten wird hier immer wieder abgebrochen, vielleicht von QMail. Daher sieht Tellwatch eine Weile regelmäßig nach.
fault-clock_skew =
    { $direction ->
        [ahead] Die Uhr dieses Computers geht gegenüber diesem Beacon { $offset } vor. Dadurch wird keine Mail verpasst.
       *[behind] Die Uhr dieses Computers geht gegenüber diesem Beacon { $offset } nach. Dadurch wird keine Mail verpasst.
    }
fault-moved = Die raida_ips.csv von QMail ist veraltet: Dieser Beacon ist von { $old } nach { $new } umgezogen und wird dort überwacht.
    .advice = Öffnen Sie QMail, damit es seine Serverliste aktualisiert.
fault-mail_deleted = RAIDA { $raida } ist veraltet und löscht abgerufene Mails, daher ruft Tellwatch dort nichts mehr ab. { $loss }
fault-mail_lost = RAIDA { $raida } hat Mails verloren, vielleicht durch einen eigenen Fehler. Tellwatch überwacht ihn weiter. { $loss }
# Earlier versions stored this one. $mails is a list of mail-taken-one.
fault-mail_taken =
    RAIDA { $raida } ist veraltet und löscht abgerufene Mails, daher ruft Tellwatch dort nichts mehr ab. { $count ->
        [0] QMail hat alle Mails, die Tellwatch dort gesehen hat.
        [one] QMail erhält { $count } Mail vielleicht nie: { $mails }. Bitten Sie darum, sie erneut zu senden.
       *[other] QMail erhält { $count } Mails vielleicht nie: { $mails }. Bitten Sie darum, sie erneut zu senden.
    }
fault-gap = RAIDA { $raida } wurde { $away } lang nicht überwacht und bewahrt Mails { $kept } lang auf. Mails vom Anfang dieser Zeit können verfallen sein. Fragen Sie nach, wenn Sie von jemandem Post erwartet haben.
fault-cursor_expired = RAIDA { $raida } hat Mails vorzeitig verworfen, während er nicht überwacht wurde. Manche können ungesehen verfallen sein. Fragen Sie nach, wenn Sie von jemandem Post erwartet haben.
fault-record_passed = Eine beschädigte Ankündigung auf RAIDA { $raida } hat vielleicht die folgenden verdeckt.
    .advice = Sehen Sie in QMail nach.
fault-mail_pending = { $mail } ist nicht hinausgegangen, obwohl QMail sie als gesendet zeigt. Sie wartet seit { $since }.
    .advice = Öffnen Sie QMail und lassen Sie es offen, denn nur dann versucht es das erneut.
fault-mail_failed = { $mail } ist nicht hinausgegangen, obwohl QMail sie als gesendet zeigt. QMail hat es seit { $since } versucht und aufgegeben.
    .advice = Senden Sie sie erneut.
fault-rebuilt = Die Datenbank von Tellwatch war beschädigt oder verloren und wurde neu angelegt. Mails von davor stehen als frühere Mails in der Liste.
    .advice = Sehen Sie in QMail nach ungelesenen Mails.
typed-address =
    .advice = Die Adresse dieses Beacons wurde von Hand eingegeben. Prüfen oder entfernen Sie sie, damit Tellwatch den Beacon selbst findet.
    .hint = Zum Korrigieren führen Sie `tellwatch set { $mailbox } --beacon ID=HOST:PORT` aus.
notification-service-hangs = der Benachrichtigungsdienst antwortet nicht
command-exited = Der Befehl { $setting } ist fehlgeschlagen ({ $status }).
command-not-started = Der Befehl { $setting } konnte nicht gestartet werden: { $cause }.
command-stopped = Der Befehl { $setting } wurde abgebrochen (Laufzeit: { $duration }).

## Notifications, and lines about mail

outage-blind = Keine Mailprüfung möglich
outage-partial = Manche Mails bleiben evtl. unbemerkt
outage-body = { $beacons }.
outage-for = Für { $mailboxes }
recovery-partial = Mails werden teilweise wieder überwacht
recovery-watching = Mails werden wieder überwacht
recovery-back = Die Beacons sind zurück
recovery-body = Alle Beacons antworten wieder.
tell-new = Neue Mail
    .from = Neue Mail von { $sender }
tell-mail = Mail
    .from = Mail von { $sender }
tell-earlier = Frühere Mail
    .from = Frühere Mail von { $sender }
tell-edited = Bearbeitete Mail
    .from = Bearbeitete Mail von { $sender }
tell-receipt = Lesebestätigung
    .from = Lesebestätigung von { $sender }
tell-deletion = Löschung
    .from = Löschung von { $sender }
tell-other = Mitteilung
    .from = Mitteilung von { $sender }
tell-with-contents = { $tell }: { $contents }
mail-attachments =
    { $count ->
        [one] { $count } Anhang
       *[other] { $count } Anhänge
    }
mail-several =
    { $count ->
        [one] { $count } neue Mail
       *[other] { $count } neue Mails
    }
mail-open-to-read =
    { $count ->
        [one] Öffnen Sie QMail, um die Mail zu lesen.
       *[other] Öffnen Sie QMail, um die Mails zu lesen.
    }
mail-from = Von: { $senders }
mail-to = An: { $mailboxes }
mail-earlier-found = Tellwatch hat frühere Mails gefunden
mail-earlier-listed =
    { $count ->
        [one] { $count } frühere Mail aufgelistet und nicht als neu gezählt.
       *[other] { $count } frühere Mails aufgelistet und nicht als neu gezählt.
    }
mail-taken-one = von { $sender } (gesendet: { $sent })
loss-named =
    { $count ->
        [one] Für { $mailbox } bekommt QMail { $count } Mail vielleicht nie: { $mails }. Bitten Sie darum, sie erneut zu senden.
       *[other] Für { $mailbox } bekommt QMail { $count } Mails vielleicht nie: { $mails }. Bitten Sie darum, sie erneut zu senden.
    }
loss-none = QMail hat alle Mails für { $mailbox }, die dort verschwunden sind.
loss-named-before = Die Mails für { $mailbox }, die QMail fehlen, sind in der Liste als verloren markiert.
unsent-mail = Ihre Mail an { $recipients }
    .subject = Ihre Mail „{ $subject }“ an { $recipients }
unsent-recipients-unknown = mehrere Empfänger
warning-title = Warnung von Tellwatch
warning-read-more = Öffnen Sie Tellwatch, um sie zu lesen.
test-title = Benachrichtigungen funktionieren
test-body = So meldet Ihnen Tellwatch neue Mails.
push-test-title = Tellwatch erreicht Sie
alarm-title = Tellwatch wacht nicht mehr
alarm-body = Neue Mails werden nicht gemeldet. Der Computer ist vielleicht aus, im Ruhezustand oder offline, oder er kann nicht nach Mails sehen.
alarm-over-title = Tellwatch wacht wieder
alarm-over-body = Mails aus der Zwischenzeit werden gemeldet.
push-failed-ntfy = Die Meldung ans Telefon ging nicht hinaus: { $cause }.
push-failed-webhook = Der Webhook wurde nicht zugestellt: { $cause }.
push-failed-heartbeat = Das Lebenszeichen wurde nicht zugestellt: { $cause }.
push-failed-alarm = Der Alarm für das Ende der Überwachung ließ sich nicht stellen: { $cause }.
push-moved = der Server verweist auf eine andere Adresse ({ $status }), die eingetragen werden muss
push-not-allowed = der Server verlangt ein gültiges Zugriffstoken ({ $status })
push-unknown-address = der Server kennt diese Adresse nicht ({ $status }), vielleicht wegen eines Tippfehlers
push-too-many = der Server nimmt von hier vorerst keine Nachrichten mehr an ({ $status })
push-server-error = der Server antwortete mit einem Fehler ({ $status })
push-server-too-old = der Server ist zu alt, um eine geplante Nachricht zu ersetzen, wie ntfy 2.21 es kann
push-no-such-host = der Name des Servers wurde nicht gefunden, was am Namen oder am Netzwerk liegen kann
push-untrusted = es kam keine sichere Verbindung zustande, vielleicht weil dieser Computer dem Zertifikat des Servers nicht vertraut
push-unreachable = der Server war nicht erreichbar ({ $cause })
push-proxy = der Proxy dieses Computers leitete nichts weiter
push-no-answer = der Server antwortete nicht
push-forbidden = die Demo oder TELLWATCH_LOOPBACK_ONLY erlaubt nur diesen Computer als Server
push-service-ntfy = Telefon
push-service-webhook = Webhook
push-service-heartbeat = Lebenszeichen
push-service-alarm = Alarm
push-last-delivered = Zuletzt zugestellt: { $time }
push-never-delivered = Noch nichts zugestellt
push-who-can-read = Meldungen laufen über { $server }. Wer ihn betreibt, kann sie lesen, und ebenso jeder, der die Adresse erfährt.
push-subscribe = Die App ntfy auf dem Telefon installieren und diese Adresse abonnieren.
push-tested = Der Test wurde gesendet
request-failed = Das hat nicht geklappt

## Where a mail is, and opening QMail

trace-not-mail = Dies ist eine Mitteilung zu einer anderen Mail, daher gibt es nichts herunterzuladen.
trace-announced = Öffnen Sie QMail, um sie abzuholen und zu lesen.
trace-collected = QMail kennt sie. Öffnen Sie sie dort, um sie herunterzuladen.
trace-downloaded = Sie liegt auf diesem Computer. Öffnen Sie QMail, um sie zu lesen.
trace-body-downloaded = Ihr Text liegt auf diesem Computer. Einen Anhang holt QMail von den Servern, wenn Sie ihn anklicken.
trace-read = Sie haben sie gelesen, und sie liegt in QMail.
trace-binned = Sie liegt im Papierkorb von QMail.
trace-deleted = Sie haben sie in QMail gelöscht.
trace-taken = Der Beacon hat sie verloren, bevor QMail sie abgeholt hat. Bitten Sie den Absender, sie erneut zu senden.
trace-incomplete = Sie kann nicht heruntergeladen werden, weil zu wenig davon die Server erreicht hat. Bitten Sie den Absender, sie erneut zu senden.
trace-servers-down =
    { $count ->
        [one] Sie lässt sich nicht herunterladen, solange RAIDA { $servers } nicht antwortet. Versuchen Sie es später erneut.
       *[other] Sie lässt sich nicht herunterladen, solange RAIDA { $servers } nicht antworten. Versuchen Sie es später erneut.
    }
trace-attachments-down =
    { $count ->
        [one] Den Text können Sie lesen, aber die Anhänge lassen sich nicht herunterladen, solange RAIDA { $servers } nicht antwortet.
       *[other] Den Text können Sie lesen, aber die Anhänge lassen sich nicht herunterladen, solange RAIDA { $servers } nicht antworten.
    }
network-all-answer = Alle RAIDA antworten.
network-own-down =
    { $count ->
        [one] Ihr Beacon RAIDA { $raida } antwortet nicht, Mails dort bleiben unbemerkt. Ihre Verbindung funktioniert: { $answering } der übrigen antworten.
       *[other] Ihre Beacons RAIDA { $raida } antworten nicht, Mails dort bleiben unbemerkt. Ihre Verbindung funktioniert: { $answering } der übrigen antworten.
    }
network-few-down =
    { $count ->
        [one] { $count } RAIDA antwortet nicht, das ist normal. Ihre Verbindung funktioniert.
       *[other] { $count } RAIDA antworten nicht, das ist normal. Ihre Verbindung funktioniert.
    }
network-many-down = { $count } RAIDA antworten nicht. Manche Mails lassen sich vielleicht erst herunterladen, wenn sie zurück sind.
qmail-started = { $program } wurde gestartet.
qmail-already-open = QMail ist bereits offen.
source-kept =
    { $kind ->
        [alike] { $mailbox } nutzt weiter { $source }, weil der Coin auch dort liegt und das Gewählte eine Sicherung sein kann.
        [locked] { $mailbox } nutzt weiter { $source }, weil der gewählte Coin mit einem Passwort gesperrt ist.
       *[copy] { $mailbox } nutzt weiter { $source }, weil eine Kopie nicht mehr funktioniert, sobald QMail seine Schlüssel ändert.
    }
missing-just-arrived = Gerade ist Post angekommen
    .advice = Sie steht oben in der Liste.
missing-not-watched = Sie wartet vielleicht dort, wo Tellwatch nicht nachsehen kann
    .advice = Öffnen Sie QMail. Es holt die Mails von jedem Beacon, den es erreicht.
missing-was-down = Ein Beacon war ausgefallen und hat sie vielleicht abgewiesen
    .advice = Das QMail des Absenders versucht es nur erneut, solange es offen ist. Bitten Sie ihn, es zu öffnen und eine Weile offen zu lassen.
missing-nothing = Bei Ihren Beacons ist nichts weiter angekommen
    .advice = Jeder wird überwacht und wurde eben gefragt. Bitten Sie den Absender, QMail zu öffnen, das nur dann sendet, und Ihre Adresse zu prüfen.
missing-no-answer = RAIDA { $raida } hat noch nicht geantwortet.
missing-outage = RAIDA { $raida } war von { $from } bis { $to } ausgefallen
missing-unseen =
    { $count ->
        [one] { $count } neue Mail steht schon in der Liste.
       *[other] { $count } neue Mails stehen schon in der Liste.
    }
missing-ignored = Mails ignorierter Absender stehen als gesehen in der Liste.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch kann nicht starten: { $cause }. Schließen Sie einige Programme und versuchen Sie es erneut.
error-no-home = Dieser Benutzer hat keinen persönlichen Ordner. Setzen Sie { $variable } auf einen Ihrer Ordner.
error-no-such-path = { $path } existiert nicht. Prüfen Sie den Pfad.
error-path-hangs = { $path } antwortet nicht. Verbinden Sie das Laufwerk oder die Netzwerkfreigabe erneut und versuchen Sie es noch einmal.
error-reading = { $path } ist nicht lesbar: { $cause }. Prüfen Sie Ihre Zugriffsrechte.
error-writing = { $path } lässt sich nicht schreiben: { $cause }. Prüfen Sie die Zugriffsrechte und den freien Speicherplatz.
error-not-a-file = { $path } ist keine gewöhnliche Datei. Wählen Sie eine Datei oder einen Ordner.
error-too-large = { $path } enthält über { $limit } MiB, mehr als Tellwatch liest. Prüfen Sie, ob es die richtige Datei ist.
error-path-not-unicode = Dieser Pfad ist kein gültiges Unicode. Benennen Sie den Ordner um und versuchen Sie es erneut.
error-newer-version = { $path } stammt von einer neueren Tellwatch-Version und bleibt unverändert. Aktualisieren Sie Tellwatch, um die Datei zu nutzen.
error-database = Die Datenbank von Tellwatch ist nicht nutzbar: { $cause }. Geben Sie Speicherplatz frei oder schließen Sie das Programm, das sie geöffnet hat.
error-printing = Die Ereignisse lassen sich nicht ausgeben: { $cause }. Die fehlenden folgen beim nächsten Start.
error-no-answer = Das laufende Tellwatch hat nicht geantwortet: { $cause }. Beenden Sie es und starten Sie es neu.
error-not-in-force = Die Änderung ist gespeichert, aber das laufende Tellwatch hat sie nicht übernommen. { $cause }
error-unfinished = Das konnte nicht abgeschlossen werden: { $cause }. Versuchen Sie es erneut.
error-unknown-request = Das laufende Tellwatch kennt diese Anfrage nicht ({ $cause }). Beenden Sie es und starten Sie es neu.
error-watch-is-running = `tellwatch watch` überwacht diese Postfächer bereits. Beenden Sie es und starten Sie dann die Tray-App.
error-not-copied = Kopieren fehlgeschlagen: { $cause }. Markieren Sie den Text und kopieren Sie ihn selbst.
error-report-not-copied = Der Bericht konnte nicht kopiert werden: { $cause }. Versuchen Sie es erneut.
error-settings-line = { $path }, Zeile { $line }: { $flaw }. Korrigieren Sie diese Zeile. Die Datei wurde nicht geändert.
error-nothing-changed = Nichts wurde geändert: { $flaw }.
flaw-encoding = die Datei ist nicht als UTF-8 gespeichert, was sich im Editor bei „Speichern unter“ wählen lässt
flaw-backslash = ein Backslash in doppelten Anführungszeichen beginnt eine Escape-Sequenz; setzen Sie den Pfad daher in einfache, wie in 'C:\tools\new'
flaw-listed-twice = dieses Postfach ist doppelt aufgeführt
flaw-device-id = device_id muss zwischen 2 und 255 liegen
flaw-no-beacon = ein Postfach braucht mindestens einen Beacon
flaw-beacon-twice = ein Beacon ist doppelt genannt
flaw-belongs-on-top = { $key } gehört an den Anfang der Datei, vor die erste Zeile in eckigen Klammern
flaw-web-address = { $key } muss eine Webadresse sein, die mit https:// oder http:// beginnt
flaw-topic = die ntfy-Adresse muss auf ein Thema aus bis zu 64 Buchstaben, Ziffern, - und _ enden
flaw-token = das Zugriffstoken enthält ein Leerzeichen oder ein anderes unzulässiges Zeichen und muss neu kopiert werden
flaw-alarm-needs-ntfy = der Alarm braucht Meldungen aufs Telefon, die zuerst eingeschaltet werden müssen
flaw-heartbeat-seconds = heartbeat_seconds muss mindestens { $least } sein
flaw-address-misplaced = eine Webadresse gehört hinter ntfy, webhook oder heartbeat, unter die Zeile [push]
error-no-push = Es gibt noch nichts zu testen. Zuerst Meldungen aufs Telefon einschalten oder einen Webhook oder ein Lebenszeichen eintragen.
error-permits-line = { $path }, Zeile { $line }, ist nicht lesbar, daher werden von älteren Beacons keine Mails abgerufen. Stellen Sie die Datei wieder her, oder löschen Sie sie, damit jeder Beacon erneut getestet wird.
error-quiet-hours-empty = Die Ruhezeit kann nicht zur selben Uhrzeit beginnen und enden. Wählen Sie zwei verschiedene Zeiten.
error-raida-id = { $typed } ist keine RAIDA-ID. Geben Sie eine Zahl von 0 bis 24 an
error-endpoint = { $typed } ist kein Host mit Port. Schreiben Sie es wie beacon.example:50011
error-not-an-address = { $typed } ist keine QMail-Adresse. Schreiben Sie sie so, wie QMail sie zeigt, etwa 51.254@bit.
error-not-a-guid = { $typed } ist keine Mail-ID. Geben Sie ihre 32 Hexadezimalziffern an, wie `tellwatch mail` sie ausgibt.
error-no-such-mail = Keine Mail mit der ID { $guid } steht in der Liste. `tellwatch mail` zeigt die vorhandenen.
error-mail-gone = Diese Mail steht nicht mehr in der Liste. Suchen Sie sie in QMail.
error-not-added = { $mailbox } wurde nicht hinzugefügt. `tellwatch list` zeigt die hinzugefügten Postfächer.
error-no-such-mailbox = { $typed } ist weder eine QMail-Adresse wie 51.254@bit noch der Name eines Postfachs. `tellwatch list` zeigt beides.
error-name-is-shared = Mehrere Postfächer heißen { $typed }. Geben Sie stattdessen die Adresse an.
error-no-mailbox-yet = Ohne Postfach ist unbekannt, wo QMail liegt. Fügen Sie im Fenster eines hinzu oder führen Sie `tellwatch add` aus.
error-earlier-needs-agreement = Frühere Mails werden erst abgerufen, wenn die Mailüberwachung an ist. Schalten Sie sie im Fenster ein oder führen Sie `tellwatch set { $mailbox } --legacy-fetch yes` aus.
error-earlier-banned = Die Beacons dieses Postfachs löschen abgerufene Mails, daher sieht Tellwatch nicht nach. Öffnen Sie QMail, um die Mails abzuholen.
error-no-qmail-program = Das QMail-Programm wurde neben seinem Datenordner nicht gefunden. Wählen Sie es in den Einstellungen des Postfachs.
    .terminal = Das QMail-Programm wurde neben seinem Datenordner nicht gefunden. Wählen Sie es in den Einstellungen des Postfachs oder führen Sie `tellwatch set { $mailbox } --qmail-program PATH` aus.
error-not-a-program = { $path } ist ein Ordner, kein Programm. Wählen Sie darin das QMail-Programm.
error-qmail-not-started = { $program } konnte nicht gestartet werden: { $cause }. Prüfen Sie, ob Sie es ausführen dürfen, oder wählen Sie das QMail-Programm erneut.
error-qmail-exited = { $program } hat sich gleich nach dem Start beendet ({ $status }). Starten Sie es selbst, um den Grund zu sehen, oder wählen Sie das QMail-Programm erneut.
error-qmail-without-window = Das Fenster von QMail ist weg, aber der Teil, der Mails abholt, läuft noch, und ein zweiter käme ihm in die Quere. Beenden Sie den Prozess „core“ mit der ID { $id } in der Systemüberwachung, oder starten Sie den Computer neu. Öffnen Sie QMail dann erneut.
error-none-found = An den üblichen Orten wurde kein Postfach gefunden. Geben Sie den Pfad des Ordners Client_Data an, der in der Titelleiste von QMail steht.
error-search-hangs = Die Suche stieß auf ein Laufwerk, das nicht antwortet. Geben Sie den Pfad des Ordners Client_Data an, der in der Titelleiste von QMail steht.
error-none-usable = An den üblichen Orten wurde kein Postfach gefunden. { $cause }
error-no-mailbox-in = In { $path } gibt es kein Postfach. Wählen Sie den Ordner Client_Data, der in der Titelleiste von QMail steht.
error-several-mailboxes = Es gibt { $count } Postfächer: { $mailboxes }. Wählen Sie eines mit --address.
error-not-there = { $mailbox } ist dort nicht vorhanden. Wählen Sie eines von diesen: { $mailboxes }.
error-not-in-source = { $mailbox } ist nicht in { $path }. Prüfen Sie die Adresse in QMail und geben Sie sie erneut ein.
error-locked-needs-address = Der Coin ist mit einem Passwort gesperrt, daher ist seine Adresse nicht lesbar. Geben Sie sie mit --address an.
error-key-renamed = Der Name von { $path } verrät das Postfach nicht. Stellen Sie den Namen wieder her oder geben Sie die Adresse mit an.
error-spending-wallet = { $path } enthält Guthaben, kein Postfach. Wählen Sie den QMail-Ordner Client_Data oder seine Mail-Wallet.
error-wallet-empty = Die Wallet { $path } ist leer. Falls QMail gerade seine Schlüssel ändert, versuchen Sie es in fünf Minuten erneut.
error-not-a-coin = { $path } ist keine Coin-Datei. Wählen Sie den QMail-Ordner Client_Data oder die .bin- oder .key-Datei des Postfachs.
error-no-mailbox-coin = { $path } enthält keinen Coin, der ein Postfach sein kann. Wählen Sie den Coin in der Mail-Wallet von QMail.
error-coin-empty = { $path } ist leer und daher kein Coin. Kopieren Sie die Datei erneut von ihrer Quelle.
error-coin-older = { $path } ist ein Coin in einem älteren Format. Öffnen Sie ihn in QMail und wählen Sie dann den QMail-Ordner Client_Data.
error-coin-cut-short = { $path } ist unvollständig. Kopieren Sie die Datei erneut von ihrer Quelle oder aus einer Sicherung.
error-key-cut-short = { $path } ist unvollständig: 25 Schlüssel sind nötig. Kopieren Sie die Datei erneut.
error-key-too-long = { $path } hat mehr als 25 Schlüssel und ist daher kein Coin. Kopieren Sie die Datei erneut von ihrer Quelle.
error-key-damaged = { $path } ist beschädigt oder unvollständig: Schlüssel { $key } besteht nicht aus 32 Hexadezimalziffern. Kopieren Sie die Datei erneut von ihrer Quelle.
error-zip-damaged = { $path } lässt sich nicht entpacken. Entpacken Sie die Datei selbst oder laden Sie sie erneut herunter.
error-zip-no-coin = { $path } enthält keinen Postfach-Coin. Wählen Sie die ZIP-Datei, die Sie mit Ihrer Adresse erhalten haben.

## The tray's tooltip and menu

tray-verdict = { $headline } · { $detail }
tray-verdict-demo = Demo: { $headline } · { $detail }
tray-beacon = { $raida } { $summary }
tray-beacon-skew-ahead = { $beacon } · Uhr +{ $skew }
tray-beacon-skew-behind = { $beacon } · Uhr −{ $skew }
tray-beacon-backlog = { $beacon } · { $count } verzeichnet
tray-mailbox-watched = { $name } · überwacht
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
tray-upgraded = Tellwatch wurde aktualisiert. Beenden Sie es im Menü seines Symbols und starten Sie es neu.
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
tray-folder-failed = Der Ordner ließ sich nicht öffnen: { $cause }. Kopieren Sie seinen Pfad in Ihren Dateimanager.
tray-login-failed = Der Start bei der Anmeldung ließ sich nicht ändern: { $cause }. Nutzen Sie die Autostart-Einstellungen des Systems.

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
panel-tag-uncollected = nicht in QMail
panel-tag-binned = im Papierkorb
panel-tag-deleted = gelöscht
panel-tag-lost = verloren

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
panel-sender-mute = Stumm: keine Meldung
panel-sender-ignore = Ignorieren: gilt als gesehen

## The panel: buttons beside advice

panel-agree = Mails überwachen
panel-fetch-earlier = Trotzdem nachsehen
panel-test-again = Erneut testen
panel-test-again-risk = Tellwatch fragt diesen Beacon nur nach Mails ab jetzt, für alle Ihre Postfächer. Ist er noch veraltet, gehen die ersten davon verloren, sofern QMail sie nicht zuerst abholt.
panel-accept-locked = Nur bei offenem QMail überwachen
panel-change-address = Adresse ändern…
panel-choose-data-folder = QMail-Ordner wählen…
panel-show-network = Netzwerk zeigen

## The panel: beacons

panel-beacons = Beacons
panel-role-main = primär
panel-role-backup = Ersatz
panel-line-skew = Uhr { $skew }
panel-line-backlog = { $count } verzeichnet
panel-notes = Hinweise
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
panel-skew-none = die Uhren stimmen überein
panel-skew-ahead = dieser Computer geht { $duration } vor
panel-skew-behind = dieser Computer geht { $duration } nach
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
panel-step-not-reached = nicht erreicht
panel-mode = Mails werden bemerkt
panel-mode-wait = beim Eintreffen (Wait)
panel-mode-ping = beim Eintreffen (Ping)
panel-mode-peek = durch regelmäßiges Nachsehen (Peek)
panel-mode-count = durch Zählen, ohne Absender
panel-mode-health = nicht auf diesem Beacon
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
panel-coverage-full = überwacht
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
panel-phone = Meldungen aufs Telefon
panel-phone-switch = Meldungen an mein Telefon senden
panel-phone-hint = Mit der kostenlosen App ntfy, ohne Konto
panel-phone-code = QR-Code der Adresse
panel-phone-copy = Adresse kopieren
panel-push-test = Test senden
panel-push-deliveries = Zustellung
panel-push-details = Absender und Betreff mitsenden
panel-push-details-hint = Sonst nur die Zahl der Mails und das Postfach
panel-push-alarm = Melden, wenn die Überwachung endet
panel-push-alarm-hint = Binnen 25 Minuten, auch wenn dieser Computer schläft
panel-push-own-server = Eigener Server
panel-push-server = ntfy-Server
panel-push-use = Verwenden
panel-push-token = Zugriffstoken, falls nötig
panel-push-token-saved = Gespeichert. Leer speichern entfernt es
panel-push-others = Andere Dienste
panel-push-webhook = Webhook, der jede Meldung als JSON erhält
panel-push-heartbeat = Lebenszeichen, für Healthchecks oder Uptime Kuma
panel-muted-senders = Stummgeschaltete Absender
panel-unmute = Aufheben
panel-ignored-senders = Ignorierte Absender
panel-unignore = Nicht mehr ignorieren
panel-general = Allgemein
panel-language = Sprache
panel-language-system = Wie im System
panel-language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht geprüft.
panel-start-at-login = Bei Anmeldung starten
panel-not-in-demo = Nicht in der Demo
panel-quit = Tellwatch beenden
panel-about = Über Tellwatch
panel-about-version = Tellwatch { $version }
panel-about-manual = Handbuch öffnen (englisch)
panel-about-settings = Ordner der Einstellungen öffnen
panel-about-logs = Ordner der Protokolle öffnen

## The panel: one mailbox

panel-name = Name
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
panel-legacy-fetch = Tellwatch darf Mails prüfen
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
panel-question = Darf Tellwatch nach Mails sehen?
panel-question-why = Um von neuen Mails zu erfahren, fragt Tellwatch Ihre Beacons: die Server, auf denen Absender sie ankündigen.
panel-question-if-yes = Wenn Sie zustimmen
panel-question-gain = Sie erfahren von neuen Mails, auch wenn QMail geschlossen ist.
panel-question-if-no = Wenn Sie ablehnen
panel-question-no-beside = Von neuen Mails erfahren Sie nur, solange QMail offen ist. Das lässt sich später ändern.
panel-question-no-alone = Sie erfahren von keiner Mail, sondern nur, ob Ihre Beacons antworten. Das lässt sich später ändern.
panel-question-yes = Ja, Mails überwachen
panel-question-no = Nein
panel-result = Einrichtung abgeschlossen
panel-result-testing = Ihre Beacons werden getestet…
panel-result-full = Ihre Mails werden überwacht
panel-result-partial = Manche Ihrer Mails bleiben evtl. unbemerkt
panel-result-none = Ihre Mails werden nicht bemerkt
panel-result-with-qmail = Mails werden bei offenem QMail überwacht
panel-result-paused = Ihr Postfach ist pausiert
panel-result-hint = Tellwatch läuft weiter, wenn dieses Fenster geschlossen ist. Ein Klick auf sein Briefsymbol öffnet es wieder.
panel-done = Fertig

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
cli-help-legacy-fetch = Von Beacons abrufen, die nicht sagen können, ob sie Mails behalten
cli-help-fetch-earlier = Auch Mails abrufen, die schon vor dem Hinzufügen des Postfachs warteten. { $risk }
cli-help-add = Ein Postfach hinzufügen oder aktualisieren und seine Adresse ausgeben
    .path = Eine Coin-, Schlüssel- oder ZIP-Datei, eine Wallet oder der QMail-Ordner. Ohne Angabe wird an den üblichen Orten gesucht
    .address = Das gewünschte Postfach, wenn es mehrere gibt oder der Coin gesperrt ist
    .beacon = Ein Beacon anstelle aller bisherigen des Postfachs; für jeden wiederholen
    .name = Ein Name, der neben der Adresse steht
    .replace-source = Die Schlüssel aus diesem Pfad lesen, auch wenn das Postfach eine bessere Quelle hat
cli-help-list = Die Postfächer und ihre Beacons auflisten
cli-help-set = Ein Postfach ändern
    .name = Ein Name, der neben der Adresse steht; ein leerer entfernt ihn
    .paused = Es vorerst nicht überwachen
    .beacon = Die Adresse eines Beacons ändern oder einen hinzufügen; für jeden wiederholen
    .test-again = Wieder von Beacons abrufen, die Mails gelöscht haben, aber nur Mails ab jetzt. Löscht einer noch, gehen diese verloren
    .only-with-qmail = Hinnehmen, dass Mails eines gesperrten Coins nur bei offenem QMail bemerkt werden
    .qmail-program = Das Programm, das QMail öffnet; ein leerer Pfad meint das neben dem Datenordner
    .notify = Wessen Mails eine Benachrichtigung auslösen
    .quiet-hours = Eigene Ruhezeit dieses Postfachs, etwa 22:00-07:00; `general` entfernt sie
    .address = Die Adresse korrigieren, die für einen gesperrten Coin oder eine umbenannte Schlüsseldatei eingegeben wurde
cli-help-remove = Ein Postfach nicht mehr überwachen und seine Mails vergessen. Sein Coin bleibt unberührt
cli-help-check = Jeden Beacon einmal fragen und das Ergebnis erklären. Ruft keine Mails ab
    .exit-codes = Endet mit 0, wenn alle Beacons erreichbar sind, mit 1 bei einigen, mit 2 bei keinem und sonst mit 3.
cli-help-watch = Bis zum Abbruch überwachen und je Ereignis eine Zeile ausgeben
    .json = Je Ereignis eine Zeile JSON ausgeben
    .refresh = Sekunden zwischen Zustandsprüfungen (Standard: 300); begrenzt auch alle anderen Abfrageintervalle
    .demo = Simulierte Beacons überwachen, in einem temporären Ordner
cli-help-status = Zeigen, was die laufende Überwachung weiß, ohne Netzverkehr
cli-help-push = Meldungen an Telefon, Webhook oder Lebenszeichen anzeigen, ändern und testen
    .phone = Meldungen über ein zufälliges ntfy-Thema an ein Telefon senden
    .server = Diesen ntfy-Server verwenden und Meldungen aufs Telefon einschalten
    .token = Sein Zugriffstoken. - liest es von der Standardeingabe, ein leeres entfernt es
    .alarm = Den ntfy-Server das Telefon alarmieren lassen, wenn die Überwachung endet
    .webhook = Jede Meldung als JSON per POST hierher senden. Eine leere Adresse entfernt das
    .heartbeat = Dies regelmäßig per GET abrufen, solange Mails überwacht werden. Eine leere Adresse entfernt das
    .heartbeat-seconds = Der Abstand, mindestens 60
    .details = Absender und Betreff nennen
    .test = An jeden Dienst einen Test senden
cli-help-status-check = Eine Zeile für Nagios. Endet mit 0, wenn Mails überwacht werden, 1 wenn teilweise, sonst 2
cli-help-status-prometheus = Metriken für den Textfile-Collector von Prometheus
cli-help-mail = Die Mails auflisten, neueste zuerst
    .unseen = Nur Mails, die als neu gelten
    .search = Nur Mails mit diesem Text im Namen oder in der Adresse des Absenders oder im Betreff
    .limit = Höchstens so viele
cli-help-trace = Zeigen, wie weit eine Mail ist und ob sie sich jetzt herunterladen lässt
    .guid = Die ID der Mail, wie `tellwatch mail` sie ausgibt
cli-help-missing = Jetzt nach Mails sehen und sagen, warum eine erwartete ausbleiben kann
cli-help-network = Prüfen, welche der 25 RAIDA antworten
cli-help-open = QMail starten, falls es nicht offen ist
cli-help-seen = In der laufenden Überwachung alle Mails als gesehen markieren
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
cli-bad-quiet-hours = geben Sie zwei Uhrzeiten an, etwa 22:00-07:00, oder `general`
cli-bad-address = { $typed } ist keine QMail-Adresse. Schreiben Sie sie so, wie QMail sie zeigt, etwa 51.254@bit
cli-nothing-to-set = Nichts wurde geändert. Geben Sie eine Option wie --name oder --paused an; `tellwatch set --help` listet sie auf.
cli-no-mailbox = Es wurde kein Postfach hinzugefügt. Führen Sie `tellwatch add` aus.
cli-not-running = Tellwatch läuft nicht, daher werden keine Mails überwacht. Starten Sie `tellwatch-tray` oder `tellwatch watch`.
cli-phone-off = Meldungen aufs Telefon sind aus. Zum Einschalten: `tellwatch push --phone yes`.
cli-push-details = Meldungen nennen Absender und Betreff.
cli-push-discreet = Meldungen nennen nur die Zahl der Mails und das Postfach.
cli-push-every = alle { $interval }
cli-push-has-token = mit Zugriffstoken
cli-already-running = Tellwatch läuft bereits für diese Postfächer. Fragen Sie es mit `tellwatch status` ab oder beenden Sie es zuerst.
cli-cannot-write-man = Die Manpages lassen sich nicht nach { $folder } schreiben: { $cause }. Wählen Sie einen Ordner mit Schreibrecht.

## The command line: mailboxes

cli-title-named = { $address } ({ $name })
cli-title-paused = { $mailbox }, pausiert
cli-added-locked = Dieser Coin ist mit einem Passwort gesperrt, daher kann Tellwatch seine Schlüssel nicht lesen. Es zeigt, ob jeder Beacon antwortet, und meldet die Mails, die QMail empfängt, solange es offen ist. Wenn Ihnen das genügt, führen Sie `tellwatch set { $address } --only-with-qmail yes` aus.
cli-added-locked-alone = Dieser Coin ist mit einem Passwort gesperrt und liegt nicht im Ordner von QMail, daher wird keine Mail für { $address } bemerkt. Fügen Sie stattdessen den Ordner Client_Data von QMail hinzu.
cli-dropped-beacon = RAIDA { $raida } wird für dieses Postfach nicht mehr überwacht, weil `add --beacon` alle seine Beacons ersetzt. Um ihn wieder zu überwachen, führen Sie `tellwatch set { $address } --beacon { $raida }` aus.
cli-ask-fetching = Darf Tellwatch nach Mails sehen? [j/N]
    .yes = j, ja
cli-no-terminal = Es gibt kein Terminal für die Rückfrage, daher lautet die Antwort zum Abrufen Nein. { $risk }
cli-fetching-declined = Auf Beacons, die nicht sagen können, ob sie aktuell oder veraltet sind, werden keine Mails überwacht. Zum Zustimmen führen Sie `tellwatch set { $address } --legacy-fetch yes` aus.
cli-added-only = { $address } wurde hinzugefügt, aber --fetch-earlier wurde nicht angewendet. { $cause }
cli-how-to-replace = Um Ihre Auswahl trotzdem zu nutzen, fügen Sie sie mit --replace-source hinzu.
cli-changed = { $address } wurde geändert.
cli-changed-partly = Übernommen wurde nur: { $options }. { $cause }
cli-removed = { $address } wurde entfernt. Der Coin blieb unberührt.
cli-keys-from = Schlüssel aus { $source }
cli-fetching-agreed = Abruf von älteren Beacons: erlaubt
cli-fetching-not-agreed = Abruf von älteren Beacons: nicht erlaubt
cli-notify-contacts = Benachrichtigungen: nur bei Mails von Kontakten
cli-notify-nobody = Benachrichtigungen: keine
cli-quiet-hours = Ruhezeit: { $hours }
cli-only-with-qmail = Überwachung nur bei offenem QMail, falls der Coin gesperrt ist: akzeptiert
cli-beacon-from-setting = RAIDA { $raida } unter { $endpoint } (Ihre Einstellung)
cli-beacon-from-list = RAIDA { $raida } unter { $endpoint } (aus raida_ips.csv)
cli-beacon-built-in = RAIDA { $raida } unter { $endpoint } (eingebaut)

## The command line: beacons

cli-snoozed = „Nicht stören“ ist bis { $time } an.
cli-muted-senders = Stummgeschaltet: { $senders }
cli-ignored-senders = Ignoriert: { $senders }
cli-new-count = { $count } neu
cli-is-watched-full = Mails werden auf allen Beacons überwacht
cli-is-watched-partial = Mails werden nur auf einigen Beacons überwacht
cli-is-watched-none = Mails werden auf keinem Beacon überwacht
cli-can-be-watched-full = Mails sind auf allen Beacons überwachbar
cli-can-be-watched-partial = Mails sind nur auf einigen Beacons überwachbar
cli-can-be-watched-none = Mails sind auf keinem Beacon überwachbar
cli-qmail-program = `tellwatch open` startet { $program }
cli-reachable = erreichbar
cli-same-as = Wie bei RAIDA { $raida }.
cli-skew = Uhrabweichung { $amount }
cli-backlog = Bestand { $count } (gelesen oder nicht)
cli-last-contact = letzter Kontakt { $time }
cli-no-skew = Uhrabweichung nicht gemeldet
cli-no-backlog = Bestand unbekannt
cli-seen-there = { $count } dort gesehen
cli-mode = Modus { $mode }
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
