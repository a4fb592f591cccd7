"""Running the daemon for one guided job, with a terminal to talk on."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from wordtray.daemon.daemon import Daemon
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.maintenance.wizard.guide import Guide
from wordtray.storage.config_files import Config
from wordtray.system.services import Services
from wordtray.ui.language import Text
from wordtray.ui.notices import UNCALIBRATED

T = TypeVar("T")


class Terminal(Protocol):
    def say(self, line: str) -> None: ...

    def listen(self, on_line: Callable[[str], None], on_end: Callable[[], None]) -> None:
        """Pass on each typed line, and say when no more can come."""


async def run_guided(
    services: Services,
    config: Config,
    terminal: Terminal,
    name: str,
    title: Text,
    work: Callable[[MaintenanceContext, Guide], Awaitable[T]],
) -> T:
    """Run the job beside a daemon, and leave the coils, the piezo and the lights off."""
    daemon = Daemon(services, config)
    guide = Guide(name, title, daemon.maintenance.redraw, terminal.say)
    daemon.take_over(guide)
    for problem in daemon.engine.problems.current:
        if problem != UNCALIBRATED:
            terminal.say(f"{problem.detail}; going on with the {config.board.name} board")
    terminal.listen(guide.take, guide.leave)
    tasks = (
        asyncio.create_task(daemon.run()),
        asyncio.ensure_future(work(daemon.maintenance, guide)),
    )
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if tasks[0].done():
            tasks[0].result()
        return tasks[1].result()
    finally:
        for task in reversed(tasks):
            task.cancel()
        await asyncio.wait(tasks)
