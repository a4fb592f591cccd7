"""The one screen of Spelling, which gives each tray a pane of its own."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from wordtray.games.spelling.history import History
from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import SEATS, Leave, Move, Setup, Start, State, Write
from wordtray.games.spelling.screens.asking import AskingPane
from wordtray.games.spelling.screens.pane import Pane, Result
from wordtray.games.spelling.screens.partner_panes import FreePane, ReaderPane
from wordtray.games.spelling.screens.round_end import RoundEndPane
from wordtray.games.spelling.screens.word_panes import CopyPane, LookPane, NextPane, WritePane
from wordtray.plugin import (
    BLANK_STAGE,
    CLOSE,
    TRAYS,
    BackgroundTask,
    Canvas,
    Choice,
    Match,
    MatchScreen,
    Menu,
    Pages,
    Press,
    Screen,
    figures,
    sounds,
)

EMPTY_GALLOWS_STAGE = 6  # the last with nobody on it

_PANES: dict[str, Callable[..., Pane]] = {
    "look": LookPane,
    "write": WritePane,
    "copy": CopyPane,
    "next": NextPane,
    "over": RoundEndPane,
}


class SplitScreen(MatchScreen[Setup, State, Move]):
    def __init__(self, match: Match[Setup, State, Move], panes: list[Pane] | None = None) -> None:
        self.match = match
        self._panes = panes or [self._pane_for(seat) for seat in SEATS]
        if not panes and not any(self.state.rounds):
            self._panes[self.state.first] = AskingPane(match, self.state.first)
        super().__init__(match)
        self.scope = match

    def press(self, press: Press) -> Screen | None:
        if press.key == "MENU" and press.panel in TRAYS:
            return self._menu_at(TRAYS.index(press.panel))
        return self.play(press)

    def play(self, press: Press) -> Screen | None:
        if press.panel not in TRAYS:
            return None
        seat = TRAYS.index(press.panel)
        return self._follow(seat, self._panes[seat].press(press))

    def draw(self, canvas: Canvas, tray: str) -> None:
        self._panes[TRAYS.index(tray)].draw(canvas)

    def background_task(self) -> BackgroundTask | None:
        for pane in self._panes:
            if task := pane.background_task():
                return partial(self._run, pane, task)
        return None

    def stage(self, tray: str) -> int:
        """Build the snowman as words are done, or take the empty gallows down."""
        seat = TRAYS.index(tray)
        round_ = self.state.rounds[1 - seat if seat == self.state.reader else seat]
        if round_ is None or self._panes[seat].question:
            return BLANK_STAGE
        if self.context.settings.drawing == "snowman":
            return BLANK_STAGE - BLANK_STAGE * round_.done // len(round_.words)
        parts = BLANK_STAGE - EMPTY_GALLOWS_STAGE
        return EMPTY_GALLOWS_STAGE + parts * round_.done // len(round_.words)

    def led(self, tray: str) -> bool:
        return self._panes[TRAYS.index(tray)].wants_key

    def keys_wanted(self) -> Sequence[str]:
        def urgency(seat: int) -> tuple[bool, ...]:
            pane = self._panes[seat]
            return not pane.question, not self.state.unfinished(seat), seat != self.state.first

        return [TRAYS[seat] for seat in sorted(SEATS, key=urgency) if self._panes[seat].wants_key]

    def status(self) -> dict[str, object]:
        """Add what the state does not know: that a tray is being asked a question."""
        status = super().status()
        asked = {pane.tray: pane.question for pane in self._panes if pane.question}
        status["players"] = [it for it in status["players"] if it["tray"] not in asked]
        if asked and all(player["prompt"] == "over" for player in status["players"]):
            status |= {"phase": "setup", "prompt": next(iter(asked.values()))}
        return status

    def _pane_for(self, seat: int) -> Pane:
        if seat == self.state.reader:
            return ReaderPane(self.match, seat)
        if round_ := self.state.rounds[seat]:
            return _PANES[round_.step](self.match, seat, round_)
        return FreePane(self.match, seat)

    def _is_at_work(self, seat: int) -> bool:
        return bool(self._panes[seat].question or self.state.unfinished(seat))

    async def _run(self, pane: Pane, task: Callable[[], Awaitable[Result]]) -> Screen | None:
        result = await task()
        return self._follow(pane.seat, result) if pane in self._panes else None

    def _follow(self, seat: int, result: Result) -> Screen | None:
        if isinstance(result, Pane):
            self._panes[seat] = result
            return None
        return self._make(result) if result else None

    def _make(self, move: Move) -> Screen | None:
        seat, other, before = move.seat, 1 - move.seat, self.state
        if self.match.make(move):
            return None
        self._remember(move, before)
        self._panes[seat] = pane = self._pane_for(seat)
        now_reads = isinstance(move, Start) and self.state.reader == other
        changed = (before.rounds[other], before.reader) != (
            self.state.rounds[other],
            self.state.reader,
        )
        if now_reads or (changed and not self._panes[other].question):
            self._panes[other] = self._pane_for(other)
        if isinstance(move, Leave) and not self._is_at_work(other):
            return self.match.leave()
        if isinstance(move, Start) and before.first_goes and not self._is_at_work(other):
            return self.match.rematch()  # or a board that never goes home would gather moves
        if not isinstance(pane, WritePane):  # where an ENTER too many does nothing
            self.context.guard_enter([pane.tray])
        if isinstance(pane, RoundEndPane):
            return self._celebrate(pane)
        if isinstance(move, Write):
            self.context.play(sounds.NOTICE if isinstance(pane, CopyPane) else sounds.HIT)
        return None

    def _remember(self, move: Move, before: State) -> None:
        was, round_ = before.rounds[move.seat], self.state.rounds[move.seat]
        if round_ and round_.player:
            history = History(self.context, round_.player)
            if isinstance(move, Write) and was and was.step == "write":
                history.note_attempt(was, move.letters)
            history.note_round(round_)

    def _celebrate(self, pane: RoundEndPane) -> Screen:
        pane.note_ended_now()
        self.context.play(sounds.TRIUMPH if pane.learnt else sounds.FANFARE)
        following = SplitScreen(self.match, self._panes)  # only a new screen is animated
        following.animation_s = figures.CHEER_S
        return following

    def _menu_at(self, seat: int) -> Screen | None:
        pane, state = self._panes[seat], self.state
        has_finished = isinstance(pane, RoundEndPane)
        if has_finished or not any(map(self._is_at_work, SEATS)):
            return self._make(Leave(seat))

        def explain(_tray: str) -> Screen:
            return Pages(_("HOW TO PLAY"), self.match.game.how_to_play, menu)

        def stop(_tray: str) -> Screen:
            return self._make(Leave(seat)) or CLOSE

        def ask_to_abandon(_tray: str) -> Screen:
            answers = [Choice(_("No"), lambda _tray: menu), Choice(_("Yes, abandon it"), stop)]
            title = _("ABANDON THE GAME?")
            return Menu(title=title, choices=answers, back=lambda _tray: menu, private=True)

        def change_roles(_tray: str) -> Screen:
            for reader in self._panes:
                if isinstance(reader, ReaderPane):
                    return self._follow(reader.seat, reader.change_roles()) or CLOSE
            return CLOSE

        choices = [Choice(_("How to play"), explain)]
        if (round_ := state.read_aloud or state.unfinished(seat)) and round_.player:
            choices.append(Choice(_("Stop for now"), stop, hint=_("Your place is kept")))
        elif not isinstance(pane, FreePane):
            choices.append(Choice(_("Abandon game"), ask_to_abandon))
        if isinstance(pane, WritePane) and pane.round.is_covered:  # as after a power cut
            again = Start(seat, pane.round.asking(pane.round.queue))
            choices.append(Choice(_("Look again"), lambda _tray: self._make(again) or CLOSE))
        if state.read_aloud:
            choices.append(Choice(_("Change roles"), change_roles))
        menu: Screen = self.match.pause_menu(choices, lambda _tray: menu)
        return menu
