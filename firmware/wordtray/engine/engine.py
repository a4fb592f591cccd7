"""What the menus and matches of one boot share. A game sees it only through a GameContext."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from wordtray.engine.cues import Cues
from wordtray.engine.lists.messages import OLD_WORDS_NOTICE
from wordtray.engine.players.roster import Roster
from wordtray.engine.problems import Problems
from wordtray.storage.config_files import Config, word_lists
from wordtray.storage.saved_state import SavedState
from wordtray.storage.settings import Settings
from wordtray.storage.snapshot import Snapshot
from wordtray.system.services import Services
from wordtray.ui.screen import Screen
from wordtray.words.lexicon import Lexicon
from wordtray.words.library import Library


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
        files = partial(word_lists, self.config.folders)
        self.lists = Library(self.saved.rows, files, self.word_list_changed)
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

    def open_word_list(self, list_id: str) -> Lexicon:
        """Return a list's lexicon. If the list is gone, that says so and has the board's words."""
        return self.lists.open(list_id, self.settings.language)

    def word_list_changed(self, list_id: str) -> None:
        """Make a list's new words count in every game that begins from now on."""
        if list_id == self.settings.word_list:
            self.lexicon = self.open_word_list(list_id)
        if self.saved.current.game:
            self.problems.announce(OLD_WORDS_NOTICE)
