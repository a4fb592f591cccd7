"""The rules of Spelling. Each tray has its own round, in which a missed word comes round again."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal

SEATS = (0, 1)

Way = Literal["look", "hint", "read"]
Step = Literal["look", "write", "copy", "next", "over"]


@dataclass(frozen=True)
class Word:
    letters: str  # what has to be typed: "DONT", and in Spanish "CAFÉ"
    spelling: str  # as its list has it: "don't"
    hint: str = ""
    record: int = 0  # the number of the player's list record that its answers go to


@dataclass(frozen=True)
class Round:
    """One child's words and how far they are. It outlasts an edit of its list."""

    word_list: str
    language: str
    way: Way
    words: tuple[Word, ...]
    player: str = ""  # an id; empty for a guest
    sitting: int = 0
    queue: tuple[int, ...] = ()  # indexes of the words to come, the one in play first
    missed: tuple[int, ...] = ()  # the words that were wrong at the first go
    step: Step = "over"
    attempt: str = ""  # at the word in play

    @property
    def word(self) -> Word:
        return self.words[self.queue[0]]

    @property
    def is_right(self) -> bool:
        return bool(self.queue) and self.attempt == self.word.letters

    @property
    def is_first_go(self) -> bool:
        return self.queue[0] not in self.missed

    @property
    def is_covered(self) -> bool:
        """Return whether the word in play was looked at, and has still to be written."""
        return self.step == "write" and self.asking(self.queue).step == "look"

    @property
    def done(self) -> int:
        """Return how many words will not come again."""
        return len(self.words) - len(self.queue) + self.is_right

    @property
    def right(self) -> int:
        """Return how many words were right at the first go."""
        waiting = self.queue[self.is_right :]
        return len(self.words) - len({*waiting, *self.missed})

    def asking(self, queue: tuple[int, ...]) -> "Round":
        """Return the round at the start of the first of these words."""
        step: Step = "over"
        if queue:
            is_told = self.way == "read" or (self.way == "hint" and self.words[queue[0]].hint)
            step = "write" if is_told else "look"
        return replace(self, queue=queue, step=step, attempt="")


@dataclass(frozen=True)
class Setup:
    first: int  # the seat that opened the game
    rounds: tuple[Round | None, ...] = (None, None)  # carried over from the match before
    reader: int | None = None


@dataclass(frozen=True)
class Start:
    """Begins a round at a seat, or takes up one that was interrupted."""

    seat: int
    round: Round


@dataclass(frozen=True)
class Write:
    seat: int
    letters: str


@dataclass(frozen=True)
class Next:
    seat: int


@dataclass(frozen=True)
class Leave:
    seat: int


Move = Start | Write | Next | Leave

Refusal = Enum("Refusal", "NOT_NOW NOT_LETTERS NOT_THE_SAME OTHER_IS_BUSY")


@dataclass(frozen=True)
class FirstGo:
    seat: int
    player: str
    right: bool


@dataclass(frozen=True)
class State:
    first: int
    rounds: tuple[Round | None, ...]  # by seat
    reader: int | None = None  # the seat that reads to the other. Its own round waits meanwhile
    first_goes: tuple[FirstGo, ...] = ()

    def unfinished(self, seat: int) -> Round | None:
        round_ = self.rounds[seat]
        return round_ if round_ and round_.queue else None

    @property
    def read_aloud(self) -> Round | None:
        """Return the unfinished round that is being read aloud."""
        return None if self.reader is None else self.unfinished(1 - self.reader)

    def allows(self, seat: int, way: Way) -> bool:
        """Return whether a seat may start so, without spoiling the other's round."""
        other = self.unfinished(1 - seat)
        if way == "read":
            return other is None or other.way == "read"
        return not (seat == self.reader and other)


def play(state: State, move: Move) -> State | Refusal:
    if move.seat not in SEATS:
        return Refusal.NOT_NOW
    if isinstance(move, Start):
        return _start(state, move.seat, move.round)
    if isinstance(move, Leave):
        return _without_reader(_with(state, move.seat, None))
    round_ = state.rounds[move.seat]
    if round_ is None or move.seat == state.reader:
        return Refusal.NOT_NOW
    match move, round_.step:
        case Next(), "look":
            return _with(state, move.seat, replace(round_, step="write"))
        case Write(letters=letters), "write":
            return _write(state, move.seat, round_, letters)
        case Write(letters=letters), "copy":
            if letters != round_.word.letters:
                return Refusal.NOT_THE_SAME
            return _with(state, move.seat, replace(round_, step="next"))
        case Next(), "next":
            again = () if round_.is_right else round_.queue[:1]
            return _with(state, move.seat, round_.asking(round_.queue[1:] + again))
    return Refusal.NOT_NOW


def _start(state: State, seat: int, round_: Round) -> State | Refusal:
    if not state.allows(seat, round_.way):
        return Refusal.OTHER_IS_BUSY
    state = _with(state, seat, round_)
    return replace(state, reader=1 - seat) if round_.way == "read" else _without_reader(state)


def _without_reader(state: State) -> State:
    """End the reading aloud, and with it the unfinished rounds that need it."""
    rounds = tuple(None if it and it.queue and it.way == "read" else it for it in state.rounds)
    return replace(state, rounds=rounds, reader=None)


def _write(state: State, seat: int, round_: Round, letters: str) -> State | Refusal:
    if not (letters.isalpha() and letters.isupper()):
        return Refusal.NOT_LETTERS
    right = letters == round_.word.letters
    if round_.is_first_go:
        state = replace(state, first_goes=(*state.first_goes, FirstGo(seat, round_.player, right)))
        if not right:
            round_ = replace(round_, missed=(*round_.missed, round_.queue[0]))
    return _with(state, seat, replace(round_, attempt=letters, step="next" if right else "copy"))


def _with(state: State, seat: int, round_: Round | None) -> State:
    rounds = tuple(round_ if it == seat else state.rounds[it] for it in SEATS)
    return replace(state, rounds=rounds)
