"""A dial that steps until its sensor agrees with the stage that it was given."""

import math
from dataclasses import dataclass

from wordtray_hw.dial_face import shortest_turn, stage_degrees
from wordtray_hw.drivers.angle_sensor import AngleSensor
from wordtray_hw.drivers.calibration import Calibration
from wordtray_hw.drivers.stepper import Motor
from wordtray_hw.drivers.timing import next_multiple

ARRIVED_DEGREES = 0.4  # a little over the sensor's noise
CLOSE_ENOUGH_DEGREES = 1.5  # not worth starting the motor for
MOVED_BY_HAND_DEGREES = 10.0  # more than the gears' play
STEPS_PER_READING = 16  # while far from the stage
STALL_TRAVEL_DEGREES = 15.0  # stepped, beyond the backlash ...
STALL_PROGRESS_DEGREES = 5.0  # ... for less than this, and the dial is given up
SHORTEST_STEP = 0.8  # of the period: steps sent in a burst to catch up are lost
WATCH_S, ASLEEP_WATCH_S = 0.5, 1.0
RETRY_S = 15.0  # keeps a jammed motor's coils off 96 % of the time


@dataclass
class _Travel:
    direction: int
    steps_to_reading: int
    mark_degrees: float  # the distance left when progress was last made
    steps_since_mark: int = 0


class Dial:
    def __init__(self, motor: Motor, sensor: AngleSensor, steps_per_second: int) -> None:
        self.motor = motor
        self.sensor = sensor
        self.calibration: Calibration | None = None
        self.stalled = False
        self.magnet_missing = False
        self.due = 0.0
        self._steps_per_second = steps_per_second
        self._stage: int | None = None
        self._settled = False
        self._retry_at = 0.0
        self._travel: _Travel | None = None

    @property
    def moving(self) -> bool:
        return self._travel is not None

    @property
    def busy(self) -> bool:
        """Whether the dial is moving, or is about to check whether it must."""
        return self.moving or (self.sensor.present and self.due == 0.0)

    def show(self, stage: int | None) -> None:
        """Set the stage to turn to. None leaves the motor to the caller."""
        if stage != self._stage:
            self._stage = stage
            self.start_over()

    def start_over(self) -> None:
        self.stop()
        self._settled = False
        self.due = self._retry_at = 0.0

    def stop(self) -> None:
        self._travel = None
        self.motor.release()

    def serve(self, now: float, awake: bool) -> None:
        """Take one step, or one look at the sensor. Raises OSError."""
        if self._travel:
            self._step(self._travel, now)
            return
        self.due = next_multiple(now, WATCH_S if awake else ASLEEP_WATCH_S)
        distance = self._distance()
        if distance is None:
            return
        if abs(distance) <= (MOVED_BY_HAND_DEGREES if self._settled else CLOSE_ENOUGH_DEGREES):
            self._settled, self.stalled = True, False
        elif now >= self._retry_at and (awake or not self.stalled):
            self._settled = False
            self._travel = _Travel(1 if distance > 0 else -1, 0, abs(distance))
            self.due = now
            self._step(self._travel, now)

    def _step(self, travel: _Travel, now: float) -> None:
        assert self.calibration
        if travel.steps_to_reading == 0 and not self._keeps_going(travel, now):
            self.stop()
            self.due = now + WATCH_S
            return
        self.motor.step(travel.direction * self.calibration.motor_direction)
        travel.steps_to_reading -= 1
        travel.steps_since_mark += 1
        period = 1 / min(self._steps_per_second, self.calibration.max_steps_per_second)
        self.due = max(self.due + period, now + SHORTEST_STEP * period)

    def _keeps_going(self, travel: _Travel, now: float) -> bool:
        assert self.calibration
        distance = self._distance()
        if distance is None:
            return False
        # Beyond a quarter turn the wrong way, the distance has only wrapped round.
        left = distance * travel.direction
        left += 360 * (left < -90)
        if left <= ARRIVED_DEGREES:
            self._settled, self.stalled = abs(left) <= CLOSE_ENOUGH_DEGREES, False
            return False
        step_degrees = 360 / self.calibration.steps_per_turn
        if left <= travel.mark_degrees - STALL_PROGRESS_DEGREES:
            travel.mark_degrees, travel.steps_since_mark = left, 0
        allowed_degrees = STALL_TRAVEL_DEGREES + self.calibration.backlash_degrees
        if travel.steps_since_mark * step_degrees > allowed_degrees:
            self.stalled, self._retry_at = True, now + RETRY_S
            return False
        travel.steps_to_reading = min(math.ceil(left / step_degrees / 2), STEPS_PER_READING)
        return True

    def _distance(self) -> float | None:
        """Return the degrees forward to the wanted stage, or None if they cannot be known."""
        reading = self.sensor.read()
        self.magnet_missing = not reading.magnet_found
        if self.magnet_missing or self.calibration is None or self._stage is None:
            return None
        turned = reading.degrees - self.calibration.zero_degrees
        forward = turned * self.calibration.sensor_direction
        return shortest_turn(stage_degrees(self._stage) - forward)
