# Sourced by the other scripts. `set_up EXTRA PACKAGE...` installs whatever is missing, and nothing the second time.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
venv="$root/.venv"

# What Qt and OpenGL need beyond their wheels.
libraries=(
    libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 libegl-mesa0 libglib2.0-0 libfontconfig1 libdbus-1-3
    libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxcb-image0
    libxcb-render-util0 libxcb-xinerama0 fonts-dejavu-core
)

say() { echo "$*" >&2; }

install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        # Newer releases put t64 after some of the names.
        [[ "$(dpkg-query -W -f='${Status}' "$package" "${package}t64" 2>/dev/null)" == *"ok installed"* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Where the system lacks the project's Python, uv fetches it.
make_venv() {
    local version
    version="$(<"$root/.python-version")"
    if "python$version" -c 'import ensurepip' 2>/dev/null; then
        "python$version" -m venv --clear "$venv"
        return
    fi
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    python3 -m venv --clear "$venv-uv"
    "$venv-uv/bin/pip" install --quiet --disable-pip-version-check uv >&2
    "$venv-uv/bin/uv" venv --quiet --clear --seed --python "$version" "$venv"
}

has_venv() {
    [[ "$("$venv/bin/pip" --version 2>/dev/null)" == *"(python $(<"$root/.python-version"))" ]]
}

set_up() {
    local extra="$1" stamp="$venv/installed-$1" wanted
    shift
    install_packages "${libraries[@]}" "$@"
    wanted="$root $(cat "$root/pyproject.toml" "$root/.python-version" | cksum)"
    [[ -f "$stamp" && "$(<"$stamp")" == "$wanted" ]] && return
    say "Installing shadergraph and its ${extra:+$extra }libraries into ${venv##*/}"
    has_venv || make_venv
    "$venv/bin/pip" install --quiet --disable-pip-version-check --editable "$root${extra:+[$extra]}" >&2
    "$venv/bin/python" -m compileall -q "$root/src"
    echo "$wanted" | tee "$venv/installed-" >"$stamp"
}

# Runs a command on a screen of its own, drawn by Mesa, so that it needs no display and no GPU.
on_virtual_screen() {
    env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1 \
        xvfb-run --auto-servernum --server-args="-screen 0 ${SCREEN:-1920x1200}x24 -noreset" "$@"
}
