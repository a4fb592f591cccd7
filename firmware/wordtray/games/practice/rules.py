"""The rules of Practice. A word that is missed goes to the back, until every one is found."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal

TRIES = 11  # as many as the dial counts
SEATS = (0, 1)

Prompt = Literal["list", "letter", "next", "over"]


@dataclass(frozen=True)
class Setup:
    word_list: str  # its id; empty for the everyday words
    player: str = ""  # the id of whoever chose it, whose missed words come first


@dataclass(frozen=True)
class Word:
    text: str  # as the board spells it: "CAFE", "DON'T"
    spelling: str  # as the list does: "café"
    hint: str = ""

    @property
    def letters(self) -> str:
        """Return what a player types of it."""
        return "".join(filter(str.isalpha, self.text))


@dataclass(frozen=True)
class Deal:
    """The first move. It holds the words, so that a game outlasts an edit of its list."""

    language: str
    words: tuple[Word, ...]
    missed_last_time: int = 0  # so many of the first words


@dataclass(frozen=True)
class Call:
    seat: int
    letter: str


@dataclass(frozen=True)
class Guess:
    seat: int
    letters: str
    free: bool = False  # a wrong one is refused; in games that were saved without it, a miss


@dataclass(frozen=True)
class Next:
    pass


Move = Deal | Call | Guess | Next

Refusal = Enum(
    "Refusal", "NOT_NOW NOT_LETTERS ALREADY_TRIED WRONG_LENGTH CONTRADICTS_LETTERS NOT_THE_WORD"
)


@dataclass(frozen=True)
class State:
    deal: Deal = Deal("", ())
    queue: tuple[int, ...] = ()  # indexes of the words to come, the one in play first
    tried: tuple[str, ...] = ()  # letters and whole guesses, at the word in play
    missed: tuple[int, ...] = ()  # the words that were lost at least once
    seats: frozenset[int] = frozenset()  # those who have taken part

    @property
    def prompt(self) -> Prompt:
        if not self.queue:
            return "over" if self.deal.words else "list"
        return "next" if self.is_found or self.misses == TRIES else "letter"

    @property
    def word(self) -> Word:
        return self.deal.words[self.queue[0]]

    @property
    def pattern(self) -> str:
        if not self.queue:
            return ""
        if self.word.letters in self.tried:
            return self.word.text
        return "".join(it if it in self.tried or not it.isalpha() else "_" for it in self.word.text)

    @property
    def is_found(self) -> bool:
        return "_" not in self.pattern

    @property
    def misses(self) -> int:
        return sum(not self.is_hit(text) for text in self.tried)

    @property
    def missed_letters(self) -> str:
        return "".join(text for text in self.tried if len(text) == 1 and not self.is_hit(text))

    @property
    def found(self) -> int:
        """Return how many words will not come again."""
        return len(self.deal.words) - len(self.queue) + (self.prompt == "next" and self.is_found)

    @property
    def played(self) -> int:
        """Return how many words have been played to their end. They are the first ones."""
        waiting = self.queue[self.prompt == "next" :]
        return len(self.deal.words) - len(set(waiting) - set(self.missed))

    def is_hit(self, text: str) -> bool:
        return text in self.word.letters if len(text) == 1 else text == self.word.letters


def play(state: State, move: Move) -> State | Refusal:
    match move, state.prompt:
        case Deal(words=words), "list" if words:
            return State(move, queue=tuple(range(len(words))))
        case Call(seat, letter), "letter" if len(letter) == 1:
            return _try(state, seat, letter)
        case Guess(seat, letters, free), "letter":
            return _refuse_guess(state, letters, free) or _try(state, seat, letters)
        case Next(), "next":
            again = () if state.is_found else state.queue[:1]
            return replace(state, queue=state.queue[1:] + again, tried=())
    return Refusal.NOT_NOW


def _try(state: State, seat: int, text: str) -> State | Refusal:
    if seat not in SEATS or not (text.isalpha() and text.isupper()):
        return Refusal.NOT_LETTERS
    if text in state.tried:
        return Refusal.ALREADY_TRIED
    state = replace(state, tried=(*state.tried, text), seats=state.seats | {seat})
    if state.misses == TRIES and state.queue[0] not in state.missed:
        return replace(state, missed=(*state.missed, state.queue[0]))
    return state


def _refuse_guess(state: State, letters: str, free: bool) -> Refusal | None:
    if len(letters) != len(state.word.letters):
        return Refusal.WRONG_LENGTH
    for typed, real in zip(letters, state.word.letters, strict=True):
        if typed != real and (typed in state.tried or real in state.tried):
            return Refusal.CONTRADICTS_LETTERS
    return Refusal.NOT_THE_WORD if free and letters != state.word.letters else None
