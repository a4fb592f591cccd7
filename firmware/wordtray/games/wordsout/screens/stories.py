"""What the last turn did, in two lines.

They are in the past tense, so that the next player takes them for no order.
"""

from collections.abc import Iterator

from wordtray.games.wordsout.phrases import _
from wordtray.games.wordsout.pieces import CIRCLE_CARDS
from wordtray.games.wordsout.screens import messages
from wordtray.games.wordsout.screens.names import Names
from wordtray.games.wordsout.state import Effect, Event, State
from wordtray.plugin import Phrase, Text

_DREW = _("{who} drew a card")
# The second line's seat is the rival whom the card touched.
_STORIES: dict[Effect | None, tuple[Phrase, Phrase]] = {
    Effect.COVERED: (_DREW, _("and covered circle {circle}")),
    Effect.UNCOVERED: (_("{who} lost a chip"), _("from circle {circle}")),
    Effect.MOVED: (_("{who} moved a chip"), _("from circle {old} to {circle}")),
    Effect.SWAPPED: (_("{who} swapped"), _("words with {whom}")),
    Effect.NEW_WORD: (_DREW, _("and got a new word")),
    Effect.PASSED: (_DREW, _("All words moved on")),
    Effect.ROLL_AGAIN: (_DREW, _("and rolls again")),
    Effect.TAKEN_BACK: (_("{who}'s turn"), _("was taken back")),
}
_TOOK_A_CHIP = _("{who} took a chip"), _("off {p}'s circle {circle}")
_NOT_FOLLOWED = {
    "vowel": (_("{p} drew: a vowel"), _("No vowel is open")),
    "consonant": (_("{p} drew: a consonant"), _("No consonant is open")),
    "lose_chip": (_("{p} drew: lose a chip"), _("No chip to lose")),
    "take_chip": (_("{p} drew: take a chip"), _("No rival has a chip")),
    "move_chip": (_("{p} drew: move a chip"), _("No chip to move")),
} | dict.fromkeys(CIRCLE_CARDS, (_("{p} drew: circle {circle}"), _("It is covered already")))


def story(names: Names, state: State) -> tuple[Text, Text]:
    event = state.event
    if event.effect is Effect.BY_HAND:
        return _by_hand(names, state)
    if event.roll and not event.card:
        who = messages.who_rolled(names, state.setup, event)
        return who, _covered(event.circles) if event.circles else _("No play")
    opening, ending = _card_story(event)
    circles = event.circles or (CIRCLE_CARDS.get(str(event.card), 0),)
    values = {"old": circles[0], "circle": circles[-1]}
    return names.say(opening, event.seat, **values), names.say(ending, event.other or 0, **values)


def _card_story(event: Event) -> tuple[Phrase, Phrase]:
    if event.effect is Effect.UNCOVERED and event.other is not None:
        return _TOOK_A_CHIP
    if event.effect is Effect.CANNOT_FOLLOW:
        return _NOT_FOLLOWED[str(event.card)]
    return _STORIES[event.effect]


def _covered(circles: tuple[int, ...]) -> Text:
    *others, last = map(str, circles)
    if not others:
        return _("Circle {circle}").format(circle=last)
    if len(others) > 2:
        return _("Circles {circles}").format(circles=" ".join((*others, last)))
    return _("Circles {circles} and {last}").format(circles=", ".join(others), last=last)


def _by_hand(names: Names, state: State) -> tuple[Text, Text]:
    """Tell each change; of more than two, tell whose chips or words they were."""
    changes = list(_changes(names, state))
    if len(changes) == 2:
        return changes[0], changes[1]
    if len(changes) < 2:
        return _("Set by hand:"), changes[0] if changes else _("nothing changed")
    changed = [s for s in state.seats if state.players[s] != state.event.players_before[s]]
    heading = _("{count} changes by hand").format(count=len(changes))
    return heading, _("Players: {seats}").format(seats=", ".join(str(s + 1) for s in changed))


def _changes(names: Names, state: State) -> Iterator[Text]:
    for seat, before, now in zip(
        state.seats, state.event.players_before, state.players, strict=True
    ):
        if now.word != before.word:
            yield names.say(_("{p} now has {word}"), seat, word=now.word)
        for phrase, circles in (
            (_("{p} covered {circles}"), now.covered - before.covered),
            (_("{p} cleared {circles}"), before.covered - now.covered),
        ):
            if circles:
                numbers = list(map(str, sorted(circles)))
                wordings = (names.say(phrase, seat, circles=gap.join(numbers)) for gap in (" ", ""))
                yield names.first_that_fits(*wordings)
