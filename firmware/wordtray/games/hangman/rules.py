"""The rules of Hangman: a state and a move give a new state, or a refusal."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

SHORTEST_WORD = 2
LONGEST_WORD = 8
FATAL_MISSES = 11
BLANK = "_"
SEATS = (0, 1)

Prompt = Literal["word", "letter", "guess", "verdict", "over"]


def _check(seat: int = 0, letters: str = "") -> None:
    if seat not in SEATS or not all(map(str.isupper, letters)):
        raise ValueError("a move has a seat and capital letters")


@dataclass(frozen=True)
class SetWord:
    seat: int
    word: str
    in_doubt: bool = False  # the dictionary lacked it, and its owner kept it

    def __post_init__(self) -> None:
        _check(self.seat, self.word)


@dataclass(frozen=True)
class ReopenWord:
    seat: int

    def __post_init__(self) -> None:
        _check(self.seat)


@dataclass(frozen=True)
class Call:
    letter: str

    def __post_init__(self) -> None:
        _check(letters=self.letter)


@dataclass(frozen=True)
class Guess:
    word: str

    def __post_init__(self) -> None:
        _check(letters=self.word)


@dataclass(frozen=True)
class EndTurn:
    """Decline to guess after a hit."""


@dataclass(frozen=True)
class Verdict:
    """One player's answer about the next word in doubt."""

    seat: int
    is_real: bool

    def __post_init__(self) -> None:
        _check(self.seat)


Move = SetWord | ReopenWord | Call | Guess | EndTurn | Verdict


class Refusal(Enum):
    NOT_NOW = auto()
    WRONG_LENGTH = auto()
    ALREADY_CALLED = auto()
    CONTRADICTS_LETTERS = auto()


class Ending(Enum):
    SPELLED = auto()
    GUESSED = auto()
    HANGED = auto()
    MISSPELT = auto()


@dataclass(frozen=True)
class Player:
    word: str | None = None
    in_doubt: bool = False
    called: str = ""
    guesses: tuple[str, ...] = ()
    verdicts: tuple[bool, ...] = ()


@dataclass(frozen=True)
class Attempt:
    """A letter or word that a player tried."""

    seat: int
    text: str
    hit: bool


@dataclass(frozen=True)
class State:
    length: int
    turn: int
    one_no_loses: bool = True  # against a word in doubt; otherwise it takes both
    players: tuple[Player, Player] = (Player(), Player())
    prompt: Prompt = "word"
    last: Attempt | None = None
    ending: Ending | None = None
    winner: int | None = None

    def hunted(self, seat: int) -> str:
        """Return the opponent's secret word; empty until it is set."""
        return self.players[1 - seat].word or ""

    def pattern(self, seat: int) -> str:
        """As much of the opponent's word as this player has found."""
        word, player = self.hunted(seat), self.players[seat]
        if word in player.guesses:
            return word
        found = "".join(letter if letter in player.called else BLANK for letter in word)
        return found or BLANK * self.length

    def missed_letters(self, seat: int) -> str:
        word = self.hunted(seat)
        return "".join(letter for letter in self.players[seat].called if letter not in word)

    def misses(self, seat: int) -> int:
        wrong_words = sum(guess != self.hunted(seat) for guess in self.players[seat].guesses)
        return len(self.missed_letters(seat)) + wrong_words

    def doubted_owners(self) -> list[int]:
        return [seat for seat in SEATS if self.players[seat].in_doubt]

    def owner_to_judge(self, seat: int) -> int | None:
        """Return whose word this player is asked about now, if anyone's."""
        unjudged = self.doubted_owners()[len(self.players[seat].verdicts) :]
        return unjudged[0] if unjudged and self.prompt == "verdict" else None


def play(state: State, move: Move) -> State | Refusal:
    match state.prompt, move:
        case "word", SetWord():
            return _set_word(state, move)
        case "word", ReopenWord(seat) if state.players[seat].word:
            return _with_player(state, seat, Player())
        case "letter", Call(letter):
            return _call(state, letter)
        case "guess", Guess(word):
            return _guess(state, word)
        case "guess", EndTurn():
            return _next_turn(state)
        case "verdict", Verdict(seat) if state.owner_to_judge(seat) is not None:
            return _judge(state, move)
    return Refusal.NOT_NOW


def _set_word(state: State, move: SetWord) -> State | Refusal:
    if state.players[move.seat].word:
        return Refusal.NOT_NOW
    if len(move.word) != state.length:
        return Refusal.WRONG_LENGTH
    state = _with_player(state, move.seat, Player(move.word, move.in_doubt))
    both_ready = all(player.word for player in state.players)
    return replace(state, prompt="letter") if both_ready else state


def _call(state: State, letter: str) -> State | Refusal:
    seat, player = state.turn, state.players[state.turn]
    if len(letter) != 1:
        return Refusal.WRONG_LENGTH
    if letter in player.called:
        return Refusal.ALREADY_CALLED
    hit = letter in state.hunted(seat)
    state = _with_player(state, seat, replace(player, called=player.called + letter))
    state = replace(state, last=Attempt(seat, letter, hit))
    if not hit:
        return _after_miss(state)
    if BLANK in state.pattern(seat):
        return replace(state, prompt="guess")
    return _end_play(state, Ending.SPELLED, winner=seat)


def _guess(state: State, word: str) -> State | Refusal:
    seat, player = state.turn, state.players[state.turn]
    if len(word) != state.length:
        return Refusal.WRONG_LENGTH
    if word in player.guesses:
        return Refusal.ALREADY_CALLED
    pattern = state.pattern(seat)  # a letter that shows, shows wherever it occurs
    if "".join(letter if letter in pattern else BLANK for letter in word) != pattern:
        return Refusal.CONTRADICTS_LETTERS
    hit = word == state.hunted(seat)
    state = _with_player(state, seat, replace(player, guesses=(*player.guesses, word)))
    state = replace(state, last=Attempt(seat, word, hit))
    return _end_play(state, Ending.GUESSED, winner=seat) if hit else _after_miss(state)


def _after_miss(state: State) -> State:
    if state.misses(state.turn) == FATAL_MISSES:
        return _end_play(state, Ending.HANGED, winner=1 - state.turn)
    return _next_turn(state)


def _next_turn(state: State) -> State:
    return replace(state, turn=1 - state.turn, prompt="letter")


def _end_play(state: State, ending: Ending, winner: int) -> State:
    prompt: Prompt = "verdict" if state.doubted_owners() else "over"
    return replace(state, prompt=prompt, ending=ending, winner=winner)


def _judge(state: State, move: Verdict) -> State:
    player = state.players[move.seat]
    judged = replace(player, verdicts=(*player.verdicts, move.is_real))
    state = _with_player(state, move.seat, judged)
    if any(state.owner_to_judge(seat) is not None for seat in SEATS):
        return state
    stands = all if state.one_no_loses else any
    losers = [
        owner
        for index, owner in enumerate(state.doubted_owners())
        if not stands(judge.verdicts[index] for judge in state.players)
    ]
    if not losers:
        return replace(state, prompt="over")
    winner = 1 - losers[0] if len(losers) == 1 else None
    return replace(state, prompt="over", ending=Ending.MISSPELT, winner=winner)


def _with_player(state: State, seat: int, player: Player) -> State:
    first, second = state.players
    return replace(state, players=(first, player) if seat else (player, second))
