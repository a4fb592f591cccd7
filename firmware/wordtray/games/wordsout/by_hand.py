"""Setting chips, words and the turn by hand, for a real card that the board does not know."""

from dataclasses import replace

from wordtray.games.wordsout.pieces import CIRCLES
from wordtray.games.wordsout.state import Effect, Event, State


def may_begin(state: State) -> bool:
    dealt = all(state.words_held)
    return state.setup.real_cards and dealt and state.prompt not in ("hand", "over")


def begin(state: State) -> State:
    """Open the setting by hand, which ends a turn that has begun. `picked` is who is next."""
    begun = state.prompt != "roll" or state.has_drawn
    return replace(
        state,
        prompt="hand",
        event=Event(state.turn, effect=Effect.BY_HAND, players_before=state.players),
        options=(),
        picked=(state.turn + begun) % len(state.players),
        has_drawn=False,
        before=state.before if begun else replace(state, before=None),
    )


def toggle_chip(state: State, seat: int, circle: int) -> State:
    return state.with_chips(seat, state.players[seat].covered ^ {circle})


def set_word(state: State, seat: int, word: str) -> State:
    """Give the seat this word. Whoever held it gets the seat's old one in exchange."""
    old = state.players[seat].word
    words = [old if held == word else held for held in state.words_held]
    words[seat] = word
    return state.with_words(words)


def winner(state: State) -> int | None:
    """Return the seat with six chips; of several, the first from the player on turn."""
    count = len(state.players)
    seats = ((state.turn + ahead) % count for ahead in range(count))
    return next((s for s in seats if len(state.players[s].covered) == len(CIRCLES)), None)


def finish(state: State, next_seat: int) -> State:
    if (seat := winner(state)) is not None:
        return replace(state, prompt="over", turn=seat, picked=None)
    return replace(state, prompt="roll", turn=next_seat, picked=None)
