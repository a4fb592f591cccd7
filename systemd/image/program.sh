# shellcheck shell=bash disable=SC2154  # build.sh sources this, and sets the folders
# The virtual environment in /opt/wordtray: the layer of libraries, and wordtray itself.
#
# The host's pip does the fetching. It is ten times as fast as an emulated one, and so none of the
# host's network settings comes near the card.

VENV=/opt/wordtray/venv
PYTHON=3.13 # trixie's
SITE=$VENV/lib/python$PYTHON/site-packages
read -ra host_pip <<<"${PIP:-python3 -m pip}"

# All but evdev, which has no wheel and comes from Debian.
requirements() {
    python3 - "$clone/pyproject.toml" <<'END' | grep -v ^evdev
import sys, tomllib
project = tomllib.load(open(sys.argv[1], "rb"))["project"]
print(*sorted({*project["dependencies"], *project["optional-dependencies"]["pi"]}), sep="\n")
END
}

# compile ROOT FOLDER...: the card is read-only, so Python could never keep what it compiled.
# Bytecode is the same on every processor, so trixie's Python for the host's own will do.
compile() {
    (cd "$1$SITE" && "$clone/tools/trixie" python3 "python$PYTHON" -m compileall -q -j 0 \
        --invalidation-mode unchecked-hash -p "$SITE" "${@:2}")
}

make_libraries() {
    local glibc platforms=(--platform=manylinux2014_aarch64)
    for glibc in {17..41}; do platforms+=("--platform=manylinux_2_${glibc}_aarch64"); done
    requirements >"$work/requirements.txt"
    "${host_pip[@]}" install --quiet --no-compile --target "$1$SITE" --python-version $PYTHON \
        "${platforms[@]}" --only-binary :all: --requirement "$work/requirements.txt"
    rm -rf "${1:?}$SITE/bin"
    cp -r "$unpacked"/usr/lib/python3/dist-packages/evdev* "$1$SITE"
    cp "$unpacked/usr/share/doc/python3-evdev/copyright" "$1$SITE/evdev"
    compile "$1" .

    # All that makes a folder a virtual environment (PEP 405).
    mkdir "$1$VENV/bin"
    ln -s /usr/bin/python3 "$1$VENV/bin/python"
    printf 'home = /usr/bin\ninclude-system-site-packages = false\n' >"$1$VENV/pyvenv.cfg"
}

add_program() {
    cp -a "$libraries/opt/wordtray" "$1/opt"
    "${host_pip[@]}" wheel --quiet --no-deps --wheel-dir "$work" "$clone"
    python3 -m zipfile --extract "$work"/wordtray-*.whl "$1$SITE"
    rm -r "$1$SITE"/wordtray_{sim,wiring}
    install "$here/wordtray" "$1$VENV/bin"
    echo /run/wordtray-plugins >"$1$SITE/plugins.pth" # see unpack-plugins
    compile "$1" wordtray wordtray_hw
}
