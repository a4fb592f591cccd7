"""All that a game can reach beyond its own state."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from wordtray.engine.engine import Engine
from wordtray.engine.game_error import GameError
from wordtray.engine.lists.picker import TakeList, list_picker
from wordtray.engine.players.player_menu import TakePlayer, player_menu
from wordtray.engine.players.roster import Player
from wordtray.storage.settings import Settings
from wordtray.system.rng import Rng
from wordtray.system.threads import offload_stoppable
from wordtray.ui.language import Text
from wordtray.ui.menu import Action, Choice, Menu
from wordtray.ui.screen import Screen
from wordtray.words.lexicon import Lexicon
from wordtray_hw.drivers.piezo import Tune
from wordtray_hw.keys import TRAYS

T = TypeVar("T")

MOST_KEPT_BYTES = 5_000_000  # by one game, as JSON


@dataclass(frozen=True)
class GameSetting(Generic[T]):
    """A row that a game adds to the board's settings."""

    name: str  # it is saved under this
    label: Text
    values: Mapping[T, Text]  # strings, numbers or booleans; the first is the default


class GameContext:
    """The part of the board that a game may use. The rest of `Engine` is free to change."""

    def __init__(self, engine: Engine, game_name: str, options: Any = None) -> None:
        self.options = options  # what the game's `parse_options` returned, if it has a file
        self.rng: Rng = engine.services.rng  # put what it decides into the set-up or a move
        self.log: logging.Logger = engine.services.log
        self.has_dials = any(tray.dial for tray in engine.config.board.trays.values())
        self.has_dice = engine.config.board.has_dice
        self._engine = engine
        self._prefix = f"{game_name}."

    @property
    def settings(self) -> Settings:
        """The board's own settings: its `language`, its `word_list` and so on."""
        return self._engine.settings

    @property
    def lexicon(self) -> Lexicon:
        """The dictionary, and the word list in use."""
        return self._engine.lexicon

    def word_lists(self) -> list[str]:
        """Return the ids of the user's own lists. A file's is its name, and none ever changes."""
        return [info.id for info in self._engine.lists.own()]

    def list_name(self, list_id: str) -> str:
        """Return what a list is called now."""
        return self._engine.lists.name(list_id)

    def list_picker(
        self,
        take: TakeList,
        back: Action,
        *,
        start: str = "",
        extra: Sequence[Choice] = (),
        private: bool = False,
    ) -> Menu:
        """Return a menu of the user's lists, the `extra` rows, and a way to the starter lists.

        `take` is given the list's id and the tray. The menu starts at a list that was just added,
        or else at `start`, or else at the list in use.
        """
        return list_picker(self._engine, take, back, start=start, extra=extra, private=private)

    def open_word_list(self, name: str) -> Lexicon:
        """Return a list by its id. Its first use reads the file, so `offload` its `warm`."""
        return self._engine.open_word_list(name)

    def own_rng(self) -> Random:
        """Return a random generator for work on another thread."""
        return Random(self.rng.getrandbits(64))

    def offload(self, job: Callable[[], T]) -> Awaitable[T]:
        """Do slow work on another thread, so that keys and dials go on."""
        return offload_stoppable(self._engine.services.offload, job)

    def home(self) -> Screen:
        """Return the home menu."""
        return self._engine.home()

    def play(self, tune: Tune) -> None:
        """Play a tune when the next picture is shown."""
        self._engine.cues.play(tune)

    def guard_enter(self, trays: Sequence[str] = TRAYS) -> None:
        """Ignore ENTER for a moment, so that a double tap does not skip what appears."""
        self._engine.cues.guard_enter(trays)

    def keep(self, name: str, value: object) -> None:
        """Save a value that outlives the match. No other game sees it. Raises GameError."""
        plain = msgspec.json.decode(msgspec.json.encode(value))
        kept = {**self._engine.saved.current.kept, self._prefix + name: plain}
        own = [value for name, value in kept.items() if name.startswith(self._prefix)]
        if len(msgspec.json.encode(own)) > MOST_KEPT_BYTES:
            raise GameError(f'"{name}" would take what it keeps past the limit of 5 MB')
        self._engine.saved.keep(self._prefix + name, plain)

    def kept(self, name: str, kind: type[T]) -> T | None:
        """Return what `keep` saved, or None if nothing of this type was."""
        plain = self._engine.saved.current.kept.get(self._prefix + name)
        try:
            return msgspec.convert(plain, kind, str_keys=True)
        except msgspec.ValidationError:
            return None

    def player(self, tray: str) -> Player | None:
        """Return who sits at a tray, or None for a guest."""
        return self._engine.players.at(tray)

    def player_menu(self, tray: str, take: TakePlayer, back: Action) -> Screen:
        """Ask "Who are you?" on one tray. `take` gets the player or None, and the tray."""
        return player_menu(self._engine.players, tray, take, back)

    def seat(self, tray: str, player: Player | None) -> None:
        """Put a player, or a guest, at a tray for this game and the following ones."""
        self._engine.players.seat(tray, player)

    def keep_for(self, player_id: str, name: str, value: object) -> None:
        """Save a value of one player's. It is deleted when they are removed."""
        self._engine.players.keep(player_id, self._prefix + name, value)

    def kept_for(self, player_id: str, name: str, kind: type[T]) -> T | None:
        """Return what `keep_for` saved, or None if nothing of this type was."""
        return self._engine.players.kept(player_id, self._prefix + name, kind)

    def setting(self, setting: GameSetting[T]) -> T:
        """Return the value of one of the game's settings."""
        saved = self._engine.saved.current.kept.get(self._prefix + setting.name)
        values = list(setting.values)
        return values[values.index(saved) if saved in values else 0]
