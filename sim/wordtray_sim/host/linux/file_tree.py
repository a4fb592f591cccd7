"""The files of /dev, /proc and /sys by which a program knows a Pi and finds its devices."""

import ctypes
import os
import re
import struct
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from wordtray_sim.host.linux.open_files import OpenFile, OpenFiles
from wordtray_sim.host.linux.pi_models import PiModel
from wordtray_sim.host.linux.seccomp import Call, architecture, syscall

# On a real Pi these lead to real hardware, so they are ours even where we have none.
_OURS = re.compile(
    rb"/dev(/(gpiochip\d+|gpiomem\d*|i2c-\d+|spidev[\d.]+|mem|input(/.*)?))?"
    rb"|/proc/(cpuinfo|device-tree(/.*)?)|/sys/(dev/char/(254|89):.*|bus/gpio(/.*)?|class/(gpio|pwm).*)"
)
_GPIO_MAJOR, _I2C_MAJOR = 254, 89
_STAT_BYTES, _STATX_BYTES, _STATX_RDEV_OFFSET = 128, 256, 128  # the rest of a stat is padding


class _Shape(NamedTuple):
    """Which of a call's arguments is the path, and which the buffer for its answer."""

    path: int
    buffer: int | None = None
    buffer_bytes: int = 0  # 0: the result says how many


_SHAPES = {
    **dict.fromkeys(("open", "access"), _Shape(0)),
    **dict.fromkeys(("openat", "faccessat", "faccessat2"), _Shape(1)),
    **dict.fromkeys(("stat", "lstat"), _Shape(0, 1, _STAT_BYTES)),
    "newfstatat": _Shape(1, 2, _STAT_BYTES),
    "statx": _Shape(1, 4, _STATX_BYTES),
    "readlink": _Shape(0, 1),
    "readlinkat": _Shape(1, 2),
}


class FileTree:
    def __init__(
        self,
        root: Path,
        model: PiModel,
        devices: Mapping[str, Callable[[], OpenFile]],
        files: OpenFiles,
    ) -> None:
        self._root = root
        self._devices = {path.encode(): opener for path, opener in devices.items()}
        self._files = files
        self._describe(model)
        for entry in Path("/dev").iterdir():
            if not _OURS.fullmatch(bytes(entry)):
                self._place(entry).symlink_to(entry)
        for path in devices:
            self._place(path).touch()
            major, minor = _device_number(path.encode())
            if major == _GPIO_MAJOR:  # libgpiod checks this
                self._place(f"/sys/dev/char/{major}:{minor}/subsystem").symlink_to("/sys/bus/gpio")
        self._place("/sys/bus/gpio").mkdir()

    def serve(self, call: Call) -> int | None:
        """Return a call's result, or None if its path is not ours. Raises OSError as it would."""
        shape = _SHAPES[call.name]
        try:
            path = os.path.normpath(call.read_path(call.arguments[shape.path]))
        except OSError:
            return None
        if not _OURS.fullmatch(path):
            return None
        opener = self._devices.get(path)
        if opener and call.name.startswith("open"):
            return self._files.open(call, opener())
        arguments: list[object] = list(call.arguments)
        arguments[shape.path] = b"/dev/null" if opener else bytes(self._root) + path
        answer = ctypes.create_string_buffer(os.pathconf("/", "PC_PATH_MAX"))
        if shape.buffer is not None:
            arguments[shape.buffer] = answer
        result = syscall(architecture().calls[call.name], *arguments)
        if call.name.startswith("open"):
            try:
                return call.give(result)
            finally:
                os.close(result)
        if opener and call.name == "statx":
            struct.pack_into("II", answer, _STATX_RDEV_OFFSET, *_device_number(path))
        elif opener and shape.buffer_bytes:
            number = os.makedev(*_device_number(path))
            struct.pack_into("Q", answer, architecture().rdev_offset, number)
        if shape.buffer is not None:
            call.write(call.arguments[shape.buffer], answer.raw[: shape.buffer_bytes or result])
        return result

    def _describe(self, model: PiModel) -> None:
        cores = "".join(f"processor\t: {number}\n\n" for number in range(4))
        self._place("/proc/cpuinfo").write_text(
            f"{cores}Revision\t: {model.revision:x}\nSerial\t\t: {0:016}\nModel\t\t: {model.name}\n"
        )
        for name, texts in (("model", (model.name,)), ("compatible", model.compatible)):
            self._place(f"/proc/device-tree/{name}").write_text("".join(f"{t}\0" for t in texts))
        revision = self._place("/proc/device-tree/system/linux,revision")
        revision.write_bytes(model.revision.to_bytes(4))

    def _place(self, path: str | Path) -> Path:
        place = self._root / Path(path).relative_to("/")
        place.parent.mkdir(parents=True, exist_ok=True)
        return place


def _device_number(path: bytes) -> tuple[int, int]:
    return _GPIO_MAJOR if b"gpio" in path else _I2C_MAJOR, int(re.findall(rb"\d+", path)[-1])
