# shellcheck shell=bash
# A throw-away user, the simulated beacons, and the servers that last for one login.

make_home() {
    HOME=$(mktemp -d /tmp/tellwatch-desktop.XXXXXX)
    export HOME XDG_CONFIG_HOME=$HOME/.config XDG_DATA_HOME=$HOME/.local/share XDG_RUNTIME_DIR=$HOME/.run
    export TMPDIR=$HOME/.tmp SHELL=/bin/sh LANG=C.UTF-8 NO_AT_BRIDGE=1 TELLWATCH_LOOPBACK_ONLY=1
    mkdir -p "$XDG_CONFIG_HOME" "$XDG_DATA_HOME" "$TMPDIR"
    mkdir -m 700 "$XDG_RUNTIME_DIR"
    QMAIL=$HOME/Downloads/QMail

    # What the deb installs. GNOME and Plasma find a notification's app by it.
    install -D -m 644 packaging/linux/Tellwatch.desktop "$XDG_DATA_HOME/applications/Tellwatch.desktop"
    install -D -m 644 icons/app.svg "$XDG_DATA_HOME/icons/hicolor/scalable/apps/tellwatch-tray.svg"
}

# Usage: configure PATH_IN_CONFIG <CONTENT
configure() {
    install -D -m 644 /dev/stdin "$XDG_CONFIG_HOME/$1"
}

# Starts a program in the background, with a log of its own.
launch() {
    "$@" >>"$RESULTS/${1##*/}.log" 2>&1 &
}

# Starts a program that `end_session` ends.
serve() {
    launch "$@"
    servers+=($!)
}

start_stage() {
    # Not in the home itself: Wine takes that for its desktop, and reads each new file there in case it is a shortcut.
    mkfifo "$TMPDIR/cues"
    exec {cues}<>"$TMPDIR/cues"
    "$STAGE" "$QMAIL" <&"$cues" >"$RESULTS/stage.log" 2>&1 &
    eventually "the beacons listen" grep -q ready "$RESULTS/stage.log"
}

# Takes a line that tests/examples/stage.rs knows.
cue() {
    echo "$1" >&"$cues"
}

# Wayland desktops run nested in this display too, so that one pointer and one camera serve for all.
start_display() {
    export DISPLAY=:0
    # With -displayfd it takes the first free number, which here is 0, and leaves no lock in the shared /tmp.
    serve Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset
    eventually "the display is up" xdotool getmouselocation
}

# Usage: start_bus NAME [SERVICE]...
# Only the services named start by themselves: another desktop's notification service must not answer here.
start_bus() {
    local folder=$XDG_RUNTIME_DIR/$1-services service
    mkdir -p "$folder"
    for service in "${@:2}"; do
        cp "/usr/share/dbus-1/services/$service.service" "$folder"
    done
    sed "s|</busconfig>|<servicedir>$folder</servicedir>&|" tests/src/desktop/bus.conf >"$folder.conf"
    serve dbus-daemon --nofork --config-file "$folder.conf" --address "unix:path=$XDG_RUNTIME_DIR/$1"
    eventually "the $1 bus is up" test -S "$XDG_RUNTIME_DIR/$1"
}

# Takes the services that may start by themselves.
start_session() {
    start_display
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$XDG_RUNTIME_DIR/session
    export DBUS_SYSTEM_BUS_ADDRESS=unix:path=$XDG_RUNTIME_DIR/system
    start_bus system
    start_bus session "$@"
}

# As many desktops log out: the servers go, and the user's programs get no signal.
end_session() {
    kill "${servers[@]}" 2>/dev/null || true
    wait "${servers[@]}" || true
    servers=()
    unset WAYLAND_DISPLAY
}

is_on_bus() {
    prints true gdbus call --session --dest org.freedesktop.DBus --object-path / \
        --method org.freedesktop.DBus.NameHasOwner "$1"
}
