"""The review of a list on the OLED: each line is turned in or out, or corrected."""

from collections.abc import Callable
from functools import partial

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import reason_text
from wordtray.menus.lists.dialogs import as_written
from wordtray.menus.lists.phrases import _
from wordtray.menus.lists.typing_screen import IN_HINTS, TypingScreen
from wordtray.ui.canvas import Canvas
from wordtray.ui.language import Text
from wordtray.ui.menu import FIRST_ROW_Y, ROW_HEIGHT, STEPS, Action, Choice, Menu
from wordtray.ui.pages import Pages
from wordtray.ui.screen import BackgroundTask, Screen
from wordtray.words.reader.entries import LONGEST_HINT
from wordtray.words.review import Doubt, Line, Review
from wordtray.words.spelling import fold
from wordtray_hw.drivers.oled import WIDTH
from wordtray_hw.keys import DICE, LETTERS, Press

ROWS = 4
DETAIL_Y = 48
LABEL_CHARACTERS = 16
PAGE_CHARACTERS = 80  # which wrap into five lines


class ReviewScreen(Screen):
    """A list's review. Its rows are `done`, the lines with the doubtful first, and "Add words"."""

    def __init__(
        self,
        engine: Engine,
        review: Review,
        done: Choice,
        back: Action,
        on_change: Callable[[], Screen | None],
    ) -> None:
        """Show a review. `on_change` returns a screen if it has something to say."""
        self._offload = engine.services.offload
        self._review = review
        self._done = done
        self._back = back
        self._on_change = on_change
        self._index = 0
        self._searched: set[Line] = set()
        self._arrange()

    def press(self, press: Press) -> Screen | None:
        key, row = press.key, self._rows[self._index]
        if press.panel == DICE:
            return None
        if key in ("BACK", "MENU"):
            return self._back(press.panel)
        if key in STEPS:
            self._index = (self._index + STEPS[key]) % len(self._rows)
        elif key in LETTERS:
            self._jump(key)
        elif isinstance(row, Choice):
            return row.take(press.panel) if key == "ENTER" else None
        elif key == "GUESS" or not row.can_play:
            return self._corrections(row)
        elif self._review.counts.played > row.played:  # a list keeps at least one word
            self._review.toggle(row)
            return self._on_change()
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        played, left_out, _doubtful = self._review.counts
        canvas.bar(_("{played} in, {left_out} out").format(played=played, left_out=left_out))
        first = min(max(self._index - 1, 0), max(len(self._rows) - ROWS, 0))
        for place, row in enumerate(self._rows[first : first + ROWS]):
            y, lit = FIRST_ROW_Y + place * ROW_HEIGHT, first + place != self._index
            if not lit:
                canvas.plate(0, y, WIDTH, ROW_HEIGHT)
            if isinstance(row, Choice):
                canvas.text(3, y + 1, row.label, lit=lit)
            else:
                canvas.text(3, y + 1, "✓" if row.played else "-", lit=lit)
                canvas.text(15, y + 1, as_written(row.label, LABEL_CHARACTERS), lit=lit)
                canvas.flush_right(y + 1, "?" * row.doubtful, lit=lit, margin=3)
        detail, hint = self._detail_and_hint(self._rows[self._index])
        for x in range(0, WIDTH, 3):
            canvas.box(x, DETAIL_Y - 2, 1, 1)
        canvas.centred(DETAIL_Y, detail)
        canvas.hint(hint)

    def background_task(self) -> BackgroundTask | None:
        row = self._rows[self._index]
        unknown = isinstance(row, Line) and row.reason is Doubt.UNKNOWN and not row.suggestion
        return self._suggest if unknown and row not in self._searched else None

    def add_words(self, _tray: str = "") -> Screen:
        """Return the screen on which words are typed, one after another."""

        def take(text: str) -> Screen | None:
            if not text:
                return finish("")
            if not (line := self._review.add(text)):
                return None
            return self._on_change() or ask(reason_text(line) or as_written(f"✓ {line.label}"))

        def finish(tray: str) -> Screen | None:
            self._arrange()
            self._index = 0
            return self if self._review.lines else self._back(tray)

        def ask(note: Text) -> Screen:
            return TypingScreen(
                title=_("WORD {number}").format(number=self._review.counts.played + 1),
                language=self._review.language,
                take=take,
                back=finish,
                note=note,
                empty_hint=_("No more? Press ENTER"),
            )

        return ask(_("Type a word"))

    def _arrange(self) -> None:
        """Put the rows in order. They then stay in place while they are turned in and out."""
        add = Choice(_("Add words"), self.add_words)
        self._rows: list[Choice | Line] = [self._done, *self._review.in_order(), add]

    def _jump(self, letter: str) -> None:
        for step in range(1, len(self._rows)):
            row = self._rows[index := (self._index + step) % len(self._rows)]
            if isinstance(row, Line) and fold(row.label[:1], "en") == letter:
                self._index = index
                return

    def _detail_and_hint(self, row: Choice | Line) -> tuple[Text, Text]:
        if isinstance(row, Choice):
            doubtful = self._review.counts.doubtful * (row is self._done)
            detail = _("{count} to check: ▶").format(count=doubtful) if doubtful else ""
            return detail, _("◀▶ choose, then ENTER")
        if row.suggestion:
            detail = as_written(f"{row.suggestion}?")
        else:
            detail = reason_text(row) or as_written(row.hint)
        if not row.can_play:
            return detail, _("GUESS=fix")
        return detail, _("ENTER=out  GUESS=fix") if row.played else _("ENTER=in  GUESS=fix")

    def _corrections(self, line: Line) -> Menu:
        review = self._review

        def correct(text: str, _tray: str = "") -> Screen | None:
            if not review.correct(line, text):
                return None
            return self._on_change() or self

        def retype(_tray: str) -> Screen:
            text = line.spelling if len(line.words) == 1 else ""
            return TypingScreen(
                title=_("CORRECT IT"),
                language=review.language,
                take=correct,
                back=lambda _tray: menu,
                text=text,
                offered=True,
                note=_("Type over it, or BACK") if text else _("Type a word"),
            )

        def type_hint(_tray: str) -> Screen:
            return TypingScreen(
                title=_("HINT"),
                language=review.language,
                take=lambda hint: correct(f"{line.spelling}:{hint}"),
                back=lambda _tray: menu,
                text=line.hint,
                signs=IN_HINTS,
                longest=LONGEST_HINT,
            )

        def turn_column(_tray: str) -> Screen | None:
            if line.played and all(it.column == line.column for it in review.lines if it.played):
                return None  # a list keeps at least one word
            review.turn_column(line.column, not line.played)
            self._arrange()
            self._index = 0
            return self._on_change() or self

        def show_whole(_tray: str) -> Screen:
            text = " ".join(f"{line.text} {line.hint * (line.hint not in line.text)}".split())
            starts = range(0, len(text), PAGE_CHARACTERS)
            pages = [as_written(text[at : at + PAGE_CHARACTERS], PAGE_CHARACTERS) for at in starts]
            return Pages(_("LINE {number}").format(number=line.number), pages, menu)

        choices = [Choice(_("Type it again"), retype)]
        if line.suggestion:
            choices.insert(
                0, Choice(as_written(line.suggestion), partial(correct, line.suggestion))
            )
        if len(line.words) == 1:
            choices.append(Choice(_("Hint"), type_hint))
        if review.has_columns:
            label = _("Whole column out") if line.played else _("Whole column in")
            choices.append(Choice(label, turn_column))
        choices.append(Choice(_("See the whole line"), show_whole))
        menu = Menu(title=as_written(line.label, 19), choices=choices, back=lambda _tray: self)
        return menu

    async def _suggest(self) -> None:
        line = self._rows[self._index]
        if isinstance(line, Line):
            self._searched.add(line)
            await self._offload(partial(self._review.suggest, line))
