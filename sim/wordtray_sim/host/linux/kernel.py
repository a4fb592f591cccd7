"""The kernel's part: which of a program's system calls goes to which simulated device."""

import asyncio
import contextlib
import errno
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.host.linux import gpio_chip, i2c_dev
from wordtray_sim.host.linux.file_tree import FileTree
from wordtray_sim.host.linux.open_files import OpenFile, OpenFiles
from wordtray_sim.host.linux.pi_models import PiModel
from wordtray_sim.host.linux.seccomp import Call, waiting_calls
from wordtray_sim.host.linux.square_waves import meter_leds_and_buzzers
from wordtray_sim.models.errors import MisuseError, NotModelledError

IOCTL_TYPES = (gpio_chip.IOCTL_TYPE, i2c_dev.IOCTL_TYPE)
CALLS_IN_A_ROW = 16  # before the loop has its turn
OTHER_CHIP_LINES = 8
FIRST_OTHER_CHIP = 10  # on a Pi 5; on the others they follow the header's


class Kernel:
    def __init__(self, bench: Breadboard, model: PiModel, chip_number: int, scratch: Path) -> None:
        self.device_calls = 0  # without those that set pins, which a tone makes by the thousand
        self.failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._files = files = OpenFiles()
        bench.bus.sends_empty_messages = model.sends_empty_messages
        self._warner = bench.warner
        asyncio.get_running_loop().set_exception_handler(self._stop_for_harm)
        meter_leds_and_buzzers(bench)
        first = FIRST_OTHER_CHIP if model.gpio_label == "pinctrl-rp1" else 0
        free = (number for number in range(first, first + 4) if number != chip_number)
        chips = [(chip_number, model.gpio_label, model.gpio_lines, bench.pins)]
        others = [(next(free), label, OTHER_CHIP_LINES, None) for label in model.other_chips]
        devices: dict[str, Callable[[], OpenFile]] = {}
        for number, label, lines, pins in (*chips, *others):
            chip = gpio_chip.GpioChip(f"gpiochip{number}", label, lines, pins, bench.clock, files)
            devices[f"/dev/{chip.name}"] = chip.open
        if not bench.bus.missing:
            devices["/dev/i2c-1"] = lambda: i2c_dev.I2cFile(bench.bus)
        self._tree = FileTree(scratch, model, devices, files)

    def serve(self, listener: int) -> None:
        """Answer the calls that wait. One that does harm is never answered, and sets `failure`."""
        for call in waiting_calls(listener, CALLS_IN_A_ROW):
            try:
                result, number = self._result(call), 0
            except OSError as error:
                result, number = None, error.errno or errno.EIO
            except NotModelledError as error:
                self._warner.object(error)
                result, number = None, errno.EOPNOTSUPP
            except Exception as error:
                self._fail(error)
                return
            with contextlib.suppress(FileNotFoundError):  # it was killed meanwhile
                call.answer(result, number)

    def close(self) -> None:
        self._files.close()

    def _fail(self, error: Exception) -> None:
        if not self.failure.done():
            self.failure.set_exception(error)

    def _stop_for_harm(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Stop the program also for harm that a press or a bounce does, between its calls."""
        if isinstance(error := context.get("exception"), MisuseError):
            self._fail(error)
        else:
            loop.default_exception_handler(context)

    def _result(self, call: Call) -> int | None:
        if call.name not in ("ioctl", "read", "write"):
            return self._tree.serve(call)
        descriptor, second, third = call.arguments[:3]
        file = self._files.find(call, descriptor & 0xFFFFFFFF)
        if file is None or (call.name != "ioctl" and not file.watched):
            return None
        self.device_calls += second & 0xFFFF != gpio_chip.IOCTL_TYPE << 8 | gpio_chip.SET_VALUES
        if call.name == "ioctl":
            return file.ioctl(call, second & 0xFFFFFFFF, third)
        if call.name == "write":
            return file.write(call.read(second, third))
        data = file.read(third)
        call.write(second, data)
        return len(data)
