"""Reading the word list in use on another thread, since a long one takes seconds."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordtray.daemon.tasks import TaskSlot
from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import list_notice
from wordtray.words.finding import ListError, find_strays
from wordtray.words.lexicon import Lexicon

PAINT_POLL_S = 0.010


class WordListLoader:
    def __init__(
        self,
        engine: Engine,
        slot: TaskSlot,
        painting: Callable[[], bool],
        on_loaded: Callable[[], None],
    ) -> None:
        self._engine = engine
        self._slot = slot
        self._painting = painting
        self._on_loaded = on_loaded
        self._lexicon: Lexicon | None = None
        self._file: Path | None = None
        self._file_version: object = None

    @property
    def ready(self) -> bool:
        """Whether the list in use has been read. If its file was edited, it is now read anew."""
        if self._file and not self._slot.running and _version(self._file) != self._file_version:
            self._engine.word_list_changed(self._engine.settings.word_list)
            self.follow_settings()
        return self._lexicon is self._engine.lexicon and not self._slot.running

    def follow_settings(self) -> None:
        if self._lexicon is not self._engine.lexicon:
            at_start, self._lexicon = self._lexicon is None, self._engine.lexicon
            in_use = self._engine.settings.word_list
            self._file = self._engine.lists.files().get(in_use) if in_use else None
            self._file_version = self._file and _version(self._file)
            self._slot.start(partial(self._load, self._lexicon, at_start), self._loaded)

    async def _load(self, lexicon: Lexicon, at_start: bool) -> list[ListError]:
        while at_start and self._painting():  # a busy thread would slow the first picture
            await asyncio.sleep(PAINT_POLL_S)
        return await self._engine.services.offload(partial(self._read, lexicon))

    def _read(self, lexicon: Lexicon) -> list[ListError]:
        """Return what is wrong with the list, and with the other files in words/."""
        strays = find_strays(self._engine.config.folders.config)
        return [*strays, problem] if (problem := lexicon.problem) else strays

    def _loaded(self, problems: list[ListError]) -> None:
        self._engine.problems.report("words", map(list_notice, problems))
        self._on_loaded()


def _version(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
