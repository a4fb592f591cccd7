"""Reading a card, and choosing a letter, a circle or an opponent."""

from collections.abc import Collection

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import Choose, FollowCard, Move, Setup, StepBack
from wordtray.games.wordsout.screens import cards, messages
from wordtray.games.wordsout.screens.base import TurnScreen
from wordtray.games.wordsout.state import State
from wordtray.plugin import (
    CHOOSE_HINT,
    LANGUAGES,
    STEPS,
    Canvas,
    Match,
    Phrase,
    Press,
    Screen,
    Text,
)

_WHOSE_CARD = _("{who}'s card:")


class CardScreen(TurnScreen):
    animation_s = cards.FLIP_S

    def play(self, press: Press) -> Screen | None:
        return self.make(FollowCard()) if self.may_press(press) and press.key == "ENTER" else None

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        names, setup, event = self.names, self.match.setup, self.state.event
        if self.by_computer:  # nobody has seen its roll, so the card takes the bottom line
            return messages.who_rolled(names, setup, event), _("No play. Its card:")
        whose = names.say(_WHOSE_CARD, event.seat)
        heading = messages.no_play(names, setup, event) if on_turn else whose
        return heading, messages.card(str(event.card))

    def waiting_hint(self, shown_seat: int) -> Text:
        if self.by_computer:
            return messages.card(str(self.state.event.card))
        return super().waiting_hint(shown_seat)

    def draw_beside_tiles(self, canvas: Canvas, seat: int) -> None:
        cards.draw_card(canvas, self.state.event.card)

    def hint(self) -> Text:
        return _("Read card, then ENTER")


class ChoiceScreen(TurnScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._index = 0
        self._last_key = ""

    @property
    def _option(self) -> int | str:
        return self.state.options[self._index]

    @property
    def _tiles_seat(self) -> int:
        state = self.state
        if state.prompt == "opponent":
            return int(self._option)
        if state.event.card == "take_chip" and state.picked is not None:
            return state.picked
        return state.turn

    def play(self, press: Press) -> Screen | None:
        if not self.may_press(press):
            return None
        if press.key == "ENTER":
            return self.make(Choose(self._option))
        if press.key == "BACK":
            return self.make(StepBack())
        self._index, self._last_key = self._index_after(press.key), press.key
        return None

    def _index_after(self, key: str) -> int:
        """Return where the key leads.

        N reaches Ñ too, and so does N and then RIGHT, as in typing.
        """
        variants = LANGUAGES[self.context.settings.language].variants
        count = len(self.state.options)
        if key == "RIGHT":
            letters, start = {variants.get(self._last_key)}, self._index
        else:
            letters, start = {key, variants.get(key)}, self._index + 1
        onward = ((start + ahead) % count for ahead in range(count))
        by_letter = (index for index in onward if self._letter_of(index) in letters)
        return next(by_letter, (self._index + STEPS.get(key, 0)) % count)

    def _letter_of(self, index: int) -> str:
        option = self.state.options[index]
        if isinstance(option, str):
            return option
        word = self.state.players[self._tiles_seat].word
        return word[option - 1] if self.state.prompt == "circle" else ""

    def focus(self) -> tuple[int, Collection[int]]:
        option = self._option
        if self.by_computer:
            return self.state.turn, ()
        if isinstance(option, str):
            return self._tiles_seat, self.state.player.open_with(option)
        return self._tiles_seat, () if self.state.prompt == "opponent" else (option,)

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        state = self.state
        cause = messages.cause(self.match.setup, state.event) or _("Place your first chip")
        if not on_turn and state.event.card:
            return self.names.say(_WHOSE_CARD, state.event.seat), cause
        if not on_turn:
            return messages.who_rolled(self.names, self.match.setup, state.event), ""
        names = [str(int(o) + 1 if state.prompt == "opponent" else o) for o in state.options]
        gaps = [" "] * (len(names) + 1)
        gaps[self._index : self._index + 2] = "▶◀"
        options = "".join(gap + name for gap, name in zip(gaps, [*names, ""], strict=True))
        return cause, self._label().format(options=options.rstrip())

    def _label(self) -> Phrase:
        state = self.state
        if state.prompt == "letter":
            return _("Letter:{options}")
        if state.prompt == "opponent":
            return _("Player:{options}")
        if state.event.card == "move_chip":
            return _("From:{options}") if state.picked is None else _("To:{options}")
        return _("Circle:{options}")

    def hint(self) -> Text:
        return CHOOSE_HINT
