"""Where a game of Word's Out stands."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

from wordtray.games.wordsout.pieces import CIRCLES, Roll, Setup

Prompt = Literal[
    "first",
    "word_card",
    "roll",
    "find",
    "letter",
    "draw",
    "card",
    "circle",
    "opponent",
    "hand",
    "over",
]


class Effect(Enum):
    COVERED = auto()
    UNCOVERED = auto()
    MOVED = auto()
    SWAPPED = auto()
    NEW_WORD = auto()
    PASSED = auto()
    ROLL_AGAIN = auto()
    NO_PLAY = auto()
    CANNOT_FOLLOW = auto()
    TAKEN_BACK = auto()
    BY_HAND = auto()


@dataclass(frozen=True)
class Player:
    word: str = ""  # dealt once everyone has covered a first circle
    covered: frozenset[int] = frozenset()

    @property
    def open(self) -> list[int]:
        return [circle for circle in CIRCLES if circle not in self.covered]

    def open_with(self, letter: str) -> tuple[int, ...]:
        return tuple(circle for circle in self.open if self.word[circle - 1] == letter)


@dataclass(frozen=True)
class Event:
    """What happened last: a roll or a card, and what came of it so far."""

    seat: int
    roll: Roll | None = None
    card: str | None = None
    effect: Effect | None = None
    circles: tuple[int, ...] = ()
    other: int | None = None  # the opponent that it touched
    players_before: tuple[Player, ...] = ()  # as they were before they were set by hand


@dataclass(frozen=True)
class State:
    setup: Setup
    players: tuple[Player, ...]
    turn: int
    words: tuple[str, ...]
    cards: tuple[str, ...]
    event: Event
    prompt: Prompt = "first"
    options: tuple[int | str, ...] = CIRCLES  # what may be chosen now, lowest first
    picked: int | None = None  # the first of a card's two choices
    has_drawn: bool = False  # in this turn
    rolls: int = 0
    cards_drawn: int = 0
    dealt: frozenset[str] = frozenset()  # every word that anyone has held
    before: "State | None" = None  # where a take-back leads

    @property
    def player(self) -> Player:
        return self.players[self.turn]

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def words_held(self) -> list[str]:
        return [player.word for player in self.players]

    @property
    def opponents(self) -> list[int]:
        return [seat for seat in self.seats if seat != self.turn]

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_chips(self, seat: int, covered: frozenset[int]) -> "State":
        return self.with_player(seat, replace(self.players[seat], covered=covered))

    def with_words(self, words: list[str]) -> "State":
        """Give each seat its word. The chips stay on their circles."""
        pairs = zip(self.players, words, strict=True)
        players = tuple(replace(player, word=word) for player, word in pairs)
        return replace(self, players=players, dealt=self.dealt.union(words))
