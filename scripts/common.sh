# shellcheck shell=bash
# Shared by the scripts in this folder: each calls the `need_` functions for what it uses.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TARGET=${CARGO_TARGET_DIR:-$PWD/target}
# Tools that are slow to get are kept outside the checkout.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/backrooms
WASM=wasm32-unknown-unknown
# On Windows the scripts run in Git's bash, which the .cmd files beside them start.
case $(uname) in
    MINGW* | MSYS*) EXE=.exe ;;
    *) EXE= ;;
esac

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 2
}

has() { command -v "$1" >/dev/null; }

# Installs the Debian packages that are missing. Other systems get a hint.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! has apt-get; then
        echo "If this fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    local missing=() package root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || root=(sudo)
    "${root[@]}" apt-get update -qq >&2
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_rust() {
    has cargo || fail "Rust 1.95 or later is needed: see https://rustup.rs"
    has cc || need_packages build-essential
}

need_game() {
    need_rust
    need_packages build-essential pkg-config libasound2-dev libudev-dev libgl1 libegl1 \
        libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
}

need_desktop() {
    need_game
    need_packages xvfb xauth xdotool openbox x11-xkb-utils
}

# need_conda FOLDER PACKAGE...: installs from conda-forge, unless that has been done.
need_conda() {
    [ ! -f "$1/.installed" ] || return 0
    has micromamba || fail "micromamba is needed, to install ${*:2}"
    micromamba create -y -q -p "$1" -c conda-forge "${@:2}"
    touch "$1/.installed"
}

# Sets WEB_PATH to a PATH with a Rust that builds for the web, and the matching wasm-bindgen.
need_web() {
    WEB_PATH=$PATH
    local rust=$TOOLS/wasm-rust
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; then
        :
    elif [ -d "$rust/lib/rustlib/$WASM" ]; then
        WEB_PATH=$rust/bin:$PATH
    elif ! rustup target add $WASM; then
        need_conda "$rust" rust=1.96.0 rust-std-$WASM=1.96.0
        WEB_PATH=$rust/bin:$PATH
    fi

    local version bindgen
    version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    bindgen=$TOOLS/wasm-bindgen-$version
    [ -x "$bindgen/bin/wasm-bindgen$EXE" ] || env -u CARGO_TARGET_DIR cargo install wasm-bindgen-cli \
        --debug --no-default-features --version "$version" --bin wasm-bindgen --root "$bindgen"
    WEB_PATH=$bindgen/bin:$WEB_PATH
}

# Prints the flag that cuts source paths short, or an export would name its builder's folders.
short_paths() {
    local crates=${CARGO_HOME:-$HOME/.cargo}/registry/src
    [ -z "$EXE" ] || crates=$(cygpath -w "$crates")
    echo "--remap-path-prefix=$crates=crates"
}

# Its own target folder, since it may be built by another version of Rust.
cargo_web() {
    # Unlike RUSTFLAGS, this is not split at a space in the path.
    PATH=$WEB_PATH CARGO_TARGET_DIR=$TARGET/wasm CARGO_ENCODED_RUSTFLAGS=$(short_paths) \
        cargo "$1" --profile web --package "${PACKAGE:-executor-wasm}" --target $WASM "${@:2}"
}

# Sets WINDOWS to the target that this system builds a Windows program with.
need_windows() {
    if [ -n "$EXE" ]; then
        WINDOWS=$(rustc --print host-tuple)
        return
    fi
    WINDOWS=x86_64-pc-windows-gnu
    has x86_64-w64-mingw32-gcc || need_packages gcc-mingw-w64-x86-64-posix
    has x86_64-w64-mingw32-gcc || fail "MinGW-w64 is needed (on macOS: brew install mingw-w64)"
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WINDOWS" ] || rustup target add $WINDOWS ||
        fail "Rust's $WINDOWS target is needed: see https://rustup.rs"
}

need_node() {
    # Windows tells no running shell of a new program.
    [ -z "$EXE" ] || PATH=$PATH:$(cygpath "${PROGRAMFILES:-C:/Program Files}")/nodejs
    if has npm; then
        :
    elif has winget; then
        winget install --exact --id OpenJS.NodeJS.LTS || true
    elif has brew; then
        brew install node
    else
        need_packages nodejs npm
    fi
    { has npm && node -e 'process.exit(+(parseInt(process.versions.node) < 18))'; } ||
        fail "Node.js 18 or later is needed: see https://nodejs.org"
}

need_node_modules() {
    need_node
    [ executor-wasm/node_modules/.package-lock.json -nt executor-wasm/package-lock.json ] ||
        npm ci --prefix executor-wasm --include=dev --ignore-scripts --no-audit --no-fund
}

build_game() {
    cargo build --release --locked --package executor
    # shellcheck disable=SC2034
    BACKROOMS=$TARGET/release/backrooms$EXE
}

# A program that makes up a class's codes for the desk.
build_class() {
    cargo build --release --locked --package executor --package backrooms-classroom --example class
}

# Runs Node in executor-wasm, with a virtual display and the path of the desktop game.
node_on_a_display() {
    BACKROOMS=$(realpath "$TARGET/release/backrooms") xvfb-run -a -s '-screen 0 1280x1000x24' \
        sh -c 'openbox >/dev/null 2>&1 & cd executor-wasm && exec node "$@"' sh "$@"
}
