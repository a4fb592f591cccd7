# shellcheck shell=bash disable=SC2154  # build.sh sources this, and sets the folders
# What is on the card's three partitions.

ALIGN_MIB=4 # an SD card's erase block: no write to one partition disturbs another
BOOT_MIB=256
GAMES_MIB=256
# All of Debian's that starts at boot. A board has no network, clock, login or housekeeping.
DEBIAN_UNITS='systemd-(journald|udevd|udev-trigger|tmpfiles-setup)'
DEBIAN_UNITS+='(-dev-log|-control|-kernel)?\.(service|socket)|tmp\.mount'
# Groups for the devices, drivers for what is plugged in, and polling of card readers.
DEBIAN_RULES='(50-udev-default|60-block|80-drivers)\.rules'

strip_debian() {
    dpkg-query --admindir="$1/var/lib/dpkg" --show >"$1/usr/share/doc/packages.txt"
    rm -rf "${1:?}"/{etc/{apt,resolv.conf},var/{cache,lib,log}/*,usr/lib/tmpfiles.d/*}
    rm -rf "${1:?}"/{etc/systemd/system/*,usr/lib/udev/{hwdb.bin,hwdb.d}}
    find "$1"/usr/lib/systemd/system/*.target.wants -type l -regextype egrep \
        ! -regex ".*/($DEBIAN_UNITS)" -delete
    find "$1/usr/lib/systemd/system-generators" ! -type d \
        ! -name systemd-fstab-generator ! -name systemd-debug-generator -delete
    find "$1/usr/lib/udev/rules.d" -type f -regextype egrep ! -regex ".*/$DEBIAN_RULES" -delete
    : >"$1/etc/machine-id" # a new one at each boot
}

assemble_root() {
    local mode name place
    cp -a "$system" "$1"
    strip_debian "$1"
    cp -r "$kernel/root/." "$here/root/." "$1"
    mkdir -p "$1/boot/firmware"
    while read -r mode name place; do
        install -D -m "$mode" "$clone/systemd/$name" "$1$place"
    done < <(grep -v '^#' "$clone/systemd/files.txt")
    systemd-sysusers --root="$1" "$1/etc/sysusers.d/wordtray.conf" 2>/dev/null
    systemctl --root="$1" --quiet enable wordtray.service wordtray-poweroff.path \
        wordtray-stick.socket wordtray-{partitions,board,plugins,backup,button,news}.service
    systemctl --root="$1" --quiet set-default multi-user.target
    systemctl --root="$1" --quiet mask systemd-remount-fs.service modprobe@i2c_dev.service \
        systemd-udev-load-credentials.service
    # Keys are the game's, also while the daemon is not there to grab them. SysRq: see cmdline.txt.
    systemctl --root="$1" --quiet mask getty@tty1.service ctrl-alt-del.target
    add_program "$1"
}

assemble_boot() {
    mkdir -p "$1"/{boards,wordtray/{words,plugins}}
    cp "$kernel"/boot/* "$here"/boot/* "$1"
    find "$work/root$VENV" -path '*/wordtray_hw/*' -name '*.toml' ! -name wordsout.toml \
        -exec cp --target-directory="$1/boards" {} +
    sed -i 's/$/\r/' "$1/README.txt"
}

# pack_card ROOT BOOT IMAGE
pack_card() {
    local system_mib entry start=$ALIGN_MIB table="label: dos"
    mkfs.vfat -C -F 32 -n WORDTRAY "$work/boot.img" $((BOOT_MIB * 1024)) >/dev/null
    mcopy -s -i "$work/boot.img" "$2"/* ::
    mkfs.erofs --quiet -z lz4 "$work/system.img" "$1"
    mkfs.ext4 -q -b 4096 -L games -E lazy_itable_init=0 "$work/games.img" "${GAMES_MIB}M" >/dev/null
    system_mib=$((($(stat -c %s "$work/system.img") / (ALIGN_MIB << 20) + 1) * ALIGN_MIB))

    for entry in "boot $BOOT_MIB c" "system $system_mib 83" "games $GAMES_MIB 83"; do
        local name size type
        read -r name size type <<<"$entry"
        dd if="$work/$name.img" of="$3" bs=1M seek="$start" conv=notrunc,sparse status=none
        table+=$'\n'"start=${start}MiB, size=${size}MiB, type=$type"
        start=$((start + size))
    done
    truncate --size "${start}M" "$3"
    sfdisk --quiet "$3" <<<"$table"
}
