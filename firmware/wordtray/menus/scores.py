"""The scores: a page for each game, and more where many have played it."""

from collections.abc import Sequence
from typing import NamedTuple

from wordtray.engine.engine import Engine
from wordtray.engine.game import AnyGame
from wordtray.storage.scores import COMPUTER, PLAYER_PREFIX
from wordtray.ui.canvas import Canvas
from wordtray.ui.font import fitted
from wordtray.ui.language import Text, _
from wordtray.ui.menu import STEPS, Choice, confirm
from wordtray.ui.screen import Screen
from wordtray.words.spelling import fold
from wordtray_hw.keys import LETTERS, TRAYS, Press

HIGHEST_SHOWN = 9999
PAGE_ROWS = 4  # under the head. One more fits in its place, which saves a second page


class _Row(NamedTuple):
    name: Text
    counts: Sequence[int]


class _Page(NamedTuple):
    game: AnyGame
    rows: Sequence[_Row]


class ScoresScreen(Screen):
    """The scores, game by game.

    LEFT and RIGHT turn the pages, and a letter turns to this game's names that begin so.
    """

    def __init__(self, engine: Engine, games: Sequence[AnyGame]) -> None:
        self._engine = engine
        self._games = games
        self._pages = self._paginate()
        self._index = 0

    def press(self, press: Press) -> Screen | None:
        if press.key in STEPS:
            self._index = (self._index + STEPS[press.key]) % len(self._pages)
        elif press.key in LETTERS:
            self._turn_to(press.key)
        elif press.key == "GUESS":
            yes = Choice(_("Yes, reset them"), self._reset)
            return confirm(_("RESET THESE SCORES?"), yes, lambda _tray: self, private=False)
        elif press.key in ("BACK", "ENTER", "MENU"):
            return self._engine.home()
        return None

    def draw(self, canvas: Canvas, tray: str) -> None:
        game, rows = self._pages[self._index]
        canvas.bar(_("◀ {game} ▶").format(game=game.title))
        if not rows:
            canvas.centred(28, _("No games yet"))
            canvas.hint(_("BACK goes home"))
            return
        top, pitch = (20, 9) if len(rows) <= PAGE_ROWS else (12, 8)
        if len(rows) <= PAGE_ROWS:
            _draw_row(canvas, 11, self._page_number(), _("won"), _("lost"))
        for row, (name, counts) in enumerate(rows):
            columns = (str(min(count, HIGHEST_SHOWN)) for count in counts)
            _draw_row(canvas, top + row * pitch, name, *columns)
        canvas.hint(_("BACK=home GUESS=reset"))

    def _paginate(self) -> list[_Page]:
        players, pages = self._engine.players.everyone(), []
        for game in self._games:
            table = self._engine.saved.scores.get(game.name, {})
            seats = sorted(seat for seat in table if not seat.startswith(PLAYER_PREFIX))
            rows = [_Row(player.name, table[player.id]) for player in players if player.id in table]
            rows += [_Row(_seat_name(seat), table[seat]) for seat in seats]
            size = PAGE_ROWS + (len(rows) == PAGE_ROWS + 1)
            pages += [_Page(game, rows[at : at + size]) for at in range(0, len(rows) or 1, size)]
        return pages

    def _own_pages(self) -> list[int]:
        """Return the indexes of the pages of the game on show."""
        game = self._pages[self._index].game
        return [index for index, page in enumerate(self._pages) if page.game is game]

    def _page_number(self) -> str:
        own = self._own_pages()
        return f"{own.index(self._index) + 1}/{len(own)}" if len(own) > 1 else ""

    def _turn_to(self, letter: str) -> None:
        for index in self._own_pages():
            names = [row.name for row in self._pages[index].rows if isinstance(row.name, str)]
            if any(fold(name, "en").startswith(letter) for name in names):
                self._index = index
                return

    def _reset(self, _tray: str) -> Screen:
        self._index = self._own_pages()[0]
        self._engine.saved.reset_scores(self._pages[self._index].game.name)
        self._pages = self._paginate()
        return self


def _seat_name(seat: str) -> Text:
    if seat == COMPUTER:
        return _("Computer")
    if seat in TRAYS:
        return _("Tray {tray}").format(tray=seat.upper())
    return _("Player {number}").format(number=seat) if seat.isdigit() else fitted(seat, 10)


def _draw_row(canvas: Canvas, y: int, name: Text, *columns: Text) -> None:
    canvas.text(1, y, name)
    for margin, column in zip((42, 1), columns, strict=True):
        canvas.flush_right(y, column, margin=margin)
