#!/bin/sh
# Stands in for QMail's window: it notes that it was started, and runs the daemon as the real one does.
records=$(dirname "$(realpath "$0")")/.stand-in
env > "$records/environment"
echo $$ >> "$records/starts"
STAND_IN_RECORDS=$records "$(cat "$records/daemon")" -port 40123 -data-dir "$(cat "$records/data-dir")"
