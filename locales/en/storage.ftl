### Errors in Tellwatch's own files.

fault-cannot_store = Tellwatch cannot write to its database, so mail waits on the beacon.
    .brief = on hold
    .advice = Free some disk space, or close the program that has Tellwatch's database open.
    .span = on hold: cannot store mail
fault-settings_broken = The settings cannot be read, so the last good ones stay in force. { $error }
fault-rebuilt = Tellwatch's database was damaged or lost, and a new one has been made. Mail that could not be saved from it is listed as earlier mail.
    .advice = Look in QMail for any that you have not read.
error-reading = Cannot read { $path }: { $cause }. Check that you may open it.
error-writing = Cannot write { $path }: { $cause }. Check its permissions and the free disk space.
error-not-a-file = { $path } is not an ordinary file. Choose a file or a folder.
error-broken-link = { $path } is a link to { $target }, which is not there. Put that file back, or remove the link.
error-too-large = { $path } holds over { $limit } MiB, which is more than Tellwatch reads. Check that it is the right file.
error-path-not-unicode = That path is not valid Unicode. Rename the folder and try again.
error-newer-version = { $path } was written by a newer version of Tellwatch, and has been left as it is. Upgrade to use it.
error-other-version = The running Tellwatch is another version than this program. Restart it: quit it, and start it again.
error-database = Tellwatch's database cannot be used: { $cause }. Free some disk space, or close the program that has it open.
# $problem is one of the flaws below, or the TOML reader's own words.
error-settings-line = { $path }, line { $line }: { $problem }. Correct that line; the file has not been changed.
error-nothing-changed = Nothing was changed, because { $problem }.
flaw-encoding = the file is not saved as UTF-8, which the Save as dialog of your editor can choose
flaw-backslash = a backslash between double quotes starts an escape, so put the path in single quotes, as in 'C:\tools\new'
flaw-listed-twice = this mailbox is listed twice
flaw-device-id = device_id must be from 2 to 255
flaw-no-beacon = a mailbox needs at least one beacon
flaw-beacon-twice = a beacon is named twice
flaw-belongs-on-top = { $key } belongs at the top of the file, above the first line in square brackets
flaw-address-misplaced = a web address belongs after ntfy, webhook or heartbeat, under the line [push]
flaw-too-large = settings.toml would then hold over { $limit } MiB, which is more than Tellwatch reads, so remove something from it first
