"""Spelling, as the board runs it."""

from collections.abc import Callable

from wordtray.games.spelling import rules
from wordtray.games.spelling.phrases import _
from wordtray.games.spelling.rules import Move, Refusal, Setup, State
from wordtray.plugin import TRAYS, Game, GameContext, GameStatus, Match, Outcome, Screen


class Spelling(Game[Setup, State, Move]):
    name = "spelling"
    title = _("Spelling")
    key = "S"
    menu_place = -0.25  # just above Hangman, so that no older entry moves
    how_to_play = (
        _("Look at the word. ENTER hides it. Type it, then press ENTER."),
        _("Not right yet? See what to change, and copy the word. It will come again."),
        _("Read to me: someone at the other tray reads the word aloud, and you type it."),
        _("A friend can spell at the other tray. Take all the time that you need."),
    )
    saved_as = {
        "Setup": Setup,
        "Start": rules.Start,
        "Write": rules.Write,
        "Next": rules.Next,
        "Leave": rules.Leave,
    }
    has_secrets = True

    def ask(self, context: GameContext, tray: str, begin: Callable[[Setup], Screen]) -> Screen:
        """Begin at once: each tray asks its own questions, while the other may be playing."""
        return begin(Setup(TRAYS.index(tray)))

    def opening(self, setup: Setup) -> State:
        return State(setup.first, setup.rounds, setup.reader)

    def play(self, state: State, move: Move) -> State | Refusal:
        return rules.play(state, move)

    def screen(self, match: Match[Setup, State, Move]) -> Screen:
        from wordtray.games.spelling.screens.split_screen import SplitScreen  # not needed at boot

        return SplitScreen(match)

    def status(self, state: State) -> GameStatus:
        """Describe the rounds of those who write, the tray that opened the game first."""
        players = [
            {
                "tray": TRAYS[seat],
                "prompt": round_.step,
                "words": len(round_.words),
                "right": round_.right,
                "wrong": len(round_.missed),
            }
            for seat in (state.first, 1 - state.first)
            if (round_ := state.rounds[seat]) and seat != state.reader
        ]
        if steps := [str(player["prompt"]) for player in players if player["prompt"] != "over"]:
            return GameStatus("play", steps[0], players=players)
        return GameStatus("over", players=players) if players else GameStatus("setup", "player")

    def outcome(self, setup: Setup, state: State) -> Outcome:
        """Count each word as won or lost at its first go."""
        return [(go.player or TRAYS[go.seat], go.right) for go in state.first_goes]

    def scored_trays(self, setup: Setup) -> dict[str, str]:
        """Name none: children take turns within a match, so the outcome has their ids."""
        return {}

    def rematch(self, context: GameContext, setup: Setup) -> Setup:
        return Setup(setup.first)

    def rematch_after(self, context: GameContext, setup: Setup, state: State) -> Setup:
        return Setup(state.first, state.rounds, state.reader)
