"""What is printed for the dice: their faces' names and the Lettergraph, from wordsout.toml.

The game and the printable sheets both read it here, so that they cannot disagree.
"""

from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from wordtray_hw.board.loader import STOCK_FOLDER
from wordtray_hw.files.text import read_text
from wordtray_hw.files.toml import Section, parse_toml
from wordtray_hw.keys import COLOUR_KEYS, LETTERS, NUMBER_KEYS

FILE_NAME = "wordsout.toml"
STOCK_FILE = STOCK_FOLDER / FILE_NAME
FREE = "FREE"
*ROW_NUMBERS, CHOICE = NUMBER_KEYS
DIES = {"colours": COLOUR_KEYS, "numbers": NUMBER_KEYS}


@dataclass(frozen=True)
class DiceLegend:
    faces: dict[str, str]  # what is shown for each button of the dice panel
    lettergraph: dict[str, tuple[str, ...]]  # by colour button


def open_file(path: Path = STOCK_FILE) -> Section:
    text = path.read_text("utf-8") if path == STOCK_FILE else read_text(path)
    return parse_toml(text, str(path))


def load_legend(own_file: Path | None = None) -> DiceLegend:
    return read_legend(open_file(own_file) if own_file else open_file())


def read_legend(own: Section) -> DiceLegend:
    """Return the stock legend, with whatever a user's file holds laid over it."""
    faces: dict[str, str] = {}
    lettergraph: dict[str, tuple[str, ...]] = {}
    for root in (open_file(), own.allow("faces", "lettergraph", "deck")):
        if "faces" in root:
            section = root.section("faces").allow(*DIES)
            for die in section:
                faces |= zip(DIES[die], _face_names(section, die), strict=True)
        if "lettergraph" in root:
            section = root.section("lettergraph").allow(*COLOUR_KEYS)
            lettergraph |= {colour: _row(section, colour) for colour in section}
    if lacking := sorted(set(LETTERS).difference(*lettergraph.values())):
        problem = f"no roll gives {', '.join(lacking)}; give every letter a cell"
        raise own.error("lettergraph", problem)
    return DiceLegend(faces, lettergraph)


def _face_names(section: Section, die: str) -> list[str]:
    names = [normalize("NFC", name.strip()) for name in section.items(die, str)]
    if len(names) != len(DIES[die]) or not all(names):
        raise section.error(die, f"give {len(DIES[die])} names, one for each face")
    for name in names:
        if names.count(name) > 1:
            raise section.error(die, f'"{name}" names two faces; rename one')
    return names


def _row(section: Section, colour: str) -> tuple[str, ...]:
    cells = tuple(section.get(colour, str).replace(",", " ").upper().split())
    if len(cells) != len(ROW_NUMBERS):
        problem = f"has {len(cells)} cells; give {len(ROW_NUMBERS)}, with spaces between"
        raise section.error(colour, problem)
    for cell in cells:
        if cell != FREE and cell not in LETTERS:
            raise section.error(colour, f'"{cell}" is neither a letter from A to Z nor {FREE}')
    return cells
