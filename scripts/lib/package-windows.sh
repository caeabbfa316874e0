# shellcheck shell=bash
# The part of scripts/package that makes the Windows set-up and the portable zip, on Windows or on Linux.

# Usage: package_windows CARGO_PROFILE ITS_FOLDER
package_windows() {
    local files=$STAGING/Tellwatch bundle=target/$2/bundle packages=(--package tellwatch --package tellwatch-tray)
    local version programs zip nsis=(-WX -V2 -INPUTCHARSET UTF8)
    if [[ $OSTYPE == linux* ]]; then
        need_cross_tools
        need_packages nsis libarchive-tools
        programs=target/cross/x86_64-pc-windows-gnu/$2 zip=bsdtar
        # Wine runs a 64-bit set-up without its 32-bit half. NSIS for Windows makes only the other kind.
        nsis+=("-XTarget amd64-unicode")
        [[ ${WINDOWS_PROGRAMS:-} ]] || CARGO_TARGET_DIR=target/cross build_with_mingw --profile "$1" "${packages[@]}"
    else
        need_build_tools
        PATH="$PATH:/c/Program Files (x86)/NSIS:/c/ProgramData/mingw64/mingw64/bin"
        has makensis || choco install --yes nsis
        has objdump || choco install --yes mingw
        programs=target/$2 zip=$(cygpath --sysdir)/tar.exe
        # Windows comes without the Visual C++ runtime.
        [[ ${WINDOWS_PROGRAMS:-} ]] ||
            RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static" cargo build --locked --profile "$1" "${packages[@]}"
    fi

    gather_files "${WINDOWS_PROGRAMS:-$programs}" "$files"
    check_imports "$files"
    if [[ ${WINDOWS_SIGNER:-} ]]; then
        for program in "$files"/*.exe; do "$WINDOWS_SIGNER" "$(native_path "$program")"; done
        nsis+=("-DSIGNER=$(native_path "$WINDOWS_SIGNER")")
    fi

    version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
    local name=$bundle/Tellwatch_${version}_x64
    mkdir -p "$bundle"
    rm -f "$bundle"/Tellwatch_*_x64-{setup.exe,portable.zip}
    makensis "${nsis[@]}" -DVERSION="$version" -DNUMBERS="${version%%[-+]*}.0" -DFILES="$(native_path "$files")" \
        -DSETUP="$(native_path "$name-setup.exe")" "$(native_path packaging/windows/setup.nsi)"
    "$zip" --create --format zip --file "$name-portable.zip" --directory "$STAGING" Tellwatch
    ls -l "$name"-*
}

# Usage: gather_files BUILT_PROGRAMS FOLDER
gather_files() {
    mkdir "$2"
    cp "$1"/tellwatch{,-tray,-panel}.exe "$2"
    cp -r "$STAGING/manual" "$2/tellwatch-manual"
    # Microsoft's linker puts this into the panel. MinGW's cannot, and the build leaves it beside the programs.
    [[ ! -f $1/WebView2Loader.dll ]] || cp "$1/WebView2Loader.dll" "$2"
}

# A program that imports a DLL which is not there does not start. The computer that builds it has many more of them
# than a user's, so no run there would show it.
check_imports() {
    local file imports lacking known
    known=$(cat packaging/windows/system-libraries.txt && ls "$1")
    while read -r file; do
        imports=$(objdump --private-headers "$file" | tr -d '\r' | sed -n 's/.*DLL Name: //p')
        [[ $imports ]] || fail "objdump finds no imports in $file."
        if lacking=$(grep --invert-match --ignore-case --line-regexp --fixed-strings "$known" <<<"$imports"); then
            fail "${file##*/} needs ${lacking//$'\n'/, }. Ship it, or if every Windows 10 has it, add it to" \
                "packaging/windows/system-libraries.txt."
        fi
    done < <(find "$1" -name '*.exe' -o -name '*.dll')
}

native_path() {
    if has cygpath; then cygpath --absolute --windows "$1"; else realpath --canonicalize-missing "$1"; fi
}
