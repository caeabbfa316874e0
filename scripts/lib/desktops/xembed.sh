# shellcheck shell=bash
# A window manager whose bar has only the older, XEmbed kind of tray, as with i3bar, tint2 or polybar.

icon_is_at 1264 784

log_in() {
    configure dunst/dunstrc <<'SETTINGS'
[global]
font = Sans 11
width = 400
frame_width = 0
show_indicators = no
mouse_left_click = do_action, close_current
[urgency_normal]
timeout = 0
SETTINGS
    start_session
    serve openbox --sm-disable
    eventually "the window manager is up" xdotool get_num_desktops
    serve trayer --edge top --height 32
    serve dunst
    eventually "notifications are served" is_on_bus org.freedesktop.Notifications
    launch dex --autostart --search-paths "$XDG_CONFIG_HOME/autostart"
}

# The way out that the manual gives. The watcher takes its name before it can answer, so nothing else may be early.
start_second_tray() {
    serve status-notifier-watcher
    eventually "the watcher answers" prints RegisterStatusNotifierItem \
        gdbus introspect --session --dest org.kde.StatusNotifierWatcher --object-path /StatusNotifierWatcher
    serve gtk-sni-tray-standalone --bottom --end --size 32
}

visit() {
    job_without_tray 806 683
    pkill '^tellwatch-tray'
    eventually "Tellwatch has ended" fails pgrep --runstates D,R,S '^tellwatch-tray'
    start_second_tray
    launch tellwatch-tray --hidden
    eventually "the icon is drawn" icon_differs_from "$(pixels_at 640 784)"
    open_menu
    see "2 new" way-out
}
