# shellcheck shell=bash
# What happens around a tray program that runs for weeks: a change of monitor and a second login.

source scripts/lib/desktops/xembed.sh

panel_is_between() {
    local X=-1 WIDTH=0
    eval "$(xdotool search --onlyvisible --name '^Tellwatch(:|$)' getwindowgeometry --shell | grep -E '^(X|WIDTH)=')"
    ((X >= $1 && X + WIDTH <= $2))
}

# Xvfb has one output, so the monitor that the icon is on stands for a second one by lying off the origin.
monitor_to_the_right() {
    xrandr --setmonitor second 280/74x800/211+1000+0 screen
    click_icon
    eventually "the panel is wholly on the icon's monitor, which is too narrow for it" panel_is_between 1000 1280
    see "Rowing Club" narrow-monitor
    xdotool key Escape
    see_no "Rowing Club"
}

second_login() {
    local first_login=("${servers[@]}") second
    servers=()
    serve Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset
    eventually "the second display is up" env DISPLAY=:1 xdotool getmouselocation

    expect "a launch in the second login fails" fails env DISPLAY=:1 tellwatch-tray
    see "another of your logins" second-login
    DISPLAY=:1 launch tellwatch-tray --hidden
    second=$!
    eventually "one that is started at login stands by" grep -qE -- "-> FLOCK .* $second " /proc/locks

    kill "${first_login[0]}"
    eventually "the first ends with its login" prints "^$second\$" pgrep --runstates D,R,S '^tellwatch-tray'
    cue mail
    status_says "2 new"
    expect "a launch in the second login now reaches it" env DISPLAY=:1 tellwatch-tray
}

visit() {
    add_mailbox
    log_in
    start_second_tray
    icon_and_menu
    new_mail
    dunstctl close-all
    monitor_to_the_right
    second_login
}
