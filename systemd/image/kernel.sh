# shellcheck shell=bash disable=SC2154  # build.sh sources this, and sets the folders
# The layer with Debian's kernel: boot/ is for the FAT partition, root/ for the system's.

DEVICE_TREES=(bcm2837-rpi-{zero-2-w,3-a-plus,3-b,3-b-plus} bcm2711-rpi-{4-b,400})
# With all that they depend on. No radio, sound or graphics: they would only slow the boot.
# Some needs are in no list of dependencies: ext4's for crc32c, FAT's for nls, usb-storage's for
# sd_mod, and raspberrypi-cpufreq's for cpufreq-dt, without which a Pi stays at 600 MHz.
KEPT_MODULES='^kernel/(fs/(erofs|ext4|exfat|fat|nls)/|crypto/crc32c|drivers/(hid/(usbhid/|hid)'
KEPT_MODULES+='|input/evdev|usb/(dwc2/|host/xhci-pci|phy/phy-generic|storage/(usb-storage|uas))'
KEPT_MODULES+='|scsi/sd_mod|i2c/i2c-dev|leds/leds-gpio|cpufreq/cpufreq-dt\.'
KEPT_MODULES+='|(i2c/busses|char/hw_random|mmc/host|thermal/broadcom|watchdog|cpufreq|reset)/'
KEPT_MODULES+='[^/]*(bcm2835|bcm2711|iproc|raspberrypi)|mmc/core/|regulator/(fixed|gpio-reg)))'
# Random numbers, each of which is slow to make until the kernel has had a seed from these.
INITRD_MODULES=(bcm2835_rng iproc_rng200)
# The SD slot of a Zero 2 W or 3; that of a 4, and its two regulators; the system's file system.
INITRD_MODULES+=(bcm2835 sdhci_iproc fixed gpio_regulator erofs)
# The watchdog, which systemd opens at its start, and the bus. They load while the card wakes.
INITRD_MODULES+=(bcm2835_wdt i2c_bcm2835 i2c_dev)

make_kernel() {
    local version name
    version=$(basename "$unpacked"/usr/lib/modules/*)
    mkdir -p "$1/boot" "$1/root/usr/share/doc"
    cp "$unpacked/boot/vmlinuz-$version" "$1/boot/vmlinuz"
    cp "$unpacked"/usr/lib/raspi-firmware/{bootcode.bin,{start,start4}.elf,{fixup,fixup4}.dat} "$1/boot"
    cp "$unpacked/usr/share/doc/raspi-firmware/copyright" "$1/boot/LICENCE-firmware.txt"
    cp -r "$unpacked"/usr/share/doc/{"linux-image-$version",busybox-static} "$1/root/usr/share/doc"
    for name in "${DEVICE_TREES[@]}"; do
        cp "$unpacked/usr/lib/linux-image-$version/broadcom/$name.dtb" "$1/boot"
        # Without the alias the header's bus is numbered by the order of probing; Blinka wants 1.
        fdtput -t s "$1/boot/$name.dtb" /aliases i2c1 /soc/i2c@7e804000
        # The kit's speed, so that most cards need no second boot (see apply-board).
        fdtput -t u "$1/boot/$name.dtb" i2c1 clock-frequency 400000
    done
    mend_zero_2_w "$1/boot/bcm2837-rpi-zero-2-w.dtb"
    copy_modules "$version" "$1/root"
    make_initrd "$version" "$1/root" >"$1/boot/initrd.img"
}

mend_zero_2_w() {
    # Its tree alone makes outputs of GPIO 4 to 11, which would fight the keys until the daemon starts.
    fdtput --delete "$1" /soc/gpio@7e200000 pinctrl-0 pinctrl-names
    # As "otg", the port is a host only behind a plug that grounds its ID pin, and not all hubs do.
    fdtput -t s "$1" /soc/usb@7e980000 dr_mode host
}

# Unpacked, as the partition is compressed already.
copy_modules() {
    local all=$work/modules/lib/modules/$1 kept=$2/usr/lib/modules/$1
    mkdir -p "$(dirname "$all")" "$kept"
    cp -al "$unpacked/usr/lib/modules/$1" "$all"
    depmod --basedir "$work/modules" "$1"
    cp "$all"/modules.{builtin,builtin.modinfo,order} "$kept"
    grep -E "$KEPT_MODULES" "$all/modules.dep" | tr -d : | tr ' ' '\n' | sort -u |
        (cd "$all" && xargs cp --parents --target-directory="$kept")
    find "$kept" -name '*.xz' -exec unxz {} +
    # Nothing checks the kernel beside them, so their signatures would cost time and prove nothing.
    find "$kept" -name '*.ko' -exec sed -i '$ s/~Module signature appended~$//' {} +
    depmod --basedir "$2/usr" "$1"
}

make_initrd() {
    local folder=$work/initrd module
    mkdir -p "$folder"/{bin,dev,modules,system}
    install "$here/init" "$folder"
    install "$unpacked/usr/bin/busybox" "$folder/bin"
    modprobe --config /dev/null --dirname "$2/usr" --set-version "$1" --show-depends \
        --all "${INITRD_MODULES[@]}" | awk '$1 == "insmod" && !seen[$2]++ { print $2 }' |
        while read -r module; do
            cp "$module" "$folder/modules"
            basename "$module"
        done >"$folder/modules/order"
    (cd "$folder" && find . | cpio --quiet --create --format=newc)
}
