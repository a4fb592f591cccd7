"""What a game gives the board, and the match in which the board plays it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, Literal, TypeVar

from wordtray.engine.engine import Engine
from wordtray.engine.game_context import GameContext, GameSetting
from wordtray.engine.game_error import ENUM_STATE, GameError
from wordtray.engine.pause_menu import pause_menu
from wordtray.storage.codec import Codec, DamagedRecordError, Fields
from wordtray.storage.records import Record
from wordtray.ui.language import Text
from wordtray.ui.menu import Choice, Menu
from wordtray.ui.notices import Notice
from wordtray.ui.screen import NO_GAME, Screen, Status
from wordtray_hw.keys import TRAYS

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
    """A game: its names, its questions, its pure rules and its screens."""

    name: str  # in `status` and in the database
    title: Text
    key: str  # starts it from the home menu
    how_to_play: Sequence[Text]  # pages of five lines
    saved_as: Mapping[str, type]  # a tag for the dataclass of its set-up and of each move
    version: int = 1  # of what it saves
    has_secrets: bool = False  # an error's message then stays out of the log
    settings: Sequence[GameSetting[Any]] = ()
    options_file: str | None = None  # in the config folder
    menu_place: float = -1  # the home menu starts at 0, and a lower one stands above that
    status_while_asking = GameStatus("setup")
    context_class = GameContext

    @abstractmethod
    def ask(self, context: GameContext, tray: str, begin: Callable[[SetupT], Screen]) -> Screen:
        """Return the first set-up question. The last one's answer calls `begin`."""

    @abstractmethod
    def opening(self, setup: SetupT) -> StateT:
        """Return the state before the first move."""

    @abstractmethod
    def play(self, state: StateT, move: MoveT) -> StateT | Enum:
        """Return the next state, or why the move is refused. It must be pure, for replays."""

    @abstractmethod
    def screen(self, match: "Match[SetupT, StateT, MoveT]") -> Screen:
        """Return the screen for the match's state, after a move and after a power cut alike."""

    @abstractmethod
    def status(self, state: StateT) -> GameStatus:
        """Return what `wordtray status` says of this state."""

    @abstractmethod
    def outcome(self, setup: SetupT, state: StateT) -> Outcome:
        """Return each player and whether they won, or nothing if there is no winner."""

    @abstractmethod
    def rematch(self, context: GameContext, setup: SetupT) -> SetupT:
        """Return the set-up of a rematch."""

    def rematch_after(self, context: GameContext, setup: SetupT, state: StateT) -> SetupT:
        """Return the set-up of a rematch that depends on how the last match went."""
        return self.rematch(context, setup)

    def scored_trays(self, setup: SetupT) -> Mapping[str, str]:
        """Return the tray of each name in `outcome` that is scored under that tray's player."""
        return {tray: tray for tray in TRAYS}

    def migrate(
        self, version: int, setup: Fields, moves: list[Fields]
    ) -> tuple[Fields, list[Fields]]:
        """Return a saved game of this version, as the next version would have saved it."""
        raise NotImplementedError(f"{self.name} cannot migrate a game of version {version}")

    def parse_options(self, text: str, file: str) -> object:
        """Return what `options_file` says. Raises FileError."""
        return None

    def option_warnings(self, options: Any) -> Sequence[Notice]:
        """Return notices on options that are allowed, but hardly meant."""
        return ()

    @property
    def codec(self) -> Codec:
        return Codec(self.name, self.version, self.saved_as, self.migrate)

    def report(self, state: StateT | None) -> Status:
        """Return the status as JSON values. There is no state during the set-up questions."""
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


class Match(Generic[SetupT, StateT, MoveT]):
    """One match of a game, from its set-up to its ending. It saves each move that it takes."""

    def __init__(
        self, engine: Engine, game: Game[SetupT, StateT, MoveT], context: GameContext, setup: SetupT
    ) -> None:
        self.game = game
        self.context = context
        self.setup = setup
        self.state = game.opening(setup)
        self._engine = engine
        if isinstance(self.state, Enum):
            raise GameError(ENUM_STATE)

    @classmethod
    def begin(
        cls, engine: Engine, game: Game[SetupT, StateT, MoveT], context: GameContext, setup: SetupT
    ) -> Screen:
        engine.saved.begin_game(game.codec.record(setup))
        engine.services.log.info("a game of %s begins", game.name)
        return cls(engine, game, context, setup).screen()

    @classmethod
    def resume(
        cls, engine: Engine, game: Game[SetupT, StateT, MoveT], context: GameContext, record: Record
    ) -> Screen:
        """Replay a saved match. Raises DamagedRecordError or NewerRecordError."""
        setup, moves, migrated = game.codec.decode(record)
        match = cls(engine, game, context, setup)
        for move in moves:
            state = game.play(match.state, move)
            if isinstance(state, Enum):
                raise DamagedRecordError("one of its moves is not legal")
            match.state = state
        if migrated:  # or the next move would be of another version than the rest
            engine.saved.begin_game(game.codec.record(setup, moves))
        return match.screen()

    def screen(self) -> Screen:
        """Return the game's screen for the present state."""
        return self.game.screen(self)

    def make(self, move: MoveT) -> Enum | None:
        """Play a move and have it saved, or return why it is refused."""
        result = self.game.play(self.state, move)
        if isinstance(result, Enum):
            return result
        self.state = result
        self._engine.saved.add_move(self.game.codec.encode(move))
        return None

    def leave(self) -> Screen:
        """Score the match and return the home menu. Until now its ending could be taken back."""
        outcome = self.game.outcome(self.setup, self.state)
        ids = {
            seat: player.id
            for seat, tray in self.game.scored_trays(self.setup).items()
            if (player := self.context.player(tray))
        }
        self._engine.saved.finish_game(
            (ids.get(str(seat), str(seat)), bool(won)) for seat, won in outcome
        )
        return self._engine.home()

    def rematch(self) -> Screen:
        """Score the match, and return the first screen of the next."""
        self.leave()
        self.context.guard_enter()  # both players are likely to press it
        setup = self.game.rematch_after(self.context, self.setup, self.state)
        return self.begin(self._engine, self.game, self.context, setup)

    def pause_menu(self, choices: list[Choice], reopen: Callable[[str], Screen]) -> Menu:
        return pause_menu(self._engine, choices, reopen)
