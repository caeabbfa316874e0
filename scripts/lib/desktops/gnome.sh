# shellcheck shell=bash
# GNOME Shell on Wayland, with the AppIndicator extension that Ubuntu and others turn on.

EXTENSIONS="['ubuntu-appindicators@ubuntu.com']"
icon_is_at 1210 16

log_in() {
    export GSETTINGS_BACKEND=keyfile XDG_CURRENT_DESKTOP=GNOME XDG_SESSION_TYPE=wayland
    export MUTTER_DEBUG_DUMMY_MODE_SPECS=1280x800
    gsettings set org.gnome.shell enabled-extensions "$EXTENSIONS"
    gsettings set org.gnome.shell welcome-dialog-last-shown-version 999
    gsettings set org.gnome.desktop.interface enable-animations false
    gsettings set org.gnome.desktop.session idle-delay 0
    install -D /dev/null "$XDG_DATA_HOME/gnome-shell/lock-warning-shown"
    configure gnome-session/sessions/bare.session <<<$'[GNOME Session]\nName=Bare\nRequiredComponents='
    rm -f "$RESULTS/gnome-shell.log"
    start_session
    serve gnome-shell --nested --wayland --no-x11 --sm-disable
    eventually "the shell is up" grep -q 'GNOME Shell started' "$RESULTS/gnome-shell.log"
    serve gjs /usr/share/gnome-shell/org.gnome.Shell.Notifications
    eventually "notifications are served" is_on_bus org.freedesktop.Notifications
    export WAYLAND_DISPLAY=wayland-0
    # The shell starts in its overview.
    point 640 400
    xdotool key Escape
    serve /usr/libexec/gnome-session-binary --builtin --disable-acceleration-check --session bare \
        --autostart "$XDG_CONFIG_HOME/autostart"
}

# The extension gives a single click to the menu.
click_icon() {
    point "${ICON[@]}"
    xdotool click --repeat 2 --delay 80 1
}

visit() {
    job_with_tray button_marks_as_seen
}
