"""Old import path, for games written before `wordtray.plugin`. New games import that."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import cast

from wordtray import plugin
from wordtray.engine.game import MoveT, SetupT, StateT
from wordtray.plugin import Match
from wordtray.storage.codec import Codec
from wordtray.ui.screen import Status

__all__ = ["Game", "Match"]


class _Session(plugin.GameContext):
    @property
    def platform(self) -> SimpleNamespace:
        return SimpleNamespace(luck=self.rng, offload=self.offload, log=self.log)


class Game(plugin.Game[SetupT, StateT, MoveT]):
    """A game written against the old import path.

    Its classes' names are their tags, and its `status` is a dict.
    """

    saved_classes: Sequence[type]
    menu_place = 2
    context_class = _Session

    @property
    def codec(self) -> Codec:
        classes = {cls.__name__: cls for cls in self.saved_classes}
        return Codec(self.name, self.version, classes, self.migrate, exact=False)

    def report(self, state: StateT | None) -> Status:
        return super().report(None) | ({} if state is None else cast(Status, self.status(state)))
