# shellcheck shell=bash
# sway, with Waybar's tray and mako.

icon_is_at 1264 16

log_in() {
    export XDG_CURRENT_DESKTOP=sway XDG_SESSION_TYPE=wayland
    configure sway/config <<<$'xwayland disable\noutput X11-1 resolution 1280x800'
    configure waybar/config <<<'{"layer": "top", "height": 32, "modules-right": ["tray"], "tray": {"icon-size": 22}}'
    configure waybar/style.css <<<'window#waybar { background: #2b303b } #tray { padding: 0 5px }'
    configure mako/config <<<$'font=sans 11\nwidth=400'
    start_session
    WLR_BACKENDS=x11 WLR_RENDERER=pixman serve sway
    export WAYLAND_DISPLAY=wayland-1
    eventually "sway is up" test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"
    serve waybar
    serve mako
    eventually "the tray is up" is_on_bus org.kde.StatusNotifierWatcher
    eventually "notifications are served" is_on_bus org.freedesktop.Notifications
    # sway itself reads no autostart folder.
    launch dex --autostart --search-paths "$XDG_CONFIG_HOME/autostart"
}

visit() {
    job_with_tray
}
