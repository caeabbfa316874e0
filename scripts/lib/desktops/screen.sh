# shellcheck shell=bash
# The user's eyes and hand. Words are read from the screen's pixels, so what is not drawn does not count.

# Small type is read better when it is enlarged.
ZOOM=2
SCREEN_HEIGHT=800

screenshot() {
    import -strip -window root "$RESULTS/$1.png"
}

# Prints the screen's words, one a line: X Y WORD. Reading is slow, so an unchanged screen is not read again.
read_screen() {
    import -window root -depth 8 -colorspace Gray "$TMPDIR/now.pgm"
    if ! cmp -s "$TMPDIR/now.pgm" "$TMPDIR/read.pgm"; then
        mv "$TMPDIR/now.pgm" "$TMPDIR/read.pgm"
        # Only dark words on light are read well, so the screen's negative goes below it.
        convert "$TMPDIR/read.pgm" \( +clone -negate \) -append -resize "${ZOOM}00%" "$TMPDIR/large.pgm"
        OMP_THREAD_LIMIT=1 tesseract "$TMPDIR/large.pgm" - --psm 11 --dpi 192 -c thresholding_method=2 \
            -c tessedit_do_invert=0 tsv |
            awk -F '\t' -v zoom=$ZOOM -v height=$SCREEN_HEIGHT 'NR > 1 && $12 != "" {
                print int(($7 + $9 / 2) / zoom), int(($8 + $10 / 2) / zoom) % height, $12
            }' >"$RESULTS/words.log"
    fi
    cat "$RESULTS/words.log"
}

# Notes where a phrase begins: X Y. Only letters and digits are compared, since spaces and marks are often misread.
find_words() {
    read_screen | awk -v phrase="$1" '
        function plain(text) { gsub(/[^A-Za-z0-9]/, "", text); return tolower(text) }
        { start[NR] = length(screen) + 1; place[NR] = $1 " " $2; screen = screen plain($3) }
        END {
            found = index(screen, plain(phrase))
            if (!found) exit 1
            for (word = NR; start[word] > found; word--);
            print place[word]
        }' >"$TMPDIR/found"
}

# Usage: see PHRASE [SCREENSHOT]
see() {
    eventually "the screen says \"$1\"" find_words "$1"
    [[ -z ${2:-} ]] || screenshot "$2"
}

see_no() {
    eventually "the screen no longer says \"$1\"" fails find_words "$1"
}

# Usage: point X Y
# Menus and banners take no click from a pointer that has not moved over them.
point() {
    xdotool mousemove $(($1 - 2)) "$2" sleep 0.3 mousemove "$1" "$2" sleep 0.3
}

# Usage: click X Y [BUTTON]
click() {
    point "$1" "$2"
    xdotool click "${3:-1}"
}

point_at() {
    local x y
    see "$1"
    read -r x y <"$TMPDIR/found"
    point "$x" "$y"
}

click_on() {
    point_at "$1"
    xdotool click 1
}

# Usage: pixels_at X Y
# A digest of an icon's square.
pixels_at() {
    import -window root -crop "16x16+$(($1 - 8))+$(($2 - 8))" -depth 8 rgb:- | cksum
}
