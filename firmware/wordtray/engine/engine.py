"""What the menus and matches of one boot share. A game sees it only through a GameContext."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from wordtray.engine.cues import Cues
from wordtray.engine.players.roster import Roster
from wordtray.engine.problems import Problems
from wordtray.storage.config_files import Config, word_lists
from wordtray.storage.saved_state import SavedState
from wordtray.storage.settings import Settings
from wordtray.storage.snapshot import Snapshot
from wordtray.system.services import Services
from wordtray.ui.screen import Screen
from wordtray.words.lexicon import Lexicon


@dataclass
class Engine:
    services: Services
    config: Config
    problems: Problems
    saved: SavedState
    settings: Settings
    home: Callable[[], Screen]
    restore: Callable[[Snapshot], Awaitable[Screen]]  # takes a backup, and gives its first screen
    cues: Cues = field(default_factory=Cues)

    def __post_init__(self) -> None:
        self.players = Roster(self.saved)
        self.lexicon = self.open_word_list(self.settings.word_list)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.saved.keep("settings", asdict(self.settings))
        if changes.keys() & {"language", "word_list"}:  # even if the same: it may have been edited
            self.lexicon = self.open_word_list(self.settings.word_list)

    def take_backup(self, snapshot: Snapshot) -> None:
        """Put a backup's games, settings and rows in place of the present ones."""
        self.saved.restore(snapshot)
        self.settings = Settings(**snapshot.kept.get("settings", {}))
        self.lexicon = self.open_word_list(self.settings.word_list)

    def open_word_list(self, name: str) -> Lexicon:
        """If the list is gone, the lexicon says so and uses the board's own words."""
        folders = self.config.folders
        path = word_lists(folders).get(name, folders.runtime / "words" / name) if name else None
        return Lexicon(self.settings.language, path)
