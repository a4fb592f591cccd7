"""`wordtray check`: read every file of the user's, and touch no hardware."""

from collections.abc import Callable, Iterator
from functools import partial

from wordtray.engine.game import AnyGame
from wordtray.engine.game_host import describe_error
from wordtray.engine.registry import register_games
from wordtray.storage.board_files import BOARD_FILE
from wordtray.storage.config_files import detected_before, find_file, word_lists
from wordtray.storage.misplaced_files import find_misplaced
from wordtray.system.paths import Folders
from wordtray.words.account import describe_list
from wordtray.words.finding import find_strays
from wordtray_hw.board import electrical
from wordtray_hw.board.loader import load_board
from wordtray_hw.board.stock import StockBoard
from wordtray_hw.errors import FileError, UserError
from wordtray_hw.files.text import read_text


def check(folders: Folders, board_file: str | None, language: str) -> None:
    """Print what each file gives. Raises UserError with every mistake found."""
    games, rejected = register_games()
    checks: list[Callable[[], Iterator[str] | list[str]]] = [
        partial(_check_board, folders, board_file),
        *(partial(_check_options, game, folders) for game in games),
        *(partial(describe_list, path, language) for path in word_lists(folders).values()),
    ]
    mistakes = [
        f"the game {it.name} cannot be loaded: {describe_error(it.error)}" for it in rejected
    ]
    names = [game.options_file for game in games if game.options_file]
    misplaced = find_misplaced(folders, names, board_file)
    mistakes += map(str, misplaced)
    named = {str(it.path) for it in misplaced}
    mistakes += [str(stray) for stray in find_strays(folders.config) if stray.file not in named]
    for lines in checks:
        try:
            for line in lines():
                print(line)
        except FileError as error:
            mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(dict.fromkeys(mistakes)))


def _check_board(folders: Folders, asked_for: str | None) -> Iterator[str]:
    file = asked_for or find_file(folders, BOARD_FILE)
    board = load_board(file) if file else (detected_before(folders) or StockBoard()).load()
    dials = sum(tray.dial is not None for tray in board.trays.values())
    yield f'{file or "the stock board"}: OK: "{board.name}", {board.key_count} keys, {dials} dials'
    if not file:
        yield "with no board file, the Pi finds which stock board it is on"
    yield from (f"warning: {warning}" for warning in electrical.warnings(board))


def _check_options(game: AnyGame, folders: Folders) -> Iterator[str]:
    if game.options_file and (path := find_file(folders, game.options_file)):
        warnings = game.option_warnings(game.parse_options(read_text(path), str(path)))
        yield f"{path}: {'read, with a warning' if warnings else 'OK'}"
        yield from (f"warning: {warning.detail}" for warning in warnings)
