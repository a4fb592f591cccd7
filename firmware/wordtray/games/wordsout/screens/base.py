"""What the screens of a game share: the picture, the computer's turn, taking back."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial

from wordtray.games.wordsout import by_hand, computer
from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import ByHand, Move, Setup, TakeBack
from wordtray.games.wordsout.screens import pictures
from wordtray.games.wordsout.screens.names import Names
from wordtray.games.wordsout.screens.tumble import TUMBLE_S, Tumble
from wordtray.games.wordsout.state import Effect, State
from wordtray.plugin import (
    CLOSE,
    HINT_Y,
    PLEASE_WAIT,
    Canvas,
    Choice,
    Match,
    MatchScreen,
    Press,
    Screen,
    Text,
    sounds,
    tray_of,
)

MESSAGE_YS = (40, 48)

ROLL_HELP = _("Roll both dice, press their buttons, then ENTER. Or GUESS rolls for you.")
ROLL_HELP_WITHOUT_PANEL = _("On your turn, GUESS rolls both dice for you.")


class WordsOutScreen(MatchScreen[Setup, State, Move]):
    _tumble: Tumble | None = None

    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self.names = Names(self.context, match.setup)

    @abstractmethod
    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        """Draw what shows once the dice lie still."""

    def draw(self, canvas: Canvas, tray: str) -> None:
        if self._tumble and canvas.frame is not None:
            if canvas.elapsed_s < TUMBLE_S:
                self._tumble.draw(canvas, tray, canvas.frame)
                return
            canvas.elapsed_s -= TUMBLE_S
        self.draw_picture(canvas, tray)

    def begin_with(self, tumble: Tumble) -> None:
        self._tumble = tumble
        self.animation_s += TUMBLE_S

    def led(self, tray: str) -> bool:
        return tray == tray_of(self.state.turn)

    def people_at(self) -> Sequence[str]:
        computers = self.match.setup.computers
        return sorted({tray_of(seat) for seat, taken in enumerate(computers) if not taken})

    def how_to_play(self) -> Sequence[Text]:
        pages = super().how_to_play()
        if self.context.has_dice:
            return pages
        return [ROLL_HELP_WITHOUT_PANEL if page == ROLL_HELP else page for page in pages]

    def extra_choices(self) -> list[Choice]:
        choices = []
        if before := self.state.before:
            whose = _("P{number}").format(number=before.turn + 1)
            hint = self.names.say(_("Undo {whom}'s turn"), before.turn)
            take = partial(self._make_from_menu, TakeBack())
            choices.append(Choice(_("Take back a turn"), take, note=whose, hint=hint))
        if by_hand.may_begin(self.state):
            choices.append(Choice(_("Set by hand"), partial(self._make_from_menu, ByHand())))
        return choices

    def make(self, move: Move) -> Screen | None:
        before = self.state
        if self.match.make(move):
            return None
        state = self.state
        covered = state.event is not before.event and state.event.effect is Effect.COVERED
        drawn = state.cards_drawn > before.cards_drawn
        if state.prompt == "over":
            self.context.play(sounds.FANFARE)
        elif drawn:
            self.context.play(sounds.CARD)
        elif covered:
            self.context.play(sounds.HIT)
        if state.turn != before.turn:
            self.context.play(sounds.TURN)
        if covered or drawn or state.prompt in ("hand", "over"):
            self.context.guard_enter()
        elif state.prompt != "roll":  # a double tap must not answer the next question unseen
            self.context.guard_enter([tray_of(before.turn)])
        return self.match.screen()

    def _make_from_menu(self, move: Move, _tray: str) -> Screen:
        return self.make(move) or CLOSE


class TurnScreen(WordsOutScreen):
    """Someone is on turn. The bar always names the player whose word is shown below it."""

    @property
    def by_computer(self) -> bool:
        return self.match.setup.computers[self.state.turn]

    def computer_move(self) -> Callable[[], Move] | None:
        return None if self.asked_trays() else partial(computer.choose_move, self.state)

    def asked_trays(self) -> Sequence[str]:
        """Return where a person makes this move."""
        return [] if self.by_computer else [tray_of(self.state.turn)]

    def led(self, tray: str) -> bool:
        return tray in (self.asked_trays() or [tray_of(self.state.turn)])

    def may_press(self, press: Press) -> bool:
        return press.panel in self.asked_trays()

    @abstractmethod
    def lines(self, on_turn: bool) -> tuple[Text, Text]: ...

    @abstractmethod
    def hint(self) -> Text:
        """Return the bottom line for the person on turn."""

    def focus(self) -> tuple[int, Collection[int]]:
        """Return whose tiles the tray on turn shows, and which circles are marked."""
        return self.state.turn, ()

    def waiting_seat(self, tray: str) -> int:
        """Return the other tray's next person's seat, or else its next computer's."""
        computers = self.match.setup.computers
        seats = ((self.state.turn + ahead) % len(computers) for ahead in range(len(computers)))
        return min((seat for seat in seats if tray_of(seat) == tray), key=computers.__getitem__)

    def draw_tiles(self, canvas: Canvas, seat: int, marked: Collection[int]) -> None:
        pictures.draw_tiles(canvas, self.state.players[seat], marked)

    def draw_beside_tiles(self, canvas: Canvas, seat: int) -> None:
        pictures.draw_progress(canvas, self.state, seat)

    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        on_turn = tray in self.asked_trays()
        here = on_turn or tray == tray_of(self.state.turn)
        seat, marked = self.focus() if here else (self.waiting_seat(tray), ())
        canvas.bar(self.title(seat, on_turn), active=on_turn)
        self.draw_tiles(canvas, seat, marked)
        self.draw_beside_tiles(canvas, seat)
        for y, line in zip(MESSAGE_YS, self.lines(on_turn), strict=True):
            canvas.text(1, y, line)
        canvas.text(1, HINT_Y, self.hint() if on_turn else self.waiting_hint(seat))

    def title(self, seat: int, on_turn: bool) -> Text:
        title = _("{WHO}'S WORD")
        if seat == self.state.turn and self.by_computer:
            title = _("{WHO}: COMPUTER")
        elif seat == self.state.turn and on_turn:
            title = _("{WHO}: YOUR TURN")
        return self.names.say(title, seat)

    def waiting_hint(self, shown_seat: int) -> Text:
        if shown_seat == self.state.turn:
            return PLEASE_WAIT
        return self.names.say(_("Wait for {whom}"), self.state.turn)
