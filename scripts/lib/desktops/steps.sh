# shellcheck shell=bash
# The main job on a Linux desktop, step by step. The desktop's own file gives `log_in`, and calls `icon_is_at`.

# Usage: icon_is_at X Y
icon_is_at() {
    ICON=("$@")
}

status_says() {
    eventually "the status says \"$1\"" prints "$1" tellwatch status
}

add_mailbox() {
    start_stage
    tellwatch add "$QMAIL/Client_Data" >"$RESULTS/add.log"
}

start_watching() {
    launch tellwatch-tray --hidden
    status_says "Open QMail"
    cue test
    eventually "the main beacon is proved" grep -q proved "$RESULTS/stage.log"
    status_says "on standby"
}

# The pointer leaves first, so that a highlight is not taken for another icon.
icon_pixels() {
    xdotool mousemove 640 400 sleep 1
    pixels_at "${ICON[@]}"
}

icon_differs_from() {
    [[ $(icon_pixels) != "$1" ]]
}

open_menu() {
    click "${ICON[@]}" 3
    see "Quit Tellwatch"
}

choose() {
    open_menu
    click_on "$1"
}

icon_and_menu() {
    local empty_bar
    empty_bar=$(icon_pixels)
    start_watching
    eventually "the icon is drawn" icon_differs_from "$empty_bar"
    open_menu
    see "No new mail seen"
    see "RAIDA 14" menu
    click_on "Check now"
    see_no "Quit Tellwatch"
}

# The pointer would cover the words, and GNOME keeps a banner up only for a user who is at rest.
new_mail() {
    xdotool mousemove 640 400 sleep 2
    cue mail
    see "New mail from Rowing Club" notification
}

mail_changes_icon() {
    local before
    before=$(pixels_at "${ICON[@]}")
    new_mail
    expect "the icon has changed" test "$(pixels_at "${ICON[@]}")" != "$before"
}

qmail_starts_are() {
    (($(wc -l <"$QMAIL/.stand-in/starts") == $1))
}

notification_opens_qmail() {
    expect "QMail has been started only for the test" qmail_starts_are 1
    click_on "New mail from Rowing Club"
    eventually "a click on the notification starts QMail" qmail_starts_are 2
}

# GNOME shows the buttons only under the pointer.
button_marks_as_seen() {
    new_mail
    point_at "New mail from Rowing Club"
    see "Mark as seen" buttons
    click_on "Mark as seen"
    status_says "1 new"
}

# The panel is open.
panel_follows_outage() {
    see "1 new"
    see "Rowing Club"
    see "on record" panel
    cue stop
    see "unreachable" outage
    cue start
    # The menu changes when the beacons are back, and a click at that moment would miss.
    status_says "watching, with RAIDA 14 on standby"
}

# The panel is open at its settings.
turn_on_start_at_login() {
    point_at "Notifications"
    xdotool click --repeat 30 --delay 20 5
    click_on "Start at login"
    eventually "there is an autostart entry" test -f "$XDG_CONFIG_HOME/autostart/Tellwatch.desktop"
    screenshot settings
    expect "the entry is valid" desktop-file-validate "$XDG_CONFIG_HOME/autostart/Tellwatch.desktop"
}

# A tray app that outlived its login would keep the next one from starting.
log_out_and_in() {
    end_session
    eventually "logging out ends Tellwatch" fails pgrep --runstates D,R,S '^tellwatch'
    cue mail
    log_in
    eventually "logging in starts Tellwatch" tellwatch status
    status_says "2 new"
}

# Usage: job_with_tray [STEP]...
# The steps are those that only this desktop allows.
job_with_tray() {
    local step
    add_mailbox
    log_in
    icon_and_menu
    mail_changes_icon
    notification_opens_qmail
    for step; do $step; done
    click_icon
    panel_follows_outage
    choose "Settings"
    turn_on_start_at_login
    log_out_and_in
    # Tellwatch may be up before the notification service is. Its menu changes when that comes, and a click would miss.
    see "New mail from Rowing Club"
    open_menu
    see "2 new" next-login
    click_on "Quit Tellwatch"
    eventually "Quit ends Tellwatch" fails pgrep --runstates D,R,S '^tellwatch'
}

# Usage: job_without_tray X Y
# With no menu, the way to the settings is a button that has no words, so its place is given.
job_without_tray() {
    add_mailbox
    log_in
    start_watching
    new_mail
    notification_opens_qmail
    launch tellwatch-tray
    see "shows no tray icons"
    panel_follows_outage
    click "$1" "$2"
    turn_on_start_at_login
    log_out_and_in
}

click_icon() {
    click "${ICON[@]}"
}
