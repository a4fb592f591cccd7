# shellcheck shell=sh disable=SC2034
# What the scripts in this folder share.

ROOT=${WORDTRAY_ROOT:-} # the tests' stand-in for /
BOOT=$ROOT/boot/firmware
CONFIG=$BOOT/wordtray
GAMES=$ROOT/var/lib
CARD_STATE=$GAMES/card
RUNTIME=$ROOT/run/wordtray

partition() {
    system=$(findmnt --noheadings --output SOURCE /)
    echo "${system%2}$1"
}

mount_boot() {
    mount -t vfat -o "$1,noatime,nodev,noexec,nosuid,umask=022" "$(partition 1)" "$BOOT"
}

# Runs a command with the FAT partition writable, having mended what a pulled plug left there.
with_boot_writable() {
    umount "$BOOT"
    fsck.vfat -a -w "$(partition 1)" || true
    status=0
    mount_boot rw && "$@" || status=$?
    umount "$BOOT" || true
    mount_boot ro
    return $status
}

# remember NAME TEXT: replaces a file in $CARD_STATE, whole or not at all.
remember() {
    printf %s "$2" >"$CARD_STATE/$1.new" && sync "$CARD_STATE/$1.new" &&
        mv "$CARD_STATE/$1.new" "$CARD_STATE/$1" && sync "$CARD_STATE"
}

# Leaves a problem, or a bad file's name, for the daemon to show: see wordtray/daemon/boot/card.
tell() {
    mkdir -p "$RUNTIME"
    echo "$1" >>"$RUNTIME/card-problems"
}

# Tells at this boot and at each later one, until wordtray-news.service knows that it was shown.
tell_until_shown() {
    tell "$1"
    : >"$CARD_STATE/news-$1" && sync "$CARD_STATE"
}
