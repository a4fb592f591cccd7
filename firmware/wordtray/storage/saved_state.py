"""The only way to change what is saved. The daemon writes `current` whenever it is new."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from wordtray.storage.records import Record, Saved
from wordtray.storage.rows import Rows
from wordtray.storage.scores import Scores, tally
from wordtray.storage.snapshot import Snapshot


class SavedState:
    def __init__(self, saved: Saved, rows: Rows) -> None:
        self.rows = rows
        self._saved = saved

    @property
    def current(self) -> Saved:
        if self._saved.rows_stamp != self.rows.stamp:
            self._saved = replace(self._saved, rows_stamp=self.rows.stamp)
        return self._saved

    @property
    def scores(self) -> Scores:
        scores: Scores = self._saved.kept.get("scores", {})
        return scores

    def begin_game(self, record: Record) -> None:
        self._saved = replace(self._saved, games_begun=self._saved.games_begun + 1, game=record)

    def add_move(self, move: str) -> None:
        game = self._saved.game
        assert game, "no game is under way"
        self._saved = replace(self._saved, game=replace(game, moves=(*game.moves, move)))

    def finish_game(self, outcome: Iterable[tuple[str, bool]] = ()) -> None:
        """Close the game and count its outcome, in one commit."""
        if game := self._saved.game:
            if outcome := list(outcome):
                self.keep("scores", tally(self.scores, game.kind, outcome))
            self._saved = replace(self._saved, game=None)

    def forget_finished_games(self) -> None:
        """Have the next commit delete the finished games, which may hold a player's words."""
        finished = self._saved.games_begun - (self._saved.game is not None)
        self._saved = replace(self._saved, games_forgotten=finished)

    def restore(self, snapshot: Snapshot) -> None:
        """Put a backup's state in place of everything. The old database is kept."""
        self.rows.replace_all(snapshot.rows)
        begun, restores = int(snapshot.game is not None), self._saved.restores + 1
        self._saved = Saved(begun, snapshot.game, snapshot.kept, restores=restores)

    def reset_scores(self, game: str) -> None:
        self.keep("scores", {**self.scores, game: {}})

    def keep(self, name: str, value: Any) -> None:
        """Save any JSON value, under a name."""
        self._saved = replace(self._saved, kept={**self._saved.kept, name: value})
