#!/bin/sh
# Stands in for QMail's daemon. It ends when the test lets go of the pipe, however the test ends.
here=$(dirname "$0")
exec < "$here/lifeline"
: > "$here/running/$$"
read -r _
rm -f "$here/running/$$"
