"""The daemon's UsbStick and the mount-stick script, joined as systemd joins them.

The disks are files that the real blkid reads. `mount` is a stand-in here, and real in tests/pi.
"""

import errno
import os
import shutil
import socket
import struct
import subprocess
import threading
from pathlib import Path

import pytest

from tests.systemd.tools import require
from wordtray.system.stick import StickError, StickFault
from wordtray.system.usb_stick import SOCKET, UsbStick

SCRIPT = Path(__file__).parents[2] / "systemd/mount-stick"
STAND_INS = {
    "mount": """[ -e "$WORDTRAY_ROOT/locked" ] && [ "$1" = --read-write ] && exit 32
        echo "${6#"$WORDTRAY_ROOT"} $7 $3 $1,$5" >"$WORDTRAY_ROOT/proc/mounts" """,
    "umount": ': >"$WORDTRAY_ROOT/proc/mounts"',
    "sync": '! [ -e "$WORDTRAY_ROOT/failing" ]',
}
# The fields of a boot sector by which blkid knows it.
FAT = struct.pack(
    "<3s8sHBHBHHBH30x8s448xH",
    *(b"\xeb\x3c\x90", b"MSDOS5.0", 512, 4, 1, 2, 512, 40000, 0xF8, 40, b"FAT16   ", 0xAA55),
)
NOISE = b"noise"


class Host:
    def __init__(self, root):
        self.root = root
        self.stick = UsbStick(root)
        for folder in ("bin", "dev", "proc", "run", "sys/block"):
            (root / folder).mkdir(parents=True)
        (root / "proc/mounts").touch()
        for name, script in STAND_INS.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (root / "bin" / name).chmod(0o755)
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(str(root / SOCKET))
        self.listener.listen()
        self.server = threading.Thread(target=self._serve)
        self.server.start()

    def _serve(self):
        path = f"{self.root}/bin:{os.environ['PATH']}:/usr/sbin"
        variables = {"WORDTRAY_ROOT": str(self.root), "PATH": path}
        while True:
            try:
                connection, _peer = self.listener.accept()
            except OSError:
                return
            with connection:
                subprocess.run([SCRIPT], stdin=connection, stdout=connection, env=variables)

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.server.join()
        self.listener.close()

    def plug(self, bus="usb1", **volumes):
        """Each volume is its first bytes and its size in sectors. The disk comes first."""
        disk = next(iter(volumes))
        (self.root / "sys/block" / disk).symlink_to(f"../devices/{bus}/{disk}")
        for name, (start, sectors) in volumes.items():
            folder = self.root / "sys/devices" / bus / disk / ("" if name == disk else name)
            folder.mkdir(parents=True)
            (folder / "size").write_text(f"{sectors}\n")
            (self.root / "dev" / name).write_bytes(start)
            os.truncate(self.root / "dev" / name, 40000 * 512)

    def unplug(self):
        for folder in ("sys/block", "dev"):
            shutil.rmtree(self.root / folder)

    @property
    def mounts(self):
        return (self.root / "proc/mounts").read_text().split()

    def fault(self, work=lambda: None, writable=False):
        with pytest.raises(StickError) as caught, self.stick.mounted(writable):
            work()
        return caught.value.fault


@pytest.fixture
def host(tmp_path_factory):
    require("flock", "/usr/sbin/blkid")
    host = Host(tmp_path_factory.mktemp("s"))  # a socket's path must be short
    yield host
    host.close()


@pytest.mark.parametrize("writable", [False, True])
def test_it_is_mounted_only_while_in_use_and_nothing_on_it_can_run(host, writable):
    host.plug(sda=(FAT, 100))
    assert host.stick.present()
    assert host.mounts == []
    with host.stick.mounted(writable) as folder:
        device, place, kind, options = host.mounts
        assert host.stick.present()
    assert (device, place, kind) == ("/dev/sda", str(folder), "vfat")
    mode = "--read-write" if writable else "--read-only"
    assert {mode, "noexec", "nosuid", "nodev"} <= set(options.split(","))
    assert host.mounts == []


def test_the_largest_fat_partition_is_taken(host):
    host.plug(sda=(NOISE, 1000), sda1=(FAT, 90), sda2=(FAT, 200), sda3=(NOISE, 600))
    with host.stick.mounted():
        assert host.mounts[0] == "/dev/sda2"


def test_the_systems_own_disk_an_empty_reader_and_a_disk_on_another_bus_are_no_sticks(host):
    host.plug(sda=(NOISE, 1000), sda1=(FAT, 500))
    (host.root / "proc/mounts").write_text("/dev/sda1 /boot/firmware vfat rw\n")
    host.plug(sdb=(FAT, 0))
    host.plug("ata1", sdc=(FAT, 100))
    assert not host.stick.present()
    assert host.fault() is StickFault.GONE


def test_another_format_is_unreadable(host):
    host.plug(sda=(NOISE, 100))
    assert host.fault() is StickFault.UNREADABLE


@pytest.mark.parametrize("trouble", ["locked", "failing", "full"])
def test_a_stick_that_does_not_take_what_is_written_says_so(host, trouble):
    def write():
        if trouble == "full":
            raise OSError(errno.ENOSPC, "full")

    host.plug(sda=(FAT, 100))
    (host.root / trouble).touch()
    assert host.fault(write, writable=True) is StickFault.UNWRITABLE
    assert host.mounts == []


@pytest.mark.parametrize("noticed", [False, True])
def test_one_that_is_pulled_out_in_use_is_gone_and_unmounted(host, noticed):
    def read():
        host.unplug()
        if noticed:
            raise OSError(errno.EIO, "no medium")

    host.plug(sda=(FAT, 100))
    assert host.fault(read) is StickFault.GONE
    assert host.mounts == []


@pytest.mark.parametrize(("request_", "answer"), [(b"ro\n", b"mounted\n"), (b"rw,exec\n", b"")])
def test_a_daemon_that_dies_or_asks_for_more_leaves_nothing_mounted(host, request_, answer):
    host.plug(sda=(FAT, 100))
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(host.root / SOCKET))
        connection.sendall(request_)
        assert connection.recv(100) == answer
    with host.stick.mounted():  # is served after it, and would find the disk in use
        pass
    assert host.mounts == []
