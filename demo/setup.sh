# Sets up a machine and a build folder for demo/run, tests/run and tests/bench/run, which source it.
# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this file use its package lists.

root=$(dirname "$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)")
declare -r root

# Debian and Ubuntu package names.
declare -ra core_packages=(gcc libc6-dev meson ninja-build pkg-config libsdl2-dev)
declare -ra demo_packages=("${core_packages[@]}"
    libexpat1-dev libjansson-dev libzstd-dev zlib1g-dev libpng-dev libjpeg-dev libgif-dev
    libwebp-dev libsdl2-image-dev libsdl2-gfx-dev libfontconfig-dev libfreetype-dev
    fonts-dejavu-core)
declare -ra opengl_packages=(libegl1 libegl-mesa0 libgl1 libgles2 libgl1-mesa-dri)

# What require_packages could not install, because this system has no apt.
declare -a unchecked_packages=()

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    # shellcheck disable=SC2016 # The braces are dpkg-query's own.
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

# require_packages PACKAGE...: installs those that are missing.
require_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        unchecked_packages+=("$@")
        return
    fi
    local package
    local -a missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local -r advice="As root, run: apt-get install ${missing[*]}"
    ((EUID == 0)) || command -v sudo >/dev/null || die "Packages are missing. $advice"
    echo "Installing ${missing[*]}" >&2
    # One unreachable third-party source fails the update, though the install may still work.
    as_root apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 || die "The install failed. $advice"
}

# die_naming_packages MESSAGE: for a failure that a missing package would explain.
die_naming_packages() {
    ((${#unchecked_packages[@]} > 0)) || die "$1"
    die "$1" "Install your system's equivalents of these Debian packages, then try again:" \
        "  ${unchecked_packages[*]}"
}

# configure FOLDER OPTION...: makes it a meson build folder, anew if the options or checkout moved.
configure() {
    local -r folder=$1 wanted="$root $*" stamp=$1/configured-with
    shift
    [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
    rm -rf "$folder"
    local log
    log=$(meson setup "$folder" "$root" "$@" 2>&1) ||
        die_naming_packages "$log"$'\n'"The build could not be set up."
    printf '%s\n' "$wanted" >"$stamp"
}

# False on Linux and the BSDs without X11 or Wayland, unless the user chose another SDL driver.
has_display() {
    case ${SDL_VIDEODRIVER:-} in
    dummy | offscreen) return 1 ;;
    ?*) return 0 ;;
    esac
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || ($OSTYPE != linux* && $OSTYPE != *bsd*) ]]
}
