"""Playing with the box's own decks: typing a word card, and naming an instruction card."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import (
    CARDS,
    CIRCLES,
    ByHand,
    Move,
    NameCard,
    Setup,
    StepBack,
    TypeWord,
)
from wordtray.games.wordsout.screens import cards, messages, pictures
from wordtray.games.wordsout.screens.base import TurnScreen
from wordtray.games.wordsout.state import State
from wordtray.plugin import CHOOSE_HINT, STEPS, Canvas, Entry, Match, Press, Screen, Text, sounds

_KINDS = (*CARDS, cards.UNKNOWN)


class _RealCardScreen(TurnScreen):
    def asked_trays(self) -> Sequence[str]:
        """Return the tray on turn, or any person's while a card is drawn for the computer."""
        return super().asked_trays() or self.people_at()


class WordCardScreen(_RealCardScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._entry = Entry(len(CIRCLES), self.context.settings.language)
        self._notice: Text = ""

    def step_back(self) -> Screen | None:
        return self.make(StepBack())

    def prompt_lines(self) -> tuple[Text, Text]:
        draw = _("Draw its word card") if self.by_computer else _("Draw a word card")
        return draw, _("and type the word")

    def play(self, press: Press) -> Screen | None:
        entry = self._entry
        if not self.may_press(press):
            return None
        if press.key == "BACK" and not entry.text:
            return self.step_back()
        if press.key == "ENTER" and entry.text:
            seat, _marked = self.focus()
            if entry.complete and (following := self.make(TypeWord(seat, entry.text))):
                return following
            entry.refused = True
            self._notice = _("Someone has that word") if entry.complete else _("Too short")
            self.context.play(sounds.NOTICE)
        elif entry.take(press.key):
            self._notice = ""
        return None

    def draw_tiles(self, canvas: Canvas, seat: int, marked: Collection[int]) -> None:
        player = self.state.players[seat]
        if seat == self.focus()[0]:
            player = replace(player, word=self._entry.text)
        pictures.draw_tiles(canvas, player, marked)

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        if not on_turn:
            return self.names.say(_("{who} draws"), self.state.turn), _("a word card")
        if self._entry.too_long:
            return self._entry.text, _("Too long. Use BACK")
        return ("", self._notice) if self._notice else self.prompt_lines()

    def hint(self) -> Text:
        return self._entry.variant_hint or _("6 letters, then ENTER")


class DrawScreen(_RealCardScreen):
    """Asks which card was drawn. It starts at one that lies face down and cannot be taken."""

    _index: int | None = None

    @property
    def _kind(self) -> str | None:
        return None if self._index is None else _KINDS[self._index]

    def play(self, press: Press) -> Screen | None:
        if not self.may_press(press):
            return None
        if step := STEPS.get(press.key):
            index = min(step, 0) if self._index is None else self._index + step
            self._index = index % len(_KINDS)
        elif press.key == "ENTER" and (kind := self._kind):
            return self.make(ByHand() if kind == cards.UNKNOWN else NameCard(kind))
        return None

    def draw_beside_tiles(self, canvas: Canvas, seat: int) -> None:
        cards.draw_card(canvas, self._kind if seat == self.state.turn else None)

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        if not on_turn:
            return self.names.say(_("{who} draws"), self.state.turn), _("a card")
        if self._index is None:
            draw = _("Draw a card for it") if self.by_computer else _("Draw a card")
            return messages.no_play(self.names, self.match.setup, self.state.event), draw
        kind = _KINDS[self._index]
        question = _("This one? {number}/{count}").format(number=self._index + 1, count=len(_KINDS))
        return question, _("None of these cards") if kind == cards.UNKNOWN else messages.card(kind)

    def hint(self) -> Text:
        return _("◀▶ find that card") if self._index is None else CHOOSE_HINT
