"""Saved state, as immutable values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Record:
    """A game under way, or still showing its ending. Its set-up and moves are JSON."""

    kind: str
    setup: str
    moves: tuple[str, ...] = ()


@dataclass(frozen=True)
class Saved:
    games_begun: int = 0  # also the number of the latest
    game: Record | None = None
    kept: Mapping[str, Any] = field(default_factory=dict)  # settings, scores, the games' own values
    rows_stamp: int = 0  # of the latest change to the rows
    games_forgotten: int = 0  # the finished games up to this number must leave the file
    restores: int = 0  # since the start; each one sets the old file aside
