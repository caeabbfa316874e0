# shellcheck shell=bash
# GNOME Shell as Debian and Fedora ship it: with no tray.

source scripts/lib/desktops/gnome.sh

EXTENSIONS='[]'

visit() {
    job_without_tray 423 666
}
