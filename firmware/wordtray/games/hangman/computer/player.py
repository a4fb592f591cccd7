"""The computer at the table: the word that it sets, and what it is shown to choose a move."""

from random import Random

from wordtray.games.hangman.computer import levels
from wordtray.games.hangman.rules import Call, EndTurn, Guess, Move, SetWord, State
from wordtray.games.hangman.setup import Setup
from wordtray.plugin import LANGUAGES, GameContext, Lexicon

RECENT_WORDS = 60  # it sets none of these again


async def set_word(context: GameContext, length: int, seat: int) -> SetWord:
    lexicon, rng = context.lexicon, context.own_rng()
    recent = context.kept("recent_words", list[str]) or []
    word = await context.offload(lambda: levels.choose_secret(length, lexicon, recent, rng))
    context.keep("recent_words", [*recent, word][-RECENT_WORDS:])
    return SetWord(seat, word)


def choose_move(state: State, setup: Setup, lexicon: Lexicon, rng: Random) -> Move:
    assert setup.level
    view = _player_view(state, setup)
    if state.prompt == "letter":
        return Call(levels.choose_letter(view, setup.level, lexicon, rng))
    guess = levels.choose_guess(view, setup.level, lexicon, rng)
    return Guess(guess) if guess else EndTurn()


def _player_view(state: State, setup: Setup) -> levels.PlayerView:
    """Return what a person in its seat would see, and no more."""
    seat, player = state.turn, state.players[state.turn]
    return levels.PlayerView(
        pattern=state.pattern(seat),
        called=frozenset(player.called),
        wrong_words=frozenset(player.guesses),
        misses=state.misses(seat),
        own_word=state.hunted(1 - seat),
        rival_pattern=state.pattern(1 - seat),
        rival_called=frozenset(state.players[1 - seat].called),
        rival_misses=state.misses(1 - seat),
        alphabet=LANGUAGES[setup.language].alphabet,
    )
