#!/bin/sh
# Stands in for QMail's window: it notes that it was started, and runs the daemon as the real one does.
folder=$(dirname "$(realpath "$0")")
env > "$folder/.stand-in/environment"
echo $$ >> "$folder/.stand-in/starts"
"$folder/.stand-in/core" -port 40123 -data-dir "$(cat "$folder/.stand-in/data-dir")"
