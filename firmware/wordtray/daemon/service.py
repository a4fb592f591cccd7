"""The daemon as a process: signals, and what systemd is told."""

import asyncio
import contextlib
import logging

from wordtray.daemon.daemon import Daemon
from wordtray.daemon.systemd import notify, watchdog_period_s
from wordtray.storage.config_files import Config
from wordtray.system.event_loop import on_stop_signal, run_in_real_time
from wordtray.system.services import Services


async def serve(daemon: Daemon) -> None:
    """Run the daemon until SIGTERM or SIGINT."""
    running = asyncio.create_task(daemon.run(on_ready=_announce))
    on_stop_signal(lambda: running.cancelling() or running.cancel())
    with contextlib.suppress(asyncio.CancelledError):
        await running
    notify("STOPPING=1")
    logging.getLogger("wordtray").info("stopped")


def run_daemon(services: Services, config: Config) -> None:
    async def main() -> None:
        await serve(Daemon(services, config))

    run_in_real_time(main())


def _announce() -> None:
    logging.getLogger("wordtray").info("ready")
    notify("READY=1")
    _feed_watchdog()


def _feed_watchdog() -> None:
    """Tell systemd that the loop which serves the keys is alive, now and at intervals."""
    if period := watchdog_period_s():
        notify("WATCHDOG=1")
        asyncio.get_running_loop().call_later(period, _feed_watchdog)
