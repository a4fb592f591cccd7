"""What a dial's sensor can tell of its motor and gears, with nobody's help."""

from dataclasses import dataclass

from wordtray_hw.runtime.dial_probe import (
    CRAWL_STEPS_PER_SECOND,
    FOLLOWED_SHARE,
    DialProbe,
    Gearing,
)

SPEED_MARGIN = 1.2  # a motor must follow this much more than it is ever asked for
SPEED_STEP = 0.8
SPEED_TRIAL_STEPS = 384
REVERSAL_DEGREES = 30.0  # well beyond any sound gear's play


@dataclass(frozen=True)
class Mechanics:
    gearing: Gearing
    backlash_degrees: float
    steps_per_second: float


async def measure(probe: DialProbe, wanted_rate: float) -> Mechanics | None:
    """Measure a dial's mechanics. Return None if it does not follow its motor."""
    rough = await probe.crawl()
    if rough is None or probe.jumps:
        return None
    rate = await _safe_rate(probe, rough, wanted_rate)
    gearing = await probe.full_turn(rate)
    if gearing is None:
        return None
    step_degrees = abs(gearing.degrees_per_step)
    steps = round(REVERSAL_DEGREES / step_degrees)
    backlash = steps * step_degrees - abs(await probe.turn(-steps, rate))
    return Mechanics(gearing, max(backlash, 0.0), rate)


async def _safe_rate(probe: DialProbe, rough: Gearing, rate: float) -> float:
    while rate > CRAWL_STEPS_PER_SECOND:
        degrees = await probe.turn(SPEED_TRIAL_STEPS, rate * SPEED_MARGIN)
        if degrees / rough.degrees_per_step >= FOLLOWED_SHARE * SPEED_TRIAL_STEPS:
            break
        rate = max(rate * SPEED_STEP, CRAWL_STEPS_PER_SECOND)
    return rate
