"""Writing each change of the saved state to disk, and saying so when that fails."""

import asyncio
from collections.abc import Callable
from functools import partial

from wordtray.daemon.tasks import TaskSet
from wordtray.engine.engine import Engine
from wordtray.storage.database import CannotSaveError, Database
from wordtray.ui import notices

RETRY_S = 5.0
QUIET_S = 0.5  # before the log is emptied, so that the card is free for a move that follows


class Autosave:
    def __init__(
        self, engine: Engine, database: Database, tasks: TaskSet, on_done: Callable[[], None]
    ) -> None:
        self._engine = engine
        self._database = database
        self._on_done = on_done
        self._write, self._retry, self._consolidate = tasks.slot(), tasks.slot(), tasks.slot()
        self._tried = database.written
        self._report(database.sealed)
        if database.written:  # the power may have gone before the last commit was consolidated
            self._start_consolidating()

    @property
    def busy(self) -> bool:
        return self._write.running or self._consolidate.running

    @property
    def tried_all(self) -> bool:
        return self._engine.saved.current is self._tried and not self._write.running

    def caught_up(self) -> bool:
        """Return whether a write was tried for all that there is to save. If not, start one."""
        changed = self._engine.saved.current is not self._tried
        damage_found = self._database.damaged and not (self._retry.running or self._database.sealed)
        if (changed or damage_found) and not self._write.running:
            self._start()
        return not self._write.running

    def _start(self) -> None:
        self._retry.cancel()
        self._consolidate.cancel()
        self._write.start(self._save, self._saved)

    async def _save(self) -> str | None:
        """Write the present state, and return the reason if that fails."""
        saved = self._tried = self._engine.saved.current
        try:
            await self._engine.services.offload(partial(self._database.write, saved))
        except CannotSaveError as error:
            return str(error)
        return None

    def _saved(self, failure: str | None) -> None:
        self._report(failure)
        if failure and not self._database.sealed:
            self._retry.start(partial(asyncio.sleep, RETRY_S), lambda _none: self._start())
        elif not failure:
            self._start_consolidating()
        self._on_done()

    def _start_consolidating(self) -> None:
        async def consolidate() -> None:
            await asyncio.sleep(QUIET_S)
            await self._engine.services.offload(self._database.consolidate)

        self._consolidate.start(consolidate)

    def _report(self, failure: str | None) -> None:
        problems = self._engine.problems
        problems.report("disk", [notices.disk_notice(failure)] if failure else [])
        database = self._database
        if database.missing:
            problems.report("database", [notices.missing_notice(database.lost)])
        elif database.damaged or database.repaired:
            problems.report("database", [notices.damage_notice(database.lost, database.set_aside)])
