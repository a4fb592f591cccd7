"""What the screens call each seat: its player's name, or its number."""

from collections.abc import Mapping

from wordtray.games.wordsout.phrases import _
from wordtray.plugin import Canvas, Phrase, Text

LINE_CHARACTERS = 21
SHORTEST_NAME_CHARACTERS = 2

# The blank that a phrase has for a seat, and what fills it where no name does.
_NUMBERED = {
    "who": _("Player {number}"),
    "whom": _("player {number}"),
    "WHO": _("PLAYER {number}"),
    "p": _("P{number}"),
}


class Names:
    def __init__(self, by_seat: Mapping[int, str], language: str) -> None:
        self._by_seat = by_seat
        self._translate = Canvas(language).translate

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
        """The first wording that fits a line behind the seat's name, whole or cut short."""
        forms = _("{who}: {what}"), _("{p}: {what}")
        lines = [self.say(form, seat, what=what) for what in wordings for form in forms]
        return self.first_that_fits(*lines)

    def first_that_fits(self, *lines: Text) -> Text:
        fitting = (line for line in lines if len(self._translate(line)) <= LINE_CHARACTERS)
        return next(fitting, lines[-1])
