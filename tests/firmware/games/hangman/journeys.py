"""Walks through Hangman's screens, for the golden images."""

from tests.support import (
    ask_hangman,
    call,
    guess,
    start_hangman,
    tap,
)


def hangman(table):
    a, b = table.a, table.b
    for keys in ("H", "ENTER RIGHT RIGHT", "ENTER", "ENTER W N", "ENTER", "W W W W W W ENTER"):
        a.press(*keys.split())
        yield a
    a.press("GUESS")
    yield a
    a.press("ENTER")
    yield from (a, b)
    b.type("zzzzzzzy")
    b.press("GUESS", "ENTER")
    yield from (a, b)
    for keys in ("N", "Z ENTER", "GUESS Z ENTER", "Q Q Q Q Q Q Q ENTER", "Z Z Z Z Z Z Z X ENTER"):
        a.press(*keys.split())
        yield a
    call(table, "AABBCCDDEEFFGGHHIIJ")
    yield from (a, b)
    a.press("Z", "ENTER")
    yield a
    for keys in ("MENU", "RIGHT ENTER", "RIGHT", "RIGHT", "RIGHT", "BACK RIGHT ENTER"):
        a.press(*keys.split())
        yield a
    a.press("MENU", "J", "ENTER", "RIGHT")
    yield a
    a.press("ENTER", "RIGHT", "ENTER")
    yield a
    b.press("RIGHT", "ENTER", "RIGHT", "ENTER")
    yield a


def hangman_endings(table):
    start_hangman(table, "qq?", "zy?")
    for finish, verdicts in (
        (lambda: call(table, "ZXY"), "ENTER ENTER"),
        (lambda: guess(table.b, "Z", "zy"), "ENTER ENTER"),
        (lambda: call(table, "AABBCCDDEEFFGGHHIIJJK"), "ENTER ENTER"),
        (lambda: guess(table.b, "Z", "zy"), "RIGHT ENTER ENTER"),
    ):
        finish()
        for tray in (table.a, table.b):
            tray.press(*verdicts.split())
        yield from (table.a, table.b)
        table.a.press("ENTER")
        if verdicts.startswith("RIGHT"):
            yield table.b
        for tray in (table.a, table.b):
            tray.press("Z", "Y", "GUESS", "ENTER")
    table.a.press("MENU", "LEFT", "LEFT", "ENTER", "RIGHT", "ENTER", "RIGHT", "RIGHT", "ENTER")
    yield table.a
    table.a.press("BACK")
    ask_hangman(table.a, level=1)
    yield from (table.a, table.b)
    table.a.press(*"QQQQQQ", "GUESS", "ENTER", "W")
    tap(table, table.a, "ENTER")
    table.wait(0.8)  # the stroke is drawn, and the computer still thinks
    yield table.a


def hangman_spelling(table):
    a, b = table.a, table.b
    a.press(*["RIGHT"] * 3, "ENTER", *["RIGHT"] * 5, "ENTER", "RIGHT")
    yield a
    a.press("ENTER", "BACK")
    ask_hangman(a, 8)
    for keys in ("E L E F A N T T E S S", "BACK BACK ENTER", "GUESS"):
        a.press(*keys.split())
        yield a
    a.press("ENTER")
    b.press(*"ZZZZZZZZ", "GUESS", "ENTER")
    call(table, "QQ")
    b.press("MENU")
    yield b
    b.press("MENU")
    a.press(*"WORD")
    yield a
    a.press("ENTER")
    yield a
    call(table, "B")
    b.press("E", "ENTER", "E")
    yield b
    b.press("GUESS", *"ELEFANTTE")
    yield b
    b.press("BACK", "ENTER")
    yield b
    a.press("MENU", "RIGHT", "ENTER", *["RIGHT"] * 4)
    yield a
    a.press("RIGHT")
    yield a
    a.press("BACK", "RIGHT", "ENTER", "RIGHT", "ENTER")
    ask_hangman(a, level=1)
    a.press(*"QQQQQQ", "GUESS")
    yield a


JOURNEYS = (hangman, hangman_endings, hangman_spelling)
