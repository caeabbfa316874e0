# shellcheck shell=bash
# For scripts that drive the built programs.

# Usage: eventually WHAT COMMAND...
eventually() {
    local what=$1 deadline=$((SECONDS + 90))
    shift
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || { echo "Gave up waiting until $what." >&2 && exit 1; }
        sleep 1
    done
    echo "ok: $what"
}

# Usage: prints PATTERN COMMAND...
prints() {
    local pattern=$1
    shift
    [[ $("$@") =~ $pattern ]]
}

fails() {
    ! "$@"
}

# Usage: expect WHAT COMMAND...
expect() {
    "${@:2}" &>/dev/null || { echo "Expected that $1." >&2 && exit 1; }
    echo "ok: $1"
}
