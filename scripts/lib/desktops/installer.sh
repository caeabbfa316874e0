# shellcheck shell=bash
# The portable zip, and the Windows set-up in its silent mode, under Wine. wine.sh goes through its pages.

source scripts/lib/desktops/windows.sh

WEBVIEW2_KEY='HKLM\Software\WOW6432Node\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}'

set_up() {
    wine "$SETUP" "$@" &>>"$RESULTS/wine.log"
}

portable_copy() {
    programs_are_in 'C:\Tellwatch'
    add_windows_mailbox
    start_tray
    pass_the_test
    cue mail
    status_says "1 new"
    count_wake_ups
    expect "--quit succeeds" wine "$PROGRAMS/tellwatch-tray.exe" --quit
    eventually "the portable copy has quit" fails tray_runs
    programs_are_in "$USUAL_FOLDER"
}

context_switches() {
    cat /proc/"$(tray_runs)"/task/*/status | awk '/^voluntary_ctxt_switches/ { sum += $2 } END { print sum }'
}

# Each call into Wine's server is a switch too, so there are more of them than on Windows.
count_wake_ups() {
    local before
    # The work that follows a mail, such as its sweep, is over by then.
    sleep 30
    before=$(context_switches)
    sleep 60
    echo "measured: $(($(context_switches) - before)) context switches in an idle minute"
}

install_and_upgrade() {
    local old_tray
    expect "a silent install succeeds" set_up /S
    expect_installed
    expect "it starts nothing" fails tray_runs

    start_tray
    old_tray=$(tray_runs)
    touch "$PROGRAMS/tellwatch-manual/dropped-page.md"
    expect "a silent upgrade succeeds while the tray app runs" set_up /S
    expect_installed
    status_says "1 new"
    expect "that is a new tray app" test "$(tray_runs)" != "$old_tray"
    expect "neither turned on starting at login" test -z "$(run_entry)"
}

upgrade_beside_a_demo() {
    launch wine "$PROGRAMS/tellwatch.exe" watch --demo
    local demo=$!
    eventually "the demo runs" grep -q "on standby" "$RESULTS/wine.log"
    expect "the set-up fails while a program will not quit" fails set_up /S
    expect_installed
    status_says "1 new"
    kill $demo
    eventually "the demo has ended" fails runs tellwatch
}

move_to_another_folder() {
    turn_on_run_entry
    # NSIS takes the rest of the line as the folder, and no quotes.
    expect "/D chooses another folder" set_up /S '/D=C:\Other' 'Programs\Tellwatch'
    expect "only the user's data is left in the old one" test "$(ls "$PROGRAMS")" = data
    programs_are_in 'C:\Other Programs\Tellwatch'
    expect_installed
    expect_run_entry
    status_says "1 new"
}

upgrade_under_a_terminal_watcher() {
    wine "$PROGRAMS/tellwatch-tray.exe" --quit
    eventually "the tray app has quit" fails tray_runs
    launch tellwatch watch
    status_says "1 new"
    expect "an upgrade succeeds while \`tellwatch watch\` runs" set_up /S
    expect "it stays in the folder that was chosen" test "$(registry_text "$APPS_KEY" InstallLocation)" = "$FOLDER"
    expect_run_entry
}

install_with_web_view() {
    wine reg add "$WEBVIEW2_KEY" /v pv /d 120.0.0.0 /f &>/dev/null
    launch wine "$SETUP"
    see "for you alone"
    xdotool key Return
    # The question about WebView2 would stand in the way of this page.
    see "Click Finish"
    xdotool key alt+r alt+f
    eventually "the set-up ends" fails runs 'Tellwatch_.*-setup'
}

visit() {
    start_windows
    portable_copy
    install_and_upgrade
    upgrade_beside_a_demo
    move_to_another_folder
    upgrade_under_a_terminal_watcher

    start_tray
    expect "the tray app has registered for toasts" wine reg query "$ACTIVATOR_KEY"
    wine "$PROGRAMS/uninstall.exe" /S
    expect_removed
    expect_user_files

    programs_are_in "$USUAL_FOLDER"
    install_with_web_view
    wine "$PROGRAMS/uninstall.exe" /S /DELETEAPPDATA
    expect_removed
    expect "with /DELETEAPPDATA, nothing is left" test ! -e "$PROGRAMS" -a ! -e "${SETTINGS%/config}"
}
