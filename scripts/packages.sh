# shellcheck shell=bash
# The system packages that the game needs, and how to get those that are missing. To be sourced.

readonly BUILD_PACKAGES=(g++ pkg-config libasound2-dev)
readonly WINDOW_PACKAGES=(
    libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
    libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0
)
readonly TEST_PACKAGES=(xvfb xauth xdotool x11-xkb-utils glslang-tools shellcheck)

say() {
    printf 'entropie: %s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

# need play|test
need() {
    local -r purpose=$1
    local -a wanted=("${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}")
    if [[ $purpose == test ]]; then
        wanted+=("${TEST_PACKAGES[@]}")
    fi
    command -v cargo >/dev/null || fail "Rust is missing; get it from https://rustup.rs"
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_missing "${wanted[@]}"
    else
        name_missing "$purpose"
    fi
}

# On Debian and Ubuntu.
install_missing() {
    local -a missing=() as_root=()
    local package
    for package in "$@"; do
        # shellcheck disable=SC2016 # The braces are dpkg-query's.
        if [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$package" 2>/dev/null) != *'<installed>'* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "installing ${missing[*]}${as_root[*]:+ (with sudo)}"
    "${as_root[@]}" apt-get update -qq >&2 || say "the package lists are not all up to date; trying anyway"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        fail "that failed; install these and try again: ${missing[*]}"
}

# Everywhere else. A missing window library is named by the game itself when it starts.
name_missing() {
    local -a missing=() programs=(cc)
    local program
    if [[ $(uname) == Linux ]]; then
        programs+=(pkg-config)
        pkg-config --exists alsa 2>/dev/null || missing+=("ALSA's development files")
    fi
    if [[ $1 == test ]]; then
        programs+=(Xvfb xdotool glslangValidator shellcheck)
    fi
    for program in "${programs[@]}"; do
        command -v "$program" >/dev/null || missing+=("$program")
    done
    if ((${#missing[@]} > 0)); then
        fail "install these with your package manager, then try again:$(printf '\n  %s' "${missing[@]}")"
    fi
}
