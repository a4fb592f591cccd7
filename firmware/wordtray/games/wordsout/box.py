"""Reading wordsout.toml for the game: the dice's legend as the OLEDs need it, and the deck."""

from functools import cache

from wordtray.games.wordsout.pieces import CARDS, Box
from wordtray.plugin import COLOUR_KEYS, GLYPHS, Section, dice_legend, parse_toml, suggest

MOST_OF_A_CARD = 99
# In characters, so that "Colour 4 is FREE" fits one line.
LONGEST_NAMES = {"colours": (8,) * 6, "numbers": (4, 4, 4, 4, 4, 8)}


@cache
def stock_box() -> Box:
    return _read(dice_legend.open_file())


def parse_box(text: str, file: str) -> Box:
    """Return the box that a file describes. What the file leaves out stays as in the stock box."""
    return _read(parse_toml(text, file))


def _read(root: Section) -> Box:
    legend = dice_legend.read_legend(root)
    names = {
        die: tuple(legend.faces[button] for button in dice_legend.DIES[die])
        for die in dice_legend.DIES
    }
    for die, limits in LONGEST_NAMES.items():
        for name, limit in zip(names[die], limits, strict=True):
            if problem := _why_not_shown(name, limit):
                raise root.section("faces").error(die, problem)
    lettergraph = tuple(legend.lettergraph[colour] for colour in COLOUR_KEYS)
    cards = _deck(root) if "deck" in root else stock_box().cards
    return Box(names["colours"], names["numbers"], lettergraph, cards)


def _why_not_shown(name: str, limit: int) -> str | None:
    if len(name) > limit:
        return f'"{name}" must have 1 to {limit} characters to fit the OLED'
    lacking = [character for character in name if character not in GLYPHS]
    return f"the OLED's font has no {lacking[0]!r}; spell it without" if lacking else None


def _deck(root: Section) -> tuple[str, ...]:
    deck = root.section("deck")
    for card in deck:
        if card not in CARDS:
            raise deck.error(card, f"unknown card; {suggest(card, CARDS)}")
    cards = tuple(card for card in deck for _ in range(deck.number(card, 0, MOST_OF_A_CARD)))
    if not cards:
        raise root.error("deck", "holds no card; give at least one")
    return cards
