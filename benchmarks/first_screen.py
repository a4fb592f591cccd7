"""A process that starts the daemon, and prints a line once both OLEDs show the first screen."""

import asyncio
import sys
from pathlib import Path

from benchmarks.live import live
from wordtray.daemon.daemon import Daemon
from wordtray_sim.bench.bench import Bench


async def wait_for_it(bench: Bench, daemon: Daemon) -> None:
    wanted = {tray: daemon.screens.draw(tray, "en").image.tobytes() for tray in bench.oleds}
    for tray, oled in bench.oleds.items():
        while not oled.lit or oled.image().tobytes() != wanted[tray]:
            await asyncio.sleep(0.001)
    print("shown", flush=True)


if __name__ == "__main__":
    live(Path(sys.argv[1]), wait_for_it)
