"""Rolls and cards, told in lines of 21 characters."""

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import CHOICE, CIRCLE_CARDS, FREE, Roll, Setup
from wordtray.games.wordsout.rules import cells
from wordtray.games.wordsout.screens.names import Names
from wordtray.games.wordsout.state import Event
from wordtray.plugin import Text

_FACES = {
    "red": _("Red"),
    "orange": _("Orange"),
    "yellow": _("Yellow"),
    "green": _("Green"),
    "blue": _("Blue"),
    "purple": _("Purple"),
    "CHOICE": _("CHOICE"),
}
_CARDS = {
    "vowel": _("Cover a vowel"),
    "consonant": _("Cover a consonant"),
    "any": _("Cover any circle"),
    "lose_chip": _("Lose one chip"),
    "take_chip": _("Remove a rival's chip"),
    "swap": _("Swap words"),
    "new_word": _("Draw a new word"),
    "pass_words": _("All pass words on"),
    "roll_again": _("Roll again"),
    "move_chip": _("Move one chip"),
} | {card: _("Cover circle {circle}").format(circle=n) for card, n in CIRCLE_CARDS.items()}

LETTERGRAPH_HINT = _("★ is FREE   BACK=game")


def face(name: str) -> Text:
    """Return a face's name on the OLED: translated if it is a stock one, or else as it is."""
    return _FACES.get(name, name)


def card(name: str) -> Text:
    return _CARDS[name]


def dice(setup: Setup, rolled: Roll) -> Text:
    colour, number = face(setup.box.colours[rolled.colour]), face(setup.box.numbers[rolled.number])
    return _("{colour} {number}").format(colour=colour, number=number)


def roll(setup: Setup, rolled: Roll) -> Text:
    if rolled.number == CHOICE:
        return dice(setup, rolled)
    letter = cells(setup, rolled)[0]
    told = _("{roll} is FREE") if letter == FREE else _("{roll} is {letter}")
    return told.format(roll=dice(setup, rolled), letter=letter)


def no_play(names: Names, setup: Setup, event: Event) -> Text:
    assert event.roll
    told = roll(setup, event.roll)
    return names.first_that_fits(_("{roll}: no").format(roll=told), told)


def offer(setup: Setup, rolled: Roll) -> Text:
    """Return what a roll lets one choose from, if anything."""
    given = cells(setup, rolled)
    if FREE in given:
        return _("Any letter you like")
    return _("One of {letters}").format(letters=" ".join(given)) if len(given) > 1 else ""


def cause(setup: Setup, event: Event) -> Text:
    if event.card:
        return card(event.card)
    return roll(setup, event.roll) if event.roll else ""


def who_rolled(names: Names, setup: Setup, event: Event) -> Text:
    if event.roll is None:
        return ""
    return names.headed(event.seat, roll(setup, event.roll), dice(setup, event.roll))
