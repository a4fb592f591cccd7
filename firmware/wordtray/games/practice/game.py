"""Practice, as the board runs it."""

from collections.abc import Callable

from wordtray.games.practice import rules
from wordtray.games.practice.phrases import _
from wordtray.games.practice.rules import Move, Refusal, Setup, State
from wordtray.games.practice.screens.base import PracticeScreen
from wordtray.games.practice.screens.call import CallScreen
from wordtray.games.practice.screens.ending import ResultScreen
from wordtray.games.practice.screens.lists import DealScreen, list_menu
from wordtray.games.practice.screens.word import WordScreen
from wordtray.plugin import TRAYS, Game, GameContext, GameStatus, Match, Outcome, Screen

_SCREENS: dict[str, type[PracticeScreen]] = {
    "list": DealScreen,
    "letter": CallScreen,
    "next": WordScreen,
    "over": ResultScreen,
}


class Practice(Game[Setup, State, Move]):
    name = "practice"
    title = _("Practice")
    key = "P"
    how_to_play = (
        _("Find each word of the list. Play alone, or help each other from both trays."),
        _("Press a letter, then ENTER. Each miss adds a part to the drawing."),
        _("◀ shows a hint, if there is one. Know the word? Type it: a wrong one is free."),
        _("A word that you miss comes round again. Next time it comes first."),
    )
    saved_as = {
        "Setup": Setup,
        "Deal": rules.Deal,
        "Call": rules.Call,
        "Guess": rules.Guess,
        "Next": rules.Next,
    }
    has_secrets = True

    def ask(self, context: GameContext, tray: str, begin: Callable[[Setup], Screen]) -> Screen:
        return list_menu(context, begin)

    def opening(self, setup: Setup) -> State:
        return State()

    def play(self, state: State, move: Move) -> State | Refusal:
        return rules.play(state, move)

    def screen(self, match: Match[Setup, State, Move]) -> Screen:
        return _SCREENS[match.state.prompt](match)

    def status(self, state: State) -> GameStatus:
        if state.prompt == "list":
            return GameStatus("setup", "list")
        counts = {"words": len(state.deal.words), "spelt": state.found, "missed": len(state.missed)}
        players = [{"pattern": state.pattern, "misses": state.misses, **counts}]
        if state.prompt == "over":
            return GameStatus("over", players=players)
        return GameStatus("play", state.prompt, players=players)

    def outcome(self, setup: Setup, state: State) -> Outcome:
        """Count each word as won or lost at its first go, for all who took part."""
        words = range(state.played)
        return [(TRAYS[seat], word not in state.missed) for seat in state.seats for word in words]

    def rematch(self, context: GameContext, setup: Setup) -> Setup:
        return setup
