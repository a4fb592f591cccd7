"""A whole board of models, built and wired as its description says."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from wordtray_hw.board import header
from wordtray_hw.board.model import Board
from wordtray_hw.board.wires import GND, V3, V5, joints, wires
from wordtray_hw.drivers import calibration, keyboard_trays
from wordtray_hw.drivers.calibration import Calibration
from wordtray_hw.keys import DICE, PANEL_KEYS
from wordtray_sim.models.as5600 import As5600
from wordtray_sim.models.chip import Chip
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.disk import Disk
from wordtray_sim.models.display import Display
from wordtray_sim.models.evdev import InputFolder, Label
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.i2c import I2cBus
from wordtray_sim.models.matrix import KeyMatrix
from wordtray_sim.models.mcp23017 import Mcp23017
from wordtray_sim.models.pi_pins import PiPins
from wordtray_sim.models.sh1106 import Sh1106
from wordtray_sim.models.signals import Led, Piezo
from wordtray_sim.models.ssd1306 import Ssd1306
from wordtray_sim.models.ssd1309 import Ssd1309
from wordtray_sim.models.stepper import Mechanism, Stepper
from wordtray_sim.models.tca9548a import Tca9548a
from wordtray_sim.models.usb_keyboard import STICKERS, UsbKeyboard
from wordtray_sim.models.usb_stick import UsbStick

_DISPLAYS: dict[str, type[Display]] = {"ssd1306": Ssd1306, "ssd1309": Ssd1309, "sh1106": Sh1106}
# Not seeded: a state folder's calibration must fit whichever run opens it next.
_STOCK_MECHANISMS = {"a": Mechanism(magnet_degrees=137.0), "b": Mechanism(magnet_degrees=291.0)}
_USB_PORTS = {"a": "1.3", "b": "1.4"}
_POWER_BUTTON = Label("pwr_button", "gpio-keys/input0"), (116,)  # which must stay the system's


class Bench:
    def __init__(
        self,
        board: Board,
        clock: Clock,
        seed: int,
        mechanisms: Mapping[str, Mechanism] = {},
        harness: Harness | None = None,
    ) -> None:
        def dice(purpose: str) -> Random:
            return Random(f"{seed}/{purpose}")  # one each, so that no model disturbs another

        self.board = board
        self.clock = clock
        self.disk = Disk(clock.time, dice("disk"))
        self.stick = UsbStick()
        self.harness = harness = harness or Harness(wires(board), joints(board))
        self.pins = PiPins(harness, clock, dice("pins"))
        self.piezo = Piezo("piezo", harness, clock)
        self.leds: dict[str, Led | UsbKeyboard] = {
            name: Led(f"{name}.led", harness) for name in board.trays
        }
        self.matrices = [
            KeyMatrix(spec, harness, clock, dice(spec.name)) for spec in board.matrices
        ]
        self.inputs = InputFolder(clock)
        self.inputs.add(*_POWER_BUTTON)
        self.keyboards: dict[str, UsbKeyboard] = {}
        self._usb_rng = dice("usb")
        self.mux = None if board.mux_address is None else Tca9548a("mux", harness)
        self.oleds: dict[str, Display] = {}
        self.expanders: dict[str, Mcp23017] = {}
        self.motors: dict[str, Stepper] = {}
        self.sensors: dict[str, As5600] = {}
        for name, tray in board.trays.items():
            oled = tray.oled
            self.oleds[name] = _DISPLAYS[oled.chip](
                f"{name}.oled", harness, oled.address, oled.upside_down, dice(f"{name}.oled")
            )
            if board.has_keyboards:
                self.keyboards[name] = UsbKeyboard(self.inputs, _USB_PORTS[name])
                if tray.led_pin is None:
                    self.leds[name] = self.keyboards[name]
            if board.expander(name):
                self.expanders[name] = Mcp23017(f"{name}.expander", harness, dice(f"{name}.mcp"))
            if tray.dial:
                mechanism = mechanisms.get(name, _STOCK_MECHANISMS[name])
                self.motors[name] = motor = Stepper(f"{name}.motor", harness, mechanism, clock)
                self.sensors[name] = As5600(
                    f"{name}.sensor", harness, motor.magnet_degrees, dice(f"{name}.sensor")
                )
        chips: list[Chip] = [*self.oleds.values(), *self.expanders.values(), *self.sensors.values()]
        chips += [self.mux] if self.mux else []
        self.bus = I2cBus(board.bus_hertz, harness, chips, clock, dice("bus"))
        harness[GND].set(0)
        self.set_power(False)

    def set_power(self, on: bool) -> None:
        """Either way the Pi's pins become inputs, with the pulls that they have at boot."""
        for pin, terminal in enumerate(self.pins.terminals):
            terminal.set(None, int(pin in header.BOOTS_HIGH) if on else None)
            self.piezo.hear(terminal, 0)
        for rail in (V3, V5):
            self.harness[rail].set(1 if on else None)
        self.harness.rewire()  # the bus reaches only chips whose lines are pulled up
        for keyboard in self._usb_rng.sample(list(self.keyboards.values()), len(self.keyboards)):
            keyboard.set_power(on)  # they are found in any order
        self.inputs.finish_udev()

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
        """The dice are keyed on either, so on one that works."""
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
        """What a faultless calibration of these dials would find."""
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
