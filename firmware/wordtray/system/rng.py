"""The one source of chance."""

from collections.abc import Iterable
from random import Random


class Rng(Random):
    def deck(self, name: str, cards: Iterable[str]) -> list[str]:
        """Return the cards shuffled, top first.

        The name lets a subclass tell one deck from another.
        """
        deck = list(cards)
        self.shuffle(deck)
        return deck
