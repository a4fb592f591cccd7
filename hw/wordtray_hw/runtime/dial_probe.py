"""Turning a dial of which nothing is known yet, and watching what its sensor makes of it."""

import asyncio
import math
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from wordtray_hw.dial_face import shortest_turn
from wordtray_hw.drivers.dial import SHORTEST_STEP, Dial

CRAWL_STEPS_PER_SECOND = 60  # any motor that turns at all follows this
MOST_STEPS_PER_TURN = 10_000  # a dial that needs more is slipping
FOLLOWED_SHARE = 0.9  # of a crawl's travel per step; the rest is the sensor's error on a short arc
TAKE_UP_STEPS = 192  # 17° on the usual gear: more than its play
STRIDE_STEPS = 128
STEPS_PER_READING = 8
JUMP_DEGREES = 20.0  # no gear moves this far between two readings
SETTLE_S = 0.05
AVERAGED_READINGS = 16


@dataclass(frozen=True)
class Gearing:
    degrees_per_step: float  # of the sensor's reading, for a step in direction 1

    @property
    def steps_per_turn(self) -> float:
        return 360 / abs(self.degrees_per_step)

    @property
    def sense(self) -> int:
        """1 if the reading rises as the motor steps in direction 1, else -1."""
        return 1 if self.degrees_per_step > 0 else -1


class DialProbe:
    """Turns and measures a dial, and on exit leaves its coils off. Methods raise OSError."""

    def __init__(self, dial: Dial) -> None:
        self.jumps: list[tuple[float, float]] = []  # readings too far apart to be a movement
        self._dial = dial
        self._reading = self._position = dial.sensor.read().degrees
        self._step_due = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dial.motor.release()

    async def position(self) -> float:
        """Return the sensor's reading at rest, in degrees that do not wrap."""
        await asyncio.sleep(SETTLE_S)
        return fmean(self._read() for _ in range(AVERAGED_READINGS))

    async def turn(self, steps: int, rate: float) -> float:
        """Take these steps, and return the degrees by which the reading changed."""
        before = await self.position()
        await self._step(steps, rate)
        return await self.position() - before

    async def crawl(self) -> Gearing | None:
        """Return a rough gearing from a short, slow turn, or None if the dial does not follow."""
        await self._step(TAKE_UP_STEPS, CRAWL_STEPS_PER_SECOND)
        degrees = await self.turn(STRIDE_STEPS, CRAWL_STEPS_PER_SECOND)
        return Gearing(degrees / STRIDE_STEPS) if _is_a_stride(abs(degrees)) else None

    async def full_turn(self, rate: float) -> Gearing | None:
        """Return the gearing over one turn, in which an off-centre magnet's error cancels.

        Returns None if the dial stops on the way, or the reading jumps.
        """
        self.jumps.clear()
        await self._step(TAKE_UP_STEPS, rate)
        start, steps, stride, gone = await self.position(), 0, STRIDE_STEPS, 0.0
        while gone < 360:
            await self._step(stride, rate)
            steps += stride
            before, gone = gone, abs(self._position - start)
            stopped = stride == STRIDE_STEPS and not _is_a_stride(gone - before)
            if stopped or self.jumps or steps > MOST_STEPS_PER_TURN:
                return None
            stride = min(math.ceil((360 - gone) * steps / gone), STRIDE_STEPS)
        return Gearing((await self.position() - start) / steps)

    async def seek(self, position: float, gearing: Gearing, rate: float) -> bool:
        """Turn to a position, switch the coils off, and return whether the dial got there."""
        distance = (position - self._read()) / gearing.degrees_per_step
        direction = 1 if distance > 0 else -1
        allowance = abs(distance) + TAKE_UP_STEPS + STRIDE_STEPS
        while (left := distance * direction) > 0.5 and allowance > 0:
            steps = min(math.ceil(left / 2), STEPS_PER_READING)
            await self._step(steps * direction, rate)
            allowance -= steps
            distance = (position - self._position) / gearing.degrees_per_step
        await asyncio.sleep(SETTLE_S)
        self._dial.motor.release()
        return left <= 0.5

    async def _step(self, steps: int, rate: float) -> None:
        """Step at `Dial`'s own pace, so that a rate that works here works there."""
        clock = asyncio.get_running_loop().time
        for left in reversed(range(abs(steps))):
            await asyncio.sleep(self._step_due - clock())
            self._dial.motor.step(1 if steps > 0 else -1)
            self._step_due = max(self._step_due + 1 / rate, clock() + SHORTEST_STEP / rate)
            if left % STEPS_PER_READING == 0:
                self._read()

    def _read(self) -> float:
        before, self._reading = self._reading, self._dial.sensor.read().degrees
        change = shortest_turn(self._reading - before)
        if abs(change) > JUMP_DEGREES:
            self.jumps.append((before, self._reading))
        self._position += change
        return self._position


def _is_a_stride(degrees: float) -> bool:
    return degrees >= STRIDE_STEPS * 360 / MOST_STEPS_PER_TURN
