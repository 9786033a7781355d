# Shared by the scripts beside it: checks for Rust and installs missing system packages.
# shellcheck shell=sh

cd "$(dirname "$0")/.." || exit

# Debian's names. Each list holds only what the one before lacks.
BUILD_PACKAGES="gcc libc6-dev pkg-config gettext libgtk-4-dev libadwaita-1-dev libasound2-dev
    libglib2.0-dev-bin libglib2.0-bin librsvg2-common adwaita-icon-theme fonts-noto-cjk"
INSTALL_PACKAGES="meson ninja-build desktop-file-utils shared-mime-info gtk-update-icon-cache"
DEB_PACKAGES="dpkg-dev binutils"
TEST_PACKAGES="git appstream libxml2-utils xvfb xdotool xclip openbox imagemagick dbus at-spi2-core
    x11-xkb-utils xkb-data dconf-service dconf-gsettings-backend fonts-cantarell locales
    xserver-xorg-core xserver-xorg-video-dummy weston iproute2 util-linux
    pulseaudio pulseaudio-utils libasound2-plugins lintian man-db zsh fish python3 poppler-utils
    speech-dispatcher speech-dispatcher-espeak-ng"

fail() {
    echo "$*" >&2
    exit 1
}

need_rust() {
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    advice="Pavilion needs Rust $oldest or later; https://rustup.rs has it."
    command -v cargo >/dev/null && found=$(rustc --version 2>/dev/null | cut -d' ' -f2) && [ -n "$found" ] ||
        fail "Rust is not installed. $advice"
    [ "$(printf '%s\n' "$oldest" "$found" | sort -V | head -n 1)" = "$oldest" ] ||
        fail "Rust $found is too old. $advice"
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        # shellcheck disable=SC2048,SC2086
        echo "There is no apt here. This needs your system's equivalents of:" $* >&2
        pkg-config --exists 'gtk4 >= 4.8' 'libadwaita-1 >= 1.2' alsa 2>/dev/null ||
            fail "pkg-config cannot find GTK 4.8, libadwaita 1.2 and ALSA, or is itself missing."
        return
    fi
    missing=
    # shellcheck disable=SC2048
    for package in $*; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    if [ "$(id -u)" = 0 ]; then
        as_root=
    elif command -v sudo >/dev/null; then
        as_root=sudo
    else
        fail "Run this as root, then try again: apt-get install$missing"
    fi
    $as_root apt-get update -q
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
}
