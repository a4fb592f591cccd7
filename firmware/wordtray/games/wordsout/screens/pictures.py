"""Tiles, everyone's progress, the Lettergraph and the list of words."""

from collections.abc import Collection
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import CIRCLES, FREE, Box, Roll
from wordtray.games.wordsout.screens import messages
from wordtray.games.wordsout.screens.names import Names
from wordtray.games.wordsout.state import Player, State
from wordtray.plugin import WIDTH, Canvas, Text

TILE_WIDTH, TILE_HEIGHT, TILE_PITCH, TILE_Y = 14, 18, 15, 10
NUMBER_Y = 30
LANDING_S = 0.3
_LANDING_RADII = (2, 4, 6)  # of a chip, in each frame
PROGRESS_X, PROGRESS_Y, PROGRESS_PITCH = 91, 11, 7
# Digits of 3×5 pixels, row by row: four players' rows must fit beside the tiles.
_SEAT_DIGITS = ("010110010010111", "110001010100111", "110001010001110", "101101111001001")


def draw_tiles(canvas: Canvas, player: Player, marked: Collection[int] = ()) -> None:
    """Draw the word as six tiles. A covered one is lit, and so is a marked one's number."""
    for circle in CIRCLES:
        x, covered = (circle - 1) * TILE_PITCH, circle in player.covered
        canvas.image.paste(_tile(player.word[circle - 1 : circle], covered), (x, TILE_Y))
        if circle in marked:
            canvas.plate(x + 2, NUMBER_Y - 1, TILE_WIDTH - 4, 9)
        canvas.text(x + 5, NUMBER_Y, str(circle), lit=circle not in marked)


def draw_landing_chips(canvas: Canvas, player: Player, circles: Collection[int]) -> None:
    """Draw chips that grow on these circles' tiles, while the screen is animated."""
    if canvas.frame is not None and canvas.frame < len(_LANDING_RADII):
        radius, x, y = _LANDING_RADII[canvas.frame], TILE_WIDTH // 2, TILE_HEIGHT // 2
        chip = Image.new("1", (TILE_WIDTH, TILE_HEIGHT))
        ImageDraw.Draw(chip).ellipse((x - radius - 1, y - radius - 1, x + radius, y + radius), 255)
        for circle in circles:
            tile = ImageChops.logical_xor(_tile(player.word[circle - 1], False), chip)
            canvas.image.paste(tile, ((circle - 1) * TILE_PITCH, TILE_Y))


def clear_progress(canvas: Canvas) -> None:
    canvas.box(PROGRESS_X, TILE_Y, WIDTH - PROGRESS_X, 4 * PROGRESS_PITCH, lit=False)


def draw_progress(canvas: Canvas, state: State, shown_seat: int) -> None:
    for seat, player in enumerate(state.players):
        row = _progress_row(seat, player.covered, seat == shown_seat)
        canvas.image.paste(row, (PROGRESS_X, PROGRESS_Y + seat * PROGRESS_PITCH))


def draw_lettergraph(
    canvas: Canvas, box: Box, guide: Roll | None = None, *, answer: bool = False
) -> None:
    """Draw the Lettergraph: with a guide only its row and column, with the answer its row."""

    def write(x: int, y: int, text: Text, marked: bool) -> None:
        if marked:
            canvas.box(x - 2, y - 1, canvas.width(text) + 4, 9)
        canvas.text(x, y, text, lit=not marked)

    left, pitch = 54, 15
    lit_row, lit_column = (guide.colour, guide.number) if guide else (None, None)
    for column, name in enumerate(box.numbers[:5]):
        label = name if len(name) <= 2 else str(column + 1)
        write(left + column * pitch + 3 - 3 * len(label), 0, label, column == lit_column)
    for row, (colour, letters) in enumerate(zip(box.colours, box.lettergraph, strict=True)):
        y, whole_row = 8 + row * 8, lit_row in (None, row)
        if whole_row:
            write(1, y, messages.face(colour), row == lit_row)
        for column, letter in enumerate(letters):
            if whole_row or (column == lit_column and not answer):
                marked = answer and column == lit_column
                write(left + column * pitch, y, "★" if letter == FREE else letter, marked)


def draw_words(canvas: Canvas, state: State, names: Names) -> None:
    canvas.bar(_("EVERYONE'S WORDS"))
    for seat, player in enumerate(state.players):
        y = 12 + seat * 11
        canvas.text(1, y, names.of(seat))
        for circle in CIRCLES:
            x, covered = 62 + circle * 9, circle in player.covered
            if covered:
                canvas.plate(x - 2, y - 1, 9, 10)
            canvas.text(x, y, player.word[circle - 1], lit=not covered)
    canvas.hint(_("BACK=game"))


@cache
def _tile(letter: str, covered: bool) -> Image.Image:
    tile = Canvas("en")
    if covered or not letter:
        tile.plate(0, 0, TILE_WIDTH, TILE_HEIGHT, filled=covered)
    tile.text(2, 2, letter, scale=2, lit=not covered)
    return tile.image.crop((0, 0, TILE_WIDTH, TILE_HEIGHT))


@cache
def _progress_row(seat: int, covered: frozenset[int], shown: bool) -> Image.Image:
    """Return the player's number, with a pointer before it for the one whose tiles are shown."""
    row = Canvas("en")
    row.box(0, 1, 1, 3, lit=shown)
    row.box(1, 2, 1, 1, lit=shown)
    for index, pixel in enumerate(_SEAT_DIGITS[seat]):
        row.box(3 + index % 3, index // 3, 1, 1, lit=pixel == "1")
    for circle in CIRCLES:
        x = 3 + circle * 5
        row.box(*((x, 0, 4, 5) if circle in covered else (x + 1, 4, 2, 1)))
    return row.image.crop((0, 0, 37, 5))
