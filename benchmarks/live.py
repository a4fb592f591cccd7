"""The daemon on the simulated board and the real clock, with its real loop, threads and disk."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from wordtray.daemon.daemon import Daemon
from wordtray.storage.config_files import Config
from wordtray.system.event_loop import run_in_real_time
from wordtray.system.paths import Folders
from wordtray.system.services import Services
from wordtray.system.threads import offload_to_thread
from wordtray_sim.bench.bench import Bench
from wordtray_sim.host.boot import connections
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.pins import SimulatedPins
from wordtray_sim.models.clock import RealClock

T = TypeVar("T")


def live(folder: Path, measure: Callable[[Bench, Daemon], Awaitable[T]]) -> T:
    """Run `measure` beside a daemon whose state and config are in this folder."""
    config = Config(Folders(folder, folder, (folder,)))
    bench = Bench(config.board, RealClock(), seed=1)
    bench.calibrate_once(folder)
    bench.set_power(True)
    wired = connections(SimulatedPins(bench), SimulatedI2C(bench.bus))

    async def main() -> T:
        services = Services(wired, offload_to_thread)
        services.log.disabled = True
        daemon = Daemon(services, config)
        running = asyncio.create_task(daemon.run())
        try:
            return await measure(bench, daemon)
        finally:
            running.cancel()
            await asyncio.wait([running])

    return run_in_real_time(main())
