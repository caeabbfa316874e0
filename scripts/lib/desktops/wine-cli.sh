# shellcheck shell=bash
# The command line's end-to-end tests, built for Windows and run under Wine.

source scripts/lib/desktops/windows.sh

visit() {
    start_wine
    wine "$WINDOWS_TESTS" --test-threads 4 2>&1 | tee "$RESULTS/tests.log"
}
