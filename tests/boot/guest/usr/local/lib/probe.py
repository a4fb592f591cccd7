"""Run in place of the daemon: loads the libraries that only a Pi uses, and tries the walls."""

import errno
import importlib
import json
import os
import socket
from pathlib import Path


def outcome(action):
    try:
        action()
    except OSError as error:
        return errno.errorcode[error.errno]
    return "ok"


def opening(path):
    return outcome(lambda: os.close(os.open(path, os.O_RDWR)))


def stick_files():
    """Writes a file to the stick, and lists it from a second mount."""
    stick = importlib.import_module("wordtray.system.usb_stick").UsbStick()
    with stick.mounted(writable=True) as folder:
        (folder / "Año 3.txt").touch()
    with stick.mounted() as folder:
        return [path.name for path in folder.iterdir()]


# On a Pi, and only there, Blinka loads gpiod.
os.environ.update(BLINKA_FORCEBOARD="RASPBERRY_PI_4B", BLINKA_FORCECHIP="BCM2XXX")
for module in (
    "board",
    "busio",
    "adafruit_ssd1306",
    "wordtray.cli.hardware",
    "wordtray_hw.runtime.gpiod_pins",
    "evdev",
):
    importlib.import_module(module)

report = {
    "stick": stick_files(),
    "bus": opening(next(Path("/dev").glob("i2c-*"))),
    "other device": opening("/dev/fuse"),  # mode 0666: only the device policy can refuse it
    "network": outcome(socket.socket),
    "boot partition": outcome(Path("/boot/firmware/wordtray/new").touch),
    "cpuinfo": outcome(Path("/proc/cpuinfo").read_text),
}
Path("probe.json").write_text(json.dumps(report))
