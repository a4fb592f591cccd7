"""Picking a list, and reading it."""

from collections.abc import Callable
from functools import partial

from wordtray.games.practice.dealing import deal
from wordtray.games.practice.phrases import _
from wordtray.games.practice.progress import load_progress, save_progress
from wordtray.games.practice.rules import Move, Setup, State
from wordtray.games.practice.screens.base import PracticeScreen
from wordtray.plugin import (
    PLEASE_WAIT,
    BackgroundTask,
    Canvas,
    Choice,
    GameContext,
    ListError,
    Match,
    Press,
    Screen,
    fitted,
    reason_and_cure,
)

EVERYDAY_WORDS = _("Everyday words")


def list_menu(context: GameContext, begin: Callable[[Setup], Screen]) -> Screen:
    def take(word_list: str, tray: str) -> Screen:
        player = context.player(tray)
        return begin(Setup(word_list, player.id if player else ""))

    everyday = Choice(EVERYDAY_WORDS, partial(take, ""))
    return context.list_picker(take, lambda _tray: context.home(), extra=[everyday])


class DealScreen(PracticeScreen):
    """Stands while the list is read, and stays if it cannot be used."""

    def __init__(self, match: Match[Setup, State, Move]) -> None:
        super().__init__(match)
        self._name = match.setup.word_list
        self._problem: ListError | None = None

    def background_task(self) -> BackgroundTask | None:
        return None if self._problem else self._deal

    def play(self, press: Press) -> Screen | None:
        return self.match.leave() if press.key == "BACK" else None

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar(fitted(self.context.list_name(self._name)) if self._name else EVERYDAY_WORDS)
        if self._problem:
            canvas.paragraph(18, reason_and_cure(self._problem))
        else:
            canvas.centred(28, PLEASE_WAIT)
        canvas.hint(_("BACK goes home"))

    async def _deal(self) -> Screen | None:
        context = self.context
        lexicon = context.open_word_list(self._name)
        progress = load_progress(context, self.match.setup, lexicon.language)
        try:
            move = await context.offload(partial(deal, lexicon, progress, context.own_rng()))
        except ListError as problem:
            self._problem = problem
            return None
        save_progress(context, self.match.setup, progress)
        return self.make(move)
