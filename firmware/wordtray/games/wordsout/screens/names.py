"""What the screens call each seat: its player's name, or its number."""

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import Setup
from wordtray.plugin import Canvas, GameContext, Phrase, Text, tray_of

LINE_CHARACTERS = 21
SHORTEST_NAME_CHARACTERS = 2

# The blank that a phrase has for a seat, and what fills it where no name does.
_NUMBERED = {
    "who": _("Player {number}"),
    "whom": _("player {number}"),
    "WHO": _("PLAYER {number}"),
    "p": _("P{number}"),
}


def seats_of_trays(setup: Setup) -> dict[str, int]:
    """Return each tray's first seat that is not the computer's."""
    people = [seat for seat, computer in enumerate(setup.computers) if not computer]
    return {tray_of(seat): seat for seat in reversed(people)}


class Names:
    def __init__(self, context: GameContext, setup: Setup) -> None:
        players = {seat: context.player(tray) for tray, seat in seats_of_trays(setup).items()}
        self._by_seat = {seat: player.name for seat, player in players.items() if player}
        self._translate = Canvas(context.settings.language).translate

    def of(self, seat: int) -> Text:
        return self._by_seat.get(seat) or _NUMBERED["who"].format(number=seat + 1)

    def say(self, phrase: Phrase, seat: int, **values: Text | int) -> Text:
        """Fill the phrase's blank with this seat, cutting a name short to fit the line."""
        blank = next((it for it in _NUMBERED if f"{{{it}}}" in phrase.english), None)
        if blank is None:
            return phrase.format(**values)
        if name := self._by_seat.get(seat):
            room = LINE_CHARACTERS - len(self._translate(phrase.format(**values, **{blank: ""})))
            return phrase.format(**values, **{blank: name[: max(room, SHORTEST_NAME_CHARACTERS)]})
        return phrase.format(**values, **{blank: _NUMBERED[blank].format(number=seat + 1)})

    def headed(self, seat: int, *wordings: Text) -> Text:
        """Return the first wording that fits a line behind the seat's name, whole or cut short."""
        forms = _("{who}: {what}"), _("{p}: {what}")
        lines = [self.say(form, seat, what=what) for what in wordings for form in forms]
        return self.first_that_fits(*lines)

    def first_that_fits(self, *lines: Text) -> Text:
        fitting = (line for line in lines if len(self._translate(line)) <= LINE_CHARACTERS)
        return next(fitting, lines[-1])
