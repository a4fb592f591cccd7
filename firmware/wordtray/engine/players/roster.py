"""The players' names, who sits at which tray, and the values that games keep for each."""

import unicodedata
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from wordtray.storage.saved_state import SavedState
from wordtray.storage.scores import PLAYER_PREFIX, without_player

T = TypeVar("T")

NAME_CHARACTERS = 10  # what fits a line in large letters

_NAMES = "players"  # a group of rows, by id. Each id also names the group of that player's values
_SEATED = "seated"


@dataclass(frozen=True)
class Player:
    """Someone who typed their name on the board. Save the id, since the name can change."""

    id: str
    name: str


class Roster:
    def __init__(self, saved: SavedState) -> None:
        self._saved = saved

    def everyone(self) -> list[Player]:
        """Return all players, in the order of the alphabet."""
        players = filter(None, map(self.find, self._saved.rows.keys(_NAMES)))
        return sorted(players, key=lambda player: unicodedata.normalize("NFD", player.name))

    def find(self, player_id: str) -> Player | None:
        name = self._saved.rows.get(_NAMES, player_id, str)
        return Player(player_id, name) if name else None

    def at(self, tray: str) -> Player | None:
        """Return the player at this tray, or None for a guest."""
        player_id = self._seated().get(tray)
        return self.find(player_id) if player_id else None

    def seat(self, tray: str, player: Player | None) -> None:
        """Put a player at a tray. If they sat at the other, a guest now sits there."""
        seated = {
            other: player_id
            for other, player_id in self._seated().items()
            if other != tray and not (player and player.id == player_id)
        }
        if player:
            seated[tray] = player.id
        if seated != self._seated():
            self._saved.keep(_SEATED, seated)

    def add(self, name: str) -> Player:
        taken = set(self._saved.rows.keys(_NAMES))
        player_id = next(it for n in count(1) if (it := f"{PLAYER_PREFIX}{n}") not in taken)
        self._erase(player_id)  # if damage took only a name, its values must not pass to another
        return self.rename(player_id, name)

    def rename(self, player_id: str, name: str) -> Player:
        self._saved.rows.put(_NAMES, player_id, name, optional=False)
        return Player(player_id, name)

    def remove(self, player: Player) -> None:
        """Delete the name, values and scores, and the finished games, which hold what was typed."""
        self._saved.rows.delete(_NAMES, player.id)
        self._erase(player.id)
        self._saved.forget_finished_games()

    def keep(self, player_id: str, name: str, value: object) -> None:
        self._saved.rows.put(player_id, name, value, optional=False)

    def kept(self, player_id: str, name: str, kind: type[T]) -> T | None:
        return self._saved.rows.get(player_id, name, kind)

    def _erase(self, player_id: str) -> None:
        self._saved.rows.delete_group(player_id)
        self._saved.keep("scores", without_player(self._saved.scores, player_id))
        self._saved.keep(_SEATED, {t: it for t, it in self._seated().items() if it != player_id})

    def _seated(self) -> dict[str, str]:
        seated: dict[str, str] = self._saved.current.kept.get(_SEATED, {})
        return seated
