"""One match of a game, from its set-up to its ending."""

from collections.abc import Callable
from enum import Enum
from typing import Generic

from wordtray.engine.context import GameContext
from wordtray.engine.engine import Engine
from wordtray.engine.game import Game, MoveT, SetupT, StateT
from wordtray.engine.game_error import ENUM_STATE, GameError
from wordtray.engine.pause_menu import pause_menu
from wordtray.storage.codec import DamagedRecordError
from wordtray.storage.records import Record
from wordtray.ui.menu import Choice, Menu
from wordtray.ui.screen import Screen


class Match(Generic[SetupT, StateT, MoveT]):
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
        """Raises DamagedRecordError or NewerRecordError."""
        setup, moves, migrated = game.codec.decode(record)
        match = cls(engine, game, context, setup)
        for move in moves:
            if match._play(move) is not None:
                raise DamagedRecordError("one of its moves is not legal")
        if migrated:  # or the next move would be of another version than the rest
            engine.saved.begin_game(game.codec.record(setup, moves))
        return match.screen()

    def screen(self) -> Screen:
        return self.game.screen(self)

    def make(self, move: MoveT) -> Enum | None:
        """Play a move and have it saved, or return why it is refused."""
        refusal = self._play(move)
        if refusal is None:
            self._engine.saved.add_move(self.game.codec.encode(move))
        return refusal

    def leave(self) -> Screen:
        """The score counts only now, since an ending can still be taken back."""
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
        self.leave()
        self.context.guard_enter()  # both players are likely to press it
        setup = self.game.rematch_after(self.context, self.setup, self.state)
        return self.begin(self._engine, self.game, self.context, setup)

    def pause_menu(self, choices: list[Choice], reopen: Callable[[str], Screen]) -> Menu:
        return pause_menu(self._engine, choices, reopen)

    def _play(self, move: MoveT) -> Enum | None:
        result = self.game.play(self.state, move)
        if isinstance(result, Enum):
            return result
        self.state = result
        return None
