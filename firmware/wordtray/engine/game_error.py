"""The error of a game that breaks a rule of the board, and a check that raises it."""

from collections.abc import Mapping
from typing import Any

ENUM_STATE = (
    "its state cannot be an Enum, which `play` returns for a refusal: wrap it in a dataclass"
)

Kinds = Mapping[str, tuple[Any, str]]  # attribute: its type, and that type in words


class GameError(Exception):
    """A game breaks a rule of the board. Its message holds no secret."""


def check_types(owner: object, kinds: Kinds, whose: str) -> None:
    """Raise GameError unless each named attribute is there, and of its type."""
    for name, (kind, wanted) in kinds.items():
        if not hasattr(owner, name):
            raise GameError(f"{whose} {name} is missing: it must be {wanted}")
        if not isinstance(value := getattr(owner, name), kind):
            raise GameError(f"{whose} {name} must be {wanted}, not {type(value).__name__}")
