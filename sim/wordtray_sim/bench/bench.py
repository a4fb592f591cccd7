"""A wordtray board: its circuit's parts by tray, and its disk, USB keyboards and stick."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from wordtray_hw.board.model import Board
from wordtray_hw.drivers import calibration, keyboard_trays
from wordtray_hw.drivers.calibration import Calibration
from wordtray_hw.keys import DICE, PANEL_KEYS
from wordtray_sim.bench.board_netlist import board_netlist
from wordtray_sim.bench.breadboard import Breadboard
from wordtray_sim.models.as5600 import As5600
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.disk import Disk
from wordtray_sim.models.display import Display
from wordtray_sim.models.evdev import InputFolder, Label
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.matrix import KeyMatrix
from wordtray_sim.models.mcp23017 import Mcp23017
from wordtray_sim.models.signals import Led, Piezo
from wordtray_sim.models.stepper import Mechanism, Stepper
from wordtray_sim.models.tca9548a import Tca9548a
from wordtray_sim.models.usb_keyboard import STICKERS, UsbKeyboard
from wordtray_sim.models.usb_stick import UsbStick

T = TypeVar("T")

_USB_PORTS = {"a": "1.3", "b": "1.4"}
_POWER_BUTTON = Label("pwr_button", "gpio-keys/input0"), (116,)  # which must stay the system's


class Bench(Breadboard):
    def __init__(
        self,
        board: Board,
        clock: Clock,
        seed: int,
        mechanisms: Mapping[str, Mechanism] = {},
        harness: Harness | None = None,
    ) -> None:
        super().__init__(board_netlist(board, mechanisms), clock, seed, harness)
        self.board = board
        self.piezo = self.parts_of(Piezo)["piezo"]
        self.mux = self.parts_of(Tca9548a).get("mux")
        self.matrices = list(self.parts_of(KeyMatrix).values())
        self.oleds: dict[str, Display] = self._by_tray(Display)  # type: ignore[type-abstract]
        self.expanders = self._by_tray(Mcp23017)
        self.motors = self._by_tray(Stepper)
        self.sensors = self._by_tray(As5600)
        self.leds: dict[str, Led | UsbKeyboard] = {**self._by_tray(Led)}
        self.disk = Disk(clock.time, self.rng("disk"))
        self.stick = UsbStick()
        self.inputs = InputFolder(clock)
        self.inputs.add(*_POWER_BUTTON)
        self.keyboards: dict[str, UsbKeyboard] = {}
        self._usb_rng = self.rng("usb")
        for name, tray in board.trays.items() if board.has_keyboards else ():
            self.keyboards[name] = UsbKeyboard(self.inputs, _USB_PORTS[name])
            if tray.led_pin is None:
                self.leds[name] = self.keyboards[name]
        self._power_keyboards(False)

    def set_power(self, on: bool) -> None:
        super().set_power(on)
        self._power_keyboards(on)

    def _power_keyboards(self, on: bool) -> None:
        for keyboard in self._usb_rng.sample(list(self.keyboards.values()), len(self.keyboards)):
            keyboard.set_power(on)  # they are found in any order
        self.inputs.finish_udev()

    def _by_tray(self, kind: type[T]) -> dict[str, T]:
        return {name.partition(".")[0]: model for name, model in self.parts_of(kind).items()}

    def require_key(self, panel: str, key: str) -> None:
        if not (self.keyboards and key in PANEL_KEYS.get(panel, ())):
            self.matrix_of(panel, key)

    def matrix_of(self, panel: str, key: str) -> KeyMatrix:
        for matrix in self.matrices:
            if (panel, key) in matrix.places:
                return matrix
        raise ValueError(f'this board has no key "{key}" on "{panel}"')

    def set_key(self, panel: str, key: str, down: bool) -> None:
        self.require_key(panel, key)
        if self.keyboards:
            self._keyboard_of(panel).set_keys(STICKERS.get(key, key), down=down)
        else:
            self.matrix_of(panel, key).set_key((panel, key), down)

    def weld_keys(self, panel: str, keys: Sequence[str], closed: bool) -> None:
        if self.keyboards:
            self._keyboard_of(panel).weld(*(STICKERS.get(key, key) for key in keys), down=closed)
        else:
            for key in keys:
                self.matrix_of(panel, key).weld((panel, key), closed)

    def _keyboard_of(self, panel: str) -> UsbKeyboard:
        """Return a tray's keyboard, or for the dice either one that works."""
        if panel == DICE:
            return min(self.keyboards.values(), key=lambda it: it.coveted or not it.port)
        return self.keyboards[panel]

    def calibrate_once(self, state_dir: Path) -> None:
        """Leave the files that the builder's first run would have, unless they are there."""
        if self.keyboards and not (state_dir / keyboard_trays.FILE_NAME).exists():
            known = {
                tray: keyboard_trays.Identity(keyboard.model, "", keyboard.place)
                for tray, keyboard in self.keyboards.items()
            }
            with contextlib.suppress(OSError):
                keyboard_trays.save_assignment(state_dir, known)
        if self.motors and not (state_dir / calibration.FILE_NAME).exists():
            with contextlib.suppress(OSError):  # then the board says that it is not calibrated
                calibration.save_calibrations(state_dir, self.true_calibrations())

    def true_calibrations(self) -> dict[str, Calibration]:
        """Return what a faultless calibration of these dials would find."""
        return {
            name: Calibration(
                zero_degrees=motor.mechanism.magnet_degrees % 360,
                sensor_direction=motor.mechanism.sensor_direction,
                motor_direction=motor.mechanism.direction,
                steps_per_turn=motor.mechanism.steps_per_turn,
                backlash_degrees=motor.mechanism.backlash_degrees,
            )
            for name, motor in self.motors.items()
        }
