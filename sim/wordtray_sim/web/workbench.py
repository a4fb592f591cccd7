"""The plug, the faults, the meter, and probes on the motors, the pins, the bus and the log."""

import math

from wordtray.maintenance.wizard.wiring import terminal_label
from wordtray.system.languages import LANGUAGES
from wordtray.ui.language import translate
from wordtray_hw.board import header
from wordtray_hw.board.wires import GND, V3, gpio
from wordtray_sim.bench.meter import read_volts
from wordtray_sim.models.i2c import Transfer
from wordtray_sim.web.key_presses import Hand
from wordtray_sim.web.live_bench import LiveBench
from wordtray_sim.web.live_board import LiveBoard

PROBE_S = 0.100
TRANSFERS_SHOWN = 40
BYTES_SHOWN = 6
LOG_LINES_SHOWN = 200
LONGEST_TURN_DEGREES = 360


class Workbench:
    def __init__(self, live: LiveBench, hand: Hand) -> None:
        self._live = live
        self._hand = hand
        self._bench = live.bench
        wires = self._bench.harness.wires.values()
        self._terminals = sorted({end for wire in wires for end in (wire.source, wire.target)})
        self._leads = V3, GND
        self._probing = False
        self._probed = -math.inf
        self._readings: dict[str, object] = {}

    def layout(self) -> dict[str, object]:
        return {
            "faults": self._live.faults.known,
            "pins": [self._pin(pin) for pin in header.HEADER],
            "terminals": {name: _labels(name) for name in self._terminals},
        }

    def view(self) -> dict[str, object]:
        live = self._live
        if self._probing and live.now >= self._probed + PROBE_S:
            self._probed = live.now
            transfers = list(self._bench.bus.traffic)[-TRANSFERS_SHOWN:]
            self._readings = {
                "pins": [self._bench.harness[gpio(pin)].level for pin in header.GPIOS],
                "lamps": {name: motor.lamps for name, motor in self._bench.motors.items()},
                "meter": [*self._leads, read_volts(self._bench.harness, *self._leads)],
                "traffic": [_describe(transfer) for transfer in transfers],
                "log": live.rig.log[-LOG_LINES_SHOWN:] if isinstance(live, LiveBoard) else [],
            }
        faults = list(live.faults.active)
        return {"faults": faults, "failure": self._live.failure} | self._readings

    def obey(self, message: object) -> None:
        """Do what a page asks. Raises ValueError."""
        live = self._live
        match message:
            case {"power": bool(on)} if isinstance(live, LiveBoard):
                live.presser.add(self._hand, lambda: live.set_power(on))  # after keys typed ahead
            case {"inject": str(part), "fault": str(fault)}:
                live.faults.inject(part, fault)
            case {"repair": str(part)}:
                live.faults.repair(part)
            case {"turn": str(tray), "degrees": int(degrees) | float(degrees)}:
                self._turn(tray, degrees)
            case {"meter": [str(red), str(black)]} if {red, black} <= {*self._terminals}:
                self._leads, self._probed = (red, black), -math.inf
            case {"probe": bool(on)}:
                self._probing = on
            case _:
                raise ValueError("the board does not know this message")

    def _turn(self, tray: str, degrees: float) -> None:
        if tray not in self._bench.motors:
            raise ValueError("this board has no such dial")
        if not abs(degrees) <= LONGEST_TURN_DEGREES:
            raise ValueError(f"a hand turns a dial by {LONGEST_TURN_DEGREES} degrees at most")
        self._bench.motors[tray].turn_by_hand(degrees)

    def _pin(self, pin: int | str) -> dict[str, object]:
        if isinstance(pin, str):
            return {"rail": pin}
        wires = self._bench.harness.wires.values()
        return {"gpio": pin, "leads": [wire.target for wire in wires if wire.source == gpio(pin)]}


def _labels(terminal: str) -> dict[str, str]:
    """Return a terminal's name in each language, as the self-test gives it."""
    return {language: translate(terminal_label(terminal), language) for language in LANGUAGES}


def _describe(transfer: Transfer) -> tuple[str, str, str | None, str]:
    data = [
        f"{direction} {_hex(payload)}"
        for direction, payload in (("W", transfer.written), ("R", transfer.read))
        if payload
    ]
    return f"{transfer.ended:.3f}", f"0x{transfer.address:02X}", transfer.chip, " ".join(data)


def _hex(data: bytes) -> str:
    more = len(data) - BYTES_SHOWN
    return data[:BYTES_SHOWN].hex(" ").upper() + (f" +{more}" if more > 0 else "")
