"""What a game gives the board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from wordtray.engine.context import GameContext, GameSetting
from wordtray.engine.game_error import GameError
from wordtray.storage.codec import Codec, Fields
from wordtray.ui.language import Text
from wordtray.ui.notices import Notice
from wordtray.ui.screen import NO_GAME, Screen, Status
from wordtray_hw.keys import TRAYS

if TYPE_CHECKING:
    from wordtray.engine.match import Match

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")

Outcome = list[tuple[str, bool]]  # each player, and whether they won
Phase = Literal["setup", "play", "over"]

_BOARD_STATUS_KEYS = ("faults", "problems", "maintenance")


@dataclass(frozen=True)
class GameStatus:
    """What `wordtray status` says of a game. It must hold no secret."""

    phase: Phase
    prompt: str = "menu"  # what the game waits for
    turn: int | None = None  # a seat: even ones are at tray A
    winner: int | None = None
    players: Sequence[Mapping[str, Any]] = ()
    extra: Mapping[str, Any] = field(default_factory=dict)  # keys of the game's own


class Game(ABC, Generic[SetupT, StateT, MoveT]):
    name: str  # in `status` and in the database
    title: Text
    key: str  # starts it from the home menu
    how_to_play: Sequence[Text]  # pages of five lines
    saved_as: Mapping[str, type]  # a tag for the dataclass of its set-up and of each move
    version: int = 1  # of what it saves
    has_secrets: bool = False  # an error's message then stays out of the log
    settings: Sequence[GameSetting[Any]] = ()
    options_file: str | None = None  # in the config folder
    menu_place: int = -1  # the home menu starts at 0, and a lower one stands above that
    status_while_asking = GameStatus("setup")
    context_class = GameContext

    @abstractmethod
    def ask(self, context: GameContext, tray: str, begin: Callable[[SetupT], Screen]) -> Screen:
        """The first set-up question. The last one's answer calls `begin`."""

    @abstractmethod
    def opening(self, setup: SetupT) -> StateT: ...

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> StateT | Enum:
        """The next state, or the reason for a refusal. Pure: saved games are replayed by it."""

    @abstractmethod
    def screen(self, match: "Match[SetupT, StateT, MoveT]") -> Screen:
        """The screen for the match's state, after a move and after a power cut alike."""

    @abstractmethod
    def status(self, state: StateT) -> GameStatus: ...

    @abstractmethod
    def outcome(self, setup: SetupT, state: StateT) -> Outcome:
        """For the scores; empty without a winner."""

    @abstractmethod
    def rematch(self, context: GameContext, setup: SetupT) -> SetupT: ...

    def rematch_after(self, context: GameContext, setup: SetupT, state: StateT) -> SetupT:
        """For a game whose next set-up depends on how the last one went."""
        return self.rematch(context, setup)

    def scored_trays(self, setup: SetupT) -> Mapping[str, str]:
        """Return the tray of each name in `outcome` that is scored under that tray's player."""
        return {tray: tray for tray in TRAYS}

    def migrate(
        self, version: int, setup: Fields, moves: list[Fields]
    ) -> tuple[Fields, list[Fields]]:
        """A saved game of this version, as the next version would have saved it."""
        raise NotImplementedError(f"{self.name} cannot migrate a game of version {version}")

    def parse_options(self, text: str, file: str) -> object:
        """What `options_file` says. Raises FileError."""
        return None

    def option_warnings(self, options: Any) -> Sequence[Notice]:
        """What is allowed in the file, but hardly meant."""
        return ()

    @property
    def codec(self) -> Codec:
        return Codec(self.name, self.version, self.saved_as, self.migrate)

    def report(self, state: StateT | None) -> Status:
        """The status as JSON values; without a state, during the set-up questions."""
        status = self.status_while_asking if state is None else self.status(state)
        if taken := sorted(status.extra.keys() & {*NO_GAME, *_BOARD_STATUS_KEYS}):
            raise GameError(
                f'its status cannot have "{taken[0]}" in `extra`: that key is the board\'s'
            )
        return {
            "game": self.name,
            "phase": status.phase,
            "turn": status.turn,
            "winner": status.winner,
            "prompt": status.prompt,
            "players": [dict(player) for player in status.players],
            **status.extra,
        }


AnyGame = Game[Any, Any, Any]
