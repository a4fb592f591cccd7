# shellcheck shell=bash disable=SC2154  # build.sh sources this, and sets the folders
# The layers that come from Debian. Sourced by build.sh.

SYSTEM_PACKAGES=systemd,systemd-sysv,udev,kmod,mount,python3,e2fsprogs,dosfstools,gpiod
SYSTEM_PACKAGES+=,device-tree-compiler
# Only unpacked: the card gets parts of these.
UNPACKED_PACKAGES=linux-image-arm64,raspi-firmware,busybox-static,python3-evdev

bootstrap() {
    local folder=$1 mirror
    mirror=$("$clone/tools/trixie" --mirror)
    mmdebstrap --mode=root --architectures=arm64 --components=main,non-free-firmware "${@:2}" \
        trixie "$folder" ${mirror:+"$mirror"}
}

make_system() {
    bootstrap "$1" --variant=essential --include="$SYSTEM_PACKAGES" --dpkgopt=force-unsafe-io \
        --dpkgopt='path-exclude=/usr/share/man/*' --dpkgopt='path-exclude=/usr/share/info/*' \
        --dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt='path-exclude=/usr/share/doc/*' \
        --dpkgopt='path-include=/usr/share/doc/*/copyright'
}

make_unpacked() {
    bootstrap "$1" --variant=extract --include="$UNPACKED_PACKAGES"
}
