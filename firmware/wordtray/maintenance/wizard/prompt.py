"""One thing that the builder is told or asked, as an OLED and a terminal show it."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordtray.maintenance.phrases import _
from wordtray.ui.canvas import HINT_Y, LINE_PITCH, Canvas
from wordtray.ui.language import Text, translate
from wordtray_hw.drivers.oled import HEIGHT, WIDTH

YES, NO, SKIP = "yes", "no", "skip"
FIRST_LINE_Y = 11
LARGE_Y = 35
CHECKER_PIXELS = 4
CHOICE_Y, CHOICE_WIDTH = 41, 34

SKIP_HINT = _("MENU skips")


@dataclass(frozen=True)
class Answers:
    keys: Mapping[str, str]  # a tray's key, and the answer that it gives
    hint: Text
    typed: str  # how to answer in a terminal, where any start of an answer will do
    default: str | None = None  # what an empty line means


YES_OR_NO = Answers({"ENTER": YES, "BACK": NO}, _("ENTER=yes  BACK=no"), "yes, no or skip")


@dataclass(frozen=True)
class Prompt:
    lines: tuple[Text, ...]
    answers: Answers | None = None
    large: Text = ""
    in_full: str = ""  # what a terminal, which has the room, says instead
    pattern_on: str | None = None  # this tray shows the test pattern instead
    stoppable: bool = False  # on the board, MENU ends the whole run
    hint: Text = ""  # for one without answers
    chosen: str | None = None  # NO or YES, where the two stand side by side
    tray: str | None = None  # the one whose keys are wanted, if not either

    @property
    def english(self) -> str:
        parts = [translate(text, "en") for text in (*self.lines, self.large)]
        how = f" [{self.answers.typed}]" if self.answers else ""
        return (self.in_full or " ".join(filter(None, parts))) + how

    def draw(self, canvas: Canvas, title: Text, tray: str) -> None:
        if tray == self.pattern_on:
            _draw_pattern(canvas, tray)
            return
        canvas.bar(title)
        y = FIRST_LINE_Y
        for text in self.lines:
            y = canvas.paragraph(y, text)
        canvas.centred(LARGE_Y, self.large, scale=2)
        if self.chosen:
            _draw_no_and_yes(canvas, self.chosen)
        elif self.answers:
            canvas.centred(HINT_Y - LINE_PITCH, SKIP_HINT)
        canvas.hint(self.answers.hint if self.answers else self.hint)


def working(text: Text) -> Prompt:
    return Prompt((text,), stoppable=True)


def turning(tray: str) -> Prompt:
    return working(_("Dial {tray} is turning. Hands off!").format(tray=tray.upper()))


def _draw_no_and_yes(canvas: Canvas, chosen: str) -> None:
    for answer, label, middle in ((NO, _("No"), WIDTH // 3), (YES, _("Yes"), 2 * WIDTH // 3)):
        if answer == chosen:
            canvas.plate(middle - CHOICE_WIDTH // 2, CHOICE_Y, CHOICE_WIDTH, LINE_PITCH + 2)
        canvas.text(middle - canvas.width(label) // 2, CHOICE_Y + 2, label, lit=answer != chosen)


def _draw_pattern(canvas: Canvas, tray: str) -> None:
    """Draw the test pattern.

    The frame is the glass's outermost pixels, which a wrong kind of chip shifts or loses.
    """
    canvas.pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=255)
    size = CHECKER_PIXELS
    for row, y in enumerate(range(size, 7 * size, size)):
        for x in range(size + row % 2 * size, WIDTH - size, 2 * size):
            canvas.box(x, y, size, size)
    canvas.box(WIDTH // 2 - 3 * size, size, 6 * size, 6 * size, lit=False)
    canvas.centred(9, tray.upper(), scale=2)
    canvas.centred(35, _("Whole and upright?"))
    canvas.centred(50, YES_OR_NO.hint)
