# Shared by the scripts beside it, which set $root first. Everything it prints goes to
# standard error, so that the game's own output can be piped.

venv=$root/.venv
# Under Git Bash, Python is the Windows build.
case $(uname) in
    MINGW* | MSYS*) bin=$venv/Scripts ;;
    *) bin=$venv/bin ;;
esac

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 2; }
have() { command -v "$1" >/dev/null 2>&1; }

is_supported() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' >/dev/null 2>&1
}

can_make_venv() { "$1" -c 'import ensurepip, venv' >/dev/null 2>&1; }

# Sets $python.
find_python() {
    if [ -n "${KNIGHTMAZE_PYTHON:-}" ]; then
        python=$KNIGHTMAZE_PYTHON
        is_supported "$python" ||
            fail "KNIGHTMAZE_PYTHON is $python, which is not Python 3.11, 3.12 or 3.13."
    else
        python=
        for candidate in python3 python3.13 python3.12 python3.11 python \
            "${PYENV_ROOT:-${HOME:-}/.pyenv}"/versions/3.1[123]*/bin/python; do
            is_supported "$candidate" || continue
            python=$candidate
            if can_make_venv "$python"; then break; fi
        done
        [ -n "$python" ] || fail "knightmaze needs Python 3.11, 3.12 or 3.13:" \
            "install one, or name it in KNIGHTMAZE_PYTHON."
    fi
    can_make_venv "$python" && return
    # Debian and Ubuntu ship this part of Python apart.
    have apt-get || fail "$python lacks its venv module: install a complete Python."
    install_packages "$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')" ||
        exit 2
}

# Makes .venv if need be, and installs the game into it. $1 is "play" or "dev".
prepare_venv() {
    # One that was made by hand is used as it is.
    if [ ! -e "$venv/made-in" ] && [ -x "$bin/pip" ] && is_supported "$bin/python"; then
        printf '%s\n' "$root" >"$venv/made-in"
    fi
    made_with=$(cat "$venv/made-with" 2>/dev/null) || true
    # A virtual environment breaks when it is moved or when its Python goes.
    if [ "$(cat "$venv/made-in" 2>/dev/null)" != "$root" ] || [ ! -x "$bin/python" ] ||
        [ "${KNIGHTMAZE_PYTHON:-$made_with}" != "$made_with" ]; then
        find_python
        say "Making $venv with $("$python" --version)."
        "$python" -m venv --clear "$venv" >&2 || fail "$venv could not be made."
        printf '%s\n' "$python" >"$venv/made-with"
        printf '%s\n' "$root" >"$venv/made-in"
    fi
    wanted=$(cksum <"$root/pyproject.toml")
    for part in "$1" dev; do
        [ "$(cat "$venv/installed-$part" 2>/dev/null)" != "$wanted" ] || return 0
    done
    say "Installing knightmaze and its libraries into $venv. This takes a minute, once."
    # The tests import a small part of what they install, and compile that as they go.
    if [ "$1" = dev ]; then how='--no-compile -e .[dev]'; else how='-e .'; fi
    (cd "$root" && set -f && "$bin/python" -m pip install -q --disable-pip-version-check $how) \
        >&2 </dev/null || fail "The install failed: check the network, then run this again."
    printf '%s\n' "$wanted" >"$venv/installed-$1"
}

# Installs what site/package-lock.json pins. $1 is "play" or "dev".
prepare_node() {
    have node && have npm || install_packages "nodejs npm" || exit 2
    node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
        fail "The site is built with Node.js 20 or later: install a newer one."
    modules=$root/site/node_modules
    wanted=$(cksum <"$root/site/package-lock.json")
    for part in "$1" dev; do
        [ "$(cat "$modules/installed-$part" 2>/dev/null)" != "$wanted" ] || return 0
    done
    say "Installing Pyodide into $modules."
    if [ "$1" = dev ]; then which=--include=dev; else which=--omit=dev; fi
    (cd "$root/site" && npm ci --no-audit --no-fund --ignore-scripts "$which") >&2 </dev/null ||
        fail "The install failed: check the network, then run this again."
    printf '%s\n' "$wanted" >"$modules/installed-$1"
}

# What the browser's tests need.
prepare_browser() {
    have chromium || have chromium-browser || have google-chrome ||
        install_packages chromium || exit 2
    if [ "$(uname)" = Linux ] && ! have WebKitWebDriver; then
        if have apt-get; then webkit=webkit2gtk-driver
        elif have dnf; then webkit=webkitgtk6.0
        else webkit=webkitgtk-6.0
        fi
        install_packages "$webkit" || exit 2
    fi
    prepare_node dev
}

# What is needed, who needs it, and its package for apt, dnf and pacman.
linux_needs() {
    cat <<'TABLE'
libGL.so.1         play libgl1         mesa-libGL           libglvnd
libGLX_mesa.so.0   dev  libglx-mesa0   mesa-dri-drivers     mesa
libX11.so.6        play libx11-6       libX11               libx11
libfontconfig.so.1 play libfontconfig1 fontconfig           fontconfig
libfreetype.so.6   play libfreetype6   freetype             freetype2
Xvfb               dev  xvfb           xorg-x11-server-Xvfb xorg-server-xvfb
xdotool            dev  xdotool        xdotool              xdotool
xclip              dev  xclip          xclip                xclip
setxkbmap          dev  x11-xkb-utils  setxkbmap            xorg-setxkbmap
TABLE
}

# Fails if something is still missing. $1 is "play" or "dev".
prepare_linux() {
    [ "$(uname)" = Linux ] || return 0
    libraries=$(PATH=$PATH:/sbin:/usr/sbin; ldconfig -p 2>/dev/null) || true
    missing=
    while read -r need user for_apt for_dnf for_pacman; do
        [ "$user" = play ] || [ "$1" = dev ] || continue
        case $need in
            # With no list of libraries there is no telling, and the game names what it lacks.
            lib*) case $libraries in "" | *"$need "*) continue ;; esac ;;
            *) if have "$need"; then continue; fi ;;
        esac
        if have apt-get; then missing="$missing $for_apt"
        elif have dnf; then missing="$missing $for_dnf"
        elif have pacman; then missing="$missing $for_pacman"
        else missing="$missing $need"
        fi
    done <<NEEDS
$(linux_needs)
NEEDS
    [ -z "$missing" ] || install_packages "${missing# }"
}

# Installs them if that takes no password. If not, prints the command and fails.
install_packages() {
    if [ "$(id -u)" = 0 ]; then sudo=; else sudo='sudo '; fi
    if have apt-get; then
        install="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends $1"
    elif have dnf; then install="${sudo}dnf install -y $1"
    elif have pacman; then install="${sudo}pacman -S --needed --noconfirm $1"
    else
        say "Install these with your package manager: $1"
        return 1
    fi
    if [ -z "$sudo" ] || sudo -n true 2>/dev/null; then
        say "Installing system packages: $1"
        if DEBIAN_FRONTEND=noninteractive sh -c "$install" >&2 </dev/null; then return 0; fi
    fi
    say "Some system packages are missing. Install them with:"
    say "  $install"
    return 1
}
