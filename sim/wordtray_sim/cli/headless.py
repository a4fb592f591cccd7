"""`wordtray-sim run`: the daemon on a simulated board in real time, as systemd would run it."""

import asyncio
from pathlib import Path
from typing import Any

from wordtray.daemon.daemon import Daemon
from wordtray.daemon.service import serve
from wordtray.storage.config_files import Config
from wordtray.system.event_loop import run_in_real_time
from wordtray.system.lock import board_lock
from wordtray.system.paths import Folders
from wordtray.system.services import Services
from wordtray.system.threads import offload_to_thread
from wordtray_sim.bench.bench import Bench
from wordtray_sim.cli.remote import NAP_S, Remote, claim_socket
from wordtray_sim.host.boot import connections
from wordtray_sim.host.i2c import SimulatedI2C
from wordtray_sim.host.pins import SimulatedPins
from wordtray_sim.models.clock import RealClock

KEY_NAPS = 6  # several short ones, so that even a starved daemon gets its turns


def run_headless(folders: Folders, board_file: str | None, socket: Path | None) -> None:
    folders.create()
    with board_lock(folders.runtime), claim_socket(socket) as listener:
        config = Config(folders, board_file)
        bench = Bench(config.board, RealClock(), seed=1)
        bench.calibrate_once(folders.state)
        bench.set_power(True)
        wired = connections(SimulatedPins(bench), SimulatedI2C(bench.bus))

        async def main() -> None:
            daemon = Daemon(Services(wired, offload_to_thread), config)
            async with Remote(bench, RunningDaemon(daemon)).serving(listener):
                await serve(daemon)

        run_in_real_time(main())


class RunningDaemon:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon

    async def notice_key(self) -> None:
        for _ in range(KEY_NAPS):
            await asyncio.sleep(NAP_S)

    async def rest(self) -> None:
        while not self._daemon.at_rest:
            await asyncio.sleep(NAP_S)

    def status(self) -> dict[str, Any]:
        return self._daemon.status
