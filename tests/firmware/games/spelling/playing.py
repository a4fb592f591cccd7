"""Playing Spelling as a child does: by what the OLED shows."""

from tests.firmware.players.naming import write


def desk(table, tray):
    name = "a" if tray is table.a else "b"
    return next(player for player in table.status()["players"] if player["tray"] == name)


def word_shown(tray, words):
    (word,) = [line for line in tray.oled.text() if line in words]
    return word


def answer(table, tray, word, attempt):
    """Write an attempt, copy the word if that was wrong, and go on."""
    write(tray, attempt)
    tray.press("ENTER")
    if desk(table, tray)["prompt"] == "copy":
        write(tray, word)
        tray.press("ENTER")
    tray.press("ENTER")


def play_word(table, tray, words, slips):
    """Look, cover and write. A word in `slips` is written so, once. Return the word."""
    word = word_shown(tray, words)
    tray.press("ENTER")
    answer(table, tray, word, slips.pop(word, word))
    return word


def play_round(table, tray, words, slips=()):
    """Return the words in the order in which they were asked."""
    slips, asked = dict(slips), []
    while desk(table, tray)["prompt"] != "over":
        asked.append(play_word(table, tray, words, slips))
    return asked


def score(table, tray):
    return tuple(desk(table, tray)[key] for key in ("words", "right", "wrong"))
