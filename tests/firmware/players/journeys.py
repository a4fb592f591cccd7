"""Walks through names, a child's page and the report, for the golden images."""

from tests.firmware.games.spelling.playing import play_round

LISTS = {"1": ["OX"], "2 WITH A VERY LONG NAME": ["MERRY-GO-ROUND'S", "CAT"], "3": ["AX"]}
EVERY_WORD = [word for words in LISTS.values() for word in words]


def players(table):
    a, folder = table.a, table.folders.config[0] / "words"
    for name, words in LISTS.items():
        (folder / f"{name}.txt").write_text("\n".join(words))
    for keys in ("N", "M A X", "ENTER I M I L I A", "N ENTER", "ENTER"):
        a.press(*keys.split())
        yield a
    for index in range(len(LISTS)):
        a.press("S", "ENTER", *["RIGHT"] * bool(index), "ENTER", "ENTER")
        play_round(table, a, EVERY_WORD, {"MERRY-GO-ROUND'S": "MERIGOROUNDS"})
        a.press("MENU")
    for keys in ("N ENTER", "ENTER RIGHT RIGHT ENTER LEFT"):
        a.press(*keys.split())
        yield a
    a.press("BACK", "RIGHT", "RIGHT", "RIGHT", "ENTER")
    for keys in (
        *("LEFT", "ENTER", "ENTER M A X I M I L I A N ENTER", "BACK ENTER", "RIGHT ENTER", "ENTER"),
        *("BACK BACK RIGHT ENTER", "ENTER", "RIGHT ENTER", "ENTER"),
        *("BACK BACK BACK RIGHT ENTER", "ENTER LEFT ENTER RIGHT"),
    ):
        a.press(*keys.split())
        yield a


JOURNEYS = (players,)
