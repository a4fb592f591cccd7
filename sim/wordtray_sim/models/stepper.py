"""A 28BYJ-48 on its ULN2003 board, with the dial on its shaft."""

import itertools
import math
from dataclasses import dataclass

from wordtray_hw.board.wires import COILS
from wordtray_sim.models.clock import Clock
from wordtray_sim.models.harness import Harness
from wordtray_sim.models.warner import Warner

PHASES = 8  # half-steps to one turn of the field
HALF_TURN = PHASES // 2
MEANT_S = 0.0009  # a shorter state of the coils is only the way from one step to the next
REVERSALS = 3  # of the field, with no headway between them, show coils in the wrong order
OUT_OF_ORDER = "its coils come on out of order, so it only shakes; the pins go IN1 to IN4"

Coils = tuple[bool, ...]


def _field(coils: Coils) -> int | None:
    """Return the half-step that these coils pull towards, or None if they cancel out."""
    east, north = coils[0] - coils[2], coils[1] - coils[3]
    return round(math.atan2(north, east) / math.tau * PHASES) if east or north else None


_FIELDS = {coils: _field(coils) for coils in itertools.product((False, True), repeat=len(COILS))}
_ALL_OFF = (False,) * len(COILS)


@dataclass(frozen=True)
class Mechanism:
    """How one dial happens to be built."""

    steps_per_turn: float = 4075.77
    direction: int = 1  # -1 for a batch that turns the other way
    backlash_degrees: float = 5.5
    fastest_steps_per_second: float = 520
    magnet_degrees: float = 0.0  # what the sensor sees at the blank stage
    sensor_direction: int = 1  # -1 with the sensor on the other side of the dial


class Stepper:
    """The rotor runs towards the field as fast as it can. Left more than half a turn of the
    field behind, it is drawn back instead, and so steps are lost."""

    def __init__(
        self, name: str, harness: Harness, mechanism: Mechanism, clock: Clock, warner: Warner
    ) -> None:
        self.name = name
        self.mechanism = mechanism
        self.grip = 1.0  # the share of the motor's turning that reaches the dial
        self.lamps: Coils = _ALL_OFF  # the board's LEDs: which coils carry current
        self._clock = clock
        self._warner = warner
        self._inputs = [harness[f"{name}.{coil}"] for coil in COILS]
        self._supply, self._ground = harness[f"{name}.VCC"], harness[f"{name}.GND"]
        self._rotor = self._pulled_to = 0.0  # half-steps
        self._gear = self._shaft = 0.0  # degrees, before and after the play
        self._energised_s = 0.0
        self._updated = clock.time()
        self._asked = 0  # the half-steps that the inputs have asked for, there and back
        self._slip = self._counted_slip = 0  # how many of them the rotor will not make
        self._lost = 0.0
        self._in_step = self._updated, 0  # when the rotor last kept up, and what was asked then
        self._reversed_at: float | None = None  # since when the field is dead opposite the last
        self._reversals = self._asked_at_reversal = 0
        for terminal in (*self._inputs, self._supply, self._ground):
            terminal.on_change = self._follow_coils

    @property
    def degrees(self) -> float:
        """The shaft's true angle, forward of where it began. It does not wrap."""
        self._run()
        return self._shaft

    @property
    def energised_s(self) -> float:
        self._run()
        return self._energised_s

    @property
    def lost_steps(self) -> int:
        """The half-steps that were asked for and not made."""
        self.catch_up()
        return round(self._lost)

    @property
    def left_on(self) -> bool:
        """Whether an output, and not just a pull-up, keeps a coil on."""
        return any(lit and pin.driven for lit, pin in zip(self.lamps, self._inputs, strict=True))

    def catch_up(self) -> None:
        """Turn up to this moment, and warn of the steps that have been lost."""
        self._run()
        self._count_slip()

    def magnet_degrees(self) -> float:
        return self.mechanism.magnet_degrees + self.mechanism.sensor_direction * self.degrees

    def turn_by_hand(self, degrees: float) -> None:
        self._run()
        self._gear += degrees
        self._shaft += degrees

    def _follow_coils(self) -> None:
        self._run()
        one, two, three, four = self._inputs
        coils = one.level == 1, two.level == 1, three.level == 1, four.level == 1
        powered = self._supply.level == 1 and self._ground.level == 0
        self.lamps = coils if powered else _ALL_OFF
        self._pulled_to = self._rotor
        if self._reversed_at is not None:
            self._count_reversal(self._updated - self._reversed_at)
        if (field := _FIELDS[coils]) is None:
            return
        turn = (field - self._asked + HALF_TURN) % PHASES - HALF_TURN
        if turn == -HALF_TURN:
            self._reversed_at = self._updated
        else:
            self._asked += turn
        lead = (field - self._rotor + HALF_TURN) % PHASES - HALF_TURN
        if not powered:
            if turn and any(pin.drive is not None for pin in one.net):
                self._lose(abs(turn), "its driver board has no power")
            self._slip = self._counted_slip = self._asked - round(self._rotor + lead)
        elif lead != -HALF_TURN:  # a field dead opposite gives no torque
            self._pulled_to = target = round(self._rotor + lead)
            if self._reversed_at is None:
                self._slip = self._asked - target

    def _run(self) -> None:
        now = self._clock.time()
        if not (elapsed := now - self._updated):
            return
        if self._slip != self._counted_slip:
            self._count_slip()
        self._updated, mechanism = now, self.mechanism
        if self.lamps != _ALL_OFF:
            self._energised_s += elapsed
        lead, reach = self._pulled_to - self._rotor, elapsed * mechanism.fastest_steps_per_second
        if lead:
            steps = max(-reach, min(lead, reach))
            self._rotor = self._pulled_to if steps == lead else self._rotor + steps
            self._gear += steps * mechanism.direction * self.grip * 360 / mechanism.steps_per_turn
            play = mechanism.backlash_degrees / 2
            self._shaft = max(self._gear - play, min(self._shaft, self._gear + play))
            if self.grip < 1:
                self._lose(abs(steps) * (1 - self.grip), "its shaft is jammed, or slips")
        if abs(lead) <= reach and (lead or elapsed > MEANT_S):
            self._in_step = now, self._asked

    def _count_slip(self) -> None:
        if self._slip == self._counted_slip:
            return
        since, asked = self._in_step
        steps, seconds = abs(self._asked - asked) - 1, self._updated - since
        pace = f"about {round(steps / seconds, -1):.0f} a second" if seconds else "with no pause"
        fastest = self.mechanism.fastest_steps_per_second
        why = f"half-steps came {pace}, and it can follow {fastest:.0f}; wait longer between them"
        lost = abs(self._slip - self._counted_slip)
        if not seconds and steps < PHASES:  # one step threw the field across
            self._lose(lost, OUT_OF_ORDER)
        else:
            self._lose(lost, why, topic="pace")
        self._counted_slip, self._in_step = self._slip, (self._updated, self._asked)

    def _count_reversal(self, lasted_s: float) -> None:
        self._reversed_at = None
        if lasted_s < MEANT_S:
            return
        in_place = abs(self._asked - self._asked_at_reversal) < PHASES
        self._reversals = self._reversals + 1 if in_place else 1
        self._asked_at_reversal = self._asked
        if self._reversals >= REVERSALS:
            self._lose(HALF_TURN, OUT_OF_ORDER)

    def _lose(self, steps: float, why: str, topic: str = "") -> None:
        self._lost += steps
        self._warner.warn(f"{self.name} lost steps: {why}", f"{self.name} {topic or why}")
