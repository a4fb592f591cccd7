"""Any circuit, built of models and wired to a Pi as its netlist says."""

from random import Random
from typing import TypeVar

from wordtray_hw.board import header
from wordtray_hw.board.wires import GND, V3, V5
from wordtray_sim.bench import netlist as kinds
from wordtray_sim.bench.netlist import Netlist, Part
from wordtray_sim.models.as5600 import As5600
from wordtray_sim.models.chip import Chip
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.display import Display
from wordtray_sim.models.harness import Harness, Terminal
from wordtray_sim.models.i2c import ADAPTER_TIMEOUT_S, I2cBus
from wordtray_sim.models.matrix import KeyMatrix
from wordtray_sim.models.mcp23017 import Mcp23017
from wordtray_sim.models.pi_pins import PiPins
from wordtray_sim.models.sh1106 import Sh1106
from wordtray_sim.models.signals import Led, Piezo
from wordtray_sim.models.ssd1306 import Ssd1306
from wordtray_sim.models.ssd1309 import Ssd1309
from wordtray_sim.models.stepper import Stepper
from wordtray_sim.models.switches import PlainSwitches, Switches
from wordtray_sim.models.tca9548a import Tca9548a
from wordtray_sim.models.warner import Warner

T = TypeVar("T")

Model = Chip | Switches | Led | Piezo | Stepper

_DISPLAYS: dict[str, type[Display]] = {"ssd1306": Ssd1306, "ssd1309": Ssd1309, "sh1106": Sh1106}


class Breadboard:
    def __init__(
        self, netlist: Netlist, clock: Clock, seed: int, harness: Harness | None = None
    ) -> None:
        self.clock = clock
        self._seed = seed
        self.warner = Warner()
        self.harness = harness or Harness(netlist.wires, netlist.joints)
        self.pins = PiPins(self.harness, clock, self.rng("pins"))
        self.parts: dict[str, Model] = {}
        for part in netlist.parts:
            self.parts[part.name] = self._build(part)
        chips = [model for model in self.parts.values() if isinstance(model, Chip)]
        self.bus = I2cBus(
            netlist.bus_hertz, self.harness, chips, clock, self.rng("bus"), self.warner
        )
        self._wave_followers = [it for it in self.parts.values() if isinstance(it, Led | Piezo)]
        self.harness[GND].set(0)
        self.harness.rewire()

    def rng(self, purpose: str) -> Random:
        """Return random numbers for one purpose, so that no model disturbs another."""
        return Random(f"{self._seed}/{purpose}")

    def parts_of(self, kind: type[T]) -> dict[str, T]:
        return {name: model for name, model in self.parts.items() if isinstance(model, kind)}

    def set_power(self, on: bool) -> None:
        """Switch the Pi on or off. Its pins become inputs, with the pulls that they boot with."""
        for pin, terminal in enumerate(self.pins.terminals):
            terminal.set(None, int(pin in header.BOOTS_HIGH) if on else None)
            self.set_wave(terminal, 0)
        for rail in (V3, V5):
            self.harness[rail].set(1 if on else None)
        self.harness.rewire()  # the bus reaches only chips whose lines are pulled up
        self.bus.timeout_s = ADAPTER_TIMEOUT_S

    def set_wave(self, source: Terminal, hertz: float, duty: float = 0.5) -> None:
        """Tell the LEDs and buzzers that a pin began a square wave, or with 0 Hz ended it."""
        for model in self._wave_followers:
            model.follow_wave(source, hertz, duty)

    def _build(self, part: Part) -> Model:
        name, harness, clock, warner = part.name, self.harness, self.clock, self.warner
        rng = self.rng(part.seed_name or name)
        match part:
            case kinds.ButtonPart():
                ends = [f"{name}.IN"], [f"{name}.GND"]
                return PlainSwitches(
                    {(name, ""): (0, 0)}, *ends, harness, part.bounce_s, clock, rng
                )
            case kinds.KeypadPart():
                return self._build_keypad(part, rng)
            case kinds.LedPart():
                return Led(name, harness)
            case kinds.BuzzerPart():
                return Piezo(name, harness, clock)
            case kinds.StepperPart():
                return Stepper(name, harness, part.mechanism, clock, warner)
            case kinds.AngleSensorPart(motor=None):
                return As5600(name, harness, warner, lambda: 0.0, rng)
            case kinds.AngleSensorPart(motor=str(motor)):
                shaft = self.parts_of(Stepper)[motor].magnet_degrees
                return As5600(name, harness, warner, shaft, rng)
            case kinds.OledPart():
                panel = part.address, part.height, part.upside_down
                return _DISPLAYS[part.chip](name, harness, warner, *panel, rng)
            case kinds.ExpanderPart():
                return Mcp23017(name, harness, warner, rng)
            case kinds.MultiplexerPart():
                return Tca9548a(name, harness, warner)
        raise TypeError(part)

    def _build_keypad(self, part: kinds.KeypadPart, rng: Random) -> Switches:
        places, rows, columns = part.places, part.rows, part.columns
        if part.diodes == "none":
            return PlainSwitches(
                places, rows, columns, self.harness, part.bounce_s, self.clock, rng
            )
        if part.diodes == "column_to_row":  # the same matrix, turned on its side
            places = {key: (column, row) for key, (row, column) in places.items()}
            rows, columns = columns, rows
        anodes, cathodes = ([self.harness[name] for name in side] for side in (rows, columns))
        matrix = KeyMatrix(places, anodes, cathodes, part.bounce_s, self.clock, rng)
        matrix.row_of = {key: row for key, (row, _) in part.places.items()}
        return matrix
