#!/bin/bash
# Turns Raspberry Pi OS into a wordtray board. Each step first looks whether it is needed.
set -euo pipefail
umask 022
PATH=$PATH:/usr/sbin:/sbin

usage() {
    cat <<'END'
usage: sudo systemd/install.sh [--dry-run] [--sim | --uninstall]
                              [--add-game GAME]... [--remove-game GAME]...

Installs wordtray from this clone as a service that starts on boot, or upgrades it.

  --dry-run           say what would change, and change nothing (needs no sudo)
  --sim               also install what the simulator needs
  --add-game GAME     also install a game, now and at each upgrade: a folder, a wheel, a PyPI name
  --remove-game GAME  take it out again
  --uninstall         remove the program; games, calibration and config stay
END
}

here=$(dirname "$(readlink -f "$0")")
clone=$(dirname "$here")
root=${WORDTRAY_ROOT:-} # the tests' stand-in for /
opt=$root/opt/wordtray
boot=$root/boot/firmware
games_list=$root/etc/wordtray/games.list

packages=(python3-venv python3-evdev) # evdev has no wheel, and Debian's spares us a compiler
units=(wordtray.service wordtray-poweroff.path wordtray-stick.socket)
mapfile -t files < <(grep -v '^#' "$here/files.txt")
games=()
[[ ! -f $games_list ]] || mapfile -t games < <(grep . "$games_list")
dry_run=false uninstall=false extras=pi changed=false needs_reboot=false

fail() {
    echo "install.sh: $1" >&2
    exit 2
}

# change DESCRIPTION COMMAND...: the only way in which this script alters the system.
change() {
    changed=true
    if $dry_run; then
        echo "Would $1"
    else
        echo "==> ${1^}"
        "${@:2}"
    fi
}

# False in a chroot, where an image is being prepared.
booted() { [[ -d $root/run/systemd/system ]]; }
enabled() { systemctl --root="$root/" --quiet is-enabled "$1" 2>/dev/null; }
config_txt() { python3 -I "$here/config_txt.py" --root "$root/" "$@"; }

check_system() {
    $dry_run || [[ -w $root/etc ]] || fail "this needs root; run it with sudo"
    python3 -c 'import tomllib' 2>/dev/null ||
        fail "this needs Python 3.11 or newer, as in Raspberry Pi OS Bookworm or Trixie"
    [[ -f $boot/config.txt ]] ||
        fail "$boot/config.txt is missing; is this Raspberry Pi OS, with its boot partition mounted?"
    $dry_run || [[ -w $boot ]] || fail "$boot is read-only; lift its write protection first"
    # A config.txt or board.toml that cannot be used stops everything before the first change.
    config_txt plan "$1" >/dev/null
}

apt_install() {
    apt-get update || echo "Going on with the package lists that are here." >&2
    DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes \
        --no-install-recommends "$@" || fail "apt could not install $*; is the network up?"
}

install_packages() {
    local package missing=()
    for package in "${packages[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} == 0)) || change "install ${missing[*]}" apt_install "${missing[@]}"
}

# Another GPIO library than the default is built only where /etc/default/wordtray asks for it.
add_gpio_library() {
    local library
    library=$(sed -nE "s/^\s*WORDTRAY_GPIO=[\"']?(lgpio|rpigpio)\b.*/\1/p" \
        "$root/etc/default/wordtray" 2>/dev/null | tail -n 1) || true
    [[ $library ]] || return 0
    extras+=,$library
    packages+=(python3-dev gcc libc6-dev swig)
}

# As the list has it: a path must hold from any folder.
game_name() {
    [[ $1 && $1 != -* ]] || fail "--add-game and --remove-game need a game; try --help"
    if [[ -e $1 || $1 == */* && $1 != *://* ]]; then realpath -m "$1"; else echo "$1"; fi
}

has_game() { printf '%s\n' "${games[@]}" | grep -xF -e "$1" >/dev/null; }

remove_game() {
    mapfile -t games < <(printf '%s\n' "${games[@]}" | grep -vxF -e "$1" -e '')
}

check_games() {
    local game
    for game in "${games[@]}"; do
        [[ $game != /* || -e $game ]] ||
            fail "the game $game is missing; put it there, or use --remove-game"
    done
}

write_games_list() {
    printf '%s\n' "${games[@]}" | put_file 644 /dev/stdin "$games_list"
}

# Names a virtual environment after all that goes into it.
fingerprint() {
    local game
    {
        echo "$extras" "${games[@]}"
        for game in "${games[@]}"; do
            [[ $game != /* ]] || find "$game" -mindepth 1 -name '.*' -prune -o -name __pycache__ \
                -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0r sha256sum
            [[ ! -f $game ]] || sha256sum "$game"
        done
        python3 -c 'import sys; print(sys.version_info[:2])'
        cd "$clone"
        find pyproject.toml firmware hw sim wiring/wordtray_wiring -name __pycache__ -prune -o \
            -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum | cut -c 1-12
}

# Builds beside the environment in use and then swaps one link, so that a failed download or a
# pulled plug leaves the old release playing.
build_venv() {
    local venv=$opt/$1
    rm -rf "$venv"
    mkdir -p "$opt"
    # PYPI=1 makes lgpio's source release compile its own C library, as its wheels do.
    # --use-pep517 makes Bookworm's pip build a wheel of RPi.GPIO, which upgrades find in its cache.
    if ! { python3 -m venv "$venv" &&
        ln -s /usr/lib/python3/dist-packages/evdev* "$venv"/lib/python3*/site-packages &&
        PYPI=1 "$venv/bin/pip" install "${clone}[$extras]" "${games[@]}" --use-pep517 &&
        "$venv/bin/wordtray" --version; }; then
        rm -rf "$venv"
        fail "the program could not be built (see above); any earlier release is untouched"
    fi
    sync --file-system "$venv"
    ln -sfn "$1" "$opt/venv.new"
    mv -T "$opt/venv.new" "$opt/venv"
}

install_program() {
    local name old
    name=venv-$(fingerprint)
    [[ $(readlink "$opt/venv") == "$name" && -x $opt/venv/bin/wordtray ]] ||
        change "build the program in $opt/venv" build_venv "$name"
    [[ $(cat "$games_list" 2>/dev/null) == "$(printf '%s\n' "${games[@]}")" ]] ||
        change "write $games_list" write_games_list
    for old in "$opt"/venv-*; do
        [[ ! -d $old || $old == "$opt/$name" ]] || change "remove $old" rm -rf "$old"
    done
}

put_file() {
    install -D -m "$1" "$2" "$3.new"
    sync "$3.new"
    mv "$3.new" "$3"
}

install_files() {
    local entry mode name place folder
    for entry in "${files[@]}"; do
        read -r mode name place <<<"$entry"
        cmp -s "$here/$name" "$root$place" ||
            change "write $root$place" put_file "$mode" "$here/$name" "$root$place"
    done
    for folder in "$root/etc/wordtray" "$boot/wordtray"; do
        [[ -d $folder ]] || change "create $folder" mkdir "$folder"
    done
}

install_user() {
    [[ $(grep -scE '^(gpio|i2c|input):.*[:,]wordtray(,|$)' "$root/etc/group") == 3 ]] ||
        change "add the user wordtray, in the groups gpio, i2c and input" \
            systemd-sysusers --root="$root/" "$root/etc/sysusers.d/wordtray.conf"
}

edit_config_txt() {
    local plan
    plan=$(config_txt plan "$1" 2>/dev/null)
    [[ $plan ]] || return 0
    change "edit $boot/config.txt:"$'\n'"$plan" config_txt write "$1"
    needs_reboot=true
}

restart_service() {
    modprobe i2c-dev
    udevadm control --reload
    udevadm trigger --subsystem-match=i2c-dev --subsystem-match=gpio --subsystem-match='*gpiomem*'
    systemd-tmpfiles --create wordtray.conf
    systemctl daemon-reload
    systemctl start wordtray-poweroff.path wordtray-stick.socket
    # Until the reboot, SPI or 1-Wire may still hold the board's pins.
    if $needs_reboot; then
        systemctl try-restart wordtray.service
    else
        systemctl restart wordtray.service
    fi || fail "the service did not start; see: journalctl -u wordtray"
}

install_all() {
    local unit
    check_system install
    check_games
    add_gpio_library
    install_packages
    install_program
    install_files
    install_user
    edit_config_txt install
    for unit in "${units[@]}"; do
        enabled "$unit" || change "enable $unit" systemctl --root="$root/" --quiet enable "$unit"
    done
    if $changed && booted; then change "tell udev and systemd" restart_service; fi
}

uninstall_all() {
    local unit entry
    check_system uninstall
    for unit in "${units[@]}"; do
        [[ -f $root/etc/systemd/system/$unit ]] || continue
        if booted; then change "stop $unit" systemctl stop "$unit"; fi
        change "disable $unit" systemctl --root="$root/" --quiet disable "$unit"
    done
    for entry in "${files[@]}"; do
        [[ ! -e $root${entry##* } ]] || change "remove $root${entry##* }" rm "$root${entry##* }"
    done
    [[ ! -e $opt ]] || change "remove $opt" rm -rf "$opt"
    edit_config_txt uninstall
    if $changed && booted; then change "tell systemd" systemctl daemon-reload; fi
    echo "Games and config stay in /var/lib/wordtray, /etc/wordtray and /boot/firmware/wordtray."
}

while (($#)); do
    option=$1 && shift
    case $option in
    --add-game)
        game=$(game_name "${1:-}")
        has_game "$game" || games+=("$game")
        shift
        ;;
    --remove-game)
        game=$(game_name "${1:-}")
        has_game "$game" || fail "$game is not in $games_list"
        remove_game "$game"
        shift
        ;;
    --dry-run) dry_run=true ;;
    --sim) extras=pi,sim ;;
    --uninstall) uninstall=true ;;
    -h | --help) usage && exit ;;
    *) fail "unknown option $option; try --help" ;;
    esac
done

if $uninstall; then uninstall_all; else install_all; fi

if ! $changed; then
    echo "Nothing to change."
elif ! $dry_run; then
    sync --file-system "$root/etc" # this board is switched off by its plug
    if $needs_reboot; then echo "Done. Now: sudo reboot"; else echo "Done."; fi
fi
