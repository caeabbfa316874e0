# shellcheck shell=bash
# A throw-away Windows under Wine, and what the set-up must do to it.

WINDOWS_KEY='HKCU\Software\Microsoft\Windows\CurrentVersion'
RUN_KEY=$WINDOWS_KEY'\Run'
APPS_KEY=$WINDOWS_KEY'\Uninstall\Tellwatch'
TOAST_KEY='HKCU\Software\Classes\AppUserModelId\org.tellwatch.Tellwatch'
ACTIVATOR_KEY='HKCU\Software\Classes\CLSID\{6F1D3C52-9B47-4E0A-A8D3-5C27E41B90F6}'
USUAL_FOLDER='C:\users\nobody\AppData\Local\Tellwatch'
# shellcheck disable=SC2034
SETUP=$(echo "$WINDOWS_PACKAGES"/Tellwatch_*_x64-setup.exe)

start_wine() {
    # The overrides keep Wine from offering to download its add-ons.
    export WINEPREFIX=$HOME/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    start_display
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init &>>"$RESULTS/wine.log"
    wine winecfg -v win10 &>>"$RESULTS/wine.log"
    C=$WINEPREFIX/drive_c
    expect "Wine is set up" test -d "$C/windows"
    add_missing_library
    predate_dark_mode
    predate_command_line_query
}

# Wine, with the portable zip unpacked.
start_windows() {
    start_wine
    local roaming=$C/users/nobody/AppData/Roaming
    SETTINGS=$roaming/Tellwatch/config DATA=$C/users/nobody/AppData/Local/Tellwatch/data
    SHORTCUT="$roaming/Microsoft/Windows/Start Menu/Programs/Tellwatch.lnk"
    PORTABLE=$C/Tellwatch
    bsdtar --extract --file "$WINDOWS_PACKAGES"/Tellwatch_*_x64-portable.zip --directory "$C"
    programs_are_in "$USUAL_FOLDER"
}

# Rust's library takes random bytes from a DLL that Wine 8 lacks. This one passes the call on to the older function.
add_missing_library() {
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$TMPDIR/exports.def"
    x86_64-w64-mingw32-gcc -shared -o "$C/windows/system32/bcryptprimitives.dll" "$TMPDIR/exports.def"
}

# From build 17763, the window library calls function 104 of uxtheme.dll, which has no name, to follow the dark mode.
# Wine 8 has another function at that number, which then crashes on arguments that it was never given.
predate_dark_mode() {
    local name
    for name in CurrentBuild CurrentBuildNumber; do
        wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion' /v $name /d 17134 /f &>/dev/null
    done
}

# From Windows 8.1, the process library asks for another program's command line with a call that Wine 8 lacks. QMail's
# daemon is known by its command line, so our programs are told that this is Windows 8.
predate_command_line_query() {
    local program
    for program in tellwatch tellwatch-tray; do
        wine reg add "HKCU\\Software\\Wine\\AppDefaults\\$program.exe" /v Version /d win8 /f &>/dev/null
    done
}

# Takes a folder on C:. FOLDER is then its name for Windows, and PROGRAMS its name for Linux.
programs_are_in() {
    FOLDER=$1
    PROGRAMS=$C$(tr '\134' / <<<"${1#C:}")
}

tellwatch() {
    wine "$PROGRAMS/tellwatch.exe" "$@"
}

start_tray() {
    launch wine "$PROGRAMS/tellwatch-tray.exe" --hidden
    eventually "the tray app answers" tellwatch status
    expect "its process is found" tray_runs
}

# Takes a pattern for a program's name, and prints the process ids. It is looked for in the command line, since Wine
# names a process after its first thread, which Rust calls "main".
runs() {
    pgrep --runstates D,R,S --full "[\\/]($1)\\.exe"
}

tray_runs() {
    runs tellwatch-tray
}

add_windows_mailbox() {
    QMAIL=$C/users/nobody/Downloads/QMail
    start_stage
    cp "$C/windows/notepad.exe" "$QMAIL/QMail.exe"
    tellwatch add 'C:\users\nobody\Downloads\QMail\Client_Data' &>"$RESULTS/add.log"
}

# The stage's own QMail is a Linux process, which Windows programs cannot see. This one is ended by force, as on Windows.
pass_the_test() {
    status_says "Open QMail"
    launch wine "$WINDOWS_DAEMON" -port 40123 -data-dir 'C:\users\nobody\Downloads\QMail'
    status_says "on standby"
    wine taskkill /f /im core.exe &>>"$RESULTS/wine.log"
    eventually "QMail's daemon has ended" fails runs core
    status_says "No new mail seen"
}

# Usage: registry_text KEY NAME
registry_text() {
    wine reg query "$1" /v "$2" 2>/dev/null | tr -d '\r' | sed -n 's/.*REG_SZ *//p'
}

run_entry() {
    registry_text "$RUN_KEY" Tellwatch
}

# As the panel's switch does, which needs WebView2.
turn_on_run_entry() {
    wine reg add "$RUN_KEY" /v Tellwatch /d "\"$FOLDER\\tellwatch-tray.exe\" --hidden" /f &>/dev/null
}

expect_run_entry() {
    expect "it starts at login from $FOLDER" test "$(run_entry)" = "\"$FOLDER\\tellwatch-tray.exe\" --hidden"
}

expect_installed() {
    expect "$FOLDER holds what the portable zip does" \
        diff --recursive --exclude uninstall.exe --exclude data "$PORTABLE" "$PROGRAMS"
    expect "the manual is there" test -s "$PROGRAMS/tellwatch-manual/docs/using.html"
    expect "the Start menu leads to it" grep -qF "$FOLDER\\tellwatch-tray.exe" "$SHORTCUT"
    expect "it is listed under Apps" test "$(registry_text "$APPS_KEY" UninstallString)" = "\"$FOLDER\\uninstall.exe\""
    expect "with the programs' version" \
        test "tellwatch $(registry_text "$APPS_KEY" DisplayVersion)" = "$(tellwatch --version | tr -d '\r')"
}

expect_removed() {
    local key
    # The uninstaller carries on in a copy of itself.
    eventually "the uninstaller ends" fails runs 'uninstall|Un_A|Un'
    expect "Tellwatch has quit" fails runs 'tellwatch(-tray|-panel)?'
    expect "its files are gone" test -z "$(find "$PROGRAMS" -mindepth 1 -maxdepth 1 ! -name data 2>/dev/null)"
    expect "it has left the Start menu" test ! -e "$SHORTCUT"
    expect "it no longer starts at login" test -z "$(run_entry)"
    for key in "$APPS_KEY" "$TOAST_KEY" "$ACTIVATOR_KEY"; do
        expect "$key is gone" fails wine reg query "$key"
    done
}

expect_user_files() {
    expect "settings and mail are kept" test -s "$SETTINGS/settings.toml" -a -s "$DATA/state/tellwatch.db"
}
