"""Walks through Spelling, for the golden images."""

from tests.firmware.games.spelling.playing import answer, play_round
from tests.firmware.players.naming import new_name, write

LONG = "MERRY-GO-ROUND'S"


def write_list(table, text):
    (table.folders.config[0] / "words" / "1.txt").write_text(text, encoding="utf-8")


def spelling(table):
    a = table.a
    write_list(table, "FRIEND")
    for keys in ("S", "ENTER", "ENTER", "ENTER", "ENTER", "ENTER", "F R E I N D", "ENTER"):
        a.press(*keys.split())
        yield a
    for attempt in ("FREND", "FRRIEND", "FRIEMD", "PHRENDS"):
        a.press(*attempt, "ENTER")
        yield a
    for keys in ("F R I", "E N D ENTER", "ENTER ENTER F R I E N D ENTER", "ENTER", "RIGHT"):
        a.press(*keys.split())
        yield a
    yield table.b
    write_list(table, "CAFÉ")
    a.press("BACK")
    new_name(a, "MAXIMILIAN")
    a.press("ENTER", "ENTER", "ENTER", *"CAFE")
    yield a
    for keys in ("MENU RIGHT RIGHT", "ENTER S ENTER"):
        a.press(*keys.split())
        yield a
    a.press("ENTER")
    table.b.press("ENTER", "M", "ENTER")
    yield table.b
    play_round(table, a, ["CAFÉ"], {"CAFÉ": "CAFÉ" if is_spanish(table) else "CAFE"})
    yield a
    a.press("RIGHT")
    yield a
    a.press("ENTER", "ENTER", *"CAFE", "ENTER")
    yield a


def spelling_ways(table):
    a, b = table.a, table.b
    write_list(table, f"{LONG}: THE {LONG} {'MUSIC GOES ON AND ON. ' * 3}")
    a.press("S", "ENTER", "ENTER")
    yield a
    for keys in ("RIGHT ENTER", "LEFT M E R R Y G O R O U N D D", "ENTER"):
        a.press(*keys.split())
        yield a
    b.press("ENTER", "ENTER", "ENTER", "LEFT", "ENTER")
    yield b
    for keys in ("MENU", "RIGHT RIGHT ENTER"):
        a.press(*keys.split())
        yield a
    a.press("RIGHT", "ENTER")
    b.press("BACK", "LEFT", "ENTER")
    yield from (b, a)
    b.press("Z", "ENTER")
    yield a
    write(b, LONG)
    b.press("ENTER", "ENTER", "MENU")
    yield b
    b.press("ENTER")
    answer(table, b, LONG, LONG)
    yield a


def is_spanish(table):
    return table.daemon.settings.language == "es"


JOURNEYS = (spelling, spelling_ways)
