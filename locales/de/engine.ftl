### States, faults, mail and errors. Translated from English by a model, and not reviewed.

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
fetching-risk = Falls ein ungetesteter Beacon angesehene Mails löscht, verlieren Sie die Mails von jetzt an, bis Tellwatch es bemerkt, und das können mehrere sein. Tellwatch sieht dann nicht mehr nach und nennt die Absender, damit Sie um erneutes Senden bitten können.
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
detail-standby = überwacht, RAIDA { $raida } in Bereitschaft
detail-earlier-unchecked = frühere Mails nicht geprüft
detail-new-mail-only = ab jetzt ankommende Mails werden bemerkt
detail-locked = der Coin ist mit einem Passwort gesperrt
detail-catching-up = der Bestand der Beacons wird gelesen
detail-connecting = noch unklar, ob Mails da sind
detail-paused = Mails werden nicht überwacht
detail-no-mailbox = zum Überwachen eines hinzufügen
detail-some-paused = { $count } pausiert
detail-may-be-missing = die Liste ist evtl. unvollständig
detail-needs-action = eine Mail braucht Ihre Aufmerksamkeit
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
fault-policies_broken = Was Tellwatch über die Beacons gelernt hat, lässt sich nicht lesen oder speichern. { $error }
fault-cannot_notify = Benachrichtigungen können nicht angezeigt werden: { $cause }.
fault-files_not_followed = Tellwatch erfährt nichts von Änderungen im QMail-Ordner und sieht daher alle 30 Sekunden nach.
fault-command_failed = { $failure } Es wird etwa eine Stunde lang erneut versucht.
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
fault-encryption_refused = Dieser Beacon lehnt jetzt die sicherere Verschlüsselung ab, die er bisher annahm. Mit der älteren könnte ein Lauscher seine Liste Ihrer Mails lesen, daher nutzt Tellwatch sie nicht von selbst.
    .brief = lehnt die sicherere Verschlüsselung ab
    .advice = Versuchen Sie ein anderes Netzwerk. Bleibt es auch dort so, können Sie die ältere Verschlüsselung erlauben.
    .hint = Um sie zu erlauben, führen Sie `tellwatch set { $mailbox } --allow-old-encryption` aus.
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
fault-untested = Manche Beacons löschen Mails, die angesehen werden. Tellwatch lässt diesen daher in Ruhe, bis er gefahrlos getestet ist. Für den Test muss QMail offen sein.
    .brief = noch nicht getestet
    .advice = Öffnen Sie zum Abschluss QMail. Der Test dauert wenige Sekunden, danach können Sie QMail wieder schließen.
    .hint = Führen Sie `tellwatch open { $mailbox }` aus, während Tellwatch läuft.
fault-test_running = QMail ist offen, und Tellwatch testet, ob dieser Beacon Mails behält.
    .brief = im Test
    .advice = Lassen Sie QMail einige Sekunden offen.
fault-test_waiting = QMail ist offen, aber der Test kann erst laufen, wenn QMail sich neu mit diesem Beacon verbindet.
    .brief = wartet auf eine Verbindung von QMail
    .advice = Prüfen Sie, ob QMail Ihr Postfach zeigt. Wenn ja, schließen Sie QMail und öffnen Sie es wieder.
fault-test_needs_mail = Der Test braucht eine Mail, die in den letzten 27 Tagen über diesen Beacon kam, und QMail hat keine.
    .brief = wartet auf eine erste Mail
    .advice = Senden Sie sich in QMail selbst eine Mail. Der Test läuft dann von selbst.
fault-keeps_no_mail = Diese Beacons behalten keine Mails, die angesehen wurden. Mails werden daher nur bemerkt, solange QMail offen ist.
    .brief = nur bei offenem QMail überwacht
    .advice = Lassen Sie QMail offen, um von Mails zu erfahren. Tellwatch testet bei jedem Start von QMail erneut und bemerkt eine Aktualisierung.
fault-test_unavailable = Manche Beacons löschen Mails, die angesehen werden. Tellwatch kann diesen nicht gefahrlos testen, denn dazu braucht es einen QMail-Ordner, der nur dieses Postfach enthält.
    .brief = nicht auf Mails überwacht
    .advice = Fügen Sie den Ordner Client_Data von QMail für dieses Postfach hinzu. Oder wählen Sie auf der Seite dieses Beacons die Überwachung ohne Test.
    .hint = Um ihn ohne Test zu überwachen, lesen Sie in `tellwatch set --help` zu --legacy-fetch nach und führen Sie `tellwatch set { $mailbox } --legacy-fetch yes` aus.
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
fault-suspended = Tellwatch sieht bei ungetesteten Beacons nicht mehr nach, weil einer Mails gelöscht hat oder ein voller Datenträger diese Prüfung verhindert hat.
    .brief = nicht auf Mails überwacht
    .advice = Öffnen Sie QMail. Fehlt dort eine hier aufgeführte Mail, bitten Sie darum, sie erneut zu senden.
    .hint = Um sie wieder zu überwachen, auf die Gefahr hin, Mails zu verlieren, führen Sie `tellwatch set { $mailbox } --legacy-fetch yes` aus.
fault-standby = Dies ist ein Ersatz-Beacon, der nur Mails bekommt, wenn der Haupt-Beacon ausfällt. Tellwatch testet ihn, sobald er eine Mail hatte.
    .brief = in Bereitschaft
fault-backup_unchecked = Der Haupt-Beacon war ausgefallen, daher könnten Mails auf dem Ersatz-Beacon RAIDA { $raida } warten. Nur QMail kann dort gefahrlos nachsehen.
    .brief = möglicherweise mit wartenden Mails
    .advice = Öffnen Sie QMail für einige Sekunden.
    .hint = Führen Sie `tellwatch open { $mailbox }` aus.
fault-earlier_unchecked = Frühere Mails wurden nicht geprüft: Tellwatch fragt bisher nur nach neuen Mails, falls ein Beacon veraltet ist.
    .brief = nur neue Mails
    .advice = Öffnen Sie QMail für einige Sekunden, damit frühere Mails gefahrlos geprüft werden können.
    .hint = Führen Sie `tellwatch open { $mailbox }` aus oder, um trotzdem nachzusehen, `tellwatch set { $mailbox } --fetch-earlier yes`.
fault-earlier_unasked = Frühere Mails wurden nicht geprüft: Tellwatch fragt bisher nur nach neuen Mails, falls ein Beacon veraltet ist.
    .brief = nur neue Mails
    .advice = Frühere Mails werden 15 Minuten nach der nächsten neuen geprüft.
    .hint = Um trotzdem nachzusehen, führen Sie `tellwatch set { $mailbox } --fetch-earlier yes` aus.
fault-list_cut = Dieser Beacon enthält mehr, als er auf einmal auflisten kann. Die Liste ist daher evtl. unvollständig.
    .advice = Öffnen Sie QMail, um die ältesten Mails zu sehen.
fault-odd_record = Eine beschädigte Ankündigung hat vielleicht die folgenden verdeckt.
    .advice = Sehen Sie in QMail nach.
fault-reply_lost = Eine Antwort von RAIDA { $raida } ging verloren. Falls dieser Beacon angesehene Mails löscht, kann eine Mail mit ihr verloren sein.
    .advice = Wenn eine erwartete Mail ausbleibt, bitten Sie darum, sie erneut zu senden.
fault-wait_unusable = Das neuere Verfahren, mit dem dieser Beacon Mails ankündigt, schlägt fehl. Daher wird ein älteres genutzt.
fault-future_tell = Eine Mail auf diesem Beacon ist in die Zukunft datiert. Tellwatch sieht daher regelmäßig nach, und Sie erfahren von Mails vielleicht etwas später.
fault-pings_end_early = Etwas unterbricht immer wieder die Verbindung zu diesem Beacon, vielleicht QMail. Tellwatch sieht eine Weile regelmäßig nach, daher erfahren Sie von Mails vielleicht etwas später.
fault-clock_skew =
    { $direction ->
        [ahead] Die Uhr dieses Computers geht gegenüber RAIDA { $raida } { $offset } vor. Dadurch wird keine Mail verpasst, aber eine falsche Uhr kann QMail am Senden hindern.
       *[behind] Die Uhr dieses Computers geht gegenüber RAIDA { $raida } { $offset } nach. Dadurch wird keine Mail verpasst, aber eine falsche Uhr kann QMail am Senden hindern.
    }
    .advice = Prüfen Sie die Uhrzeit in den Systemeinstellungen.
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
fault-download_failed = QMail konnte die Mail { $mail } nicht herunterladen und hat aufgegeben. { $servers }
    .advice = Bitten Sie den Absender, sie erneut zu senden.
download-servers-answer = Die Server, die sie speichern, haben geantwortet ({ $time }).
download-servers-down = Von den Servern, die sie speichern, kam keine Antwort von RAIDA { $servers } ({ $time }).
download-servers-lack-it = Zu wenig davon hat die Server erreicht.
download-servers-unknown = Ob die Server antworten, die sie speichern, ist nicht bekannt.
fault-export_outdated = Die Schlüssel von { $mailbox } haben sich seit dem Export geändert. Der Computer mit dem Export kann das Postfach daher nicht mehr überwachen.
    .advice = Exportieren Sie erneut, kopieren Sie die Datei auf jenen Computer und fügen Sie sie dort hinzu.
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
title-needs-action = Eine Mail braucht Ihre Aufmerksamkeit
title-not-sent = Eine Mail wurde nicht gesendet
    .subject = Nicht gesendet: { $subject }
    .to = Nicht gesendet: Ihre Mail an { $recipients }
title-lost = Post ist verloren gegangen
    .from = Verloren: eine Mail von { $sender }
    .several = Verloren: { $count } Mails
title-not-downloaded = Eine Mail wurde nicht heruntergeladen
    .from = Nicht heruntergeladen: eine Mail von { $sender }
warning-read-more = Öffnen Sie Tellwatch, um sie zu lesen.
test-title = Benachrichtigungen funktionieren
test-body = So meldet Ihnen Tellwatch neue Mails.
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
trace-given-up = QMail hat das Herunterladen aufgegeben. Bitten Sie den Absender, sie erneut zu senden.
trace-elsewhere = Lesen Sie sie auf dem Computer mit QMail.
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
network-not-watched = { $summary } Trotzdem können Mails unbemerkt bleiben: { $beacons }.
qmail-started = QMail wird gestartet.
qmail-already-open = QMail ist bereits offen.
source-kept =
    { $kind ->
        [alike] { $mailbox } nutzt weiter { $source }, weil der Coin auch dort liegt und das Gewählte eine Sicherung sein kann.
        [locked] { $mailbox } nutzt weiter { $source }, weil der gewählte Coin mit einem Passwort gesperrt ist.
       *[copy] { $mailbox } nutzt weiter { $source }, weil eine Kopie nicht mehr funktioniert, sobald QMail seine Schlüssel ändert.
    }
missing-just-arrived = Gerade ist Post angekommen
    .advice = Falls es nicht die erwartete ist, prüfen Sie gleich noch einmal.
missing-here = Sie ist da
    .advice = Falls Sie eine andere Mail erwarten, bitten Sie den Absender, QMail zu öffnen, das nur dann sendet.
missing-lost = Sie kam an, aber QMail hat sie nicht erhalten
    .advice = Warten bringt sie nicht zurück.
missing-not-watched = Sie wartet vielleicht dort, wo Tellwatch nicht nachsehen kann
    .advice = Prüfen Sie in einer Minute noch einmal.
missing-was-down = Der Absender hat vielleicht keinen Ihrer Beacons erreicht
    .advice = Das QMail des Absenders versucht es nur erneut, solange es offen ist. Bitten Sie ihn, es zu öffnen und eine Weile offen zu lassen.
missing-nothing = Es ist nichts angekommen
    .advice = Bitten Sie den Absender, QMail zu öffnen, das nur dann sendet, und Ihre Adresse zu prüfen.
missing-no-answer = RAIDA { $raida } hat noch nicht geantwortet.
missing-outage = Von { $from } bis { $to } konnte kein Beacon Mails annehmen.
missing-standby = RAIDA { $raida } ist eine Reserve in Bereitschaft und wurde daher nicht nach Mails gefragt.
missing-nameless = Es gibt ungelesene Mails von Absendern, die hier keinen Namen haben. Fragen Sie ohne Absender, um sie zu sehen.
missing-not-running = Tellwatch läuft nicht, daher werden keine Mails überwacht.
    .advice = Starten Sie `tellwatch-tray` oder `tellwatch watch`.
missing-no-mailbox = Es wurde kein Postfach hinzugefügt.
    .advice = Fügen Sie zuerst Ihres hinzu.
missing-resume = Setzen Sie die Überwachung dieses Postfachs fort.

## Errors. Each gives the cause, then the next step.

error-cannot-start = Tellwatch kann nicht starten: { $cause }. Schließen Sie einige Programme und versuchen Sie es erneut.
error-no-home = Dieser Benutzer hat keinen persönlichen Ordner. Setzen Sie { $variable } auf einen Ihrer Ordner.
error-no-such-path = { $path } existiert nicht. Prüfen Sie den Pfad.
error-path-hangs = { $path } antwortet nicht. Verbinden Sie das Laufwerk oder die Netzwerkfreigabe erneut und versuchen Sie es noch einmal.
error-printing = Die Ereignisse lassen sich nicht ausgeben: { $cause }. Die fehlenden folgen beim nächsten Start.
error-no-answer = Das laufende Tellwatch hat nicht geantwortet: { $cause }. Beenden Sie es und starten Sie es neu.
error-not-in-force = Die Änderung ist gespeichert, aber das laufende Tellwatch hat sie nicht übernommen. { $cause }
error-unfinished = Das konnte nicht abgeschlossen werden: { $cause }. Versuchen Sie es erneut.
error-unknown-request = Das laufende Tellwatch kennt diese Anfrage nicht ({ $cause }). Beenden Sie es und starten Sie es neu.
error-watch-is-running = `tellwatch watch` überwacht diese Postfächer bereits. Beenden Sie es und starten Sie dann die Tray-App.
error-not-copied = Kopieren fehlgeschlagen: { $cause }. Markieren Sie den Text und kopieren Sie ihn selbst.
error-report-not-copied = Der Bericht konnte nicht kopiert werden: { $cause }. Versuchen Sie es erneut.
error-policies-line = { $path }, Zeile { $line }, ist nicht lesbar, daher werden von älteren Beacons keine Mails abgerufen. Stellen Sie die Datei wieder her, oder löschen Sie sie, damit jeder Beacon erneut getestet wird.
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
error-earlier-needs-agreement = Frühere Mails werden von ungetesteten Beacons nur abgerufen, wenn Sie diese ohne Test überwachen. Wählen Sie das auf der Seite eines Beacons, oder führen Sie `tellwatch set { $mailbox } --legacy-fetch yes` aus.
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
