"""Both players type their secret word at once.

Nothing that one tray types may reach the other's picture, an LED or the piezo: all that they
learn is "typing" or "ready".
"""

from dataclasses import dataclass
from typing import Literal

from wordtray.games.hangman.computer import player
from wordtray.games.hangman.phrases import _
from wordtray.games.hangman.rules import SEATS, Move, ReopenWord, SetWord, State
from wordtray.games.hangman.screens.base import HangmanScreen
from wordtray.games.hangman.screens.suggestions import Suggestions
from wordtray.games.hangman.setup import Setup
from wordtray.plugin import TRAYS, BackgroundTask, Canvas, Entry, Match, Press, Screen, Text, sounds

WORD_Y = 10  # within two of the OLED's pages of 8 rows
LINE_YS = (28, 37, 46)


@dataclass
class _WordInput:
    entry: Entry
    notice: Literal["short", "unknown", "at risk"] | None = None


class WordScreen(HangmanScreen):
    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._inputs = [
            _WordInput(Entry(match.setup.length, match.setup.language)) for _seat in SEATS
        ]
        self._suggestions = Suggestions(self.context)
        self._prepared = self._list_lacks_length = False

    def background_task(self) -> BackgroundTask | None:
        if not self._prepared:
            return self._prepare
        return self._suggestions.task(i.entry.text for i in self._inputs if i.notice == "unknown")

    def play(self, press: Press) -> Screen | None:
        seat = self.person_at(press.panel)
        if seat is None:
            return None
        typing, word = self._inputs[seat], self.state.players[seat].word
        if word:
            if press.key == "BACK":
                typing.entry.text = word
                self.match.make(ReopenWord(seat))
        elif press.key == "ENTER":
            return self._hand_in(seat, typing)
        elif press.key == "GUESS" and typing.entry.complete and not self._is_known(typing):
            typing.notice = "at risk"
        elif press.key == "BACK" and typing.notice == "at risk":
            typing.notice = "unknown"
        elif typing.entry.take(press.key):
            typing.notice = None
        return None

    def led(self, tray: str) -> bool:
        return not self.state.players[TRAYS.index(tray)].word

    def draw(self, canvas: Canvas, tray: str) -> None:
        seat = TRAYS.index(tray)
        ready = bool(self.state.players[seat].word) or not self.is_person(seat)
        title = _("YOUR SECRET WORD") if self.is_person(seat) else _("COMPUTER'S TRAY")
        canvas.bar(title, active=not ready)
        typing = self._inputs[seat]
        if ready:
            canvas.centred(WORD_Y, "*" * self.state.length, scale=2)
        else:
            canvas.secret(WORD_Y, typing.entry.padded, scale=2)
        lines, hint = self._advice(seat, ready)
        if typing.notice == "unknown" and (nearest := self._suggestions.get(typing.entry.text)):
            lines.append(_("Did you mean"))
            canvas.secret(LINE_YS[2], nearest)
        for y, line in zip(LINE_YS, lines, strict=False):
            canvas.centred(y, line)
        canvas.hint(hint)

    def _advice(self, seat: int, ready: bool) -> tuple[list[Text], Text]:
        typing = self._inputs[seat]
        if not self.is_person(seat):
            return self._rival_lines(seat), _("Use the other tray")
        if ready:
            return self._rival_lines(seat), _("BACK changes it")
        if typing.notice == "unknown":
            return [_("Not in the dictionary")], _("BACK=fix  GUESS=keep")
        if typing.notice == "at risk":
            return [*self._risk(), _("Keep it at your risk?")], _("ENTER=yes  BACK=no")
        if typing.entry.too_long:
            hint = _("{count} letters. Use BACK").format(count=self.state.length)
            return ["", _("Too long")], hint
        hint = _("{count} letters, then ENTER").format(count=self.state.length)
        lines: list[Text] = ["", _("Too short")] if typing.notice else self._rival_lines(seat)
        return lines, typing.entry.variant_hint or hint

    def _rival_lines(self, seat: int) -> list[Text]:
        rival = _("{who} is ready") if self.state.players[1 - seat].word else _("{who} is typing")
        line = rival.format(who=self.name(1 - seat))
        if self._list_lacks_length and self.is_person(seat):
            return [line, _("but its word is not"), _("from your list")]
        return ["", line]

    def _risk(self) -> tuple[Text, Text]:
        if not self.state.one_no_loses:
            return _("If you both say no"), _("to it, you will lose")
        if self.match.setup.computer_seat is None:
            return _("If one of you says no"), _("to it, you will lose")
        return _("The computer says no"), _("to it: you will lose")

    def _is_known(self, typing: _WordInput) -> bool:
        return self.context.lexicon.knows(typing.entry.text)

    def _hand_in(self, seat: int, typing: _WordInput) -> Screen | None:
        if typing.entry.too_long:
            typing.entry.refused = True
            return None
        if not typing.entry.complete:
            typing.notice = "short" if typing.entry.text else None
            return None
        in_doubt = typing.notice == "at risk"
        if not in_doubt and not self._is_known(typing):
            typing.notice, typing.entry.refused = "unknown", True
            return None
        typing.notice, typing.entry.refused = None, False
        self.context.play(sounds.READY)
        return self._set_word(SetWord(seat, typing.entry.text, in_doubt))

    def _set_word(self, move: SetWord) -> Screen | None:
        self.match.make(move)
        if self.state.prompt == "word":
            return None
        self.context.play(sounds.TURN)
        return self.match.screen()

    async def _prepare(self) -> Screen | None:
        """Read the dictionary while the players think, and let the computer choose its word."""
        lexicon, seat = self.context.lexicon, self.match.setup.computer_seat
        length, move = self.state.length, None
        await self.context.offload(lambda: lexicon.knows("A" * length))
        if seat is not None:
            if not self.state.players[seat].word:
                move = await player.set_word(self.context, length, seat)
            has_list = bool(self.context.settings.word_list)
            self._list_lacks_length = has_list and not lexicon.own(length)
        self._prepared = True
        return self._set_word(move) if move else None
