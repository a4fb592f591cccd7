"""The games that come with the board. They are plug-ins like any other."""

from typing import Any


def __getattr__(name: str) -> Any:
    """Return `GAMES`, the old list of games. It is made on demand, as it imports this package."""
    if name != "GAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from wordtray.engine.registry import installed_games

    return installed_games()
