"""Hangman, as the board runs it."""

from collections.abc import Callable
from dataclasses import replace

from wordtray.games.hangman import rules
from wordtray.games.hangman.phrases import _
from wordtray.games.hangman.rules import SEATS, Move, Refusal, State
from wordtray.games.hangman.screens.base import TRIES_AND_DIAL_HELP, HangmanScreen
from wordtray.games.hangman.screens.ending import ResultScreen, VerdictScreen
from wordtray.games.hangman.screens.questions import Questions
from wordtray.games.hangman.screens.secret_word import WordScreen
from wordtray.games.hangman.screens.turn import TurnScreen
from wordtray.games.hangman.setup import Setup
from wordtray.plugin import COMPUTER, TRAYS, Game, GameContext, GameStatus, Match, Outcome, Screen

_SCREENS: dict[str, type[HangmanScreen]] = {
    "word": WordScreen,
    "letter": TurnScreen,
    "guess": TurnScreen,
    "verdict": VerdictScreen,
    "over": ResultScreen,
}


class Hangman(Game[Setup, State, Move]):
    name = "hangman"
    title = _("Hangman")
    key = "H"
    how_to_play = (
        _("Each of you hides a word. Be the first to find the other's word."),
        _("On your turn press a letter, then ENTER. Hit or miss, your turn then ends."),
        _("After a hit you may type the whole word, then ENTER. A wrong word is a miss."),
        _("Each miss adds a part to your drawing. When its number is down to 0, you lose."),
        TRIES_AND_DIAL_HELP,
        _("Spell your word right! If it is not a real word, you lose."),
    )
    saved_as = {
        "Setup": Setup,
        "SetWord": rules.SetWord,
        "ReopenWord": rules.ReopenWord,
        "Call": rules.Call,
        "Guess": rules.Guess,
        "EndTurn": rules.EndTurn,
        "Verdict": rules.Verdict,
    }
    has_secrets = True
    menu_place = 0

    def ask(self, context: GameContext, tray: str, begin: Callable[[Setup], Screen]) -> Screen:
        return Questions(context, TRAYS.index(tray), begin).opponent()

    def opening(self, setup: Setup) -> State:
        return State(setup.length, setup.first, setup.one_no_loses)

    def play(self, state: State, move: Move) -> State | Refusal:
        return rules.play(state, move)

    def screen(self, match: Match[Setup, State, Move]) -> Screen:
        return _SCREENS[match.state.prompt](match)

    def status(self, state: State) -> GameStatus:
        players = [{"pattern": state.pattern(s), "misses": state.misses(s)} for s in SEATS]
        if state.prompt == "over":
            return GameStatus("over", winner=state.winner, players=players)
        turn = state.turn if state.prompt in ("letter", "guess") else None
        if state.prompt == "word":
            return GameStatus("setup", state.prompt, players=players)
        return GameStatus("play", state.prompt, turn, players=players)

    def outcome(self, setup: Setup, state: State) -> Outcome:
        if state.prompt != "over" or state.winner is None:
            return []
        return [
            (COMPUTER if seat == setup.computer_seat else TRAYS[seat], seat == state.winner)
            for seat in SEATS
        ]

    def rematch(self, context: GameContext, setup: Setup) -> Setup:
        return replace(setup, first=1 - setup.first, one_no_loses=True)
