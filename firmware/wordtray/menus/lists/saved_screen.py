"""What a list gives each game, shown once it has been kept."""

from wordtray.engine.engine import Engine
from wordtray.engine.lists.messages import summary_lines
from wordtray.menus.lists.dialogs import as_written
from wordtray.menus.lists.phrases import _
from wordtray.ui.canvas import LINE_PITCH, Canvas
from wordtray.ui.language import Text
from wordtray.ui.menu import Action
from wordtray.ui.screen import Screen
from wordtray.words.review import Draft
from wordtray.words.summary import Summary
from wordtray_hw.keys import Press


class SavedScreen(Screen):
    def __init__(self, engine: Engine, drafts: list[Draft], more: Action) -> None:
        """Say what was saved. BACK leads to `more`, and ENTER home."""
        self._engine = engine
        self._more = more
        self._lines: list[Text]
        if len(drafts) == 1:
            self._lines = [as_written(drafts[0].name), *summary_lines(Summary(drafts[0].words))]
        else:
            words = sum(len(draft.words) for draft in drafts)
            self._lines = [
                _("{count} lists").format(count=len(drafts)),
                _("{count} words").format(count=words),
            ]

    def press(self, press: Press) -> Screen | None:
        if press.key == "BACK":
            return self._more(press.panel)
        return self._engine.home() if press.key in ("ENTER", "MENU") else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(_("SAVED"))
        top = 32 - len(self._lines) * LINE_PITCH // 2
        for row, line in enumerate(self._lines):
            canvas.centred(top + row * LINE_PITCH, line)
        canvas.hint(_("ENTER=home  BACK=more"))
