"""Waiting for a roll: keyed on the dice panel, or made by the board."""

from collections.abc import Collection

from PIL import Image

from wordtray.games.wordsout import dice
from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import Move, Roll, Setup
from wordtray.games.wordsout.screens import messages, pictures
from wordtray.games.wordsout.screens.base import TurnScreen, WordsOutScreen
from wordtray.games.wordsout.screens.stories import story
from wordtray.games.wordsout.screens.tumble import RATTLE, Tumble
from wordtray.games.wordsout.state import Effect, State
from wordtray.plugin import (
    COLOUR_KEYS,
    DICE,
    NUMBER_KEYS,
    TRAYS,
    Canvas,
    Match,
    Press,
    Screen,
    Text,
    tray_of,
)

LOOKS = ("LEFT", "RIGHT")  # at the Lettergraph, at everyone's words


class RollScreen(TurnScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._colour: int | None = None
        self._number: int | None = None
        self._look: str | None = None
        self._last_turn_shown = self.state.event.effect is not None
        self.animation_s = pictures.LANDING_S if self._landed else 0

    @property
    def _landed(self) -> tuple[int, ...]:
        """The circles on which the last turn put a chip."""
        event = self.state.event
        if event.effect is Effect.MOVED:
            return event.circles[1:]
        return event.circles if event.effect is Effect.COVERED else ()

    @property
    def _keyed(self) -> Roll | None:
        if self._colour is None or self._number is None:
            return None
        return dice.keyed_roll(self.state, self._colour, self._number)

    def play(self, press: Press) -> Screen | None:
        if press.panel == DICE and not self.by_computer:
            self._key_die(press.key)
        elif self.may_press(press):
            return self._take_key(press.key)
        return None

    def _key_die(self, key: str) -> None:
        if key in COLOUR_KEYS:
            self._colour = COLOUR_KEYS.index(key)
        else:
            self._number = NUMBER_KEYS.index(key)
        self._look, self._last_turn_shown = None, False

    def _take_key(self, key: str) -> Screen | None:
        if key in LOOKS:
            self._look, self._last_turn_shown = None if self._look == key else key, False
        elif self._look and key in ("BACK", "ENTER"):  # a roll is never committed unseen
            self._look = None
        elif key == "BACK":
            self._colour = self._number = None
        elif key == "ENTER" and self._keyed:
            return self.make(self._keyed)
        elif key == "GUESS" and self._colour is None and self._number is None:
            return self.make(dice.board_roll(self.state))
        return None

    def make(self, move: Move) -> Screen | None:
        if not isinstance(move, Roll) or self._keyed:
            return super().make(move)
        self._look = None
        tumble = Tumble(self.match.setup.box, move, {tray: self._picture(tray) for tray in TRAYS})
        self.context.play(RATTLE)
        following = super().make(move)
        if isinstance(following, WordsOutScreen):
            following.begin_with(tumble)
        return following

    def _picture(self, tray: str) -> Image.Image:
        canvas = Canvas(self.context.settings.language)
        self.draw_picture(canvas, tray)
        return canvas.image

    def draw_tiles(self, canvas: Canvas, seat: int, marked: Collection[int]) -> None:
        super().draw_tiles(canvas, seat, marked)
        if seat == self.state.event.seat:
            pictures.draw_landing_chips(canvas, self.state.players[seat], self._landed)

    def draw_picture(self, canvas: Canvas, tray: str) -> None:
        look = self._look if tray == tray_of(self.state.turn) else None
        if look == "LEFT":
            pictures.draw_lettergraph(canvas, self.match.setup.box)
            canvas.hint(messages.LETTERGRAPH_HINT)
        elif look == "RIGHT":
            pictures.draw_words(canvas, self.state, self.names)
        else:
            super().draw_picture(canvas, tray)

    def waiting_seat(self, tray: str) -> int:
        actor = self.state.event.seat
        just_played_here = self._last_turn_shown and tray_of(actor) == tray
        return actor if just_played_here else super().waiting_seat(tray)

    def lines(self, on_turn: bool) -> tuple[Text, Text]:
        setup, keyed = self.match.setup, self._keyed
        if wordings := self._keyed_wordings():
            if not on_turn:
                return self.names.headed(self.state.turn, *wordings), ""
            offer = messages.offer(setup, keyed) if keyed and not setup.find_yourself else ""
            return wordings[0], offer
        if not self._last_turn_shown:
            return (_("◀ the Lettergraph"), _("▶ everyone's words")) if on_turn else ("", "")
        return story(self.names, self.state)

    def _keyed_wordings(self) -> list[Text]:
        """Return what has been pressed on the dice panel, the fullest wording first."""
        setup, colour, number = self.match.setup, self._colour, self._number
        if keyed := self._keyed:
            dice_alone = messages.dice(setup, keyed)
            return (
                [dice_alone] if setup.find_yourself else [messages.roll(setup, keyed), dice_alone]
            )
        if colour is None and number is None:
            return []
        half = _("{colour} {number}").format(
            colour="?" if colour is None else messages.face(setup.box.colours[colour]),
            number="?" if number is None else messages.face(setup.box.numbers[number]),
        )
        return [half]

    def hint(self) -> Text:
        if self._colour is not None or self._number is not None:
            return _("Both dice, then ENTER")
        has_dice = self.context.has_dice
        return _("Roll dice, or GUESS") if has_dice else _("GUESS rolls the dice")
