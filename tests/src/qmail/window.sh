#!/bin/sh
# Stands in for QMail's window: it notes that it was started, and runs the daemon as the real one does.
folder=$(cd "$(dirname "$0")" && pwd)
env > "$folder/.stand-in/environment"
echo $$ >> "$folder/.stand-in/starts"
"$folder/.stand-in/core" -port 40123 -data-dir "$folder"
