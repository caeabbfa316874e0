# shellcheck shell=bash
# A throw-away Windows under Wine.

RUN_KEY='HKCU\Software\Microsoft\Windows\CurrentVersion\Run'
# shellcheck disable=SC2034
TOAST_KEY='HKCU\Software\Classes\AppUserModelId\org.tellwatch.Tellwatch'
# shellcheck disable=SC2034
ACTIVATOR_KEY='HKCU\Software\Classes\CLSID\{6F1D3C52-9B47-4E0A-A8D3-5C27E41B90F6}'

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
}

run_entry() {
    wine reg query "$RUN_KEY" /v Tellwatch 2>/dev/null | tr -d '\r' | sed -n 's/.*REG_SZ *//p'
}

set_run_entry() {
    wine reg add "$RUN_KEY" /v Tellwatch /d "$1" /f &>/dev/null
}
