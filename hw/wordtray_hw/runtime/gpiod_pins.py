"""A gpiozero pin factory over gpiod, which installs without a compiler and runs no thread.

It has levels, pulls and PWM. Edges are left to `gpiod_lines`.
"""

import contextlib
import subprocess
import sys

import gpiod
from gpiod.line import Bias, Direction, Value
from gpiozero import PinInfo, PinSetInput
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from wordtray_hw.runtime import square_wave

CONSUMER = "wordtray"

_BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}


class GpiodFactory(LocalPiFactory):  # type: ignore[misc]
    def __init__(self, chip: int) -> None:
        super().__init__()
        self.chip = chip
        self.device = gpiod.Chip(f"/dev/gpiochip{chip}")
        self.pin_class = GpiodPin

    def pin(self, name: int) -> "GpiodPin":
        pin: GpiodPin = super().pin(name)
        if pin.closed:  # by the last device that used it
            pin.claim()
        return pin

    def close(self) -> None:
        super().close()
        self.device.close()


class GpiodPin(LocalPiPin):  # type: ignore[misc]
    """Holds its line from when it is made until it is closed, and leaves it an input."""

    def __init__(self, factory: GpiodFactory, info: PinInfo) -> None:
        super().__init__(factory, info)
        self._wave: _SquareWave | None = None
        self.claim()

    @property
    def closed(self) -> bool:
        return not self._line

    def claim(self) -> None:
        self._function, self._pull = "input", "floating"
        self._hertz: float | None = None
        self._duty = 0.0
        settings = gpiod.LineSettings(Direction.INPUT, bias=Bias.DISABLED)
        self._line = self.factory.device.request_lines({self._number: settings}, CONSUMER)

    def close(self) -> None:
        if self._wave:
            self._wave.close()
            self._wave = None
        if not self.closed:
            self.input_with_pull("floating")
            self._line.release()

    def output_with_state(self, state: float) -> None:
        """Become an output at that level in one step, so that the reset line does not dip."""
        self._configure(gpiod.LineSettings(Direction.OUTPUT, output_value=Value(int(bool(state)))))
        self._function = "output"

    def input_with_pull(self, pull: str) -> None:
        self._configure(gpiod.LineSettings(Direction.INPUT, bias=_BIASES[pull]))
        self._function, self._pull = "input", pull

    def _configure(self, settings: gpiod.LineSettings) -> None:
        self._line.reconfigure_lines({self._number: settings})

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        self.output_with_state(False) if value == "output" else self.input_with_pull(self._pull)

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        self.input_with_pull(value)

    def _get_state(self) -> float:
        return self._duty if self._hertz else self._line.get_value(self._number).value

    def _set_state(self, value: float) -> None:
        if self._function != "output":
            raise PinSetInput(f"cannot set the state of the input {self!r}")
        if self._hertz:
            self._duty = value
            self._set_frequency(self._hertz)
        else:
            self._line.set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_frequency(self) -> float | None:
        return self._hertz

    def _set_frequency(self, value: float | None) -> None:
        """Set the PWM's frequency. Even None starts its process, ready for the first note."""
        self._hertz, self._duty = value, self._duty if value else 0.0
        self._wave = self._wave or _SquareWave(self._line.fd)
        self._wave.order(value or 0, self._duty)

    def _set_when_changed(self, value: object) -> None:
        if value is not None:
            raise NotImplementedError("this pin factory reports no edges")


class _SquareWave:
    """A process that runs `square_wave` on a line."""

    def __init__(self, line: int) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", square_wave.__file__, str(line)],
            stdin=subprocess.PIPE,
            bufsize=0,
            pass_fds=[line],
            process_group=0,  # Ctrl-C is for the daemon, whose end also ends this
        )

    def order(self, hertz: float, duty: float) -> None:
        assert self._process.stdin
        with contextlib.suppress(BrokenPipeError):  # systemd stops both processes at once
            self._process.stdin.write(square_wave.ORDER.pack(hertz, duty))

    def close(self) -> None:
        self._process.communicate()
