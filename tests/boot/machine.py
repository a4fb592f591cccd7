"""A QEMU machine with its own copy of an image's disks, and no network."""

import json
import shutil
import socket
import subprocess
import time

from tests.boot.image import output_of

PATIENCE_S = 1800  # only ends a hang; an upgrade under software emulation takes minutes
# On a busy host, the disks can take longer to appear than the 90 s that systemd waits.
KERNEL_OPTIONS = "root=/dev/vda rw console=ttyS0 panic=-1 systemd.default_device_timeout_sec=900"


class Machine:
    def __init__(self, image, folder):
        self.image = image
        self.root_disk = folder / "root.qcow2"
        self.boot_disk = folder / "boot.img"
        self.stick = folder / "stick.img"
        self.console = folder / "console.log"
        self.qemu = None

    @property
    def is_on(self):
        return self.qemu is not None and self.qemu.poll() is None

    def insert_fresh_disks(self):
        self.pull_plug()
        backing = ("-F", "raw", "-b", self.image.root_disk)
        output_of("qemu-img", "create", "-f", "qcow2", *backing, self.root_disk)
        shutil.copy(self.image.boot_disk, self.boot_disk)
        self.stick.unlink(missing_ok=True)
        output_of("mkfs.vfat", "-C", self.stick, "8192")

    def boot(self):
        """Returns when systemd has finished starting up."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            ours.settimeout(PATIENCE_S)
            self.agent = ours.makefile("rw")
            self.qemu = subprocess.Popen(self._command(theirs.fileno()), pass_fds=[theirs.fileno()])
        assert self._receive() == "hello"
        self.attempt("systemctl is-system-running --wait")

    def _command(self, agent_fd):
        options = {
            "-machine": "accel=tcg",
            "-cpu": "max",  # lgpio's x86-64 wheel uses instructions that the default CPU lacks
            "-m": "512",  # as a Pi Zero 2 W
            "-nic": "none",
            "-display": "none",
            "-serial": f"file:{self.console}",
            "-kernel": self.image.kernel,
            "-initrd": self.image.initrd,
            "-append": KERNEL_OPTIONS,
            "-chardev": f"socket,id=agent,fd={agent_fd}",
        }
        return [
            *("qemu-system-x86_64", "-nodefaults", "-no-reboot"),
            *(word for option in options.items() for word in option),
            *("-drive", f"file={self.root_disk},format=qcow2,if=virtio"),
            *("-drive", f"file={self.boot_disk},format=raw,if=virtio"),
            *("-drive", f"file={self.stick},format=raw,if=none,id=stick"),
            *("-device", "qemu-xhci", "-device", "usb-storage,drive=stick"),
            *("-device", "virtio-serial", "-device", "virtserialport,chardev=agent,name=agent"),
        ]

    def pull_plug(self):
        """Whatever the guest has not written to its disks is lost."""
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()
            self.agent.close()
            self.qemu = None

    def send(self, **request):
        print(json.dumps(request), file=self.agent, flush=True)

    def _receive(self):
        line = self.agent.readline()
        assert line, f"the machine has stopped; see {self.console}"
        return json.loads(line)

    def attempt(self, command):
        self.send(run=command)
        reply = self._receive()
        return reply["exit"], reply["output"].strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"{command}:\n{output}"
        return output

    def service(self, name):
        return self.run(f"systemctl show --value --property={name} wordtray.service")

    def board(self, **request):
        self.send(**request)
        reply = self._receive()
        assert "error" not in reply, f"{reply}\n{self.run('journalctl -n 40 -u wordtray')}"
        return reply

    def press(self, tray, *keys):
        self.board(press=tray, keys=keys)

    def look(self, tray):
        self.press(tray)  # no keys: only waits until the board is at rest
        return self.board(look=tray)

    def wait_until(self, command):
        deadline = time.monotonic() + PATIENCE_S
        while self.attempt(command)[0]:
            assert time.monotonic() < deadline, f"never true: {command}"
            time.sleep(1)
