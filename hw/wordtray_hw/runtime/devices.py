"""A driver for each part that the board description names."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gpiozero import Factory, OutputDevice

from wordtray_hw.board.model import Board, MatrixSpec, keys_part
from wordtray_hw.drivers.angle_sensor import AngleSensor
from wordtray_hw.drivers.dial import Dial
from wordtray_hw.drivers.i2c_bus import I2C, Bus
from wordtray_hw.drivers.input_device import InputDevices
from wordtray_hw.drivers.key_ports import ExpanderPort, GpioPort, Port
from wordtray_hw.drivers.key_scanner import Scanner
from wordtray_hw.drivers.line_groups import Lines
from wordtray_hw.drivers.oled import Oled
from wordtray_hw.drivers.piezo import Piezo
from wordtray_hw.drivers.stepper import Motor
from wordtray_hw.errors import PinTakenError
from wordtray_hw.faults import Fault
from wordtray_hw.runtime.keyboards import CapsLockLight, Keyboards
from wordtray_hw.runtime.presence import check_presence


@dataclass(frozen=True)
class Connections:
    """All that the drivers are given of the outside world."""

    pins: Factory
    lines: Lines
    open_i2c: Callable[[], I2C]  # raises OSError while there is no bus
    inputs: InputDevices | None = None  # a board with keyboards needs them


class Devices:
    def __init__(
        self, board: Board, connections: Connections, loop: asyncio.AbstractEventLoop
    ) -> None:
        pins = connections.pins
        self.board = board
        self.bus = Bus(connections.open_i2c, board.mux_address, board.bus_hertz, loop.time)
        self.taken_pins: dict[str, PinTakenError] = {}  # by the part that has to do without
        self.reset_line: OutputDevice | None = None
        self.piezo: Piezo | None = None
        if board.reset_pin is not None:
            with self._unless_taken("reset"):
                self.reset_line = OutputDevice(board.reset_pin, active_high=False, pin_factory=pins)
        if board.piezo_pin is not None:
            with self._unless_taken("piezo"):
                self.piezo = Piezo(board.piezo_pin, pins, loop)
        self.keyboards = None
        if board.has_keyboards:
            assert connections.inputs
            self.keyboards = Keyboards(connections.inputs, loop)
        self.oleds: dict[str, Oled] = {}
        self.dials: dict[str, Dial] = {}
        self.leds: dict[str, OutputDevice | CapsLockLight] = {}
        for name, tray in board.trays.items():
            segment = self.bus.segment(tray.channel)
            self.oleds[name] = Oled(tray.oled, segment)
            if tray.dial:
                sensor = AngleSensor(tray.dial.sensor_address, segment)
                with self._unless_taken(f"{name}.dial"):
                    motor = Motor(tray.dial.pins, pins)
                    self.dials[name] = Dial(motor, sensor, tray.dial.steps_per_second)
            if tray.led_pin is not None:
                with self._unless_taken(f"{name}.led"):
                    self.leds[name] = OutputDevice(tray.led_pin, pin_factory=pins)
            elif self.keyboards:
                self.leds[name] = CapsLockLight(self.keyboards, name)
        self.scanners: list[Scanner] = []
        for matrix in board.matrices:
            with self._unless_taken(*map(keys_part, matrix.panels)):
                self.scanners.append(Scanner(matrix, self._port(matrix, connections.lines)))
        self._absences: dict[str, Fault] = {}

    def adjust(self, board: Board) -> None:
        """Follow a description that differs only in its name, its ribbon and its OLEDs' layout."""
        self.board = board
        for name, tray in board.trays.items():
            self.oleds[name].lay_out(tray.oled)

    def check_presence(self) -> bool:
        """Ask each chip whether it is there, and set up those that are back. True if all are."""
        presence = check_presence(self.board, self.bus, self.reset_chips)
        self._absences = presence.faults
        for part, chip, start_over in self._chips():
            if part in presence.answering and not chip.present:
                start_over()
            chip.present = part in presence.answering
        for dial in self.dials.values():
            if not dial.sensor.present:
                dial.stop()
        for scanner in self.scanners:
            if not scanner.port.present:
                scanner.miss()
        return not presence.faults

    def reset_chips(self) -> None:
        if self.reset_line:
            self.reset_line.on()  # the chips need 1 µs, less than Python takes
            self.reset_line.off()
            self.bus.forget_selection()

    def switch_off(self) -> None:
        """Leave nothing lit, sounding or energised. A still picture would burn in."""
        for dial in self.dials.values():
            dial.stop()
        for led in self.leds.values():
            led.off()
        if self.piezo:
            self.piezo.play(())
        for oled in self.oleds.values():
            with contextlib.suppress(OSError):
                oled.go_dark()

    def faults(self, now: float) -> dict[str, Fault]:
        found = dict.fromkeys(self.taken_pins, Fault.PIN_TAKEN) | self._absences
        if self.bus.noisy:
            found.setdefault("bus", Fault.BUS_NOISY)
        for scanner in self.scanners:
            if scanner.port.present:
                if scanner.line_faulty:
                    found |= {keys_part(p): Fault.LINE_FAULTY for p in scanner.spec.panels}
                found |= {keys_part(p): Fault.KEY_STUCK for p, _ in scanner.keys.stuck(now)}
        if self.keyboards:
            found |= self.keyboards.faults(now)
        for name, dial in self.dials.items():
            if dial.sensor.present and dial.magnet_missing:
                found[f"{name}.sensor"] = Fault.NO_MAGNET
            elif dial.sensor.present and dial.stalled:
                found[f"{name}.dial"] = Fault.STALLED
        return found

    def _chips(self) -> list[tuple[str, Oled | Port | AngleSensor, Callable[[], None]]]:
        return [
            *((f"{name}.oled", oled, oled.start_over) for name, oled in self.oleds.items()),
            *((f"{name}.sensor", d.sensor, d.start_over) for name, d in self.dials.items()),
            *(
                (f"{scanner.spec.expander.tray}.keys", scanner.port, scanner.start_over)
                for scanner in self.scanners
                if scanner.spec.expander
            ),
        ]

    @contextlib.contextmanager
    def _unless_taken(self, *parts: str) -> Iterator[None]:
        try:
            yield
        except PinTakenError as error:
            self.taken_pins |= dict.fromkeys(parts, error.with_traceback(None))

    def _port(self, matrix: MatrixSpec, lines: Lines) -> Port:
        if matrix.expander is None:
            return GpioPort(matrix, lines)
        tray, line = matrix.expander.tray, None
        if matrix.expander.interrupt_pin is not None:
            with self._unless_taken(keys_part(tray)):  # then the expander is polled
                line = lines.inputs([matrix.expander.interrupt_pin])
        segment = self.bus.segment(self.board.trays[tray].channel)
        # A brown-out that reset the expander has likely reset the OLED beside it.
        return ExpanderPort(matrix, segment, line, on_reset=self.oleds[tray].start_over)
