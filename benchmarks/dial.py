"""How long one stage of a dial takes while keys are pressed and both OLEDs repaint."""

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks.live import live
from benchmarks.report import Line
from wordtray.daemon.daemon import Daemon
from wordtray_hw.dial_face import STAGE_DEGREES
from wordtray_hw.drivers.stepper import Motor
from wordtray_sim.bench.bench import Bench
from wordtray_sim.table.rig import Rig

STAGES = 10
HALF_PRESS_S = 0.05


async def slowest_stage(bench: Bench, _daemon: Daemon | None) -> float:
    """Return the slowest stage over its steps at the set rate, while both trays press MENU."""
    loop, motor, step = asyncio.get_running_loop(), bench.motors["a"], Motor.step
    spec, times, ratios = bench.board.trays["a"].dial, [], []
    assert spec

    def timed_step(driver: Motor, direction: int) -> None:
        times.append(loop.time())
        step(driver, direction)

    await asyncio.sleep(0.5)
    with patch.object(Motor, "step", timed_step):
        for _ in range(STAGES):
            times.clear()
            motor.turn_by_hand(-STAGE_DEGREES)
            while not times or any(motor.lamps):
                for down in (True, False):
                    for tray in bench.board.trays:
                        bench.set_key(tray, "MENU", down)
                    await asyncio.sleep(HALF_PRESS_S)
            assert len(times) > 100, "a whole stage must have been stepped"
            ratios.append((times[-1] - times[0]) * spec.steps_per_second / (len(times) - 1))
    return max(ratios)


def run() -> Iterator[Line]:
    with Rig() as rig:
        assert rig.current_boot
        task = rig.current_boot.start(slowest_stage(rig.bench, None))
        while not task.done():
            rig.wait(1)
    yield Line("Slowest of ten stages under load, virtual time", task.result(), "×", 1.15)
    with tempfile.TemporaryDirectory() as folder:
        yield Line("  on the real clock", live(Path(folder), slowest_stage), "×", 1.15)
