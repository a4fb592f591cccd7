"""Starting and resuming games, so that one which fails costs only itself."""

import asyncio
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from wordtray.engine.cues import Cues
from wordtray.engine.engine import Engine
from wordtray.engine.game import AnyGame, Match
from wordtray.engine.game_context import GameContext
from wordtray.engine.game_error import GameError, Kinds, check_types
from wordtray.engine.registry import register_games
from wordtray.storage.codec import DamagedRecordError, NewerRecordError
from wordtray.ui import font
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import Phrase, Text, _
from wordtray.ui.notices import Notice, draw_banner
from wordtray.ui.screen import Screen
from wordtray_hw.drivers.oled import WIDTH

MOST_FLAWS_LOGGED = 20

_NOTICE_TYPES: Kinds = {"detail": (str, "a string"), "part": (str | None, "a string")}


class GameStoppedError(Exception):
    """The running game raised an error, and was closed. The board must go home."""


class GameHost:
    def __init__(self, engine: Engine) -> None:
        self.games: list[AnyGame] = []
        self.running: AnyGame | None = None  # from its first question until the board is home
        self._engine = engine
        self._contexts: dict[str, GameContext] = {}
        self._flaws: set[str] = set()
        games, rejected = register_games()
        notices = [self._failure(it.name, _("cannot be loaded"), it.error) for it in rejected]
        for game in games:
            try:
                notices += self._add(game)
            except (Exception, SystemExit) as error:
                notices.append(self._failure(game.name, _("cannot be loaded"), error))
        engine.problems.report("games", notices)

    def context(self, game: AnyGame) -> GameContext:
        return self._contexts[game.name]

    def start(self, game: AnyGame, tray: str) -> Screen:
        self._engine.problems.report("game", [])
        self.running, context = game, self.context(game)
        return game.ask(context, tray, partial(Match.begin, self._engine, game, context))

    def resume(self) -> Screen | None:
        """Return the saved game's screen, if there is one to show. Raises DamagedRecordError."""
        record = self._engine.saved.current.game
        if record is None:
            return None
        self.running = game = next((it for it in self.games if it.name == record.kind), None)
        if game is None:
            self._wait_for(record.kind, _("is not installed"), "is not installed or did not load")
            return None
        try:
            return Match.resume(self._engine, game, self.context(game), record)
        except DamagedRecordError:
            raise
        except NewerRecordError as error:
            self._wait_for(game.name, _("is too old"), f"is too old for it: {error}")
        except (Exception, SystemExit) as error:
            self._stop(game, error)
        return None

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Stop the running game, and raise GameStoppedError, if the block raises an error."""
        try:
            yield
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if self.running is None or _is_cancellation(error):
                raise
            self._stop(self.running, error)
            raise GameStoppedError from None

    def check_fit(self, canvas: Canvas) -> None:
        """Log each text that runs off the OLED. That is no reason to stop a game."""
        for source, text, x, _y, scale in canvas.writings:
            if self.running and (x < 0 or x + font.width(text, scale) > WIDTH):
                if self.running.has_secrets:
                    text = source.english if isinstance(source, Phrase) else "*" * len(text)
                if text not in self._flaws and len(self._flaws) < MOST_FLAWS_LOGGED:
                    self._flaws.add(text)
                    error = GameError(f'"{text}" is too long for its line, in {canvas.language}')
                    self._log(f"{self.running.name}: {error}", error)

    def _add(self, game: AnyGame) -> list[Notice]:
        file = game.options_file
        options = self._engine.config.load(file, game.parse_options) if file else None
        warnings = [] if options is None else list(game.option_warnings(options))
        for warning in warnings:  # they are drawn outside any guard
            check_types(warning, _NOTICE_TYPES, "a warning's")
            draw_banner(Canvas(self._engine.settings.language), warning)
        self._contexts[game.name] = game.context_class(self._engine, game.name, options)
        self.games.append(game)
        return warnings

    def _wait_for(self, name: str, complaint: Text, reason: str) -> None:
        detail = f"the saved game is kept until another begins: {name} {reason}"
        self._engine.problems.report("game", [Notice(font.fitted(name), complaint, detail)])

    def _stop(self, game: AnyGame, error: BaseException) -> None:
        self.running = None
        self._engine.cues = Cues()
        self._engine.saved.finish_game()
        notice = self._failure(game.name, _("went wrong, sorry"), error, game)
        self._engine.problems.report("game", [notice])

    def _failure(
        self, name: str, complaint: Phrase, error: BaseException, game: AnyGame | None = None
    ) -> Notice:
        cause = describe_error(error, secret=bool(game and game.has_secrets))
        frames = "".join(traceback.format_tb(error.__traceback__))
        self._log(f"error in the game {name}:\n{frames}{cause}", error)
        verb = "was stopped" if game else "cannot be loaded"
        subject = game.title if game else font.fitted(name)
        return Notice(subject, complaint, f"the game {name} {verb}: {cause}")

    def _log(self, message: str, error: BaseException) -> None:
        self._engine.services.log.error("%s", message, extra={"game_error": error})


def _is_cancellation(error: BaseException) -> bool:
    """Return whether the daemon cancelled this task, and no game raised the error itself."""
    if not isinstance(error, asyncio.CancelledError):
        return False
    task = asyncio.current_task()
    return bool(task and task.cancelling())


def describe_error(error: BaseException, *, secret: bool = False) -> str:
    if isinstance(error, GameError):
        return str(error)
    return type(error).__name__ + ("" if secret else f": {error}")
