"""The picture of an instruction card: its back, its face, and its turning over."""

from functools import cache

from PIL import Image

from wordtray.games.wordsout.pieces import CIRCLE_CARDS
from wordtray.plugin import Canvas

LEFT, TOP, WIDTH, HEIGHT = 106, 10, 22, 30  # it ends with the OLED's fifth page of 8 rows
UNKNOWN = "unknown"  # a real card of no kind that the board knows
FLIP_S = 0.3
_FLIP = ((False, WIDTH), (False, 8), (True, 12))  # for each frame: the face is up, and its width

# A large sign, or the name of a shape, and three small signs below it.
_FACES = {
    "vowel": ("A", "EIO"),
    "consonant": ("B", "CDF"),
    "any": ("★", "1-6"),
    "lose_chip": ("chip", "-1"),
    "take_chip": ("chip", "◀◀"),
    "move_chip": ("chip", "▶▶"),
    "swap": ("word", "◀▶"),
    "new_word": ("word", "+"),
    "pass_words": ("word", "▶▶"),
    "roll_again": ("die", "+1"),
    UNKNOWN: ("?", ""),
} | {card: (str(circle), "✓") for card, circle in CIRCLE_CARDS.items()}


def draw_card(canvas: Canvas, card: str | None) -> None:
    """Draw this card beside the tiles, or for None one that lies face down."""
    frame = canvas.frame
    face_up, width = _FLIP[frame] if frame is not None and frame < len(_FLIP) else (True, WIDTH)
    picture = _face(card) if card and face_up else _back()
    canvas.image.paste(picture.resize((width, HEIGHT)), (LEFT + (WIDTH - width) // 2, TOP))


@cache
def _back() -> Image.Image:
    card = Canvas("en")
    card.pen.rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 3, outline=255)
    inside = [(x, y) for x in range(3, WIDTH - 3) for y in range(3, HEIGHT - 3)]
    card.pen.point([(x, y) for x, y in inside if 0 in ((x + y) % 6, (x - y + 1) % 6)], fill=255)
    return card.image.crop((0, 0, WIDTH, HEIGHT))


@cache
def _face(name: str) -> Image.Image:
    card, (large, small) = Canvas("en"), _FACES[name]
    card.pen.rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 3, fill=255)
    if large == "chip":
        card.pen.ellipse((3, 2, 18, 17), fill=0)
        card.pen.ellipse((6, 5, 15, 14), outline=255)
    elif large == "word":
        card.box(1, 4, 20, 12, lit=False)
        card.text(2, 7, "ABC")
    elif large == "die":
        card.pen.rounded_rectangle((3, 2, 18, 17), 2, fill=0)
        for offset in (0, 4, 8):
            card.box(6 + offset, 5 + offset, 2, 2)
    else:
        card.centred(3, large, scale=2, lit=False, width=WIDTH)
    card.centred(20, small, lit=False, width=WIDTH)
    return card.image.crop((0, 0, WIDTH, HEIGHT))
