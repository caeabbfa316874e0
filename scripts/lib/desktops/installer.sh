# shellcheck shell=bash
# The Windows installer's hooks, through installs, upgrades and removals under Wine.

source scripts/lib/desktops/windows.sh

FIRST_RELEASE=ee50c47
USUAL='C:\users\nobody\AppData\Local\Tellwatch'
ELSEWHERE='C:\Other Programs\Tellwatch'

# Usage: compile VERSION HOOKS PROGRAM...
# The hooks run no program, so each is a file that holds its version.
compile() {
    local program
    mkdir "$HOME/$1"
    for program in "${@:3}"; do
        echo "$1" >"$HOME/$1/$program.exe"
    done
    makensis -WX -DHOOKS="$2" -DPROGRAMS="$HOME/$1" -DSETUP="$HOME/$1.exe" scripts/lib/desktops/setup.nsi \
        >>"$RESULTS/makensis.log"
    echo "ok: the $1 hooks compile with no warning"
}

# Usage: set_up VERSION [OPTION]...
set_up() {
    echo "-- set-up of the $*"
    rm -f "$C/closed.txt"
    wine "$HOME/$1.exe" "${@:2}" &>>"$RESULTS/wine.log"
}

# Usage: remove FOLDER [OPTION]...
remove() {
    echo "-- removal ${*:2}"
    rm -f "$C/closed.txt"
    wine "$1\\uninstall.exe" /S "${@:2}" &>>"$RESULTS/wine.log"
    # The uninstaller carries on in a copy of itself.
    eventually "the uninstaller ends" fails pgrep -f 'Un_A\.exe|Un\.exe'
}

# What a user has after running the tray app and turning on "Start at login".
use() {
    set_run_entry "\"$USUAL\\tellwatch-tray.exe\" --hidden"
    wine reg add "$TOAST_KEY" /v DisplayName /d Tellwatch /f &>/dev/null
    wine reg add "$ACTIVATOR_KEY\\LocalServer32" /ve /d tellwatch-tray.exe /f &>/dev/null
    install -D /dev/null "$settings"
    install -D /dev/null "$mail"
}

expect_start_from() {
    expect "it starts at login from $1" test "$(run_entry)" = "\"$1\\tellwatch-tray.exe\" --hidden"
}

expect_user_files() {
    expect "settings and mail are kept" test -f "$settings" -a -f "$mail"
}

expect_all_closed() {
    local program
    for program in tellwatch tellwatch-tray tellwatch-panel; do
        expect "$program.exe was to be closed" grep -qxF "$1\\$program.exe" "$C/closed.txt"
    done
}

visit() {
    git -c safe.directory="$PWD" show $FIRST_RELEASE:packaging/windows/hooks.nsh >"$HOME/first.nsh"
    compile first "$HOME/first.nsh" tellwatch tellwatch-tray
    compile current "$PWD/packaging/windows/hooks.nsh" tellwatch tellwatch-tray tellwatch-panel
    start_wine
    local folder=$C/users/nobody/AppData/Local/Tellwatch
    settings=$C/users/nobody/AppData/Roaming/Tellwatch/config/settings.toml
    mail=$folder/data/state/tellwatch.db

    # Without this, a frame that never deleted the entry would pass all the rest.
    set_up first
    use
    set_up first
    expect "the first release's hooks lose the Run entry" test -z "$(run_entry)"

    use
    set_up current
    expect "the programs are the new ones" prints '^(current.?){3}$' cat "$folder"/tellwatch{,-tray,-panel}.exe
    expect_all_closed "$USUAL"
    expect_start_from "$USUAL"
    expect_user_files

    set_up current
    expect_start_from "$USUAL"
    set_up current /S
    expect_start_from "$USUAL"
    # NSIS takes the rest of the line as the folder, and no quotes.
    # shellcheck disable=SC2086
    set_up current /D=$ELSEWHERE
    expect_start_from "$ELSEWHERE"

    use
    remove "$ELSEWHERE"
    expect_all_closed "$ELSEWHERE"
    expect "the programs are gone" test ! -e "$C/Other Programs/Tellwatch"
    expect "it no longer starts at login" test -z "$(run_entry)"
    expect "the toasts' key is gone" fails wine reg query "$TOAST_KEY"
    expect "the key for their clicks is gone" fails wine reg query "$ACTIVATOR_KEY"
    expect_user_files

    set_up current
    set_up current
    expect "neither an install nor an upgrade turns on starting at login" test -z "$(run_entry)"

    remove "$USUAL" /DELETEAPPDATA
    expect "with the box ticked, nothing is left" test ! -e "$folder" -a ! -e "${settings%/config/*}"
}
