### Errors in Tellwatch's own files. Translated from English by a model, and not reviewed.

fault-cannot_store = Tellwatch kann nicht in seine Datenbank schreiben, daher warten die Mails auf dem Beacon.
    .brief = angehalten
    .advice = Geben Sie Speicherplatz frei oder schließen Sie das Programm, das die Datenbank von Tellwatch geöffnet hat.
    .span = angehalten: Mails nicht speicherbar
fault-settings_broken = Die Einstellungen sind nicht lesbar, daher gelten die letzten gültigen weiter. { $error }
fault-rebuilt = Die Datenbank von Tellwatch war beschädigt oder verloren und wurde neu angelegt. Mails, die nicht daraus zu retten waren, stehen als frühere Mails in der Liste.
    .advice = Sehen Sie in QMail nach ungelesenen Mails.
error-reading = { $path } ist nicht lesbar: { $cause }. Prüfen Sie Ihre Zugriffsrechte.
error-writing = { $path } lässt sich nicht schreiben: { $cause }. Prüfen Sie die Zugriffsrechte und den freien Speicherplatz.
error-not-a-file = { $path } ist keine gewöhnliche Datei. Wählen Sie eine Datei oder einen Ordner.
error-broken-link = { $path } verweist auf { $target }, das nicht da ist. Legen Sie die Datei zurück oder entfernen Sie die Verknüpfung.
error-too-large = { $path } enthält über { $limit } MiB, mehr als Tellwatch liest. Prüfen Sie, ob es die richtige Datei ist.
error-path-not-unicode = Dieser Pfad ist kein gültiges Unicode. Benennen Sie den Ordner um und versuchen Sie es erneut.
error-newer-version = { $path } stammt von einer neueren Tellwatch-Version und bleibt unverändert. Aktualisieren Sie Tellwatch, um die Datei zu nutzen.
error-database = Die Datenbank von Tellwatch ist nicht nutzbar: { $cause }. Geben Sie Speicherplatz frei oder schließen Sie das Programm, das sie geöffnet hat.
error-settings-line = { $path }, Zeile { $line }: { $flaw }. Korrigieren Sie diese Zeile. Die Datei wurde nicht geändert.
error-nothing-changed = Nichts wurde geändert: { $flaw }.
flaw-encoding = die Datei ist nicht als UTF-8 gespeichert, was sich im Editor bei „Speichern unter“ wählen lässt
flaw-backslash = ein Backslash in doppelten Anführungszeichen beginnt eine Escape-Sequenz; setzen Sie den Pfad daher in einfache, wie in 'C:\tools\new'
flaw-listed-twice = dieses Postfach ist doppelt aufgeführt
flaw-device-id = device_id muss zwischen 2 und 255 liegen
flaw-no-beacon = ein Postfach braucht mindestens einen Beacon
flaw-beacon-twice = ein Beacon ist doppelt genannt
flaw-belongs-on-top = { $key } gehört an den Anfang der Datei, vor die erste Zeile in eckigen Klammern
flaw-address-misplaced = eine Webadresse gehört hinter ntfy, webhook oder heartbeat, unter die Zeile [push]
flaw-too-large = settings.toml hätte dann über { $limit } MiB, mehr als Tellwatch liest, und muss zuerst gekürzt werden
