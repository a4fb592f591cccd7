"""The rules of Word's Out: a state and a move give a new state, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from wordtray.games.wordsout import by_hand
from wordtray.games.wordsout.pieces import (
    CHOICE,
    CIRCLE_CARDS,
    CIRCLES,
    FREE,
    VOWELS,
    ByHand,
    Choose,
    Find,
    FollowCard,
    GiveTurn,
    Move,
    NameCard,
    Roll,
    Setup,
    StepBack,
    TakeBack,
    ToggleChip,
    TypeWord,
)
from wordtray.games.wordsout.state import Effect, Event, Player, Prompt, State


class Refusal(Enum):
    NOT_NOW = auto()


def opening(setup: Setup) -> State:
    players = tuple(Player() for _seat in setup.computers)
    return State(setup, players, setup.first, setup.words, setup.cards, Event(setup.first))


def play(state: State, move: Move) -> State | Refusal:
    match state.prompt, move:
        case _, TakeBack() if state.before:
            event = Event(state.before.turn, effect=Effect.TAKEN_BACK)
            return replace(state.before, event=event, dealt=state.dealt)
        case "first", Choose(int(circle)) if circle in state.options:
            return _cover_first(state, circle)
        case "roll", Roll() if state.cards or move.reshuffled or state.setup.real_cards:
            return _roll(state, move)
        case "find", Find(letter) if letter in _answers(state):
            return _take_letter(state, letter)
        case "letter", Choose(str(letter)) if letter in state.options:
            return _cover(state, state.player.open_with(letter))
        case "card", FollowCard():
            return _follow_card(state)
        case "circle", Choose(int(circle)) if circle in state.options:
            return _choose_circle(state, circle)
        case "opponent", Choose(int(seat)) if seat in state.options:
            return _choose_opponent(state, seat)
        case "circle", StepBack() if state.picked is not None:
            return _follow_card(replace(state, picked=None))
    return _play_real_cards(state, move) if state.setup.real_cards else Refusal.NOT_NOW


def _play_real_cards(state: State, move: Move) -> State | Refusal:
    match state.prompt, move:
        case "word_card", TypeWord(state.turn, word) if word not in state.words_held:
            return _take_word_card(state, word)
        case "draw", NameCard(card):
            return _follow_card(replace(state, event=replace(state.event, card=card)))
        case (("circle" | "opponent" | "word_card"), StepBack()) if state.event.card:
            return replace(state, prompt="draw", options=(), event=replace(state.event, card=None))
        case _, ByHand() if by_hand.may_begin(state):
            return by_hand.begin(state)
        case "hand", ToggleChip(seat, circle) if seat in state.seats:
            return by_hand.toggle_chip(state, seat, circle)
        case "hand", TypeWord(seat, word) if seat in state.seats:
            return by_hand.set_word(state, seat, word)
        case "hand", GiveTurn(seat) if seat in state.seats:
            return by_hand.finish(state, seat)
    return Refusal.NOT_NOW


def cells(setup: Setup, roll: Roll) -> tuple[str, ...]:
    """Return what the Lettergraph gives: one cell, or for CHOICE the whole row."""
    row = setup.box.lettergraph[roll.colour]
    return row if roll.number == CHOICE else (row[roll.number],)


def gives_choice(setup: Setup, roll: Roll) -> bool:
    return roll.number == CHOICE or FREE in cells(setup, roll)


def _cover_first(state: State, circle: int) -> State:
    state = state.with_chips(state.turn, frozenset([circle]))
    count = len(state.players)
    state = replace(state, turn=(state.turn + 1) % count)
    if not state.player.covered:
        return state
    if state.setup.real_cards:
        return replace(state, prompt="word_card", options=())
    state = state.with_words([state.words[(seat - state.turn) % count] for seat in range(count)])
    return replace(state, words=state.words[count:], prompt="roll", options=())


def _take_word_card(state: State, word: str) -> State:
    words = state.words_held
    words[state.turn] = word
    state = state.with_words(words)
    if state.event.card:
        return _end_turn(state, Effect.NEW_WORD)
    prompt: Prompt = "roll" if all(words) else "word_card"
    return replace(state, turn=(state.turn + 1) % len(words), prompt=prompt)


def _roll(state: State, roll: Roll) -> State:
    by_person = not state.setup.computers[state.turn]
    if by_person and not state.has_drawn:
        state = replace(state, before=replace(state, before=None))
    cards = state.cards or roll.reshuffled
    state = replace(state, cards=cards, rolls=state.rolls + 1, event=Event(state.turn, roll))
    given = cells(state.setup, roll)
    wanted = {state.player.word[circle - 1] for circle in state.player.open}
    letters = sorted(wanted if FREE in given else wanted.intersection(given))
    if by_person and state.setup.find_yourself:
        return replace(state, prompt="find", options=tuple(letters))
    if letters and gives_choice(state.setup, roll):
        return _ask(state, "letter", letters)
    return _take_letter(state, letters[0] if letters else "")


def _answers(state: State) -> Sequence[int | str]:
    """Return what a person who finds it themselves may say of their roll."""
    assert state.event.roll
    if gives_choice(state.setup, state.event.roll):
        return state.options or ("",)
    return cells(state.setup, state.event.roll)


def _take_letter(state: State, letter: str) -> State:
    if circles := state.player.open_with(letter):
        return _cover(state, circles)
    if state.has_drawn:
        return _end_turn(state, Effect.NO_PLAY)
    state = replace(state, cards_drawn=state.cards_drawn + 1, has_drawn=True, options=())
    if state.setup.real_cards:
        return replace(state, prompt="draw")
    event = replace(state.event, card=state.cards[0])
    return replace(state, prompt="card", event=event, cards=state.cards[1:])


def _follow_card(state: State) -> State:
    player, card = state.player, state.event.card
    words = state.words_held
    match card:
        case "vowel" | "consonant":
            vowel = card == "vowel"
            fitting = [n for n in player.open if (player.word[n - 1] in VOWELS) == vowel]
            return _ask(state, "circle", fitting)
        case "any":
            return _ask(state, "circle", player.open)
        case "lose_chip" | "move_chip":
            return _ask(state, "circle", sorted(player.covered))
        case "take_chip":
            return _ask(state, "opponent", [s for s in state.opponents if state.players[s].covered])
        case "swap":
            return _ask(state, "opponent", state.opponents)
        case "new_word" if state.setup.real_cards:
            return replace(state, prompt="word_card")
        case "new_word":
            words[state.turn], *deck = (*state.words, player.word)
            return _end_turn(replace(state.with_words(words), words=tuple(deck)), Effect.NEW_WORD)
        case "pass_words":
            return _end_turn(state.with_words([words[-1], *words[:-1]]), Effect.PASSED)
        case "roll_again":
            event = replace(state.event, effect=Effect.ROLL_AGAIN)
            return replace(state, prompt="roll", event=event)
    circle = CIRCLE_CARDS[str(card)]
    if circle in player.covered:
        return _end_turn(state, Effect.CANNOT_FOLLOW)
    return _cover(state, (circle,))


def _choose_opponent(state: State, seat: int) -> State:
    if state.event.card == "take_chip":
        return _ask(replace(state, picked=seat), "circle", sorted(state.players[seat].covered))
    words = state.words_held
    words[seat], words[state.turn] = words[state.turn], words[seat]
    return _end_turn(state.with_words(words), Effect.SWAPPED, other=seat)


def _choose_circle(state: State, circle: int) -> State:
    match state.event.card, state.picked:
        case (("lose_chip" | "take_chip"), other):
            seat = state.turn if other is None else other
            state = state.with_chips(seat, state.players[seat].covered - {circle})
            return _end_turn(state, Effect.UNCOVERED, (circle,), other)
        case "move_chip", None:
            return _ask(replace(state, picked=circle), "circle", state.player.open)
        case "move_chip", int(source):
            state = state.with_chips(state.turn, state.player.covered - {source} | {circle})
            return _end_turn(state, Effect.MOVED, (source, circle))
    return _cover(state, (circle,))


def _ask(state: State, prompt: Prompt, options: Sequence[int | str]) -> State:
    if not options:
        return _end_turn(state, Effect.CANNOT_FOLLOW)
    return replace(state, prompt=prompt, options=tuple(options))


def _cover(state: State, circles: tuple[int, ...]) -> State:
    state = state.with_chips(state.turn, state.player.covered.union(circles))
    return _end_turn(state, Effect.COVERED, circles)


def _end_turn(
    state: State, effect: Effect, circles: tuple[int, ...] = (), other: int | None = None
) -> State:
    """Note what the turn did and pass it on, unless it has won."""
    won = len(state.player.covered) == len(CIRCLES)
    return replace(
        state,
        event=replace(state.event, effect=effect, circles=circles, other=other),
        prompt="over" if won else "roll",
        turn=state.turn if won else (state.turn + 1) % len(state.players),
        options=(),
        picked=None,
        has_drawn=False,
    )
