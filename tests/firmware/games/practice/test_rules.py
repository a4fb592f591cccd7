import pytest

from wordtray.games.practice.rules import Call, Deal, Guess, Next, Refusal, State, Word, play

DEAL = Deal("en", (Word("DON'T", "don't"), Word("OX", "ox")))
LOSE = [Call(0, letter) for letter in "ABCEFGHIJKL"]


def after(*moves):
    state = State()
    for move in moves:
        state = play(state, move)
    return state


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        ([Call(0, "A")], Refusal.NOT_NOW),
        ([Deal("en", ())], Refusal.NOT_NOW),
        ([DEAL, DEAL], Refusal.NOT_NOW),
        ([DEAL, Next()], Refusal.NOT_NOW),
        ([DEAL, Call(0, "DO")], Refusal.NOT_NOW),
        ([DEAL, *LOSE, Call(0, "D")], Refusal.NOT_NOW),
        ([DEAL, Call(2, "A")], Refusal.NOT_LETTERS),
        ([DEAL, Call(0, "a")], Refusal.NOT_LETTERS),
        ([DEAL, Guess(0, "DO'T")], Refusal.NOT_LETTERS),
        ([DEAL, Guess(0, "DONTS")], Refusal.WRONG_LENGTH),
        ([DEAL, Guess(0, "WONT", free=True)], Refusal.NOT_THE_WORD),
        ([DEAL, Guess(0, "WONT"), Guess(1, "WONT")], Refusal.ALREADY_TRIED),
        ([DEAL, Call(0, "W"), Guess(0, "WONT")], Refusal.CONTRADICTS_LETTERS),
        ([DEAL, Call(0, "C"), Guess(0, "CONT")], Refusal.CONTRADICTS_LETTERS),
        ([DEAL, Call(0, "D"), Guess(0, "WONT")], Refusal.CONTRADICTS_LETTERS),
    ],
)
def test_refusals(moves, refusal):
    assert after(*moves) is refusal


def test_a_word_comes_round_until_it_is_found_and_counts_as_missed_once():
    moves, seen = [DEAL], []
    for go in (LOSE, [Guess(1, "OX")], LOSE, [Guess(0, "DONT")]):
        state = after(*(moves := [*moves, *go]))
        seen.append((state.word.text, state.played, state.found))
        moves.append(Next())
    assert seen == [("DON'T", 1, 0), ("OX", 2, 1), ("DON'T", 2, 1), ("DON'T", 2, 2)]
    assert (after(*moves).prompt, after(*moves).missed) == ("over", (0,))


def test_hits_show_and_a_guess_may_hold_them():
    state = after(DEAL, Call(0, "O"), Call(1, "Z"), Guess(0, "WONT"))
    assert (state.pattern, state.misses, state.missed_letters) == ("_O_'_", 2, "Z")
