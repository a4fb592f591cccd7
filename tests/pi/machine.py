"""QEMU's raspi3b with a card in its slot and a board of chip models on its header.

Time is the guest's own: one nanosecond for each instruction, on all four cores together, and no
waiting while it idles. So a busy host changes no result, and the models keep their true speed.
"""

import contextlib
import os
import re
import signal
import socket
import struct
import subprocess
from pathlib import Path

from tests.pi.card import output_of
from tests.pi.header import TICK, GuestClock, Header
from tests.pi.keyboard import Keyboard
from tests.support import choose
from wordtray_hw.board.loader import load_board
from wordtray_sim.bench.bench import Bench
from wordtray_sim.bench.faults import Faults
from wordtray_sim.models.usb_keyboard import STICKERS
from wordtray_sim.table.controls import Tray

CLONE = Path(__file__).parents[2]
QEMU = (CLONE / "tools/trixie", "qemu-system-arm,qemu-utils")
DEVICE_TREE = "bcm2837-rpi-3-b.dtb"
PI_3B_REVISION = "a02082"
CORE_HERTZ = 400_000_000  # what QEMU's clock manager tells the kernel; config.txt is not read
HOST_PATIENCE_S = 600  # only ends a hang of QEMU itself
PATIENCE_S = 30
LOOK_S = 0.1
HOLD_S = 0.08
PAUSE_S = 0.15
WRITE = struct.Struct("=qQ")  # in the log of writes: where, and how many bytes follow
DAEMON = "$(systemctl show --value -p MainPID wordtray)"  # for `shell`


class PowerOffError(Exception):
    """QEMU has ended."""


class EmulatedPi:
    def __init__(self, card, peripherals, folder, board="reference"):
        self.card = card
        self.bench = Bench(load_board(board), GuestClock(), seed=1)
        self.trays = {name: Tray(name, self.bench, self._tap, lambda: True) for name in "ab"}
        self.a, self.b = self.trays.values()
        self.faults = Faults(self.bench)
        self.pause_s = PAUSE_S  # after each key
        self.header = None
        self.keyboards = {}
        self.usb_ports = {"a": "1.2", "b": "1.3"} if self.bench.board.has_keyboards else {}
        self._log = folder / "console.log"
        self._log.touch()
        self._log_start = 0
        self._write_log = folder / "writes.log"
        self.folder = folder
        self._peripherals = peripherals
        self._qemu = None

    def plug_in(self):
        self.pull_plug()
        self.bench.set_power(True)
        self._log_start = self._log.stat().st_size
        wires, their_wires = socket.socketpair()
        their_typing, self._typing = os.pipe()
        self._monitor, their_monitor = socket.socketpair()
        wires.settimeout(HOST_PATIENCE_S)
        self.header = Header(self.bench, wires)
        self.keyboards = {tray: Keyboard(port) for tray, port in self.usb_ports.items()}
        fds = [their_wires.detach(), their_typing, their_monitor.detach()]
        fds += [keyboard.qemu_fd for keyboard in self.keyboards.values()]
        self._qemu = subprocess.Popen(
            self._command(*fds[:3]), pass_fds=fds, cwd=self.folder, process_group=0
        )
        for fd in fds:
            os.close(fd)

    def _load_as_firmware(self):
        """QEMU cannot run the Pi's firmware, so this does its part, from the card's own files."""
        config = self.card.get("config.txt").decode()
        names = {
            "-kernel": re.search(r"^kernel=(\S+)", config, re.M)[1],
            "-initrd": re.search(r"^initramfs (\S+)", config, re.M)[1],
            "-dtb": DEVICE_TREE,
        }
        for name in names.values():
            (self.folder / name).write_bytes(self.card.get(name))
        tree = self.folder / DEVICE_TREE
        output_of("fdtput", "-p", "-tx", tree, "/system", "linux,revision", PI_3B_REVISION)
        # A raspi3b cannot be given less than 1 GB. This is a Zero 2 W's 512 MB less gpu_mem.
        memory = 512 - int(re.search(r"^gpu_mem=(\d+)", config, re.M)[1])
        return {
            **names,
            "-append": f"{self.card.get('cmdline.txt').decode().strip()} mem={memory}M",
        }

    def _command(self, wires_fd, typing_fd, monitor_fd):
        options = {
            "-machine": "raspi3b",
            "-icount": "shift=0,sleep=off",
            "-display": "none",
            # Without flushes: what QEMU has written outlasts QEMU anyway.
            "-drive": f"file={self.card.path},format=raw,if=sd,cache=unsafe",
            "-chardev": f"file,id=tty,path={self._log},append=on,input-path=/dev/fd/{typing_fd}",
            **self._load_as_firmware(),
        }
        return [
            *(*QEMU, "env", f"LD_PRELOAD={self._peripherals}"),
            *(f"HEADER_SOCKET={wires_fd}", f"CORE_HERTZ={CORE_HERTZ}"),
            f"WRITE_LOG={self._write_log}",
            *("qemu-system-aarch64", "-no-reboot", "-serial", "null", "-serial", "chardev:tty"),
            *("-chardev", f"socket,id=monitor,fd={monitor_fd}", "-mon", "monitor"),
            *(word for option in options.items() for word in option),
            *(("-device", "usb-hub,port=1") if self.keyboards else ()),  # as a Pi 3 B has
            *(word for keyboard in self.keyboards.values() for word in keyboard.qemu_options()),
        ]

    def pull_plug(self):
        if self._qemu:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._qemu.pid, signal.SIGKILL)
            self._qemu.wait()
            self._qemu = None
            os.close(self._typing)
            for connection in (self.header, self._monitor, *self.keyboards.values()):
                connection.close()
            self.bench.set_power(False)

    @property
    def console(self):
        """Of this boot; console.log has them all."""
        return self._log.read_bytes()[self._log_start :].decode(errors="replace").replace("\r", "")

    @property
    def seconds(self):
        return self.header.seconds

    @property
    def bus_hertz(self):
        """From the divider that the kernel's driver has set."""
        return CORE_HERTZ / self.header.bus_divider

    def writes(self):
        """Returns the place and bytes of each write to a disk in this boot, in order."""
        found = []
        with self._write_log.open("rb") as log:
            while start := log.read(WRITE.size):
                offset, size = WRITE.unpack(start)
                found.append((offset, log.read(size)))
        return found

    def advance(self, seconds):
        until = self.seconds + seconds
        try:
            while self.seconds < until:
                if self.header.serve() == TICK:
                    for keyboard in self.keyboards.values():
                        keyboard.serve()
        except ConnectionError:
            raise PowerOffError(self.console[-2000:]) from None

    def wait_until(self, condition, step_s=LOOK_S, patience_s=PATIENCE_S):
        deadline = self.seconds + patience_s
        while not (result := condition()):
            assert self.seconds < deadline, (self.text("a"), self.text("b"), self.console[-2000:])
            self.advance(step_s)
        return result

    def text(self, tray):
        return " ".join(self.trays[tray].oled.text())

    def wait_for(self, text, trays="ab"):
        self.wait_until(lambda: all(text in self.text(tray) for tray in trays))

    def ask_to_switch_off(self):
        self.a.press("MENU", "LEFT")
        for label in ("Switch off", "Yes"):
            choose(self.a, label)

    def switch_off(self):
        self.ask_to_switch_off()
        assert self.wait_for_halt() == "reboot: Power down"

    def wait_for_halt(self):
        """Returns the kernel's last words."""
        with contextlib.suppress(PowerOffError):
            self.wait_until(lambda: False)
        self.pull_plug()
        return self.console.strip().rpartition("] ")[2]

    def wait_for_restart(self):
        """As when the bus speed has changed."""
        assert self.wait_for_halt() == "reboot: Restarting system"
        self.plug_in()

    def strike(self, tray, *legends):
        """Presses keys of a USB keyboard together."""
        self.keyboards[tray].hold_only(*legends)
        self.advance(HOLD_S)
        self.keyboards[tray].hold_only()
        self.advance(self.pause_s)

    def plug_stick(self, disk):
        """Plugs in QEMU's USB disk, with this file for its sectors."""
        port = "1.5" if self.keyboards else "1"
        self._monitor.sendall(
            f"drive_add 0 if=none,id=disk,format=raw,cache=unsafe,file={disk}\n"
            f"device_add usb-storage,id=stick,drive=disk,removable=on,port={port}\n".encode()
        )

    def unplug_stick(self):
        self._monitor.sendall(b"device_del stick\n")

    def _tap(self, panel, key):
        if self.keyboards:
            self.strike(panel, STICKERS.get(key, key))
            return
        self.bench.set_key(panel, key, True)
        try:
            self.advance(HOLD_S)
        finally:
            self.bench.set_key(panel, key, False)
        self.advance(self.pause_s)

    def shell(self, command):
        """Runs a line in the shell of `Card.open_shell`, and returns its output."""
        start = len(self.console)
        os.write(self._typing, f"echo BEG''IN; ({command}) 2>&1 | cat; echo E''ND\n".encode())
        pattern = re.compile(r"BEGIN\n(.*)END\n", re.S)
        return self.wait_until(lambda: pattern.search(self.console, start))[1].strip()
