"""Finding the installed games, and refusing those that could not work."""

import copy
import textwrap
import types
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib.metadata import entry_points
from typing import Any, TypeVar, Union, get_args, get_origin

from wordtray.engine.game import AnyGame, Game, GameStatus
from wordtray.engine.game_error import ENUM_STATE, GameError, Kinds, check_types
from wordtray.system.languages import LANGUAGES
from wordtray.ui.font import LINE_CHARACTERS
from wordtray.ui.language import Text, translate
from wordtray_hw.keys import LETTERS

ENTRY_POINT_GROUP = "wordtray.games"
TITLE_CHARACTERS = 17  # between the arrows of the scores
SETTING_CHARACTERS = 20  # of a setting's label and value together
PAGE_LINES = 5

# These give up their key, or their name, to an added game that had it before they came.
_LATER_GAMES = ("wordtray.games.practice.game", "wordtray.games.spelling.game")

_GAME_TYPES: Kinds = {
    "name": (str, "a string"),
    "title": (Text, "text"),
    "key": (str, "one capital letter"),
    "how_to_play": (Collection, "a list of pages"),
    "version": (int, "a whole number"),
    "settings": (Collection, "a list of GameSettings"),
    "options_file": (str | None, "a file's name"),
    "menu_place": (int | float, "a number"),
    "status_while_asking": (GameStatus, "a GameStatus"),
}
_SETTING_TYPES: Kinds = {
    "name": (str, "a string"),
    "label": (Text, "text"),
    "values": (Mapping, "a dict"),
}


@dataclass(frozen=True)
class Rejected:
    name: str
    error: BaseException


def installed_games() -> list[AnyGame]:
    """Return the games of the entry points. It is always one list, which a test can add to."""
    return _load_entry_points()[0]


def register_games() -> tuple[list[AnyGame], list[Rejected]]:
    """Return the games that can be played, and the others. The first to claim a key has it."""
    accepted: list[AnyGame] = []
    rejected = list(_load_entry_points()[1])
    for game in installed_games():
        if _gives_way(game, "name"):
            continue
        if _gives_way(game, "key"):
            accepted.append(keyless := copy.copy(game))
            keyless.key = ""
            continue
        try:
            _check(game, accepted)
        except (Exception, SystemExit) as error:
            rejected.append(Rejected(str(getattr(game, "name", type(game).__name__)), error))
        else:
            accepted.append(game)
    return accepted, rejected


def _gives_way(game: AnyGame, attribute: str) -> bool:
    return type(game).__module__ in _LATER_GAMES and any(
        other is not game and getattr(other, attribute, None) == getattr(game, attribute)
        for other in installed_games()
    )


@cache
def _load_entry_points() -> tuple[list[AnyGame], list[Rejected]]:
    games, rejected = [], []
    entries = entry_points(group=ENTRY_POINT_GROUP)
    for entry in sorted(entries, key=lambda it: (not it.module.startswith("wordtray."), it.name)):
        try:
            game = entry.load()()
            if not isinstance(game, Game):
                raise GameError(f"{entry.value} is no subclass of wordtray.plugin.Game")
            check_types(game, _GAME_TYPES, "its")
        except (Exception, SystemExit) as error:
            rejected.append(Rejected(entry.name, error))
        else:
            games.append(game)
    return sorted(games, key=lambda game: game.menu_place < 0), rejected


def _check(game: AnyGame, others: list[AnyGame]) -> None:
    check_types(game, _GAME_TYPES, "its")
    if not game.name or "." in game.name:
        raise GameError(f'"{game.name}" cannot be a name: it is empty, or has a dot')
    if game.key not in LETTERS:
        raise GameError(f'its key must be one capital letter, not "{game.key}"')
    for other in others:
        if other.name == game.name:
            raise GameError(f'another game is already called "{game.name}"')
        if other.key == game.key:
            raise GameError(f"{game.name} and {other.name} both want the key {game.key}")
    if any(isinstance(cls, type) and issubclass(cls, Enum) for cls in _named_classes(game, 1)):
        raise GameError(ENUM_STATE)
    try:
        game.codec.check([*_named_classes(game, 0), *_named_classes(game, 2)])
    except TypeError as error:
        raise GameError(str(error)) from None
    _check_fit("its title", [game.title], TITLE_CHARACTERS)
    for page in game.how_to_play:
        _check_fit("a page of how to play", [page], LINE_CHARACTERS, PAGE_LINES)
    for setting in game.settings:
        check_types(setting, _SETTING_TYPES, "a setting's")
        if not all(isinstance(value, str | int | float | None) for value in setting.values):
            raise GameError(f'its setting "{setting.name}" can save only strings and numbers')
        if not setting.values:
            raise GameError(f'its setting "{setting.name}" has no values')
        for value in setting.values.values():
            _check_fit("a setting", [setting.label, value], SETTING_CHARACTERS)


def _named_classes(game: AnyGame, position: int) -> list[type]:
    """Return the classes at this position of its `Game[Setup, State, Move]`, if it names them."""
    named: list[Any] = []
    for base in getattr(game, "__orig_bases__", ()):
        if len(arguments := get_args(base)) == 3:
            hint = arguments[position]
            named += get_args(hint) if get_origin(hint) in (Union, types.UnionType) else [hint]
    return [cls for cls in named if cls is not Any and not isinstance(cls, TypeVar)]


def _check_fit(what: str, texts: list[Text], characters: int, lines: int = 1) -> None:
    for language in LANGUAGES:
        text = " ".join(translate(each, language) for each in texts)
        if len(textwrap.wrap(text, characters)) > lines:
            room = f"{lines} lines of " * (lines > 1) + f"{characters} characters"
            raise GameError(f'{what} is too long for {room}: "{text}"')
