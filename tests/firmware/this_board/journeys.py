"""Walks through the board's own settings, and its list of misplaced files."""

from wordtray.engine.game_host import GameHost
from wordtray.menus.settings import settings_menu
from wordtray_hw.board.loader import board_file

BOARD = board_file("reference").read_text(encoding="utf-8")
MISPLACED = {
    **dict.fromkeys(("WEEK 1.CSV", "WORDS OUT.TOML", "WORDSOUT.RTF", "RULES.TOML", "GAME.WHL"), ""),
    **dict.fromkeys(("A.TOML", "THE LONGEST NAME FOR A BOARD.TOML"), BOARD),
}


def this_board(table):
    engine, config = table.daemon.engine, table.folders.config[0]
    table.daemon.take_over(settings_menu(engine, GameHost(engine)))
    table.a.press("LEFT")
    for keys in ("ENTER", "ENTER", "LEFT"):
        table.a.press(keys)
        yield table.a
    (config / "wordsout.toml").unlink()
    for name, text in MISPLACED.items():
        (config / name).write_text(text, encoding="utf-8")
    table.a.press("BACK", "ENTER")
    for _name in MISPLACED:
        table.a.press("LEFT")
        yield table.a
    (config / "BOARD.TOML").write_text(BOARD, encoding="utf-8")
    table.a.press("BACK", "ENTER", "LEFT", "LEFT", "LEFT", "LEFT")
    yield table.a


JOURNEYS = (this_board,)
