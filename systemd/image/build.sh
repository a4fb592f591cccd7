#!/bin/bash
# Builds the SD card image from Debian's arm64 packages and this clone: build.sh OUTPUT.img.xz
#
# Each layer is kept in ~/.cache/wordtray/image under a hash of what goes into it. Delete that
# folder to take Debian's and PyPI's newest packages.
set -euo pipefail
shopt -s inherit_errexit
umask 022
PATH=$PATH:/usr/sbin:/sbin
# The oldest Pi's. QEMU's default has pointer authentication, which is very slow to emulate.
export QEMU_CPU=cortex-a53

here=$(dirname "$(readlink -f "$0")")
clone=$(dirname "$(dirname "$here")")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/wordtray/image
work=$cache/work
HOST_PACKAGES=(arch-test bubblewrap cpio device-tree-compiler dosfstools e2fsprogs erofs-utils fdisk
    kmod mmdebstrap mtools qemu-user-static systemd xz-utils)

# shellcheck source-path=SCRIPTDIR
{
    . "$here/debian.sh"
    . "$here/kernel.sh"
    . "$here/program.sh"
    . "$here/partitions.sh"
}

fail() {
    echo "make image: $1" >&2
    exit 2
}

prepare_host() {
    if ! dpkg --status "${HOST_PACKAGES[@]}" >/dev/null 2>&1; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -qq \
            --no-install-recommends "${HOST_PACKAGES[@]}"
    fi
    # Where systemd does not run, as in a container, nothing has registered QEMU for arm64 programs.
    if ! arch-test arm64 >/dev/null; then
        mountpoint -q /proc/sys/fs/binfmt_misc || mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
        /usr/lib/systemd/systemd-binfmt /usr/lib/binfmt.d/qemu-aarch64.conf
        arch-test arm64 >/dev/null || fail "this machine cannot run arm64 programs through QEMU"
    fi
}

# layer NAME INPUT...: prints the folder that make_NAME fills, and calls that if the inputs are new.
layer() {
    local folder
    folder=$cache/$1-$({ declare -f "make_$1" && echo "${@:2}"; } | sha256sum | cut -c 1-12)
    if [[ ! -d $folder ]]; then
        echo "==> Making the layer \"$1\"" >&2
        rm -rf --one-file-system "$cache/$1"-*
        "make_$1" "$folder.new" >&2
        mv "$folder.new" "$folder"
    fi
    echo "$folder"
}

(($# == 1)) || fail "usage: build.sh OUTPUT.img.xz"
((EUID == 0)) || fail "this needs root, to run arm64 programs in a chroot: sudo make image"
prepare_host
mkdir -p "$cache" "$(dirname "$1")"
exec 9>"$cache/lock"
flock 9
rm -rf --one-file-system "$work"
mkdir "$work"

system=$(layer system "$SYSTEM_PACKAGES")
unpacked=$(layer unpacked "$UNPACKED_PACKAGES" "$system")
kernel=$(layer kernel "$unpacked" "$(cat "$here/kernel.sh" "$here/init")")
libraries=$(layer libraries "$unpacked" "$(requirements)" "$(declare -f compile)")

echo "==> Putting the program in"
assemble_root "$work/root"
assemble_boot "$work/boot"
echo "==> Packing the card"
pack_card "$work/root" "$work/boot" "$work/card.img"
xz -1 --threads=0 --stdout "$work/card.img" >"$1.new"
mv "$1.new" "$1"
rm -rf --one-file-system "$work"
echo "$1: $(($(stat -c %s "$1") / 1000000)) MB"
