"""What all of Hangman's screens share: who sits where, and the dials."""

from collections.abc import Sequence

from wordtray.games.hangman.phrases import _
from wordtray.games.hangman.rules import Move, State
from wordtray.games.hangman.setup import Setup
from wordtray.plugin import BLANK_STAGE, TRAYS, Canvas, GameContext, MatchScreen, Text, figures

TRIES_HELP = _("♥ counts the tries that are left: yours, and your rival's.")
TRIES_AND_DIAL_HELP = _(
    "♥ counts the tries left. Your dial is the one that faces you, on your rival's tray."
)


def seat_name(context: GameContext, seat: int, computer_seat: int | None) -> Text:
    if seat == computer_seat:
        return _("Computer")
    player = context.player(TRAYS[seat])
    return player.name if player else _("Tray {tray}").format(tray=TRAYS[seat].upper())


class HangmanScreen(MatchScreen[Setup, State, Move]):
    def stage(self, tray: str) -> int:
        """Return the opponent's tries left: a tray's dial faces them."""
        return self.stage_of(1 - TRAYS.index(tray))

    def stage_of(self, seat: int) -> int:
        return BLANK_STAGE - self.state.misses(seat)

    @property
    def drawing(self) -> str:
        return self.context.settings.drawing

    def people_at(self) -> Sequence[str]:
        return [tray for seat, tray in enumerate(TRAYS) if self.is_person(seat)]

    def how_to_play(self) -> Sequence[Text]:
        pages = super().how_to_play()
        if self.context.has_dials:
            return pages
        return [TRIES_HELP if page == TRIES_AND_DIAL_HELP else page for page in pages]

    def own_secret(self, tray: str) -> str:
        seat = self.person_at(tray)
        return "" if seat is None else self.state.hunted(1 - seat)

    def just_missed(self, seat: int) -> bool:
        last = self.state.last
        return last is not None and last.seat == seat and not last.hit

    def draw_figure(self, canvas: Canvas, seat: int) -> None:
        stage, growing = self.stage_of(seat), self.just_missed(seat)
        figures.draw_figure(canvas, self.drawing, stage, growing=growing)

    def name(self, seat: int) -> Text:
        return seat_name(self.context, seat, self.match.setup.computer_seat)

    def is_person(self, seat: int) -> bool:
        return seat != self.match.setup.computer_seat

    def person_at(self, panel: str) -> int | None:
        """Return the seat that a key came from, if a person sits there."""
        seat = TRAYS.index(panel) if panel in TRAYS else None
        return seat if seat is not None and self.is_person(seat) else None
