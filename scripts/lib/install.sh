# shellcheck shell=bash
# Installs what a script lacks. Sourced from the project's root.

PATH=$PATH:$HOME/.cargo/bin

has() { command -v "$1" >/dev/null; }

fail() {
    echo "$*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Takes Debian's package names.
need_packages() {
    local package missing=()
    has apt-get || fail "This needs Debian or Ubuntu, to install: $*"
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_system_libraries() {
    [[ $(uname) == Linux ]] || return 0
    if has apt-get; then
        need_packages build-essential ca-certificates curl pkg-config libwebkit2gtk-4.1-dev librsvg2-dev
    elif has cc && pkg-config --exists webkit2gtk-4.1; then
        return 0
    elif has dnf; then
        as_root dnf install -y gcc curl pkgconf-pkg-config webkit2gtk4.1-devel librsvg2-devel
    elif has pacman; then
        as_root pacman -S --needed --noconfirm base-devel curl webkit2gtk-4.1 librsvg
    else
        fail "Install a C compiler and the development files of WebKitGTK 4.1, then run this again."
    fi
}

need_rust() {
    has cargo || curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
}

# The build installs the panel's own dependencies.
need_node() {
    if ! has npm; then
        if has apt-get; then
            need_packages nodejs npm
        elif has dnf; then
            as_root dnf install -y nodejs npm
        elif has pacman; then
            as_root pacman -S --needed --noconfirm nodejs npm
        elif has brew; then
            brew install node
        fi
    fi
    node -e 'process.exit(+(parseInt(process.versions.node) < 20))' ||
        fail "The panel is built with Node.js 20 or later. Install it from nodejs.org, then run this again."
}

need_build_tools() {
    need_system_libraries
    need_rust
    need_node
}

# What the desktop tests, the screenshots and the benchmark run on.
need_test_desktop() {
    need_packages xvfb dbus-x11 openbox xfce4-panel xfconf dunst libglib2.0-bin adwaita-icon-theme \
        fonts-dejavu-core fonts-noto-core fonts-noto-cjk webkit2gtk-driver xdotool xclip imagemagick iproute2 procps
}

# Puts a Rust that can build for Windows and macOS first on the PATH. The one from conda-forge leaves the user's own
# alone, and works where rustup can fetch nothing.
need_cross_tools() {
    local version=1.96.0 targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
    local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/tellwatch/rust-$version
    need_packages build-essential gcc-mingw-w64-x86-64-win32
    need_node
    if [[ -x $toolchain/bin/cargo ]] || has micromamba; then
        local packages=(rust rust-src "${targets[@]/#/rust-std-}")
        [[ -x $toolchain/bin/cargo ]] ||
            micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge "${packages[@]/%/=$version}"
        PATH=$toolchain/bin:$PATH
    else
        need_rust
        rustup component add rust-src
        rustup target add "${targets[@]}"
    fi
}

# Takes cargo's options. Microsoft's libraries are not free to fetch, so this links with MinGW, and builds the standard
# library for it.
build_with_mingw() {
    RUSTC_BOOTSTRAP=1 cargo build --locked -Zbuild-std --target x86_64-pc-windows-gnu "$@"
}

# Puts the ntfy server and Prometheus's promtool on the PATH, for the tests. Neither is installed as a service.
need_monitoring_tools() {
    local version=2.21.0 tools=${XDG_CACHE_HOME:-$HOME/.cache}/tellwatch/monitoring
    need_packages ca-certificates curl openssl zbar-tools faketime
    mkdir -p "$tools"
    PATH=$tools/ntfy-$version/bin:$tools/usr/bin:$PATH
    if [[ ! -x $tools/ntfy-$version/bin/ntfy ]] && has micromamba; then
        micromamba create --yes --quiet --prefix "$tools/ntfy-$version" --channel conda-forge ntfy=$version
    elif [[ ! -x $tools/ntfy-$version/bin/ntfy ]]; then
        local release
        release=ntfy_${version}_linux_$(dpkg --print-architecture)
        mkdir -p "$tools/ntfy-$version/bin"
        curl -fsSL "https://github.com/binwiederhier/ntfy/releases/download/v$version/$release.tar.gz" |
            tar -xz -C "$tools/ntfy-$version/bin" --strip-components 1 "$release/ntfy"
    fi
    if ! has promtool; then
        as_root apt-get update -qq
        # Newer releases have it in a package of its own.
        local package=prometheus
        ! apt-cache show promtool &>/dev/null || package=promtool
        (cd "$tools" && apt-get download -qq $package 2>/dev/null && dpkg-deb -x "$package"_*.deb . && rm "$package"_*.deb)
    fi
}

# Debian has no package of it, so it comes from conda-forge where micromamba is installed.
try_to_get_actionlint() {
    local tool=${XDG_CACHE_HOME:-$HOME/.cache}/tellwatch/actionlint
    PATH=$PATH:$tool/bin
    has actionlint || ! has micromamba || micromamba create --yes --quiet --prefix "$tool" --channel conda-forge actionlint
}
