"""The soak's search for a secret word in the status, in the log and on its hunter's OLED."""

from collections import deque
from pathlib import Path

import wordtray
from wordtray.engine.rematch_screen import RematchScreen
from wordtray.games.hangman.screens.base import HangmanScreen
from wordtray.games.hangman.screens.secret_word import WordScreen
from wordtray.games.practice.screens.base import PracticeScreen
from wordtray.games.practice.screens.call import MESSAGE_Y, CallScreen

SHORTEST_TELLING_SECRET = 6  # a shorter word may stand in a pattern or a list by chance
OWN_WORDING = " ".join(
    catalogue.read_text("utf-8").partition("\n\n")[2]  # without its header
    for catalogue in Path(wordtray.__file__).parent.rglob("*.po")
)
WORDS_REMEMBERED = 10


def is_telling(word):
    """Whether only a leak can put it on a screen. COMPUTER is not: it stands in a title."""
    return len(word) >= SHORTEST_TELLING_SECRET and word not in OWN_WORDING


def secrets(screen, seat):
    """What this seat must not see now, as the board and as a list would spell it."""
    if isinstance(screen, HangmanScreen) and not screen.state.ending:
        return [screen.state.hunted(seat)]
    if isinstance(screen, PracticeScreen) and screen.state.prompt == "letter":
        return [screen.state.word.text, screen.state.word.spelling]
    return []


def own_words(screen, seat):
    """What this seat has set, is typing or is offered. It may be the rival's word too."""
    if isinstance(screen, CallScreen) and (guess := screen._typing["ab"[seat]].guess):
        return [screen._punctuated(guess)]
    if isinstance(screen, WordScreen):
        typed = screen._inputs[seat].entry.text
        return [screen.state.hunted(1 - seat), typed, screen._suggestions.get(typed) or ""]
    return [screen.state.hunted(1 - seat)] if isinstance(screen, HangmanScreen) else []


def revealed(screen):
    if isinstance(screen, HangmanScreen) and screen.state.ending:
        return [screen.state.hunted(0), screen.state.hunted(1)]
    if isinstance(screen, PracticeScreen) and screen.state.prompt == "next":
        return [screen.state.word.text, screen.state.word.spelling]
    return []


class LeakCheck:
    def __init__(self, rig):
        self._rig = rig
        self._seen_by_right = [deque(maxlen=WORDS_REMEMBERED) for _seat in "ab"]

    def look(self, thoroughly):
        """After each press. Returns how many words it sought in the log and on an OLED."""
        rig, screen, sought = self._rig, self._rig.daemon.screens.screen, 0
        at_last_result = ()
        if isinstance(screen, RematchScreen):
            screen, at_last_result = screen.game, screen._trays
        for seat, seen in enumerate(self._seen_by_right):
            for word in filter(is_telling, [*own_words(screen, seat), *revealed(screen)]):
                seen.extend([] if word in seen or "_" in word else [word])
            for word in filter(is_telling, secrets(screen, seat)):
                if word.isupper():  # in lower case, these two have English of their own
                    assert word not in str(rig.daemon.status), f"{word} is in the status"
                    assert not (thoroughly and word in "\n".join(rig.log)), f"{word} is in the log"
                if thoroughly and not ("ab"[seat] in at_last_result and word in seen):
                    self._look_at_oled(screen, seat, word)
                    sought += 1
        return sought

    def _look_at_oled(self, screen, seat, word):
        daemon, oled = self._rig.daemon, (self._rig.a, self._rig.b)[seat].oled
        canvas = daemon.screens.draw("ab"[seat], daemon.settings.language)
        own_rows = [y for _x, y, _width, _height in canvas.secret_boxes]
        own_rows += [MESSAGE_Y] if isinstance(screen, CallScreen) else []  # a guess is typed there
        drawn = [writing for writing in canvas.writings if word in writing.text]
        for writing in drawn:
            is_own = any(writing.text.strip("_") == own for own in own_words(screen, seat))
            assert is_own and writing.y in own_rows, f"{word} shows in: {writing}"
        if not drawn and word in (text := " | ".join(oled.text())):
            # An OLED that is slow or was unplugged still has an older picture.
            is_behind = oled.image().tobytes() != canvas.image.tobytes()
            was_seen = any(word in seen for seen in self._seen_by_right[seat])
            assert is_behind and was_seen, f"{word} shows in: {text}"
