# shellcheck shell=bash
# The Windows set-up and its programs, used with the pointer under Wine, which has a tray but neither toasts nor WebView2.

source scripts/lib/desktops/windows.sh

icon_is_at 1268 788

# Wine 8 cannot say where an icon is, and the tray library then drops every click. So until the upgrade replaces it,
# the tray program imports a shell32 that answers that one question, and passes on all the others.
tell_where_the_icon_is() {
    local program=$PROGRAMS/tellwatch-tray.exe
    x86_64-w64-mingw32-objdump -p "$program" | awk '
        BEGIN { print "EXPORTS\nShell_NotifyIconGetRect" }
        /DLL Name:/ { is_shell = tolower($3) == "shell32.dll" }
        is_shell && NF == 3 && $2 ~ /^[0-9]+$/ && !/GetRect/ && !seen[$NF]++ { print $NF " = shell32." $NF }' >"$TMPDIR/shell.def"
    x86_64-w64-mingw32-gcc -shared -o "$C/windows/system32/shell3w.dll" "$TMPDIR/shell.def" -x c - <<C
int Shell_NotifyIconGetRect(void *icon, int *edges) {
    edges[0] = ${ICON[0]} - 8, edges[1] = ${ICON[1]} - 8, edges[2] = ${ICON[0]} + 8, edges[3] = ${ICON[1]} + 8;
    return 0;
}
C
    LC_ALL=C sed -i 's/shell32\.dll/shell3w.dll/gI' "$program"
}

prepare() {
    start_windows
    # A desktop named "shell" has a taskbar with a tray.
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d shell /f &>/dev/null
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v shell /d 1280x800 /f &>/dev/null
    # The desktop stays up only while a program has a window on it.
    serve wine winemine
    see "Start"
}

# On the set-up's last page. Their underlined labels cannot be read from the screen.
RUN_TELLWATCH_BOX=(577 369)
FINISH_BUTTON=(752 581)

# Usage: set_up_by_hand NAME_OF_THE_SCREENSHOTS
set_up_by_hand() {
    launch wine "$SETUP"
    local set_up=$!
    see "for you alone" "$1-welcome"
    xdotool key Return
    see "microsoft-edge/webview2" "$1-webview2"
    xdotool key alt+n
    see "Click Finish" "$1-finish"
    [[ $1 == upgrade ]] || click "${RUN_TELLWATCH_BOX[@]}"
    click "${FINISH_BUTTON[@]}"
    see_no "Click Finish"
    wait $set_up
    expect_installed
}

tooltip_says() {
    point 640 400
    point "${ICON[@]}"
    see "$@"
}

icon_menu_and_tooltip() {
    local empty_bar
    empty_bar=$(icon_pixels)
    start_tray
    pass_the_test
    eventually "the icon is drawn" icon_differs_from "$empty_bar"
    tooltip_says "No new mail seen" tooltip
    open_menu
    see "RAIDA 14" menu
    click_on "Check now"
    see_no "Quit Tellwatch"
}

mail_with_no_toasts() {
    local before
    before=$(icon_pixels)
    cue mail
    status_says "1 new"
    eventually "the icon has changed" icon_differs_from "$before"
    open_menu
    see "Rowing Club"
    see "Notifications cannot be shown" no-toasts
}

# The menu is open.
menu_outlasts_a_change() {
    cue mail
    status_says "2 new"
    click_on "Open QMail"
    see "Notepad" qmail
    wine taskkill /im QMail.exe &>>"$RESULTS/wine.log"
    see_no "Notepad"
}

# Wine's server holds a descriptor for each handle.
holds_qmails_folder() {
    prints . find "/proc/$(pgrep '^wineserver')/fd" -lname "$QMAIL*"
}

panel_with_no_web_view() {
    click_icon
    see "WebView2 Runtime" no-webview2
    xdotool key Return
    see_no "WebView2 Runtime"
}

log_out_and_in() {
    turn_on_run_entry
    wine wineboot --end-session --shutdown &>>"$RESULTS/wine.log"
    eventually "logging out ends Tellwatch" fails tray_runs
    expect "it cleaned up first" grep -rq stopped "$DATA/logs"
    launch wine wineboot
    status_says "2 new"
}

# The set-up's last page starts Tellwatch again, which tries to open its panel.
upgrade_while_running() {
    local old_tray
    old_tray=$(tray_runs)
    set_up_by_hand upgrade
    expect "the old tray app has quit" test "$(tray_runs)" != "$old_tray"
    status_says "2 new"
    see "The window needs"
    xdotool key Return
    see_no "The window needs"
    expect_run_entry
    cue mail
    status_says "3 new"
}

remove_while_running() {
    launch wine "$PROGRAMS/uninstall.exe"
    see "its list of mail" removal
    xdotool key Return
    see "completed successfully"
    xdotool key Return
    expect_removed
    expect_user_files
}

visit() {
    prepare
    set_up_by_hand install
    expect "it does not start at login unasked" test -z "$(run_entry)"
    tell_where_the_icon_is
    add_windows_mailbox
    icon_menu_and_tooltip
    expect "Windows is told who sends the toasts" wine reg query "$TOAST_KEY" /v CustomActivator
    expect "and who hears their clicks" prints tellwatch-tray.exe wine reg query "$ACTIVATOR_KEY\\LocalServer32"
    mail_with_no_toasts
    menu_outlasts_a_change
    eventually "nothing holds QMail's folder" fails holds_qmails_folder
    panel_with_no_web_view
    log_out_and_in
    open_menu
    see "2 new" next-login
    click_on "Quit Tellwatch"
    eventually "Quit ends Tellwatch" fails tray_runs
    start_tray
    upgrade_while_running
    remove_while_running
}
