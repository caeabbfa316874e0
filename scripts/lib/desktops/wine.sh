# shellcheck shell=bash
# The Windows programs under Wine, which has a tray but neither toasts nor WebView2.

source scripts/lib/desktops/windows.sh

icon_is_at 1268 788

# Rust's library takes random bytes from a DLL that Wine 8 lacks. This one passes the call on to the older function.
add_missing_library() {
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$TMPDIR/exports.def"
    x86_64-w64-mingw32-gcc -shared -o "$C/windows/system32/bcryptprimitives.dll" "$TMPDIR/exports.def"
}

# Wine 8 cannot say where an icon is, and the tray library then drops every click. So this copy of the tray program gets
# a shell32 that answers that one question, and passes on all the others.
tell_where_the_icon_is() {
    local program=$PROGRAMS/tellwatch-tray.exe
    x86_64-w64-mingw32-objdump -p "$program" | awk '
        BEGIN { print "EXPORTS\nShell_NotifyIconGetRect" }
        /DLL Name:/ { is_shell = tolower($3) == "shell32.dll" }
        is_shell && NF == 3 && $2 ~ /^[0-9]+$/ && !/GetRect/ && !seen[$NF]++ { print $NF " = shell32." $NF }' >"$TMPDIR/shell.def"
    x86_64-w64-mingw32-gcc -shared -o "$PROGRAMS/shell3w.dll" "$TMPDIR/shell.def" -x c - <<C
int Shell_NotifyIconGetRect(void *icon, int *edges) {
    edges[0] = ${ICON[0]} - 8, edges[1] = ${ICON[1]} - 8, edges[2] = ${ICON[0]} + 8, edges[3] = ${ICON[1]} + 8;
    return 0;
}
C
    LC_ALL=C sed -i 's/shell32\.dll/shell3w.dll/gI' "$program"
}

install_programs() {
    PROGRAMS="$C/Program Files/Tellwatch"
    mkdir "$PROGRAMS"
    cp "$WINDOWS_PROGRAMS"/tellwatch{,-tray,-panel}.exe "$PROGRAMS"
    # Only a build with MinGW needs this beside it.
    cp "$WINDOWS_PROGRAMS"/WebView2Loader.dll "$PROGRAMS"
}

tellwatch() {
    wine "$PROGRAMS/tellwatch.exe" "$@"
}

tray_runs() {
    pgrep --runstates D,R,S '^tellwatch-tray'
}

prepare() {
    start_wine
    add_missing_library
    install_programs
    tell_where_the_icon_is
    # A desktop named "shell" has a taskbar with a tray.
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d shell /f &>/dev/null
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v shell /d 1280x800 /f &>/dev/null
    QMAIL=$C/users/nobody/Downloads/QMail
    start_stage
    cp "$C/windows/notepad.exe" "$QMAIL/QMail.exe"
    tellwatch add 'C:\users\nobody\Downloads\QMail\Client_Data' --legacy-fetch yes &>"$RESULTS/add.log"
}

tooltip_says() {
    point 640 400
    point "${ICON[@]}"
    see "$@"
}

icon_menu_and_tooltip() {
    local empty_bar
    # The desktop stays up only while a program has a window on it.
    serve wine winemine
    see "Start"
    empty_bar=$(icon_pixels)
    launch wine "$PROGRAMS/tellwatch-tray.exe" --hidden
    status_says "Earlier mail not checked"
    eventually "the icon is drawn" icon_differs_from "$empty_bar"
    tooltip_says "Earlier mail not checked" tooltip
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
    set_run_entry '"C:\Program Files\Tellwatch\tellwatch-tray.exe" --hidden'
    wine wineboot --end-session &>>"$RESULTS/wine.log"
    eventually "logging out ends Tellwatch" fails tray_runs
    expect "it cleaned up first" grep -rq stopped "$C/users/nobody/AppData/Local/Tellwatch/data/logs"
    launch wine wineboot
    status_says "2 new"
}

visit() {
    prepare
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
}
