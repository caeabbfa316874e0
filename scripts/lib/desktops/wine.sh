# shellcheck shell=bash
# The Windows programs under Wine, which has a tray but neither toasts nor WebView2.

source scripts/lib/desktops/windows.sh

icon_is_at 1268 788

# Rust's library takes random bytes from a DLL that Wine 8 lacks. This one passes the call on to the older function.
add_missing_library() {
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$TMPDIR/exports.def"
    x86_64-w64-mingw32-gcc -shared -o "$C/windows/system32/bcryptprimitives.dll" "$TMPDIR/exports.def"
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
    # A desktop named "shell" has a taskbar with a tray.
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d shell /f &>/dev/null
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v shell /d 1280x800 /f &>/dev/null
    QMAIL=$C/users/nobody/Downloads/QMail
    start_stage
    cp "$C/windows/notepad.exe" "$QMAIL/QMail.exe"
    tellwatch add 'C:\users\nobody\Downloads\QMail\Client_Data' --legacy-fetch yes &>"$RESULTS/add.log"
}

visit() {
    prepare
}
