# shellcheck shell=bash
# KDE Plasma on X11, started by its own session manager.

icon_is_at 19 778

# A plain wallpaper is quick to read, and in a bar with nothing but the tray the icon has one place.
PLAIN_LAYOUT='
    desktops()[0].wallpaperPlugin = "org.kde.color";
    const widgets = panels()[0].widgets();
    const isTray = widget => widget.type == "org.kde.plasma.systemtray";
    const tray = desktopById(widgets.find(isTray).readConfig("SystrayContainmentId"));
    widgets.filter(widget => !isTray(widget)).forEach(widget => widget.remove());
    tray.currentConfigGroup = ["General"];
    tray.writeConfig("extraItems", ["org.kde.plasma.notifications"]);
    tray.writeConfig("hiddenItems", ["org.kde.plasma.notifications"]);'

log_in() {
    export QT_QUICK_BACKEND=software KWIN_COMPOSE=N
    configure startkderc <<<$'[General]\nsystemdBoot=false'
    configure ksplashrc <<<$'[KSplash]\nEngine=none'
    configure kscreenlockerrc <<<$'[Daemon]\nAutolock=false'
    configure ksmserverrc <<<$'[General]\nloginMode=emptySession'
    # A banner must outlast the reading of the screen.
    configure plasmanotifyrc <<<$'[Notifications]\nPopupTimeout=600000'
    start_session org.kde.ActivityManager org.kde.kglobalaccel org.kde.kded5
    serve startplasma-x11
    eventually "the tray is up" is_on_bus org.kde.StatusNotifierWatcher
    eventually "notifications are served" is_on_bus org.freedesktop.Notifications
    eventually "the layout is plain" dbus-send --print-reply --dest=org.kde.plasmashell /PlasmaShell \
        org.kde.PlasmaShell.evaluateScript "string:$PLAIN_LAYOUT"
}

visit() {
    job_with_tray button_marks_as_seen
}
